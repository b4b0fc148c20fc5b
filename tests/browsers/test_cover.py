"""On a shared device, a hand leaves the DOM as soon as the page is out of sight."""

from contextlib import contextmanager

import pytest

from tests.browsers.engines import ENGINES

pytestmark = pytest.mark.browser

ELSEWHERE = "/page/offline"
CARDS = "#hand .card, #hand [data-rank], #peek .card"
# This listener runs after the page's own. To look only on coming back would pass a page that covers
# too late, when the phone has already taken its picture for the list of open apps.
_NOTE_CARDS = """
  const [cards, type] = arguments;
  (type === "pagehide" ? window : document).addEventListener(type, () => {
    if (type === "visibilitychange" && !document.hidden) return;
    localStorage[type] ??= document.querySelectorAll(cards).length;
  });
  window.sameDocument = true;
"""
_HOLD = "dispatchEvent(new KeyboardEvent('keydown', {key: '@', code: 'Digit2', shiftKey: true}))"


@contextmanager
def covered_by(page, event):
    """The hand shows before, is gone by the end of the event, and stays away until it is asked for."""
    page.tap("#show-hand")
    page.sees(CARDS)
    page.run(_NOTE_CARDS, CARDS, event)
    yield
    page.sees("#cover")
    assert page.run("return localStorage[arguments[0]]", event) == "0"
    page.sees('#show-hand[aria-disabled="false"]')
    assert not page.count(CARDS)


@pytest.mark.parametrize("engine", ENGINES)
def test_when_left_hidden_or_frozen(page_in, engine):
    page = page_in(engine, lan=True)
    page.open("/family")
    page.tap("[name=practice]", "#setup .sticky button", "#agree")
    with covered_by(page, "pagehide"):
        page.open(ELSEWHERE)
        page.engine.back()
    # WebKit is sure to keep the page in its back-forward cache.
    assert engine != "webkit" or page.run("return window.sameDocument")
    with covered_by(page, "visibilitychange"), page.engine.hidden(page.origin + ELSEWHERE):
        page.until(lambda: page.run("return localStorage.visibilitychange"), "the page to be hidden")
    if engine == "chromium":
        with covered_by(page, "freeze"), page.engine.frozen():
            pass
    page.tap("#show-hand")
    page.sees(CARDS)
    page.tap("#hand button", "#play")
    page.sees('#peekers [aria-disabled="false"]')
    page.run(_HOLD)
    page.sees("#peek .card")
    page.run("delete localStorage.pagehide;" + _NOTE_CARDS, CARDS, "pagehide")
    page.open(ELSEWHERE)
    assert page.run("return localStorage.pagehide") == "0"
