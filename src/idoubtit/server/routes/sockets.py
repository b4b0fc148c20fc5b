"""A table's WebSocket, and its limits."""

import asyncio
from dataclasses import dataclass
from typing import cast

from aiohttp import WSMsgType, web

from idoubtit import words
from idoubtit.live.conversation import Conversation
from idoubtit.live.room import Room
from idoubtit.server.app_keys import CLOCK, LOAD
from idoubtit.server.routes import slow_work
from idoubtit.server.routes.limits import Bucket, RateLimit, address_of
from idoubtit.server.routes.table_lookup import find_room
from idoubtit.server.sockets.client import SocketClient
from idoubtit.server.sockets.heartbeat import Heartbeat
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.round import Round

MAX_MESSAGE = 4096
BURST, PER_SECOND = 120, 30
MAX_SOCKETS = 1000
ADDRESS_BURST, ADDRESS_PER_SECOND = 6000, 2000
"""Messages on all the sockets of one address."""

_CONNECTIONS = RateLimit(burst=1000, per_second=30)
_LIVE_FRAMES = (WSMsgType.TEXT, WSMsgType.BINARY, WSMsgType.PING, WSMsgType.PONG)

routes = web.RouteTableDef()


@dataclass(slots=True)
class _Address:
    rate: Bucket
    sockets: int = 0


_ADDRESSES = web.AppKey("open_sockets", dict[str, _Address])


def setup(app: web.Application) -> None:
    app[_ADDRESSES] = {}


@routes.get("/api/tables/{code}/socket")
async def table_socket(request: web.Request) -> web.WebSocketResponse:
    return await serve_socket(request, SocketConversation)


async def serve_socket(request: web.Request, kind: "type[SocketConversation]") -> web.WebSocketResponse:
    _CONNECTIONS.check(request)
    addresses, name = request.app[_ADDRESSES], address_of(request)
    address = addresses.get(name) or _Address(
        Bucket(ADDRESS_BURST, ADDRESS_PER_SECOND, request.app[CLOCK].steady())
    )
    if address.sockets >= MAX_SOCKETS:
        # Not a 429, since nobody can say how long it will last.
        raise Refusal("unavailable", words.message("refused_too_many_sockets", count=MAX_SOCKETS))
    # The writer's limit is out of reach so that sending never waits; `SocketClient` bounds the backlog.
    # Pings are answered here too, or a flood of them from a client that never reads would escape both limits.
    socket = web.WebSocketResponse(
        timeout=1.0,
        autoping=False,
        compress=False,
        max_msg_size=MAX_MESSAGE,
        writer_limit=2**62,
    )
    addresses[name] = address
    address.sockets += 1
    try:
        await socket.prepare(request)
        if request.transport is not None:
            # As a task of its own, or each message would be resumed through every middleware's frame.
            conversation = kind(request, socket, SocketClient(socket, request.transport), address.rate)
            await asyncio.create_task(conversation.run())
            await _close(socket)
    finally:
        address.sockets -= 1
        if not address.sockets:
            del addresses[name]
    return socket


async def _close(socket: web.WebSocketResponse) -> None:
    await socket.close()
    # A socket keeps its last error, whose traceback leads back to it: a cycle that would hold 15 kB.
    if (error := socket.exception()) is not None:
        error.__traceback__ = error.__context__ = None


class SocketConversation(Conversation):
    _client: SocketClient

    def __init__(
        self, request: web.Request, socket: web.WebSocketResponse, client: SocketClient, shared_rate: Bucket
    ) -> None:
        super().__init__(client)
        self._request, self._socket = request, socket
        self._clock = request.app[CLOCK]
        self._rate, self._shared_rate = Bucket(BURST, PER_SECOND, self._clock.steady()), shared_rate
        self._heartbeat = Heartbeat(client)

    async def run(self) -> None:
        try:
            await super().run()
        finally:
            self._heartbeat.stop()
        await self._client.closed()

    async def _receive(self) -> str | bytes | None:
        while True:
            self._heartbeat.listening()
            frame = await self._socket.receive()
            self._heartbeat.heard()
            if frame.type not in _LIVE_FRAMES:
                return None
            now = self._clock.steady()
            if not self._rate.take(now):
                raise Refusal("slow-down", words.message("refused_too_many_messages", count=PER_SECOND))
            if not self._shared_rate.take(now):
                raise Refusal("slow-down", words.message("refused_too_many_requests", count=1))
            if frame.type is WSMsgType.PING:
                self._client.send(frame.data, WSMsgType.PONG)
            elif frame.type is not WSMsgType.PONG:
                return cast("str | bytes", frame.data)

    async def _find_room(self) -> Room:
        return await find_room(self._request, self._client.token_hash)

    async def _advice(self, round: Round, prompt: int, seat: int) -> bytes:
        app, address = self._request.app, address_of(self._request)
        coach = app[slow_work.COACH]
        app[LOAD].admit("advice", coach.take_on(round, seat, address))
        return await coach.advise(round, prompt, seat, address)
