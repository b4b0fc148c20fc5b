"""What holds on every screen of the site, and after each of its controls has been worked."""

from functools import partial

import pytest

from idoubtit.tables import entries
from tests.pages.layout import LANGUAGE
from tests.pages.screens import SCREENS, controls, settle
from tests.support.driver import REST_MS
from tests.support.line import Line
from tests.words.pseudo import english_on

_GUARDED = """async () => {
  const newcomer = document.body.appendChild(document.createElement("button"));
  await null;
  newcomer.remove();
  return newcomer.hasAttribute("data-resting");
}"""
_TAP_BEHIND = """for (const { parentElement: behind } of controls)
  if (!behind.closest("button, a, summary, label"))
    behind.dispatchEvent(new MouseEvent("click", {bubbles: true}))"""
_SHOWN = "[location.href, document.body.innerText, document.querySelectorAll('[aria-pressed=true]').length]"
# An earlier control may have hidden this one, which still works, or have had it drawn afresh.
_WORK = """index => {
  const listed = controls[index];
  const kin = [...document.querySelectorAll(listed.localName)].find(each => familyOf(each) === listed.family);
  const control = listed.isConnected ? listed : kin ?? listed;
  if (control.localName !== "select") return control.click();
  control.selectedIndex = (control.selectedIndex + 1) % control.length;
  control.dispatchEvent(new Event("change", {bubbles: true}));
}"""
_STAY = "navigation.addEventListener('navigate', go => go.destination.sameDocument || go.preventDefault())"
_SPILLS = """() => {
  const boxes = document.querySelectorAll("html, dialog[open], button:not(#hand *), .button, summary, nav");
  const spills = each => each.checkVisibility() && each.scrollWidth > each.clientWidth + 1;
  return [...boxes].filter(spills).map(each => each.id || each.innerText.slice(0, 40));
}"""
# Moves wait for the connection by design. The rest is no tap's doing.
_MAY_FOLLOW = entries.Play | entries.Here | entries.Gone | entries.Resumed


def stored(site):
    hub = site.server.hub
    return hub.retention.stored, {code: room.table.seq for code, room in hub.rooms.items()}


@pytest.mark.parametrize("name", SCREENS)
def test_no_word_is_left_in_english(site, foreign_page, name):
    screen = SCREENS[name]
    page = screen.show(site, foreign_page, Line(site))
    english = english_on(page)
    page.evaluate(_STAY)
    # A list of options would change the language, or the rules that the other controls are about.
    listed = controls(page, but="select" if screen.with_header else "select, header *")
    assert listed
    for index in listed:
        page.evaluate(_WORK, index)
        settle(page)
        page.clock.run_for(REST_MS)
        english |= english_on(page)
    assert english == set()


def check_it_is_guarded(site, page):
    """The tap guard is at work, and a second tap, which passes through a resting control, does nothing."""
    assert page.evaluate(_GUARDED)
    before = page.evaluate(_SHOWN), stored(site)
    page.evaluate(_TAP_BEHIND)
    settle(page)
    assert (page.evaluate(_SHOWN), stored(site)) == before


def check_it_fits_and_has_the_language_switch(page):
    page.set_viewport_size({"width": 320, "height": 600})
    page.evaluate("dispatchEvent(new Event('resize'))")
    assert page.locator("[data-language]:visible, #open-menu:visible").count()
    assert page.evaluate(_SPILLS) == []


@pytest.mark.parametrize("name", SCREENS)
def test_it_fits_in_the_longest_language_and_a_tap_while_offline_does_nothing_later(site, new_page, name):
    line = Line(site)
    page = SCREENS[name].show(site, partial(new_page, locale=LANGUAGE), line)
    check_it_fits_and_has_the_language_switch(page)
    listed = controls(page, but="a")
    check_it_is_guarded(site, page)
    line.cut()
    page.clock.run_for(1000)
    settle(page)
    before = stored(site)
    for index in listed:
        page.evaluate(_WORK, index)
        settle(page)
        page.evaluate("document.querySelector('#confirm[open] #confirm-yes')?.click()")
        settle(page)
        page.clock.run_for(REST_MS)
    page.evaluate("document.querySelectorAll('dialog').forEach(each => each.close())")
    page.evaluate("document.querySelector('#back-to-game:not([hidden])')?.click()")
    address, hand = page.url, page.locator("#hand button").count()
    line.mend()
    for _ in range(4):
        page.clock.run_for(2500)
        settle(page)
    assert page.locator("#banner:visible").count() == 0
    assert (page.url, stored(site)[0]) == (address, before[0])
    assert hand or not page.locator("#hand button").count()
    for code, seq in before[1].items():
        later = map(entries.decode, site.run(site.server.hub.store.read(code, seq)))
        # A game that was waiting while its one player read the menu goes on.
        assert [
            each for each in later if not isinstance(each, _MAY_FOLLOW) and getattr(each, "on", True)
        ] == []
