"""A party through its pages: a host, a TV and a dozen phones."""

import csv
import io
import json

import aiohttp
import pytest
from playwright.sync_api import expect

from idoubtit.tables import commands
from idoubtit.tables.members import hash_token
from tests.pages.layout import survey
from tests.support.browser import DESKTOP, SHOTS, check_accessible
from tests.support.driver import open_page, until
from tests.support.guests import Guest
from tests.support.line import Line
from tests.support.seats import do

PHONE = {"width": 390, "height": 750}
GUESTS = {
    "Ann": "en",
    "Maximiliane Wohlgemuth": "de",
    "María de los Ángeles": "es",
    "Jean-Baptiste": "fr",
    "Александра": "ru",
    "=1+1": "en",
    "<b>Bo</b>": "de",
    "Iñigo": "es",
    "Zoë": "fr",
    "Иван": "ru",
    "نور": "en",
    "Late": "de",
}

pytestmark = pytest.mark.public


def shot(page, name):
    if SHOTS:
        page.screenshot(path=f"{SHOTS}/party {name}.png", animations="disabled")


def table_of(page):
    return page.frame_locator("#table-frame:not([inert]) iframe")


def press(page, selector):
    """By keyboard, once the page offers it."""
    control = page.locator(selector).first
    expect(control).to_be_visible()
    expect(control).not_to_have_attribute("aria-disabled", "true")
    control.press("Enter")


class Evening:
    def __init__(self, site, new_page, **options):
        """Opened on its own page, with two cards each."""
        self.site, self.new_page, self.phones = site, new_page, {}
        self.host = open_page(new_page, "/party?rules=classic&hand-size=2", **{"viewport": DESKTOP} | options)

    def open(self):
        press(self.host, "#setup .primary")
        expect(self.host.locator("#headline")).to_be_visible()
        self.code = self.host.url.split("/p/")[1]
        return self

    def arrive(self, name, language="en", by=None, address=""):
        """By the link, or by typing the code on the page `by`."""
        path = by or f"/p/{self.code}"
        page = open_page(self.new_page, address + path, viewport=PHONE, locale=language)
        if by:
            page.locator("#by-code input").fill(self.code.replace("-", " "))
            page.locator("#by-code input").press("Enter")
        page.locator("#join-form [name=name]").fill(name)
        shot(page, f"join {language}")
        press(page, "#join")
        expect(page.locator("#screen-join")).to_be_hidden()
        page.token = json.loads(page.evaluate("key => localStorage[key]", f"idoubtit.1.token.{self.code}"))
        self.phones[name] = page
        return page

    @property
    def party(self):
        return self.site.server.hub.parties.rooms[self.code].party

    def start(self):
        """Returns the rooms of the tables, once everybody at them sees their cards."""
        before = len(self.party.rounds)
        press(self.host, "#start")
        until(lambda: len(self.party.rounds) > before, self.host)
        self.site.advance(1000)
        rooms = [self.site.server.hub.rooms[table.code] for table in self.party.round.tables]
        for room in rooms:
            for page in self.seated_at(room).values():
                expect(table_of(page).locator("#hand button").first).to_be_visible()
        return rooms

    def seated_at(self, room):
        members = {page: room.table.holder(hash_token(page.token)) for page in self.phones.values()}
        return {room.table.round.seat_of(member): page for page, member in members.items() if member}

    def play_out(self, room):
        """Everybody lays one card at a time, and nobody calls."""
        pages, round = self.seated_at(room), room.table.round
        while not round.game.over:
            for seat in pages.keys() & round.waiting():
                do(self.site, room, pages[seat].token, commands.LetGo, round.prompt)
            if (turn := round.game.turn) in pages and not round.waiting():
                claim = round.prompt, str(round.game.may_claim[0]), round.hands[turn][:1]
                do(self.site, room, pages[turn].token, commands.Claim, *claim)
            self.site.advance(500)
        self.site.advance(1000)


def test_a_host_a_tv_and_a_dozen_phones_from_the_code_to_the_podium(site, new_page):
    evening = Evening(site, new_page)
    host = evening.host
    shot(host, "set-up")
    evening.open()
    tv = open_page(new_page, f"/p/{evening.code}/watch", viewport={"width": 1920, "height": 1080})
    expect(tv.locator("#address")).to_have_text("cheat.example.org/p")
    expect(tv.locator("#code")).to_have_text(evening.code.replace("-", " "))
    *early, late = GUESTS
    for name, by in zip(early, ["/", "/p", *[None] * 9], strict=True):
        evening.arrive(name, GUESTS[name], by)
    expect(tv.locator("#arrivals bdi")).to_have_text(early)
    ann = evening.phones["Ann"]
    found = survey(tv, "party tv lobby")
    shot(host, "host lobby")
    shot(ann, "phone lobby")

    first, *others = evening.start()
    expect(host.locator("#tables .small-seat")).to_have_count(11)
    assert host.locator(".card").count() == tv.locator(".card").count() == 0
    found |= survey(tv, "party tv round")
    shot(host, "host round")
    for name in early[:5]:
        shot(evening.phones[name], f"phone table {GUESTS[name]}")
    latecomer = evening.arrive(late, GUESTS[late])
    expect(latecomer.locator("#tables button")).to_have_count(3)
    shot(latecomer, "phone late")
    evening.play_out(first)
    done = evening.seated_at(first)[0]
    expect(table_of(done).locator("#party-result")).to_be_visible()
    shot(done, "phone results")
    press(table_of(done), "#party-onward")
    expect(table_of(done).locator("#crowd")).to_be_visible()
    shot(done, "phone watching")
    found |= survey(tv, "party tv one finished")
    for room in others:
        evening.play_out(room)
    expect(tv.locator("#standings li")).to_have_count(12)
    found |= survey(tv, "party tv standings")
    shot(host, "host standings")
    for page in (host, tv, latecomer):
        check_accessible(page)

    rooms = evening.start()
    assert [len(evening.seated_at(room)) for room in rooms] == [4, 4, 4]
    found |= survey(tv, "party tv second round")
    for room in rooms:
        evening.play_out(room)
    until(lambda: ann.clock.run_for(1000) or ann.locator("#standings .mine").is_visible(), ann)
    shot(ann, "phone standings")

    (final,) = evening.start()
    finalists = evening.seated_at(final).values()
    assert len(finalists) == 6
    for page in (tv, *(page for page in evening.phones.values() if page not in finalists)):
        expect(table_of(page).locator("#screen-game")).to_be_visible()
        expect(table_of(page).locator("#hand button")).to_have_count(0)
    shot(tv, "tv final")
    evening.play_out(final)
    winner = max(evening.party.people.values(), key=lambda person: (person.points, person.lead))
    for page in (tv, host, *evening.phones.values()):
        page.clock.run_for(10_000)
        expect(page.locator('#podium [data-place="1"]')).to_contain_text(winner.name)
    found |= survey(tv, "party tv podium")
    assert not found, found
    shot(host, "host podium")
    shot(evening.phones["Иван"], "phone podium")
    with host.expect_download() as saving:
        press(host, "#save-at-end")
    _, *rows = csv.reader(io.StringIO(saving.value.path().read_text(encoding="utf-8-sig")))
    assert {row[1] for row in rows} == GUESTS.keys() - {"=1+1"} | {"'=1+1"}
    assert [row[2] for row in rows] == tv.locator("#standings .total").all_inner_texts()
    expect(tv.locator("#toast")).to_be_empty()


@pytest.mark.parametrize("count", [30, 200])
def test_a_tv_has_room_for_a_class_and_for_the_most_that_may_come(site, new_page, count):
    evening = Evening(site, new_page).open()

    async def come():
        async with aiohttp.ClientSession() as http:
            for number in range(count):
                guest = await Guest(http, site.server, evening.code).connect()
                assert await guest.ask("join", name=f"Alexandra {number}") == "ok"
                await guest.socket.close()

    site.run(come())
    tv = open_page(new_page, f"/p/{evening.code}/watch", viewport={"width": 1920, "height": 1080})
    expect(tv.locator("#arrivals li")).to_have_count(count)
    found = survey(tv, f"party tv {count} lobby")
    press(evening.host, "#start")
    expect(tv.locator("#tables .small-seat")).to_have_count(count)
    site.advance(1000)
    found |= survey(tv, f"party tv {count} round")
    # So many names are there to be found, and not to be read from afar.
    assert [each for faults in found.values() for each in faults if count == 30 or "px" not in each] == []


def test_the_host_renames_pauses_removes_readmits_and_locks(site, new_page):
    evening = Evening(site, new_page, viewport=PHONE).open()
    host, (ann, ben, cy) = evening.host, map(evening.arrive, ("Ann", "Rude", "Cy"))
    press(host, '#arrivals button:has-text("Rude")')
    host.locator("#person-form [name=name]").fill("Ben")
    press(host, "#person-form .primary")
    expect(ben.locator("#headline")).to_contain_text("Ben")
    expect(ben.locator("#change-me")).to_be_hidden()
    shot(host, "host on a phone")
    (room,) = evening.start()

    press(host, "#pause")
    expect(host.locator("#headline")).to_have_text("Paused")
    site.advance(120_000)
    assert room.table.paused and room.table.round.game.claims_settled == 0
    shot(ann, "phone paused")
    press(host, "#pause")
    until(lambda: site.advance(500) or not room.table.paused, host)

    press(host, '#arrivals button:has-text("Cy")')
    press(host, "#remove")
    press(host, "#confirm-yes")
    expect(cy.locator("#waiting-text")).to_contain_text("taken you out")
    expect(cy.locator("iframe")).to_have_count(0)
    host.locator("#lock-row input").press("Space")
    until(lambda: evening.party.locked, host)
    stranger = open_page(new_page, f"/p/{evening.code}")
    expect(stranger.locator("#waiting-text")).to_contain_text("locked")
    press(host, "#removed button")
    until(lambda: len(evening.party.guests) == 3, host)
    site.advance(1000)
    cy.reload()
    expect(table_of(cy).locator("#hand button")).to_have_count(2)


def test_a_phone_keeps_its_place_through_a_reload_a_break_and_a_round_that_it_missed(site, new_page):
    evening, line = Evening(site, new_page).open(), Line(site)
    ann, ben = evening.arrive("Ann", address=line.url), evening.arrive("Ben")
    (room,) = evening.start()
    cards = table_of(ann).locator("#hand button")
    dealt = cards.evaluate_all("cards => cards.map(card => card.ariaLabel)")
    ann.reload()
    expect(cards).to_have_count(2)
    assert cards.evaluate_all("cards => cards.map(card => card.ariaLabel)") == dealt

    line.cut()
    expect(table_of(ann).locator("#banner")).to_be_visible()
    evening.play_out(room)
    del evening.phones["Ann"]
    (room,) = evening.start()
    line.mend()
    until(lambda: ann.clock.run_for(1000) or room.code in ann.frames[-1].url, ann)
    expect(cards).to_have_count(2)

    ben.goto("/")
    press(ben, f'a[href$="/p/{evening.code}"]')
    expect(table_of(ben).locator("#hand button")).to_have_count(2)
