"""A client of the table protocol that costs little, since it shares the cores with the server."""

import argparse
import asyncio
import json as plain_json
import resource
import secrets
from collections.abc import Callable, Coroutine, Mapping, Sequence
from random import Random
from typing import Any, TypeVar, cast

import uvloop
from msgspec import Raw, Struct, json

T = TypeVar("T")

NAMES = ("Ann", "Ben", "Cy", "Di")
_UPGRADE = (
    "GET /api/tables/{}/socket HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: aWRvdWJ0aXQgYmVuY2guLg==\r\n\r\n"
)
_TEXT, _CLOSE, _PING, _PONG = 1, 8, 9, 10


class Game(Struct, gc=False):
    number: int
    prompt: int
    turn: int | None
    ranks: list[str]
    open: bool
    waiting: list[int]
    settled: int
    over: bool


class You(Struct, gc=False):
    seat: int
    hand: list[str]
    most: int


class Message(Struct, gc=False):
    type: str
    seq: int = 0
    me: int | None = None
    game: Game | None = None
    you: You | None = None
    events: Raw = Raw(b"[]")
    ack: str | None = None
    id: str | None = None
    code: str | None = None


_decode = json.Decoder(Message).decode


def home(number: int) -> tuple[str, int]:
    """Each table connects from a loopback address of its own, so the limits on an address stay on."""
    return f"127.{1 + number // 62_500}.{number // 250 % 250}.{1 + number % 250}", 0


async def http(port: int, source: int, path: str, body: object = None) -> tuple[int, bytes]:
    reader, writer = await asyncio.open_connection("127.0.0.1", port, local_addr=home(source))
    try:
        data, method = (b"", "GET") if body is None else (json.encode(body), "POST")
        writer.write(f"{method} {path} HTTP/1.0\r\nContent-Length: {len(data)}\r\n\r\n".encode() + data)
        head, _, answer = (await reader.read()).partition(b"\r\n\r\n")
    finally:
        writer.close()
    if not head:
        raise ConnectionResetError
    return int(head.split()[1]), answer


async def open_table(port: int, source: int, token: str, bots: int = 0, **settings: object) -> str:
    players = [{"name": NAMES[0]}, *[{"bot": "casual"}] * bots]
    status, body = await http(
        port, source, "/api/tables", {"token": token, "players": players, "settings": settings}
    )
    if status != 201 or not body:
        raise ConnectionError(f"no table: {status} {body!r}")
    return str(json.decode(body)["code"])


async def new_table_status(port: int) -> int:
    """201, or 503 from a server that is turning new tables away."""
    table = {"token": secrets.token_urlsafe(24), "players": [{"name": NAMES[0]}]}
    return (await http(port, 0, "/api/tables", table))[0]


class Socket(asyncio.Protocol):
    """Calls `heard` with each message, and with `None` when the connection ends."""

    _transport: asyncio.Transport

    def __init__(
        self, code: str, hello: Mapping[str, object], heard: Callable[[Message | None], None]
    ) -> None:
        self._code, self._hello, self._heard = code, hello, heard
        self._unread = b""
        self._upgraded = False
        self.opened = asyncio.Event()
        """Set when the server has taken the socket, or dropped it."""
        self.messages = self.bytes = 0

    async def connect(self, port: int, source: int) -> None:
        loop = asyncio.get_running_loop()
        await loop.create_connection(lambda: self, "127.0.0.1", port, local_addr=home(source))

    def send(self, message: Mapping[str, object]) -> None:
        self._frame(_TEXT, json.encode(message))

    def close(self) -> None:
        self._heard = lambda _: None
        self._transport.close()

    def _frame(self, kind: int, data: bytes) -> None:
        size = bytes([128 | len(data)]) if len(data) < 126 else b"\xfe" + len(data).to_bytes(2)
        if not self._transport.is_closing():
            # The mask is all zeros: the server's work is the same, and ours is less.
            self._transport.write(bytes([128 | kind]) + size + b"\0\0\0\0" + data)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.write(_UPGRADE.format(self._code).encode())

    def connection_lost(self, error: Exception | None) -> None:
        self.opened.set()
        self._heard(None)

    def data_received(self, data: bytes) -> None:
        data = self._unread + data
        if not self._upgraded and b"\r\n\r\n" in data:
            head, _, data = data.partition(b"\r\n\r\n")
            if not head.startswith(b"HTTP/1.1 101"):
                self._transport.close()
                return
            self._upgraded = True
            self.opened.set()
            self.send({"type": "hello", "protocol": 1, **self._hello})
        while self._upgraded and len(data) >= 2:
            size, start = data[1], 2
            if size >= 126:
                start = 4 if size == 126 else 10
                size = int.from_bytes(data[2:start])
            if len(data) < start + size:
                break
            kind, payload, data = data[0] & 15, data[start : start + size], data[start + size :]
            if kind == _TEXT:
                self.messages, self.bytes = self.messages + 1, self.bytes + size
                self._heard(_decode(payload))
            elif kind == _PING:
                self._frame(_PONG, payload)
            elif kind == _CLOSE:
                self._transport.close()
        self._unread = data


def some_claim(game: Game, you: You, random: Random) -> dict[str, Any]:
    """One to four cards, true ones first. A game played so lasts about 25 claims."""
    rank = random.choice(game.ranks)
    hand = sorted(you.hand, key=lambda card: card[:-1] != rank)
    cards = hand[: random.randint(1, min(4, you.most))]
    return {"type": "claim", "prompt": game.prompt, "rank": rank, "cards": cards}


def percentile_ms(seconds: Sequence[float], percent: int) -> float:
    return round(sorted(seconds)[min(len(seconds) * percent // 100, len(seconds) - 1)] * 1000, 1)


def positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text} is not a whole number above 0")
    return int(text)


def run(work: Coroutine[None, None, T]) -> T:
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 1 << 20), hard))
    return uvloop.run(work)


def report(figures: Mapping[str, object], as_json: bool) -> None:
    print(plain_json.dumps(figures) if as_json else "\n".join(f"{k:28} {v}" for k, v in figures.items()))
