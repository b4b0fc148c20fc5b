"""A restart in the middle of an evening: python bench/restart.py --tables N [--json].

Each table has four sockets and is 100 claims into a game. The server is killed and started again, and the
clients give up and retry as the page does. A table is playing once all four have seen a new claim.
"""

import argparse
import asyncio
import time
from collections import Counter
from contextlib import suppress
from functools import partial
from random import Random

from common.long_games import DIFFERENT_GAMES, TOKENS, code_of, friends_log, store
from common.scratch_servers import Node, cpu_seconds, site
from common.wire import Message, Socket, http, positive, report, run, some_claim

CLAIMS_IN = 100
GIVE_UP_SECONDS = 120
# These follow the page's api.js and table/effects/connection.js.
ALIVE_PATIENCE, PATIENCE, HELLO_PATIENCE = 5.0, 8.0, 15.0
LONGEST_PAUSE = 1.5


class Table:
    def __init__(self, number: int, port: int, counts: Counter[str]) -> None:
        self.number, self.port, self.counts, self.random = number, port, counts, Random(number)
        self.may_claim = False
        self.connected: set[int] = set()
        self.seen_claim: set[int] = set()
        self._claimed: Socket | None = None

    async def stay_connected(self, seat: int) -> None:
        failures = 0
        while True:
            greeted, ended = asyncio.Event(), asyncio.Event()
            try:
                await self._connect(seat, greeted, ended)
            except TimeoutError:
                self.counts["gave_up"] += 1
            except OSError:
                pass
            self.connected.discard(seat)
            failures = 0 if greeted.is_set() else failures + 1
            await asyncio.sleep(min(0.2 * 2**failures, LONGEST_PAUSE) * (0.5 + self.random.random()))

    async def _connect(self, seat: int, greeted: asyncio.Event, ended: asyncio.Event) -> None:
        def hear(message: Message | None) -> None:
            if message is None or message.type == "bye":
                ended.set()
                answered.set()
            else:
                greeted.set()
                answered.set()
                self._hear(seat, socket, message)

        async with asyncio.timeout(ALIVE_PATIENCE):
            if (await http(self.port, self.number, "/page/alive"))[0] != 200:
                return
        answered, socket = asyncio.Event(), Socket(code_of(self.number), {"token": TOKENS[seat]}, hear)
        try:
            async with asyncio.timeout(PATIENCE):
                await socket.connect(self.port, self.number)
                await socket.opened.wait()
            async with asyncio.timeout(HELLO_PATIENCE):
                await answered.wait()
            await ended.wait()
        finally:
            with suppress(AttributeError):  # It never connected.
                socket.close()

    def _hear(self, seat: int, socket: Socket, message: Message) -> None:
        game, you = message.game, message.you
        if message.type == "refused":
            self.counts["errors"] += 1
        if game is None or you is None:
            return
        self.connected.add(seat)
        if game.open or game.settled > CLAIMS_IN:
            self.seen_claim.add(seat)
        elif game.turn == you.seat and self.may_claim and self._claimed is not socket:
            self._claimed = socket
            socket.send({"id": "again", **some_claim(game, you, self.random)})


async def until_all(tables: list[Table], have: str) -> int:
    """How many had not, when time ran out."""
    deadline = time.monotonic() + GIVE_UP_SECONDS
    while (tables := [t for t in tables if len(getattr(t, have)) < 4]) and time.monotonic() < deadline:
        await asyncio.sleep(0.02)
    return len(tables)


async def measure(node: Node, count: int) -> dict[str, object]:
    counts: Counter[str] = Counter()
    tables = [Table(number, node.port, counts) for number in range(count)]
    clients = [asyncio.create_task(table.stay_connected(seat)) for table in tables for seat in range(4)]
    counts["errors"] += await until_all(tables, "connected")
    await asyncio.sleep(1)
    counts["gave_up"] = 0
    began = time.monotonic()
    node.kill()
    for table in tables:
        table.may_claim = True
    await asyncio.to_thread(node.start)
    counts["errors"] += await until_all(tables, "seen_claim")
    took, cpu = time.monotonic() - began, cpu_seconds(node.process.pid)
    for client in clients:
        client.cancel()
    return {
        "tables": count,
        "all_playing_s": round(took, 2),
        "ready_s": round(node.ready_seconds, 2),
        "server_cpu_s": round(cpu, 2),
        "gave_up": counts["gave_up"],
        "errors": counts["errors"] + node.errors_logged(),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=positive, default=500)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    logs = [friends_log(CLAIMS_IN, seed) for seed in range(min(options.tables, DIFFERENT_GAMES))]
    with site(1, partial(store, logs, options.tables)) as ([node], _):
        report(run(measure(node, options.tables)), options.json)


if __name__ == "__main__":
    main()
