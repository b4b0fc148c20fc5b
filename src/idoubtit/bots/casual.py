"""A player who knows the game and does not try too hard."""

from idoubtit.bots.base import Bot
from idoubtit.bots.basics import (
    held_ranks,
    is_last_play,
    most_true,
    open_claim,
    strands,
    strays,
    too_many,
    truth,
    wild_cards,
)
from idoubtit.game import Claim, Draw, Move, Pass, View

WORTH_A_WILD_CARD = 6
"""The size of pile at which a bluff risks more than my only wild card is worth."""


class Casual(Bot):
    """Counts to four, saves the cards its coming turns need, and tucks a stray among true ones."""

    def play(self, view: View) -> Move:
        claim = self._truth(view)
        if claim is not None and not strands(view, claim):
            return claim if view.deck.wild in claim.cards else self._padded(view, claim)
        # A bluff with the last card is always shown or called.
        if (view.may_draw or view.may_pass) and (len(view.hand) == 1 or self.random.random() < 0.3):
            return Draw() if view.may_draw else Pass()
        rank = self.random.choice(view.may_claim)
        return Claim(rank, strays(view, rank)[:1])

    def _truth(self, view: View) -> Claim | None:
        if ranks := held_ranks(view):
            return truth(view, max(ranks, key=view.hand.count))
        wild = len(wild_cards(view))
        # One wild card is kept back while that is cheap, because it makes any last play true.
        if wild > 1 or (wild and (len(view.hand) == 1 or view.pile_size >= WORTH_A_WILD_CARD)):
            return truth(view, self.random.choice(view.may_claim))
        return None

    def _padded(self, view: View, claim: Claim) -> Claim:
        spare = strays(view, claim.rank)
        if len(spare) < 2 or self.random.random() > 0.35:
            return claim
        if view.rules.hidden_extras:
            return Claim(claim.rank, [*claim.cards, spare[0]], claim.count)
        if claim.count < min(view.max_count, 3 * view.decks, most_true(view, claim.rank, ())):
            return Claim(claim.rank, [*claim.cards, spare[0]])
        return claim

    def call(self, view: View) -> bool:
        if too_many(view) or is_last_play(view):
            return True
        claim = open_claim(view)
        unseen = most_true(view, claim.rank, view.hand)
        unlikely = claim.count >= 2 and claim.count > 0.7 * unseen
        return unlikely and self.random.random() < 0.12
