"""A page's socket, which on the device is a few messages through a port."""

import asyncio
from collections.abc import Callable

from idoubtit import words
from idoubtit.device.working import Working
from idoubtit.live import messages
from idoubtit.live.client import Client
from idoubtit.live.conversation import Conversation
from idoubtit.live.room import Room
from idoubtit.live.rooms import Rooms
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.round import Round


async def room_at(rooms: Rooms, code: str) -> Room:
    room = await rooms.room(code)
    if room is None:
        raise Refusal("no-table", words.message("refused_not_on_device"))
    return room


class PortClient(Client):
    def __init__(self, send: Callable[[str], object]) -> None:
        super().__init__()
        self.unread: asyncio.Queue[str | None] = asyncio.Queue()
        self._send, self._open = send, True

    def send(self, data: bytes) -> None:
        if self._open:
            self._send(data.decode())

    def dismiss(self, why: Refusal) -> None:
        self.send(messages.bye(why))
        self.close()

    def close(self) -> None:
        self._open = False
        self.unread.put_nowait(None)


class PortConversation(Conversation):
    _client: PortClient

    def __init__(self, client: PortClient, code: str, rooms: Rooms, working: Working) -> None:
        super().__init__(client)
        self._code, self._rooms, self._working = code, rooms, working

    async def _receive(self) -> str | None:
        return await self._client.unread.get()

    async def _find_room(self) -> Room:
        return await room_at(self._rooms, self._code)

    async def _advice(self, round: Round, prompt: int, seat: int) -> bytes:
        return await self._working.advise(round, prompt, seat)
