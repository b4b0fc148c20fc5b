"""kill -9 under load: python bench/crashes.py --kills N [--nodes K] [--json].

Tables play as fast as the limits allow, some with a bot and some letting windows run out. Players reconnect
by themselves to any server and resend what was not answered. Everything they were told is checked against
the events served after each restart, the answers to resends, the games' records and, last, the stored log.
"""

import argparse
import asyncio
import itertools
import secrets
import sqlite3
import sys
import time
from collections import Counter, defaultdict
from contextlib import closing, suppress
from random import Random
from typing import Any

from ledger import Ledger
from msgspec import json
from throwaway import Node, site
from wire import NAMES, Message, Socket, http, open_table, positive, report, run, some_claim

GAMES_A_TABLE = 3
THINK_SECONDS = 0.06
RETRY_SECONDS = 0.1
STUCK_SECONDS = 20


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
            if self._socket is not None and not self._fresh:
                self._socket.send(request)


class Evening:
    """So many tables at once, each replaced by a new one after a few games."""

    def __init__(self, nodes: list[Node], count: int, seed: int) -> None:
        self.nodes, self.random = nodes, Random(seed)
        self.tables: list[Table] = []
        self.stuck: set[int] = set()
        self._now_playing: list[Table | None] = [None] * count
        self._sources = itertools.count()
        self._tasks = [asyncio.create_task(self._keep_playing(place)) for place in range(count)]

    async def _keep_playing(self, place: int) -> None:
        ports, bots = [node.port for node in self.nodes], int(place % 4 == 3)
        while True:
            source, tokens = next(self._sources), [secrets.token_urlsafe(24) for _ in NAMES[bots:]]
            try:
                code = await open_table(
                    self.random.choice(ports), source, tokens[0], bots, window=1, pace="fast"
                )
            except OSError:
                await asyncio.sleep(RETRY_SECONDS)
                continue
            table = self._now_playing[place] = Table(code, source, ports, self.random)
            self.tables.append(table)
            table.players += [Player(table, name, token) for name, token in zip(NAMES, tokens, strict=False)]
            async with asyncio.TaskGroup() as group:
                connections = [group.create_task(player.stay_connected()) for player in table.players]
                await table.finished.wait()
                for connection in connections:
                    connection.cancel()

    async def all_playing(self) -> None:
        """Until every player at every table has had a new move acknowledged, or the table has finished."""
        began, watched = time.monotonic(), list(self._now_playing)
        while True:
            watched = [table or now for table, now in zip(watched, self._now_playing, strict=True)]
            waiting = {
                table.source if table else -1 - place
                for place, table in enumerate(watched)
                if not (table and (table.finished.is_set() or all(p.moved_at > began for p in table.players)))
            } - self.stuck
            if not waiting or time.monotonic() - began > STUCK_SECONDS:
                self.stuck |= waiting
                return
            await asyncio.sleep(0.02)

    async def go_home(self) -> None:
        for task in self._tasks:
            task.cancel()
        for outcome in await asyncio.gather(*self._tasks, return_exceptions=True):
            if isinstance(outcome, Exception):
                raise outcome


async def stored_logs(db: str) -> dict[str, list[tuple[int, str]]]:
    rows: list[Any]
    if db.startswith("postgresql://"):
        import asyncpg

        connection = await asyncpg.connect(db)
        rows = await connection.fetch("SELECT code, seq, body FROM idoubtit.entries")
        await connection.close()
    else:
        with closing(sqlite3.connect(db)) as file:
            rows = file.execute("SELECT code, seq, body FROM entries").fetchall()
    logs = defaultdict(list)
    for code, seq, body in rows:
        logs[code].append((seq, body))
    return logs


async def measure(nodes: list[Node], kills: int, count: int, seed: int) -> dict[str, object]:
    evening, random = Evening(nodes, count, seed), Random(seed)
    await evening.all_playing()
    for kill in range(kills):
        node = nodes[kill % len(nodes)]
        await asyncio.sleep(random.uniform(0, 0.3))
        await asyncio.to_thread(node.kill)
        if len(nodes) == 1:
            await asyncio.to_thread(node.start)
        # One kill in four comes while the tables are still finding their way back from the last.
        if kill % 4 != 2:
            await evening.all_playing()
        if len(nodes) > 1:
            await asyncio.to_thread(node.start)  # Only now, so that play went on through the others alone.
    await evening.all_playing()
    await evening.go_home()

    tables, logs = evening.tables, await stored_logs(nodes[0].db)
    for table in tables:
        table.ledger.check_log(logs[table.code])
        for game in range(1, table.games_over + 1):
            path = f"/api/tables/{table.code}/games/{game}/record"
            table.ledger.check_record(
                game, (await http(random.choice(table.ports), table.source, path))[1].decode()
            )
    errors = sum((table.errors for table in tables), Counter(logged=sum(n.errors_logged() for n in nodes)))
    if errors:
        print(f"errors: {dict(errors)}", file=sys.stderr)
    breaks = sorted(each for table in tables for player in table.players for each in player.breaks) or [0]
    return {
        "kills": kills,
        "nodes": len(nodes),
        "tables": len(tables),
        "games": sum(table.games_over for table in tables),
        "acknowledged": sum(len(table.ledger.acknowledged) for table in tables),
        "lost": sum(len(table.ledger.lost) for table in tables),
        "duplicated": sum(len(table.ledger.duplicated) for table in tables),
        "stuck_tables": len(evening.stuck),
        "errors": errors.total(),
        "back_in_play_median_s": round(breaks[len(breaks) // 2], 2),
        "back_in_play_max_s": round(breaks[-1], 2),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=positive, default=100)
    parser.add_argument("--nodes", type=positive, default=1, help="above 1, on a throwaway PostgreSQL")
    parser.add_argument("--tables", type=positive, default=16, help="playing at once")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    with site(options.nodes) as (nodes, _):
        report(run(measure(nodes, options.kills, options.tables, options.seed)), options.json)


if __name__ == "__main__":
    main()
