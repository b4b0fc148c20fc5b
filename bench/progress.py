"""A player's games to the server's copy and back, in Chromium: python bench/progress.py [--games N] [--json].

It loads a file of games, waits until the copy is up to date, clears the browser's storage and waits again.
"""

import argparse
import json
import time
from pathlib import Path

from common.scratch_servers import chromium_program, cpu_seconds, site
from common.wire import positive, report
from playwright.sync_api import sync_playwright

SAMPLE = Path(__file__).parents[1] / "tests" / "pages" / "kept" / "games-1.json"
CLEAR = "localStorage.clear(), new Promise(done => indexedDB.deleteDatabase('idoubtit').onsuccess = done)"
UP_TO_DATE = "#standing[data-standing=kept]"


def file_of(games: int) -> bytes:
    file = json.loads(SAMPLE.read_text(encoding="utf-8"))
    for name in ("games", "records"):
        file[name] = [file[name][number % len(file[name])] | {"id": str(number)} for number in range(games)]
    return json.dumps(file).encode()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=positive, default=5000)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    file = file_of(options.games)
    with site(1) as ([node], _), sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium_program()).new_page(base_url=node.url)
        page.set_default_timeout(300_000)
        page.goto("/games")
        cpu, began = cpu_seconds(node.process.pid), time.monotonic()
        page.set_input_files("#file", {"name": "games.json", "mimeType": "application/json", "buffer": file})
        page.wait_for_selector("#tended:not(:empty)")
        loaded = time.monotonic()
        page.wait_for_selector(UP_TO_DATE)
        sent = time.monotonic()
        page.goto("/healthz")
        page.evaluate(CLEAR)
        cleared = time.monotonic()
        page.goto("/games")
        page.wait_for_selector(UP_TO_DATE)
        page.get_by_role("heading", name=f"{options.games:,} game").wait_for()
        figures = {
            "mb": len(file) / 1e6,
            "load_s": loaded - began,
            "send_s": sent - loaded,
            "restore_s": time.monotonic() - cleared,
            "server_cpu_s": cpu_seconds(node.process.pid) - cpu,
        }
    report({name: round(value, 2) for name, value in figures.items()}, options.json)


if __name__ == "__main__":
    main()
