"""A memory as the numbers that the expert's network reads."""

from collections.abc import MutableSequence
from math import log
from typing import TypeAlias

from idoubtit.bots.reasoning import memory as habit
from idoubtit.bots.reasoning.beliefs import expected, lacks
from idoubtit.bots.reasoning.feature_names import ByRank, Hand, OpenClaim, Option, Rival, Table
from idoubtit.bots.reasoning.memory import (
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
from idoubtit.bots.reasoning.plans import (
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
_PLAN, _BY_RANK, _HABITS, _CLAIM = len(Hand), len(Table), len(Rival), len(OpenClaim)
_RIVAL = _HABITS + HABITS
_TABLE = _BY_RANK + len(ByRank) * RANK_COUNT + _PLAN
POSITION_FEATURES = _TABLE + 3 * _RIVAL + _CLAIM + _RIVAL
OPTION_FEATURES = len(Option) + _PLAN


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
    x[Table.ONE_WAY] = m.direction != 0
    x[Table.MAY_STEP] = m.may_step
    x[Table.DRAWS] = m.draws
    x[Table.PASSES] = m.passes
    x[Table.FACE_UP] = m.face_up
    x[Table.FREE_AFTER_CALL] = m.free_after_call
    x[Table.RIGHT_CALLER_PLAYS] = m.right_caller_plays
    x[Table.NEXT_ONLY] = m.next_only
    x[Table.BIG_CLAIMS] = m.most > 4
    x[Table.SEVERAL_DECKS] = m.copies > 4
    x[Table.STILL_IN] = min(m.still_in - 4, 4) / 3
    x[Table.FREE_CHOICE] = m.allowed == m.in_play
    x[Table.PILE] = _scale(m.sizes[m.pile])
    x[Table.SMALL_PILE] = 2 / (1 + max(m.sizes[m.pile], 1))
    x[Table.STOCK] = _scale(m.sizes[m.stock]) if m.draws else 0.0
    x[Table.CLAIMS_MADE] = min(m.claims / 150, 3.0)
    x[Table.SKIPS] = min(m.skips / m.still_in, 1.0)
    x[Table.MY_LIES] = rate(m, m.me, habit.LIES)
    x[Table.CALLED_ON_A_HUNCH] = 3 * hunch(m, 1, False) - 1
    shortest, new = 99, 0.0
    for seat in range(m.players):
        if seat != m.me and not m.out[seat]:
            shortest = min(shortest, m.sizes[seat])
    x[Table.SHORTEST_HAND] = _scale(shortest)
    x[Table.MY_LAG] = 2 * (_scale(m.sizes[m.me]) - _scale(shortest))
    first = 0 if m.direction else _MIDDLE - m.ring_size // 2
    start = m.spot[step(m, m.rank, m.direction * wait if m.direction else first - _MIDDLE)]
    for index in range(first, first + m.ring_size):
        # Ranks in the order that I shall need them, or by their distance from the last claim.
        rank = m.ring[(start + m.rota[index - first]) % m.ring_size]
        x[_BY_RANK + RANK_COUNT * ByRank.MY_COUNT + index] = 2 * m.hand[rank] / m.copies
        x[_BY_RANK + RANK_COUNT * ByRank.HELD + index] = m.hand[rank] > 0
        in_pile = min(expected(m, m.pile, rank), 1.0)
        x[_BY_RANK + RANK_COUNT * ByRank.IN_PILE + index] = in_pile
        if not m.hand[rank]:
            new += in_pile
    x[Table.NEW_RANKS_IN_PILE] = new / 4


def _describe_plan(plan: Plan, x: Row, at: int) -> None:
    x[at + Hand.CARDS] = _scale(plan.cards)
    x[at + Hand.GROUPS] = plan.groups / 5
    x[at + Hand.SINGLES] = plan.singles / 4
    x[at + Hand.ONE_GROUP] = plan.groups == 1
    x[at + Hand.ONE_CARD] = plan.cards == 1
    x[at + Hand.COST] = min(plan.cost, 20.0) / 6
    x[at + Hand.TURNS] = min(plan.turns, 14.0) / 6
    x[at + Hand.BLUFFS] = plan.bluffs / 3
    x[at + Hand.STRAYS] = min(plan.strays, 9.0) / 3
    x[at + Hand.FASTEST] = plan.fastest / 6
    x[at + Hand.NEXT_TRUE] = plan.next_true
    x[at + Hand.LATER_TRUE] = plan.later_true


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
    x[at + Rival.SIZE] = _scale(size)
    x[at + Rival.NEARLY_OUT] = 2 / (1 + max(size, 1))
    x[at + Rival.HOLDS_DUE] = 1 - lacks(m, seat, due)
    x[at + Rival.SHARE_DUE] = min(soon / max(size, 1), 1.0)
    x[at + Rival.GROUPS] = groups / 6
    x[at + Rival.LARGEST_GROUP] = min(largest / max(size, 1), 1.0)
    if m.direction:
        for turn in range(1, 4):
            rank = step(m, m.rank, m.direction * (wait + turn * m.still_in))
            soon += expected(m, seat, rank)
            if turn == 1:
                x[at + Rival.HOLDS_DUE_LATER] = 1 - lacks(m, seat, 1 << rank)
        x[at + Rival.SHARE_DUE_SOON] = min(soon / max(size, 1), 1.0)
    x[at + Rival.TIMES_SHOWN] = m.chances[seat][habit.LIES] / (m.chances[seat][habit.LIES] + 4)
    x[at + Rival.TIMES_ASKED] = m.chances[seat][habit.CALLS] / (m.chances[seat][habit.CALLS] + 10)
    x[at + Rival.CALLED_WRONGLY] = m.did[seat][habit.CALLS_WRONGLY] > 0
    for each in range(HABITS):
        x[at + _HABITS + each] = 3 * (rate(m, seat, each) - habit.USUAL[each])


def _hearsay(m: Memory, rank: int, claimer: int) -> int:
    """Cards of a rank that the claims so far would put anywhere but in the claimer's hand."""
    count = 0
    for seat in range(m.players):
        count += m.said[seat][rank] + (m.rumour[seat][rank] if seat != claimer else 0)
    return count


def _describe_claim(m: Memory, plan: Plan, x: Row, at: int, wait: int) -> None:
    claimer, rank, count = m.claimer, m.rank, m.count
    x[at + OpenClaim.OPEN] = 1.0
    x[at + OpenClaim.DOUBT] = 2 * m.doubt - 1
    x[at + OpenClaim.DOUBT_ODDS] = log((m.doubt + 0.01) / (1.01 - m.doubt)) / 3
    x[at + OpenClaim.PROVEN] = m.proven
    x[at + OpenClaim.OF_ONE + min(count, 4) - 1] = 1.0
    x[at + OpenClaim.SHARE_OF_RANK] = min(count / m.copies, 2.0)
    x[at + OpenClaim.I_HOLD] = 2 * m.hand[rank] / m.copies
    x[at + OpenClaim.ROOM_LEFT] = max(could_hold(m, claimer, rank) - count, -1) * 2 / m.copies
    x[at + OpenClaim.HELD_NONE] = m.held[0]
    x[at + OpenClaim.HEARSAY] = min(_hearsay(m, rank, claimer) / m.copies, 2.0)
    x[at + OpenClaim.RUMOUR] = 2 * m.rumour[claimer][rank] / m.copies
    x[at + OpenClaim.FITS_RUMOUR] = m.rumour[claimer][rank] == count
    x[at + OpenClaim.KNOWN_HELD] = min(m.known[claimer][rank] / count, 1.0)
    x[at + OpenClaim.SAID_BEFORE] = min(m.said[claimer][rank] - count, 2) / 2
    x[at + OpenClaim.I_PLAY_NEXT] = wait == 1
    x[at + OpenClaim.I_PLAY_LAST] = wait == m.still_in - 1
    x[at + OpenClaim.LAST_PLAY] = m.sizes[claimer] <= 0
    weigh_rank(m, plan, claimer, rank)
    x[at + OpenClaim.EXPOSURE] = exposure(plan, count)
    # What I could play at once, if a right call gave me the turn.
    ranks, best = m.in_play if m.free_after_call else followers(m, rank), 0
    for each in range(RANK_COUNT):
        if ranks >> each & 1:
            best = max(best, m.hand[each])
    best += m.hand[WILD]
    if m.right_caller_plays:
        x[at + OpenClaim.COULD_PLAY] = best > 0
        x[at + OpenClaim.SHARE_TO_PLAY] = best / max(plan.cards, 1)
        x[at + OpenClaim.COULD_GO_OUT] = best == plan.cards
    x[at + OpenClaim.AT_STAKE] = m.doubt * _scale(m.sizes[m.pile])
    x[at + OpenClaim.SETBACK] = _scale(m.sizes[claimer] + m.sizes[m.pile]) - _scale(m.sizes[claimer])
    x[at + OpenClaim.NEED_CARDS] = m.direction != 0 and plan.turns > plan.cards
    x[at + OpenClaim.EXPECTED_HELD] = min(expected(m, claimer, rank) / count, 2.0)


def describe_option(m: Memory, plan: Plan, option: int, x: Row) -> None:
    """Fill `x`, which holds zeros. Options must be described in order."""
    rank, count = plan.ranks[option], plan.counts[option]
    assess_option(m, plan, option)
    _describe_plan(plan, x, OPTION_FEATURES - _PLAN)
    if rank == SKIP:
        x[Option.SKIPS] = 1.0
        rank = m.rank
    else:
        if option == 0 or rank != plan.ranks[option - 1]:
            weigh_rank(m, plan, m.me, rank)
        true, bluff = true_cards(plan, option), is_bluff(plan, option)
        x[Option.OF_ONE + min(count, 4) - 1] = 1.0
        x[Option.BLUFF] = bluff
        x[Option.NONE_TRUE] = true == 0
        x[Option.STRAYS] = min(m.sizes[m.me] - plan.cards - true, 6) / 2
        x[Option.KEEPS_SOME] = true < m.hand[rank]
        x[Option.LAST_PLAY] = plan.cards == 0
        x[Option.EXPOSURE] = exposure(plan, count)
        x[Option.HUNCH] = hunch(m, count, plan.cards == 0) if bluff else 0.0
        x[Option.AT_STAKE] = x[Option.EXPOSURE] * _scale(m.sizes[m.pile] + count) if bluff else 0.0
        x[Option.HEARSAY] = min((_hearsay(m, rank, m.me) + count) / m.copies, 2.0)
        x[Option.RUMOUR] = min(m.rumour[m.me][rank] / count, 1.5)
        x[Option.SEEN_ELSEWHERE] = min(
            (accounted_for(m, m.me, rank) - m.hand[rank] - m.in_pile[rank] + count) / m.copies, 2.0
        )
        x[Option.MY_SHARE] = 2 * (m.hand[rank] + m.in_pile[rank]) / m.copies
    # How well the rank suits the next player, and the one nearest to going out.
    leader = following = seat = left_of(m, m.me)
    for _ in range(m.still_in - 2):
        seat = left_of(m, seat)
        if m.sizes[seat] < m.sizes[leader]:
            leader = seat
    x[Option.SUITS_NEXT] = 1 - lacks(m, following, followers(m, rank))
    x[Option.SUITS_LEADER] = 1 - lacks(m, leader, ranks_due(m, rank, seats_between(m, m.me, leader)))
    x[Option.NEED_CARDS] = m.direction != 0 and plan.turns > plan.cards
