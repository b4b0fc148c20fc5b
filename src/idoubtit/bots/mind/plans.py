"""How near a hand is to going out, and the handful of moves worth considering."""

from collections.abc import Sequence

from idoubtit.bots.mind.beliefs import count_odds
from idoubtit.bots.mind.memory import (
    ALL_RANKS,
    CALLS,
    CALLS_LAST_PLAYS,
    CALLS_MY_LIES,
    CALLS_SINGLES,
    Memory,
    distance,
    followers,
    left_of,
    rate,
)

MAX_OPTIONS = 36
SKIP = -1
"""The rank of the option to draw or pass."""


class Plan:
    """A hand's prospects, and working space for finding them."""

    def __init__(self) -> None:
        self.cards = 0
        self.groups = 0
        self.singles = 0
        self.cost = 0.0
        """Roughly, the turns needed to go out, with each bluff on the way counted dear."""
        self.turns = 0.0
        self.bluffs = 0.0
        self.strays = 0.0
        self.fastest = 0.0
        self.next_true = 0.0
        """The chance of a true play on my next turn."""
        self.later_true = 0.0

        self.options = 0
        self.ranks = [0] * MAX_OPTIONS
        self.counts = [0] * MAX_OPTIONS
        self.laid = [[0] * 13 for _ in range(MAX_OPTIONS)]
        self.rest = [0] * 13
        self.exposure = [0.0] * 17
        """For the rank last given to `weigh_rank`: by count, the chance that a rival's hand disproves it."""


def assess(m: Memory, plan: Plan, hand: Sequence[int], rank: int, wait: int) -> None:
    """Judge `hand`, given that `rank` was claimed last and my turn is the `wait`th from now."""
    plan.cards = plan.groups = plan.singles = 0
    held = 0
    for each in range(13):
        if hand[each]:
            plan.cards += hand[each]
            plan.groups += 1
            plan.singles += hand[each] == 1
            held |= 1 << each
    plan.cost = plan.turns = plan.bluffs = plan.strays = plan.fastest = 0.0
    plan.next_true = plan.later_true = 0.0
    if plan.cards and m.direction:
        _assess_schedule(m, plan, hand, (rank + m.direction * wait) % 13)
    elif plan.cards:
        _assess_spread(m, plan, hand, held, rank, wait)


def _assess_schedule(m: Memory, plan: Plan, hand: Sequence[int], rank: int) -> None:
    """My ranks are known in advance: find the best turn on which to finish with a truth."""
    stride = m.direction * m.still_in % 13
    plan.next_true, plan.later_true = 1.0 * (hand[rank] > 0), 1.0 * (hand[(rank + stride) % 13] > 0)
    plan.cost, plan.fastest = 99.0, 14.0
    later, gaps = plan.cards, 0
    for turn in range(1, 14):
        if not hand[rank]:
            gaps += 1
        else:
            later -= hand[rank]
            # Each turn takes a card, and only so many.
            fits = turn <= plan.cards and plan.cards - hand[rank] <= (m.most + m.extras) * (turn - 1)
            strays = max(later - gaps, 0)
            cost = turn + 0.7 * gaps + 0.9 * strays + (0.0 if fits else 6.0)
            if fits:
                plan.fastest = min(plan.fastest, turn)
            if cost < plan.cost:
                plan.cost, plan.turns, plan.bluffs, plan.strays = cost, turn, gaps, strays
        rank = rank + stride - 13 if rank + stride > 12 else rank + stride


def _assess_spread(m: Memory, plan: Plan, hand: Sequence[int], held: int, rank: int, wait: int) -> None:
    """The rank wanders, so what counts is few groups, near to where it is."""
    open_from = held if m.may_stay else 0
    if m.may_step:
        open_from |= held << 1 | held >> 12 | held >> 1 | held << 12
    reach = min(wait, 4) if m.may_step else 1
    nearest = 6
    for each in range(13):
        away = distance(each, rank)
        if open_from >> each & 1:
            plan.next_true += max(reach - away, 0) / (reach * reach)
            plan.later_true += 1 / 13
        if hand[each]:
            nearest = min(nearest, away)
            plan.turns += (hand[each] + m.most - 1) // m.most
            plan.bluffs += away / plan.groups
            plan.strays += away > 2
    plan.fastest = nearest
    plan.cost = 1 + plan.turns + 0.25 * plan.cards + 0.1 * plan.bluffs - 0.7 * plan.next_true


def assess_option(m: Memory, plan: Plan, option: int) -> None:
    for rank in range(13):
        plan.rest[rank] = m.hand[rank] - plan.laid[option][rank]
    if plan.ranks[option] == SKIP:
        assess(m, plan, plan.rest, m.rank, m.still_in)
    else:
        assess(m, plan, plan.rest, plan.ranks[option], m.still_in)


def is_bluff(plan: Plan, option: int) -> bool:
    rank, laid = plan.ranks[option], 0
    for each in range(13):
        laid += plan.laid[option][each]
    return rank != SKIP and not laid == plan.counts[option] == plan.laid[option][rank]


def worst_card(m: Memory, hand: Sequence[int], now: int, second_thought: bool) -> int:
    """The rank, other than `now`, that `hand` would miss least; -1 if it has none."""
    worst, most = -1, -999
    stride = m.direction * m.still_in if m.direction else 1
    for turn in range(1, 13):
        rank = (now + turn * stride) % 13
        if hand[rank]:
            if m.direction:
                score = turn + (13 if second_thought and hand[rank] > 1 else 0)
            elif second_thought:
                score = 4 * distance(rank, now) - hand[rank]
            else:
                score = distance(rank, now) - 8 * hand[rank]
            if score > most:
                worst, most = rank, score
    return worst


def list_options(m: Memory, plan: Plan, may_skip: bool) -> None:
    """Fill `plan` with at least one legal move. Options of one rank stand together."""
    plan.options = 0
    size = groups = 0
    for rank in range(13):
        size += m.hand[rank]
        groups += m.hand[rank] > 0
    for rank in range(13):
        if m.allowed >> rank & 1 and m.hand[rank] == size <= m.most:
            _offer(m, plan, rank, size, 0, False)
            return
    if may_skip:
        plan.ranks[0], plan.counts[0], plan.options = SKIP, 0, 1
        for rank in range(13):
            plan.laid[0][rank] = 0
    if m.allowed == ALL_RANKS:
        _list_free_choice(m, plan, size, groups)
        return
    for rank in range(13):
        if m.allowed >> rank & 1:
            _list_rank(m, plan, rank, size)
    for rank in range(13):
        if not plan.options and m.allowed >> rank & 1:
            _offer(m, plan, rank, 0, 1, False)


def _list_rank(m: Memory, plan: Plan, rank: int, size: int) -> None:
    true = min(m.hand[rank], m.most)
    # A false last play is never offered face up, where it is sure to be seen.
    room = min(m.most + m.extras - true, size - m.hand[rank], size - true - m.face_up)
    for strays in range(0 if true else 1, min(room, 3 if true else 4) + 1):
        _offer(m, plan, rank, true, strays, False)
        if 0 < strays < 3:
            _offer(m, plan, rank, true, strays, True)
    if true > 1:
        _offer(m, plan, rank, true - 1, 0, False)
    if true and room > 0 and size <= 6:
        _offer(m, plan, rank, 0, 1, False)
    _offer_clearance(m, plan, rank, true, room, size)


def _list_free_choice(m: Memory, plan: Plan, size: int, groups: int) -> None:
    taken = 0
    for place in range(min(groups, 8)):
        rank = -1
        for each in range(13):
            if m.hand[each] and not taken >> each & 1 and (rank < 0 or _sooner(m, each, rank, place)):
                rank = each
        taken |= 1 << rank
        true = min(m.hand[rank], m.most)
        room = min(m.most + m.extras - true, size - m.hand[rank], size - true - m.face_up)
        for strays in range(min(room, 2) + 1):
            _offer(m, plan, rank, true, strays, False)
        _offer_clearance(m, plan, rank, true, room if place < 2 else 0, size)


def _sooner(m: Memory, one: int, other: int, place: int) -> bool:
    """With too many ranks to consider them all, take the largest and the smallest groups by turns."""
    return m.hand[one] < m.hand[other] if place % 2 else m.hand[one] > m.hand[other]


def _offer_clearance(m: Memory, plan: Plan, rank: int, true: int, room: int, size: int) -> None:
    """Offer to lay all but my largest other group, which pays against those who never call."""
    kept = 0
    for each in range(13):
        if each != rank:
            kept = max(kept, m.hand[each])
    strays = min(size - m.hand[rank] - kept, room)
    if strays > 2:
        _offer(m, plan, rank, true, strays, False)


def _offer(m: Memory, plan: Plan, rank: int, true: int, strays: int, second_thought: bool) -> None:
    if plan.options == MAX_OPTIONS:
        return
    laid = plan.laid[plan.options]
    for each in range(13):
        plan.rest[each], laid[each] = m.hand[each], 0
    laid[rank] = true
    for _ in range(strays):
        stray = worst_card(m, plan.rest, rank, second_thought)
        plan.rest[stray] -= 1
        laid[stray] += 1
    for earlier in range(plan.options - 1, -1, -1):
        if plan.ranks[earlier] != rank:
            break
        each = 0
        while each < 13 and plan.laid[earlier][each] == laid[each]:
            each += 1
        if each == 13:
            return
    plan.ranks[plan.options] = rank
    plan.counts[plan.options] = max(true + strays - m.extras, true, 1)
    plan.options += 1


def weigh_rank(m: Memory, plan: Plan, claimer: int, rank: int) -> None:
    """Fill `plan.exposure` for a claim by `claimer`, counting the seats that answer after me."""
    for count in range(m.copies + 1):
        plan.exposure[count] = 0.0
    seat = left_of(m, m.me)
    for _ in range(m.still_in):
        if seat == claimer or (m.next_only and seat != left_of(m, claimer)):
            break
        count_odds(m, seat, rank)
        enough = 0.0
        for count in range(1, m.copies + 1):
            enough += m.odds[m.copies + 1 - count]
            plan.exposure[count] += (1 - plan.exposure[count]) * enough
        seat = left_of(m, seat)


def exposure(m: Memory, plan: Plan, count: int) -> float:
    return 1.0 if count > m.copies else plan.exposure[count]


def hunch(m: Memory, count: int, last_play: bool) -> float:
    """The chance that somebody calls my bluff out of habit."""
    quiet, seat = 1.0, m.me
    for _ in range(1 if m.next_only else m.still_in - 1):
        seat = left_of(m, seat)
        usually = rate(m, seat, CALLS_SINGLES if count == 1 else CALLS)
        calls = 0.7 * usually + 0.3 * rate(m, seat, CALLS_MY_LIES)
        quiet *= 1 - (rate(m, seat, CALLS_LAST_PLAYS) if last_play else calls)
    return 1 - quiet


def ranks_due(m: Memory, rank: int, wait: int) -> int:
    """The ranks likely to be open to whoever plays `wait` turns after a claim of `rank`."""
    return followers(m, (rank + m.direction * (wait - 1)) % 13)
