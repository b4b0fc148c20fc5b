"""Players who play fast, reconnect by themselves to any server, and resend what was not answered."""

import asyncio
import itertools
import time
from collections import Counter
from contextlib import suppress
from random import Random
from typing import Any

from msgspec import json

from .ledger import Ledger
from .wire import Message, Socket, some_claim

GAMES_A_TABLE = 3
THINK_SECONDS = 0.06
RETRY_SECONDS = 0.2


class Table:
    def __init__(self, code: str, source: int, ports: list[int], random: Random) -> None:
        self.code, self.source, self.ports, self.random = code, source, ports, random
        self.ledger = Ledger()
        self.players: list[Player] = []
        self.games_over = 0
        self.finished = asyncio.Event()
        self.ids = itertools.count()
        self.errors: Counter[str] = Counter()


class Player:
    def __init__(self, table: Table, name: str, token: str) -> None:
        self.table, self.name, self.token = table, name, token
        self.moved_at = 0.0
        """When the latest acknowledged move was first sent."""
        self.cut_off_at: float | None = None
        self.breaks: list[float] = []
        """The seconds from each loss of a server until the next acknowledged move."""
        self._socket: Socket | None = None
        self._state: Message | None = None
        self._pending: dict[str, tuple[dict[str, Any], Message, float]] = {}
        self._latest: dict[str, Any] | None = None
        self._asked: set[object] = set()
        self._ended = asyncio.Event()
        self._fresh = True

    async def stay_connected(self) -> None:
        table = self.table
        while True:
            self._ended, self._fresh = asyncio.Event(), True
            socket = Socket(table.code, {"token": self.token, "since": 0}, self._hear)
            with suppress(OSError):
                await socket.connect(table.random.choice(table.ports), table.source)
                self._socket = socket
                try:
                    await self._ended.wait()
                finally:
                    socket.close()
            self._socket = None
            await asyncio.sleep(RETRY_SECONDS)

    def _hear(self, message: Message | None) -> None:
        table = self.table
        if message is None:
            self.cut_off_at = self.cut_off_at or time.monotonic()
            self._ended.set()
        elif message.type == "trouble" or message.code in ("unavailable", "restarting"):
            self.cut_off_at = self.cut_off_at or time.monotonic()
            if message.id is not None:
                asyncio.get_running_loop().call_later(RETRY_SECONDS, self._send, message.id)
        elif message.type == "state":
            self._follow(message)
        elif message.type == "ack" and message.id:
            self._acknowledged(message.id, message.seq)
        elif message.type == "refused" and message.id:
            self._pending.pop(message.id, None)
            table.ledger.refuse(message.id)
            if message.code != "late":
                table.errors[f"refused {message.code}"] += 1
        else:
            table.errors[f"{message.type} {message.code}"] += 1

    def _acknowledged(self, id: str, seq: int) -> None:
        ledger = self.table.ledger
        ledger.acknowledge(id, seq)
        if id in self._pending:
            self._latest, state, self.moved_at = self._pending.pop(id)
            if self._latest["type"] == "claim" and state.game:
                ranks = [card[:-1] for card in self._latest["cards"]]
                ledger.claims[state.game.number][state.game.settled] = id, self.name, ranks
            if self.cut_off_at is not None:
                self.breaks.append(time.monotonic() - self.cut_off_at)
                self.cut_off_at = None

    def _follow(self, state: Message) -> None:
        table, game, before = self.table, state.game, self._state
        if before is not None and state.seq < before.seq:
            table.ledger.lost.add(before.seq)
        if game and state.you:
            table.ledger.show(game.number, state.you.seat, json.decode(state.events), self._fresh)
            table.games_over = max(table.games_over, game.number - (not game.over))
        if self._fresh and self._socket:
            # The last acknowledged request too: it must be acknowledged as the same entry.
            for request in filter(None, [self._latest, *(each[0] for each in self._pending.values())]):
                self._socket.send(request)
        self._state, self._fresh = state, False
        if state.ack:
            self._acknowledged(state.ack, state.seq)
        self._act(state)

    @property
    def seated(self) -> bool:
        return self._state is not None and self._state.me is not None

    def _act(self, state: Message) -> None:
        table, game, you, random = self.table, state.game, state.you, self.table.random
        if state.me is None:
            self._ask("join", {"type": "join", "name": self.name}, state)
        elif game is None or game.over:
            number = game.number + 1 if game else 1
            if number > GAMES_A_TABLE:
                table.finished.set()
            elif all(player.seated for player in table.players):
                host = table.players[0]
                host._ask(f"deal {number}", {"type": "deal", "game": number}, state)
        elif you is not None and game.turn == you.seat:
            asyncio.get_running_loop().call_later(
                THINK_SECONDS, self._ask, game.prompt, some_claim(game, you, random), state
            )
        elif you is not None and you.seat in game.waiting:
            (kind,) = random.choices(["let-go", "call", None], [96, 3, 1])
            if kind is not None:
                self._ask(game.prompt, {"type": kind, "prompt": game.prompt}, state)

    def _ask(self, question: object, request: dict[str, Any], state: Message) -> None:
        if question not in self._asked:
            self._asked.add(question)
            request["id"] = str(next(self.table.ids))
            self._pending[request["id"]] = request, state, time.monotonic()
            self._send(request["id"])

    def _send(self, id: str) -> None:
        if self._socket is not None and not self._fresh and id in self._pending:
            self._socket.send(self._pending[id][0])
