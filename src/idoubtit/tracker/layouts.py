"""Every way in which the unseen cards may have travelled, as a network of packets.

Three things answer a question about it, cheapest first: bounds on each packet, one remembered layout
that fits all the entries, and an integer program.
"""

from collections import OrderedDict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from operator import add, gt, sub

from idoubtit.game.cards import Cards, without
from idoubtit.tracker.packets import SIZE, Junction, NoLayout, Packet, balanced, lanes, total
from idoubtit.tracker.swaps import bend, flows

Limits = dict[int, tuple[int, int]]
"""The least and the most in some of a packet's lanes."""

MEMORY = 64
"""Junctions kept in full, about two for each pile. Older ones live on as bounds, so work stays level."""


class OutOfTime(Exception):
    """The solver could not tell in time whether an entry fits the others."""


class Layouts:
    def __init__(self, cards: Cards, seconds: float) -> None:
        self.seconds = seconds
        self._cards = cards
        self._past, self._now = Junction(), Junction()
        self._recent: OrderedDict[Junction, None] = OrderedDict()
        self._stale: dict[Junction, None] = {}
        # Leading the deck from the present back to the past makes both of them ordinary junctions.
        self._deck = lanes(cards)
        Packet(self._now, self._past, self._deck, self._deck, self._deck[:])

    def deal(self, sizes: Sequence[tuple[int, int]], known: Cards) -> list[Packet]:
        """Share the deck among packets of a least and a greatest size, and a last one of `known` cards."""
        cards = without(self._cards, known)[0]
        left = len(cards) - sum(least for least, _ in sizes)
        if left < 0 or sum(most for _, most in sizes) < len(cards):
            raise NoLayout
        packets, copies = [], lanes(cards)[:SIZE]
        for least, most in sizes:
            size = min(most, least + left)
            left -= size - least
            held, cards = lanes(cards[:size]), cards[size:]
            bounds = balanced([0] * SIZE + [-most], [*copies, -least])
            packets.append(Packet(self._past, self._now, *bounds, held))
        self._stale[self._now] = None
        return [*packets, Packet(self._past, self._now, lanes(known), lanes(known), lanes(known))]

    def split(self, whole: Packet, least: int, most: int, lane: int = 0) -> tuple[Packet, Packet]:
        """Take from `least` to `most` cards out of a packet: the part, and the rest.

        The remembered layout takes them from `lane` where it can.
        """
        if whole.sizes[0] < least:
            self.require(whole, {SIZE: (-len(self._cards), -least)}, seen=False)
        if whole.seen or not whole.tail.fan:
            fan = Junction(fan=True)
            self._lead(whole, fan)
        else:
            fan = whole.tail
            whole.detach()
        taken, wanted = [0] * SIZE + [-least], least
        for each in (*range(lane, SIZE), *range(lane)):
            taken[each] = min(wanted, whole.held[each])
            wanted -= taken[each]
        low, high = balanced([0] * SIZE + [max(-most, whole.low[SIZE])], [*whole.high[:SIZE], -least])
        part = Packet(fan, self._now, low, high, taken)
        bounds = balanced(
            [*(max(0, n) for n in map(sub, whole.low[:SIZE], high)), whole.low[SIZE] + least],
            [*whole.high[:SIZE], min(0, whole.high[SIZE] + most)],
        )
        rest = Packet(fan, self._now, *bounds, list(map(sub, whole.held, taken)))
        self._touch(fan)
        return part, rest

    def gather(self, packets: Sequence[Packet]) -> Packet:
        """Put packets together as one."""
        if len(packets) == 1:
            return packets[0]
        junction = Junction()
        for packet in packets:
            self._lead(packet, junction)
            if packet.tail in self._recent:
                self._recent.move_to_end(packet.tail)
        gathered = self._sum(junction, packets)
        self._touch(junction)
        return gathered

    def fuse(self, one: Packet, other: Packet) -> Packet:
        """Two plays from the same hand into the same pile, which nothing can tell apart any more."""
        one.detach()
        other.detach()
        self._stale[one.tail] = None
        return self._sum(one.tail, (one, other))

    def require(self, packet: Packet, limits: Limits, seen: bool = True) -> None:
        """Add what an entry says. After `NoLayout` or `OutOfTime` this object is of no more use."""
        low, high = _within(packet, limits)
        fits = bend(packet, low, high)
        if packet.narrow(low, high):
            packet.seen |= seen
            self._stale.update({packet.tail: None, packet.head: None})
        if not fits:
            # The new bounds are in place, so a layout from the solver honours them everywhere.
            self.tighten()
            found = self._solve(packet, packet.low, packet.high)
            if not found:
                raise OutOfTime if found is None else NoLayout

    def may_hold(self, packet: Packet, ways: Sequence[Limits]) -> bool:
        """False only if no layout puts the packet within any one of these limits.

        Asking changes no bound, so what is told of a record does not depend on what was asked on the way.
        """
        for way in ways:
            if all(least <= packet.held[lane] <= most for lane, (least, most) in way.items()):
                return True
        self.tighten()
        left = []
        for way in ways:
            with suppress(NoLayout):
                left.append(_within(packet, way))
        return any(bend(packet, low, high) for low, high in left) or any(
            all(flows(packet, lane, short) for lane, short in enumerate(map(sub, low, packet.held)))
            and self._solve(packet, low, high) is not False
            for low, high in left
        )

    def tighten(self) -> None:
        """Pass bounds from packet to packet until nothing more follows."""
        stale = self._stale
        while stale:
            junction = next(iter(stale))
            del stale[junction]
            for packet in _revise(junction):
                stale[packet.tail] = stale[packet.head] = None

    def _solve(self, packet: Packet, low: list[int], high: list[int]) -> bool | None:
        if self.seconds <= 0:
            return None
        from idoubtit.tracker.solver import solve

        packets = [each for junction in (self._past, *self._recent) for each in junction.outs]
        return solve(packets, packet, low, high, self.seconds)

    def _sum(self, tail: Junction, packets: Sequence[Packet]) -> Packet:
        low, high = total([each.low for each in packets]), total([each.high for each in packets])
        high[:SIZE] = map(min, high[:SIZE], self._deck)
        return Packet(tail, self._now, *balanced(low, high), total([each.held for each in packets]))

    def _lead(self, packet: Packet, junction: Junction) -> None:
        self._now.ins.remove(packet)
        packet.head = junction
        junction.ins.append(packet)

    def _touch(self, junction: Junction) -> None:
        self._recent[junction] = None
        self._recent.move_to_end(junction)
        self._stale.update({junction: None, self._now: None})
        if len(self._recent) > MEMORY:
            self.tighten()
            self._forget(self._recent.popitem(last=False)[0])

    def _forget(self, junction: Junction) -> None:
        """Merge a junction into the past. That only adds layouts, so what is proved later is still true."""
        past = self._past
        for packet in junction.ins[:]:
            if packet.tail is past:
                packet.detach()
            else:
                packet.head = past
                past.ins.append(packet)
        for packet in junction.outs[:]:
            if packet.head is past:
                packet.detach()
            else:
                packet.tail = past
                past.outs.append(packet)


def _within(packet: Packet, limits: Limits) -> tuple[list[int], list[int]]:
    low, high = packet.low[:], packet.high[:]
    for lane, (least, most) in limits.items():
        low[lane], high[lane] = max(least, low[lane]), min(most, high[lane])
    return balanced(low, high)


def _revise(junction: Junction) -> Iterable[Packet]:
    """Narrow the packets at a junction, given that what comes in goes out. Yields those that changed."""
    ins, outs = junction.ins, junction.outs
    rise = list(map(sub, total([each.high for each in outs]), total([each.low for each in ins])))
    fall = list(map(sub, total([each.high for each in ins]), total([each.low for each in outs])))
    slack = list(map(min, rise, fall))
    if min(slack) < 0:
        raise NoLayout
    for packets, up, down in ((ins, rise, fall), (outs, fall, rise)):
        for packet in packets:
            low, high = packet.low, packet.high
            if low != high and any(map(gt, map(sub, high, low), slack)):
                packet.narrow(map(sub, high, down), map(add, low, up))
                yield packet
