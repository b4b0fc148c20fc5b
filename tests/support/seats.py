"""Getting pages to a table quickly, for tests that are about what happens there."""

import json
import secrets

from playwright.sync_api import expect

from idoubtit.tables import commands, entries
from idoubtit.tables.decide import decide
from idoubtit.tables.members import hash_token
from tests.support.driver import open_page, room_of

ANN, BEN, CY = (
    {"name": name, "avatar": avatar} for name, avatar in (("Ann", "fox"), ("Ben", "owl"), ("Cy", "cat"))
)
BOT = {"bot": "easy"}


def open_with_token(new_page, address, code, token, **options):
    stored = {f"idoubtit.1.token.{code}": json.dumps(token)}
    page = open_page(new_page, f"{address}/t/{code}", stored, **options)
    page.wait_for_selector("#screen-waiting", state="hidden")
    page.token = token
    return page


def sit(
    site, new_page, mode="solo", players=(ANN, BOT, BOT), line=None, viewport=None, challenge=None, **settings
):
    """The page of whoever opens a table. The first player listed is first to play."""
    token = secrets.token_hex(16)
    lineup = [commands.NewPlayer(**player) for player in players]
    wanted = commands.NewTable(
        token, lineup, commands.Settings(**{"first": "rotate"} | settings), mode, challenge
    )
    code = site.run(site.server.hub.open(wanted))
    options = {"viewport": viewport} if viewport else {}
    return open_with_token(new_page, line.url if line else site.url, code, token, **options)


def do(site, room, token, kind, *fields, **named):
    """A request made for the holder of a token, with no page involved."""
    command, random = kind(secrets.token_hex(8), *fields, **named), site.server.random
    site.run(room.act(lambda table, now: decide(table, hash_token(token), command, now, random)))


def bring(site, new_page, host, player, line=None):
    """The page of one more person at the host's table."""
    token, room = secrets.token_hex(16), room_of(site, host)
    do(site, room, token, commands.Join, **player)
    return open_with_token(new_page, line.url if line else site.url, room.code, token)


def deal(site, host, *others):
    room = room_of(site, host)
    do(site, room, host.token, commands.Deal, room.table.games + 1)
    for page in (host, *others):
        expect(page.locator("#screen-game")).to_be_visible()


def go_out(site, *pages, truly=False):
    """With one card each, the first to play lays theirs. `truly` needs an opening of any rank."""
    room = room_of(site, pages[0])
    round = room.table.round
    first = next(
        page for page in pages if round.seat_of(room.table.holder(hash_token(page.token))) == round.game.turn
    )
    hand = round.hands[round.game.turn]
    do(site, room, first.token, commands.Claim, round.prompt, hand[0][:-1] if truly else "A", hand)
    site.advance(10_000)


def finish(site, *pages, truly=False):
    go_out(site, *pages, truly=truly)
    for page in pages:
        expect(page.locator("#moment:visible, #screen-results:visible")).to_be_visible()
        page.clock.run_for(5000)
        expect(page.locator("#screen-results")).to_be_visible()


def log_of(site, page):
    return [entries.decode(body) for body in site.run(site.server.hub.store.read(room_of(site, page).code))]
