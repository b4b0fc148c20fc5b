"""What is in the deck, and which of its cards make a claim true."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from idoubtit.game.cards import RANKS, Cards, Rank
from idoubtit.game.coding import rank_bits

SUITS = 4
JOKERS_A_DECK = 2
PACKS = {
    52: RANKS,
    40: tuple(rank for rank in RANKS if not Rank.EIGHT <= rank <= Rank.TEN),
    36: (Rank.ACE, *RANKS[Rank.FIVE :]),
    32: (Rank.ACE, *RANKS[Rank.SIX :]),
}
WILD = {"none": None, "jokers": Rank.JOKER, "twos": Rank.TWO}


class Deck:
    """All the cards of one game. Read its attributes; never assign to them."""

    def __init__(self, pack: int, wild: str, decks: int) -> None:
        self.wild: Rank | None = WILD[wild]
        """The card that counts as any rank."""
        jokers = (Rank.JOKER,) * (JOKERS_A_DECK * decks if self.wild is Rank.JOKER else 0)
        self.cards: Cards = PACKS[pack] * (SUITS * decks) + jokers
        self.copies: dict[Rank, int] = dict(Counter(self.cards))
        """How many there are of each kind of card, in order."""
        self.ranks: tuple[Rank, ...] = tuple(rank for rank in PACKS[pack] if rank is not self.wild)
        """Those that can be claimed."""
        self.rank_bits = rank_bits(self.ranks)
        self._made_from = pack, wild, decks

    def __repr__(self) -> str:
        return f"<Deck of {len(self.cards)} cards>"

    def __reduce__(self) -> tuple[object, ...]:
        return deck_of, self._made_from

    def matching(self, rank: Rank, cards: Iterable[Rank]) -> Cards:
        """Those of `cards` that count as `rank`, the real ones first."""
        return tuple(
            sorted((card for card in cards if card in (rank, self.wild)), key=lambda card: card != rank)
        )

    def is_lie(self, rank: Rank, count: int, cards: Cards) -> bool:
        """Whether `cards` are anything but `count` of `rank`."""
        wild = 0 if self.wild is None else cards.count(self.wild)
        return not len(cards) == count == cards.count(rank) + wild


@cache
def deck_of(pack: int, wild: str, decks: int) -> Deck:
    return Deck(pack, wild, decks)
