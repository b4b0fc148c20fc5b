"""A full collection pauses every table, so what comes and goes must free itself without one."""

import asyncio
import gc
import json
import socket
import weakref
from unittest.mock import patch

import pytest
from aiohttp import web

from idoubtit.live.room import Room
from idoubtit.live.rooms import IDLE_MS, TIDY_MS
from idoubtit.server.ops import gc_timing
from idoubtit.server.sockets import heartbeat
from idoubtit.server.sockets.client import SocketClient
from idoubtit.tables.table import Table
from tests.hosting.helpers import eventually
from tests.support.players import seat_friends


@pytest.fixture
def no_collector():
    gc.collect()
    gc.disable()
    yield
    gc.unfreeze()
    gc.enable()


def alive():
    kinds = (web.WebSocketResponse, web.RequestHandler, SocketClient, Room, Table)
    return sorted(type(each).__name__ for each in gc.get_objects() if type(each) in kinds)


async def says_goodbye(player):
    await player.close()


async def loses_the_connection(player):
    player.socket.get_extra_info("socket").shutdown(socket.SHUT_RDWR)
    await player.socket.receive()


async def sends_too_much(player):
    await player.socket.send_str(json.dumps({"type": "ping", "padding": "." * 9999}))
    await player.socket.receive()


async def is_sent_away(player):
    for _ in range(200):
        await player.socket.send_json({"type": "ping"})
    await player.until_bye()


async def falls_silent(player):
    await player.close()
    with patch.object(heartbeat, "QUIET_SECONDS", 0.1):
        await player.connect()
        clients = player.server.hub.rooms[player.code].audience.clients
        await eventually(lambda: player.me not in [client.member for client in clients])


@pytest.mark.parametrize(
    "leaves", [says_goodbye, loses_the_connection, sends_too_much, is_sent_away, falls_silent]
)
@pytest.mark.usefixtures("no_collector")
async def test_a_table_and_its_sockets_are_freed_without_the_collector(http, server, leaves):
    before = alive()
    friends = await seat_friends(http, server, 2, bots=["easy"])
    await friends[0].claim()
    assert alive() != before
    for friend in friends:
        await leaves(friend)
    await eventually(lambda: not any(room.audience.clients for room in server.hub.rooms.values()))
    await server.advance(IDLE_MS + 2 * TIDY_MS)
    await http.close()
    await eventually(lambda: len(alive()) <= len(before))


class Knot:
    def __init__(self):
        self.itself = self


@pytest.mark.usefixtures("no_collector")
async def test_new_cycles_are_collected_and_old_objects_are_left_alone(monkeypatch):
    monkeypatch.setattr(gc_timing, "YOUNG_SECONDS", 0.001)
    monkeypatch.setattr(gc_timing, "IN_VAIN", 1)
    chore = asyncio.create_task(gc_timing.collect_gently(lambda: 1000))
    await asyncio.sleep(0)
    kept = Knot()
    old, first = weakref.ref(kept), weakref.ref(Knot())
    await eventually(lambda: first() is None)
    del kept
    second = weakref.ref(Knot())
    await eventually(lambda: second() is None)
    chore.cancel()
    assert old() is not None


@pytest.mark.usefixtures("no_collector")
async def test_what_a_resting_collector_sets_aside_goes_at_the_next_full_collection(monkeypatch):
    monkeypatch.setattr(gc_timing, "YOUNG_SECONDS", 0.001)
    monkeypatch.setattr(gc_timing, "IN_VAIN", 1e-12)
    looks = gc.get_stats()[0]["collections"]
    chore = asyncio.create_task(gc_timing.collect_gently(lambda: True))
    await eventually(lambda: gc.get_stats()[0]["collections"] > looks)
    knot = weakref.ref(Knot())
    await eventually(lambda: not any(each is knot() for each in gc.get_objects(0)))
    assert knot() is not None
    monkeypatch.setattr(gc_timing, "is_due", lambda *_: True)
    await eventually(lambda: knot() is None)
    chore.cancel()


@pytest.mark.parametrize(
    ("blocks", "idle", "due"),
    [(1.5e6, True, False), (3e6, True, True), (3e6, False, False), (6e6, False, True)],
)
def test_a_full_collection_waits_for_a_quiet_time_but_not_for_ever(blocks, idle, due):
    assert gc_timing.is_due(blocks, 1e6, idle) == due
