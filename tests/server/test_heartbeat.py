"""Noticing dead connections. The heartbeat keeps the loop's own time, so it is shortened, not wound on."""

import asyncio
import time

import aiohttp
import pytest

from idoubtit.server.sockets import heartbeat
from tests.support.players import open_table

QUIET = 0.1


@pytest.fixture(autouse=True)
def _soon_quiet(monkeypatch):
    monkeypatch.setattr(heartbeat, "QUIET_SECONDS", QUIET)


async def test_the_server_notices_a_connection_that_dies_silently(http, server):
    ann = await open_table(http, server)
    room = server.hub.rooms[ann.code]
    mute = await http.ws_connect(f"{server.url}/api/tables/{ann.code}/socket", autoping=False)
    await mute.send_json({"type": "hello", "protocol": 1})
    async with asyncio.timeout(20):
        kinds = [frame.type async for frame in mute]
        while any(client.member is None for client in room.audience.clients):
            await asyncio.sleep(0)
    assert aiohttp.WSMsgType.PING in kinds


async def test_a_pause_of_the_servers_own_drops_nobody():
    loop, happened = asyncio.get_running_loop(), asyncio.Queue()

    class AnswersDuringThePause:
        def send(self, data, kind):
            happened.put_nowait("ping")
            loop.call_soon(self.pause)

        def pause(self):
            time.sleep(QUIET)
            # One turn of the loop reads the answer, and the next wakes the task that waits for it.
            loop.call_soon(loop.call_soon, beat.listening)

        def drop(self):
            happened.put_nowait("drop")

    beat = heartbeat.Heartbeat(AnswersDuringThePause())
    beat.listening()
    seen = [await happened.get() for _ in range(2)]
    beat.stop()
    assert seen == ["ping", "ping"]
