"""Jokers and discards at the table."""

import pytest
from playwright.sync_api import expect

from idoubtit.tables import commands, dealing, decide, seating
from tests.support.browser import check_accessible
from tests.support.driver import check_fits, hand, room_of, stop_clock, tap
from tests.support.seats import ANN, BEN, CY, bring, deal, do, sit


@pytest.fixture
def rig(monkeypatch):
    def deal_these(*hands):
        def rigged(table, random):
            dealt = dealing.deal(table, random)
            dealt.hands = [each.split() for each in hands]
            return dealt

        for module in (decide, seating):
            monkeypatch.setattr(module, "deal", rigged)

    return deal_these


def test_a_joker_makes_a_claim_true_and_a_pick_up_is_followed_by_its_discard(site, new_page, rig):
    rig("AS 5H Joker KD", "AH AC AD 9S")
    ann = sit(site, new_page, "friends", [ANN], rules={"hand-size": 4, "wild": "jokers", "discard": "fours"})
    ben = bring(site, new_page, ann, BEN)
    deal(site, ann, ben)
    expect(ann.get_by_role("img", name="Joker")).to_be_visible()
    ann.keyboard.type("a*")
    expect(ann.locator("#play")).to_have_text("Play two Acesthe truth")
    ann.click("#play")
    stop_clock(ben)
    expect(ben.locator("#who")).to_have_text("Ann says")
    ben.clock.run_for(400)
    tap(ben, "#call")
    expect(ben.locator("#moment .flip")).to_have_count(2)
    expect(ben.locator("#moment .wrong")).to_have_count(0)
    expect(ben.locator("#moment .outcome")).to_contain_text("Jokers are wild.")
    expect(ben.locator("body")).to_contain_text("True, since Jokers are wild: Ace and Joker.")
    ben.clock.run_for(2800)
    expect(ben.locator("#moment .caller")).to_contain_text("You discard")
    expect(ben.locator("#moment .card")).to_have_count(4)
    ben.clock.run_for(1800)
    assert hand(ben) == ["9", "Joker"]
    expect(ben.locator("#discards")).to_have_text("DiscardedA")
    check_fits(ben)
    ben.clock.resume()
    check_accessible(ben)


def test_discards_at_the_deal_are_shown_and_can_end_the_game(site, new_page, rig):
    rig("AS 5H 6H KD", "9S 9H 9C 9D", "3S 4S 5S 6S")
    page = sit(site, new_page, "family", (ANN, BEN, CY), rules={"hand-size": 4, "discard": "fours"})
    expect(page.locator("#moment")).to_contain_text("Ben discards")
    page.clock.run_for(4000)
    expect(page.locator("#result-title")).to_have_text("Ben wins!")
    expect(page.locator("#places .first")).to_contain_text("1 win")


def test_a_free_last_call_is_explained_with_the_places(site, new_page, rig):
    rig("AS", "9S", "3S")
    page = sit(site, new_page, "family", (ANN, BEN, CY), rules={"hand-size": 1, "last-call": "free"})
    room = room_of(site, page)
    do(site, room, page.token, commands.Claim, room.table.round.prompt, "A", ["AS"])
    expect(page.locator("#doubts button:visible")).to_have_text(["Turn them over"])
    page.click("#turn-over")
    expect(page.locator("#moment")).to_contain_text("Showdown!")
    page.keyboard.press("Escape")
    expect(page.locator("#points-note")).to_contain_text("Doubting the winning play risks nothing")
    expect(page.locator("#places .place")).to_have_text(["1st", "2nd", "2nd"])
