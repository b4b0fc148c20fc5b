"""Writing to a WebSocket."""

import asyncio
from struct import Struct

from aiohttp import WSCloseCode, WSMsgType, web

from idoubtit.live import messages
from idoubtit.live.client import Client
from idoubtit.tables.refusal import Refusal

MAX_BACKLOG = 256 * 1024
_SHORT, _MEDIUM, _LONG = Struct("!BB"), Struct("!BBH"), Struct("!BBQ")


def _framed(data: bytes, kind: WSMsgType) -> bytes:
    """RFC 6455, section 5.2. aiohttp's own way is three coroutines deep, for ten messages a claim."""
    final, size = 0x80 | kind, len(data)
    if size < 126:
        return _SHORT.pack(final, size) + data
    return (_MEDIUM.pack(final, 126, size) if size < 65536 else _LONG.pack(final, 127, size)) + data


class SocketClient(Client):
    __slots__ = ("_backlog", "_closing", "_socket", "_transport")

    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        super().__init__()
        self._socket, self._transport = socket, transport
        self._closing: asyncio.Task[bool] | None = None
        self._backlog = MAX_BACKLOG

    def send(self, data: bytes, kind: WSMsgType = WSMsgType.TEXT) -> None:
        """Never waits: a reader that falls behind is dropped, and resyncs when it reconnects."""
        if self._closing is not None or self._socket.closed:
            return
        if self._transport.is_closing() or self._transport.get_write_buffer_size() > self._backlog:
            self.drop()
            return
        if len(data) > MAX_BACKLOG // 4:
            self._backlog = MAX_BACKLOG + len(data)  # A long history is no sign of a slow reader.
        self._transport.write(_framed(data, kind))

    def drop(self) -> None:
        self._transport.abort()

    def dismiss(self, why: Refusal) -> None:
        self.send(messages.bye(why))
        if self._closing is None:
            reason = WSCloseCode.SERVICE_RESTART if why.code == "restarting" else WSCloseCode.OK
            self._closing = asyncio.create_task(self._socket.close(code=reason, drain=False))

    async def closed(self) -> None:
        if self._closing is not None:
            await self._closing
