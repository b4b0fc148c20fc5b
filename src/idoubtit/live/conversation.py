"""What is said on a table's socket: the greeting, then one reply for each message."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable

from msgspec import Raw

from idoubtit import words
from idoubtit.api.own_seat import coached_seat
from idoubtit.live import messages
from idoubtit.live.client import Client
from idoubtit.live.room import Room
from idoubtit.tables.commands import React, Request
from idoubtit.tables.members import hash_token
from idoubtit.tables.peeking import peek
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.round import Round
from idoubtit.tables.watchers import reacts_with_the_crowd

log = logging.getLogger(__name__)

HELLO_SECONDS = 10.0
_LOOKS = (messages.Peek, messages.Coach, messages.History)
_PONG = b'{"type":"pong","now":%d}'


class Conversation(ABC):
    def __init__(self, client: Client) -> None:
        self._client = client
        self._coaching: asyncio.Task[None] | None = None

    @abstractmethod
    async def _receive(self) -> str | bytes | None:
        """The next message, or `None` once the socket has closed."""

    @abstractmethod
    async def _find_room(self) -> Room: ...

    @abstractmethod
    async def _advice(self, round: Round, prompt: int, seat: int) -> bytes: ...

    async def run(self) -> None:
        try:
            hello = await self._greeting()
            self._client.token_hash = hello.token and hash_token(hello.token)
            await self._attend(hello)
        except Refusal as refusal:
            self._client.dismiss(refusal)

    async def _attend(self, hello: messages.Hello) -> None:
        room = await self._find_room()
        try:
            await room.enter(self._client, hello.since)
            await self._listen(room)
        finally:
            room.exit(self._client)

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

    async def _listen(self, room: Room) -> None:
        client = self._client
        while (data := await self._receive()) is not None:
            message = messages.decode(data)
            if isinstance(message, _LOOKS):
                await self._answer(message, self._look(room, message))
            elif isinstance(message, messages.Vote) or (
                isinstance(message, React)
                and reacts_with_the_crowd(room.table, room.table.holder(client.token_hash))
            ):
                await self._answer(message, room.from_the_crowd(client, message))
            elif isinstance(message, Request):
                await room.command(client, message)
            else:
                self._reply(message, room.time.now())

    def _reply(self, message: messages.Ping | messages.Hello | messages.Refused, now: int) -> None:
        """To what is no request."""
        if isinstance(message, messages.Ping):
            self._client.send(_PONG % now)
        elif isinstance(message, messages.Hello):
            self._client.send(messages.encode(messages.Refused(None, "malformed", "Hello is said once.")))
        else:
            self._client.send(messages.encode(message))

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
            shown = peek(table, token_hash, message.prompt, message.seat)
            self._client.send(messages.encode({"type": "hand", "id": message.id, **shown}))
        else:
            self._consult(message, *coached_seat(table, token_hash, message.prompt))

    def _consult(self, message: messages.Coach, round: Round, seat: int) -> None:
        if self._coaching is not None and not self._coaching.done():
            raise Refusal("slow-down", words.message("refused_coach_busy"))
        # Apart from the conversation, so that a move never queues behind a proof.
        self._coaching = asyncio.create_task(self._answer(message, self._advise(message, round, seat)))

    async def _advise(self, message: messages.Coach, round: Round, seat: int) -> None:
        advice = Raw(await self._advice(round, message.prompt, seat))
        self._client.send(messages.encode({"type": "advice", "id": message.id, "advice": advice}))
