"""kill -9 under load: python bench/crashes.py --kills N [--nodes K] [--json].

Tables play as fast as the limits allow, some with a bot and some letting windows run out. Players reconnect
by themselves to any server and resend what was not answered. Everything they were told is checked against
the events served after each restart, the answers to resends, the games' records and, last, the stored log.
"""

import argparse
import asyncio
import itertools
import secrets
import signal
import sqlite3
import sys
import time
from collections import Counter, defaultdict
from contextlib import closing
from random import Random
from typing import Any

from common.reconnecting_players import RETRY_SECONDS, Player, Table
from common.scratch_servers import Node, Postgres, site
from common.wire import NAMES, http, open_table, positive, report, run

STUCK_SECONDS = 20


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
        import psycopg

        with psycopg.connect(db) as connection:
            rows = connection.execute("SELECT code, seq, body FROM idoubtit.entries").fetchall()
    else:
        with closing(sqlite3.connect(db)) as file:
            rows = file.execute("SELECT code, seq, body FROM entries").fetchall()
    logs = defaultdict(list)
    for code, seq, body in rows:
        logs[code].append((seq, body))
    return logs


async def strike(fault: str, number: int, evening: Evening, postgres: Postgres | None) -> None:
    node, alone = evening.nodes[number % len(evening.nodes)], len(evening.nodes) == 1
    if fault == "freeze":
        node.process.send_signal(signal.SIGSTOP)
        await asyncio.sleep(evening.random.uniform(0.5, 6))
        node.process.send_signal(signal.SIGCONT)
    elif fault == "database" and postgres is not None:
        await asyncio.to_thread(postgres.stop)
        await asyncio.to_thread(postgres.start)
    else:
        await asyncio.to_thread(node.kill)
        if alone:
            await asyncio.to_thread(node.start)
    # One blow in four comes while the tables are still finding their way back from the last.
    if number % 4 != 2:
        await evening.all_playing()
    if fault == "kill" and not alone:
        await asyncio.to_thread(node.start)  # Only now, so that play went on through the others alone.


async def measure(
    nodes: list[Node], postgres: Postgres | None, options: argparse.Namespace
) -> dict[str, object]:
    evening, random = Evening(nodes, options.tables, options.seed), Random(options.seed)
    await evening.all_playing()
    for number in range(options.kills):
        await asyncio.sleep(random.uniform(0, 0.3))
        await strike(options.fault, number, evening, postgres)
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
        "kills": options.kills,
        "fault": options.fault,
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
    parser.add_argument(
        "--fault",
        choices=["kill", "freeze", "database"],
        default="kill",
        help="kill -9 a server, SIGSTOP one for up to 6 s, or crash PostgreSQL",
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    if options.fault == "database" and options.nodes == 1:
        parser.error("--fault database needs --nodes above 1")
    with site(options.nodes) as (nodes, postgres):
        report(run(measure(nodes, postgres, options)), options.json)


if __name__ == "__main__":
    main()
