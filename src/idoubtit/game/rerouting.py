"""Evening out a flow, in which a card has been seen to leave a place that it had not reached.

The card is brought by the shortest route through bundles that nobody saw, and another goes the opposite
way, so that no bundle changes size. Where no one rank can go the whole way back, two share it, and the stop
at which they change over is evened out in its turn. Most routes are short, however long the game.
"""

from collections import Counter
from heapq import heappop, heappush
from random import Random
from typing import NamedTuple

from idoubtit.game.flow import ANY_RANK, KINDS, Bundle, Stop

_ROUTES = 3_000
"""For one uneven stop, before giving up."""
_CHANGE_OVER = 100
"""Its cost, in bundles. That rises at a stop each time, or two routes could undo each other for ever."""


class _Leg(NamedTuple):
    cost: float
    stop: Stop | None
    """Where it leads; `None` is the present."""
    partners: int
    """The ranks that could go the opposite way, all the way from the last change-over."""
    bundle: Bundle | None = None
    """`None` for a change-over."""
    before: "_Leg | None" = None


def even_out(stop: Stop, random: Random) -> bool:
    """Whether it could be done."""
    uneven, changes = [stop], Counter[Stop]()
    for _ in range(_ROUTES):
        uneven = [each for each in dict.fromkeys(uneven) if any(each.excess)]
        if not uneven:
            return True
        stop = random.choice(uneven)
        sign = -1 if _lying_at(stop) else random.choice((-1, 1))
        rank = random.choice([rank for rank, excess in enumerate(stop.excess) if excess * sign > 0])
        if (last := _route(stop, rank, sign, changes, random)) is None:
            return False
        for bundle, old, new in _swaps(last, rank, sign, changes, random):
            if not bundle.may_swap(old, new):
                break  # The route has come through this bundle before.
            bundle.swap(old, new)
            uneven += filter(None, (bundle.start, bundle.end))
    return False


def _lying_at(stop: Stop) -> int:
    """The ranks that have stayed since this stop, for which any other can be put at no cost."""
    return stop.leaving[1].held if stop.leaving[1].end is None else 0


def _route(start: Stop, rank: int, sign: int, changes: Counter[Stop], random: Random) -> _Leg | None:
    """The last leg of a cheapest way to fetch a card (`sign` is -1) or to be rid of one (1)."""
    bit, tried = 1 << rank, dict[Stop, int]()
    others = ANY_RANK & ~bit
    partners = sum(1 << each for each, excess in enumerate(start.excess) if excess * sign < 0)
    legs = [_Leg(0.0, start, (partners | _lying_at(start)) & others if sign < 0 else partners)]
    while legs:
        leg = heappop(legs)
        stop = leg.stop
        if stop is None or stop.excess[rank] * sign < 0:
            return leg
        if stop not in tried:
            price = _CHANGE_OVER * (1 + changes[stop]) * (1 + random.random())
            heappush(legs, _Leg(leg.cost + price, stop, others, None, leg))
        partners = leg.partners & ~tried.get(stop, 0)
        tried[stop] = partners | tried.get(stop, 0)
        for bundles, forward in ((stop.arriving, False), (stop.leaving, True)) if partners else ():
            for bundle in bundles:
                gains = forward == (sign > 0)
                mine, theirs = (bundle.room, bundle.held) if gains else (bundle.held, bundle.room)
                to = bundle.end if forward else bundle.start
                if mine & bit and (going := partners & theirs & ~(tried.get(to, 0) if to else 0)):
                    heappush(legs, _Leg(leg.cost + 0.5 + random.random(), to, going, bundle, leg))
    return None


def _swaps(
    leg: _Leg, rank: int, sign: int, changes: Counter[Stop], random: Random
) -> list[tuple[Bundle, int, int]]:
    """Each bundle of the route, from its start, with the rank that it loses and the one that it gains."""
    swaps, partner = [], 0
    while (before := leg.before) is not None:
        assert before.stop is not None
        if leg.bundle is None:
            changes[before.stop] += 1
            partner = 0
        else:
            partner = partner or random.choice([each for each in range(KINDS) if leg.partners >> each & 1])
            gains = (leg.bundle.start is before.stop) == (sign > 0)
            swaps.append((leg.bundle, partner, rank) if gains else (leg.bundle, rank, partner))
        leg = before
    return swaps[::-1]
