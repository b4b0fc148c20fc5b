"""The exported site in Chromium, unthrottled: python bench/device.py [--visits N] [--moves N] [--json].

A first visit, with an empty profile, taps "Play now" as soon as that works, and stays until the site is ready
for a plane. The host is then stopped and the browser started again, for the offline visit. Those figures are
medians. The last visit plays on, in real time. A move lasts from the page's sending it until the page has
handled the answer, which comes once the move is in IndexedDB. Memory is that of the processes that hold the
page and its workers, without the browser's own program, as Chromium's task manager counts it. It is read
after those moves, and again after a Review has loaded the other libraries. `next_first_card_s` is for one
more game from the home page, with Python still running.
"""

import argparse
import signal
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from common.file_host import FileHost
from common.scratch_servers import chromium_program, cpu_seconds
from common.wire import percentile_ms, positive, report
from playwright.sync_api import Page, Playwright, sync_playwright

from idoubtit import Game, Rules
from idoubtit.bots import make_bot
from idoubtit.bots.playing import play_out
from idoubtit.record import write

PATIENCE_MS = 120_000
# The page keeps the time, since Playwright hears of things late on a busy machine.
VISITOR = """
if (location.hash === "#at-once") {
  sessionStorage.began = performance.timeOrigin;
  addEventListener("DOMContentLoaded", () => document.getElementById("play-now").click());
}
(function look() {
  if (!document.querySelector("#hand button")?.checkVisibility()) setTimeout(look, 10);
  else console.info("first card", performance.timeOrigin + performance.now() - sessionStorage.began);
})();

window.moves = [];
const [post, sent] = [MessagePort.prototype.postMessage, new Map()];
function heard({ data }) {
  const { ack, id = ack } = data.type === "heard" ? JSON.parse(data.text) : {};
  if (sent.has(id)) moves.push((performance.now() - sent.get(id)) / 1000);
}
MessagePort.prototype.postMessage = function (message, ...rest) {
  if (message?.type === "say") {
    const { type, id } = JSON.parse(message.text);
    if (/^(claim|call|let-go|draw|pass)$/.test(type)) sent.set(id, performance.now());
    (window.port = this).addEventListener("message", heard);
  }
  post.call(this, message, ...rest);
};
"""
PLAY = """async (wanted) => {
  const usable = (each) => each.checkVisibility() && each.ariaDisabled !== "true";
  const find = (selector) => [...document.querySelectorAll(selector)].find(usable);
  for (let taps = 0; moves.length < wanted && !find("#screen-results"); taps++) {
    await new Promise((resolve) => setTimeout(resolve, 150));
    if (taps > 200 * (moves.length + 1)) throw new Error(`the game is stuck after ${moves.length} moves`);
    const answer = find(taps % 8 ? "#let-go" : "#call");
    if (answer) answer.click();
    else if (find("#me.acting ~ #hand:not(.pending)")) {
      if (!find("#hand [aria-pressed=true]")) find("#hand button").click();
      else find("#play")?.click();
    }
  }
  return moves;
}"""
REVIEW = """(record) => new Promise((resolve) => {
  port.addEventListener("message", ({ data }) => data.id === -1 && resolve(data.status));
  const body = new TextEncoder().encode(record).buffer;
  const path = "/page/review/points/0";
  port.postMessage({ type: "ask", id: -1, method: "POST", path, body, token: "", language: "en" });
})"""


@contextmanager
def browser(playwright: Playwright, profile: Path) -> Iterator[Page]:
    with playwright.chromium.launch_persistent_context(
        profile,
        executable_path=chromium_program(),
        args=["--disable-gpu"],
        viewport={"width": 390, "height": 844},
    ) as context:
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(VISITOR)
        yield context.pages[0]


def renderers() -> list[psutil.Process]:
    found = []
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            found += [process] if "--type=renderer" in " ".join(process.cmdline()) else []
    return found


def memory_mb() -> float:
    sizes = [process.memory_info() for process in renderers()]
    return sum(size.rss - getattr(size, "shared", 0) for size in sizes) / 1e6


def first_card(page: Page, home: str) -> float:
    with page.expect_console_message(lambda said: said.text.startswith("first card")) as heard:
        page.goto(f"{home}#at-once", wait_until="commit")
    return float(heard.value.text.split()[-1]) / 1000


def cold_start(page: Page, home: str, prefix: str) -> dict[str, float]:
    """The processor's time says more than the clock's on a busy machine."""
    seconds = first_card(page, home)
    worked = sum(cpu_seconds(process.pid) for process in renderers())
    return {f"{prefix}first_card_s": seconds, f"{prefix}cpu_s": worked}


def some_record() -> str:
    game = Game(Rules("classic"), 4, seed=1)
    list(play_out(game, [make_bot("sharp", seat) for seat in range(4)], 1000))
    return write(game)


def play(page: Page, home: str, moves: int) -> dict[str, float]:
    seconds: list[float] = page.evaluate(PLAY, moves)
    while len(seconds) < moves:
        first_card(page, home)
        seconds += page.evaluate(PLAY, moves - len(seconds))
    figures = {
        "move_p50_ms": percentile_ms(seconds, 50),
        "move_p99_ms": percentile_ms(seconds, 99),
        "memory_mb": memory_mb(),
    }
    if (status := page.evaluate(REVIEW, some_record())) != 200:
        sys.exit(f"Review answered {status}.")
    return figures | {"memory_after_review_mb": memory_mb()}


def visits(playwright: Playwright, folder: Path, moves: int) -> dict[str, float]:
    profile = Path(tempfile.mkdtemp(dir=folder))
    with FileHost(folder / "host") as host, browser(playwright, profile) as page:
        home = f"{host.url}/cheat/"
        figures = cold_start(page, home, "") | {"mb_to_first_card": sum(host.sent) / 1e6}
        page.goto(home)
        page.wait_for_selector("#plane[data-is=ready]", state="attached")
        figures["mb_in_all"] = sum(host.sent) / 1e6
    with browser(playwright, profile) as page:
        figures |= cold_start(page, home, "offline_")
        figures |= play(page, home, moves) if moves else {}
        return figures | {"next_first_card_s": first_card(page, home)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=positive, default=3)
    parser.add_argument("--moves", type=positive, default=100)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with tempfile.TemporaryDirectory(prefix="idoubtit-bench-") as name, sync_playwright() as playwright:
        export = [sys.executable, "-m", "idoubtit", "site", f"{name}/host/cheat"]
        if subprocess.run(export, stdout=sys.stderr).returncode:
            sys.exit(1)
        moves = [0] * (options.visits - 1) + [options.moves]
        runs = [visits(playwright, Path(name), count) for count in moves]
    medians = {key: round(statistics.median(run[key] for run in runs if key in run), 2) for key in runs[-1]}
    report(medians, options.json)


if __name__ == "__main__":
    main()
