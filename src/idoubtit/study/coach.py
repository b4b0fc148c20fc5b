"""The coach's advice, from one seat's view and so from nothing else."""

from typing import Literal

from msgspec import Struct

from idoubtit.bots.advice import hint_with
from idoubtit.game import Claim, Draw
from idoubtit.study.analysis import OpenClaim, RankRow, present
from idoubtit.tracker import Tracker
from idoubtit.words import Message


class Hint(Struct):
    move: Literal["claim", "draw", "pass", "call", "let_go"]
    reason: str
    rank: str | None = None
    count: int = 0
    cards: tuple[str, ...] = ()
    words: Message | None = None
    """`reason`, for the page to put into its reader's language."""


class Advice(Struct):
    ranks: list[RankRow]
    claim: OpenClaim | None
    guess: float | None
    hint: Hint | None


def advise(tracker: Tracker) -> Advice:
    ranks, claim, guess = present(tracker)
    return Advice(ranks, claim, guess, _hint(tracker))


def _hint(tracker: Tracker) -> Hint | None:
    opinion = hint_with(tracker.view, tracker)
    move, reason, words = opinion.move, opinion.reason, opinion.words
    if opinion.call is not None:
        return Hint("call" if opinion.call else "let_go", reason, words=words)
    if isinstance(move, Claim):
        return Hint("claim", reason, str(move.rank), move.count, tuple(map(str, move.cards)), words)
    return None if move is None else Hint("draw" if isinstance(move, Draw) else "pass", reason, words=words)
