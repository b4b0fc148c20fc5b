"""WebKit grants the wake lock only to a page that is being tapped."""

import pytest

from tests.browsers import faults

pytestmark = pytest.mark.browser

_NOTE_LOCKS = """
  const request = navigator.wakeLock.request.bind(navigator.wakeLock);
  navigator.wakeLock.request = async (type) => (window.heldLock = await request(type));
"""


def test_a_reloaded_table_stays_awake_from_the_first_tap(page_in, monkeypatch):
    monkeypatch.setattr(faults, "SCRIPT", faults.SCRIPT + _NOTE_LOCKS)
    page = page_in("webkit")
    page.open("/")
    page.tap("#play-now")
    page.sees("#hand button")
    page.open(page.run("return location.pathname"))
    page.sees("#hand button")
    # The driver's own scripts count as taps, so the page may have been granted a lock as it loaded.
    page.run("window.heldLock?.release()")
    page.until(lambda: page.run("return window.heldLock?.released !== false"), "the release")
    page.tap("#open-menu")
    page.until(lambda: page.run("return window.heldLock?.released === false"), "the wake lock")
