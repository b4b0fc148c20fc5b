"""A family round one tablet."""

import re
from functools import partial

from playwright.sync_api import expect

from idoubtit.tables import commands
from idoubtit.words.for_scripts import for_scripts
from tests.support.browser import PHONE, TABLET, check_accessible
from tests.support.driver import (
    READY,
    act,
    check_fits,
    hand,
    open_page,
    play_out,
    play_until,
    room_of,
    stop_clock,
    tap,
    unfold,
    voices,
)
from tests.support.seats import ANN, BEN, CY, do, sit

BLUR = "dispatchEvent(new Event('blur'))"
UNKIND = re.compile(r"\b(cheat\w*|liars?|lies?|lied|lying)\b", re.IGNORECASE)


def start(new_page, viewport=PHONE, more=0, off=("practice", "coach")):
    page = open_page(new_page, "/family", viewport=viewport)
    for number, name in enumerate(["Ann", "Ben", "Cy"], 1):
        page.get_by_label(f"Name of player {number}").fill(name)
    for _ in range(more):
        page.click("#add-player")
    for name in off:
        page.uncheck(f"[name={name}]")
    page.get_by_role("button", name="Start").click()
    expect(page.locator("#pact")).to_contain_text("Peeking is not")
    page.get_by_role("button", name="We all agree").click()
    expect(page.locator("#screen-game")).to_be_visible()
    return page


def test_a_practice_round_then_a_real_one_in_kind_words(site, new_page):
    page = start(new_page, TABLET, off=())
    said, checked = set(), set()

    def watch(page, now):
        said.update([page.inner_text("body"), page.title()])
        if now not in checked | {"wait", "moment"}:
            checked.add(now)
            check_accessible(page)

    expect(page.locator("#felt .open-hand .card")).to_have_count(15)
    play_out(site, [page], watch)
    page.clock.run_for(800)
    page.get_by_role("button", name="Play for real").click()
    expect(page.locator("#cover")).to_be_visible()
    for each in ("#open-menu", "#last-round", "#confirm-yes"):
        page.press(each, "Enter")
    expect(page.locator("#badge")).to_have_text("Last round")
    play_out(site, [page], watch)
    assert checked == {"turn", "doubts", "over", "cover"}
    assert room_of(site, page).table.round.game.over
    assert all(page.locator("#places small").all_inner_texts())
    everything = " ".join(said)
    assert "So bluff!" in everything
    assert "Great bluff!" in everything
    assert not UNKIND.findall(everything)


def test_no_hand_shows_at_set_up_or_after_a_double_tap_back_or_reload(site, new_page):
    page = start(new_page)
    stop_clock(page)
    assert not hand(page)
    ways_out = (
        page.reload,
        lambda: (page.go_back(), page.go_forward()),
        lambda: page.click("#hide-hand"),
        lambda: [page.click(each) for each in ("#open-menu", "#menu-lobby", "#back-to-game")],
    )
    for leave in ways_out:
        play_until(site, page, "turn")
        assert len(hand(page)) == 7
        leave()
        expect(page.locator("#cover")).to_contain_text("Pass to Ann")
        assert not hand(page)

    play_until(site, page, "turn")
    play = page.locator("#play").bounding_box()
    play_until(site, page, "doubts")
    assert not hand(page)
    nobody = page.locator("#nobody").bounding_box()
    assert nobody["y"] + nobody["height"] < play["y"]
    page.clock.run_for(1200)
    tap(page, "#nobody")
    expect(page.locator("#cover")).to_contain_text("Pass to Ben")
    page.clock.run_for(500)
    tap(page, "#show-hand")
    page.wait_for_timeout(100)
    assert not hand(page)


def test_a_call_can_be_taken_back_and_the_nearest_caller_has_it(site, new_page):
    page = sit(site, new_page, "family", (ANN, BEN, CY), kids=True)
    play_until(site, page, "doubts")
    site.advance(600_000)
    ben, cy = (f'#doubters [data-key="{seat}"]' for seat in (1, 2))
    tap(page, cy)
    expect(page.locator("#nobody")).to_be_disabled()
    tap(page, cy)
    expect(page.locator("#nobody")).to_be_enabled()
    tap(page, cy)
    tap(page, ben)
    page.click("#turn-over" + READY)
    expect(page.locator("#moment")).to_contain_text("Ben says “I doubt it!”")
    expect(page.locator("#moment")).to_contain_text(re.compile("Cy .* too"))
    assert not hand(page)


def test_a_hand_shows_only_while_its_animal_is_held(site, new_page):
    page = sit(site, partial(new_page, has_touch=True), "family", (ANN, BEN, CY), kids=True)
    play_until(site, page, "doubts")
    page.clock.run_for(1200)
    panel, fingers = page.locator(".peek-panel"), page.context.new_cdp_session(page)

    def middle(selector):
        box = page.locator(selector).bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def touch(what, *points):
        numbered = [point | {"id": number} for number, point in enumerate(points)]
        fingers.send("Input.dispatchTouchEvent", {"type": f"touch{what}", "touchPoints": numbered})

    def is_covered_by(*acts):
        page.clock.run_for(200)
        expect(panel).to_contain_text("Ben")
        for each in acts:
            each()
        page.clock.run_for(400)
        expect(page.locator("#peek *")).to_have_count(0)

    ben, cy, call = map(
        middle, ('#peekers [data-key="1"]', '#peekers [data-key="2"]', '#doubters [data-key="1"]')
    )
    touch("Start", ben)
    page.clock.run_for(200)
    round = room_of(site, page).table.round
    aces, said = sum(card[0] == "A" for card in round.hands[1]), round.game.open_claim.count
    expect(panel).to_contain_text(re.compile(rf"have\s{aces}.*Ann claims\s{said}= {aces + said}.*four Aces"))
    assert (
        sum(panel.bounding_box()[each] for each in ("y", "height"))
        < page.locator("#doubts").bounding_box()["y"]
    )
    check_accessible(page)
    is_covered_by(lambda: touch("Move", call), lambda: touch("End"))
    for other in (cy, call, middle("#nobody")):
        touch("Start", ben)
        is_covered_by(partial(touch, "Start", ben, other))
        touch("End")
    touch("Start", ben)
    is_covered_by(lambda: touch("Cancel"))

    page.mouse.move(**ben)
    page.mouse.down()
    is_covered_by(lambda: page.mouse.move(**call), page.mouse.up)
    keys = page.keyboard
    keys.down("Shift")
    keys.down("Digit2")
    is_covered_by(lambda: keys.up("Shift"), lambda: keys.down("Digit2"))
    keys.up("Digit2")
    page.focus('#peekers [data-key="1"]')
    for ending in (lambda: keys.up("Space"), lambda: keys.press("l"), lambda: page.evaluate(BLUR)):
        keys.down("Space")
        is_covered_by(ending)
        keys.up("Space")

    expect(page.locator('#doubters [aria-pressed="true"]')).to_have_count(0)
    assert round.waiting() == [1, 2]
    touch("Start", call)
    touch("End")
    expect(page.locator("#turn-over")).to_be_enabled()


def test_a_round_by_keyboard_and_one_more_player_for_the_next_game(site, new_page):
    page = sit(site, new_page, "family", (ANN, BEN, CY), kids=True)
    play_until(site, page, "cover")
    page.keyboard.press("Enter")
    expect(page.locator("#own")).to_be_visible()
    page.keyboard.type(hand(page)[0][-1] + "p")
    play_until(site, page, "doubts")
    page.keyboard.press("3")
    expect(page.locator("#turn-over")).to_be_enabled()
    page.keyboard.press("c")
    expect(page.locator("#moment")).to_contain_text("Cy says")
    for each in ("#open-menu", "#menu-lobby", "#add-guest"):
        page.press(each, "Enter")
    page.fill("#rename-form [name=name]", "Di")
    page.keyboard.press("Enter")
    expect(page.locator("#lineup bdi")).to_have_text(["Ann", "Ben", "Cy", "Di"])


def test_ten_fit_a_phone_and_the_last_round_ends_at_bedtime(site, new_page):
    page = start(new_page, more=7)
    play_until(site, page, "doubts")
    check_fits(page)
    act(site, page, False, "doubts")
    expect(page.locator("#cover")).to_be_visible()
    page.click("#open-menu")
    page.click("#last-round")
    page.click("#confirm-yes")
    expect(page.locator("#badge")).to_have_text("Last round")
    room = room_of(site, page)
    round = room.table.round
    token = page.evaluate("code => JSON.parse(localStorage[`idoubtit.1.token.${code}`])", room.code)
    for _ in range(10):
        rank, card = str(round.game.may_claim[0]), round.hands[round.game.turn][0]
        do(site, room, token, commands.Claim, round.prompt, rank, [card])
        do(site, room, token, commands.LetGo, round.prompt)
    expect(page.locator("#places small")).to_have_count(10)


def test_reading_aloud_stays_on_the_device_and_never_names_a_hidden_card(site, new_page):
    page = start(new_page, off=("practice",))
    page.evaluate(voices())
    page.click("#open-menu")
    expect(page.locator("[name=aloud]")).to_be_disabled()
    expect(page.locator("label:has([name=aloud])")).to_contain_text("no voice of its own")
    page.evaluate(voices("de-DE", "en-GB"))
    page.check("[name=aloud]")
    page.check("[name=sounds]")
    page.keyboard.press("Escape")
    play_until(site, page, "turn")
    expect(page.locator("#guide-text")).to_contain_text("You have no Aces")
    tap(page, '#hand button:not([data-rank="A"])')
    tap(page, "#play")
    expect(page.locator("#doubts")).to_be_visible()
    assert page.evaluate("spoken") == [["en-GB", ""], ["en-GB", "Ann claims one Ace."]]


def test_the_set_up_page_is_accessible_and_kind(new_page):
    page = open_page(new_page, "/family")
    page.click("#add-bot")
    unfold(page, "summary:not(#more-tables-count)")
    check_accessible(page)
    assert not UNKIND.findall(page.inner_text("body"))


def test_children_are_never_called_names():
    """In anything that a script can say, but for what is about the game's names or a record's faults."""
    messages = for_scripts("en")["messages"]
    childrens = {key: messages.get(f"{key}.kids", text) for key, text in messages.items()}
    childrens |= {
        key: messages.get(key.replace(".you", ".kids-you"), text)
        for key, text in childrens.items()
        if key.endswith(".you")
    }
    unkind = {
        key for key, text in childrens.items() if UNKIND.search(re.sub(r"'value': '\w+'", "", str(text)))
    }
    assert unkind == {"home_title", "lead", "lead_short", "also_known", "player_count", "wrong_taker"}
