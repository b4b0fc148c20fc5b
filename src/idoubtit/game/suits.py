"""The cards as players see them, suits and all ("7H"). The rules machine knows only their ranks."""

from collections.abc import Iterable
from random import Random

from idoubtit.game import RANKS, Rank
from idoubtit.game.deck import Deck
from idoubtit.game.movements import Layout

_SUITED = {rank: [f"{rank}{suit}" for suit in "SHCD"] for rank in RANKS} | {Rank.JOKER: [str(Rank.JOKER)]}
RANK_OF = {card: rank for rank, cards in _SUITED.items() for card in cards}
_ALL = list(RANK_OF)
_ORDER = {card: index for index, card in enumerate(_ALL)}


def with_suits(deck: Deck) -> list[str]:
    """Deck after deck, each in order."""
    places = [(rank, copy) for rank, copies in deck.copies.items() for copy in range(copies)]
    places.sort(key=lambda place: place[1] // len(_SUITED[place[0]]))
    return [_SUITED[rank][copy % len(_SUITED[rank])] for rank, copy in places]


def new_layout(deck: Deck) -> Layout[str]:
    return Layout(with_suits(deck), RANK_OF.__getitem__, _ORDER.__getitem__)


def in_order(cards: Iterable[str]) -> list[str]:
    """Sorted, and sharing one string a card however many tables there are."""
    return [_ALL[index] for index in sorted(map(_ORDER.__getitem__, cards))]


def ranks_of(cards: Iterable[str]) -> list[Rank]:
    return [RANK_OF[card] for card in cards]


def pick(hand: list[str], ranks: Iterable[Rank], random: Random) -> list[str]:
    """Cards of these ranks from a hand; at random, or the suits chosen would hint at the suits kept."""
    left, picked = list(hand), []
    for rank in ranks:
        card = random.choice([card for card in left if RANK_OF[card] is rank])
        left.remove(card)
        picked.append(card)
    return in_order(picked)
