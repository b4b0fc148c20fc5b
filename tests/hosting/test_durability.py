"""One server whose database, or whose own code, lets it down."""

import asyncio
import gc
import os
import signal
import sqlite3
from contextlib import closing

import psycopg
import pytest

from idoubtit.live import room as room_module
from idoubtit.live.log_store import Unsure
from idoubtit.live.presence import GRACE_MS
from idoubtit.live.room import RETRY_MS, Room
from idoubtit.live.rooms import IDLE_MS, TIDY_MS
from idoubtit.server.ops.logs import JsonLines
from idoubtit.server.sockets.client import SocketClient
from idoubtit.server.stores.postgres import link
from idoubtit.tables.table import Table
from tests.hosting.helpers import eventually, health, hold_commits, kinds, sql
from tests.support.players import new_token, open_table, seat_friends, sync, until


async def test_a_move_is_stored_before_anybody_hears_of_it(http, serve, db, monkeypatch):
    server = await serve(db)
    ann, ben, _cy = await seat_friends(http, server)
    reached, proceed = hold_commits(monkeypatch, server.hub.store)
    claiming = asyncio.create_task(ann.claim())
    await reached.wait()
    await ben.sync()
    assert not ben.game["open"] and not claiming.done()
    proceed.set()
    assert await claiming == "ok"
    assert (await kinds(db, ann.code))[-1] == "claimed"


async def test_after_a_restart_an_open_claim_has_a_fresh_window(http, serve, db):
    server = await serve(db)
    ann, ben, _cy = await seat_friends(http, server)
    await ann.claim(id="once")
    first_answer, hand = ann.answer, ann.you["hand"]
    await server.advance(3900)
    await server.stop()
    await until(ben, lambda: ben.bye)
    assert ben.bye == "restarting"
    server.clock.advance(1000)
    server = await serve(db, clock=server.clock)
    ann = await ann.again(server).connect()
    assert (ann.you["hand"], ann.game["until"]) == (hand, server.clock.now() + 4000)
    assert await ann.claim(id="once") == "ok"
    assert ann.answer == {"type": "ack", "id": "once", "seq": first_answer["seq"]}


async def test_a_locked_file_refuses_the_move_and_recovers(http, serve, file):
    server = await serve(file)
    ann, ben, _cy = await seat_friends(http, server)
    await ann.claim()
    await ben.sync()
    with closing(sqlite3.connect(file, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert await ben.move("call", id="call") == "unavailable"
        assert "locked by another program" in ben.answer["message"]
        assert await health(http, server) == 503
        # Sixty retries, which would take a minute if each waited for the lock.
        async with asyncio.timeout(20):
            await server.advance(60_000)
        await ann.sync()
        assert "nothing is lost" in ann.trouble and ann.game["open"]
    await server.advance(RETRY_MS)
    await sync(ann, ben)
    assert (ann.trouble, ann.game["until"]) == (None, server.clock.now() + 4000)
    assert await ben.move("call", id="call") == "ok"
    assert await health(http, server) == 200


async def test_a_locked_postgres_refuses_the_move_and_recovers(http, serve, url):
    server = await serve(url)
    ann, *_others = await seat_friends(http, server)
    await server.hub.store.writer.fetch("SET statement_timeout = '300ms'")
    other = await psycopg.AsyncConnection.connect(url, autocommit=True)
    await other.execute("BEGIN; LOCK idoubtit.entries IN SHARE MODE")
    assert await ann.claim(id="claim") == "unavailable"
    assert "locked" in ann.trouble
    assert await health(http, server) == 503
    await other.close()
    assert await ann.claim(id="claim") == "ok"
    assert ann.trouble is None


async def test_a_full_file_refuses_moves_and_tables_and_recovers(http, serve, file):
    server = await serve(file)
    ann, *_others = await seat_friends(http, server)
    store = server.hub.store
    await store.change("PRAGMA max_page_count=1")
    for _ in range(100):
        if await ann.ask("lock", on=True) != "ok":
            break
    assert ann.answer["code"] == "unavailable" and "disk is full" in ann.answer["message"]
    players = [{"name": "Ann"}, *[{"bot": "easy"}] * 9]
    for _ in range(5):
        response = await http.post(
            f"{server.url}/api/tables", json={"token": new_token(), "players": players}
        )
    assert response.status == 503 and "disk is full" in (await response.json())["message"]
    await store.change("PRAGMA max_page_count=1000000")
    assert await ann.claim() == "ok"
    assert ann.trouble is None


@pytest.mark.parametrize("landed", [True, False])
async def test_a_write_in_doubt_is_answered_once_its_fate_is_known(http, serve, db, monkeypatch, landed):
    server = await serve(db)
    ann, ben, _cy = await seat_friends(http, server)
    store = server.hub.store
    insert, pending = store.insert, [landed]

    async def cut_off(batch):
        if pending and pending.pop():
            await insert(batch)
        raise Unsure("the line went dead")

    claim = {
        "type": "claim",
        "id": "c",
        "prompt": ann.game["prompt"],
        "rank": "A",
        "cards": ann.you["hand"][:1],
    }
    with monkeypatch.context() as patch:
        patch.setattr(store, "insert", cut_off)
        await ann.socket.send_json(claim)
        await ann.socket.send_json(claim)
        await ann.sync()
        await server.advance(5000)
        await ann.sync()
        assert ann.trouble and not [each for each in ann.messages if "c" in (each.get("id"), each.get("ack"))]
    await server.advance(RETRY_MS)
    await sync(ann, ben)
    answers = [each for each in ann.messages if "c" in (each.get("id"), each.get("ack"))]
    assert [answer["type"] for answer in answers] == ["ack" if landed else "state"]
    assert (len(ben.saw("claims")), ben.trouble) == (1, None)
    assert (await kinds(db, ann.code)).count("claimed") == 1


async def test_a_write_that_postgres_finishes_after_the_server_gave_up_counts_once(
    http, serve, url, monkeypatch
):
    server = await serve(url)
    ann, ben, _cy = await seat_friends(http, server)
    ((writer,),) = await server.hub.store.writer.fetch("SELECT pg_backend_pid()")
    os.kill(writer, signal.SIGSTOP)
    try:
        with monkeypatch.context() as patch:
            patch.setattr(link, "TIMEOUT_SECONDS", 1)
            claiming = asyncio.create_task(ann.claim())
            await until(ben, lambda: ben.trouble)
    finally:
        os.kill(writer, signal.SIGCONT)

    async def landed():
        return "claimed" in await kinds(url, ann.code)

    await eventually(landed)
    assert not claiming.done()
    await health(http, server)
    await server.advance(RETRY_MS)
    assert await claiming == "ok"
    assert (await kinds(url, ann.code)).count("claimed") == 1


async def test_somebody_who_left_during_an_outage_is_not_present_for_ever(http, serve, file):
    server = await serve(file)
    ann = await open_table(http, server)
    await ann.close()
    await eventually(lambda: not server.hub.rooms[ann.code].audience.clients)
    with closing(sqlite3.connect(file, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        await server.advance(GRACE_MS + 2 * RETRY_MS)
    await server.advance(RETRY_MS)
    assert (await kinds(file, ann.code))[-1] == "gone"


async def test_a_timer_that_rings_very_late_gives_the_time_back(http, serve, db):
    server = await serve(db)
    ann, *_others = await seat_friends(http, server)
    await ann.claim()
    server.clock.advance(30_000)
    await server.rest()
    await ann.sync()
    assert (ann.game["open"], ann.game["until"]) == (True, server.clock.now() + 4000)
    await server.advance(4000)
    assert (await kinds(db, ann.code))[-3:] == ["claimed", "resumed", "stood"]


async def test_a_timer_that_fails_is_logged_without_cards_and_tried_again(
    http, serve, file, monkeypatch, caplog
):
    server = await serve(file)
    ann, *_others = await seat_friends(http, server)
    await ann.claim()

    def stumble(table, now, random):
        raise ValueError(table.round.hands)

    with monkeypatch.context() as patch:
        patch.setattr(room_module, "on_deadline", stumble)
        await server.advance(9000)
        assert await ann.ask("react", reaction="hmm") == "ok"
    lines = [JsonLines().format(record) for record in caplog.records]
    assert len(lines) == 6 and all("ValueError" in line and "stumble" in line for line in lines)
    assert not any(card in "".join(lines) for card in ann.you["hand"])
    await server.advance(RETRY_MS)
    assert (await kinds(file, ann.code))[-3:] == ["claimed", "reacted", "stood"]


async def test_a_table_that_breaks_in_memory_is_reloaded_from_its_log(http, serve, db):
    server = await serve(db)
    ann, ben, _cy = await seat_friends(http, server)
    server.hub.rooms[ann.code].table.round.layout.follow = None
    await ann.socket.send_json(
        {"type": "claim", "id": "c", "prompt": ann.game["prompt"], "rank": "A", "cards": ann.you["hand"][:1]}
    )
    await until(ben, lambda: ben.bye)
    assert ben.bye == "restarting"
    assert (await ben.again().connect()).game["open"]


async def test_a_log_that_cannot_be_read_is_refused_and_kept(http, serve, db):
    server = await serve(db)
    ann = await open_table(http, server)
    await server.stop()
    await sql(db, """UPDATE entries SET body = '{"type":"teleported"}' WHERE seq = 3""")
    before = await kinds(db, ann.code)
    assert (await ann.again(await serve(db)).connect()).bye == "newer"
    assert await kinds(db, ann.code) == before


async def test_tables_that_come_and_go_leave_nothing_in_memory(http, serve, db):
    def alive():
        gc.collect()
        return sum(type(each) in (Room, Table, SocketClient) for each in gc.get_objects())

    server, before = await serve(db), alive()
    for _ in range(3):
        friends = await seat_friends(http, server, bots=["easy"])
        await friends[0].claim()
        for friend in friends:
            await friend.close()
    await eventually(lambda: not any(room.audience.clients for room in server.hub.rooms.values()))
    assert alive() > before
    await server.advance(IDLE_MS + TIDY_MS)
    await eventually(lambda: alive() <= before)
    assert (await friends[1].again().connect()).saw("claims")


async def test_a_flood_of_pings_meets_the_limit_on_messages(http, serve, file):
    ann = await open_table(http, await serve(file))
    for _ in range(125):
        await ann.socket.ping(b"x" * 100)
    await until(ann, lambda: ann.bye)
    assert ann.bye == "slow-down"
