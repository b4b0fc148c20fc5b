"""The coach's advice, from one seat's view and so from nothing else."""

from typing import Literal

from msgspec import Struct

from idoubtit.bots.advice import hint, lie_chance
from idoubtit.game import Claim, Draw, View
from idoubtit.study.analysis import OpenClaim, RankRow, present
from idoubtit.tracker import Tracker


class Hint(Struct):
    move: Literal["claim", "draw", "pass", "call", "let_go"]
    reason: str
    rank: str | None = None
    count: int = 0
    cards: tuple[str, ...] = ()


class Advice(Struct):
    ranks: list[RankRow]
    claim: OpenClaim | None
    guess: float | None
    hint: Hint | None


def advise(tracker: Tracker) -> Advice:
    ranks, claim, guess = present(tracker)
    return Advice(ranks, claim, guess, _hint(tracker.view, claim))


def _hint(view: View, claim: OpenClaim | None) -> Hint | None:
    """The bot's opinion, unless the tracker has proved what the bot does not know."""
    if claim is not None and view.me in view.callers:
        if claim.verdict == "certain":
            return Hint("let_go", "This must be true, so a call would take the whole pile.")
        if claim.verdict == "impossible" and lie_chance(view) < 1:
            return Hint("call", "This cannot be true, so a call is sure to be right.")
    opinion = hint(view)
    if opinion.call is not None:
        return Hint("call" if opinion.call else "let_go", opinion.reason)
    if isinstance(move := opinion.move, Claim):
        return Hint("claim", opinion.reason, str(move.rank), move.count, tuple(map(str, move.cards)))
    return None if move is None else Hint("draw" if isinstance(move, Draw) else "pass", opinion.reason)
