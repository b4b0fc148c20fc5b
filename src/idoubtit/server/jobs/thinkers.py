"""Thinking for a table's seats, away from the event loop. A game keeps to one process of each thinker."""

import asyncio
import itertools
import os
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary, finalize

from idoubtit import words
from idoubtit.game import Rules
from idoubtit.game.referee import facts
from idoubtit.game.secrets import sight
from idoubtit.server.jobs import seats_apart
from idoubtit.server.jobs.lane import Lane
from idoubtit.server.jobs.processes import Unavailable
from idoubtit.server.jobs.seats_apart import Sightings, Sitting
from idoubtit.server.jobs.worker_pool import Args, T
from idoubtit.tables.bot_questions import Answer, Question
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.round import Round

LANES = min(max(os.cpu_count() or 1, 2), 4)
GAMES_BEFORE_ANOTHER = 50
"""A small server runs one process of each kind."""

_numbers = itertools.count()


@dataclass(slots=True)
class _Sent:
    number: int = field(default_factory=_numbers.__next__)
    facts: int = 0
    rules: Rules | None = None


@dataclass(slots=True)
class _Game:
    lane: Lane
    seats: dict[int, _Sent] = field(default_factory=dict)


class Thinker:
    NICENESS: int
    SLICE: int
    """The most facts in one job, so that a long game holds up neither the loop nor the lane."""

    def __init__(self) -> None:
        self._lanes: Counter[Lane] = Counter()
        """Each with its number of games."""
        self._games: WeakKeyDictionary[Round, _Game] = WeakKeyDictionary()
        self._finished: list[_Game] = []
        self._closed = False

    @property
    def wait_seconds(self) -> float:
        return max((lane.backlog_seconds for lane in self._lanes), default=0.0)

    async def close(self) -> None:
        self._closed = True
        await asyncio.gather(*(lane.close() for lane in self._lanes))

    def _game(self, round: Round) -> _Game:
        game = self._games.get(round)
        if game is None or game.lane.broken:
            self._forget_finished()
            game = self._games[round] = _Game(self._quietest_lane())
            self._lanes[game.lane] += 1
            finalize(round, self._finished.append, game)
        return game

    def _quietest_lane(self) -> Lane:
        self._lanes = Counter({lane: games for lane, games in self._lanes.items() if not lane.broken})
        if len(self._lanes) < LANES and all(games >= GAMES_BEFORE_ANOTHER for games in self._lanes.values()):
            return Lane(self.NICENESS)
        return min(self._lanes, key=self._lanes.__getitem__)

    def _forget_finished(self) -> None:
        while self._finished:
            game = self._finished.pop()
            self._lanes[game.lane] -= 1
            self._forget(game)

    def _forget(self, game: _Game) -> None:
        numbers, game.seats = [sent.number for sent in game.seats.values()], {}
        with suppress(Unavailable):
            game.lane.run(seats_apart.forget, numbers).cancel()

    def _far_behind(self, round: Round, seat: int) -> bool:
        sent = self._game(round).seats.get(seat)
        return len(facts(round.game)) - (sent.facts if sent else 0) > self.SLICE

    def _bot(self, round: Round, seat: int) -> str | None:
        return None

    def _news(self, round: Round, seat: int) -> Sightings:
        game, sent = round.game, self._game(round).seats.setdefault(seat, _Sent())
        new = facts(game)[sent.facts : sent.facts + self.SLICE]
        sitting = None
        if sent.rules is not game.rules:
            sitting = Sitting(game.rules, game.players, seat, game.first, self._bot(round, seat))
        sent.facts, sent.rules = sent.facts + len(new), game.rules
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
                await self._game(round).lane.run(seats_apart.catch_up, self._news(round, far[0]))
            if round.prompt == prompt:
                return await self._game(round).lane.run(
                    job, [self._news(round, seat) for seat in seats], *args
                )
        except Exception:
            self._forget(game)  # A seat may be left half way through its news.
            raise
        raise Refusal("late", words.message("refused_late"))


class Bots(Thinker):
    NICENESS, SLICE = 5, 500

    def _bot(self, round: Round, seat: int) -> str:
        return round.bot_name(seat)

    async def answer(self, round: Round, question: Question) -> Answer:
        return await self._ask(round, question.prompt, question.seats, seats_apart.decide, question.tone)
