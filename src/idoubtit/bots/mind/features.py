"""A memory as the numbers that the expert's network reads."""

from collections.abc import MutableSequence
from math import log
from typing import TypeAlias

from idoubtit.bots.mind import memory as habit
from idoubtit.bots.mind.beliefs import expected, lacks
from idoubtit.bots.mind.memory import (
    HABITS,
    RANK_COUNT,
    WILD,
    Memory,
    accounted_for,
    could_hold,
    followers,
    left_of,
    rate,
    seats_between,
    step,
)
from idoubtit.bots.mind.plans import (
    SKIP,
    Plan,
    assess,
    assess_option,
    exposure,
    hunch,
    is_bluff,
    ranks_due,
    true_cards,
    weigh_rank,
)

Row: TypeAlias = MutableSequence[float]

_MIDDLE = RANK_COUNT // 2
_PLAN = 12
_RIVAL = 11 + HABITS
_TABLE = 22 + 39 + _PLAN
_CLAIM = 28
POSITION_FEATURES = _TABLE + 3 * _RIVAL + _CLAIM + _RIVAL
OPTION_FEATURES = 20 + _PLAN


def describe_position(m: Memory, plan: Plan, x: Row) -> None:
    """Fill `x`, which holds zeros, for my turn or for another player's open claim."""
    wait = 1 if m.claimer < 0 else seats_between(m, m.claimer, m.me)
    _describe_table(m, x, wait)
    assess(m, plan, m.hand, m.rank, wait)
    _describe_plan(plan, x, _TABLE - _PLAN)
    # Three rivals stand for any number: the next, the last, and the shortest hand between them.
    first = last = left_of(m, m.me)
    middle = -1
    for _ in range(m.still_in - 2):
        if last != first and (middle < 0 or m.sizes[last] < m.sizes[middle]):
            middle = last
        last = left_of(m, last)
    _describe_rival(m, first, x, _TABLE)
    if middle >= 0:
        _describe_rival(m, middle, x, _TABLE + _RIVAL)
    _describe_rival(m, last, x, _TABLE + 2 * _RIVAL)
    if m.claimer >= 0:
        _describe_claim(m, plan, x, _TABLE + 3 * _RIVAL, wait)
        _describe_rival(m, m.claimer, x, _TABLE + 3 * _RIVAL + _CLAIM)


def _scale(cards: float) -> float:
    """Small numbers of cards matter one by one, large ones hardly."""
    return 2 * max(cards, 0.0) / (max(cards, 0.0) + 8)


def _describe_table(m: Memory, x: Row, wait: int) -> None:
    x[0] = m.direction != 0
    x[1] = m.may_step
    x[2] = m.draws
    x[3] = m.passes
    x[4] = m.face_up
    x[5] = m.free_after_call
    x[6] = m.right_caller_plays
    x[7] = m.next_only
    x[8] = m.most > 4
    x[9] = m.copies > 4
    x[10] = min(m.still_in - 4, 4) / 3
    x[11] = m.allowed == m.in_play
    x[12] = _scale(m.sizes[m.pile])
    x[13] = 2 / (1 + max(m.sizes[m.pile], 1))
    x[14] = _scale(m.sizes[m.stock]) if m.draws else 0.0
    x[15] = min(m.claims / 150, 3.0)
    x[16] = min(m.skips / m.still_in, 1.0)
    x[17] = rate(m, m.me, habit.LIES)
    x[18] = 3 * hunch(m, 1, False) - 1
    shortest, new = 99, 0.0
    for seat in range(m.players):
        if seat != m.me and not m.out[seat]:
            shortest = min(shortest, m.sizes[seat])
    x[19] = _scale(shortest)
    x[20] = 2 * (_scale(m.sizes[m.me]) - _scale(shortest))
    first = 0 if m.direction else _MIDDLE - m.ring_size // 2
    start = m.spot[step(m, m.rank, m.direction * wait if m.direction else first - _MIDDLE)]
    for index in range(first, first + m.ring_size):
        # Ranks in the order that I shall need them, or by their distance from the last claim.
        rank = m.ring[(start + m.rota[index - first]) % m.ring_size]
        x[22 + index] = 2 * m.hand[rank] / m.copies
        x[35 + index] = m.hand[rank] > 0
        x[48 + index] = min(expected(m, m.pile, rank), 1.0)
        if not m.hand[rank]:
            new += x[48 + index]
    x[21] = new / 4


def _describe_plan(plan: Plan, x: Row, at: int) -> None:
    x[at] = _scale(plan.cards)
    x[at + 1] = plan.groups / 5
    x[at + 2] = plan.singles / 4
    x[at + 3] = plan.groups == 1
    x[at + 4] = plan.cards == 1
    x[at + 5] = min(plan.cost, 20.0) / 6
    x[at + 6] = min(plan.turns, 14.0) / 6
    x[at + 7] = plan.bluffs / 3
    x[at + 8] = min(plan.strays, 9.0) / 3
    x[at + 9] = plan.fastest / 6
    x[at + 10] = plan.next_true
    x[at + 11] = plan.later_true


def _describe_rival(m: Memory, seat: int, x: Row, at: int) -> None:
    size = max(m.sizes[seat], 0)
    wait = seats_between(m, m.me, seat) + 1 if m.claimer < 0 else seats_between(m, m.claimer, seat)
    due = ranks_due(m, m.rank, wait)
    soon = groups = largest = 0.0
    for rank in range(RANK_COUNT):
        count = expected(m, seat, rank)
        groups += min(count, 1.0)
        largest = max(largest, count)
        if due >> rank & 1:
            soon += count
    x[at] = _scale(size)
    x[at + 1] = 2 / (1 + max(size, 1))
    x[at + 2] = 1 - lacks(m, seat, due)
    x[at + 3] = min(soon / max(size, 1), 1.0)
    x[at + 4] = groups / 6
    x[at + 5] = min(largest / max(size, 1), 1.0)
    if m.direction:
        for turn in range(1, 4):
            rank = step(m, m.rank, m.direction * (wait + turn * m.still_in))
            soon += expected(m, seat, rank)
            if turn == 1:
                x[at + 6] = 1 - lacks(m, seat, 1 << rank)
        x[at + 7] = min(soon / max(size, 1), 1.0)
    x[at + 8] = m.chances[seat][habit.LIES] / (m.chances[seat][habit.LIES] + 4)
    x[at + 9] = m.chances[seat][habit.CALLS] / (m.chances[seat][habit.CALLS] + 10)
    x[at + 10] = m.did[seat][habit.CALLS_WRONGLY] > 0
    for each in range(HABITS):
        x[at + 11 + each] = 3 * (rate(m, seat, each) - habit.USUAL[each])


def _hearsay(m: Memory, rank: int, claimer: int) -> int:
    """Cards of a rank that the claims so far would put anywhere but in the claimer's hand."""
    count = 0
    for seat in range(m.players):
        count += m.said[seat][rank] + (m.rumour[seat][rank] if seat != claimer else 0)
    return count


def _describe_claim(m: Memory, plan: Plan, x: Row, at: int, wait: int) -> None:
    claimer, rank, count = m.claimer, m.rank, m.count
    x[at] = 1.0
    x[at + 1] = 2 * m.doubt - 1
    x[at + 2] = log((m.doubt + 0.01) / (1.01 - m.doubt)) / 3
    x[at + 3] = m.proven
    x[at + 3 + min(count, 4)] = 1.0
    x[at + 8] = min(count / m.copies, 2.0)
    x[at + 9] = 2 * m.hand[rank] / m.copies
    x[at + 10] = max(could_hold(m, claimer, rank) - count, -1) * 2 / m.copies
    x[at + 11] = m.held[0]
    x[at + 12] = min(_hearsay(m, rank, claimer) / m.copies, 2.0)
    x[at + 13] = 2 * m.rumour[claimer][rank] / m.copies
    x[at + 14] = m.rumour[claimer][rank] == count
    x[at + 15] = min(m.known[claimer][rank] / count, 1.0)
    x[at + 16] = min(m.said[claimer][rank] - count, 2) / 2
    x[at + 17] = wait == 1
    x[at + 18] = wait == m.still_in - 1
    x[at + 19] = m.sizes[claimer] <= 0
    weigh_rank(m, plan, claimer, rank)
    x[at + 20] = exposure(plan, count)
    # What I could play at once, if a right call gave me the turn.
    ranks, best = m.in_play if m.free_after_call else followers(m, rank), 0
    for each in range(RANK_COUNT):
        if ranks >> each & 1:
            best = max(best, m.hand[each])
    best += m.hand[WILD]
    if m.right_caller_plays:
        x[at + 21] = best > 0
        x[at + 22] = best / max(plan.cards, 1)
        x[at + 23] = best == plan.cards
    x[at + 24] = m.doubt * _scale(m.sizes[m.pile])
    x[at + 25] = _scale(m.sizes[claimer] + m.sizes[m.pile]) - _scale(m.sizes[claimer])
    x[at + 26] = m.direction != 0 and plan.turns > plan.cards
    x[at + 27] = min(expected(m, claimer, rank) / count, 2.0)


def describe_option(m: Memory, plan: Plan, option: int, x: Row) -> None:
    """Fill `x`, which holds zeros. Options must be described in order."""
    rank, count = plan.ranks[option], plan.counts[option]
    assess_option(m, plan, option)
    _describe_plan(plan, x, OPTION_FEATURES - _PLAN)
    if rank == SKIP:
        x[0] = 1.0
        rank = m.rank
    else:
        if option == 0 or rank != plan.ranks[option - 1]:
            weigh_rank(m, plan, m.me, rank)
        true, bluff = true_cards(plan, option), is_bluff(plan, option)
        x[min(count, 4)] = 1.0
        x[5] = bluff
        x[6] = true == 0
        x[7] = min(m.sizes[m.me] - plan.cards - true, 6) / 2
        x[8] = true < m.hand[rank]
        x[9] = plan.cards == 0
        x[10] = exposure(plan, count)
        x[11] = hunch(m, count, plan.cards == 0) if bluff else 0.0
        x[12] = x[10] * _scale(m.sizes[m.pile] + count) if bluff else 0.0
        x[13] = min((_hearsay(m, rank, m.me) + count) / m.copies, 2.0)
        x[14] = min(m.rumour[m.me][rank] / count, 1.5)
        x[15] = min((accounted_for(m, m.me, rank) - m.hand[rank] - m.in_pile[rank] + count) / m.copies, 2.0)
        x[16] = 2 * (m.hand[rank] + m.in_pile[rank]) / m.copies
    # How well the rank suits the next player, and the one nearest to going out.
    leader = following = seat = left_of(m, m.me)
    for _ in range(m.still_in - 2):
        seat = left_of(m, seat)
        if m.sizes[seat] < m.sizes[leader]:
            leader = seat
    x[17] = 1 - lacks(m, following, followers(m, rank))
    x[18] = 1 - lacks(m, leader, ranks_due(m, rank, seats_between(m, m.me, leader)))
    x[19] = m.direction != 0 and plan.turns > plan.cards
