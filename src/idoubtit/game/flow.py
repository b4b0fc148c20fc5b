"""A game's cards as a flow through time: bundles of them, each going from one stop to a later one."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from random import Random

from idoubtit.game.cards import Cards, Rank
from idoubtit.game.movements import Place, Where

KINDS = Rank.JOKER + 1
ANY_RANK = (1 << KINDS) - 2
"""A set of ranks is a number, with a bit for each."""


class Stop:
    """A moment at which the cards in one place are parted."""

    __slots__ = ("arriving", "excess", "leaving", "time")

    def __init__(self, time: int, arriving: list["Bundle"]) -> None:
        self.time, self.arriving = time, arriving
        self.leaving: list[Bundle] = []
        self.excess = [0] * KINDS
        """For each rank, how many more arrive than leave. It is all zeros in a flow that can be played."""


class Bundle:
    """Cards that move or stay together, at most `most` of each rank. It has no `end` while they lie."""

    __slots__ = ("end", "have", "held", "most", "room", "start")

    def __init__(self, start: Stop, cards: Iterable[int], most: Sequence[int] | None = None) -> None:
        self.start, self.most = start, most
        self.end: Stop | None = None
        self.have = have = [0] * KINDS
        self.held = 0
        """The ranks that it has, as `room` is those of which it could take another."""
        for rank in cards:
            have[rank] += 1
            self.held |= 1 << rank
        self.room = ANY_RANK if most is None else sum(1 << at for at in range(KINDS) if have[at] < most[at])

    @property
    def cards(self) -> list[int]:
        return [rank for rank, count in enumerate(self.have) for _ in range(count)]

    def may_swap(self, old: int, new: int) -> bool:
        return bool(self.held >> old & self.room >> new & 1)

    def swap(self, old: int, new: int) -> None:
        for rank, change in ((old, -1), (new, 1)):
            count = self.have[rank] = self.have[rank] + change
            self.held = self.held & ~(1 << rank) | (count > 0) << rank
            if self.most is not None:
                self.room = self.room & ~(1 << rank) | (count < self.most[rank]) << rank
            self.start.excess[rank] -= change
            if self.end is not None:
                self.end.excess[rank] += change


class Flow:
    def __init__(self, deck: Cards, random: Random) -> None:
        self._random = random
        self._stops: list[Stop] = []
        self._lying: defaultdict[Where, list[Bundle]] = defaultdict(list)
        self._lying[Place.STOCK].append(Bundle(Stop(-1, []), deck, [0] * KINDS))

    def size(self, where: Where) -> int:
        return sum(sum(bundle.have) for bundle in self._lying[where])

    def move_all(self, source: Where, target: Where) -> None:
        self._lying[target] += self._lying.pop(source, [])

    def move(self, source: Where, target: Where, size: int, most: Sequence[int] | None) -> Bundle:
        """Some of the cards, at random. If too few of those there fit `most`, their stop is left uneven."""
        stop = Stop(len(self._stops), self._lying.pop(source, []))
        self._stops.append(stop)
        there = []
        for bundle in stop.arriving:
            bundle.end = stop
            there += bundle.cards
        self._random.shuffle(there)
        going, staying = (there[:size], there[size:]) if most is None else _part(stop, there, size, most)
        moved, left = Bundle(stop, going, most), Bundle(stop, staying)
        stop.leaving += moved, left
        self._lying[source].append(left)
        self._lying[target].append(moved)
        return moved

    def stir(self, times: int) -> None:
        """Exchange unseen cards. In the long run, every way of dealing and laying them is as likely."""
        partings = [
            (stop, sum(stop.leaving[0].have))
            for stop in self._stops
            if all(bundle.held and bundle.room for bundle in stop.leaving)
        ]
        for _ in range(times):
            for stop, size in partings:
                for _ in range(size):
                    self._exchange(*stop.leaving)

    def _exchange(self, one: Bundle, other: Bundle) -> None:
        """Follow a card of each until they meet again, and exchange them if nobody saw either meanwhile."""
        first, second = self._pick(one.have), self._pick(other.have)
        swaps: list[tuple[Bundle, int, int]] = []
        while first != second and one.may_swap(first, second) and other.may_swap(second, first):
            if one.end is other.end:
                for bundle, old, new in (*swaps, (one, first, second), (other, second, first)):
                    bundle.swap(old, new)
                return
            if one.end is None or (other.end is not None and other.end.time < one.end.time):
                one, other, first, second = other, one, second, first
            assert one.end is not None
            swaps.append((one, first, second))
            moved, left = one.end.leaving
            chosen = self._random.random() * (moved.have[first] + left.have[first])
            one = moved if chosen < moved.have[first] else left

    def _pick(self, have: list[int]) -> int:
        return self._random.choices(range(KINDS), have)[0]


def _part(stop: Stop, there: list[int], size: int, most: Sequence[int]) -> tuple[list[int], list[int]]:
    room = list(most)
    going: list[int] = []
    staying = []
    for rank in there:
        if room[rank] and len(going) < size:
            room[rank] -= 1
            going.append(rank)
        else:
            staying.append(rank)
    while len(going) < size:
        wanted = max(range(KINDS), key=room.__getitem__)
        room[wanted] -= 1
        going.append(wanted)
        stop.excess[wanted] -= 1
        stop.excess[staying.pop()] += 1
    return going, staying
