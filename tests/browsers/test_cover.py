"""On a shared device, a hand leaves the DOM as soon as the page is out of sight."""

import pytest

from tests.browsers.engines import ENGINES

pytestmark = pytest.mark.browser

CARDS = "#hand .card, #hand [data-rank]"
# These listeners run after the page's own. To look only on coming back would pass a page that covers
# too late, when the phone has already taken its picture for the list of open apps.
_NOTE_CARDS = """
  for (const type of ["visibilitychange", "freeze", "pagehide"]) {
    (type === "pagehide" ? window : document).addEventListener(type, () => {
      if (type === "visibilitychange" && !document.hidden) return;
      localStorage[type] ??= document.querySelectorAll(arguments[0]).length;
    });
  }
  window.sameDocument = true;
"""


@pytest.fixture
def uncovered(page_in):
    def start(engine):
        page = page_in(engine, lan=True)
        page.open("/family")
        page.tap("[name=practice]", "#setup .sticky button", "#agree", "#show-hand")
        page.sees(CARDS)
        page.run(_NOTE_CARDS, CARDS)
        return page

    return start


def check_covered_since(page, event):
    page.sees("#cover")
    assert page.run("return localStorage[arguments[0]]", event) == "0"
    page.sees('#show-hand[aria-disabled="false"]')
    assert not page.count(CARDS)


def check_it_uncovers_again(page):
    page.tap("#show-hand")
    page.sees(CARDS)


@pytest.mark.parametrize("engine", ENGINES)
def test_hidden(uncovered, engine):
    page = uncovered(engine)
    with page.engine.hidden(f"{page.origin}/rules"):
        page.until(lambda: page.run("return localStorage.visibilitychange"), "the page to be hidden")
    check_covered_since(page, "visibilitychange")
    check_it_uncovers_again(page)


@pytest.mark.parametrize("engine", ENGINES)
def test_left_and_gone_back_to(uncovered, engine):
    page = uncovered(engine)
    page.open("/rules")
    page.engine.back()
    check_covered_since(page, "pagehide")
    # WebKit is sure to keep the page in its back-forward cache.
    assert engine != "webkit" or page.run("return window.sameDocument")
    check_it_uncovers_again(page)


def test_frozen(uncovered):
    page = uncovered("chromium")
    with page.engine.frozen():
        pass
    check_covered_since(page, "freeze")
    check_it_uncovers_again(page)
