"""Who is given a finished game, and what a browser is told of it."""

import asyncio

import pytest

from idoubtit.live import finished
from idoubtit.server.routes import slow_work
from idoubtit.tables.refusal import Refusal
from idoubtit.words import message
from tests.server.test_hosting_a_table import ONE_CARD, finish
from tests.server.test_moving_seats import offer, stranger, take
from tests.support.players import Player, new_token, open_table, seat_friends


async def given(player, games):
    """The games that a token gets, which are the same by either route."""
    found = []
    for game in games:
        status = (await player.record(game)).status
        assert status in (200, 403)
        assert (await keepsake_response(player, game)).status == status
        found += [game] * (status == 200)
    return found


async def keepsake_response(player, game):
    # As behind a sign-in proxy, which has the usual header for itself.
    headers = {"Seat-Token": player.token, "Authorization": f"Bearer {new_token()}"}
    return await player.http.get(
        f"{player.server.url}/page/tables/{player.code}/games/{game}", headers=headers
    )


async def keepsake(player, game):
    return await (await keepsake_response(player, game)).json()


async def play(number, *friends):
    assert await friends[0].ask("deal", game=number) == "ok"
    await finish(*friends)


@pytest.mark.parametrize("long_log", [False, True])
async def test_a_locked_table_gives_each_game_to_those_who_sat_in_it(http, server, monkeypatch, long_log):
    if long_log:
        monkeypatch.setattr(finished, "SHORT", 0)
    ann, ben, cy, di = await seat_friends(http, server, 4, rules=ONE_CARD)
    late, watcher, tablet = await stranger(ann).connect(), await stranger(ann).connect(), stranger(ann)
    await late.ask("join", name="Eve")
    await watcher.ask("watch")
    await finish(ann, ben, cy, di)
    await ben.ask("leave")
    await ann.ask("remove", member=cy.me)
    assert await take(tablet, await offer(di)) == "Di"
    await play(2, ann, await tablet.connect(), late)
    assert await given(stranger(ann), (1, 2)) == [1, 2]

    await ann.ask("lock", on=True)
    await server.stop()
    await server.start()
    expected = {ann: [1, 2], ben: [1], cy: [1], di: [1], tablet: [1, 2], late: [2], watcher: []}
    assert {player: await given(player, (1, 2)) for player in expected} == expected
    assert await given(stranger(ann), (0, 1, 2, 3)) == []
    assert (await ann.record(3)).status == 404


async def test_a_long_game_is_read_from_its_log_once_for_all_its_players(http, server, monkeypatch):
    friends = await seat_friends(http, server, rules=ONE_CARD)
    await finish(*friends)
    short, jobs, run = await keepsake(friends[0], 1), [], slow_work.run

    async def busy_at_first(*job):
        jobs.append(job)
        if len(jobs) == 1:
            raise Refusal("unavailable", message("refused_busy"))
        return await run(*job)

    monkeypatch.setattr(finished, "SHORT", 0)
    monkeypatch.setattr(slow_work, "run", busy_at_first)
    assert (await friends[0].record()).status == 503
    assert await asyncio.gather(*(keepsake(friend, 1) for friend in friends)) == [short] * 3
    assert len(jobs) == 2


async def test_a_familys_games_are_for_its_device(http, server):
    device = await open_table(http, server, [{"name": "Ann"}, {"name": "Ben"}], "family", rules=ONE_CARD)
    tv = Player(http, server, device.code)
    await device.ask("watch", token=tv.token)
    assert [(await each.record()).status for each in (device, tv)] == [409, 403]
    await device.move("claim", rank="A", cards=(await device.move("peek"))["you"]["hand"])
    await device.move("let-go")
    assert [await given(each, [1]) for each in (device, tv)] == [[1], []]
    url = f"{server.url}/api/tables/{device.code}/games/1/record"
    headers = ["", "Bearer", "Bearer é", f"Basic {device.token}", f"bearer  {device.token}"]
    statuses = [(await http.get(url, headers={"Authorization": each})).status for each in headers]
    assert statuses == [403, 403, 403, 403, 200]


async def test_a_match_remembers_help_and_changes_but_not_a_new_name(http, server):
    settings = {"rules": ONE_CARD, "match": 9, "first": "rotate"}
    ann, ben = await seat_friends(http, server, 2, **settings)
    match = server.hub.rooms[ann.code].table.match
    await finish(ann, ben)
    await ben.ask("leave")
    ben = await ben.again().connect()
    await ben.ask("join", name="Benny")
    await ann.ask("deal", game=2)
    # On for long enough to ask it, though not for any move.
    for coach in (True, False):
        await ann.ask("configure", settings=settings | {"coach": coach})
    await finish(ann, ben)
    await play(3, ann, ben)
    assert (match.helped, match.steady) == (True, True)
    await ann.ask("configure", settings=settings | {"rules": ONE_CARD | {"last-call": "free"}})
    await play(4, ann, ben)
    assert [(await keepsake(ann, game))["helped"] for game in (1, 2, 3, 4)] == [False, True, False, False]
    assert not match.steady


async def test_a_keepsake_says_who_was_played_for(http, server):
    ann, ben = await seat_friends(http, server, 2, turn_clock=5, match=3)
    await ann.ask("last-round", game=1)
    await ann.claim()
    await server.advance(20_000)
    kept = await keepsake(ben, 1)
    assert kept["played_for"] == [False, True]
    assert not server.hub.rooms[ann.code].table.match.steady
