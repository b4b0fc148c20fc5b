"""Hand-made players that try to farm the expert. Each leans on one idea, and shares no code with training."""

from idoubtit.bots.basics import open_claim, strays, truth
from idoubtit.bots.players.yardsticks import Honest
from idoubtit.game import Claim, Move, Rank, View
from idoubtit.game.cards import without

LARGE_PILE, SHORT_HAND = 8, 5


class Decoy(Honest):
    """Names cards that it really holds, lays junk, and plays the real ones the next time."""

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self._named: set[Rank] = set()

    def wish(self, view: View) -> Move:
        rank = max(
            view.legal.ranks,
            key=lambda each: (each in self._named and each in view.hand, view.hand.count(each)),
        )
        junk, count = strays(view, rank), min(view.hand.count(rank), view.max_count)
        if not count:
            return super().wish(view)
        if rank in self._named or not junk:
            self._named.discard(rank)
            return truth(view, rank)
        self._named.add(rank)
        return Claim(rank, junk[:count])


class Liar(Honest):
    """Names its longest rank and lays one card of another, until it has nothing else."""

    def wish(self, view: View) -> Move:
        rank = max(view.legal.ranks, key=view.hand.count)
        return Claim(rank, junk[:1]) if (junk := strays(view, rank)) else super().wish(view)


class Sneak(Honest):
    """Bluffs where experts call least: with one card when it leads, and by padding on a large pile."""

    def wish(self, view: View) -> Move:
        move, lone = super().wish(view), [card for card in view.hand if view.hand.count(card) == 1]
        if view.legal.ranks == view.ranks_in_play and lone and len(set(view.hand)) > 2:
            rank = max(view.legal.ranks, key=view.hand.count)
            if rank not in lone:
                return Claim(rank, lone[:1])
        if isinstance(move, Claim) and view.pile_size >= LARGE_PILE and move.count < min(view.max_count, 3):
            spare = without(strays(view, move.rank), move.cards)[0]
            if len(spare) > 1:
                return Claim(move.rank, [*move.cards, spare[0]])
        return move


class Sniper(Honest):
    """Tells the truth, since experts call so much, and calls their small claims from a short hand."""

    def call(self, view: View) -> bool:
        claim = open_claim(view)
        return super().call(view) or (claim.count <= 2 and view.sizes[claim.seat] < SHORT_HAND)
