"""The page says and does what is so."""

import re

import pytest
from playwright.sync_api import expect

from idoubtit.tables import commands
from tests.support.browser import DESKTOP
from tests.support.driver import (
    hand,
    open_page,
    play_until,
    room_of,
    set_up,
    stop_clock,
    tap,
    until,
    voices,
)
from tests.support.seats import ANN, BEN, CY, bring, deal, do, finish, sit

FAMILY = (ANN, BEN, CY)


def move(site, page, kind, *fields, **named):
    room = room_of(site, page)
    do(site, room, page.token, kind, room.table.round.prompt, *fields, **named)


def lay(site, page, cards=1, count=None):
    round = room_of(site, page).table.round
    move(
        site,
        page,
        commands.Claim,
        str(round.game.may_claim[0]),
        round.hands[round.game.turn][-cards:],
        count,
    )


def friends(site, new_page, *players, **settings):
    ann = sit(site, new_page, "friends", [ANN], **settings)
    pages = [ann, *(bring(site, new_page, ann, player) for player in players)]
    deal(site, *pages)
    return pages


def test_a_pile_with_hidden_extras_is_counted_only_for_its_taker(site, new_page):
    ann, ben = friends(site, new_page, BEN, rules={"hidden-extras": 2})
    lay(site, ann, 3, 1)
    move(site, ben, commands.LetGo)
    lay(site, ben, 2, 1)
    expect(ann.locator("#who")).to_have_text("Ben says")
    expect(ben.locator("#who")).to_have_text("You say")
    move(site, ann, commands.Call)
    expect(ben.locator("#moment .outcome")).to_have_text("You take 5 cards")
    expect(ann.locator("#moment .outcome")).to_have_text("Ben takes the pile")


def test_the_score_outlasts_a_winner_who_leaves(site, new_page):
    ann, ben, cy = friends(site, new_page, BEN, CY, rules={"hand-size": 1})
    finish(site, ann, ben, cy)
    do(site, room_of(site, ben), ann.token, commands.Leave)
    deal(site, ben, cy)
    finish(site, ben, cy)
    expect(cy.locator("#places .score")).to_have_text(["1 point1 win", "0 points0 wins"])
    cy.click("#result-lobby")
    expect(cy.locator("#lineup li").first).to_contain_text("1 point · 1 win")


def test_a_suggestion_never_replaces_a_choice(site, new_page):
    page = open_page(new_page)
    set_up(page).get_by_text("Table settings").press("Enter")
    page.select_option("[name=pace]", "fast")
    expect(page.locator("[name=window]")).to_have_value("2")
    page.select_option("[name=window]", "20")
    page.select_option("[name=pace]", "relaxed")
    page.select_option("[name=level]", "expert")
    page.check("[name=kids]")
    assert [page.input_value(f"[name={name}]") for name in ("window", "level")] == ["20", "expert"]

    page = sit(site, new_page, window=20)
    page.click("#open-menu")
    page.select_option("#preferences [name=pace]", "relaxed")
    table = room_of(site, page).table
    until(lambda: table.settings.pace == "relaxed", page)
    assert table.settings.window == 20


@pytest.mark.parametrize(("players", "each"), [(8, 6), (9, 7)])
def test_a_short_deal_is_what_its_label_says(site, new_page, players, each):
    page = open_page(new_page, "/family")
    for _ in range(players - 3):
        page.press("#add-bot", "Enter")
    page.uncheck("[name=practice]")
    page.get_by_role("button", name="Start").click()
    expect(page.locator("#pact")).to_be_visible()
    expect(page.locator("label:has([name=short])")).to_contain_text(f"{each} cards each")
    page.click("#agree")
    expect(page.locator("#screen-game")).to_be_visible()
    assert room_of(site, page).table.round.game.sizes == [each] * players


def test_a_hand_size_chosen_by_hand_outlasts_another_player(new_page):
    page = open_page(new_page, "/family")
    for summary in ("Other rules", "House rules"):
        page.get_by_text(summary).press("Enter")
    for size in ("7", "5"):
        page.select_option("[name=hand-size]", size)
        page.click("#add-player")
        expect(page.locator("[data-sentence]")).to_contain_text("hands of")
        expect(page.locator("[name=hand-size]")).to_have_value(size)


def test_a_practice_round_goes_on_after_a_pause_and_names_its_buttons(site, new_page):
    page = sit(site, new_page, "family", FAMILY, viewport=DESKTOP, practice=True, kids=True)
    play_until(site, page, "turn")
    for each in ("#open-menu", "#pause", "#unpause"):
        page.click(each)
    expect(page.locator("#hand .wanted").first).to_be_visible()
    tap(page, "#hand button:not(.wanted)")
    expect(page.locator("#toast")).to_contain_text("For this step, tap your")
    play_until(site, page, "doubts")
    assert re.search("“(.*)”", page.inner_text("#guide-text"))[1] == page.inner_text("#nobody")
    expect(page.locator("#doubters kbd:visible")).to_have_text(["1", "2", "3"])
    for each in ("#open-menu", "#menu-lobby", "#change-rules", "summary:text('Table settings')"):
        page.click(each)
    expect(page.locator("#setup [name=pace]")).to_be_visible()
    expect(page.locator("[name=window]:visible, [name=turn_clock]:visible")).to_have_count(0)


def test_a_reload_with_the_menu_open_does_not_leave_the_game_paused(site, new_page):
    page = sit(site, new_page)
    table = room_of(site, page).table
    page.click("#open-menu")
    expect(page.locator("#what")).to_have_text("Paused")
    page.reload()
    until(lambda: not table.paused, page)


def test_a_grey_button_says_why_and_so_does_a_pile_set_aside(site, new_page):
    ann, ben = friends(site, new_page, BEN, preset="same-rank")
    expect(ann.locator("#my-next")).to_contain_text("You start the pile, so you cannot pass.")
    for page, button, why in (
        (ann, "#pass", "You start the pile, so you cannot pass."),
        (ann, "#play", "Pick at least one card first."),
        (ben, "#play", "It is not your turn."),
        (ben, "#call", "There is no claim to answer just now."),
    ):
        tap(page, button)
        expect(page.locator("#toast")).to_have_text(why)
    lay(site, ann)
    move(site, ben, commands.LetGo)
    move(site, ben, commands.Pass)
    expect(ben.locator("#who")).to_have_text("Ann's turn")
    ann.click("#pass")
    expect(ben.locator("#toast")).to_have_text("Everyone passed, so the pile is set aside.")


def test_the_page_offers_only_the_counts_that_it_is_sent_and_says_who_had_the_ace(site, new_page):
    page = sit(site, new_page, "family", FAMILY, first="ace-of-spades")
    round = room_of(site, page).table.round
    why = f"{round.game.players[round.game.first]} was dealt the Ace of Spades."
    expect(page.locator("#aside, #story li:last-child")).to_have_text([why, why])
    expect(page.locator("#announcer")).to_contain_text(why)
    page.evaluate("""() => {
      const parse = JSON.parse;
      JSON.parse = text => parse(text, (key, value) => key === "counts" ? [2] : value);
    }""")
    play_until(site, page, "turn")
    first, second, *_, last = dict.fromkeys(rank[-1] for rank in hand(page))
    page.keyboard.type(first + "p")
    expect(page.locator("#toast")).to_have_text("The rules do not let you claim just one card now.")
    expect(page.locator("#play")).to_have_text("Pick 1 more card")
    page.keyboard.type(second + last)
    expect(page.locator("#toast")).to_have_text("You can lay at most 2 cards.")
    page.keyboard.press("p")
    expect(page.locator("#what")).to_have_text("“two Aces”")
    page.press("#open-history", "Enter")
    expect(page.locator("#history-list li")).to_contain_text(["claims two Aces", why])


def test_an_empty_stock_and_the_turn_clock_are_explained(site, new_page):
    rules = {"hand-size": 25, "opening": "starter", "passing": "draw"}
    ann, ben = friends(site, new_page, BEN, rules=rules, turn_clock=15)
    move(site, ann, commands.Draw)
    expect(ben.locator("#my-next")).to_contain_text("The stock is empty, so you must play.")
    site.advance(15_000)
    expect(ben.locator("#toast")).to_contain_text("Your time ran out, so a bot moved for you.")
    expect(ann.locator("#toast")).to_contain_text("Time ran out, so a bot moved for Ben.")


@pytest.mark.audible
def test_sound_speech_and_the_wake_lock_begin_in_a_tap(site, new_page):
    """As WebKit demands."""
    page = sit(site, new_page)
    page.evaluate("localStorage['idoubtit.1.preferences'] = JSON.stringify({sounds: true, aloud: true})")
    page.add_init_script(
        voices("en-GB")
        + """
      window.begun = new Set();
      const note = name => { if (window.event?.type === "click") begun.add(name); };
      AudioContext = class extends AudioContext { constructor() { super(); note("sound"); } };
      speechSynthesis.speak = () => note("speech");
      navigator.wakeLock.request = async () => { note("lock"); throw new Error("only in a tap"); };
    """
    )
    page.reload()
    page.click("#hand button")
    assert page.evaluate("[...begun].sort()") == ["lock", "sound", "speech"]


def test_a_screen_that_cannot_be_kept_on_is_told_of_once_and_then_in_the_menu(site, new_page):
    page = sit(site, new_page)
    expect(page.locator("#toast")).to_be_empty()
    page.add_init_script("delete Navigator.prototype.wakeLock")  # As over plain HTTP.
    page.reload()
    expect(page.locator("#toast")).to_contain_text("cannot keep this screen on")
    page.reload()
    page.click("#open-menu")
    expect(page.locator("#toast")).to_be_empty()
    expect(page.locator("#menu").get_by_text("cannot keep this screen on")).to_be_visible()


def test_history_reaches_back_to_the_first_claim_after_a_reload(site, new_page):
    page = sit(site, new_page, "family", (ANN, BEN))
    url, round = page.url, room_of(site, page).table.round
    room = room_of(site, page)
    page.goto("/rules")
    for _ in range(210):
        claimer, rank = round.game.turn, str(round.game.may_claim[0])
        lie = next(card for card in round.hands[claimer] if card[:-1] != rank)
        do(site, room, page.token, commands.Claim, round.prompt, rank, [lie])
        do(site, room, page.token, commands.Call, round.prompt, seat=1 - claimer)
    page.goto(url)
    page.press("#open-history", "Enter")
    earlier, claims = page.locator("#history-earlier"), page.locator("#history-list .told-claims")
    expect(earlier).to_be_visible()
    to_the_end = "list => void list.scrollTo(0, list.scrollHeight)"
    until(lambda: page.locator("#history-scroll").evaluate(to_the_end) or earlier.is_hidden(), page)
    expect(claims).to_have_count(210)
    expect(claims.last).to_have_text("Ann claims one Ace.")


def test_a_countdown_follows_the_servers_clock_across_a_sleep(site, new_page):
    ann, _ = friends(site, new_page, BEN, turn_clock=120)
    stop_clock(ann, after_ms=0)
    site.advance(90_000)  # The page's stopwatch stands still, as a sleeping phone's may.
    left = room_of(site, ann).table.round.since + 120_000 - site.server.clock.now()
    ann.clock.run_for(2000)
    until(lambda: abs(int(ann.get_attribute("#timer", "aria-label").split()[0]) - left / 1000) <= 2, ann)


def test_a_word_about_hidden_extras_leaves_a_shared_screen_with_the_hand(site, new_page):
    page = sit(site, new_page, "family", FAMILY, viewport=DESKTOP, rules={"hidden-extras": 1, "max-cards": 1})
    play_until(site, page, "turn")
    stop_clock(page)
    for each in ("#hand button >> nth=0", "#hand button >> nth=-1", "#extras"):
        page.press(each, "Enter")
    expect(page.locator("#toast")).to_contain_text("the rest are hidden")
    page.press("#play", "Enter")
    expect(page.locator("#what")).to_have_text("“one Ace”")
    expect(page.locator("#toast")).to_be_empty()
