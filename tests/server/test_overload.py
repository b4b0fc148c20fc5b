"""Past its capacity the server turns away advice, and then new tables, and recovers by itself."""

import asyncio
import os

import psutil
import pytest

from idoubtit.server import load
from idoubtit.server.app_keys import LOAD
from idoubtit.server.jobs import coaching
from idoubtit.server.jobs.coaching import Coach
from idoubtit.server.jobs.worker import Worker
from idoubtit.server.routes.slow_work import BOTS, COACH
from idoubtit.tables import deadlines
from tests.hosting.helpers import eventually, hold_commits
from tests.support.players import new_token, open_table, seat_friends
from tests.support.site import Server


@pytest.fixture(autouse=True)
def _only_the_test_notes_lateness(monkeypatch):
    monkeypatch.setattr(load, "LOOK_SECONDS", 600)


async def new_table_when_late_by(seconds, http, server):
    for _ in range(100):
        server.app[LOAD].note(seconds)
    table = {"token": new_token(), "players": [{"name": "Cy"}]}
    return await http.post(f"{server.url}/api/tables", json=table)


async def test_advice_goes_first_then_new_tables_and_moves_never(http, server, caplog):
    ann, ben = await seat_friends(http, server, 2, coach=True)

    async def served_when_late_by(seconds):
        response = await new_table_when_late_by(seconds, http, server)
        await ann.move("coach")
        return ann.answer.get("code", "advice"), response.status, response.headers.get("Retry-After")

    assert await served_when_late_by(0.06) == ("unavailable", 201, None)
    assert "busy" in ann.answer["message"]
    assert await served_when_late_by(0.2) == ("unavailable", 503, "30")
    assert [each.cause for each in caplog.records if "too busy" in each.message] == ["advice", "tables"]
    assert await ann.claim() == "ok"
    await ben.sync()
    assert await served_when_late_by(0.002) == ("advice", 201, None)


async def test_moves_that_queue_to_be_saved_turn_new_tables_away(http, server, monkeypatch):
    monkeypatch.setattr(load, "SAVING_SECONDS", 1e-6)
    hosts, store = [await open_table(http, server) for _ in range(2)], server.hub.store
    begun, disk_is_free = hold_commits(monkeypatch, store)

    async def status_of_a_new_table():
        return (await new_table_when_late_by(0, http, server)).status

    first = asyncio.create_task(hosts[0].ask("lock", on=True))
    await begun.wait()
    second = asyncio.create_task(hosts[1].ask("lock", on=True))
    await eventually(lambda: store.wait_seconds)
    refused = await status_of_a_new_table()
    disk_is_free.set()
    assert (refused, await first, await second, await status_of_a_new_table()) == (503, "ok", "ok", 201)


@pytest.fixture
async def coached(http, server, monkeypatch):
    """A game that the coach follows for the first of three seats, and a way to lengthen its queue."""
    ann, *_ = await seat_friends(http, server, 3, coach=True)
    await ann.move("coach")
    monkeypatch.setattr(Coach, "SLICE", 1)

    def queue(seconds):
        monkeypatch.setattr(Worker, "wait_seconds", seconds)

    return server.app[COACH], server.hub.rooms[ann.code].table.round, queue


@pytest.mark.parametrize(("settling", "taken_on"), [(600, False), (0, True)])
async def test_a_full_coach_keeps_to_the_seats_that_it_follows(coached, monkeypatch, settling, taken_on):
    coach, round, queue = coached
    monkeypatch.setattr(coaching, "SETTLING_SECONDS", settling)

    def room_for_near_and_far(seconds):
        queue(seconds)
        return coach.take_on(round, 0, "near"), coach.take_on(round, 1, "far")

    assert room_for_near_and_far(0) == (True, True)
    assert room_for_near_and_far(0.4) == (True, False)
    assert room_for_near_and_far(0.8) == (False, False)
    assert room_for_near_and_far(0.4) == (False, False)
    assert room_for_near_and_far(0) == (True, taken_on)


@pytest.mark.parametrize(("askers", "room_for_another"), [("aa", True), ("ab", False)])
async def test_the_coach_catches_up_on_few_seats_at_once_and_no_address_has_them_all(
    coached, askers, room_for_another
):
    coach, round, queue = coached
    queue(0)
    advice = asyncio.gather(
        *(coach.advise(round, round.prompt, seat, asker) for seat, asker in enumerate(askers, 1))
    )
    await asyncio.sleep(0)
    assert [coach.take_on(round, 1, asker) for asker in "ac"] == [False, room_for_another]
    await advice
    assert coach.take_on(round, 1, "a")


def test_one_long_pause_is_no_overload():
    watched = load.Load(lambda: 0, lambda: 0)
    watched.note(3600)
    assert 0 < watched.strain < load.SHED_ABOVE["advice"]


async def test_bots_think_in_another_process_and_play_on_when_it_dies(http, tmp_path, monkeypatch):
    server = Server(tmp_path / "apart.db")
    server.random = None
    await server.start()
    asked_here, answer = [], deadlines.answer
    monkeypatch.setattr(deadlines, "answer", lambda *given: (asked_here.append(1), answer(*given))[1])

    async def play_on(claims):
        round = server.hub.rooms[ann.code].table.round
        wanted = round.game.claims_settled + claims

        async def far_enough():
            server.clock.advance(500)
            await asyncio.sleep(0)
            if round.game.turn == 0 or round.waiting():
                await ann.sync()
                await (ann.claim() if ann.game["turn"] == 0 else ann.move("let-go"))
            return round.game.claims_settled >= wanted

        await eventually(far_enough)

    try:
        players = [{"name": "Ann"}, {"bot": "expert"}, {"bot": "casual"}]
        ann = await open_table(http, server, players, "solo", window=0, rules={"decks": 2})
        await play_on(4)
        assert not asked_here
        (worker,) = server.app[BOTS].pool.workers
        pid = await worker.run(os.getpid)
        assert pid != os.getpid()
        psutil.Process(pid).kill()
        await play_on(4)
        assert worker.broken
    finally:
        await server.stop()
