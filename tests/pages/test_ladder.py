"""The ladder, the daily deal, and the rating."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from idoubtit.game.suits import RANK_OF
from idoubtit.tables import entries
from tests.pages.layout import LANGUAGE, faults
from tests.pages.my_games import exported, load, saved
from tests.support.browser import check_accessible
from tests.support.driver import open_page, room_of, tap

SMALL_PHONE = {"width": 360, "height": 560}
DAILY_FILE = Path(__file__).parent / "kept" / "daily-1.json"
SHARES = "navigator.share = async ({ text }) => (window.shared = text)"


def begin(site, page):
    expect(page.locator("#briefing")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.locator("#goal")).to_be_visible()
    return room_of(site, page)


def next_move(table, now):
    """Everybody lays one card, a true one if they can, and I call just the bluffs that the goal is about."""
    round = table.round
    if (claim := round.game.open_claim) is not None:
        caught = round.attempt.weighs(claim.seat) and RANK_OF[round.laid[0]] is not claim.rank
        return entries.Called(0, at=now) if caught else entries.Stood(at=now)
    rank, hand = round.game.may_claim[0], round.hands[round.game.turn]
    true = [card for card in hand if RANK_OF[card] is rank]
    return entries.Claimed(int(rank), 1, true[:1] or hand[:1], at=now)


def end(site, page, room):
    page.goto("about:blank")
    while room.table.playing:
        site.run(room.act(next_move))
    page.goto(f"/t/{room.code}")
    expect(page.locator("#screen-results")).to_be_visible()
    page.clock.run_for(2000)


def in_sight(page):
    for button in ("#review", "#share-picture", "#rematch"):
        expect(page.locator(button)).to_be_in_viewport(ratio=1)
    assert faults(page) == []


def test_a_rung_tells_its_lesson_is_carried_on_and_leads_to_the_next(site, new_page):
    page = open_page(new_page, "/ladder", viewport=SMALL_PHONE)
    expect(page.locator("#chosen")).to_contain_text("Catch Pip bluffing 3 times")
    check_accessible(page)
    tap(page, "#chosen button")
    expect(page.locator("#briefing")).to_contain_text(re.compile("giggles.*New rules: Classic", re.DOTALL))
    room = begin(site, page)
    expect(page.locator("#goal")).to_contain_text("0 of 3")
    page.goto("/ladder")
    expect(page.locator("#chosen button")).to_have_text("Carry on")
    tap(page, "#chosen button")
    assert begin(site, page) is room
    end(site, page, room)
    expect(page.locator("#reckoning")).to_contain_text("You caught Pip bluffing 3 times")
    expect(page.locator("#progress")).to_have_text("Kept in your games")
    in_sight(page)
    tap(page, "#rematch")
    expect(page.locator("#briefing")).to_contain_text("Rung 2")
    page.goto("/ladder")
    expect(page.locator("#climbed")).to_have_text("1 of 12 rungs won")


def test_a_first_try_at_the_daily_deal_is_resumed_after_midnight_and_shared(site, new_page):
    page = open_page(new_page, "/ladder#daily", viewport=SMALL_PHONE, locale=LANGUAGE)
    page.context.add_init_script(SHARES)
    play = page.locator('#daily [data-key="play"]')
    play.press("Enter")
    room = begin(site, page)
    page.goto("/ladder")
    play.press("Enter")
    assert begin(site, page) is room
    assert faults(page) == []
    page.goto("/ladder")
    page.clock.fast_forward("24:00:00")
    expect(page.locator("#daily a")).to_have_attribute("href", f"/t/{room.code}")
    end(site, page, room)
    expect(page.locator("#progress a")).to_be_visible()
    in_sight(page)

    def shared():
        tap(page, "#share-picture")
        return page.wait_for_function("window.shared").json_value()

    first = shared()
    assert first.endswith("/ladder#daily")
    tap(page, "#rematch")
    expect(page.locator("#badge")).to_be_visible()
    again = room_of(site, page)
    assert again.table.round.second_try
    assert again.table.round.cards_of[:4] == room.table.round.cards_of[:4]
    page.goto("/games")
    [row] = exported(page)["ladder"]
    assert (row["id"], row["result"]["place"]) == (room.table.challenge.name, room.table.round.game.places[0])


def test_rungs_ratings_and_daily_results_come_from_a_file(new_page):
    page = open_page(new_page, "/games")
    load(page, saved())
    file = json.loads(DAILY_FILE.read_text(encoding="utf-8"))
    load(page, file)
    expect(page.locator("#form-rating")).to_contain_text("from 3 games")
    kept = exported(page)
    assert all(row in kept["ladder"] for row in file["ladder"])
    assert file["games"][0]["challenge"] in [game.get("challenge") for game in kept["games"]]
    page.goto("/ladder")
    expect(page.locator(".rung.next")).to_contain_text("Rung 2")
    expect(page.locator("#daily .placed")).to_be_visible()
