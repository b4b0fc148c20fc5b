"""What one decision lost against a better one, in cards, going only by what its seat knew.

A card is one more in my hand, or one fewer in every rival's: so a pile that one of three rivals escapes
costs me a third of it. Each figure is an average over how the unseen cards may have lain.
"""

from collections.abc import Iterator
from typing import NamedTuple

from idoubtit.bots.advice.adviser import Adviser
from idoubtit.bots.advice.calls import advise_call
from idoubtit.bots.advice.moves import advise_move, is_bluff, why_move
from idoubtit.bots.advice.stakes import pile_size
from idoubtit.bots.basics import is_last_play, open_claim, strays, too_many, true_ranks, truth
from idoubtit.game import Claim, Draw, Move, View
from idoubtit.study.flaws import flaw_in, needed_soon
from idoubtit.study.proofs import Proof
from idoubtit.words import Message, message

NEEDED_CARD = 1.5
"""About what the bluff costs that is forced later by throwing away a card which is due."""
NO_DOUBT = 9.0
"""The surprise at a mistake that needs no expert."""
NOTICED = 1.0
"""The least surprise that is looked into."""
CLEAR = 2.0
"""The expert does something else seven times as often."""
BIG_SET, BIG_PILE = 3, 6


class Slip(NamedTuple):
    habit: str | None
    """The one that it would be part of, if it happened often."""
    cost: float
    surprise: float
    """The log of how much less often the expert would do this than its favourite."""
    better: Move | bool
    why: list[Message]
    proved: bool = False
    wins: float = 0.0
    """The chance that it gave the game away."""

    @property
    def is_mistake(self) -> bool:
        """Whether it is worth showing by itself. A loss that is only an estimate must be larger."""
        if self.wins:
            return self.wins >= 0.1
        if self.proved:
            return self.cost >= 2.5
        least = 2 if self.habit == "slow" else 3.5
        return (self.surprise >= 3.5 and self.cost >= least) or (self.surprise >= CLEAR and self.cost >= 4.5)

    @property
    def counts(self) -> bool:
        """Towards a habit."""
        return self.surprise >= (0 if self.proved else 1 if self.better is False else CLEAR)


class Odds(NamedTuple):
    """What was to be said of another player's claim."""

    chance: float
    """Of a bluff."""
    call: bool
    """The coach's advice."""
    why: list[Message]
    proved: bool
    leaning: float
    """The expert's log-odds of calling."""


def odds_of(adviser: Adviser, view: View, proof: Proof | None) -> Odds:
    verdict = proof.verdict if proof else "impossible" if too_many(view) else "possible"
    call, reason = advise_call(adviser, view, verdict)
    chance, proved = adviser.chance_given(view, verdict), verdict == ("impossible" if call else "certain")
    why = [proof.reason if proved and proof else reason]
    if verdict == "possible":
        why.append(message("point_chance", percent=min(max(round(100 * chance), 1), 99)))
    return Odds(chance, call, why, proved, adviser.leaning_to_call(view, verdict))


def _worth_of_call(view: View, chance: float) -> float:
    rivals = len(view.players) - len(view.out) - 1
    return pile_size(view).least * (chance / rivals - (1 - chance))


def slip_in_answer(view: View, called: bool, odds: Odds) -> Slip | None:
    if called == odds.call or (called and is_last_play(view)):
        return None
    if not called and is_last_play(view) and not view.out:
        return Slip("last_call", 0, NO_DOUBT, True, odds.why, odds.proved, odds.chance)
    worth = _worth_of_call(view, odds.chance)
    if called:
        habit = "sets" if open_claim(view).count >= BIG_SET else "calls"
        return Slip(habit, max(-worth, 0), -odds.leaning, False, odds.why, odds.proved)
    return Slip(
        "proofs" if odds.proved else "timid", max(worth, 0), odds.leaning, True, odds.why, odds.proved
    )


def chances_in_answer(view: View, odds: Odds) -> Iterator[str]:
    """The kinds of slip that there was room for."""
    if is_last_play(view):
        yield from ["last_call"] * odds.call
    elif not odds.call:
        yield "sets" if open_claim(view).count >= BIG_SET else "calls"
    elif odds.leaning >= (0 if odds.proved else CLEAR):
        yield "proofs" if odds.proved else "timid"


def chances_in_move(view: View, move: Move) -> Iterator[str]:
    if _truths(view):
        yield from ("needless", "slow")
    else:
        yield from ("wrong_card", "shy") if view.legal.skip else ("wrong_card",)
    if view.pile_size >= BIG_PILE:
        yield "big_bluffs"
    if size_of(move) == len(view.hand):
        yield from ("last_bluff", "stranded")


def _true_finish(view: View) -> Claim | None:
    return next((claim for claim in _truths(view) if len(claim.cards) == len(view.hand)), None)


def slip_in_move(adviser: Adviser, view: View, move: Move, surprise: float) -> Slip | None:
    if (finish := _true_finish(view)) is not None:
        if size_of(move) == len(view.hand) and not is_bluff(view, move):
            return None
        why = [message("point_could_finish")]
        return Slip(_habit_in(view, move, finish), 0, NO_DOUBT, finish, why, True, 1)
    if surprise < NOTICED:
        return None
    better, plain = advise_move(adviser, view), _plainest(view, move)
    worth = {each: _worth(adviser, view, each) for each in {move, better, plain}}
    if (
        worth[plain] > worth[better]
        and plain != move
        and adviser.surprise_at(view, plain) < surprise - NOTICED
    ):
        better = plain
    cost = worth[better] - worth[move]
    if isinstance(move, Claim) and any(needed_soon(move, better, view)):
        cost += NEEDED_CARD
    why = [*flaw_in(move, better, view), why_move(view, better)]
    return Slip(_habit_in(view, move, better), max(cost, 0), surprise, better, why)


def size_of(move: Move) -> int:
    return len(move.cards) if isinstance(move, Claim) else 0


def _truths(view: View) -> list[Claim]:
    return [claim for rank in true_ranks(view) if (claim := truth(view, rank)).count in view.legal.counts]


def _plainest(view: View, move: Move) -> Move:
    """The largest truth, or else the smallest bluff."""
    rank = move.rank if isinstance(move, Claim) else view.legal.ranks[0]
    fewest, spare = view.legal.counts[0], strays(view, rank)
    bluff = Claim(rank, spare[:fewest]) if len(spare) >= fewest else move
    return max(_truths(view), key=size_of, default=bluff)


def _worth(adviser: Adviser, view: View, move: Move) -> float:
    """How many cards fewer it leaves me with."""
    if not isinstance(move, Claim):
        return -float(isinstance(move, Draw))
    risk = adviser.risk_of(view, move) if is_bluff(view, move) else 0.0
    return (1 - risk) * len(move.cards) - risk * pile_size(view).least


def _habit_in(view: View, move: Move, better: Move) -> str | None:
    if not isinstance(move, Claim):
        return "slow" if _truths(view) else "shy"
    if not is_bluff(view, move):
        return "slow" if any(size_of(claim) > size_of(move) for claim in _truths(view)) else None
    false = len(move.cards) - len(view.deck.matching(move.rank, move.cards))
    if len(move.cards) == len(view.hand):
        return "last_bluff"
    if false > 1 and move.count >= BIG_SET and view.pile_size >= BIG_PILE:
        return "big_bluffs"
    if _truths(view):
        return "needless"
    if false > 1 and size_of(better) < size_of(move):
        return "big_bluffs"
    return "wrong_card" if any(needed_soon(move, better, view)) else None
