"""Live tables against real servers: python bench/tables.py --tables N --seconds S [--nodes K] [--json].

Each table has four sockets and makes a claim a second. The other three answer every claim, one claim in ten
with a call, and a game that ends is dealt again. With several servers, each table is spread over them.
"""

import argparse
import asyncio
import gc
import secrets
import sys
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from random import Random

from common.scratch_servers import Node, Postgres, cpu_seconds, site
from common.wire import (
    NAMES,
    Message,
    Socket,
    new_table_status,
    open_table,
    percentile_ms,
    positive,
    report,
    run,
    some_claim,
)

WARM_UP_SECONDS, RECOVERY_SECONDS = 3, 20
PATIENCE_SECONDS = 15


@dataclass
class Tally:
    waits: list[float] = field(default_factory=list)
    """For each claim, the seconds from sending it until the last of the four sockets had it."""
    late: int = 0
    games: int = 0
    errors: Counter[str] = field(default_factory=Counter)


class Table:
    def __init__(self, number: int, tally: Tally) -> None:
        self.number, self.tally, self.random = number, tally, Random(number)
        self.sockets: list[Socket] = []
        self.owed = 0
        """Claims whose time has come, but not their turn."""
        self.unanswered: set[str] = set()
        self.unseen: dict[tuple[int, int], tuple[float, set[int]]] = {}
        self._on_turn: tuple[int, Message] | None = None
        self._caller: int | None = None
        self._answered = [0] * 4
        self._requests = self._games = 0
        self._seated = asyncio.Event()

    async def sit_down(self, ports: list[int]) -> None:
        tokens = [secrets.token_urlsafe(24) for _ in NAMES]
        code = await open_table(ports[self.number % len(ports)], self.number, tokens[0])
        for seat, token in enumerate(tokens):
            self._seated.clear()
            self.sockets.append(Socket(code, {"token": token}, partial(self._hear, seat)))
            await self.sockets[seat].connect(ports[(self.number + seat) % len(ports)], self.number)
            await self._seated.wait()
        self._deal()

    def leave(self) -> None:
        for socket in self.sockets:
            socket.close()

    def owe(self, claims: int) -> None:
        self.owed += claims
        self.tally.late += not self.resting
        self._play()

    @property
    def resting(self) -> bool:
        return self._on_turn is not None and not (self.unanswered or self.unseen)

    def _ask(self, seat: int, request: dict[str, object]) -> None:
        self._requests += 1
        request["id"] = str(self._requests)
        self.unanswered.add(str(self._requests))
        self.sockets[seat].send(request)

    def _deal(self) -> None:
        self._games += 1
        self._ask(0, {"type": "deal", "game": self._games})

    def choose(self, state: Message) -> tuple[dict[str, object], int | None]:
        """The claim, and who will call it."""
        assert state.game and state.you
        caller = (state.you.seat + self.random.randint(1, 3)) % 4 if self.random.random() < 0.1 else None
        return some_claim(state.game, state.you, self.random), caller

    def _play(self) -> None:
        if self.owed and self._on_turn is not None:
            (seat, state), self._on_turn = self._on_turn, None
            assert state.game
            self.owed -= 1
            claim, self._caller = self.choose(state)
            self.unseen[state.game.number, state.game.settled] = time.perf_counter(), {0, 1, 2, 3}
            self._ask(seat, claim)

    def _hear(self, seat: int, message: Message | None) -> None:
        if message is None:
            self.tally.errors["closed"] += 1
            return
        self.unanswered.discard(message.ack or message.id or "")
        if message.type != "state":
            if message.type != "ack":
                self.tally.errors[f"{message.type} {message.code}"] += 1
            return
        game = message.game
        if game is None:
            if message.me is None and not self._answered[seat]:
                self._answered[seat] = 1
                self._ask(seat, {"type": "join", "name": NAMES[seat]})
            elif message.me is not None and seat == len(self.sockets) - 1:
                self._seated.set()
        elif game.prompt > self._answered[seat]:
            self._answered[seat] = game.prompt
            if game.open:
                self._see((game.number, game.settled), seat)
                if seat in game.waiting:
                    self._ask(
                        seat, {"type": "call" if seat == self._caller else "let-go", "prompt": game.prompt}
                    )
            elif game.turn == seat:
                self._on_turn = seat, message
                self._play()
            elif game.over and seat == 0:
                self.tally.games += 1
                self._deal()

    def _see(self, claim: tuple[int, int], seat: int) -> None:
        sent, still = self.unseen[claim]
        still.remove(seat)
        if not still:
            self.tally.waits.append(time.perf_counter() - sent)
            del self.unseen[claim]


async def seat_all(tables: list[Table], nodes: list[Node]) -> None:
    doors = asyncio.Semaphore(32)

    async def seat(table: Table) -> None:
        async with doors, asyncio.timeout(4 * PATIENCE_SECONDS):
            await table.sit_down([node.port for node in nodes])

    await asyncio.gather(*map(seat, tables))
    await come_to_rest(tables)


async def come_to_rest(tables: list[Table]) -> None:
    """Whatever is still unseen or unanswered after a good while is an error."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline and not all(table.resting for table in tables):
        await asyncio.sleep(0.02)
    for table in tables:
        if not table.resting:
            table.tally.errors["stalled"] += 1


async def beat(tables: list[Table]) -> None:
    """Every table is owed a claim each second, at a moment of its own, however the server is faring."""
    random, second = Random(0), time.monotonic()
    moments = sorted(random.random() for _ in tables)
    while True:
        for moment, table in zip(moments, tables, strict=True):
            if (wait := second + moment - time.monotonic()) > 0.0005:
                await asyncio.sleep(wait)
            table.owe(1)
        second += 1
        await asyncio.sleep(0)


async def bytes_per_entry(postgres: Postgres) -> int:
    import psycopg

    query = "SELECT pg_total_relation_size('idoubtit.entries') / count(*) FROM idoubtit.entries"
    with psycopg.connect(postgres.url()) as connection:
        return int(connection.execute(query).fetchall()[0][0])


async def watch(
    tables: list[Table], nodes: list[Node], idle: list[Node], postgres: Postgres | None, seconds: int
) -> dict[str, object]:
    def spent() -> tuple[float, ...]:
        database = cpu_seconds(postgres.process.pid) if postgres else 0
        servers = sum(cpu_seconds(node.process.pid) for node in nodes)
        listening = sum(cpu_seconds(node.process.pid) for node in idle)
        return time.monotonic(), servers, database, listening, time.process_time()

    tally, before, rss = tables[0].tally, spent(), 0.0
    tally.waits, tally.late, tally.games = [], 0, 0
    sockets = [socket for table in tables for socket in table.sockets]
    for socket in sockets:
        socket.messages = socket.bytes = 0
    for _ in range(seconds):
        await asyncio.sleep(1)
        rss = max(rss, sum(node.rss_mb() for node in nodes))
    claims, messages = len(tally.waits), sum(socket.messages for socket in sockets)
    took, servers, database, listening, own = (
        end - start for start, end in zip(before, spent(), strict=True)
    )
    waits, each = tally.waits or [PATIENCE_SECONDS], 1e6 / max(claims, 1)
    return {
        "tables": len(tables),
        "nodes": len(nodes),
        "claims": claims,
        "claims_per_s": round(claims / took, 1),
        "late_claims": tally.late,
        "games": tally.games,
        "p50_ms": percentile_ms(waits, 50),
        "p99_ms": percentile_ms(waits, 99),
        "max_ms": percentile_ms(waits, 100),
        "messages_per_claim": round(messages / max(claims, 1), 1),
        "message_bytes": sum(socket.bytes for socket in sockets) // max(messages, 1),
        "server_cpu_us_per_claim": round(servers * each),
        "database_cpu_us_per_claim": round(database * each) if postgres else None,
        "idle_node_cpu_us_per_claim": round(listening * each / len(idle)) if idle else None,
        "client_cpu_us_per_claim": round(own * each),
        "rss_mb": round(rss, 1),
        "new_table_status": await new_table_status(nodes[0].port),
    }


@asynccontextmanager
async def playing(tables: list[Table], seconds: int) -> AsyncIterator[None]:
    beating = asyncio.create_task(beat(tables))
    await asyncio.sleep(min(WARM_UP_SECONDS, seconds))
    yield
    beating.cancel()
    for table in tables:
        table.owed = 0


async def measure(
    nodes: list[Node],
    idle: list[Node],
    postgres: Postgres | None,
    count: int,
    seconds: int,
    kind: type[Table] = Table,
    staying: int | None = None,
) -> dict[str, object]:
    tally = Tally()
    tables = [kind(number, tally) for number in range(count)]
    await seat_all(tables, nodes)
    gc.disable()  # Our own pauses would be put down to the server.
    async with playing(tables, seconds):
        figures = await watch(tables, nodes, idle, postgres, seconds)
    if staying:
        for table in tables[staying:]:
            table.leave()
        del tables[staying:]
        async with playing(tables, seconds):
            await asyncio.sleep(min(RECOVERY_SECONDS, seconds))
            figures["afterwards"] = await watch(tables, nodes, idle, postgres, seconds)
    await come_to_rest(tables)
    for table in tables:
        table.leave()
    tally.errors += Counter(logged=sum(node.errors_logged() for node in nodes))
    if tally.errors:
        print(f"errors: {dict(tally.errors)}", file=sys.stderr)
    return figures | {
        "database_bytes_per_entry": await bytes_per_entry(postgres) if postgres else None,
        "ready_s": round(max(node.ready_seconds for node in nodes), 2),
        "errors": tally.errors.total(),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=positive, default=750)
    parser.add_argument("--seconds", type=positive, default=60)
    parser.add_argument("--nodes", type=positive, default=1, help="above 1, on a throwaway PostgreSQL")
    parser.add_argument("--idle-node", action="store_true", help="one more server, which only hears the news")
    parser.add_argument("--then", type=positive, metavar="N", help="measure again after all but N have left")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    with site(options.nodes + options.idle_node) as (started, postgres):
        nodes, idle = started[: options.nodes], started[options.nodes :]
        measuring = measure(nodes, idle, postgres, options.tables, options.seconds, staying=options.then)
        report(run(measuring), options.json)


if __name__ == "__main__":
    main()
