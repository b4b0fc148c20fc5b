"""Adds today's format to kept/: python -m tests.hosting.keep NAME. What is there already never changes."""

import asyncio
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import aiohttp

from bench.common.scratch_servers import Postgres
from idoubtit.live.presence import NOTICE_MS
from idoubtit.server.stores.backups import back_up, copy_to_postgres
from tests.hosting.helpers import eventually, play_claim
from tests.server.test_moving_seats import offer, stranger, take
from tests.support.players import Player, open_table, seat_friends, sync
from tests.support.site import Server
from tests.support.strangers import seeks

KEPT = Path(__file__).parent / "kept"


async def look(http, server, code, token):
    """What a player finds on coming back, and the record of each finished game."""
    player = await Player(http, server, code, token).connect(since=0)
    game, table = player.game, player.table
    found = {
        "lineup": [[each[key] for key in ("name", "avatar", "wins", "points")] for each in table["lineup"]],
        "settings": table["settings"],
        "locked": table["locked"],
        "game": game and {key: game[key] for key in ("number", "turn", "sizes", "pile", "waiting", "over")},
        "hand": player.you and player.you["hand"],
        "events": player.events,
        "records": [],
    }
    for number in range(1, game["number"] + game["over"] if game else 1):
        found["records"].append(await (await player.record(number)).text())
    await player.close()
    return found


async def _ask(player, kind, **fields):
    await player.sync()
    if kind in ("call", "let-go", "draw", "pass"):
        fields["prompt"] = player.game["prompt"]
    assert await player.ask(kind, **fields) == "ok", player.answer


async def _friends(http, server):
    """Two games with most things that can happen at a table, and a third left with a claim open."""
    friends = ann, ben, cy = await seat_friends(http, server, deal=False, preset="dynamic")
    await _ask(await Player(http, server, ann.code).connect(), "watch")
    await _ask(ben, "rename", name="Zoë 李", avatar="owl")
    await _ask(ann, "add-bot", level="easy")
    await _ask(ann, "remove", member=ann.table["lineup"][-1]["id"])
    await _ask(ann, "lock", on=True)
    await _ask(cy, "agree")
    await _ask(ann, "deal", game=1)
    await _ask(ann, "draw")
    await sync(*friends)
    await ben.claim()
    await _ask(ann, "call")
    await _ask(cy, "call")
    await _ask(cy, "react", reaction="wow")
    await _ask(ann, "pause", on=True)
    await _ask(ann, "pause", on=False)
    await _ask(ann, "last-round", game=1)
    await sync(*friends)
    while not ann.game["over"]:
        await play_claim(friends)
    rules = {"play-limit": 8, "hidden-extras": 1}
    await _ask(ann, "configure", settings={"preset": "same-rank", "rules": rules, "turn_clock": 30})
    await _ask(ann, "deal", game=2)
    await sync(*friends)
    await play_claim(friends)
    await _ask(friends[ann.game["turn"]], "pass")
    await cy.close()
    await eventually(
        lambda: all(client.member != cy.me for client in server.hub.rooms[ann.code].audience.clients)
    )
    server.hub.rooms[ann.code].outage("the disk is full")
    await server.advance(600_000)
    friends[2] = await cy.again().connect()
    await _ask(ann, "deal", game=3)
    await sync(*friends)
    await friends[ann.game["turn"]].claim()
    return friends


async def _rivals(http, server):
    """The first game of a match, face up, in which Ann talks, goes out, skips to the results and moves."""
    rules = {"hand-size": 1, "opening": "any", "places": 2, "play-limit": 9, "pack": 36, "last-call": "free"}
    chosen = {"rules": rules, "match": 2, "shout": "bluff", "face_up": True}
    ann = await open_table(http, server, [{"name": "Ann"}, {"bot": "pip"}, {"bot": "rex"}], "solo", **chosen)
    await ann.claim(rank=ann.you["hand"][0][:-1], remark="honest")
    while not ann.game["out"]:
        await server.advance(500)
        await ann.sync()
    await _ask(ann, "skip", game=1)
    await server.advance(1)
    tablet = stranger(ann)
    assert await take(tablet, await offer(ann)) == "Ann"
    return tablet


async def _watched(http, server):
    """A nameless host with a TV, who sends away a player that she removed, across a step in the date."""
    ann = await open_table(http, server, [{"avatar": "cat"}, {"bot": "easy"}])
    ben, tv = [await stranger(ann).connect() for _ in range(2)]
    await _ask(ben, "join", name="Ben")
    await _ask(tv, "watch", tv=True)
    await _ask(ann, "deal", game=1)
    await _ask(ann, "remove", member=ben.me)
    ben = await ben.again().connect()
    await _ask(ben, "watch")
    await server.advance(NOTICE_MS)
    server.clock.jump(-2000)
    await _ask(ann, "send-away", member=ben.me)
    return ann


async def _with_a_crowd(http, server):
    """A watcher votes on a claim that is called, and reacts."""
    ann, ben = await seat_friends(http, server, 2)
    watcher = await stranger(ann).connect()
    await ann.claim()
    await watcher.sync()
    await _ask(watcher, "vote", prompt=watcher.game["prompt"], vote="bluff")
    await _ask(watcher, "react", reaction="wow")
    await _ask(ben, "call")
    await server.rest()
    return ann


async def _with_absences(http, server):
    """A table that waits for Ben, and a stranger who is dealt in with rivals meanwhile."""
    ann, ben = await seat_friends(http, server, 2, wait_for_away=True)
    alone = await seeks(http, server)
    await ben.close()
    await eventually(lambda: len(server.hub.rooms[ann.code].audience.clients) == 1)
    await server.advance(25_000)
    return ann, alone


async def main(name):
    with tempfile.TemporaryDirectory() as folder, Postgres() as postgres:
        live = Path(folder, "tables.db")
        async with aiohttp.ClientSession() as http:
            server = await Server(live).start()
            absences = await _with_absences(http, server)
            watched = await _watched(http, server)
            rivals = await _rivals(http, server)
            players = await _friends(http, server)
            players += [
                await open_table(http, server, [{"name": "Ann"}, {"name": "Ben"}, {"bot": "easy"}], "family"),
                await open_table(http, server, [{"name": "Ann"}, {"bot": "casual"}], "solo", practice=True),
                await open_table(http, server, kids=True),
                rivals,
                watched,
                *absences,
                await _with_a_crowd(http, server),
            ]
            await server.stop()
            server = await Server(live, server.clock).start()
            seats = [
                {
                    "code": each.code,
                    "token": each.token,
                    "finds": await look(http, server, each.code, each.token),
                }
                for each in players
            ]
            await server.stop()
        back_up(live, KEPT / f"{name}.sqlite")
        await copy_to_postgres(live, postgres.url())
        dump = [postgres.programs / "pg_dump", "--no-owner", "--schema=idoubtit", postgres.url()]
        lines = subprocess.run(dump, check=True, capture_output=True, encoding="utf-8").stdout.splitlines()
    # Without the lines that only the newest psql understands.
    kept = [line for line in lines if line and not line.startswith(("--", "\\restrict", "\\unrestrict"))]
    (KEPT / f"{name}.sql").write_text("\n".join(kept) + "\n", encoding="utf-8")
    (KEPT / f"{name}.jsonl").write_text("".join(f"{json.dumps(seat)}\n" for seat in seats))


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
