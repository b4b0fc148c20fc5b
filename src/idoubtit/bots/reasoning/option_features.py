"""The choices for a part of a play, as the numbers that the expert's network scores.

Each is described by the play that would come of it if the later parts were the plainest ones.
"""

from idoubtit.bots.reasoning.drafts import CARD, HIDDEN, RANK, REAL, STRAYS, WILDS, Draft
from idoubtit.bots.reasoning.feature_names import Hand, OfKind, Option
from idoubtit.bots.reasoning.features import Features, describe_hand, hearsay, scale, seen_elsewhere
from idoubtit.bots.reasoning.memory import (
    KINDS,
    WILD,
    Memory,
    distance,
    ranks_after,
    seats_between,
    step,
    true_at_most,
)
from idoubtit.bots.reasoning.plans import (
    SKIP,
    Plan,
    assess,
    exposure,
    hunch,
    ranks_due,
    weigh_rank,
    worst_card,
)
from idoubtit.bots.reasoning.survey import Survey, suits

_KIND = len(Option)
_HAND = _KIND + len(OfKind)
OPTION_FEATURES = _HAND + len(Hand)


def describe_option(m: Memory, plan: Plan, s: Survey, d: Draft, option: int, x: Features) -> None:
    """Fill `x`, which holds zeros. The position must have been described, and the options go in order."""
    choice, rank = d.choices[option], d.rank
    for kind in range(KINDS):
        plan.rest[kind] = d.rest[kind]
    x[Option.RANK + d.part] = 1.0
    if d.part == CARD:
        if option == 0:
            d.furthest = worst_card(m, d.rest, rank, False)
        plan.rest[choice] -= 1
        x[Option.FURTHEST] = choice == d.furthest
        x[Option.MORE_TO_PICK] = d.owed > 1
        _describe_kind(m, s, choice, d.rest[choice], rank, x)
    elif d.part == RANK and choice == SKIP:
        rank = m.rank
        x[Option.SKIPS] = 1.0
        if m.allowed != m.in_play:
            _describe_sequel(m, s, rank, x)
    else:
        rank = choice if d.part == RANK else rank
        _describe_claim(m, plan, s, d, rank, option, x)
        _describe_kind(m, s, rank, m.hand[rank], rank, x)
        if d.part == RANK:
            _describe_sequel(m, s, rank, x)
    assess(m, plan, plan.rest, rank, m.still_in)
    describe_hand(m, plan, x, _HAND)
    x[Option.LAST_PLAY] = plan.cards == 0
    x[Option.GAIN] = min(max(s.cost - plan.cost, -4.0), 4.0) / 2


def _describe_claim(m: Memory, plan: Plan, s: Survey, d: Draft, rank: int, option: int, x: Features) -> None:
    """Takes the claim's cards out of `plan.rest`."""
    choice, real, wild = d.choices[option], d.laid[rank], d.laid[WILD]
    strays, more = d.size - real - wild, 0
    if d.part == RANK:
        real = min(m.hand[rank], m.max_count)
    elif d.part == REAL:
        real = choice
    elif d.part == WILDS:
        wild = choice
    elif d.part == STRAYS:
        more = choice
    short = m.min_count - real - wild - strays - more
    if short > 0:
        # More must be laid: wild cards if those are still to be decided, or else strays.
        made_up = min(short, m.hand[WILD]) if d.part < WILDS else 0
        wild, more = wild + made_up, more + short - made_up
    plan.rest[rank], plan.rest[WILD] = m.hand[rank] - real, m.hand[WILD] - wild
    for _ in range(more):
        plan.rest[worst_card(m, plan.rest, rank, False)] -= 1
    true, size = real + wild, real + wild + strays + more
    count = size - choice if d.part == HIDDEN else max(size - m.extras, min(true, m.max_count), m.min_count)
    x[Option.OF_ONE + min(count, 4) - 1] = 1.0
    x[Option.TOO_MANY] = count > true_at_most(m, rank)
    x[Option.NONE_TRUE] = true == 0
    x[Option.STRAYS_LAID] = 2 * scale(size - true)
    x[Option.KEEPS_REAL] = (m.hand[rank] - real) ** 0.5
    x[Option.AS_HELD] = count == m.hand[rank]
    x[Option.WILDS_LAID] = wild**0.5
    x[Option.HIDES] = size - count
    x[Option.HEARSAY] = min((hearsay(m, s, rank, m.me) + count) / m.copies, 2.0)
    x[Option.FITS_RUMOUR] = count == m.rumour[m.me][rank]
    x[Option.REPEATS_COUNT] = count == m.told[m.me][rank]
    # A free choice has too many ranks to weigh each, and `WITH_ANYONE` tells nearly as much.
    if d.part != RANK or m.allowed != m.in_play:
        if option == 0 or d.part == RANK:
            weigh_rank(m, plan, m.me, rank)
        x[Option.EXPOSURE] = exposure(plan, count)
    if not size == count == true:
        x[Option.BLUFF] = 1.0
        x[Option.HUNCH] = hunch(m, count, size >= m.sizes[m.me]) if d.part != RANK else 0.0
        x[Option.AT_STAKE] = x[Option.EXPOSURE] * (0.5 + scale(m.sizes[m.pile] + count))


def _describe_kind(m: Memory, s: Survey, rank: int, held: int, claimed: int, x: Features) -> None:
    at, each = _KIND, 2 / m.copies
    x[at + OfKind.I_HOLD] = each * held
    x[at + OfKind.LAST_ONE] = held == 1
    x[at + OfKind.I_LAID] = each * m.in_pile[rank]
    x[at + OfKind.I_TOLD] = scale(4 * m.told[m.me][rank])
    x[at + OfKind.GIVEN] = each * m.given[rank]
    x[at + OfKind.RUMOUR] = each * m.rumour[m.me][rank]
    x[at + OfKind.SEEN_ELSEWHERE] = each * seen_elsewhere(m, rank)
    x[at + OfKind.IN_PILE] = each * s.holds[m.pile][rank]
    x[at + OfKind.WITH_NEXT] = each * s.holds[s.following][rank]
    x[at + OfKind.WITH_ANYONE] = each * s.most[rank]
    if m.may_step:
        x[at + OfKind.AWAY] = distance(m, rank, claimed) / 3
    elif m.direction:
        ahead = (m.spot[rank] - m.spot[claimed]) % m.ring_size
        turns = 0
        while m.rota[turns] != ahead:
            turns += 1
        x[at + OfKind.AWAY] = turns / 6


def _describe_sequel(m: Memory, s: Survey, rank: int, x: Features) -> None:
    """How well it suits my rivals that `rank` is the last one claimed."""
    if m.may_step and m.allowed != m.in_play:
        x[Option.STAYS] = rank == m.rank
        x[Option.RISES] = rank == step(m, m.rank, 1)
    x[Option.SUITS_NEXT] = suits(s, s.following, ranks_after(m, rank))
    x[Option.SUITS_LEADER] = suits(s, s.leader, ranks_due(m, rank, seats_between(m, m.me, s.leader)))
    x[Option.SUITS_LAST] = suits(s, s.last, ranks_due(m, rank, m.still_in - 1))
