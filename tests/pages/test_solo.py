"""One person against bots, in Chromium."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from idoubtit import record
from idoubtit.bots.rivals.character import Character
from idoubtit.game.rules import PRESETS
from idoubtit.tables import commands
from tests.support.browser import DESKTOP, check_accessible
from tests.support.driver import (
    check_fits,
    hand,
    look,
    open_page,
    play_out,
    play_until,
    room_of,
    stop_clock,
    tap,
    unfold,
    until,
    wind,
)
from tests.support.seats import ANN, BOT, do, sit


@pytest.mark.parametrize("preset", [preset for preset in PRESETS if preset != "classic"])
@pytest.mark.audible
def test_a_short_game_of_each_other_preset(site, new_page, preset):
    page = sit(site, new_page, preset=preset, pace="fast", rules={"hand-size": 3})
    play_out(site, [page], lambda page, now: now == "turn" and check_fits(page))
    game = room_of(site, page).table.round.game
    assert page.locator("#places bdi").first.inner_text() == game.players[game.out[0]]


@pytest.mark.audible
def test_a_whole_game_its_record_and_a_rematch(site, new_page):
    page = open_page(new_page, "/?rules=classic", viewport=DESKTOP)
    page.select_option("[name=players]", "3")
    unfold(page)
    for name, value in {"first": "rotate", "level": "easy", "pace": "fast", "hand-size": "5"}.items():
        page.select_option(f"[name={name}]", value)
    page.get_by_role("button", name="Play against bots").click()
    expect(page.locator("#screen-game")).to_be_visible()
    play_out(site, [page], lambda page, now: now == "turn" and check_fits(page))
    with page.expect_download() as download:
        page.locator("#download").click()
    game = record.read_game(download.value.path().read_bytes())
    assert (game.over, game.rules.preset) == (True, "classic")
    assert page.locator("#places bdi").first.inner_text() == game.players[game.out[0]]
    expect(page.locator("#places .mine")).to_contain_text(f"{game.players[0]} (you)")
    page.clock.run_for(800)
    tap(page, "#rematch")
    expect(page.locator("#screen-game")).to_be_visible()
    assert room_of(site, page).table.round.game.first == 1


def test_one_tap_starts_a_game_and_every_screen_is_accessible(site, new_page):
    page = open_page(new_page)
    unfold(page)
    check_accessible(page)
    page.get_by_role("button", name="Play now").click()
    expect(page.locator("#hand button")).to_have_count(13)
    play_until(site, page, "call")
    expect(page.locator("#announcer")).to_contain_text("claim")
    check_accessible(page)
    tap(page, "#call")
    play_until(site, page, "moment")
    page.clock.run_for(1200)
    check_accessible(page)
    for opener in ("#open-history", "#open-menu"):
        page.click(opener)
        check_accessible(page)
        page.keyboard.press("Escape")


def test_a_reload_resumes_and_the_home_page_leads_back(site, new_page):
    page = sit(site, new_page, players=(BOT, ANN, BOT))
    play_until(site, page, "call")
    cards, url = hand(page), page.url
    page.reload()
    expect(page.locator("#hand button")).to_have_count(len(cards))
    assert hand(page) == cards
    page.goto("/")
    page.get_by_role("link", name="Against ").click()
    expect(page).to_have_url(url)


def test_a_seat_and_choices_stored_in_format_1_still_open(site, new_page):
    page = open_page(new_page)
    table = {"token": "a" * 48, "mode": "solo", "players": [{"name": "Ann"}, {"bot": "easy"}]}
    code = page.request.post("/api/tables", data=table).json()["code"]
    stored = {
        f"idoubtit.1.token.{code}": table["token"],
        "idoubtit.1.unfinished": [{"code": code, "mode": "solo"}],
        "idoubtit.1.setup": {"settings": {"preset": "adjacent", "rules": {}}, "players": 3, "level": "sharp"},
    }
    page.evaluate(
        "all => Object.keys(all).forEach(key => localStorage[key] = JSON.stringify(all[key]))", stored
    )
    page.reload()
    expect(page.locator("#choice")).to_have_text("Adjacent, against 2 sharp bots.")
    page.get_by_role("link", name="Your game against bots").click()
    expect(page.locator("#my-seat .count")).to_have_text("26")


def test_a_whole_game_by_keyboard_alone(site, new_page):
    page = open_page(new_page, viewport=DESKTOP)
    page.locator("#learn").focus()
    page.keyboard.press("Enter")
    expect(page.locator("#badge")).to_have_text("Practice")
    round = room_of(site, page).table.round
    while (now := look(page)) != "over":
        prompt = round.prompt
        if now == "turn":
            wanted = page.locator("#hand .wanted")
            rank = wanted.first.get_attribute("data-rank") if wanted.count() else hand(page)[0]
            page.keyboard.press(rank[-1])
            page.keyboard.press("p")
            until(lambda: round.prompt != prompt, page)  # noqa: B023
        elif now == "call":
            page.keyboard.press("l")
            page.keyboard.press("c")
        elif now == "moment":
            page.keyboard.press("Escape")
        else:
            wind(site, [page], 900)
    page.clock.run_for(800)
    check_accessible(page)
    while page.evaluate("document.activeElement.id") != "rematch":
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#badge")).to_have_text("Coach on")


def test_fifty_cards_fit_a_small_phone_and_each_can_be_picked(site, new_page):
    page = sit(site, new_page, players=(ANN, BOT), rules={"decks": 2, "max-cards": "any"})
    check_fits(page)
    check_accessible(page)
    for rank, count in Counter(map(str, room_of(site, page).table.round.game.hand(0))).items():
        tap(page, f'#hand [data-rank="{rank}"]')
        page.keyboard.type(rank[-1] * (count - 1))
    expect(page.locator("#play-text")).to_have_text("Play 52 Aces")


def test_a_false_face_up_last_play_is_warned_of(site, new_page):
    page = sit(site, new_page, preset="dynamic")
    game = room_of(site, page).table.round.game
    for _ in range(7):
        tap(page, '#hand [aria-pressed="false"]')
    tap(page, "#play")
    page.get_by_role("button", name="Think again").click()
    assert game.claims_settled == 0
    tap(page, "#play")
    page.get_by_role("button", name="Play them anyway").click()
    expect(page.locator("#moment")).to_contain_text("You take 8 cards")


def test_choosing_a_rank_and_slipping_in_an_extra(site, new_page):
    page = sit(site, new_page, viewport=DESKTOP, preset="same-rank", rules={"hidden-extras": 1})
    game = room_of(site, page).table.round.game
    tap(page, '#hand [aria-pressed="false"]')
    tap(page, "#extras")
    expect(page.locator("#toast")).to_contain_text("pick it as well as those that you claim")
    expect(page.locator("#extras")).to_have_text("Hide extra: 0")
    tap(page, '#hand [aria-pressed="false"]')
    tap(page, "#extras")
    expect(page.locator("#extras, #play-note")).to_have_text(["Hide extra: 1", "and 1 hidden"])
    page.press('#hand [aria-pressed="true"] >> nth=1', "Enter")
    expect(page.locator("#extras, #play-note")).to_have_text(["Hide extra: 0", "the truth"])
    for _ in range(2):
        tap(page, '#hand [aria-pressed="false"]')
    page.click("#ranks button")
    page.locator("#rank-keys").get_by_role("button", name="Nines").click()
    tap(page, "#play")
    expect(page.locator("#what")).to_have_text("“two Nines”")
    assert len(game.pile) == 3


def test_drawing_and_cards_picked_before_my_turn(site, new_page):
    page = sit(site, new_page, preset="dynamic")
    play_until(site, page, "turn")
    page.clock.run_for(400)
    tap(page, "#pass")
    expect(page.locator("#hand button")).to_have_count(8)
    tap(page, "#hand button")
    expect(page.locator("#play")).to_be_disabled()
    play_until(site, page, "turn")
    expect(page.locator("#play")).to_be_enabled()


def test_the_coach_gives_a_hint_that_can_be_played(site, new_page):
    page = sit(site, new_page, players=(ANN, BOT, BOT, BOT))
    page.click("#open-menu")
    page.check("#preferences [name=coach]")
    page.keyboard.press("Escape")
    page.click("#open-coach")
    expect(page.locator("#coach-body tbody tr")).to_have_count(13, timeout=60_000)
    expect(page.locator("#coach-body")).to_contain_text("Your coming turns need: A, 5, 9, K, 4.")
    check_accessible(page)
    page.get_by_role("button", name="Pick those cards").click()
    expect(page.locator("#play")).to_be_enabled()
    tap(page, "#play")
    expect(page.locator("#who")).to_have_text("You say")


def test_alone_the_game_waits_while_i_read(site, new_page):
    page = sit(site, new_page, players=(BOT, ANN, BOT))
    play_until(site, page, "call")
    table = room_of(site, page).table
    prompt = table.round.prompt
    page.click("#open-history")
    until(lambda: table.paused, page)
    wind(site, [page], 10_000)
    page.keyboard.press("Escape")
    expect(page.locator("#call")).to_be_enabled()
    assert table.round.prompt == prompt


def test_a_bluff_is_staged_and_small_claims_pass_until_a_touch_holds_one(site, new_page, monkeypatch):
    monkeypatch.setattr(Character, "call", lambda *_: False)
    page = sit(site, new_page, players=(ANN, *({"bot": rival} for rival in ("pip", "dozy", "rex"))), window=0)
    room = room_of(site, page)
    round = room.table.round
    page.press("#go-brisk", "Enter")
    stop_clock(page, after_ms=0)
    junk = [card for card in round.hands[0] if card[0] != "A"][:1]
    do(site, room, page.token, commands.Claim, round.prompt, "A", junk, remark="call-it")
    until(lambda: wind(site, [page], 300) or page.locator(".wavering").count(), page)
    until(lambda: wind(site, [page], 300) or round.waiting(), page)
    expect(page.locator("#secret b").first).to_have_text("You got away with it!")
    expect(page.locator("#let-go.passing")).to_be_visible()
    until(lambda: page.clock.run_for(500) or not round.waiting(), page)
    until(lambda: wind(site, [page], 300) or round.waiting(), page)
    expect(page.locator("#who")).to_have_text("Dozy says")
    tap(page, "#pile")
    wind(site, [page], 60_000)
    expect(page.locator("#aside")).to_contain_text("Take your time")
    assert (round.waiting(), round.game.claims_settled) == ([0], 2)
