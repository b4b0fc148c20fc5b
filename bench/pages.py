"""From typing the address to holding cards, on a slow line: python bench/pages.py [--beside TREE] [--json].

Chromium reaches Caddy's HTTP/2 at 1.6 Mbit/s and 150 ms, and taps "Play now" as soon as that works.
Each figure is the median of some first visits, or of the second visits that follow them.
Other checkouts take their visits in turn with this one, so that a busy machine slows all alike.
"""

import argparse
import re
import signal
import statistics
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.request import Request, urlopen

import psutil
from common.caddy import caddy, make_certificate
from common.scratch_servers import Node, chromium_program
from common.slow_line import SlowLine
from common.wire import positive, report
from playwright.sync_api import Browser, Page, sync_playwright

HERE = Path(__file__).resolve().parents[1]
SLOW_4G = {"round_trip_s": 0.15, "bytes_down": 200_000, "bytes_up": 93_750}
FIGURES = ("first_card_s", "kb", "repeat_first_card_s", "repeat_kb")
# The page keeps the time, since Playwright hears of things late on a busy machine.
VISITOR = """
if (location.pathname === "/") {
  sessionStorage.began = performance.timeOrigin;
  addEventListener("DOMContentLoaded", () => document.getElementById("play-now").click());
}
(function look() {
  if (!document.querySelector("#hand button")?.checkVisibility()) requestAnimationFrame(look);
  else console.info("first card", sessionStorage.began, performance.timeOrigin + performance.now());
})();
"""
KEPT_FOR_OFFLINE = """navigator.serviceWorker.getRegistration()
  .then((registered) => registered && navigator.serviceWorker.ready).then(Boolean)"""
BETWEEN_VISITS_MS = 1000
AT_REST_SECONDS, AT_REST_PERCENT = 0.5, 5


@contextmanager
def hosted(tree: Path, folder: Path) -> Iterator[SlowLine]:
    """That checkout's server, behind Caddy, behind a slow line."""
    own = Path(tempfile.mkdtemp(dir=folder))
    node = Node(str(own / "tables.db"), own / "log", "--trusted-proxy", "127.0.0.1")
    node.PROGRAM = ("env", f"PYTHONPATH={tree.resolve() / 'src'}", *Node.PROGRAM)
    with node, caddy(node.port, folder) as port, SlowLine(port, **SLOW_4G) as line:
        warm_up(node)
        yield line


def warm_up(node: Node) -> None:
    """A server makes each page and file for its first visitor, and keeps it for the others."""
    for path in ("/", "/t/1"):
        with urlopen(node.url + path) as page:
            for file in re.findall(r'"(/static/[^"#]+)', page.read().decode()):
                urlopen(Request(node.url + file, headers={"Accept-Encoding": "gzip, br"})).close()
    while psutil.Process(node.process.pid).cpu_percent(AT_REST_SECONDS) > AT_REST_PERCENT:
        pass


def visit(page: Page, line: SlowLine) -> tuple[float, float]:
    """The seconds and the kilobytes until the first card."""
    page.add_init_script(VISITOR)
    with page.expect_console_message(lambda said: said.text.startswith("first card")) as heard:
        page.goto(f"https://127.0.0.1:{line.port}", wait_until="commit")
    began, dealt = (float(ms) / 1000 for ms in heard.value.text.split()[-2:])
    return dealt - began, line.downloaded(began, dealt) / 1000


def two_visits(chromium: Browser, line: SlowLine) -> tuple[float, ...]:
    with chromium.new_context(viewport={"width": 390, "height": 844}) as browser:
        first = visit(page := browser.new_page(), line)
        # What is still coming would otherwise be counted against the next visit.
        page.evaluate(KEPT_FOR_OFFLINE)
        page.wait_for_timeout(BETWEEN_VISITS_MS)
        page.close()
        return *first, *visit(browser.new_page(), line)


def medians(visits: tuple[tuple[float, ...], ...]) -> dict[str, object]:
    return {
        name: round(statistics.median(each), 2)
        for name, each in zip(FIGURES, zip(*visits, strict=True), strict=True)
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=positive, default=5)
    parser.add_argument("--beside", type=Path, action="append", default=[], metavar="TREE")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    for tree in options.beside:
        if not (tree / "src" / "idoubtit").is_dir():
            parser.error(f"{tree} is not a checkout of idoubtit: it has no src/idoubtit")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="idoubtit-bench-")))
        flags = ["--disable-gpu", make_certificate(folder)]
        lines = [stack.enter_context(hosted(tree, folder)) for tree in (HERE, *options.beside)]
        playwright = stack.enter_context(sync_playwright())
        chromium = playwright.chromium.launch(executable_path=chromium_program(), args=flags)
        turns = [[two_visits(chromium, line) for line in lines] for _ in range(options.visits)]
    ours, *others = map(medians, zip(*turns, strict=True))
    report(ours | dict(zip(map(str, options.beside), others, strict=True)), options.json)


if __name__ == "__main__":
    main()
