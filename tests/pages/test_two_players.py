"""The rules for two, wherever a page sets up a game."""

import pytest
from playwright.sync_api import expect

from tests.support.driver import open_page, room_of, set_up
from tests.support.seats import ANN, BEN, CY, bring, deal, sit

PLAY = "Whoever wins a call leads any rank. After 100 claims, the fewest cards wins."
LINE = f"9 cards each. {PLAY}"


@pytest.mark.parametrize(("unticks", "cards"), [(False, 9), (True, 26)])
def test_one_against_a_bot_is_offered_them_with_the_full_deal_a_tap_away(site, new_page, unticks, cards):
    page = set_up(open_page(new_page))
    offer = page.locator("[data-for-two]")
    expect(page.locator("[data-sentence]")).not_to_be_empty()
    expect(offer).to_be_hidden()
    page.select_option("[name=players]", "2")
    expect(offer).to_contain_text(f"{LINE} Untick for the full deal.")
    expect(page.locator("#choice")).to_contain_text("Classic with the rules for two, against")
    if unticks:
        page.press("[name=for_two]", "Space")
        expect(offer).to_contain_text("can go on for ever")
        expect(page.locator("[data-sentence]")).not_to_contain_text("hands of nine")
    page.reload()
    page.press("#play-now", "Enter")
    expect(page.locator("#screen-game")).to_be_visible()
    assert room_of(site, page).table.round.game.rules.deal_sizes(2) == [cards, cards]


def test_friends_are_told_while_they_are_two_and_the_host_can_untick(site, new_page):
    ann = sit(site, new_page, "friends", [ANN], for_two=True)
    ben = bring(site, new_page, ann, BEN)
    expect(ben.locator("#for-two-line")).to_have_text(f"Rules for two: {LINE}")
    expect(ben.locator("#for-two-row")).to_be_hidden()
    ann.press("#for-two-row input", "Space")
    expect(ben.locator("#for-two-line")).to_be_hidden()
    expect(ben.locator("#rule-news li")).to_have_text(["Rules for two: off"])
    ann.press("#for-two-row input", "Space")
    expect(ben.locator("#for-two-line")).to_be_visible()
    cy = bring(site, new_page, ann, CY)
    expect(ann.locator("#for-two-row")).to_be_hidden()
    deal(site, ann, ben, cy)
    assert sum(room_of(site, ann).table.round.game.sizes) == 52


def test_a_family_of_two_keeps_its_short_deal(new_page):
    page = open_page(new_page, "/family")
    page.press("#players li:last-child > button:last-child", "Enter")
    expect(page.locator("[data-for-two] small")).to_have_text(f"{PLAY} Untick for the usual rules.")
    expect(page.locator("[data-sentence]")).to_contain_text("hands of seven; the winner of a call plays next")


def test_the_tracker_only_advises_since_it_follows_a_real_table(new_page):
    page = open_page(new_page, "/tracker")
    page.press("[data-view=full]", "Enter")
    page.select_option("[name=players]", "2")
    expect(page.locator("[data-for-two]")).to_contain_text(f"set these under House rules. {LINE}")
    expect(page.locator("[data-sentence]")).not_to_contain_text("hands of nine")
