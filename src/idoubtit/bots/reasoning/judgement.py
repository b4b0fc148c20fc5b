"""The hand-written strategy that `sharp` plays."""

from idoubtit.bots.reasoning.beliefs import count_odds, lacks
from idoubtit.bots.reasoning.memory import (
    CALLS_MY_LIES,
    RANK_COUNT,
    WILD,
    Memory,
    is_duel,
    misses_ranks,
    ranks_after,
    rate,
    seats_between,
)
from idoubtit.bots.reasoning.plans import (
    SKIP,
    Plan,
    assess,
    assess_option,
    exposure,
    hunch,
    is_bluff,
    weigh_rank,
)
from idoubtit.game.deck import SUITS
from idoubtit.game.turns import left_of


def pile_cost(m: Memory) -> float:
    """About how many turns it would cost me to pick up the pile."""
    new = 0.0
    for rank in range(RANK_COUNT):
        if not m.hand[rank]:
            new += 1 - lacks(m, m.pile, 1 << rank)
    sets = _sets_made(m) if m.discards else 0.0
    cost = (0.25 if m.direction else 0.6) * (new - sets) + 0.12 * (m.sizes[m.pile] - SUITS * sets)
    return max(cost, -0.4)


def _sets_made(m: Memory) -> float:
    """How many sets of four I could expect to discard on picking up the pile."""
    sets = 0.0
    for rank in range(RANK_COUNT):
        count_odds(m, m.pile, rank)
        for count in range(max(SUITS - m.hand[rank], 1), m.in_game[rank] + 1):
            sets += m.odds[count]
    return sets


def best_option(m: Memory, plan: Plan, nerve: float) -> int:
    """The option that leaves the cheapest plan, once the risk is paid for. `nerve` is a chance, 0 to 1."""
    best, lowest, weighed = 0, 1e9, SKIP
    at_stake = 0.8 + pile_cost(m)
    assess(m, plan, m.hand, m.rank, 1 + m.still_in)
    standing = _way_out(m, plan)
    for option in range(plan.options):
        rank, count = plan.ranks[option], plan.counts[option]
        assess_option(m, plan, option)
        cost = _way_out(m, plan)
        if rank != SKIP and is_duel(m):
            cost -= _hold_on_the_lead(m, plan, rank)
        if rank == SKIP:
            cost += 1.0 if m.draws else 0.2
        elif is_bluff(plan, option):
            if rank != weighed:
                weigh_rank(m, plan, m.me, rank)
                weighed = rank
            caught = 1 - (1 - exposure(plan, count)) * (1 - hunch(m, count, plan.cards == 0))
            caught = max(caught, 1 - (1 - _caught_lately(m)) ** count)
            cost += caught * (max(standing - cost, 0.0) + at_stake * (0.6 + 1.2 * nerve))
        if cost < lowest:
            best, lowest = option, cost
    return best


def _way_out(m: Memory, plan: Plan) -> float:
    """For two, the lead changes hands too often for the order of the ranks to be worth planning by."""
    return plan.groups + 0.25 * plan.cards if is_duel(m) and m.players == 2 else plan.cost


def _hold_on_the_lead(m: Memory, plan: Plan, rank: int) -> float:
    """What it is worth in a duel that `rank` is the last claimed, with the hand that `plan` has assessed."""
    open_ranks = ranks_after(m, rank)
    # Cards kept of a rank that comes back are a true play in hand.
    worth = 1.3 * (open_ranks == 1 << rank and plan.rest[rank] > 0)
    if m.players == 2:
        stuck = lacks(m, left_of(m, m.me), open_ranks)
        worth += 2 * (stuck + (1 - stuck) * plan.next_true)
    return worth


def can_follow(m: Memory) -> bool:
    fits = m.hand[WILD] > 0
    for rank in range(RANK_COUNT):
        fits = fits or (m.hand[rank] > 0 and m.allowed >> rank & 1 == 1)
    return fits


def _caught_lately(m: Memory) -> float:
    """How often the keenest of those who may call has called my bluffs."""
    keenest = 0.0
    for seat in range(m.players):
        if seat == left_of(m, m.me) if m.next_only else seat != m.me:
            keenest = max(keenest, rate(m, seat, CALLS_MY_LIES))
    return keenest


def worth_calling(m: Memory, plan: Plan, nerve: float) -> bool:
    """Whether a call gains me more, if right, than it costs me if wrong."""
    if m.proven and not misses_ranks(m):
        return True
    assess(m, plan, m.hand, m.rank, seats_between(m, m.claimer, m.me))
    if misses_ranks(m) and plan.turns > plan.cards:
        # I cannot finish without more cards, so I let bluffs fill the pile and then call a truth.
        return m.doubt < 0.5 and m.sizes[m.pile] > m.still_in and nerve < 0.5
    if m.proven:
        # Unless some bluffs stand, cards never reach the only player who can lay them truthfully.
        return nerve < 0.6
    # A right call helps every rival as much as me, unless the claimer is the one to beat.
    threat = 1 / (m.still_in - 1) * min(plan.cards / (m.sizes[m.claimer] + 1), 3.0)
    gain = threat * (0.5 * m.count + 0.15 * m.sizes[m.pile])
    if m.right_caller_plays and (m.free_after_call or left_of(m, m.claimer) != m.me):
        gain += 1.2 if m.free_after_call else 0.4
    loss = (0.5 + pile_cost(m)) * (1 + 4 / max(plan.cost, 1.0))
    if m.wrong_caller_waits:
        loss += 0.5
    if m.direction and plan.turns > plan.cards:
        # My cards will run out before a true finish comes round, so I need more of them.
        loss *= 0.3
    if is_duel(m):
        if m.players == 2 and nerve > 0.7:
            # Two players who know each other's cards, and let no bluff stand, pass them round for ever.
            return False
        if not can_follow(m):
            # I would have to bluff next, whereas with the lead I could go out.
            gain += 6.0 if plan.groups == 1 else 1.5 if plan.groups == 2 else 0.0
            loss *= 1 - (0.0 if m.passes or m.draws else _caught_lately(m))
        elif plan.groups == 1 and plan.cards <= m.most:
            return False
    return m.doubt * gain > (1 - m.doubt) * loss * (0.8 + 0.8 * nerve)
