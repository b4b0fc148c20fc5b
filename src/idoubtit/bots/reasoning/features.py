"""A position, as the numbers that the expert's network reads."""

from collections.abc import MutableSequence
from math import log
from typing import TypeAlias

from idoubtit.bots.reasoning import memory as habit
from idoubtit.bots.reasoning.beliefs import held_back
from idoubtit.bots.reasoning.feature_names import ByRank, Doubt, Hand, LastRank, OfRival, Situation
from idoubtit.bots.reasoning.memory import (
    RANK_COUNT,
    WILD,
    Memory,
    accounted_for,
    could_hold,
    misses_ranks,
    ranks_after,
    rate,
    seats_between,
    step,
)
from idoubtit.bots.reasoning.plans import Plan, assess, exposure, hunch, ranks_due, weigh_rank
from idoubtit.bots.reasoning.survey import Survey, suits, take_survey
from idoubtit.game.deck import SUITS

Features: TypeAlias = MutableSequence[float]

LONG_GAME = 400
"""The moves after which a game counts as stalled. Training stops there."""
_OF_RIVALS = (
    *(habit.LIES, habit.CLAIMS_SEVERAL, habit.SKIPS, habit.CALLS, habit.CALLS_SINGLES, habit.CALLS_SEVERAL),
    *(habit.CALLS_BIG_PILES, habit.CALLS_WRONGLY, habit.CALLS_MY_TRUTHS, habit.CALLS_MY_LIES),
    habit.CALLS_LAST_PLAYS,
)
_OF_CLAIMERS = (
    *(habit.LIES, habit.PADS, habit.BLUFFS_BIG, habit.FALSE_CARDS, habit.CLAIMS_SEVERAL, habit.CLAIMS_MANY),
    *(habit.LOOKS_FALSE, habit.SKIPS, habit.HOLDS_BACK, habit.LIES_LEADING, habit.LIES_REPEATING),
    *(habit.LIES_OF_SEVERAL, habit.REPEATS, habit.CALLS),
)

_MIDDLE = RANK_COUNT // 2
_HABITS = len(OfRival)
_RIVAL = _HABITS + len(_OF_RIVALS)
LAST_RANK = len(Situation)
BY_RANK = LAST_RANK + len(LastRank)
HAND = BY_RANK + len(ByRank) * RANK_COUNT
RIVALS = HAND + len(Hand)
CLAIM = RIVALS + 3 * _RIVAL
CLAIMER = CLAIM + len(Doubt)
POSITION_FEATURES = CLAIMER + _HABITS + len(_OF_CLAIMERS)


def describe_position(m: Memory, plan: Plan, s: Survey, x: Features) -> None:
    """Fill `x`, which holds zeros, for my turn or for another player's open claim. Also fills `s`."""
    wait = 1 if m.claimer < 0 else seats_between(m, m.claimer, m.me)
    take_survey(m, s)
    _describe_rules(m, x)
    _describe_table(m, s, x)
    if m.claimer >= 0 or m.allowed != m.in_play:
        _describe_last_rank(m, s, x)
    _describe_ranks(m, s, x, wait)
    assess(m, plan, m.hand, m.rank, wait)
    describe_hand(m, plan, x, HAND)
    s.cost = plan.cost
    # Three rivals stand for any number.
    for index, seat in enumerate((s.following, s.middle, s.last)):
        if seat >= 0:
            at = RIVALS + index * _RIVAL
            _describe_rival(m, s, seat, x, at)
            for place, each in enumerate(_OF_RIVALS):
                x[at + _HABITS + place] = _unusual(m, seat, each)
    if m.claimer >= 0:
        _describe_claim(m, plan, s, x, wait)
        _describe_rival(m, s, m.claimer, x, CLAIMER)
        for place, each in enumerate(_OF_CLAIMERS):
            x[CLAIMER + _HABITS + place] = _unusual(m, m.claimer, each)


def scale(cards: float) -> float:
    """Small numbers of cards matter one by one, large ones hardly."""
    return 2 * cards / (cards + 8) if cards > 0 else 0.0


def _unusual(m: Memory, seat: int, each: int) -> float:
    return 3 * (rate(m, seat, each) - habit.USUAL[each])


def _describe_rules(m: Memory, x: Features) -> None:
    x[Situation.ONE_WAY] = m.direction != 0
    x[Situation.MAY_STEP] = m.may_step
    x[Situation.ONE_RANK] = m.may_stay and not m.may_step
    x[Situation.DRAWS] = m.draws
    x[Situation.PASSES] = m.passes
    x[Situation.FACE_UP] = m.face_up
    x[Situation.FREE_AFTER_CALL] = m.free_after_call
    x[Situation.RIGHT_CALLER_PLAYS] = m.right_caller_plays
    x[Situation.TRUE_CLAIMER_PLAYS] = m.true_claimer_plays
    x[Situation.TAKER_PLAYS] = m.taker_plays
    x[Situation.WRONG_CALLER_WAITS] = m.wrong_caller_waits
    x[Situation.NEXT_ONLY] = m.next_only
    x[Situation.BIG_CLAIMS] = m.most > SUITS
    x[Situation.SMALL_CLAIMS] = max(SUITS - m.most, 0) / 2
    x[Situation.SEVERAL_DECKS] = m.copies > SUITS
    x[Situation.DISCARDS] = m.discards
    x[Situation.WILD_CARDS] = m.in_game[WILD] / m.copies
    x[Situation.EXTRAS] = m.extras**0.5
    x[Situation.MISSES_RANKS] = misses_ranks(m)
    x[Situation.RANKS_GONE] = (RANK_COUNT - m.ring_size) / 6
    x[Situation.TWO_IN] = m.still_in == 2
    x[Situation.THREE_IN] = m.still_in == 3
    x[Situation.MANY_IN] = min(max(m.still_in - 4, 0), 4) / 2


def _describe_table(m: Memory, s: Survey, x: Features) -> None:
    pile, shortest = m.sizes[m.pile], m.sizes[s.leader]
    x[Situation.FREE_CHOICE] = m.allowed == m.in_play
    x[Situation.PILE] = scale(pile)
    x[Situation.SMALL_PILE] = 2 / (1 + max(pile, 1))
    x[Situation.LARGE_PILE] = min(pile / 20, 2.0)
    x[Situation.STOCK if m.draws else Situation.UNSEEN] = scale(m.sizes[m.stock])
    x[Situation.CAN_DRAW] = m.draws and m.sizes[m.stock] > 0
    x[Situation.MOVES] = 2 * min(m.moves / LONG_GAME, 0.9)
    x[Situation.EARLY] = m.players / (m.players + 0.5 * m.moves)
    x[Situation.SKIPS] = min(m.skips / m.still_in, 1.0)
    x[Situation.PASS_LEADS] = m.passes and m.skips == m.still_in - 1
    x[Situation.MY_LIES] = _unusual(m, m.me, habit.LIES)
    x[Situation.MY_CALLS] = _unusual(m, m.me, habit.CALLS)
    x[Situation.CALLED_ON_A_HUNCH] = 3 * hunch(m, 1, False) - 1
    x[Situation.SHORTEST_HAND] = scale(shortest)
    x[Situation.MY_LAG] = 2 * (scale(m.sizes[m.me]) - scale(shortest))
    new, sets, mine, given = 0.0, 0.0, 0, 0
    for rank in range(RANK_COUNT):
        mine += m.in_pile[rank]
        given += min(m.given[rank], m.hand[rank])
        if not m.hand[rank]:
            new += 1 - s.lacks[m.pile][rank]
        if m.discards:
            sets += min(max(m.hand[rank] + s.holds[m.pile][rank] + 1 - SUITS, 0.0), 1.0)
    x[Situation.NEW_RANKS_IN_PILE] = new / 4
    x[Situation.SETS_IN_PILE] = sets / 2
    x[Situation.MINE_IN_PILE] = scale(mine)
    x[Situation.MY_WILD_CARDS] = m.hand[WILD] ** 0.5
    x[Situation.WILD_IN_PILE] = s.holds[m.pile][WILD] / 2
    x[Situation.MY_HAND_KNOWN] = min(given / max(m.sizes[m.me], 1), 1.0)


def _describe_last_rank(m: Memory, s: Survey, x: Features) -> None:
    at, rank = LAST_RANK, m.rank
    if m.hand[rank]:
        x[at + LastRank.I_HOLD_ONE + min(m.hand[rank], 3) - 1] = 1.0
    x[at + LastRank.I_LAID] = 2 * m.in_pile[rank] / m.copies
    x[at + LastRank.SAID] = min(s.said[rank] / m.copies, 3.0)
    x[at + LastRank.I_SAID] = min(m.said[m.me][rank] / 2, 2.0)
    x[at + LastRank.I_TOLD] = m.told[m.me][rank] > 0
    x[at + LastRank.SEEN_ELSEWHERE] = 2 * seen_elsewhere(m, rank) / m.copies


def seen_elsewhere(m: Memory, rank: int) -> int:
    """Cards of a rank that I know to be with a rival or out of play."""
    return accounted_for(m, m.me, rank) - m.hand[rank] - m.in_pile[rank] + m.copies - m.in_game[rank]


def _describe_ranks(m: Memory, s: Survey, x: Features, wait: int) -> None:
    """In the order that I shall need them, by their distance from the last claim, or my longest first."""
    first = _MIDDLE - m.ring_size // 2 if m.may_step else 0
    start = m.spot[step(m, m.rank, first - _MIDDLE if m.may_step else m.direction * wait)]
    for index in range(m.ring_size):
        s.ranks[index] = m.ring[(start + m.rota[index]) % m.ring_size]
    if not m.direction and not m.may_step:
        _sort_by_count(m, s, 0 if m.allowed == m.in_play else 1)
    for index in range(m.ring_size):
        rank, at = s.ranks[index], BY_RANK + first + index
        x[at + RANK_COUNT * ByRank.MY_COUNT] = 2 * m.hand[rank] / m.copies
        x[at + RANK_COUNT * ByRank.HELD] = m.hand[rank] > 0
        x[at + RANK_COUNT * ByRank.IN_PILE] = 1 - s.lacks[m.pile][rank]
        x[at + RANK_COUNT * ByRank.WITH_NEXT] = 0.5 - s.lacks[s.following][rank]


def _sort_by_count(m: Memory, s: Survey, fixed: int) -> None:
    for done in range(fixed + 1, m.ring_size):
        rank, at = s.ranks[done], done
        while at > fixed and m.hand[s.ranks[at - 1]] < m.hand[rank]:
            s.ranks[at] = s.ranks[at - 1]
            at -= 1
        s.ranks[at] = rank


def describe_hand(m: Memory, plan: Plan, x: Features, at: int) -> None:
    """The hand that `plan` last assessed."""
    x[at + Hand.CARDS] = scale(plan.cards)
    x[at + Hand.GROUPS] = plan.groups / 5
    x[at + Hand.SINGLES] = plan.singles / 4
    x[at + Hand.LARGEST] = plan.largest / m.copies
    x[at + Hand.ONE_GROUP] = plan.groups == 1
    x[at + Hand.TWO_GROUPS] = plan.groups == 2
    x[at + Hand.ONE_CARD] = plan.cards == 1
    x[at + Hand.COST] = scale(plan.cost)
    x[at + Hand.NEARLY_OUT] = 3 / (2 + plan.cost)
    x[at + Hand.TURNS] = scale(plan.turns)
    x[at + Hand.BLUFFS] = 1.5 * scale(plan.bluffs)
    x[at + Hand.STRAYS] = 1.5 * scale(plan.strays)
    x[at + Hand.FASTEST] = plan.fastest / 6
    x[at + Hand.NEXT_TRUE] = plan.next_true
    x[at + Hand.LATER_TRUE] = plan.later_true
    x[at + Hand.NEEDS_CARDS] = m.direction != 0 and plan.turns > plan.cards


def _describe_rival(m: Memory, s: Survey, seat: int, x: Features, at: int) -> None:
    size, holds, lacks = max(m.sizes[seat], 1), s.holds[seat], s.lacks[seat]
    wait = seats_between(m, m.me, seat) + 1 if m.claimer < 0 else seats_between(m, m.claimer, seat)
    led = m.claimer < 0 and m.allowed == m.in_play
    due = 0 if led else ranks_due(m, m.rank, wait)
    soon = groups = largest = 0.0
    for rank in range(RANK_COUNT):
        groups += 1 - lacks[rank]
        if holds[rank] > largest:
            largest = holds[rank]
        if due >> rank & 1:
            soon += holds[rank]
    x[at + OfRival.SIZE] = scale(m.sizes[seat])
    x[at + OfRival.NEARLY_OUT] = 2 / (1 + size)
    x[at + OfRival.ONE_CARD] = size == 1
    x[at + OfRival.HOLDS_DUE] = suits(s, seat, due)
    x[at + OfRival.SHARE_DUE] = min(soon / size, 1.0)
    x[at + OfRival.GROUPS] = groups / 6
    x[at + OfRival.LARGEST_GROUP] = min(largest / size, 1.0)
    if m.direction:
        for turn in range(1, 4):
            rank = step(m, m.rank, m.direction * (wait + turn * m.still_in))
            soon += holds[rank]
            if turn == 1:
                x[at + OfRival.HOLDS_DUE_LATER] = 1 - lacks[rank]
        x[at + OfRival.SHARE_DUE_SOON] = min(soon / size, 1.0)
    if not led:
        x[at + OfRival.HOLDS_LAST_RANK] = 2 * holds[m.rank] / m.copies
        x[at + OfRival.SAID_LAST_RANK] = min(m.said[seat][m.rank] / 2, 2.0)
    x[at + OfRival.WILD_CARDS] = holds[WILD] / 2
    x[at + OfRival.TIMES_ASKED] = m.chances[seat][habit.CALLS] / (m.chances[seat][habit.CALLS] + 10)
    x[at + OfRival.CALLED_WRONGLY] = m.did[seat][habit.CALLS_WRONGLY] > 0


def hearsay(m: Memory, s: Survey, rank: int, claimer: int) -> int:
    """Cards of a rank that the claims so far would put anywhere but in the claimer's hand."""
    count = s.said[rank]
    for seat in range(m.players):
        if seat != claimer:
            count += m.rumour[seat][rank]
    return count


def _describe_claim(m: Memory, plan: Plan, s: Survey, x: Features, wait: int) -> None:
    at, claimer, rank, count = CLAIM, m.claimer, m.rank, m.count
    room, told = could_hold(m, claimer, rank) - count, m.told[claimer][rank]
    x[at + Doubt.OPEN] = 1.0
    x[at + Doubt.DOUBT] = 2 * m.doubt - 1
    x[at + Doubt.DOUBT_ODDS] = log((m.doubt + 0.01) / (1.01 - m.doubt)) / 3
    x[at + Doubt.PROVEN] = m.proven
    x[at + Doubt.OF_ONE + min(count, 4) - 1] = 1.0
    x[at + Doubt.SHARE_OF_RANK] = min(count / m.copies, 2.0)
    x[at + Doubt.I_HOLD] = 2 * m.hand[rank] / m.copies
    x[at + Doubt.ROOM_LEFT] = max(room, -1) * 2 / m.copies
    x[at + Doubt.NO_ROOM] = room == 0
    x[at + Doubt.HELD_NONE] = m.held[0]
    x[at + Doubt.HELD_BACK] = 3 * held_back(m)
    x[at + Doubt.HEARSAY] = min(hearsay(m, s, rank, claimer) / m.copies, 2.0)
    x[at + Doubt.RUMOUR] = 2 * m.rumour[claimer][rank] / m.copies
    x[at + Doubt.FITS_RUMOUR] = m.rumour[claimer][rank] == count
    x[at + Doubt.KNOWN_HELD] = min(m.known[claimer][rank] / count, 1.0)
    x[at + Doubt.SAID_BEFORE] = min(told / m.copies, 2.0)
    x[at + Doubt.REPEATS] = told > 0
    x[at + Doubt.REPEATS_COUNT] = told == count
    x[at + Doubt.LED] = m.led
    x[at + Doubt.I_PLAY_NEXT] = wait == 1
    x[at + Doubt.I_PLAY_LAST] = wait == m.still_in - 1
    x[at + Doubt.LAST_PLAY] = m.sizes[claimer] <= 0
    weigh_rank(m, plan, claimer, rank)
    x[at + Doubt.EXPOSURE] = exposure(plan, count)
    if m.right_caller_plays:
        _describe_lead(m, plan, x)
    x[at + Doubt.AT_STAKE] = m.doubt * scale(m.sizes[m.pile])
    x[at + Doubt.SETBACK] = scale(m.sizes[claimer] + m.sizes[m.pile]) - scale(m.sizes[claimer])
    # The claimer's cards stay in their hand, in my memory, until the claim is settled.
    held = s.holds[claimer][rank]
    x[at + Doubt.EXPECTED_HELD] = min(held / count, 2.0)
    x[at + Doubt.ALREADY_IN_PILE] = 2 * s.holds[m.pile][rank] / m.copies
    x[at + Doubt.BY_LEADER] = m.sizes[claimer] <= min(m.sizes[s.leader], m.sizes[m.me])
    x[at + Doubt.LEAVES_ONE_RANK] = min(held / max(m.sizes[claimer], 1), 1.5)
    x[at + Doubt.TIMES_SHOWN] = m.chances[claimer][habit.LIES] / (m.chances[claimer][habit.LIES] + 4)


def _describe_lead(m: Memory, plan: Plan, x: Features) -> None:
    """What I could play at once, if a right call gave me the turn."""
    ranks, best = m.in_play if m.free_after_call else ranks_after(m, m.rank), 0
    for each in range(RANK_COUNT):
        if ranks >> each & 1:
            best = max(best, m.hand[each])
    best += m.hand[WILD]
    x[CLAIM + Doubt.COULD_PLAY] = best > 0
    x[CLAIM + Doubt.SHARE_TO_PLAY] = best / max(plan.cards, 1)
    x[CLAIM + Doubt.COULD_GO_OUT] = best == plan.cards
