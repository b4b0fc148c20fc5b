"""How near a hand is to going out, and the handful of moves that `sharp` considers."""

from collections.abc import Sequence

from idoubtit.bots.reasoning.beliefs import count_odds, count_too
from idoubtit.bots.reasoning.memory import (
    CALLS,
    CALLS_LAST_PLAYS,
    CALLS_MY_LIES,
    CALLS_SINGLES,
    KINDS,
    RANK_COUNT,
    WILD,
    Memory,
    distance,
    is_duel,
    ranks_after,
    rate,
    step,
    true_at_most,
)
from idoubtit.bots.reasoning.nearest import make_legal
from idoubtit.game.deck import SUITS
from idoubtit.game.rules import SETTINGS
from idoubtit.game.turns import left_of

MAX_OPTIONS = 36
_MOST_TRUE = 2 * SUITS * SETTINGS["decks"].numbers[-1]
"""Every card of a rank, and as many wild ones."""
SKIP = -1
"""The rank of the option to draw or pass."""


class Plan:
    """A hand's prospects, and working space for finding them."""

    def __init__(self) -> None:
        self.cards = 0
        self.groups = 0
        self.singles = 0
        self.largest = 0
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
        self.laid = [[0] * KINDS for _ in range(MAX_OPTIONS)]
        self.rest = [0] * KINDS
        self.most_true = 0
        self.exposure = [0.0] * (_MOST_TRUE + 1)
        """For the rank last given to `weigh_rank`: by count, the chance that a rival's hand disproves it."""


def assess(m: Memory, plan: Plan, hand: Sequence[int], rank: int, wait: int) -> None:
    """Judge `hand`, given that `rank` was claimed last and my turn is the `wait`th from now."""
    plan.cards, plan.groups, plan.singles, plan.largest = hand[WILD], 0, 0, 0
    held = 0
    for each in range(RANK_COUNT):
        if hand[each]:
            plan.cards += hand[each]
            plan.groups += 1
            plan.singles += hand[each] == 1
            if hand[each] > plan.largest:
                plan.largest = hand[each]
            held |= 1 << m.spot[each]
    plan.cost = plan.turns = plan.bluffs = plan.strays = plan.fastest = 0.0
    plan.next_true = plan.later_true = 0.0
    if plan.groups and m.direction:
        _assess_schedule(m, plan, hand, m.spot[step(m, rank, m.direction * wait)])
    elif plan.groups:
        _assess_spread(m, plan, hand, held, rank, wait)
    elif plan.cards:
        plan.groups, plan.turns = 1, 1.0 * ((plan.cards + m.most - 1) // m.most)
        plan.cost, plan.fastest = plan.turns - 0.5, 1.0 * (m.direction != 0)
    if hand[WILD]:
        plan.next_true = plan.later_true = 1.0


def _assess_schedule(m: Memory, plan: Plan, hand: Sequence[int], spot: int) -> None:
    """My ranks are known in advance: find the best turn on which to finish with a truth."""
    size, wild = m.ring_size, hand[WILD]
    plan.next_true = 1.0 * (hand[m.ring[spot]] > 0)
    plan.later_true = 1.0 * (hand[m.ring[(spot + m.rota[1 % m.period]) % size]] > 0)
    plan.cost, plan.fastest = 99.0, RANK_COUNT + 1.0
    later, gaps = plan.cards - wild, 0
    for turn in range(1, m.period + 1):
        due = hand[m.ring[(spot + m.rota[turn - 1]) % size]]
        later -= due
        if due or wild:
            # A wild card makes the last play true, and any others save a bluff on the way.
            spare = wild if due else wild - 1
            # Each turn takes a card, and only so many.
            last = due + min(wild, max(m.most - due, 0))
            fits = turn <= plan.cards and plan.cards - last <= (m.most + m.extras) * (turn - 1)
            bluffs, strays = max(gaps - spare, min(gaps, later)), max(later - gaps, 0)
            cost = turn + 0.7 * bluffs + 0.9 * strays + (0.0 if fits else 6.0) - 0.3 * wild
            if fits:
                plan.fastest = min(plan.fastest, turn)
            if cost < plan.cost:
                plan.cost, plan.turns, plan.bluffs, plan.strays = max(cost, 0.5), turn, bluffs, strays
        gaps += not due
    if not plan.turns:
        # None of my ranks ever comes round to me, so I cannot finish without picking up.
        plan.turns, plan.bluffs, plan.strays = RANK_COUNT, plan.cards, 0.0
        plan.cost = m.period + 8 + 0.9 * plan.cards


def _assess_spread(m: Memory, plan: Plan, hand: Sequence[int], held: int, rank: int, wait: int) -> None:
    """The rank wanders, so what counts is few groups, near to where it is. `held` has a bit a spot."""
    size, wild = m.ring_size, hand[WILD]
    if m.may_step:
        _assess_distances(m, plan, held, m.spot[rank], min(wait, 4))
    else:
        plan.next_true, plan.later_true = 1.0 * (hand[rank] > 0), plan.groups / size
    plan.turns = 1.0 * plan.groups
    for each in range(RANK_COUNT if plan.largest > m.most else 0):
        plan.turns += max(hand[each] - 1, 0) // m.most
    plan.cost = 1 + plan.turns + 0.25 * (plan.cards - wild) + 0.1 * plan.bluffs - 0.7 * plan.next_true
    if wild:
        # The first wild card makes any last play true. The others each save a bluff.
        plan.cost = max(plan.cost - 0.6 - 0.3 * wild, 0.6)


def _assess_distances(m: Memory, plan: Plan, held: int, here: int, reach: int) -> None:
    size = m.ring_size
    open_from = held << 1 | held >> size - 1 | held >> 1 | held << size - 1 | (held if m.may_stay else 0)
    nearest, total, far, near, ways = size // 2, 0, 0, 0, 0
    for spot in range(size):
        if (open_from | held) >> spot & 1:
            away = spot - here if spot > here else here - spot
            if 2 * away > size:
                away = size - away
            if open_from >> spot & 1:
                near, ways = near + (reach - away if away < reach else 0), ways + 1
            if held >> spot & 1:
                nearest, total, far = away if away < nearest else nearest, total + away, far + (away > 2)
    plan.next_true, plan.later_true = near / (reach * reach), ways / size
    plan.fastest, plan.bluffs, plan.strays = 1.0 * nearest, total / plan.groups, 1.0 * far


def assess_option(m: Memory, plan: Plan, option: int) -> None:
    for kind in range(m.kinds):
        plan.rest[kind] = m.hand[kind] - plan.laid[option][kind]
    if plan.ranks[option] == SKIP:
        assess(m, plan, plan.rest, m.rank, m.still_in)
    else:
        assess(m, plan, plan.rest, plan.ranks[option], m.still_in)


def true_cards(plan: Plan, option: int) -> int:
    return plan.laid[option][plan.ranks[option]] + plan.laid[option][WILD]


def is_bluff(plan: Plan, option: int) -> bool:
    laid = 0
    for kind in range(KINDS):
        laid += plan.laid[option][kind]
    return plan.ranks[option] != SKIP and not laid == plan.counts[option] == true_cards(plan, option)


def worst_card(m: Memory, hand: Sequence[int], now: int, second_thought: bool) -> int:
    """The rank, other than `now`, that `hand` would miss least; -1 if it has none."""
    worst, most = -1, -999
    for turn in range(1, m.ring_size):
        rank = m.ring[(m.spot[now] + m.rota[turn]) % m.ring_size]
        if hand[rank]:
            if m.direction:
                score = turn + (RANK_COUNT if second_thought and hand[rank] > 1 else 0)
            elif second_thought:
                score = 4 * distance(m, rank, now) - hand[rank]
            else:
                score = distance(m, rank, now) - 8 * hand[rank]
            if score > most:
                worst, most = rank, score
    return worst


def list_options(m: Memory, plan: Plan, may_skip: bool) -> None:
    """Fill `plan` with at least one legal move. Options of one rank stand together."""
    plan.options = 0
    size, groups = m.hand[WILD], 0
    for rank in range(RANK_COUNT):
        size += m.hand[rank]
        groups += m.hand[rank] > 0
    for rank in range(RANK_COUNT):
        if m.allowed >> rank & 1 and m.hand[rank] + m.hand[WILD] == size <= m.max_count:
            _offer(m, plan, rank, size, 0, False)
            return
    if may_skip:
        plan.ranks[0], plan.counts[0], plan.options = SKIP, 0, 1
        for kind in range(KINDS):
            plan.laid[0][kind] = 0
    if m.allowed == m.in_play and groups:
        _list_free_choice(m, plan, size, groups)
        return
    for rank in range(RANK_COUNT):
        if m.allowed >> rank & 1:
            _list_rank(m, plan, rank, size)
    for rank in range(RANK_COUNT):
        if not plan.options and m.allowed >> rank & 1:
            _offer(m, plan, rank, 0, 1, False)


def _room(m: Memory, rank: int, size: int) -> int:
    """How many strays can go down with my real cards of `rank`."""
    true = min(m.hand[rank], m.most)
    # A false last play is never offered face up, where it is sure to be seen.
    return min(m.most + m.extras - true, size - m.hand[rank] - m.hand[WILD], size - true - m.face_up)


def _list_rank(m: Memory, plan: Plan, rank: int, size: int) -> None:
    true, room = min(m.hand[rank], m.most), _room(m, rank, size)
    for strays in range(0 if true else 1, min(room, 3 if true else 4) + 1):
        _offer(m, plan, rank, true, strays, False)
        if 0 < strays < 3:
            _offer(m, plan, rank, true, strays, True)
    if true > 1:
        _offer(m, plan, rank, true - 1, 0, False)
    if true and room > 0 and size <= 6:
        _offer(m, plan, rank, 0, 1, False)
    _offer_clearance(m, plan, rank, true, room, size)
    _offer_wild_cards(m, plan, rank, true)


def _offer_wild_cards(m: Memory, plan: Plan, rank: int, true: int) -> None:
    """One in place of a bluff, and any that one last play could not hold."""
    if m.hand[WILD] and not true:
        _offer(m, plan, rank, 1, 0, False)
    if m.hand[WILD] > m.most > true:
        _offer(m, plan, rank, min(true + m.hand[WILD] - m.most, m.most), 0, False)


def _list_free_choice(m: Memory, plan: Plan, size: int, groups: int) -> None:
    taken = 0
    for place in range(min(groups, 8)):
        rank = -1
        for each in range(RANK_COUNT):
            if m.hand[each] and not taken >> each & 1 and (rank < 0 or _sooner(m, each, rank, place)):
                rank = each
        taken |= 1 << rank
        true, room = min(m.hand[rank], m.most), _room(m, rank, size)
        for strays in range(min(room, 2) + 1):
            _offer(m, plan, rank, true, strays, False)
        _offer_clearance(m, plan, rank, true, room if place < 2 else 0, size)
        if place == 0 and is_duel(m) and not (m.may_step or m.direction):
            # Decoys: the rank comes back to me, and my neighbour's hand cannot disprove them.
            for junk in range(1, min(true, size - m.hand[rank] - m.hand[WILD]) + 1):
                _offer(m, plan, rank, 0, junk, False)


def _sooner(m: Memory, one: int, other: int, place: int) -> bool:
    """With too many ranks to consider them all, take the largest and the smallest groups by turns."""
    return m.hand[one] < m.hand[other] if place % 2 else m.hand[one] > m.hand[other]


def largest_other_group(m: Memory, rank: int) -> int:
    largest = 0
    for each in range(RANK_COUNT):
        if each != rank:
            largest = max(largest, m.hand[each])
    return largest


def _offer_clearance(m: Memory, plan: Plan, rank: int, true: int, room: int, size: int) -> None:
    """Offer to lay all but my largest other group, which pays against those who never call."""
    strays = min(size - m.hand[rank] - m.hand[WILD] - largest_other_group(m, rank), room)
    if strays > 2:
        _offer(m, plan, rank, true, strays, False)


def _offer(m: Memory, plan: Plan, rank: int, true: int, strays: int, second_thought: bool) -> None:
    """Wild cards make up as many of `true` as I lack."""
    if plan.options == MAX_OPTIONS:
        return
    laid = plan.laid[plan.options]
    for each in range(KINDS):
        plan.rest[each], laid[each] = m.hand[each], 0
    laid[rank] = min(true, m.hand[rank])
    laid[WILD] = true - laid[rank]
    for _ in range(strays):
        stray = worst_card(m, plan.rest, rank, second_thought)
        plan.rest[stray] -= 1
        laid[stray] += 1
    count = make_legal(m, laid, rank, max(true + strays - m.extras, true, 1))
    for earlier in range(plan.options - 1, -1, -1):
        if plan.ranks[earlier] != rank:
            break
        each = 0
        while each < KINDS and plan.laid[earlier][each] == laid[each]:
            each += 1
        if each == KINDS:
            return
    plan.ranks[plan.options] = rank
    plan.counts[plan.options] = count
    plan.options += 1


def weigh_rank(m: Memory, plan: Plan, claimer: int, rank: int) -> None:
    """Fill `plan.exposure` for a claim by `claimer`, counting the seats that answer after me."""
    fitting, plan.most_true = m.in_game[rank] + m.in_game[WILD], true_at_most(m, rank)
    for count in range(fitting + 1):
        plan.exposure[count] = 0.0
    seat = left_of(m, m.me)
    for _ in range(m.still_in):
        if seat == claimer or (m.next_only and seat != left_of(m, claimer)):
            break
        count_odds(m, seat, rank)
        if m.in_game[WILD]:
            count_too(m, seat, WILD, m.in_game[rank])
        enough = 0.0
        for count in range(1, fitting + 1):
            enough += m.odds[fitting + 1 - count]
            plan.exposure[count] += (1 - plan.exposure[count]) * enough
        seat = left_of(m, seat)


def exposure(plan: Plan, count: int) -> float:
    return 1.0 if count > plan.most_true else plan.exposure[count]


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
    return ranks_after(m, step(m, rank, m.direction * (wait - 1)))
