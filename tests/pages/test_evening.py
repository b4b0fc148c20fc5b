"""Rivals, table talk and the pace of an evening, in Chromium."""

import struct

import pytest
from playwright.sync_api import expect

from idoubtit.tables import commands, entries
from tests.pages.layout import faults
from tests.support.browser import check_accessible
from tests.support.driver import (
    look,
    open_page,
    play_out,
    play_until,
    room_of,
    set_up,
    take_turn,
    tap,
    until,
    wind,
)
from tests.support.seats import ANN, BEN, CY, bring, deal, do, finish, log_of, sit

PIP, REX = {"bot": "pip"}, {"bot": "rex"}


def lineup(site, page):
    expect(page.locator("#screen-game")).to_be_visible()
    return [member.rival for member in room_of(site, page).table.lineup[1:]]


def test_play_now_seats_three_rivals_who_say_hello_and_a_last_call_is_free(site, new_page):
    page = open_page(new_page)
    expect(page.locator("#choice")).to_have_text("Classic, against Hopper, Bongo and Duchess.")
    page.set_viewport_size({"width": 360, "height": 560})
    for each in page.locator("#play-now, #play-friends, .doors a").all():
        expect(each).to_be_in_viewport(ratio=1)
    expect(page.locator("[name=players]")).to_be_hidden()
    page.click("#play-now")
    assert lineup(site, page) == ["hopper", "bongo", "duchess"]
    expect(page.locator("#announcer")).to_contain_text("Bongo: ")
    expect(page.locator("#seat-1 .held i")).to_have_count(13)
    assert room_of(site, page).table.round.game.rules.last_call == "free"


def test_rivals_are_picked_and_remembered_and_children_get_gentle_ones(site, new_page):
    page = set_up(open_page(new_page))
    page.click("text=Table settings")
    page.check("[name=kids]")
    expect(page.locator("#choice")).to_contain_text("Pip, Dozy and Dumpling")
    page.uncheck("[name=kids]")
    for rival in ("athena", "hopper", "bongo", "duchess", "athena"):
        page.locator(f"[name=rival][value={rival}]").press("Space")
    expect(page.locator("#rivals-problem")).to_have_text("You need at least one rival.")
    expect(page.locator("[name=players]")).to_have_value("2")
    page.click("#play-now")
    assert lineup(site, page) == ["athena"]
    page.goto("/")
    expect(page.locator("#choice")).to_have_text("Classic with the rules for two, against Athena.")
    page.click("#change")
    expect(page.locator("#about-rivals")).to_contain_text("The ladder teaches the rest")
    page.get_by_role("button", name="Choose for me").press("Enter")
    expect(page.locator("#choice")).to_have_text("Classic with the rules for two, against Hopper.")


def test_a_table_with_older_rules_keeps_them_when_the_host_saves_the_form(site, new_page):
    page = sit(site, new_page, "friends", [ANN, PIP])
    page.click("#change-rules")
    page.select_option("[name=shout]", "bs")
    page.click("#setup .primary")
    table = room_of(site, page).table
    until(lambda: table.settings.shout == "bs", page)
    assert table.settings.game_rules().last_call == "counts"
    deal(site, page)
    expect(page.locator("#call")).to_have_text("BS!")


@pytest.mark.audible
def test_a_remark_and_a_reaction_reach_everybody_who_has_not_muted_them(site, new_page):
    ann = sit(site, new_page, "friends", [ANN], window=0)
    ben, cy = (bring(site, new_page, ann, each) for each in (BEN, CY))
    deal(site, ann, ben, cy)
    cy.click("#open-menu")
    cy.uncheck("[name=talk]")
    cy.keyboard.press("Escape")
    ann.click("#add-remark")
    check_accessible(ann)
    ann.get_by_role("button", name="I have the other two.").click()
    take_turn(site, ann)
    expect(ben.locator("#announcer")).to_contain_text("Ann: I have the other two.")
    assert log_of(site, ann)[-1].remark == "other-two"
    expect(ann.locator("#my-remark")).to_have_text("Say…")
    ben.click("#open-reactions")
    ben.get_by_role("button", name="Really?").click()
    expect(ann.locator(".bubble", has_text="Really?")).to_be_visible()
    assert faults(ann) == []
    do(site, room_of(site, ann), ben.token, commands.Call, room_of(site, ann).table.round.prompt)
    site.advance(400)
    expect(ben.locator("#moment")).to_contain_text("I have the other two.")
    expect(cy.locator("#moment")).to_contain_text("Ben calls")
    assert not any(
        said in " ".join(cy.locator("#main .game > :not(#remarks), #announcer").all_text_contents())
        for said in ("other two", "Really")
    )


def test_rivals_gloat_and_sulk_without_repeating_themselves(site, new_page):
    page = sit(site, new_page, "solo", [ANN, PIP], rules={"next-after-call": "loser"})
    room = room_of(site, page)
    round, said = room.table.round, []
    for _ in range(4):
        junk = next(card for card in round.hands[0] if card[:-1] != str(round.game.may_claim[0]))
        do(site, room, page.token, commands.Claim, round.prompt, str(round.game.may_claim[0]), [junk])
        site.run(room.replica.commit(entries.Called(1, at=site.server.clock.now()), None))
        expect(page.locator("#moment")).to_be_visible()
        page.keyboard.press("Escape")
        expect(page.locator("#moment")).to_be_hidden()
        expect(page.locator("#seat-1 .animal")).to_have_attribute("data-mood", "glad")
        said += page.locator(".bubble").all_inner_texts()
    assert sorted(said) == ["Found you!", "I did it! I did it!", "I was only guessing!"]


def test_letting_them_go_lasts_until_my_turn(site, new_page):
    page = sit(site, new_page, "solo", [ANN, PIP, PIP, PIP], window=0)
    game = room_of(site, page).table.round.game
    take_turn(site, page)
    while look(page) != "call":
        wind(site, [page], 400)
    page.keyboard.press("u")
    while game.turn != 0:
        wind(site, [page], 400)
    assert game.claims_settled == 4
    assert play_until(site, page, "turn")
    expect(page.locator("#let-all-go")).to_have_attribute("aria-pressed", "false")


def test_once_i_am_out_i_can_skip_to_the_results(site, new_page):
    page = sit(
        site, new_page, "solo", [ANN, PIP, REX, PIP], rules={"hand-size": 1, "opening": "any", "places": 3}
    )
    expect(page.locator("#skip")).to_be_hidden()
    take_turn(site, page)
    play_until(site, page, "skip")
    before = site.server.clock.now()
    tap(page, "#skip")
    expect(page.locator("#result-title")).to_have_text("You win!")
    assert site.server.clock.now() == before


def test_a_match_has_an_ending_a_story_and_a_picture(site, new_page):
    page = sit(site, new_page, "friends", [ANN], rules={"hand-size": 1}, match=2, first="winner")
    ben = bring(site, new_page, page, BEN)
    room = room_of(site, page)
    deal(site, page, ben)
    winner = room.table.round.game.players[room.table.round.game.turn]
    finish(site, page, ben)
    expect(page.locator("#result-match")).to_have_text(
        f"First to 2, after one game. Match point for {winner}."
    )
    page.get_by_role("button", name="Next game").click()
    expect(page.locator("#screen-game")).to_be_visible()
    finish(site, page, ben)
    expect(page.locator("#result-title")).to_contain_text("the match!")
    expect(page.locator("#rematch")).to_have_text("New match")
    expect(page.locator("#highlights")).to_contain_text("got away with it")
    check_accessible(page)
    with page.expect_download() as download:
        page.click("#share-picture")
    picture = download.value.path().read_bytes()
    assert (picture[1:4], struct.unpack(">II", picture[16:24]), len(picture) > 50_000) == (
        b"PNG",
        (1080, 1350),
        True,
    )


def test_a_whole_game_face_up_and_then_one_with_hidden_cards(site, new_page):
    page = open_page(new_page)
    page.click("#learn-face-up")
    expect(page.locator("#felt .open-hand .card")).to_have_count(20)
    room = room_of(site, page)
    token = page.evaluate("code => JSON.parse(localStorage[`idoubtit.1.token.${code}`])", room.code)
    do(site, room, token, commands.LastRound, 1)
    play_out(site, [page])
    page.get_by_role("button", name="Play with hidden cards").click()
    expect(page.locator("#badge")).to_have_text("Coach on")
    expect(page.locator("#felt .open-hand")).to_have_count(0)


def test_my_turn_buzzes(site, new_page):
    page = sit(site, new_page, "solo", [ANN, PIP])
    page.evaluate("window.buzzes = 0, navigator.vibrate = () => ++buzzes, null")
    take_turn(site, page)
    play_until(site, page, "call")
    assert page.evaluate("buzzes") == 0
    play_until(site, page, "turn")
    assert page.evaluate("buzzes") == 1


def test_a_guest_is_told_what_this_is_and_a_preview_tells_nothing_private(site, new_page):
    code = room_of(site, sit(site, new_page, "friends", [ANN, REX])).code
    guest = open_page(new_page, f"/t/{code}")
    expect(guest.locator("#join-company li")).to_have_text(["Ann", "Rexbot"])
    expect(guest.locator("#screen-join")).to_contain_text("You are invited to a game of Cheat")
    here, nowhere = (
        guest.request.get(f"/t/{each}").text().partition("</head>")[0] for each in (code, "a-b-c")
    )
    assert here == nowhere
    image = guest.request.get(guest.get_attribute('[property="og:image"]', "content"))
    assert image.headers["content-type"] == "image/png"
