"""Every word that a page shows comes from the catalogue, and scripts say it as the server would."""

import re

import pytest
from playwright.sync_api import expect

from idoubtit.words import Message, catalogue
from idoubtit.words.for_scripts import for_scripts
from tests.pages.screens import SCREENS, Screen, at
from tests.support.driver import play_out
from tests.support.line import Line
from tests.support.scripts import run_script
from tests.support.seats import ANN, BEN, BOT, CY, sit
from tests.words.pseudo import TAG, english_on

MORE_SCREENS = {
    "offline": Screen(at("/page/offline")),
    "missing": Screen(at("/nowhere")),
    "no such table": Screen(at("/t/000-000-000")),
    "faulty record": Screen(at("/review"), ("#opening .primary",)),
}


@pytest.mark.parametrize("name", MORE_SCREENS)
def test_no_screen_has_a_word_from_elsewhere(site, foreign_page, name):
    """Those of `SCREENS` are read in tests/pages/test_screens.py."""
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
def test_scripts_say_every_message_as_the_fluent_library_does(tag):
    messages = for_scripts(tag)["messages"]

    def names_in(key):
        """A message that it mentions shares its values."""
        pattern = str(messages[key])
        mentioned = re.findall(r"'message': '([\w.-]+)'", pattern)
        return set(re.findall(r"'value': '(\w+)'", pattern)).union(*map(names_in, mentioned)) - {"you"}

    cases = [
        Message(key, dict.fromkeys(names, number))
        for key, names in zip(messages, map(names_in, messages), strict=True)
        for number in ((1, 2, 5, 14, 21) if names else (1,))
    ]
    said = run_script(
        """async cases => {
          const { say } = await from("common/words.js");
          return cases.map(([key, values]) => say(key, values));
        }""",
        [[case.key, case.values] for case in cases],
        tag,
    )
    assert len(cases) > 1000
    assert said == list(map(catalogue.language(tag).say, cases))
