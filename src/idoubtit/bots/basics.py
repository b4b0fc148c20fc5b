"""What any player can see at a glance, with no memory."""

from collections.abc import Iterable
from math import gcd

from idoubtit.game import Claim, Rank, View, turns
from idoubtit.game.cards import without
from idoubtit.game.deck import SUITS
from idoubtit.game.events import Claims

DIRECTION = {"up": 1, "down": -1}
WORTH_A_WILD_CARD = 6
"""The size of pile at which a bluff risks more than my only wild card is worth."""


def open_claim(view: View) -> Claims:
    if view.open_claim is None:
        raise ValueError("there is no open claim")
    return view.open_claim


def wild_cards(view: View) -> list[Rank]:
    return [card for card in view.hand if card is view.deck.wild]


def truth(view: View, rank: Rank) -> Claim:
    """As many of `rank` as I may lay. A wild card stands in where I have none, and all go down to finish."""
    cards = view.deck.matching(rank, view.hand)
    if len(cards) < len(view.hand):
        cards = cards[: cards.count(rank) or 1]
    return Claim(rank, cards[: view.max_count])


def held_ranks(view: View) -> list[Rank]:
    """The ranks open to me of which I hold a real card."""
    return [rank for rank in view.legal.ranks if rank in view.hand]


def true_ranks(view: View) -> list[Rank]:
    """The ranks that I could claim truthfully, with a wild card only if nothing else fits."""
    return held_ranks(view) or list(view.legal.ranks if wild_cards(view) else ())


def spares_a_wild_card(view: View) -> bool:
    """One is kept back while that is cheap, because it makes any last play true."""
    wild = len(wild_cards(view))
    return wild > 1 or (wild == 1 and (len(view.hand) == 1 or view.pile_size >= WORTH_A_WILD_CARD))


def believable(view: View, rank: Rank) -> int:
    """The largest claim that the others would not laugh at."""
    return min(view.max_count, 3 * view.decks, largest_truth(view, rank, ()))


def padded(view: View, claim: Claim, stray: Rank) -> Claim:
    """With the stray slipped in unclaimed if the rules allow, or else claimed if that is believable."""
    if view.rules.hidden_extras:
        return Claim(claim.rank, [*claim.cards, stray], claim.count)
    return Claim(claim.rank, [*claim.cards, stray]) if claim.count < believable(view, claim.rank) else claim


def largest_truth(view: View, rank: Rank, elsewhere: Iterable[Rank]) -> int:
    """The largest true claim of `rank` by a player who holds none of the cards `elsewhere`."""
    deck, seen = view.deck, list(elsewhere)
    real = deck.copies[rank] - seen.count(rank) - SUITS * view.discarded.count(rank)
    wild = deck.copies[deck.wild] - seen.count(deck.wild) if deck.wild else 0
    return turns.most_true(view.coded, real, wild)


def too_many(view: View) -> bool:
    """Whether the open claim is for more cards than my hand and the discards leave possible."""
    claim = open_claim(view)
    return claim.count > largest_truth(view, claim.rank, view.hand)


def is_last_play(view: View) -> bool:
    return view.sizes[open_claim(view).seat] <= 0


def ranks_due(view: View, now: Rank) -> list[Rank]:
    """Where the ranks run one way, mine from `now` on. Four players meet only some of eight or twelve."""
    ring = view.ranks_in_play
    stride = DIRECTION[view.rules.order] * (len(view.players) - len(view.out))
    period = len(ring) // gcd(stride, len(ring))
    return [ring[(ring.index(now) + turn * stride) % len(ring)] for turn in range(period)]


def strands(view: View, claim: Claim) -> bool:
    """Whether this claim would leave me only cards whose ranks never come round to me."""
    left = without(view.hand, claim.cards)[0]
    if not left or view.rules.order not in DIRECTION:
        return False
    return {view.deck.wild, *ranks_due(view, claim.rank)}.isdisjoint(left)


def steps_between(view: View, one: Rank, other: Rank) -> int:
    """The shorter way round the ranks in play."""
    ring = view.ranks_in_play
    gap = abs(ring.index(one) - ring.index(other))
    return min(gap, len(ring) - gap)


def strays(view: View, now: Rank) -> list[Rank]:
    """My cards that do not count as `now`, those that I shall miss least first."""
    cards = [card for card in view.hand if card not in (now, view.deck.wild)]
    ring = view.ranks_in_play
    if view.rules.order in DIRECTION:
        due = ranks_due(view, now)
        return sorted(cards, key=lambda card: -due.index(card) if card in due else -len(ring))
    return sorted(cards, key=lambda card: (cards.count(card), -steps_between(view, now, card)))
