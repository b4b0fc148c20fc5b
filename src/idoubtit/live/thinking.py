"""Having a table's bots think elsewhere, while the pause before their move runs."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import TypeAlias

from idoubtit.tables.bot_questions import Answer, Question
from idoubtit.tables.deadlines import question_for_bots
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.round import Round
from idoubtit.tables.table import Table

log = logging.getLogger(__name__)

Think: TypeAlias = Callable[[Round, Question], Awaitable[Answer]]


class Thinking:
    """With no `think`, or if that fails, the table asks its bots itself when their time comes."""

    def __init__(self, table: Table, think: Think | None) -> None:
        self._table, self._think = table, think
        self._question: Question | None = None
        self._task: asyncio.Task[None] | None = None

    def look_ahead(self) -> None:
        round = self._table.playing
        if self._think and round and any(seat.automatic for seat in round.seats):
            turn = round.game.turn
            if turn is None or round.seats[turn].automatic:
                self.unfinished()

    def unfinished(self) -> asyncio.Task[None] | None:
        """What the table must wait for, if its deadline has come."""
        round = self._table.playing
        # A daily deal's bots think at the table, which seeds each of their choices.
        if self._think is None or round is None or round.practice or round.seed is not None:
            return None
        question = question_for_bots(round)
        if question != self._question:
            self._question = question
            self._task = asyncio.create_task(_ask(self._think, round, question)) if question.seats else None
        return None if self._task is None or self._task.done() else self._task


async def _ask(think: Think, round: Round, question: Question) -> None:
    try:
        answer = await think(round, question)
        if question == question_for_bots(round):
            round.answered = question, answer
    except Refusal:
        pass  # The game has moved on, or the loss of the worker has been logged.
    except Exception:
        log.exception("a bot went wrong")
