"""People at a party, who keep their sockets open as the pages do: they come back, and resend."""

import asyncio
import itertools
import secrets
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any

import aiohttp
from msgspec import convert, json

from .wire import Game, You, some_claim

Json = dict[str, Any]

RETRY_SECONDS = 0.5
PATIENCE_SECONDS = 240
CALL_SHARE = 0.04
_OVERTAKEN = ("late", "no-call", "not-your-turn")
"""What a move may be told when the table's clock, or a crash, has come between."""


@dataclass
class Venue:
    """All connect from one address."""

    http: aiohttp.ClientSession
    urls: list[str]
    random: Random
    errors: Counter[str] = field(default_factory=Counter)
    party_bytes: int = 0
    ids: "itertools.count[int]" = field(default_factory=itertools.count)


async def until(condition: Callable[[], object]) -> None:
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not condition():
            await asyncio.sleep(0.01)


class Line:
    """One socket, to any of the servers."""

    def __init__(self, venue: Venue, path: str, token: str, heard: Callable[[Json, int], None]) -> None:
        self._venue, self._path, self._token, self._heard = venue, path, token, heard
        self._socket: aiohttp.ClientWebSocketResponse | None = None
        self._unanswered: dict[str, tuple[Json, asyncio.Future[str]]] = {}
        self._task = asyncio.create_task(self._stay_connected())

    async def ask(self, request: Json) -> str:
        """Returns "ok", or the refusal's code."""
        request = request | {"id": str(next(self._venue.ids))}
        answer = asyncio.get_running_loop().create_future()
        self._unanswered[request["id"]] = request, answer
        if self._socket is not None:
            with suppress(ConnectionError):
                await self._socket.send_json(request)
        return str(await answer)

    def close(self) -> None:
        self._task.cancel()

    async def _stay_connected(self) -> None:
        venue = self._venue
        while True:
            try:
                async with venue.http.ws_connect(venue.random.choice(venue.urls) + self._path) as socket:
                    await socket.send_json({"type": "hello", "protocol": 1, "token": self._token})
                    self._socket = socket
                    for request, _ in list(self._unanswered.values()):
                        await socket.send_json(request)
                    async for frame in socket:
                        if frame.type is aiohttp.WSMsgType.TEXT:
                            self._hear(json.decode(frame.data), len(frame.data))
            except aiohttp.WSServerHandshakeError as refusal:
                venue.errors[f"status {refusal.status}"] += 1
            except (aiohttp.ClientError, ConnectionError):
                pass
            self._socket = None
            await asyncio.sleep(RETRY_SECONDS * venue.random.uniform(0.5, 1.5))

    def _hear(self, message: Json, size: int) -> None:
        if message["type"] == "state":
            self._heard(message, size)
        elif message["type"] in ("bye", "trouble"):
            self._venue.errors[message.get("code", "trouble")] += 1
        _, answer = self._unanswered.pop(message.get("ack") or message.get("id") or "", (None, None))
        if answer is not None and not answer.done():
            answer.set_result(message.get("code", "ok"))


class Visitor:
    """Follows the party's state, and no more."""

    def __init__(self, venue: Venue, code: str, token: str | None = None) -> None:
        self.venue, self.token = venue, token or secrets.token_urlsafe(24)
        self.me: int | None = None
        self.party: Json = {}
        self.people: dict[int, Json] = {}
        self.tables: dict[int, Json] = {}
        self.places: dict[int | None, int] = {}
        self.line = Line(venue, f"/api/parties/{code}/socket", self.token, self._follow)

    async def ask(self, kind: str, **fields: object) -> None:
        if (answer := await self.line.ask({"type": kind, **fields})) != "ok":
            self.venue.errors[f"{kind}: {answer}"] += 1

    def _follow(self, state: Json, size: int) -> None:
        self.venue.party_bytes += size
        self.me, self.party = state["me"], state.get("party", self.party)
        self.places = dict(state.get("standing", self.places))
        self.people |= {row["id"]: row for row in state.get("people", ())}
        self.tables |= {row["index"]: row for row in state.get("tables", ())}

    def go(self) -> None:
        self.line.close()


class Guest(Visitor):
    """Plays at their table, and watches another when it has finished or they have none."""

    def __init__(self, venue: Venue, code: str, name: str) -> None:
        super().__init__(venue, code)
        self.name, self.gone = name, False
        self.dealt_at: dict[int, float] = {}
        """When they first held cards, by the round."""
        self._at: str | None = None
        self._table: Line | None = None
        self._answered = self._round = 0
        self._watched = 0
        """The last round in which they chose a table to watch."""
        self._moving: asyncio.Task[None] | None = None

    def get_up(self) -> None:
        self._at, self._answered = None, 0
        if self._table is not None:
            self._table.close()
        if self._moving is not None:
            self._moving.cancel()

    def go(self) -> None:
        self.gone = True
        self.get_up()
        super().go()

    def _follow(self, state: Json, size: int) -> None:
        super()._follow(state, size)
        if self.me is None or self.gone or not {"party", "tables"} & state.keys():
            return
        tables = (self.tables[index] for index in range(self.party["tables"]))
        in_play = {each["index"]: each["code"] for each in tables if each["code"] and not each["results"]}
        mine = self.people[self.me]["table"]
        if mine is not None and not self.tables[mine]["results"]:
            wanted = in_play.get(mine)
        elif self._at in in_play.values() or self.party["round"] == self._watched:
            return
        else:
            wanted = self.venue.random.choice(list(in_play.values())) if in_play else None
            self._watched = self.party["round"] if wanted else 0
        if wanted is not None and wanted != self._at:
            self.get_up()
            self._at, self._round = wanted, self.party["round"]
            self._table = Line(self.venue, f"/api/tables/{wanted}/socket", self.token, self._see)

    def _see(self, state: Json, size: int) -> None:
        if state["you"] is None:
            return
        game, you, random = convert(state["game"], Game), convert(state["you"], You), self.venue.random
        if you.hand:
            self.dealt_at.setdefault(self._round, time.monotonic())
        if game.over or game.prompt == self._answered:
            return
        if game.turn == you.seat:
            move = some_claim(game, you, random)
        elif you.seat in game.waiting:
            move = {"type": "call" if random.random() < CALL_SHARE else "let-go", "prompt": game.prompt}
        else:
            return
        self._answered = game.prompt
        self._moving = asyncio.create_task(self._move(move))

    async def _move(self, move: Json) -> None:
        table = self._table
        assert table is not None
        await asyncio.sleep(self.venue.random.uniform(0.1, 0.5))
        if table is self._table and (answer := await table.ask(move)) not in ("ok", *_OVERTAKEN):
            self.venue.errors[f"{move['type']}: {answer}"] += 1
