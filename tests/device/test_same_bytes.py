"""The server and the device, in a real browser over IndexedDB, say the very same things."""

import json
from contextlib import closing
from pathlib import Path

import aiohttp
import pytest

from idoubtit import web
from tests.device import ports, scripted
from tests.support import clock
from tests.support.runtime import runtime_folder
from tests.support.static_host import StaticHost

_IN_THE_BROWSER = """async ([runtime, sources]) => {
  const logs = await import("/static/js/device/log-store.js");
  const { startPython } = await import("/static/js/device/python.js");
  const { pyodide, load } = await startPython(`${location.origin}/runtime/${runtime}/`, () => {});
  // A seeded host's bots think where they cannot wait for it.
  await load("numpy");
  pyodide.globals.set("storage", { ...logs });
  pyodide.globals.set("load", async name => (await load(name)) ? "loaded" : "unknown");
  return pyodide.runPythonAsync(sources.join("\\n"));
}"""
_PLAY = """
from idoubtit.device.host import Host
clock = FakeClock()
json.dumps(await play(Device(Host(storage, load, clock, Random(1)), clock)))
"""


class Socket:
    def __init__(self, socket):
        self.send, self.receive = socket.send_json, socket.receive_str


class Served:
    def __init__(self, server, http):
        self._http, self.advance = http, server.advance

    async def ask(self, path, body=None, token=""):
        method = "GET" if body is None else "POST"
        async with self._http.request(method, path, data=body, headers={"Seat-Token": token}) as response:
            return response.status, await response.text()

    async def connect(self, code):
        return Socket(await self._http.ws_connect(f"/api/tables/{code}/socket"))


async def played_on(server):
    async with aiohttp.ClientSession(server.url) as http:
        return await scripted.play(Served(server, http))


@pytest.fixture
def plain_files(tmp_path):
    (tmp_path / "static").symlink_to(Path(web.__file__).parent / "static")
    (tmp_path / "runtime").symlink_to(runtime_folder().parent)
    with closing(StaticHost(tmp_path)) as host:
        yield host.url


def test_the_same_seeded_games_give_the_same_bytes(site, new_page, plain_files):
    from_server = site.run(played_on(site.server))
    page = new_page()
    page.goto(plain_files)
    sources = [Path(module.__file__).read_text(encoding="utf-8") for module in (clock, ports, scripted)]
    from_device = json.loads(page.evaluate(_IN_THE_BROWSER, [runtime_folder().name, [*sources, _PLAY]]))

    for number, pair in enumerate(zip(from_device, from_server, strict=False)):
        assert pair[0] == pair[1], f"message {number}"
    assert len(from_device) == len(from_server) > 300
    said = "".join(from_server)
    assert all(f'"type":"{kind}"' in said for kind in ("refused", "hand", "calls", "takes", "stands", "ends"))
