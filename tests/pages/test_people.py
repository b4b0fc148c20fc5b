"""Play people, and friends who step away, through the pages."""

import pytest
from playwright.sync_api import expect

from idoubtit.live.presence import GRACE_MS
from idoubtit.server.routes.invitation import WIFI
from idoubtit.tables import commands, entries
from idoubtit.tables.deadlines import COVER_MS
from idoubtit.tables.gathering import HOLD_MS, WAIT_MS
from tests.support.browser import check_accessible
from tests.support.driver import READY, check_fits, open_page, room_of, tap, until, wind
from tests.support.seats import ANN, BEN, CY, bring, deal, do, finish, sit

SMALL = {"width": 360, "height": 560}
HIDE = """hidden => {
  Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
  document.dispatchEvent(new Event("visibilitychange", {bubbles: true}));
}"""


@pytest.fixture
def on_wifi(site):
    site.server.app[WIFI].opened = ["192.0.2.7"]


def seeks(page):
    page.press("#play-people", "Enter")
    expect(page.locator("#screen-gathering")).to_be_visible()
    return page


def steps_away(site, page, ms):
    room = room_of(site, page)
    address, before = page.url, len(room.audience.clients)
    page.goto("about:blank")
    until(lambda: len(room.audience.clients) < before, page)
    site.advance(ms)
    return address


def test_the_button_comes_with_the_wifi_and_goes_with_the_line(site, new_page):
    page = open_page(new_page, viewport=SMALL)
    expect(page.locator("#play-people")).to_be_hidden()
    site.server.app[WIFI].opened = ["192.0.2.7"]
    seeks(open_page(new_page))
    wind(site, [page], 5000)
    expect(page.locator("#play-people")).to_contain_text("1 waiting")
    for control in page.locator(".hero button, .doors a").all():
        expect(control).to_be_in_viewport(ratio=1)
    page.context.set_offline(True)
    expect(page.locator("#play-people")).to_be_hidden()


def test_two_strangers_play_with_rivals_and_look_again(site, on_wifi, new_page):
    named = {"idoubtit.1.identity": '{"name": "Secret", "avatar": "fox"}'}
    ann = seeks(open_page(new_page, stored=named, viewport=SMALL))
    expect(ann.locator("#gathering-count")).to_have_text("Nobody else is waiting yet.")
    second_tab = ann.context.new_page()
    second_tab.goto("/")
    seeks(second_tab).close()
    ben = seeks(open_page(new_page, locale="es"))
    expect(ann.locator("#gathering-count")).to_have_text("1 other person is waiting.")
    expect(ben.locator("#gathered bdi").first).to_have_text("Zorro")
    check_accessible(ann)
    room = room_of(site, ann)
    site.advance(WAIT_MS)
    expect(ann.locator("#toast")).to_contain_text("these are bots")
    expect(ann.locator(".seat .tag")).to_have_text(["bot", "bot"])
    assert "Secret" not in "".join(site.run(site.server.hub.store.read(room.code)))
    ben.close()
    site.run(room.act(lambda table, now: entries.LastRound(1, at=now)))
    site.advance(60_000)
    expect(ann.locator("#screen-results")).to_be_visible()
    expect(ann.locator("#progress a")).to_be_visible()
    ann.clock.run_for(3000)
    ann.press("#rematch" + READY, "Enter")
    expect(ann.locator("#screen-gathering")).to_be_visible()
    assert room_of(site, ann) is not room


def test_stopping_in_one_tab_stops_the_other(site, on_wifi, new_page):
    page = seeks(open_page(new_page))
    other = page.context.new_page()
    other.goto(page.url)
    room = room_of(site, page)
    expect(other.locator("#screen-gathering")).to_be_visible()
    page.press("#stop-looking", "Enter")
    expect(page.locator("#play-now")).to_be_visible()
    expect(other.locator("#seek-again")).to_be_visible()
    assert room.table.lineup == []


def test_a_phone_that_is_put_away_gives_up_its_seat_and_looks_again_on_waking(site, on_wifi, new_page):
    phone = seeks(open_page(new_page, has_touch=True, is_mobile=True))
    table = room_of(site, phone).table
    phone.evaluate(HIDE, True)
    expect(phone.locator("#seek-again")).to_be_visible()
    site.advance(WAIT_MS + HOLD_MS)
    assert table.lineup == [] and table.round is None
    phone.evaluate(HIDE, False)
    expect(phone.locator("#screen-gathering")).to_be_visible()
    assert len(table.lineup) == 1


def test_the_table_waits_for_its_host_until_the_next_has_a_bot_play(site, new_page):
    ann = sit(site, new_page, "friends", [ANN], wait_for_away=True)
    ben, cy = (bring(site, new_page, ann, player) for player in (BEN, CY))
    ben.set_viewport_size(SMALL)
    ben.evaluate(HIDE, True)
    ann.evaluate(HIDE, True)
    deal(site, ann, ben, cy)
    expect(ann).to_have_title("● Your turn · Cheat · idoubtit")
    expect(ben).to_have_title("Cheat · idoubtit")
    steps_away(site, ann, GRACE_MS + COVER_MS)
    expect(cy.locator("#away-wait")).to_have_text("Waiting for Ann to come back.")
    expect(cy.locator("#cover-away")).to_be_hidden()
    expect(ben.locator("#cover-away" + READY)).to_have_text("Let a bot play for Ann")
    check_fits(ben)
    tap(ben, "#cover-away")
    expect(cy.locator("#away-wait")).to_be_empty()
    expect(cy.locator("#seat-0")).to_contain_text("bot playing")


def test_friends_are_told_what_changed_while_they_were_away(site, new_page):
    ann = sit(site, new_page, "friends", [ANN], rules={"hand-size": 1})
    ben = bring(site, new_page, ann, BEN)
    deal(site, ann, ben)
    finish(site, ann, ben)
    address, room = steps_away(site, ben, GRACE_MS), room_of(site, ann)
    changed = commands.Settings(first="rotate", rules={"hand-size": 1, "wild": "twos"}, turn_clock=30)
    do(site, room, ann.token, commands.Configure, changed)
    deal(site, ann)
    ben.goto(address)
    expect(ben.locator("#rule-news li")).to_have_text(["Turn clock: 30 seconds", "Wild cards: Twos"])
    expect(ann.locator("#rule-news")).to_be_hidden()
    ben.press("#note-rules", "Enter")
    expect(ben.locator("#rule-news")).to_be_hidden()
    ben.reload()
    expect(ben.locator("#screen-game")).to_be_visible()
    expect(ben.locator("#rule-news")).to_be_hidden()


def test_a_match_that_a_bot_took_for_somebody_says_so(site, new_page):
    ann = sit(site, new_page, "friends", [ANN], rules={"hand-size": 1, "play-limit": 1}, match=1)
    ben = bring(site, new_page, ann, BEN)
    deal(site, ann, ben)
    steps_away(site, ann, 60_000)
    expect(ben.locator("#result-title")).to_have_text("Ann wins the match! A bot played for Ann.")
    expect(ben.locator("#places .stars").first).to_have_text("1 by a bot")
    ben.press("#result-lobby", "Enter")
    expect(ben.locator("#lineup li").first).to_contain_text("1 win · 1 by a bot")
