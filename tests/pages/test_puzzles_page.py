"""The puzzles' page. That the answers are right is for tests/study."""

from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

from idoubtit.study import puzzles
from tests.pages.my_games import load, saved
from tests.support.browser import check_accessible
from tests.support.driver import REST_MS

_REMEMBER_DATABASES = """{
  const begin = IDBDatabase.prototype.transaction;
  window.databases = new Set();
  IDBDatabase.prototype.transaction = function (...how) {
    databases.add(this);
    return begin.apply(this, how);
  };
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


def test_the_set_follows_the_date_and_outlasts_a_closed_store(new_page):
    page = on_day(new_page, 18)
    page.add_init_script(_REMEMBER_DATABASES)
    page.goto("/puzzles")
    expect(page.locator("#label")).to_have_text("Puzzle 1 of 5", timeout=60_000)
    with page.expect_response("**/daily/2027-01-19"):
        page.clock.fast_forward((36 * 60 - 2) * 60_000)
    for number, puzzle in enumerate(puzzles.daily(date(2027, 1, 19)), 1):
        if number == 5:
            page.clock.fast_forward(3 * 60_000)
            page.reload()
        expect(page.locator("#label")).to_have_text(f"Puzzle {number} of 5")
        page.evaluate("databases.forEach(each => each.close())")
        answer(page, puzzle)
        expect(page.locator("#not-kept")).to_be_empty()
        page.click("#next")
    expect(page.locator("#result")).to_contain_text("5 of 5 right for 19 Jan 2027")
    page.clock.run_for(REST_MS)
    with page.expect_response("**/daily/2027-01-20"):
        page.click("#to-today")


def test_of_two_tabs_the_first_answer_counts_and_both_say_so(new_page):
    page, puzzle = on_day(new_page, 18), puzzles.daily(date(2027, 1, 18))[0]
    told, asleep = page.context.new_page(), page.context.new_page()
    asleep.add_init_script("BroadcastChannel.prototype.addEventListener = setInterval = () => {}")
    for tab in (page, told, asleep):
        tab.goto("/puzzles")
        expect(tab.locator("#label")).to_have_text("Puzzle 1 of 5", timeout=60_000)
    answer(page, puzzle, rightly=False)
    expect(told.locator("#label")).to_have_text("Puzzle 2 of 5")
    asleep.click("#yes" if puzzle.answer else "#no")
    expect(asleep.locator("#verdict-title")).to_contain_text("already answered this one wrongly")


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
