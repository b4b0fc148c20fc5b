"""The date changes under a table, and a server falls behind."""

import asyncio
import json
import time

import pytest

from idoubtit.live.clock import Clock
from idoubtit.tables.deadlines import TIE_MS
from idoubtit.tables.moving_seats import OFFER_MS
from tests.hosting.helpers import hold_commits
from tests.server.test_moving_seats import offer, stranger, take
from tests.support.players import open_table, seat_friends, sync

HOUR = 3_600_000
STEPS = [HOUR, 1500, -1500, -HOUR]
SOLO = [{"name": "Ann"}, {"bot": "easy"}, {"bot": "easy"}]


def test_the_clock_follows_the_system_unless_it_has_a_databases_time(monkeypatch):
    system = {"time": 5000.0, "monotonic": 7.0}
    for name in system:
        monkeypatch.setattr(time, name, lambda name=name: system[name])
    clock = Clock()
    system["time"] = 9000.0
    assert (clock.now(), clock.steady()) == (9_000_000, 7000)
    clock.set(123_000)
    system |= {"time": 1.0, "monotonic": 8.0}
    assert (clock.now(), clock.steady()) == (124_000, 8000)


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("step", STEPS)
async def test_bots_move_on_time_whatever_the_date_does(http, server, step, restart):
    ann = await open_table(http, server, SOLO, "solo")
    await ann.claim()
    while ann.game["turn"] != 1:
        await server.advance(100)
        await ann.sync()
    if restart:
        await server.stop()
    server.clock.jump(step)
    if restart:
        await server.start()
        ann = await ann.again().connect()
    await server.advance(8000)
    await ann.sync()
    assert 1 in [claim["seat"] for claim in ann.saw("claims")]
    last = json.loads((await server.hub.store.read(ann.code))[-1])
    assert 0 <= server.clock.now() - last["at"] <= 8000


@pytest.mark.parametrize("step", STEPS)
async def test_a_step_neither_shortens_a_window_nor_holds_it_open(http, server, step):
    ann, ben, cy = await seat_friends(http, server, turn_clock=600)
    await ann.ask("react", reaction="wow")
    await ann.claim()
    await sync(ben, cy)
    await server.advance(3000)
    server.clock.jump(step)
    assert await ben.move("let-go") == "ok"
    assert ben.game["until"] - server.clock.now() == 4000
    assert await ann.ask("react", reaction="wow") == "ok"
    for wait, still_open in ((3999, True), (1, False)):
        await server.advance(wait)
        await cy.sync()
        assert cy.game["open"] is still_open
    assert cy.messages[-1]["now"] == server.clock.now()


@pytest.mark.parametrize("step", [HOUR, -HOUR])
async def test_somebody_away_is_covered_neither_at_once_nor_never(http, server, step):
    ann, ben = await seat_friends(http, server, 2)
    await ben.close()
    await server.advance(5000)
    server.clock.jump(step)
    await ann.ask("agree")
    for wait, covered in ((10_000, False), (10_000, True)):
        await server.advance(wait)
        await ann.sync()
        assert ann.table["lineup"][1]["covered"] is covered


async def test_a_link_ages_in_a_sleep_and_gains_nothing_from_a_step_back(http, server):
    ann = await open_table(http, server)
    slept = await offer(ann)
    server.clock.jump(HOUR)
    assert await take(stranger(ann), slept) == "spent"
    fresh = await offer(ann)
    await server.advance(OFFER_MS - 1)
    server.clock.jump(-HOUR)
    assert [await take(stranger(ann), secret, sure=False) for secret in (slept, fresh)] == ["spent", "Ann"]
    await server.advance(1)
    assert await take(stranger(ann), fresh) == "spent"


async def test_an_old_link_does_not_revive_when_a_stopped_servers_date_is_put_back(http, server):
    ann = await open_table(http, server)
    secret = await offer(ann)
    await server.stop()
    server.clock.jump(-HOUR)
    await server.start()
    assert await take(stranger(ann), secret) == "spent"
    await ann.again().connect()
    server.clock.advance(HOUR)
    assert await take(stranger(ann), secret) == "spent"


async def test_a_step_back_does_not_use_up_a_sockets_allowance(http, server):
    ann = await open_table(http, server)
    for _ in range(3):
        await sync(*[ann] * 100)
        server.clock.jump(-HOUR)
        await server.advance(4000)
    assert await ann.ask("agree") == "ok"


async def test_a_call_that_lay_unread_while_the_server_was_held_up_counts(http, server):
    ann, ben, _ = await seat_friends(http, server)
    await ann.claim()
    await ben.sync()
    await server.advance(3900)
    # Nothing between these two lets the server run, so the call is still in the socket at the deadline.
    await ben.socket.send_json({"type": "call", "id": "call", "prompt": ben.game["prompt"]})
    server.clock.advance(1000)
    answer = await ben.until(lambda message: "call" in (message.get("id"), message.get("ack")))
    assert answer["type"] != "refused"
    await server.advance(TIE_MS)
    await ann.sync()
    assert [call["seat"] for call in ann.saw("calls")] == [1]


@pytest.mark.parametrize(("arrives", "expected"), [(3999, "ok"), (4000, "late")])
async def test_a_call_that_waits_for_the_disk_is_judged_by_its_arrival(
    http, server, monkeypatch, arrives, expected
):
    ann, ben, cy = await seat_friends(http, server)
    await server.advance(5000)
    await ann.claim()
    await sync(ben, cy)
    begun, free = hold_commits(monkeypatch, server.hub.store)
    reacting = asyncio.create_task(cy.ask("react", reaction="hmm"))
    await begun.wait()
    server.clock.advance(arrives)
    await ben.socket.send_json({"type": "call", "id": "call", "prompt": ben.game["prompt"]})
    await ann.sync()
    server.clock.advance(1000)
    await ann.sync()
    free.set()
    answer = await ben.until(lambda message: "call" in (message.get("id"), message.get("ack")))
    assert (await reacting, answer.get("code", "ok")) == ("ok", expected)
