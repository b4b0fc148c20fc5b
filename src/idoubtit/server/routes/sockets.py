"""A table's WebSocket: the greeting, then one reply for each message."""

import asyncio
import logging
from collections.abc import Awaitable
from dataclasses import dataclass
from typing import cast

from aiohttp import WSMsgType, web
from msgspec import Raw

from idoubtit import words
from idoubtit.api.own_seat import coached_seat, own_seat
from idoubtit.server.app_keys import CLOCK, LOAD
from idoubtit.server.live import messages
from idoubtit.server.live.client import Client
from idoubtit.server.live.heartbeat import Heartbeat
from idoubtit.server.live.room import Room
from idoubtit.server.routes import slow_work
from idoubtit.server.routes.limits import Bucket, RateLimit, address_of
from idoubtit.server.routes.table_lookup import find_room
from idoubtit.tables import client_state
from idoubtit.tables.commands import Request
from idoubtit.tables.members import hash_token
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.round import Round

log = logging.getLogger(__name__)

MAX_MESSAGE = 4096
BURST, PER_SECOND = 120, 30
MAX_SOCKETS = 1000
ADDRESS_BURST, ADDRESS_PER_SECOND = 6000, 2000
"""Messages on all the sockets of one address."""
HELLO_SECONDS = 10.0

_CONNECTIONS = RateLimit(burst=1000, per_second=30)
_LIVE_FRAMES = (WSMsgType.TEXT, WSMsgType.BINARY, WSMsgType.PING, WSMsgType.PONG)
_LOOKS = (messages.Peek, messages.Coach, messages.History)
_PONG = b'{"type":"pong","now":%d}'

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
    _CONNECTIONS.check(request)
    addresses, name = request.app[_ADDRESSES], address_of(request)
    address = addresses.get(name) or _Address(
        Bucket(ADDRESS_BURST, ADDRESS_PER_SECOND, request.app[CLOCK].steady())
    )
    if address.sockets >= MAX_SOCKETS:
        # Not a 429, since nobody can say how long it will last.
        raise Refusal("unavailable", words.message("refused_too_many_sockets", count=MAX_SOCKETS))
    # The writer's limit is out of reach so that sending never waits; `Client` bounds the backlog.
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
            conversation = _Conversation(request, socket, Client(socket, request.transport), address.rate)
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


class _Conversation:
    def __init__(
        self, request: web.Request, socket: web.WebSocketResponse, client: Client, shared_rate: Bucket
    ) -> None:
        self._request, self._socket, self._client = request, socket, client
        self._clock = request.app[CLOCK]
        self._rate, self._shared_rate = Bucket(BURST, PER_SECOND, self._clock.steady()), shared_rate
        self._coaching: asyncio.Task[None] | None = None
        self._heartbeat = Heartbeat(client)

    async def run(self) -> None:
        try:
            hello = await self._greeting()
            self._client.token_hash = hello.token and hash_token(hello.token)
            room = await find_room(self._request, self._client.token_hash)
            try:
                await room.enter(self._client, hello.since)
                await self._listen(room)
            finally:
                room.exit(self._client)
        except Refusal as refusal:
            self._client.dismiss(refusal)
        finally:
            self._heartbeat.stop()
        await self._client.closed()

    async def _greeting(self) -> messages.Hello:
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                data = await self._receive()
        except TimeoutError:
            raise Refusal("malformed", words.verbatim("No hello came.")) from None
        hello = None if data is None else messages.decode(data)
        if not isinstance(hello, messages.Hello):
            detail = f" {hello.message}" if isinstance(hello, messages.Refused) else ""
            raise Refusal("malformed", words.verbatim(f"The first message must be a hello.{detail}"))
        messages.check_protocol(hello)
        return hello

    async def _receive(self) -> str | bytes | None:
        """The next message, or `None` once the socket has closed."""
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

    async def _listen(self, room: Room) -> None:
        client = self._client
        while (data := await self._receive()) is not None:
            message = messages.decode(data)
            if isinstance(message, _LOOKS):
                await self._answer(message, self._look(room, message))
            elif isinstance(message, Request):
                await room.command(client, message)
            elif isinstance(message, messages.Ping):
                client.send(_PONG % room.time.now())
            elif isinstance(message, messages.Hello):
                client.send(messages.encode(messages.Refused(None, "malformed", "Hello is said once.")))
            else:
                client.send(messages.encode(message))

    async def _answer(self, request: Request, answering: Awaitable[None]) -> None:
        """Whatever goes wrong on the way, a request gets its one answer."""
        try:
            await answering
        except Refusal as refusal:
            self._client.send(messages.refused(request, refusal))
        except Exception:
            log.exception("a request went wrong")
            self._client.send(messages.refused(request, Refusal("invalid", words.message("refused_fault"))))

    async def _look(self, room: Room, message: messages.Peek | messages.Coach | messages.History) -> None:
        table, token_hash = room.table, self._client.token_hash
        if isinstance(message, messages.History):
            self._client.send(room.audience.earlier(self._client, message))
        elif isinstance(message, messages.Peek):
            you = client_state.seat_state(table, *own_seat(table, token_hash, message.prompt))
            self._client.send(messages.encode({"type": "hand", "id": message.id, "you": you}))
        else:
            self._consult(message, *coached_seat(table, token_hash, message.prompt))

    def _consult(self, message: messages.Coach, round: Round, seat: int) -> None:
        if self._coaching is not None and not self._coaching.done():
            raise Refusal("slow-down", words.message("refused_coach_busy"))
        # Apart from the conversation, so that a move never queues behind a proof.
        self._coaching = asyncio.create_task(self._answer(message, self._advise(message, round, seat)))

    async def _advise(self, message: messages.Coach, round: Round, seat: int) -> None:
        app, address = self._request.app, address_of(self._request)
        coach = app[slow_work.COACH]
        app[LOAD].admit("advice", coach.take_on(round, seat, address))
        advice = Raw(await coach.advise(round, message.prompt, seat, address))
        self._client.send(messages.encode({"type": "advice", "id": message.id, "advice": advice}))
