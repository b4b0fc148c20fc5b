"""Chromium, and the checks that every page must pass."""

import os
import shutil
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

PHONE = {"width": 360, "height": 640}
TABLET = {"width": 820, "height": 1100}
DESKTOP = {"width": 1280, "height": 800}
AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
_WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
_VIOLATIONS = "tags => axe.run({runOnly: tags, resultTypes: ['violations']}).then(found => found.violations)"
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# Threads and processes that only cost time where no screen is. tests/browsers runs Chromium with all of them.
_LEAN = [
    "--disable-audio-output",
    "--disable-site-isolation-trials",
    "--disable-software-rasterizer",
    "--in-process-gpu",
    "--renderer-process-limit=1",
]
SHOTS = os.environ.get("IDOUBTIT_SHOTS")
"""A folder for a screenshot of each layout that is checked. With it, every page is painted."""
UNPAINTED = """{
  window.unpainted = { page: new CSSStyleSheet(), art: new CSSStyleSheet() };
  unpainted.page.replaceSync("html { opacity: 0 }");
  unpainted.art.replaceSync("use, symbol, defs { display: none }");
  document.adoptedStyleSheets = Object.values(unpainted);
}"""
"""A clear page is laid out and answers taps, but spends no time on pixels or on what is inside a picture."""
SILENT = "AudioContext = class { state = 'suspended'; async resume() {} }"
"""A real one keeps three threads busy until its page closes."""


def find_chromium():
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def launch(playwright):
    """The headless shell where there is one, since it opens a page in a third of the time."""
    program = os.environ.get("CHROMIUM") or shutil.which("chromium-headless-shell") or find_chromium()
    return playwright.chromium.launch(executable_path=program, args=_QUIET + _LEAN)


class SharedBrowser:
    """Started when it is wanted, and kept until it is closed."""

    def __init__(self):
        self._running, self._chromium = ExitStack(), None

    def get(self):
        if self._chromium is None or not self._chromium.is_connected():
            from playwright.sync_api import expect, sync_playwright

            self.close()
            expect.set_options(timeout=20_000)
            self._chromium = launch(self._running.enter_context(sync_playwright()))
            self._running.callback(self._chromium.close)
        return self._chromium

    def close(self):
        self._chromium = None
        self._running.close()


@contextmanager
def painted(page, parts=("page", "art")):
    turn = "([parts, on]) => window.unpainted && parts.forEach(part => unpainted[part].disabled = on)"
    page.evaluate(turn, [parts, True])
    assert page.evaluate("getComputedStyle(document.documentElement).opacity") == "1"
    yield
    page.evaluate(turn, [parts, False])


def check_accessible(page):
    """axe-core at WCAG 2.2 AA, in light and in dark, no sideways scrolling and no id used twice."""
    if not AXE.exists():
        pytest.skip("axe-core is not installed: it needs Node.js")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8") + ";0")
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        with painted(page, ["page"]):
            found = page.evaluate(_VIOLATIONS, _WCAG)
        faults = [
            (each["id"], node["target"], node["failureSummary"]) for each in found for node in each["nodes"]
        ]
        assert not faults, f"in {scheme}: {faults}"
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    ids = page.evaluate("[...document.querySelectorAll('[id]')].map(each => each.id)")
    assert [each for each in set(ids) if ids.count(each) > 1] == []
