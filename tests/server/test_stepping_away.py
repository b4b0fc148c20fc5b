"""A table that waits for friends who are away, and the score when a bot has played for them."""

import asyncio

from idoubtit.live.presence import GRACE_MS
from idoubtit.tables.deadlines import COVER_MS
from tests.support.players import seat_friends, sync

LONG = GRACE_MS + COVER_MS + 60_000


async def steps_away(server, player, ms, *others):
    room = server.hub.rooms[player.code]
    await player.close()
    while len(room.audience.clients) > len(others):
        await asyncio.sleep(0)
    await server.advance(ms)
    await sync(*others)


async def test_the_turn_waits_with_no_clock_and_hosting_moves_on(http, server):
    ann, ben, cy = await seat_friends(http, server, wait_for_away=True, turn_clock=15)
    await steps_away(server, ann, LONG, ben, cy)
    assert (ben.game["turn"], ben.game["until"], ben.saw("claims")) == (0, None, [])
    assert ben.table["host"] == ben.me and not ben.table["lineup"][0]["covered"]
    await ann.connect()
    assert ann.table["host"] == ann.me and ann.game["until"] == server.clock.now() + 15_000


async def test_the_host_has_a_bot_play_until_they_are_back(http, server):
    ann, ben, cy = await seat_friends(http, server, wait_for_away=True, window=0)
    assert await ann.ask("cover", member=ben.me) == "late"
    await steps_away(server, ann, LONG, ben, cy)
    assert await cy.ask("cover", member=ann.me) == "not-host"
    assert await ben.ask("cover", member=ann.me) == "ok"
    await server.advance(3000)
    await ben.sync()
    assert ben.saw("claims")[0]["covered"]
    await ann.connect()
    assert not ann.table["lineup"][0]["covered"]


async def test_turning_it_off_covers_whoever_was_awaited(http, server):
    ann, ben, cy = await seat_friends(http, server, wait_for_away=True)
    await steps_away(server, cy, LONG, ann, ben)
    assert await ann.ask("configure", settings={}) == "ok"
    await server.advance(0)
    await ann.sync()
    assert ann.table["lineup"][2]["covered"]


async def test_somebody_long_gone_does_not_hold_up_the_childrens_pact(http, server):
    ann, ben = await seat_friends(http, server, 2, deal=False, wait_for_away=True, kids=True)
    await steps_away(server, ben, LONG, ann)
    assert await ann.ask("deal", game=1) == "ok"


async def test_the_score_says_which_wins_were_a_bots(http, server):
    ann, ben = await seat_friends(http, server, 2, rules={"hand-size": 1, "play-limit": 1}, window=0)
    await steps_away(server, ann, LONG, ben)
    assert await ben.move("let-go") == "ok"
    await server.advance(10_000)
    await ben.sync()
    assert [(each["wins"], each.get("bot_wins")) for each in ben.table["lineup"]] == [(1, 1), (0, None)]
