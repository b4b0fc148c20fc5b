"""The puzzles' page. That the answers are right is for tests/study."""

from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

from idoubtit.study import puzzles
from tests.pages.my_games import load, saved
from tests.support.browser import check_accessible
from tests.support.driver import REST_MS

_LEVELS = """async rights => {
  const { levelFor } = await import("/static/js/puzzles/progress.js");
  const answers = [];
  for (const right of rights) answers.push({ kind: "claim", level: levelFor(answers, "claim"), right });
  return answers.map(answer => answer.level);
}"""


def on_day(new_page, day):
    page = new_page(timezone_id="UTC")
    page.clock.install(time=datetime(2027, 1, day, 12, tzinfo=UTC))
    return page


def answer(page, puzzle, rightly=True):
    expect(page.locator("#question")).to_be_visible(timeout=60_000)
    if puzzle.kind == "claim":
        choice = page.locator("#yes" if bool(puzzle.answer) == rightly else "#no")
    else:
        mine = f'[data-rank="{puzzle.answer:d}"]'
        choice = page.locator(f"#table button{mine if rightly else f':not({mine})'}").first
    page.clock.run_for(REST_MS)
    choice.click()
    expect(page.locator("#verdict-title")).to_contain_text("Right!" if rightly else "Not this time")
    page.clock.run_for(REST_MS)


@pytest.mark.parametrize(("day", "streak"), [(16, "2 days"), (17, "1 day")])
def test_the_daily_set_survives_a_reload_and_ends_in_a_result_that_spoils_nothing(
    site, new_page, day, streak
):
    page = on_day(new_page, day)
    page.goto("/games")
    load(page, saved())
    page.goto("/puzzles")
    for number, puzzle in enumerate(puzzles.daily(date(2027, 1, day)), 1):
        expect(page.locator("#label")).to_have_text(f"Puzzle {number} of 5", timeout=60_000)
        answer(page, puzzle, rightly=number != 2)
        if number == 2 and day == 16:
            check_accessible(page)
            page.reload()
        else:
            page.click("#next")
    expect(page.locator("#score")).to_have_text("4 of 5 right today")
    page.clock.run_for(REST_MS)
    page.click("#share")
    assert page.input_value("#shared").splitlines()[1:] == [
        "✓ ✗ ✓ ✓ ✓",
        f"A streak of {streak}",
        f"{site.url}/puzzles",
    ]


def test_an_endless_puzzle_stays_until_it_is_answered(new_page):
    page, asked = on_day(new_page, 20), []
    page.on("request", lambda request: "/page/puzzles/" in request.url and asked.append(request.url))
    page.goto("/puzzles#endless")
    expect(page.locator("#question")).to_be_visible(timeout=60_000)
    page.reload()
    expect(page.locator("#label")).to_have_text("Level 1 of 5")
    kind, level, seed = asked[0].split("/")[-3:]
    answer(page, puzzles.puzzle(kind, int(level), seed))
    page.click("#next")
    expect(page.locator("#question")).to_contain_text("Which card")
    assert asked[0] == asked[1] != asked[2]

    levels = page.evaluate(_LEVELS, [True] * 24 + [False] * 8)
    assert levels[:24] == sorted(levels[:24])
    assert (levels[0], levels[23], levels[-1]) == (1, 5, 1)
