"""The scripted opponents of training: one player with many dials, set at random for each game."""

from random import Random
from typing import Any, NamedTuple

import numpy as np

from idoubtit.bots.reasoning.memory import RANK_COUNT, Memory
from idoubtit.bots.reasoning.plans import SKIP, Plan, assess, worst_card
from idoubtit.lab import sim
from idoubtit.lab.sim import Counts, Table
from idoubtit.lab.training.compiling import lean

SCRIPTED, SHARP, LEARNER, FROZEN = range(4)
_ANY, _MOST, _FEWEST, _PLANNED = range(4)
_NOTHING, _MY_HAND, _MY_CARDS, _ALL_SEEN = range(4)


class Style(NamedTuple):
    """Fractions are chances. With the defaults it bluffs only when it must, and calls only last plays."""

    kind: float = SCRIPTED
    chooses: float = _MOST
    discards: float = _PLANNED
    by_rote: float = 0
    """Between equal ranks takes the lowest, and not a random one."""
    skips: float = 1.0
    whim: float = 0.0
    """Bluffs although it could tell the truth."""
    thrift: float = 0.0
    """Lays only one of its true cards."""
    pads: float = 0.0
    bluffs_more: float = 0.0
    pad_cards: float = 1
    pad_up_to: float = 4
    pad_under_pile: float = 999
    keeps_last: float = 1
    counts: float = _NOTHING
    calls_proofs: float = 1.0
    calls_last: float = 1.0
    calls: float = 0.0
    calls_big: float = 0.0
    big_pile: float = 0
    calls_hearsay: float = 0.0
    calls_leader: float = 0.0
    leader_size: float = 2
    calls_small_pile: float = 0.0
    doubt_needed: float = 2.0
    doubt_per_card: float = 0.0
    impatience: float = 0.0
    """For a learner: what each decision costs it once a game has grown long."""


STYLE = np.dtype([(name, np.float64) for name in Style._fields])


def competent(random: Random) -> Style:
    def sometimes(share: float, low: float, high: float) -> float:
        return random.uniform(low, high) if random.random() < share else 0.0

    style = Style(
        chooses=random.choice((_MOST, _MOST, _MOST, _PLANNED, _PLANNED, _ANY, _FEWEST)),
        discards=random.choice((_PLANNED, _PLANNED, _PLANNED, _PLANNED, _FEWEST, _ANY)),
        by_rote=random.random() < 0.3,
        skips=random.choice((1.0, 0.0, random.random(), random.random())),
        counts=random.choice((_MY_HAND, _MY_HAND, _MY_CARDS, _ALL_SEEN, _ALL_SEEN)),
    )
    if random.random() < 0.18:
        return style
    return style._replace(
        whim=sometimes(0.15, 0, 0.15),
        pads=sometimes(0.8, 0.1, 0.8),
        bluffs_more=sometimes(0.5, 0.1, 0.6),
        pad_cards=random.choice((1, 1, 1, 2)),
        pad_up_to=random.choice((2, 3, 3, 4, 4)),
        pad_under_pile=random.choice((999, 999, 4, 8)),
        calls_last=random.choice((1.0, 1.0, 1.0, 1.0, random.uniform(0.5, 1))),
        calls=sometimes(0.25, 0, 0.3) ** 2,
        calls_big=sometimes(0.5, 0.1, 0.9) ** 2,
        big_pile=random.choice((0, 0, 0, 6)),
        calls_hearsay=sometimes(0.1, 0.1, 1),
        calls_leader=sometimes(0.25, 0.1, 0.8),
        leader_size=random.randint(1, 4),
        calls_small_pile=sometimes(0.1, 0, 0.3),
        doubt_needed=random.uniform(0.55, 0.95) if random.random() < 0.25 else 2.0,
        doubt_per_card=sometimes(0.5, 0, 0.02),
    )


def simple(random: Random) -> Style:
    """A competent or a careless player with one or two habits taken to the extreme."""
    style = competent(random)
    if random.random() < 0.5:
        style = Style(
            chooses=random.choice((_ANY, _MOST)),
            discards=random.choice((_ANY, _PLANNED)),
            by_rote=style.by_rote,
            skips=style.skips,
            counts=random.choice((_NOTHING, _MY_HAND)),
        )
    for habit in random.sample(range(5), random.choice((1, 1, 2))):
        if habit == 0:
            plays_only = Style(*style[: Style._fields.index("counts")])
            style = plays_only._replace(calls_last=random.random() < 0.3)
        elif habit == 1:
            style = style._replace(calls=random.uniform(0.15, 0.7))
        elif habit == 2:
            style = style._replace(calls=1.0, calls_last=1.0)
        elif habit == 3:
            style = style._replace(
                pads=1.0,
                bluffs_more=1.0,
                pad_cards=99,
                pad_up_to=random.choice((4, 4, 99)),
                pad_under_pile=999,
                keeps_last=random.random() < 0.6,
                by_rote=random.random() < 0.3,
                skips=random.choice((0.0, style.skips)),
            )
        else:
            style = style._replace(
                whim=random.random() ** 2,
                thrift=random.random() ** 2,
                calls_proofs=random.random(),
                calls_last=random.random(),
                discards=_ANY,
            )
    return style


def random_style(random: Random) -> Style:
    luck = random.random()
    return competent(random) if luck < 0.66 else Style(SHARP) if luck < 0.72 else simple(random)


@lean
def luck(t: Table) -> float:
    return sim.below(t, 1 << 24) / (1 << 24)


@lean
def _rank_for_bluff(t: Table, s: Any, m: Memory, plan: Plan) -> int:
    rank, lowest = -1, 1e9
    for each in range(RANK_COUNT):
        if m.allowed >> each & 1:
            cost = 0.0 if s.by_rote else luck(t) * 0.01
            if s.chooses == _PLANNED:
                assess(m, plan, m.hand, each, m.still_in)
                cost += plan.cost
            if cost < lowest:
                rank, lowest = each, cost
    return rank


@lean
def scripted_play(t: Table, s: Any, m: Memory, plan: Plan, cards: Counts) -> int:
    """Fill `cards` and give the rank claimed, or `SKIP`."""
    size, rank, best = m.sizes[m.me], -1, -1e9
    for each in range(RANK_COUNT):
        cards[each], plan.rest[each] = 0, m.hand[each]
    for each in range(RANK_COUNT):
        if m.allowed >> each & 1 and m.hand[each]:
            score = 0.0 if s.by_rote else luck(t) * 0.1
            if s.chooses == _PLANNED:
                plan.rest[each] = 0
                assess(m, plan, plan.rest, each, m.still_in)
                plan.rest[each] = m.hand[each]
                score -= plan.cost
            elif s.chooses != _ANY:
                score += m.hand[each] if s.chooses == _MOST else -m.hand[each]
            if score > best:
                rank, best = each, score
    if rank < 0:
        if sim.may_skip(t) and (luck(t) < s.skips or (size == 1 and s.keeps_last)):
            return SKIP
        rank = _rank_for_bluff(t, s, m, plan)
    true = min(m.hand[rank], m.most)
    if true < size and luck(t) < s.whim:
        true = 0 if m.hand[rank] < size else true
    elif 1 < true < size and luck(t) < s.thrift:
        true = 1
    room = min(min(m.most, int(s.pad_up_to) * m.copies // 4), size - int(s.keeps_last)) - true
    strays = 0 if true else 1
    if m.sizes[m.pile] < s.pad_under_pile:
        for _ in range(int(s.pad_cards)):
            strays += strays < room and luck(t) < (s.pads if true else s.bluffs_more)
    cards[rank], plan.rest[rank] = true, 0
    rest: Any = plan.rest
    for left in range(size - m.hand[rank], max(size - m.hand[rank] - strays, 0), -1):
        stray = sim.pick(t, rest, left)
        if s.discards == _PLANNED:
            stray = worst_card(m, plan.rest, rank, False)
        elif s.discards == _FEWEST:
            for each in range(RANK_COUNT):
                if 0 < plan.rest[each] < plan.rest[stray]:
                    stray = each
        plan.rest[stray] -= 1
        cards[stray] += 1
    return rank


@lean
def scripted_call(t: Table, s: Any, m: Memory) -> bool:
    left, pile = m.sizes[m.claimer], m.sizes[m.pile]
    if left == 0:
        return bool(luck(t) < s.calls_last)
    seen = m.count + m.hand[m.rank]
    counted = seen + (m.in_pile[m.rank] if s.counts == _MY_CARDS else 0)
    proven = m.proven if s.counts == _ALL_SEEN else s.counts != _NOTHING and counted > m.copies
    said = m.hand[m.rank]
    for seat in range(m.players):
        said += m.said[seat][m.rank]
    big = m.count > 1 and (seen >= m.copies or 4 * m.count >= 3 * m.copies) and pile >= s.big_pile
    chance = max(
        s.calls,
        s.calls_proofs * proven,
        s.calls_big * big,
        s.calls_hearsay * (said > m.copies),
        s.calls_leader * (left <= s.leader_size),
        s.calls_small_pile * (pile <= 4),
    )
    return bool(luck(t) < chance or m.doubt > s.doubt_needed + s.doubt_per_card * pile)
