"""On every control of every page, a double tap does one thing and a tap while offline does nothing later.

Opening a screen takes most of the time, so the first search also reads each for words that are not from
the catalogue, and the second sees that each fits a narrow phone.
"""

from functools import partial

import pytest

from idoubtit.tables import entries
from tests.pages.every_control import LONGEST_REST_MS, SCREENS, Screen, at, controls, settle, table
from tests.pages.layout import LANGUAGE
from tests.support.driver import REST_MS
from tests.support.line import Line
from tests.support.seats import ANN, BOT
from tests.words.pseudo import english_on

_SEEN = """() => ({
  address: location.href, leftThePage, text: document.body.innerText, stored: {...localStorage},
  fields: [...document.querySelectorAll("input, select")].map(each => [each.value, each.checked]),
  states: [...document.querySelectorAll("[aria-pressed=true], [open]")].map(each => each.textContent),
})"""
_PLACE = """index => {
  const control = controls[index];
  control.scrollIntoView({block: "center"});
  window.dispatchEvent(new Event("scroll"));
  const { left, top, width, height } = control.getClientRects()[0];
  return [left + width / 2, top + height / 2];
}"""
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


def can_go_on(page, address, control):
    """Opening a screen afresh takes most of the time, so one that still has the control is used again."""
    if page.url != address:
        return False
    if control not in controls(page):
        page.keyboard.press("Escape")
    page.clock.run_for(LONGEST_REST_MS)
    settle(page)
    return page.url == address and control in controls(page)


def second_taps_that_act(site, new_page, screen, read=lambda page: None):
    """The controls on which a second tap, 120 ms after the first, changes the page or the server.

    `read` is shown the screen as it opens, and what each control makes of it.
    """
    line, found, chance = Line(site), {}, site.server.random.getstate()

    def show():
        # The same deal each time, at a table of a new code.
        site.server.random.setstate(chance)
        return screen.show(site, new_page, line)

    page = show()
    listed, address = controls(page), page.url
    assert listed
    read(page)
    for control in listed:
        if control["tag"] == "select" or control["repeats"] or control["onEveryScreen"] > screen.with_header:
            continue
        if not can_go_on(page, address, control):
            for context in page.context.browser.contexts:
                context.close()
            page = show()
            address = page.url
        point = page.evaluate(_PLACE, controls(page).index(control))
        seen = []
        for _ in range(2):
            page.touchscreen.tap(*point)
            settle(page)
            page.clock.run_for(120 if not seen else 0)
            settle(page)
            seen.append((page.evaluate(_SEEN), stored(site)))
        read(page)
        if seen[0] != seen[1]:
            before, after = (str(each).replace("\\n", "\n").splitlines() for each in seen)
            found[control["name"]] = set(before) ^ set(after)
    return found


@pytest.mark.parametrize("name", SCREENS)
def test_a_double_tap_does_one_thing_and_no_word_is_left_in_english(site, foreign_page, name):
    english = set()
    acts = second_taps_that_act(
        site, foreign_page, SCREENS[name], lambda page: english.update(english_on(page))
    )
    assert (acts, english) == ({}, set())


def test_that_search_finds_faults_once_the_guard_is_off(site, new_page):
    def unguarded(*args, **options):
        page = new_page(*args, **options)
        page.context.route(
            "**/pages/*.js",
            lambda route: route.fulfill(
                content_type="text/javascript",
                body=route.fetch().text().replace("REST_MS = 350", "REST_MS = 0"),
            ),
        )
        return page

    assert "add-bot" in second_taps_that_act(site, unguarded, SCREENS["lobby"])


def test_a_second_touch_near_an_edge_is_not_handed_to_the_neighbour(site, new_page):
    page = Screen(table("solo", ANN, BOT, BOT, BOT)).show(site, new_page, Line(site))
    card = page.locator("#hand button").nth(1)
    for inside in (2, 6):
        box = card.bounding_box()
        for _ in range(2):
            page.touchscreen.tap(box["x"] + box["width"] - inside, box["y"] + box["height"] / 2)
            page.clock.run_for(130)
        assert page.locator("#hand [aria-pressed=true]").count() == 1
        page.keyboard.press("Escape")
        page.clock.run_for(REST_MS)


def check_it_fits_and_has_the_language_switch(page):
    page.set_viewport_size({"width": 320, "height": 600})
    page.evaluate("dispatchEvent(new Event('resize'))")
    assert page.locator("[data-language]:visible, #open-menu:visible").count()
    assert page.evaluate(_SPILLS) == []


@pytest.mark.parametrize("name", [*SCREENS, "rules"])
def test_it_fits_in_the_longest_language_and_a_tap_while_offline_does_nothing_later(site, new_page, name):
    screen, line = SCREENS.get(name, Screen(at("/rules"))), Line(site)
    page = screen.show(site, partial(new_page, locale=LANGUAGE), line)
    check_it_fits_and_has_the_language_switch(page)
    listed = controls(page)
    line.cut()
    page.clock.run_for(1000)
    settle(page)
    before = stored(site)
    for index, control in enumerate(listed):
        if control["tag"] == "select":
            page.evaluate(
                """index => {
                  const select = controls[index];
                  select.selectedIndex = (select.selectedIndex + 1) % select.length;
                  select.dispatchEvent(new Event("change", {bubbles: true}));
                }""",
                index,
            )
        elif control["tag"] != "a":
            page.evaluate("index => controls[index].click()", index)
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
