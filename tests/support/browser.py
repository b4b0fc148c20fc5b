"""Chromium, and the checks that every page must pass."""

import os
import shutil
from pathlib import Path

import pytest

PHONE = {"width": 360, "height": 640}
TABLET = {"width": 820, "height": 1100}
DESKTOP = {"width": 1280, "height": 800}
AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
_WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


def find_chromium():
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def launch(playwright):
    """The headless shell where there is one, since it opens a page in a third of the time."""
    program = os.environ.get("CHROMIUM") or shutil.which("chromium-headless-shell") or find_chromium()
    return playwright.chromium.launch(executable_path=program, args=_QUIET)


def check_accessible(page):
    """axe-core at WCAG 2.2 AA, in light and in dark, no sideways scrolling and no id used twice."""
    if not AXE.exists():
        pytest.skip("axe-core is not installed: it needs Node.js")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8") + ";0")
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        found = page.evaluate(
            "tags => axe.run({runOnly: tags, resultTypes: ['violations']}).then(result => result.violations)",
            _WCAG,
        )
        faults = [
            (each["id"], node["target"], node["failureSummary"]) for each in found for node in each["nodes"]
        ]
        assert not faults, f"in {scheme}: {faults}"
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    ids = page.evaluate("[...document.querySelectorAll('[id]')].map(each => each.id)")
    assert [each for each in set(ids) if ids.count(each) > 1] == []
