"""Friends on their own phones, one of them on a bad connection."""

import json
import re

from playwright.sync_api import expect

from idoubtit.tables import entries
from tests.support.browser import DESKTOP, check_accessible
from tests.support.driver import (
    act,
    check_fits,
    hand,
    open_page,
    play_out,
    room_of,
    stop_clock,
    tap,
    tap_at_once,
    unfold,
    until,
    wind,
)
from tests.support.line import Line
from tests.support.seats import ANN, BEN, bring, deal, log_of, sit


def host(new_page, **fields):
    page = open_page(new_page)
    unfold(page)
    for name, value in ({"first": "rotate"} | fields).items():
        page.select_option(f"[name={name.replace('_', '-')}]", str(value))
    page.get_by_role("button", name="Play with friends").click()
    page.fill("#who-form [name=name]", "Ann")
    page.get_by_role("button", name="Open the table").click()
    expect(page.locator("#lineup li")).to_have_count(1)
    return page


def join(page, name):
    page.fill("#join-form [name=name]", name)
    page.get_by_role("button", name="Sit down").click()
    expect(page.locator("#screen-join")).to_be_hidden()
    return page


def pair(site, new_page, line=None):
    """Ann, whose turn it is and who may be on a bad line, and Ben."""
    ann = sit(site, new_page, "friends", [ANN], line)
    ben = bring(site, new_page, ann, BEN)
    deal(site, ann, ben)
    wind(site, [ann, ben], 1500)
    return ann, ben


def test_from_a_link_to_a_finished_game_and_a_rematch(site, new_page):
    ann = host(new_page, hand_size=3)
    link = ann.input_value("#link")
    expect(ann.locator("#only-here")).to_contain_text("Only this computer")
    ben = open_page(new_page)
    ben.fill("#by-code input", ann.inner_text("#code").title())
    ben.keyboard.press("Enter")
    ben.fill("#join-form [name=name]", "ann")
    for tag in ("es", "en"):
        ben.select_option(".bar [data-language]", tag)
        expect(ben.locator(f"html[lang={tag}] #screen-join")).to_be_visible()
        expect(ben.locator("#join-form [name=name]")).to_have_value("ann")
    ben.get_by_role("button", name="Sit down").click()
    expect(ben.locator("#join-form [data-error]")).to_contain_text("already called")
    check_accessible(ben)
    markup = "<img src=x onerror=1>"
    pages = [ann, join(ben, markup), join(open_page(new_page, link), "نور")]
    tv = open_page(new_page, f"{link}/watch", viewport=DESKTOP)
    expect(tv.locator("#lineup bdi")).to_have_text(["Ann", markup, "نور"])
    check_accessible(ann)
    tap(ann, "#deal")
    expect(ben.locator("#hand button")).to_have_count(3)
    ben.click("#open-reactions")
    ben.get_by_role("button", name="Wow").click()
    expect(tv.locator("#announcer")).to_contain_text(f"{markup}: Wow")
    check_accessible(tv)
    late = join(open_page(new_page, link), "Di")
    expect(late.locator("#onlooker")).to_contain_text("a seat in the next game")
    check_fits(late)
    assert not hand(late) + hand(tv)

    for each in ("#open-menu", "#last-round", "#confirm-yes"):
        ann.press(each, "Enter")
    expect(ben.locator("#badge")).to_have_text("Last round")
    play_out(site, pages)
    expect(tv.locator("#places li")).to_have_count(3)
    expect(ben.locator("#result-status")).to_have_text("In the next game: Di. Ann starts the rematch.")
    ann.clock.run_for(800)
    tap(ann, "#rematch")
    expect(late.locator("#hand button")).to_have_count(3)
    assert not tv.locator("main img:not(#qr, #tv-qr)").count()


def test_nothing_fires_under_a_finger_already_on_its_way_down(site, new_page):
    ann, ben = pair(site, new_page)
    stop_clock(ben)
    before = ben.locator("#call").bounding_box()
    ben.mouse.move(before["x"] + 20, before["y"] + 20)
    ben.mouse.down()
    act(site, ann, False, "turn")
    expect(ben.locator("#who")).to_have_text("Ann says")
    ben.clock.run_for(400)
    expect(ben.locator("#call")).to_be_enabled()
    ben.mouse.up()
    assert ben.locator("#call").bounding_box() == before
    expect(ben.locator("#call")).to_be_enabled()

    tap(ben, "#call")
    ben.clock.run_for(80)
    tap_at_once(ben, "#call")
    expect(ann.locator("#moment")).to_be_visible()
    assert sum(isinstance(entry, entries.Called) for entry in log_of(site, ann)) == 1


def test_a_silent_connection_is_noticed_and_an_offline_move_is_confirmed(site, new_page):
    line = Line(site)
    ann, ben = pair(site, new_page, line)
    line.fall_silent()
    tap(ann, "#hand button")
    tap(ann, "#play")
    ann.clock.run_for(8000)
    expect(ann.locator("#banner")).to_have_text("Connection lost. Reconnecting…")
    expect(ann.locator("#play-text")).to_have_text("Sending…")
    line.mend()
    until(lambda: ann.clock.run_for(500) or ann.locator("#banner").is_hidden(), ann)
    expect(ann.locator("#who")).to_have_text("You say")
    expect(ben.locator("#claims li")).to_have_count(1)


def test_a_phone_that_slept_gets_a_recap(site, new_page):
    ann, ben = pair(site, new_page)
    url, cards = ben.url, hand(ben)
    ben.goto("/rules")
    act(site, ann, False, "turn")
    wind(site, [ann], 4000)
    expect(ann.locator("#seat-1")).to_contain_text("away")
    ben.goto(url)
    expect(ben.locator("#toast")).to_have_text(re.compile(r"^While you were away: Ann claims \w+ Aces?\. $"))
    assert hand(ben) == cards
    expect(ann.locator("#seat-1")).not_to_contain_text("away")


def test_pages_reconnect_by_themselves_after_a_restart(site, new_page):
    ann, ben = pair(site, new_page)
    site.run(site.server.stop())
    for page in (ann, ben):
        until(lambda page=page: page.clock.run_for(300) or page.locator("#banner").is_visible(), page)
    site.run(site.server.start())
    for page in (ann, ben):
        until(lambda page=page: page.clock.run_for(300) or page.locator("#banner").is_hidden(), page)
    act(site, ann, False, "turn")
    expect(ben.locator("#call")).to_be_enabled()


def test_a_wrong_code_says_so_and_so_does_a_table_that_has_gone(new_page):
    stored = {
        "idoubtit.1.token.111-222-333": json.dumps("t" * 24),
        "idoubtit.1.unfinished": json.dumps([{"code": "111-222-333", "mode": "family"}]),
    }
    page = open_page(new_page, "/", stored)
    expect(page.locator("#play-now")).to_be_visible()
    for path, why in (("/t/111-222-333", "This table is gone"), ("/t/no-such-table", "that code")):
        for _ in range(2):
            page.goto(path)
            expect(page.locator("#waiting-text")).to_contain_text(why)
            expect(page.locator("#by-code")).to_be_visible(visible=why == "that code")
    check_accessible(page)
    page.goto("/")
    expect(page.locator("#resume")).to_be_hidden()


def test_the_lobby_stays_put_under_repeated_taps(site, new_page):
    page = sit(site, new_page, "friends", [ANN], rules={"hand-size": 13})
    stop_clock(page)
    box = page.locator("#add-bot").bounding_box()
    for seats in range(2, 7):
        page.mouse.click(box["x"] + box["width"] - 20, box["y"] + 20)
        expect(page.locator("#lineup li")).to_have_count(seats)
        expect(page.locator("#deal")).to_have_attribute("title", "" if seats < 5 else re.compile("rules"))
        page.clock.run_for(900)
        assert page.locator("#add-bot").bounding_box() == box
        expect(page.locator("#lobby-clash")).to_be_empty()
    page.clock.run_for(900)
    expect(page.locator("#lobby-clash")).to_contain_text("13 cards each for 6 players")
    assert len({each.rival for each in room_of(site, page).table.lineup}) == 6
    lineup = room_of(site, page).table.lineup
    last, up = lineup[-1], page.locator('#lineup [data-key^="up"]').last
    up.evaluate("button => button.scrollIntoView({block: 'center'})")
    box = up.bounding_box()
    for place in (4, 3, 2):
        page.clock.run_for(900)
        page.mouse.click(box["x"] + 20, box["y"] + 20)
        expect(page.locator("#lineup bdi").nth(place)).to_have_text(last.name)
    page.set_viewport_size(DESKTOP)
    page.focus("#lock")
    box = page.locator("#lock").bounding_box()
    page.press("#lock", "Space")
    expect(page.locator("#is-locked")).to_be_visible()
    assert page.locator("#lock").bounding_box() == box
