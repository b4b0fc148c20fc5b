"""Tables that are well into a game, written straight to a database so that no benchmark waits for them."""

import asyncio
import itertools
import time
from collections.abc import Iterable
from functools import partial
from random import Random
from typing import Any, cast

from idoubtit.live.log_store import Subscriber
from idoubtit.server.stores.sqlite import SqliteStore
from idoubtit.tables import commands, entries
from idoubtit.tables.deadlines import next_deadline, on_deadline
from idoubtit.tables.decide import decide
from idoubtit.tables.members import hash_token
from idoubtit.tables.round import Round
from idoubtit.tables.seating import open_table
from idoubtit.tables.settings import Settings
from idoubtit.tables.table import Table

from .wire import NAMES

TOKENS = [name.ljust(22, "0") for name in NAMES]
DIFFERENT_GAMES = 20
SMALL_HAND = 8
PERSON_CALLS = 0.1


class Log:
    """Its times start a day ago, and so have all passed."""

    def __init__(self, request: commands.NewTable, seed: int) -> None:
        self.random, self.now = Random(seed), int(time.time() - 86_400) * 1000
        opened, *rest = open_table(request, self.now, self.random)
        assert isinstance(opened, entries.Opened)
        self.table, self.bodies = Table(opened), [entries.encode(opened)]
        for entry in rest:
            self.add(entry)

    @property
    def round(self) -> Round:
        assert self.table.round
        return self.table.round

    def add(self, entry: entries.Entry) -> None:
        self.bodies.append(entries.encode(entry))
        self.table.apply(entry)

    def ask(self, person: int, kind: Any, *fields: object) -> None:
        command = kind(f"old-{len(self.bodies)}", *fields)
        self.add(decide(self.table, hash_token(TOKENS[person]), command, self.now, self.random))

    def arrive(self, person: int) -> None:
        member = self.table.holder(hash_token(TOKENS[person]))
        assert member
        self.add(entries.Here(member.id, "earlier", at=self.now))

    def claim(self, seat: int, cards: list[str]) -> None:
        self.ask(seat, commands.Claim, self.round.prompt, str(self.round.game.may_claim[0]), cards)

    def hand(self, seat: int) -> tuple[list[str], list[str]]:
        """The true cards, and the rest."""
        wanted, cards = str(self.round.game.may_claim[0]), self.round.hands[seat]
        return [c for c in cards if c[:-1] == wanted], [c for c in cards if c[:-1] != wanted]

    def wait(self) -> None:
        self.now = max(self.now, next_deadline(self.table) or 0)
        entry = on_deadline(self.table, self.now, self.random)
        assert entry
        self.add(entry)


def friends_log(claims: int, seed: int) -> list[str]:
    """Four people lay one card at a time, and a small hand's lie is always called."""
    log = Log(commands.NewTable(TOKENS[0], [commands.NewPlayer(NAMES[0])]), seed)
    for person in range(4):
        if person:
            log.ask(person, commands.Join, NAMES[person])
        log.arrive(person)
    log.ask(0, commands.Deal, 1)
    game = log.round.game
    while game.claims_settled < claims:
        if (seat := game.turn) is not None:
            true, false = log.hand(seat)
            log.claim(seat, (false or true)[:1])
            if len(true + false) < SMALL_HAND:
                log.ask((seat + 1) % 4, commands.Call, log.round.prompt)
            else:
                for other in log.round.waiting():
                    log.ask(other, commands.LetGo, log.round.prompt)
        else:
            log.wait()
    return log.bodies


def solo_log(claims: int, coach: bool, seed: int) -> list[str] | None:
    """One person and three experts, under rules that make long games, or `None` if this one was short."""
    players = [commands.NewPlayer(NAMES[0]), *[commands.NewPlayer(bot="expert")] * 3]
    log = Log(commands.NewTable(TOKENS[0], players, Settings("adjacent", coach=coach), "solo"), seed)
    log.arrive(0)
    game = log.round.game
    while game.claims_settled < claims and not game.over:
        if game.turn == 0:
            true, false = log.hand(0)
            log.claim(0, true[:4] or false[:1])
        elif log.round.waiting():
            calls = log.random.random() < PERSON_CALLS
            log.ask(0, commands.Call if calls else commands.LetGo, log.round.prompt)
        else:
            log.wait()
    return None if game.over else log.bodies


def solo_logs(claims: int, coach: bool, count: int) -> list[list[str]]:
    logs = filter(None, map(partial(solo_log, claims, coach), itertools.count()))
    return list(itertools.islice(logs, min(count, DIFFERENT_GAMES)))


def code_of(number: int) -> str:
    return f"{number:011,}".replace(",", "-")


def store(logs: Iterable[list[str]], count: int, db: str) -> None:
    """`count` tables, which take the logs in turn. Table `n` has the code `code_of(n)`."""

    async def write() -> None:
        file = SqliteStore(db)
        await file.open(cast(Subscriber, None))
        for number, log in zip(range(count), itertools.cycle(logs)):
            await file.create(code_of(number), int(time.time() * 1000), log)
        await file.close()

    asyncio.run(write())
