"""The cards as players see them, suits and all ("7H"). The rules machine knows only their ranks."""

from collections.abc import Iterable
from random import Random

from idoubtit.game import RANKS, Rank

DECK = [f"{rank}{suit}" for rank in RANKS for suit in "SHCD"]
_ORDER = {face: index for index, face in enumerate(DECK)}
RANK_OF = {face: RANKS[index // 4] for face, index in _ORDER.items()}


def in_order(faces: Iterable[str]) -> list[str]:
    """Sorted, and sharing one string a face however many tables there are."""
    return [DECK[index] for index in sorted(map(_ORDER.__getitem__, faces))]


def ranks_of(faces: Iterable[str]) -> list[Rank]:
    return [RANK_OF[face] for face in faces]


def pick(hand: list[str], ranks: Iterable[Rank], random: Random) -> list[str]:
    """Cards of these ranks from a hand; at random, or the suits chosen would hint at the suits kept."""
    left, picked = list(hand), []
    for rank in ranks:
        face = random.choice([face for face in left if RANK_OF[face] is rank])
        left.remove(face)
        picked.append(face)
    return in_order(picked)


class Faces:
    """Where each card lies."""

    def __init__(self, decks: int, hands: list[list[str]], starter: str | None) -> None:
        self.hands = [in_order(hand) for hand in hands]
        self.pile = [starter] if starter else []
        self.stock = DECK * decks
        self.laid: list[str] = []
        for face in (*self.pile, *(face for hand in hands for face in hand)):
            self.stock.remove(face)

    def lay(self, seat: int, faces: list[str]) -> list[str]:
        self.laid = in_order(faces)
        for face in self.laid:
            self.hands[seat].remove(face)
        self.pile += self.laid
        return self.laid

    def draw(self, seat: int, face: str) -> list[str]:
        self.stock.remove(face)
        self.hands[seat] = in_order([*self.hands[seat], face])
        return [face]

    def pick_up(self, seat: int) -> list[str]:
        taken, self.pile = in_order(self.pile), []
        self.hands[seat] = in_order(self.hands[seat] + taken)
        return taken

    def reshuffle(self) -> None:
        self.stock += self.pile[: -len(self.laid)]
        self.pile = list(self.laid)
