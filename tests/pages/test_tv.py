"""A table on a TV, and the crowd's phones."""

import secrets

import pytest
from playwright.sync_api import expect

from idoubtit.tables import commands
from tests.pages.layout import LANGUAGE, faults, resize, scrolls, survey
from tests.support.browser import check_accessible
from tests.support.driver import open_page, stop_clock, tap, until
from tests.support.seats import do, open_with_token

NAMES = [
    "Maximiliane Wohlgemuth-M",
    "Bo",
    "Александра Владимировна",
    "Wolfgang Amadeus Mozart",
    "Grandma Josephine",
    "WWWWWWWWWWWWWWWWWWWWWWWW",
    "Jean-Baptiste Poquelin",
    "María de los Ángeles",
    "نور الهدى",
    "Christopher Robin Milne",
]

pytestmark = pytest.mark.public


class Evening:
    """People with no pages, who hold two cards each. The first is first to play."""

    def __init__(self, site, names, **settings):
        self.site, self.tokens = site, [secrets.token_hex(16) for _ in names]
        rules = {"hand-size": 2, "opening": "any"} | settings.pop("rules", {})
        chosen = commands.Settings(first="rotate", window=0, rules=rules, **settings)
        wanted = commands.NewTable(self.tokens[0], [commands.NewPlayer(names[0])], chosen)
        self.room = site.run(site.server.hub.room(site.run(site.server.hub.open(wanted))))
        for seat, name in enumerate(names[1:], 1):
            self.do(seat, commands.Join, name)

    def do(self, seat, kind, *fields):
        do(self.site, self.room, self.tokens[seat], kind, *fields)

    def claim(self, cards=1):
        round = self.room.table.round
        hand = round.hands[round.game.turn]
        self.do(round.game.turn, commands.Claim, round.prompt, str(round.game.may_claim[0]), hand[:cards])

    def settle(self, called=False):
        round = self.room.table.round
        for seat in reversed(round.waiting()):
            calls = called and len(round.waiting()) == 1
            self.do(seat, commands.Call if calls else commands.LetGo, round.prompt)

    def tv(self, new_page, **options):
        viewport = {"width": 1920, "height": 1080}
        page = open_page(new_page, f"/t/{self.room.code}/watch", viewport=viewport, **options)
        expect(page.locator("#screen-lobby")).to_be_visible()
        stop_clock(page)
        return page

    def phone(self, new_page, **options):
        page = open_with_token(new_page, self.site.url, self.room.code, secrets.token_hex(16), **options)
        tap(page, "#just-watch")
        expect(page.locator("#screen-join")).to_be_hidden()
        stop_clock(page)
        return page


def through_the_reveal(*pages):
    for page in pages:
        expect(page.locator("#moment")).to_be_visible()
        page.clock.run_for(1600)
        expect(page.locator("#moment.judged")).to_be_visible()


@pytest.mark.parametrize(("seats", "settings"), [(2, {"match": 3}), (6, {"kids": True}), (10, {})])
def test_all_of_a_game_can_be_read_from_the_sofa(site, new_page, seats, settings):
    evening = Evening(site, NAMES[:seats], **settings)
    for seat in range(1, seats):
        evening.do(seat, commands.Agree)
    tv = evening.tv(new_page, locale=LANGUAGE, reduced_motion="reduce")
    expect(tv.locator("#lineup bdi")).to_have_text(NAMES[:seats])
    expect(tv.locator("#lobby-address")).to_have_text("cheat.example.org")
    found = survey(tv, f"tv {seats} lobby")
    evening.do(0, commands.Deal, 1)
    for _ in range(seats - 1):
        evening.claim()
        evening.settle()
    evening.claim()
    expect(tv.locator("#claims li")).to_have_count(seats)
    expect(tv.locator("#tv-score bdi")).to_have_count(seats)
    found |= survey(tv, f"tv {seats} claim")
    evening.settle(called=True)
    through_the_reveal(tv)
    found |= survey(tv, f"tv {seats} reveal")
    tv.clock.run_for(3000)
    evening.do(0, commands.LastRound, 1)
    game = evening.room.table.round.game
    while not game.over:
        evening.claim()
        if not game.sizes[game.open_claim.seat]:
            expect(tv.locator("#at-stake")).to_be_visible()
            found |= survey(tv, f"tv {seats} match point")
        evening.settle()
    until(lambda: tv.clock.run_for(1000) or tv.locator("#screen-results").is_visible(), tv)
    expect(tv.locator("#places li")).to_have_count(seats)
    found |= survey(tv, f"tv {seats} results")
    assert not found, found
    evening.do(0, commands.Deal, 2)
    winner = NAMES[game.places.index(1)]
    expect(tv.locator("#tv-score .leading bdi").first).to_have_text(winner)


def test_a_watcher_votes_and_learns_of_it_only_with_the_verdict(site, new_page):
    evening = Evening(site, ["Ann", "Ben", "Cy"], rules={"hand-size": 5})
    tv, phone = evening.tv(new_page), evening.phone(new_page, viewport={"width": 390, "height": 750})
    ben = open_with_token(new_page, site.url, evening.room.code, evening.tokens[1])
    stop_clock(ben)
    evening.do(0, commands.Deal, 1)
    evening.claim(4)
    expect(phone.locator("#vote-status")).to_have_text("Truth or bluff?")
    expect(ben.locator("#crowd")).to_be_hidden()
    for each in ("#vote-truth", "#vote-bluff", '#cheer-keys [data-key="really"]'):
        phone.clock.run_for(400)
        tap(phone, each)
    expect(phone.locator("#toast")).to_contain_text("once this claim is settled")
    phone.reload()
    expect(phone.locator("#vote-bluff")).to_have_attribute("aria-pressed", "true")
    for size in ("phone, sideways", "small phone", "phone"):
        resize(phone, size)
        assert (faults(phone), scrolls(phone)) == ([], 0), size
    expect(tv.locator("#cheers")).to_be_empty()
    evening.settle(called=True)
    for page in (tv, ben, phone):
        expect(page.locator("#votes .side")).to_have_text(["Truth 0", "Bluff 1"])
        expect(page.locator("#cheers")).to_have_text("Really?")
    expect(phone.locator("#vote-score")).to_contain_text("secret")
    through_the_reveal(tv, phone)
    expect(phone.locator("#vote-status")).to_have_text("You were right!")
    expect(phone.locator("#vote-score")).to_have_text("Right: 1 of 1")
    assert survey(tv, "tv votes") == {}
    for page in (tv, phone):
        page.clock.run_for(3000)
        page.clock.resume()
        check_accessible(page)
    for each in ("#open-menu", "#menu-lobby", "#back-to-game"):
        tv.press(each, "Enter")
    expect(tv.locator("#tv-crowd")).to_be_visible()
    expect(tv.locator("#tv-crowd")).to_contain_text("1 of 1")
