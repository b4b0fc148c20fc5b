"""The ladder, and the rating."""

import re

import pytest
from playwright.sync_api import expect

from idoubtit.bots.rivals.cast import CAST
from tests.pages.my_games import load, saved
from tests.support.browser import check_accessible
from tests.support.driver import room_of
from tests.support.seats import ANN, finish, sit


def test_the_first_step_opens_a_match_that_can_be_carried_on(site, new_page):
    page = new_page()
    page.goto("/ladder")
    expect(page.locator(".rung")).to_have_count(len(CAST) + 1)
    expect(page.locator("main")).not_to_contain_text("giggles")
    check_accessible(page)
    page.get_by_role("button", name="Play the match").click()
    expect(page.locator("#felt")).to_contain_text("Pip")
    assert room_of(site, page).table.settings.match == 2
    address = page.url
    page.go_back()
    page.get_by_role("link", name="Carry on with the match").click()
    expect(page).to_have_url(address)


def as_the_ladder_deals(route):
    """Hands of one card make a match short, and that they bar it is for tests/js."""
    route.fulfill(json=route.fetch().json() | {"changes": {}})


@pytest.mark.parametrize(("coach", "beaten"), [(False, 1), (True, 0)])
def test_winning_a_match_unhelped_shows_the_habit(site, new_page, coach, beaten):
    players, rules = (ANN, {"bot": "pip"}, {"bot": "dozy"}), {"hand-size": 1, "opening": "any", "places": 1}
    page = sit(site, new_page, "solo", players, match=2, first="winner", coach=coach, rules=rules)
    page.route("**/games/2", as_the_ladder_deals)
    finish(site, page, truly=True)
    expect(page.locator("#progress a")).to_have_count(1)
    expect(page.locator("#progress")).to_contain_text("does not count for the ladder")
    page.clock.run_for(2000)
    page.click("#rematch")
    expect(page.locator("#hand button")).to_be_visible()
    finish(site, page, truly=True)
    expect(page.locator("#progress")).to_contain_text("When she giggles" if beaten else "the coach was on")
    page.goto("/ladder")
    expect(page.locator("#climbed")).to_have_text(f"{beaten} of 13 beaten")
    expect(page.locator(".rung.next")).to_contain_text("Dozy" if beaten else "Pip")


def test_my_games_show_a_rating(new_page):
    page = new_page()
    page.goto("/games")
    load(page, saved())
    expect(page.locator("#form-rating")).to_contain_text(re.compile("from 3 games"))
