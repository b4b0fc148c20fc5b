"""The chance of a bluff that people are shown: what the cards suggest, corrected by the claimer's record.

The weights are rounded from a logistic regression on simulated games. `bench/guess.py` checks them.
"""

from math import log

from idoubtit.bots.expert.player import chance
from idoubtit.bots.reasoning import memory as habit
from idoubtit.bots.reasoning.memory import Memory, rate

ALWAYS_LIES_AT_FIRST = 0.01
"""The odds that a player bluffs whatever they hold, before any of their claims is turned over."""
FLOOR, REVEALS = 0.21, 5
"""No claim is put under this once so many were turned over, if about half or more of its kind were false."""


def guess(m: Memory, networks: float | None) -> float:
    """For another player's open claim. `networks` is the expert's log-odds, if it can see its own hand."""
    if m.proven:
        return 1.0
    if m.sizes[m.claimer] <= 0:
        # Even a liar has to finish on a truth.
        return m.doubt if networks is None else chance(networks)
    brazen = habit.BRAZEN * chance(log(ALWAYS_LIES_AT_FIRST) + m.did[m.claimer][habit.ALWAYS_LIES])
    return max(brazen + (1 - brazen) * chance(_pooled(m, networks)), _floor(m))


def _pooled(m: Memory, networks: float | None) -> float:
    """Log-odds. The network and the counting of cards go wrong in different places."""
    counted = _bounded(log(max(m.doubt, 1e-9) / max(1 - m.doubt, 1e-9)))
    if networks is None:
        odds = 0.92 * counted - 0.2
    else:
        unexpected = _unusual(m, habit.FALSE_CARDS) - _unusual(m, habit.LOOKS_FALSE)
        odds = 0.7 * _bounded(networks) + 0.4 * counted + 1.5 * unexpected
    if m.told[m.claimer][m.rank]:
        return odds + 0.5 + 5 * _unusual(m, habit.LIES_REPEATING)
    return odds + 1.5 * _unusual(m, habit.HOLDS_BACK)


def _floor(m: Memory) -> float:
    """Somebody who is caught only in forced bluffs may be honest otherwise, but has not shown it."""
    did, chances = m.did[m.claimer], m.chances[m.claimer]
    lies, reveals = did[habit.LIES], chances[habit.LIES]
    alike_lies, alike = did[habit.LIES_REPEATING], chances[habit.LIES_REPEATING]
    if not m.told[m.claimer][m.rank]:
        alike_lies, alike = lies - alike_lies, reveals - alike
    share = (alike_lies + 2 * lies / max(reveals, 1)) / (alike + 2)
    return FLOOR * min(reveals / REVEALS, 1) ** 2 * min(max((share - 0.3) / 0.15, 0), 1)


def _unusual(m: Memory, each: int) -> float:
    return rate(m, m.claimer, each) - habit.USUAL[each]


def _bounded(log_odds: float) -> float:
    return min(max(log_odds, -4.6), 4.6)
