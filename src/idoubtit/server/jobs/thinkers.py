"""Thinking for a table's seats, away from the event loop. A game keeps to one process of each thinker."""

import itertools
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary, finalize

from idoubtit import words
from idoubtit.game.referee import facts
from idoubtit.game.secrets import sight
from idoubtit.server.jobs import seats_apart
from idoubtit.server.jobs.pool import Pool
from idoubtit.server.jobs.seats_apart import Sightings, Sitting
from idoubtit.server.jobs.worker import Args, Lost, T, Worker
from idoubtit.tables.bot_questions import Answer, Question
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.round import Round

WORKERS = min(max(os.cpu_count() or 1, 2), 4)
GAMES_BEFORE_ANOTHER = 50

_numbers = itertools.count()


@dataclass(slots=True)
class _Sent:
    number: int = field(default_factory=_numbers.__next__)
    facts: int = 0


@dataclass(slots=True)
class _Game:
    worker: Worker
    seats: dict[int, _Sent] = field(default_factory=dict)


class Thinker:
    NICENESS: int
    SLICE: int
    """The most facts in one job, so that a long game holds up neither the loop nor the worker."""

    def __init__(self) -> None:
        self.pool = Pool(WORKERS, self.NICENESS, GAMES_BEFORE_ANOTHER)
        self._games: WeakKeyDictionary[Round, _Game] = WeakKeyDictionary()
        self._finished: list[_Game] = []

    @property
    def wait_seconds(self) -> float:
        return max((worker.backlog_seconds for worker in self.pool.workers), default=0.0)

    def _game(self, round: Round) -> _Game:
        game = self._games.get(round)
        if game is None or game.worker.broken:
            self._forget_finished()
            game = self._games[round] = _Game(self.pool.take())
            finalize(round, self._finished.append, game)
        return game

    def _forget_finished(self) -> None:
        while self._finished:
            game = self._finished.pop()
            self.pool.give_back(game.worker)
            self._forget(game)

    def _forget(self, game: _Game) -> None:
        numbers, game.seats = [sent.number for sent in game.seats.values()], {}
        with suppress(Lost):
            game.worker.run(seats_apart.forget, numbers).cancel()

    def _far_behind(self, round: Round, seat: int) -> bool:
        sent = self._game(round).seats.get(seat)
        return len(facts(round.game)) - (sent.facts if sent else 0) > self.SLICE

    def _bot(self, round: Round, seat: int) -> str | None:
        return None

    def _sightings(self, round: Round, seat: int) -> Sightings:
        game, seats, sitting = round.game, self._game(round).seats, None
        if seat not in seats:
            seats[seat] = _Sent()
            sitting = Sitting(game.rules, game.players, seat, game.first, self._bot(round, seat))
        sent = seats[seat]
        new = facts(game)[sent.facts : sent.facts + self.SLICE]
        sent.facts += len(new)
        return Sightings(
            sent.number, [event for fact in new if (event := sight(fact, seat)) is not None], sitting
        )

    async def _ask(
        self,
        round: Round,
        prompt: int,
        seats: Sequence[int],
        job: Callable[[list[Sightings], *Args], T],
        *args: *Args,
    ) -> T:
        """It is refused as late if the game moves on from `prompt` before it can be put."""
        game = self._game(round)
        try:
            while far := [seat for seat in seats if self._far_behind(round, seat)]:
                await self._game(round).worker.run(seats_apart.catch_up, self._sightings(round, far[0]))
            if round.prompt == prompt:
                return await self._game(round).worker.run(
                    job, [self._sightings(round, seat) for seat in seats], *args
                )
        except Exception:
            self._forget(game)  # A seat may be left half way through its sightings.
            raise
        raise Refusal("late", words.message("refused_late"))


class Bots(Thinker):
    NICENESS, SLICE = 5, 500

    def _bot(self, round: Round, seat: int) -> str:
        return round.bot_name(seat)

    async def answer(self, round: Round, question: Question) -> Answer:
        return await self._ask(round, question.prompt, question.seats, seats_apart.decide, question.tone)
