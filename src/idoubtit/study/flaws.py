"""Words for a decision in Review: what it was, and what is plainly wrong with it beside a better one."""

from collections.abc import Iterator

from idoubtit.bots.advice.moves import is_bluff
from idoubtit.bots.advice.stakes import pile_size
from idoubtit.bots.basics import DIRECTION, largest_truth, open_claim, ranks_due
from idoubtit.game import Claim, Draw, Move, Rank, View
from idoubtit.game.cards import row_of, without
from idoubtit.words import Message, message
from idoubtit.words.message import Value

SOON = 2
"""A card is needed soon if one of this many turns asks for it."""


def told(attribute: str, choice: Move | bool, view: View) -> Message:
    """`attribute` is `did` or `better`."""
    if isinstance(choice, bool):
        claim = open_claim(view)
        key = f"point_{'call' if choice else 'let_go'}.{attribute}"
        return message(key, name=view.players[claim.seat], count=claim.count, rank=claim.rank)
    if not isinstance(choice, Claim):
        return message(f"point_{'draw' if isinstance(choice, Draw) else 'pass'}.{attribute}")
    said: dict[str, Value] = {"count": choice.count, "rank": choice.rank}
    if is_bluff(view, choice):
        return message(f"point_bluff.{attribute}", cards=row_of(choice.cards), **said)
    if (wild := view.deck.wild) and wild in choice.cards:
        return message(f"point_wild.{attribute}", wild=wild, wilds=choice.cards.count(wild), **said)
    return message(f"point_truth.{attribute}", **said)


def flaw_in(move: Move, better: Move, view: View) -> list[Message]:
    """At most one, and only what the seat could check for itself."""
    return list(_flaws(move, better, view))[:1]


def needed_soon(move: Claim, better: Move, view: View) -> Iterator[tuple[int, Rank]]:
    """Each rank that a coming turn asks for, which this move throws away and the better one keeps."""
    if view.rules.order in DIRECTION:
        kept = without(view.hand, better.cards if isinstance(better, Claim) else ())[0]
        for turns, rank in enumerate(ranks_due(view, move.rank)[1 : 1 + SOON], 1):
            if rank in kept and move.cards.count(rank) == view.hand.count(rank):
                yield turns, rank


def _flaws(move: Move, better: Move, view: View) -> Iterator[Message]:
    if not isinstance(move, Claim):
        return
    if is_bluff(view, move):
        if move.count > largest_truth(view, move.rank, ()):
            yield message("flaw_unbelievable", count=move.count, rank=move.rank)
        if len(move.cards) == len(view.hand):
            yield message("flaw_last_bluff")
        for turns, rank in needed_soon(move, better, view):
            yield message("flaw_needed_soon", rank=rank, turns=turns)
        if not is_bluff(view, better):
            yield pile_size(view, adding=len(move.cards)).at_least("flaw_needless_risk")
        elif isinstance(better, Claim) and move.count > max(better.count, 2):
            yield message("flaw_big_bluff")
    if isinstance(better, Claim) and (more := len(better.cards) - len(move.cards)) > 0:
        yield message("flaw_slow", count=more)
