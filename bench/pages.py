"""From typing the address to holding cards, on a slow line: python bench/pages.py [--visits N] [--json].

Chromium reaches the server at 1.6 Mbit/s and 150 ms, and taps "Play now" as soon as that works.
Each figure is the median of some first visits, or of the second visits that follow them.
"""

import argparse
import statistics
import time

from common.scratch_servers import chromium_program, site
from common.slow_line import SlowLine
from common.wire import positive, report
from playwright.sync_api import BrowserContext, sync_playwright

SLOW_4G = {"round_trip_s": 0.15, "bytes_down": 200_000, "bytes_up": 93_750}
TAP_WHEN_READY = (
    """addEventListener("DOMContentLoaded", () => document.getElementById("play-now")?.click())"""
)
BETWEEN_VISITS_MS = 1000


def visit(browser: BrowserContext, line: SlowLine) -> tuple[float, float, int]:
    """The seconds, the kilobytes and the requests until the first card."""
    page = browser.new_page()
    before = line.downloaded()
    page.add_init_script(TAP_WHEN_READY)
    began = time.monotonic()
    page.goto(line.url, wait_until="commit")
    page.wait_for_url("**/t/*", wait_until="commit")
    page.wait_for_function("() => document.querySelector('#hand button')?.checkVisibility()")
    size, requests = (now - then for now, then in zip(line.downloaded(), before, strict=True))
    figures = time.monotonic() - began, size / 1000, requests
    # What is being kept for use offline would otherwise be counted against the next visit.
    page.wait_for_selector("body[data-kept]", state="attached")
    page.wait_for_timeout(BETWEEN_VISITS_MS)
    page.close()
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=positive, default=5)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    firsts, seconds = [], []
    with site(1) as ([node], _), SlowLine(node.port, **SLOW_4G) as line, sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=chromium_program(), args=["--disable-gpu"])
        for _ in range(options.visits):
            with chromium.new_context(viewport={"width": 390, "height": 844}) as browser:
                firsts.append(visit(browser, line))
                seconds.append(visit(browser, line))
    first, second = (
        [round(statistics.median(each), 2) for each in zip(*v, strict=True)] for v in (firsts, seconds)
    )
    names = ("first_card_s", "kb", "requests")
    report(
        dict(zip([*names, *(f"repeat_{name}" for name in names)], first + second, strict=True)), options.json
    )


if __name__ == "__main__":
    main()
