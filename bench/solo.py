"""Games against three experts: python bench/solo.py --tables N --seconds S [--coach] [--json].

Each table is 100 claims into a game at the usual pace, and is dealt again when that ends. Its person takes
1.5 s over each decision and, with --coach, asks for advice at every prompt, as the page does. Advice for a
decision is in time if it comes within a second. A friends' table beside them makes ten claims a second.
The server starts cold, so the measuring begins when the coach has caught up on every game, or after 90 s.
"""

import argparse
import asyncio
import gc
import itertools
import sys
import time
from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from random import Random

import tables as friends
from common.long_games import PERSON_CALLS, TOKENS, code_of, solo_logs, store
from common.scratch_servers import Node, cpu_seconds, site
from common.wire import Game, Message, Socket, You, new_table_status, percentile_ms, positive, report, run

CLAIMS_IN = 100
THINK_SECONDS, IN_TIME_SECONDS = 1.5, 1.0
ARRIVALS_A_SECOND, WARM_UP_SECONDS = 50, 5
CATCH_UP_SECONDS = 90


@dataclass
class Tally:
    advice_waits: list[float] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)


class Person:
    def __init__(self, number: int, coach: bool, tally: Tally, errors: Counter[str]) -> None:
        self.number, self.coach, self.tally, self.errors = number, coach, tally, errors
        self.socket = Socket(code_of(number), {"token": TOKENS[0]}, self._hear)
        self._random, self._ids = Random(number), itertools.count()
        self._prompt = self._asked_about = self._advised_in_time = -1
        self.advised = False
        self._prompted_at = 0.0
        self._asking: str | None = None

    def _send(self, request: dict[str, object]) -> str:
        id = str(next(self._ids))
        self.socket.send({"id": id, **request})
        return id

    def _hear(self, message: Message | None) -> None:
        if message is None or message.type == "bye":
            self.errors["closed"] += 1
        elif message.id is not None and message.id == self._asking:
            self._hear_coach(message)
        elif message.type == "refused" and message.code != "late":
            self.errors[f"refused {message.code}"] += 1
        elif message.game and message.you and message.game.prompt != self._prompt:
            game, you = message.game, message.you
            self._prompt, self._prompted_at = game.prompt, time.monotonic()
            if game.over or game.turn == you.seat or you.seat in game.waiting:
                asyncio.get_running_loop().call_later(THINK_SECONDS, self._act, game, you)
            if not game.over:
                self._consult()

    def _consult(self) -> None:
        if self.coach and self._asking is None and self._asked_about != self._prompt:
            self._asked_about = self._prompt
            self._asking = self._send({"type": "coach", "prompt": self._prompt})

    def _hear_coach(self, message: Message) -> None:
        self._asking, waited = None, time.monotonic() - self._prompted_at
        self.advised |= message.type == "advice"
        if message.type == "advice" and self._asked_about == self._prompt:
            self.tally.advice_waits.append(waited)
            if waited <= IN_TIME_SECONDS:
                self._advised_in_time = self._prompt
        elif message.code == "unavailable":
            self.tally.counts["shed"] += 1
        elif message.type == "refused" and message.code != "late":
            self.errors[f"advice {message.code}"] += 1
        self._consult()

    def _act(self, game: Game, you: You) -> None:
        if game.over:
            self.tally.counts["games"] += 1
            self._send({"type": "deal", "game": game.number + 1})
            return
        self.tally.counts["decisions"] += 1
        self.tally.counts["in_time"] += self._advised_in_time == game.prompt
        if game.turn == you.seat:
            cards = [card for card in you.hand if card[:-1] == game.ranks[0]][:4] or you.hand[:1]
            self._send({"type": "claim", "prompt": game.prompt, "rank": game.ranks[0], "cards": cards})
        else:
            calls = self._random.random() < PERSON_CALLS
            self._send({"type": "call" if calls else "let-go", "prompt": game.prompt})


async def keep_playing(neighbour: friends.Table) -> None:
    while True:
        await asyncio.sleep(0.1)
        if neighbour.resting:
            neighbour.owe(1)


async def watch(node: Node, tally: Tally, neighbour: friends.Table, seconds: int) -> dict[str, object]:
    tally.advice_waits, tally.counts, neighbour.tally.waits = [], Counter(), []
    cpu = cpu_seconds(node.process.pid)
    await asyncio.sleep(seconds)
    counts, advised = tally.counts, bool(tally.advice_waits or tally.counts["shed"])
    return {
        "neighbour_p99_ms": percentile_ms(neighbour.tally.waits or [seconds], 99),
        "advice_p99_ms": percentile_ms(tally.advice_waits, 99) if tally.advice_waits else None,
        "advice_in_time": round(counts["in_time"] / max(counts["decisions"], 1), 3) if advised else None,
        "advice_shed": counts["shed"],
        "decisions_per_s": round(counts["decisions"] / seconds, 1),
        "games_ended": counts["games"],
        "server_cores": round((cpu_seconds(node.process.pid) - cpu) / seconds, 2),
        "rss_mb": round(node.rss_mb(), 1),
        "new_table_status": await new_table_status(node.port),
    }


async def catch_up(people: list[Person], began: float) -> float:
    """Wait until everybody with a coach has had advice."""
    while any(each.coach and not each.advised for each in people):
        if time.monotonic() > began + CATCH_UP_SECONDS:
            break
        await asyncio.sleep(0.1)
    return round(time.monotonic() - began, 1)


async def measure(
    node: Node, count: int, seconds: int, coach: bool, staying: int | None
) -> dict[str, object]:
    tally, neighbour = Tally(), friends.Table(count, friends.Tally())
    errors = neighbour.tally.errors
    await friends.seat_all([neighbour], [node])
    began = time.monotonic()
    people = [Person(number, coach, tally, errors) for number in range(count)]
    for person in people:
        await person.socket.connect(node.port, person.number)
        await asyncio.sleep(1 / ARRIVALS_A_SECOND)
    gc.disable()  # Our own pauses would be put down to the server.
    playing = asyncio.create_task(keep_playing(neighbour))
    started = {"tables": count, "caught_up_s": await catch_up(people, began)}
    await asyncio.sleep(min(WARM_UP_SECONDS, seconds))
    figures = started | await watch(node, tally, neighbour, seconds)
    if staying:
        for person in people[staying:]:
            person.socket.close()
        for person in people:
            person.advised = False
        caught_up = {"caught_up_s": await catch_up(people[:staying], time.monotonic())}
        await asyncio.sleep(min(friends.RECOVERY_SECONDS, seconds))
        figures["afterwards"] = caught_up | await watch(node, tally, neighbour, seconds)
    playing.cancel()
    errors += Counter(logged=node.errors_logged())
    if errors:
        print(f"errors: {dict(errors)}", file=sys.stderr)
    return figures | {"errors": errors.total()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=positive, default=600)
    parser.add_argument("--seconds", type=positive, default=30)
    parser.add_argument("--coach", action="store_true")
    parser.add_argument("--then", type=positive, metavar="N", help="measure again after all but N have left")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    logs = solo_logs(CLAIMS_IN, options.coach, options.tables)
    with site(1, partial(store, logs, options.tables)) as ([node], _):
        report(run(measure(node, options.tables, options.seconds, options.coach, options.then)), options.json)


if __name__ == "__main__":
    main()
