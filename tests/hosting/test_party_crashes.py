"""A party whose server dies after every step, and one whose people are on two servers."""

import asyncio
import json
from collections import Counter

from idoubtit.live.log_store import StoreError, Unsure
from idoubtit.parties.deadlines import LAST_ROUND_MS
from idoubtit.server.parties.replay import fold
from tests.hosting.helpers import eventually
from tests.support.guests import QUICK, Guest, arrive, open_party, play_out
from tests.support.players import NAMES, until

STEPS = {
    "joined",
    "renamed",
    "left",
    "removed",
    "paused",
    "started",
    "timeup",
    "scored",
    "lastround",
    "skipped",
}


class Mortal:
    """A server that saves one step and is dead before it learns that it has. Then another takes its place."""

    def __init__(self, serve, db, server):
        self._serve, self._db, self.server, self.deaths = serve, db, server, 0
        self._doom()

    def _doom(self):
        self.dead, store, one_by_one = False, self.server.hub.store, asyncio.Lock()

        def fatal(write, is_a_step):
            async def writing(*row):
                async with one_by_one:
                    if self.dead:
                        raise StoreError("dead")
                    await write(*row)
                    if is_a_step(row[-1]):
                        self.dead = True
                        raise Unsure("dead")

            return writing

        store.create = fatal(store.create, lambda _: True)
        store.append = fatal(store.append, lambda body: json.loads(body)["type"] in STEPS)

    async def revive(self):
        await self.server.stop()
        self.deaths += 1
        self.server = await self._serve(self._db, clock=self.server.clock, seed=self.deaths)
        self._doom()

    async def settle(self, guest, ms=0):
        """Until a server lives for so long with nothing left to do."""
        while True:
            if self.dead:
                await self.revive()
            guest.server = self.server
            await guest.connect()
            for _ in range(1 + ms // 5000):
                if not self.dead:
                    await self.server.advance(min(ms, 5000))
            if not self.dead:
                return await guest.sync()

    async def ask(self, guest, kind, **fields):
        await self.settle(guest)
        request = {"id": f"{kind} {self.deaths}", **fields}
        await guest.socket.send_json({"type": kind, **request})
        assert await guest.until_bye() == "unavailable"
        await self.settle(guest)
        assert await guest.ask(kind, **request) == "ok" and guest.answer["type"] == "ack"


async def test_a_crash_after_every_step_seats_nobody_twice_and_leaves_nobody_out(http, serve, db):
    host = await open_party(http, await serve(db), QUICK | {"turn_clock": 1, "window": 1}, rounds=2)
    guests = [await arrive(host, name) for name in NAMES[:6]]
    mortal, late = Mortal(serve, db, host.server), Guest(http, host.server, host.code)
    await mortal.ask(late, "join", name="Gus")
    await mortal.ask(host, "start", round=1)
    await mortal.ask(host, "pause", on=True)
    await mortal.ask(host, "pause", on=False)
    await mortal.ask(host, "remove", person=guests[0].me)
    first = host.tables
    await mortal.ask(host, "last-round", round=1)
    await mortal.settle(host, LAST_ROUND_MS)
    assert host.party["phase"] == "between" and mortal.deaths == 20

    hub = mortal.server.hub
    tables = [await hub.replay(table["code"]) for table in first]
    party = await fold(await hub.store.read(host.code))
    seated = Counter(member.token_hash for table in tables for member in table.round.seats)
    assert seated == Counter(person.token_hash for person in party.people.values()) and len(seated) == 7
    assert await hub.store.count() == 3
    for table, scored in zip(tables, host.tables, strict=True):
        assert tuple(each["place"] for each in scored["results"]) == table.round.game.places
    kinds = Counter(json.loads(body)["type"] for body in await hub.store.read(host.code))
    assert [kinds[each] for each in ("joined", "started", "timeup", "scored")] == [7, 1, 1, 2]


async def test_two_servers_make_each_table_once_and_score_it_once(http, cluster):
    first, second = cluster.servers
    host = await open_party(http, first, size=3)
    guests = await asyncio.gather(*(arrive(host, NAMES[at], cluster.servers[at % 2]) for at in range(6)))
    twin = await host.again(second).connect()
    answers = await asyncio.gather(host.ask("start", round=1), twin.ask("start", round=1))
    assert sorted(answers) == ["late", "ok"]
    for guest in guests:
        await until(guest, lambda guest=guest: guest.party["round"] == 1)
    seats = [await guest.at_table() for guest in guests]
    assert (
        sorted(Counter(seat.code for seat in seats).values()) == [3, 3] and await first.hub.store.count() == 3
    )

    assert await twin.ask("pause", on=True) == "ok"
    for seat in seats:
        await until(seat, lambda seat=seat: seat.table["paused"])
    assert await host.ask("pause", on=False) == "ok"
    for seat in seats:
        await until(seat, lambda seat=seat: not seat.table["paused"])
    for code in {seat.code for seat in seats}:
        await play_out([seat for seat in seats if seat.code == code])
    await cluster.advance(500)
    for each in (host, twin):
        await until(each, lambda each=each: each.party["phase"] == "between")
    assert host.standing == twin.standing and sum(row["points"] for row in host.people.values()) == 300
    assert sum('"scored"' in body for body in await first.hub.store.read(host.code)) == 2

    await second.stop()
    await eventually(lambda: first.hub.store.lost([second.hub.store.node]))
    await first.advance(500)
    await until(host, lambda: sum(row["present"] for row in host.people.values()) == 3)
