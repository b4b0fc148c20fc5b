"""The trimmed Python of a browser does all that the server's does, also when it starts from a snapshot."""

import ast
import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest

import idoubtit.web
from bench.common.tracker_games import play
from idoubtit.game import Rules
from idoubtit.record import write
from idoubtit.tracker import Tracker
from idoubtit.web.runtime import contents
from tests.device import errands
from tests.server.test_any_host import ASKED
from tests.support.runtime import runtime_folder

WORKER = """
import { startPython } from "./js/device/python.js";
onmessage = async ({ data: [runtime, source, wanted] }) => {
  try {
    const { pyodide, load } = await startPython(runtime);
    const woke = pyodide.runPython("import random; [random.random(), hash('a')]").toJs();
    pyodide.runPython(source);
    const generators = pyodide.globals.get("generators")();
    const names = [];
    const fetching = async (name) => (names.push(name), (await load(name)) ? "loaded" : "unknown");
    fetching.names = names;
    const done = wanted && (await pyodide.globals.get("run_errands")(wanted, fetching));
    postMessage({ drawn: woke[0], salted: woke[1], generators, done });
  } catch (error) {
    postMessage({ error: `${error}` });
  }
};
"""
START = """(given) => new Promise((resolve) => {
  window.worker?.terminate();
  window.worker = new Worker("worker.js", { type: "module" });
  worker.onmessage = ({ data }) => resolve(data);
  worker.postMessage(given);
})"""
SNAPSHOT_KEPT = """async (runtime) => {
  while (!(await caches.match(runtime + "snapshot"))) await new Promise(requestAnimationFrame);
}"""
DAMAGE = """async (runtime) => {
  const cache = await caches.open((await caches.keys())[0]);
  const copy = await cache.match(runtime + "snapshot");
  const bytes = new Uint8Array(await copy.arrayBuffer());
  bytes[1_000_000] ^= 1;
  await cache.put(runtime + "snapshot", new Response(bytes, copy));
}"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *said):
        pass


@pytest.fixture
def page_and_runtime(browser, tmp_path):
    folder = runtime_folder()
    (tmp_path / "runtime").symlink_to(folder.parent)
    (tmp_path / "js").symlink_to(Path(idoubtit.web.__file__).parent / "static" / "js")
    (tmp_path / "worker.js").write_text(WORKER)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=tmp_path)) as files:
        Thread(target=files.serve_forever, args=[0.01], daemon=True).start()
        url = f"http://127.0.0.1:{files.server_port}/"
        with browser.new_context() as context:
            page = context.new_page()
            page.goto(url)
            yield page, f"{url}runtime/{folder.name}/"
        files.shutdown()


def imports_on_the_device():
    """Each of our modules, and all that they import, also inside functions."""
    for path, source in contents.of_ours()["idoubtit"].files.items():
        if path.endswith(".py"):
            yield ".".join(Path(path).with_suffix("").parts[2:]).removesuffix(".__init__"), []
            for node in ast.walk(ast.parse(source)):
                if isinstance(node, ast.Import):
                    # One solver is the server's, and the other the device's.
                    yield from (
                        (each.name, []) for each in node.names if each.name not in ("highspy", "highs")
                    )
                elif isinstance(node, ast.ImportFrom):
                    yield node.module, [each.name for each in node.names]


def on_the_server(wanted):
    def load(name):
        raise AssertionError(name)

    load.names = []
    # Playwright has this thread's event loop.
    with ThreadPoolExecutor() as thread:
        return json.loads(thread.submit(asyncio.run, errands.run_errands(wanted, load)).result())


def test_a_browser_runs_every_errand_as_the_server_does(page_and_runtime):
    page, runtime = page_and_runtime
    view, _ = play(Rules("classic", hand_size=8, places=2), 4, 1, 150, to_the_end=False)
    assert Tracker(view, seconds=0).judgements != Tracker(view).judgements, "only the solver finds some"
    wanted = json.dumps([write(view), [each[:2] for each in ASKED], list(imports_on_the_device())])

    def start(wanted=None):
        told = page.evaluate(START, [runtime, Path(errands.__file__).read_text(encoding="utf-8"), wanted])
        assert "error" not in told, told["error"]
        assert told["generators"] == 1
        return told

    first = start()
    page.evaluate(SNAPSHOT_KEPT, runtime)
    woken = start(wanted)
    # Python salts its hashes anew at every true start.
    assert woken["salted"] == first["salted"]
    assert woken["drawn"] != first["drawn"]

    found, expected = json.loads(woken["done"]), on_the_server(wanted)
    assert found.pop("fetched") == [[], ["highs"]]
    del expected["fetched"]
    assert found == expected

    page.evaluate(DAMAGE, runtime)
    assert start()["salted"] != first["salted"]
