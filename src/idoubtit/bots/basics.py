"""What any player can see at a glance, with no memory."""

from idoubtit.game import Claim, Rank, View
from idoubtit.game.events import Claims

DIRECTION = {"up": 1, "down": -1}


def open_claim(view: View) -> Claims:
    if view.open_claim is None:
        raise ValueError("there is no open claim")
    return view.open_claim


def truth(view: View, rank: Rank) -> Claim:
    """As many cards of `rank` as I hold and may lay."""
    return Claim(rank, [rank] * min(view.hand.count(rank), view.max_count))


def held_ranks(view: View) -> list[Rank]:
    """The ranks that I could claim truthfully."""
    return [rank for rank in view.may_claim if rank in view.hand]


def too_many(view: View) -> bool:
    """Whether the open claim and my hand come to more cards of a rank than there are."""
    claim = open_claim(view)
    return claim.count + view.hand.count(claim.rank) > 4 * view.decks


def is_last_play(view: View) -> bool:
    return view.sizes[open_claim(view).seat] <= 0


def turns_until(view: View, now: Rank, rank: Rank) -> int:
    """Where the ranks run one way: in how many turns after claiming `now` I must claim `rank`."""
    stride = DIRECTION[view.rules.order] * (len(view.players) - len(view.out))
    # Thirteen is prime, so every rank comes round.
    return (rank - now) * pow(stride, -1, 13) % 13 or 13


def strays(view: View, now: Rank) -> list[Rank]:
    """My cards other than `now`, those that I shall miss least first."""
    cards = [card for card in view.hand if card != now]
    if view.rules.order in DIRECTION:
        return sorted(cards, key=lambda card: -turns_until(view, now, card))
    return sorted(cards, key=lambda card: (cards.count(card), -min((card - now) % 13, (now - card) % 13)))
