"""The scripted opponents of training: one player with many dials, set at random for each game."""

from random import Random
from typing import Any, NamedTuple

import numpy as np

from idoubtit.bots.reasoning.drafts import Draft
from idoubtit.bots.reasoning.memory import KINDS, RANK_COUNT, WILD, Memory, true_at_most
from idoubtit.bots.reasoning.nearest import make_legal
from idoubtit.bots.reasoning.plans import SKIP, Plan, assess, worst_card
from idoubtit.lab.training.compiling import lean
from idoubtit.sim import moves as sim
from idoubtit.sim.moves import SimTable

SCRIPTED, SHARP, NETWORK, TRICK = range(4)
ANY, MOST, FEWEST, PLANNED = range(4)
NOTHING, MY_HAND, MY_CARDS, ALL_SEEN = range(4)
NEVER = 999


class Style(NamedTuple):
    """Fractions are chances. With the defaults it bluffs only when it must, and calls only last plays."""

    kind: float = SCRIPTED
    network: float = 0
    """For a network, which of the league's it is."""
    learner: float = -1
    """For a network that is learning, which batch its decisions go to."""
    impatience: float = 0.0
    """For a learner, the share of a win that it pays for a game that stalls."""
    stalemate: float = 0.0
    """For a learner, the share of a win that it gets for a game that is capped."""
    mixing: float = 0.0
    """For a learner, the weight of a log barrier that keeps every choice in use."""
    chooses: float = MOST
    discards: float = PLANNED
    by_rote: float = 0
    """Between equal ranks takes the lowest, and not a random one."""
    skips: float = 1.0
    whim: float = 0.0
    """Bluffs although it could tell the truth."""
    decoys: float = 0.0
    """Names the true cards that it holds and lays others, unless it has just done so."""
    leads_false: float = 0.0
    """With a free choice, names a rank that it lacks."""
    spends_wild: float = 0.5
    hides: float = 0.5
    thrift: float = 0.0
    """Lays only one of its true cards."""
    pads: float = 0.0
    bluffs_more: float = 0.0
    pad_cards: float = 1
    pad_up_to: float = 4
    pad_under_pile: float = NEVER
    keeps_last: float = 1
    counts: float = NOTHING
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
    calls_repeats: float = 0.0
    calls_singles: float = 0.0
    # Only a trick reads the rest. `trick_dials` says what each means.
    steers: float = 0
    leads: float = 0
    names_unseen: float = 0
    follows: float = 0
    bluff_cards: float = 1
    wilds_to_spend: float = NEVER
    modest: float = 0
    relents: float = 0
    atones: float = 0
    honest_from_pile: float = NEVER
    earns_trust: float = 0
    wavers: float = 0.0
    finish_ranks: float = 0
    finish_cards: float = 0
    finishes: float = 0
    finish_wavers: float = 0.0
    calls_from_count: float = NEVER
    calls_part: float = 0
    calls_leads: float = 0
    wary_from_pile: float = NEVER
    trusts_from_hand: float = NEVER
    calls_stuck: float = 0
    calls_finishing: float = 0
    atoned: float = 0
    """Kept up during a game: how often it had been caught when it last relented."""
    home: float = -1
    """Chosen during a game: the rank that it comes back to."""


STYLE = np.dtype([(name, np.float64) for name in Style._fields])


def competent(random: Random) -> Style:
    def sometimes(share: float, low: float, high: float) -> float:
        return random.uniform(low, high) if random.random() < share else 0.0

    style = Style(
        chooses=random.choice((MOST, MOST, MOST, PLANNED, PLANNED, ANY, FEWEST)),
        discards=random.choice((PLANNED, PLANNED, PLANNED, PLANNED, FEWEST, ANY)),
        by_rote=random.random() < 0.3,
        skips=random.choice((1.0, 0.0, random.random(), random.random())),
        counts=random.choice((MY_HAND, MY_HAND, MY_CARDS, ALL_SEEN, ALL_SEEN)),
    )
    if random.random() < 0.18:
        return style
    return style._replace(
        whim=sometimes(0.15, 0, 0.15),
        pads=sometimes(0.8, 0.1, 0.8),
        bluffs_more=sometimes(0.5, 0.1, 0.6),
        pad_cards=random.choice((1, 1, 1, 2)),
        pad_up_to=random.choice((2, 3, 3, 4, 4)),
        pad_under_pile=random.choice((NEVER, NEVER, 4, 8)),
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


def tricky(random: Random) -> Style:
    """A competent player who bluffs when there is no need, and calls by what has been said."""
    return competent(random)._replace(
        decoys=random.choice((0.0, 1.0, 1.0, random.random())),
        leads_false=random.choice((0.0, 0.0, random.random())),
        spends_wild=random.random(),
        hides=random.random(),
        calls_repeats=random.choice((0.0, 0.0, random.random())),
        calls_singles=random.choice((0.0, 0.0, 0.0, random.random())),
        calls_small_pile=random.choice((0.0, 0.0, random.random())),
        doubt_needed=random.choice((2.0, random.uniform(0.3, 0.9))),
    )


def simple(random: Random) -> Style:
    """A competent or a careless player with one or two habits taken to the extreme."""
    style = competent(random)
    if random.random() < 0.5:
        style = Style(
            chooses=random.choice((ANY, MOST)),
            discards=random.choice((ANY, PLANNED)),
            by_rote=style.by_rote,
            skips=style.skips,
            counts=random.choice((NOTHING, MY_HAND)),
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
                pad_under_pile=NEVER,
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
                discards=ANY,
            )
    return style


def random_style(random: Random) -> Style:
    luck = random.random()
    if luck < 0.06:
        return Style(SHARP)
    return competent(random) if luck < 0.53 else tricky(random) if luck < 0.77 else simple(random)


@lean
def luck(t: SimTable) -> float:
    return sim.below(t, 1 << 24) / (1 << 24)


@lean
def rank_for_bluff(t: SimTable, s: Any, m: Memory, plan: Plan) -> int:
    rank, lowest = -1, 1e9
    for each in range(RANK_COUNT):
        if m.allowed >> each & 1:
            cost = 0.0 if s.by_rote else luck(t) * 0.01
            if s.chooses == PLANNED:
                assess(m, plan, m.hand, each, m.still_in)
                cost += plan.cost
            if cost < lowest:
                rank, lowest = each, cost
    return rank


@lean
def rank_held(t: SimTable, s: Any, m: Memory, plan: Plan) -> int:
    """The rank that it would claim truthfully; -1 if it holds none that is allowed."""
    rank, best = -1, -1e9
    for each in range(RANK_COUNT):
        if m.allowed >> each & 1 and m.hand[each]:
            score = 0.0 if s.by_rote else luck(t) * 0.1
            if s.chooses == PLANNED:
                plan.rest[each] = 0
                assess(m, plan, plan.rest, each, m.still_in)
                plan.rest[each] = m.hand[each]
                score -= plan.cost
            elif s.chooses != ANY:
                score += m.hand[each] if s.chooses == MOST else -m.hand[each]
            if score > best:
                rank, best = each, score
    return rank


@lean
def lay_nothing(m: Memory, plan: Plan, d: Draft) -> int:
    """Empty the draft, and make `plan.rest` my hand. Gives its size."""
    size = 0
    for each in range(KINDS):
        d.laid[each], plan.rest[each] = 0, m.hand[each]
        size += m.hand[each]
    return size


@lean
def scripted_play(t: SimTable, s: Any, m: Memory, plan: Plan, d: Draft, may_skip: bool) -> None:
    """Finish a draft that has just been begun."""
    size = lay_nothing(m, plan, d)
    rank = rank_held(t, s, m, plan)
    if rank < 0 or (m.allowed == m.in_play and size > 2 and luck(t) < s.leads_false):
        wild = m.hand[WILD] and (m.hand[WILD] == size or luck(t) < s.spends_wild)
        if rank < 0 and not wild and may_skip and (luck(t) < s.skips or (size == 1 and s.keeps_last)):
            d.rank = SKIP
            return
        rank = rank_for_bluff(t, s, m, plan)
        d.laid[WILD] = 1 if wild and not m.hand[rank] else 0
    spare = size - m.hand[rank] - m.hand[WILD]
    true, strays = min(m.hand[rank], m.most), 0
    if true <= spare and not m.told[m.me][rank] and luck(t) < s.decoys:
        true, strays = 0, true
    elif spare and luck(t) < s.whim:
        true = 0
    elif true > 1 and luck(t) < s.thrift:
        true = 1
    d.rank, d.laid[rank] = rank, true
    true += d.laid[WILD]
    if not true + spare:
        d.laid[WILD] = true = 1
    room = min(min(m.most, int(s.pad_up_to) * m.copies // 4), size - int(s.keeps_last)) - true
    strays = max(strays, 0 if true else 1)
    if m.sizes[m.pile] < s.pad_under_pile:
        for _ in range(int(s.pad_cards)):
            strays += strays < room and luck(t) < (s.pads if true else s.bluffs_more)
    strays = min(strays, spare)
    d.count = true + strays
    if m.extras and spare > strays + 1 and luck(t) < s.hides:
        strays += 1
    lay_strays(t, s, m, plan, d, strays, spare)
    d.count = make_legal(m, d.laid, rank, d.count)


@lean
def lay_strays(t: SimTable, s: Any, m: Memory, plan: Plan, d: Draft, strays: int, spare: int) -> None:
    """Add so many of my `spare` cards to the draft. `plan.rest` must be my hand."""
    plan.rest[d.rank] = plan.rest[WILD] = 0
    for left in range(spare, spare - strays, -1):
        stray = _stray(t, s, m, plan.rest, d.rank, left)
        plan.rest[stray] -= 1
        d.laid[stray] += 1


@lean
def _stray(t: SimTable, s: Any, m: Memory, rest: Any, rank: int, left: int) -> int:
    if s.discards == PLANNED:
        return worst_card(m, rest, rank, False)
    stray = sim.pick(t, rest, left)
    for each in range(RANK_COUNT if s.discards == FEWEST else 0):
        if 0 < rest[each] < rest[stray]:
            stray = each
    return stray


@lean
def scripted_call(t: SimTable, s: Any, m: Memory) -> bool:
    left, pile, fitting = m.sizes[m.claimer], m.sizes[m.pile], m.in_game[m.rank] + m.in_game[WILD]
    if left == 0:
        return bool(luck(t) < s.calls_last)
    seen = m.count + m.hand[m.rank] + m.hand[WILD]
    counted = seen + (m.in_pile[m.rank] if s.counts == MY_CARDS else 0)
    too_many = counted > fitting or m.count > true_at_most(m, m.rank)
    proven = m.proven if s.counts == ALL_SEEN else s.counts != NOTHING and too_many
    said = m.hand[m.rank]
    for seat in range(m.players):
        said += m.said[seat][m.rank]
    big = m.count > 1 and (seen >= fitting or 4 * m.count >= 3 * fitting) and pile >= s.big_pile
    chance = max(
        s.calls,
        s.calls_proofs * proven,
        s.calls_big * big,
        s.calls_hearsay * (said > fitting),
        s.calls_leader * (left <= s.leader_size),
        s.calls_small_pile * (pile <= 4),
        s.calls_repeats * (m.told[m.claimer][m.rank] > 0),
        s.calls_singles * (m.count == 1),
    )
    return bool(luck(t) < chance or m.doubt > s.doubt_needed + s.doubt_per_card * pile)
