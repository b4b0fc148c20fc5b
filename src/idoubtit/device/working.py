"""Slow work in the one thread that a worker has, with libraries that are fetched when first wanted."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import TypeAlias, TypeVar
from weakref import WeakKeyDictionary

from idoubtit import words
from idoubtit.api.coach import advice
from idoubtit.study.analysis import SOLVER_SECONDS
from idoubtit.study.pausing import Pausing, with_pauses
from idoubtit.tables.bot_questions import Answer, Question, answer
from idoubtit.tables.deadlines import question_for_bots
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.round import Round
from idoubtit.tracker import Tracker

T = TypeVar("T")

Load: TypeAlias = Callable[[str], Awaitable[str]]
"""Given a missing module's name, it says `loaded`, `unknown` or `download`, if that failed."""

SLICE_SECONDS, BREAK_SECONDS = 0.015, 0.002
RETRY_SECONDS = 3.0


class NotFetched(Refusal):
    def __init__(self) -> None:
        super().__init__("unavailable", words.message("refused_not_fetched"))


class Working:
    def __init__(self, load: Load) -> None:
        self._load = load
        self._trackers: WeakKeyDictionary[Round, dict[int, Tracker]] = WeakKeyDictionary()

    async def run(self, function: Callable[..., T], *given: object) -> T:
        """It begins again whenever it has had to wait for a library."""
        loaded: set[str] = set()
        while True:
            try:
                return await _in_slices(with_pauses(function, *given))
            except ModuleNotFoundError as missing:
                name = (missing.name or "").partition(".")[0]
                outcome = "unknown" if name in loaded else await self._load(name)
                if outcome == "unknown":
                    raise
                if outcome != "loaded":
                    raise NotFetched from None
                loaded.add(name)

    async def think(self, round: Round, question: Question) -> Answer:
        """The table waits for as long as its bots cannot be fetched."""
        while True:
            try:
                return await self.run(_ask_bots, round, question)
            except NotFetched:
                await asyncio.sleep(RETRY_SECONDS)

    async def advise(self, round: Round, prompt: int, seat: int) -> bytes:
        return await self.run(self._advise, round, prompt, seat)

    def _advise(self, round: Round, prompt: int, seat: int) -> bytes:
        if round.prompt != prompt:
            raise _late()
        trackers, view = self._trackers.setdefault(round, {}), round.game.view(seat)
        # Taken out meanwhile, since one that was stopped half way cannot be trusted.
        tracker = trackers.pop(seat, None) or Tracker(view, seconds=SOLVER_SECONDS)
        given = advice(tracker)
        trackers[seat] = tracker
        return given


def _late() -> Refusal:
    return Refusal("late", words.message("refused_late"))


def _ask_bots(round: Round, question: Question) -> Answer:
    if question != question_for_bots(round):
        raise _late()
    return answer(((round.bot(seat), round.game.view(seat)) for seat in question.seats), question.tone)


async def _in_slices(steps: Pausing[T]) -> T:
    """So that a Review in one tab does not hold up a game in another."""
    try:
        while True:
            until = time.monotonic() + SLICE_SECONDS
            while time.monotonic() < until:
                next(steps)
            await asyncio.sleep(BREAK_SECONDS)
    except StopIteration as end:
        result: T = end.value
        return result
