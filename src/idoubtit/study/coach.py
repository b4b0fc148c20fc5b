"""The coach's advice, from one seat's view and so from nothing else."""

from typing import Literal

from msgspec import Struct

from idoubtit.bots.advice import hint, lie_chance
from idoubtit.game import Claim, Draw, View
from idoubtit.study.analysis import OpenClaim, RankRow, present
from idoubtit.tracker import Tracker
from idoubtit.words import Message, message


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
    return Advice(ranks, claim, guess, _hint(tracker.view, claim))


def _hint(view: View, claim: OpenClaim | None) -> Hint | None:
    """The bot's opinion, unless the tracker has proved what the bot does not know."""
    if claim is not None and view.me in view.callers:
        if claim.verdict == "certain":
            proof = message("hint_proved_true")
            return Hint("let_go", str(proof), words=proof)
        if claim.verdict == "impossible" and lie_chance(view) < 1:
            proof = message("hint_proved_false")
            return Hint("call", str(proof), words=proof)
    opinion = hint(view)
    move, reason, words = opinion.move, opinion.reason, opinion.words
    if opinion.call is not None:
        return Hint("call" if opinion.call else "let_go", reason, words=words)
    if isinstance(move, Claim):
        return Hint("claim", reason, str(move.rank), move.count, tuple(map(str, move.cards)), words)
    return None if move is None else Hint("draw" if isinstance(move, Draw) else "pass", reason, words=words)
