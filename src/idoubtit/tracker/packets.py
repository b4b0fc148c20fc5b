"""Packets of cards and the junctions at which they are split and gathered.

A packet has a lane for each kind of card, with how many it holds, and one with minus its size. So its lanes
add up to zero, every lane is conserved at every junction, and a size needs no code of its own.
"""

from collections.abc import Iterable, Sequence
from itertools import compress
from operator import add, gt, lt, sub

from idoubtit.game import Rank

SIZE = int(Rank.JOKER)
"""The lane after those of the cards."""
LANES = range(SIZE + 1)
_BITS = [1 << lane for lane in LANES]


class NoLayout(Exception):
    """The cards cannot lie in any way that fits all the entries."""


class Junction:
    """All the cards that come in go out again."""

    __slots__ = ("fan", "ins", "outs")

    def __init__(self, fan: bool = False) -> None:
        self.ins: list[Packet] = []
        self.outs: list[Packet] = []
        self.fan = fan
        """One hand or the stock comes in, and what is laid or drawn from it goes out."""


class Packet:
    """Cards that travel together: bounds that hold in every layout, and what it holds in one of them."""

    __slots__ = ("_moves", "head", "held", "high", "low", "seen", "tail")

    def __init__(
        self, tail: Junction, head: Junction, low: list[int], high: list[int], held: list[int]
    ) -> None:
        self.tail, self.head = tail, head
        self.low, self.high, self.held = low, high, held
        self.seen = False
        """An entry speaks of this very packet, so its bounds do not follow from its neighbours'."""
        self._moves: tuple[int, int] | None = None
        tail.outs.append(self)
        head.ins.append(self)

    @property
    def sizes(self) -> tuple[int, int]:
        return -self.high[SIZE], -self.low[SIZE]

    def moves(self) -> tuple[int, int]:
        """Bit masks of the lanes in which the remembered layout has room to rise, and to fall."""
        if self._moves is None:
            self._moves = mask(map(lt, self.held, self.high)), mask(map(gt, self.held, self.low))
        return self._moves

    def changed(self) -> None:
        self._moves = None

    def narrow(self, low: Iterable[int], high: Iterable[int]) -> bool:
        """Add bounds, and those that follow because known cards crowd out others. True if any is new."""
        lows, highs = balanced(list(map(max, self.low, low)), list(map(min, self.high, high)))
        if lows == self.low and highs == self.high:
            return False
        self.low, self.high, self._moves = lows, highs, None
        return True

    def detach(self) -> None:
        self.tail.outs.remove(self)
        self.head.ins.remove(self)


def balanced(low: list[int], high: list[int]) -> tuple[list[int], list[int]]:
    """The tightest bounds on lanes that add up to zero."""
    free, spare = -sum(low), sum(high)
    widths = list(map(sub, high, low))
    if min(free, spare, *widths) < 0:
        raise NoLayout
    if max(widths) <= min(free, spare):
        return low, high
    return list(map(max, low, [most - spare for most in high])), list(map(min, high, [n + free for n in low]))


def mask(flags: Iterable[bool]) -> int:
    return sum(compress(_BITS, flags))


def lane_of(card: Rank) -> int:
    return card - 1


def lanes(cards: Iterable[Rank]) -> list[int]:
    counts = [0] * len(LANES)
    for card in cards:
        counts[lane_of(card)] += 1
        counts[SIZE] -= 1
    return counts


def total(rows: Sequence[list[int]]) -> list[int]:
    if len(rows) == 1:
        return rows[0][:]
    if len(rows) == 2:
        return list(map(add, *rows))
    return list(map(sum, zip(*rows, strict=True))) if rows else [0] * len(LANES)
