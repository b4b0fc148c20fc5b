"""Every word that a page shows comes from the catalogue, and scripts say it as the server would."""

import re

import pytest
from playwright.sync_api import expect

from idoubtit.words import Message, catalogue
from idoubtit.words.for_scripts import for_scripts
from tests.pages.every_control import SCREENS, Screen, at
from tests.support.driver import play_out
from tests.support.line import Line
from tests.support.seats import ANN, BEN, BOT, CY, sit
from tests.words.pseudo import TAG, english_on

MORE_SCREENS = {
    "rules": Screen(at("/rules")),
    "offline": Screen(at("/page/offline")),
    "missing": Screen(at("/nowhere")),
    "no such table": Screen(at("/t/000-000-000")),
    "faulty record": Screen(at("/review"), ("#opening .primary",)),
}


@pytest.mark.parametrize("name", MORE_SCREENS)
def test_no_screen_has_a_word_from_elsewhere(site, foreign_page, name):
    """Those of `SCREENS` are read in the search for double taps, which opens each of them anyway."""
    assert english_on(MORE_SCREENS[name].show(site, foreign_page, Line(site))) == set()


def test_the_search_finds_english(site, new_page):
    assert {"Play", "friends"} <= english_on(SCREENS["home"].show(site, new_page, Line(site)))


@pytest.mark.parametrize(
    ("mode", "players", "settings"),
    [
        ("solo", (ANN, BOT, BOT), {"preset": "mentiroso", "coach": True, "rules": {"play-limit": 12}}),
        ("family", (ANN, BEN, CY), {"practice": True, "kids": True, "rules": {"wild": "jokers"}}),
    ],
)
def test_nor_has_a_whole_game_or_its_review(site, foreign_page, mode, players, settings):
    page, found = sit(site, foreign_page, mode, players, **settings), set()

    def look(page, now):
        if now in ("turn", "call") and settings.get("coach"):
            expect(page.locator("#coach-body table")).to_be_attached(timeout=60_000)
        found.update(english_on(page))

    play_out(site, [page], look)
    page.goto(page.get_attribute("#review", "href"))
    page.wait_for_selector("#review:visible", timeout=60_000)
    for _ in range(int(page.get_attribute("#step", "max"))):
        page.keyboard.press("ArrowRight")
        found |= english_on(page)
    assert found == set()


@pytest.mark.parametrize("tag", [*catalogue.languages(), TAG])
@pytest.mark.usefixtures("pseudo_language")
def test_scripts_say_every_message_as_the_fluent_library_does(site, new_page, tag):
    messages = for_scripts(tag)["messages"]
    names = set(re.findall(r"'value': '(\w+)'", str(messages)))
    cases = [
        {"key": key, "values": dict.fromkeys(names - {"you"}, number)}
        for key in messages
        for number in (1, 2, 5, 14, 21)
    ]
    page = new_page(locale=tag)
    page.goto("/nowhere")
    said = page.evaluate(
        """async ([keys, names]) => {
          const { say } = await import("/static/js/common/words.js");
          return keys.map(([key, number]) => say(key, Object.fromEntries(names.map(name => [name, number]))));
        }""",
        [[[case["key"], case["values"]["count"]] for case in cases], sorted(names - {"you"})],
    )
    assert len(cases) > 1000
    assert said == [catalogue.language(tag).say(Message(**case)) for case in cases]
