"""Playing by a trick: a few fixed rules that a person could follow. `trick_dials` puts them in words."""

from typing import Any

from idoubtit.bots.reasoning.drafts import Draft
from idoubtit.bots.reasoning.judgement import can_follow
from idoubtit.bots.reasoning.memory import LIES, RANK_COUNT, WILD, Memory, could_hold, distance
from idoubtit.bots.reasoning.nearest import make_legal
from idoubtit.bots.reasoning.plans import SKIP, Plan, largest_other_group
from idoubtit.lab.training.compiling import lean
from idoubtit.lab.training.scripts import (
    lay_nothing,
    lay_strays,
    luck,
    rank_for_bluff,
    rank_held,
    scripted_call,
)
from idoubtit.sim.moves import SimTable

TRUTH, KEEP_ONE, ONE_TRUE, PAD, SIT_OUT, CLEAR_OUT = range(6)
ONE_JUNK, DECOY, MOST_JUNK, DECOY_FIRST, LEFTOVERS, SWAP = range(6, 12)
"""The manners of laying cards for a rank. Those from `ONE_JUNK` on hold the true cards back."""
WHEN_STUCK, ALWAYS, HOME, NEAR_HOME = range(1, 5)
"""The ways of steering the rank."""


@lean
def _ranks_held(m: Memory) -> int:
    ranks = 0
    for rank in range(RANK_COUNT):
        ranks += m.hand[rank] > 0
    return ranks


@lean
def _manner(t: SimTable, s: Any, m: Memory, size: int) -> int:
    caught = m.did[m.me][LIES]
    cleared = m.chances[m.me][LIES] - caught
    if s.relents and caught >= s.atoned + s.relents:
        s.atoned = caught
        return int(s.atones)
    if _ranks_held(m) <= s.finish_ranks or size <= s.finish_cards:
        return TRUTH if luck(t) < s.finish_wavers else int(s.finishes)
    if m.sizes[m.pile] >= s.honest_from_pile or cleared < s.earns_trust or luck(t) < s.wavers:
        return TRUTH
    return int(s.leads if m.allowed == m.in_play else s.follows)


@lean
def _towards(m: Memory, goal: int) -> int:
    """The allowed rank that is nearest."""
    nearest = -1
    for rank in range(RANK_COUNT):
        if m.allowed >> rank & 1 and (nearest < 0 or distance(m, rank, goal) < distance(m, nearest, goal)):
            nearest = rank
    return nearest


@lean
def _longest(m: Memory) -> int:
    """Of equals, the one that is soonest reached."""
    best, most = m.ring[0], -1
    for rank in range(RANK_COUNT):
        length = (
            2 * RANK_COUNT * m.hand[rank] + RANK_COUNT * (m.allowed >> rank & 1) - distance(m, rank, m.rank)
        )
        if m.hand[rank] and length > most:
            best, most = rank, length
    return best


@lean
def _rank(t: SimTable, s: Any, m: Memory, plan: Plan, manner: int, held: int) -> int:
    """`held` is the rank that it would claim truthfully, or -1."""
    if manner == SWAP and held >= 0:
        for rank in range(RANK_COUNT):
            if m.allowed >> rank & 1 and 0 < m.hand[rank] < m.hand[held]:
                held = rank
        return held
    if s.steers >= HOME and manner != LEFTOVERS:
        if s.home < 0 or not m.in_game[int(s.home)]:
            s.home = held if held >= 0 and s.steers == NEAR_HOME else _longest(m)
        return _towards(m, int(s.home))
    if manner == LEFTOVERS or s.steers == ALWAYS or (s.steers == WHEN_STUCK and held < 0):
        return _towards(m, _longest(m))
    if m.allowed == m.in_play and manner >= ONE_JUNK and s.names_unseen:
        best = held
        for rank in range(RANK_COUNT):
            if m.in_game[rank] and (best < 0 or _unseen(m, rank) > _unseen(m, best)):
                best = rank
        return best
    return held if held >= 0 else rank_for_bluff(t, s, m, plan)


@lean
def _unseen(m: Memory, rank: int) -> int:
    """How many of a rank no rival is known to hold, less those that I hold."""
    count = m.in_game[rank] - m.hand[rank]
    for seat in range(m.players):
        count -= m.known[seat][rank] * (seat != m.me)
    return count


@lean
def trick_play(t: SimTable, s: Any, m: Memory, plan: Plan, d: Draft, may_skip: bool) -> None:
    """Finish a draft that has just been begun."""
    size = lay_nothing(m, plan, d)
    manner, rank = _manner(t, s, m, size), rank_held(t, s, m, plan)
    if may_skip and (manner == SIT_OUT or (rank < 0 and s.skips > (manner == CLEAR_OUT))):
        d.rank = SKIP
        return
    rank = _rank(t, s, m, plan, manner, rank)
    held, spare = m.hand[rank], size - m.hand[rank] - m.hand[WILD]
    true, strays = min(held, m.most), 0
    if not held and m.hand[WILD] and (not spare or m.hand[WILD] >= s.wilds_to_spend):
        d.laid[WILD] = 1
    elif manner == CLEAR_OUT:
        strays = max(spare - largest_other_group(m, rank), 0 if held else 1)
    elif not held:
        strays = int(s.bluff_cards)
    elif manner == KEEP_ONE and 1 < held < m.in_game[rank]:
        true = min(held - 1, m.most)
    elif manner == ONE_TRUE:
        true = 1
    elif manner == PAD:
        strays = 1
    elif spare and manner == ONE_JUNK:
        true, strays = 0, 1
    elif spare and (manner == DECOY or (manner == DECOY_FIRST and not m.told[m.me][rank])):
        true, strays = 0, true
    elif spare and (manner == MOST_JUNK or (manner >= LEFTOVERS and spare <= m.most)):
        true, strays = 0, spare
    # A card is kept to go out with, since a last play is always called.
    believable = max(held, 1) if s.modest else m.in_game[rank]
    strays = max(min(strays, spare, min(m.most, believable, max(size - 1, 1)) - true), 0)
    d.rank, d.laid[rank] = rank, true
    lay_strays(t, s, m, plan, d, strays, spare)
    d.count = make_legal(m, d.laid, rank, true + d.laid[WILD] + strays)


@lean
def trick_call(t: SimTable, s: Any, m: Memory) -> bool:
    left = m.sizes[m.claimer]
    if not left or (s.calls_stuck and not can_follow(m)) or _ranks_held(m) <= s.calls_finishing:
        return True
    if not m.proven and (m.sizes[m.pile] >= s.wary_from_pile or left >= s.trusts_from_hand):
        return False
    if s.calls_part and m.count < could_hold(m, m.claimer, m.rank):
        return True
    return bool((s.calls_leads and m.led) or m.count >= s.calls_from_count or scripted_call(t, s, m))
