"""Naming the one habit that cost a player most, in one game or in many.

A kind of slip is a habit only if it came too often to be the kind of slip that the expert also makes now and
then. Among those, the costliest is named.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from math import exp, lgamma, log
from typing import NamedTuple

from msgspec import Struct

from idoubtit.study.sheet import Count, Sheet, pooled
from idoubtit.words import Message, message

WIN = 20.0
"""What a win counts as, where it has to be weighed against cards."""
BY_CHANCE = 0.015
"""The expert slips so often in fewer than this share of games."""
TIMES_AS_OFTEN = 2.0
ONE_MORE_EVERY = 8
"""With this many more games, a habit must have shown once more."""
LEAST_COST, AND_FOR_EACH_GAME = 1.4, 0.1
SELDOM = 0.2
"""Whoever makes fewer than this share of the calls that are worth making hardly calls at all."""


class _Kind(NamedTuple):
    usual: float
    """The share of its chances at which the expert slips so, under the rules where that is commonest."""
    drill: str
    fewest: int = 2
    """A game has only one ending, so there once is enough."""


KINDS = {
    "calls": _Kind(0.04, "call"),
    "sets": _Kind(0.04, "set"),
    "timid": _Kind(0.06, "call"),
    "proofs": _Kind(0.06, "claim"),
    "last_call": _Kind(0.005, "last", 1),
    "big_bluffs": _Kind(0.04, "size"),
    "needless": _Kind(0.12, "truth"),
    "last_bluff": _Kind(0.005, "bluff", 1),
    "stranded": _Kind(0.1, "bluff"),
    "slow": _Kind(0.035, "shed"),
    "shy": _Kind(0.025, "nerve"),
    "wrong_card": _Kind(0.04, "bluff"),
}


class Habit(Struct):
    name: str
    title: Message
    evidence: list[Message]
    advice: Message
    drill: str
    """The kind of puzzle."""
    made_of: tuple[str, ...]
    """The kinds of slip."""


def costliest(sheets: Sequence[Sheet]) -> Habit | None:
    slips = defaultdict[str, Count](Count)
    for sheet in sheets:
        for kind, count in sheet.slips.items():
            slips[kind] += count
    found = [
        (name, kinds, sum(map(slips.__getitem__, kinds), Count()))
        for name, kinds in _habits(slips, len(sheets))
    ]
    # Much of what it costs never to call is in the bluffs that this invites, which cannot be counted.
    right, calls = pooled(sheet.shares for sheet in sheets).get("calls", (0, 0))
    least = LEAST_COST + AND_FOR_EACH_GAME * len(sheets)
    found = [each for each in found if (each[0] == "timid" and not calls) or _weight(each[2]) >= least]
    if not found:
        return None
    name, kinds, count = max(found, key=lambda each: _weight(each[2]))
    evidence = list(_evidence(name, count, slips, calls, calls - right))
    title, advice = message(f"habit_{name}"), message(f"habit_{name}.advice")
    return Habit(name, title, evidence, advice, KINDS[name].drill, kinds)


def _weight(count: Count) -> float:
    return max(count.cost, count.taken) + WIN * count.wins


def _habits(slips: dict[str, Count], games: int) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each with the kinds of slip that make it up."""
    is_habit = partial(_is_habit, games)
    small, sets = slips["calls"], slips["sets"]
    only_sets = sets.times >= small.times and _rate(sets) >= 3 * _rate(small)
    if only_sets and is_habit("sets", sets):
        yield "sets", ("sets",)
    elif is_habit("calls", small + sets) or is_habit("calls", small):
        yield "calls", ("calls", "sets")

    hunches, proofs = slips["timid"], slips["proofs"]
    if _rate(hunches + proofs) > 1 - SELDOM and is_habit("timid", hunches):
        yield "timid", ("timid", "proofs", "last_call")
    else:
        yield from ((kind, (kind,)) for kind in ("proofs", "last_call") if is_habit(kind, slips[kind]))

    if any(is_habit(kind, slips[kind]) for kind in ("last_bluff", "stranded")):
        yield "last_bluff", ("last_bluff", "stranded")
    plain = ("big_bluffs", "needless", "slow", "shy", "wrong_card")
    yield from ((kind, (kind,)) for kind in plain if is_habit(kind, slips[kind]))


def _rate(count: Count) -> float:
    return count.times / max(count.chances, 1)


def _is_habit(games: int, kind: str, count: Count) -> bool:
    usual, _, fewest = KINDS[kind]
    often = count.times >= fewest + games // ONE_MORE_EVERY and _rate(count) >= TIMES_AS_OFTEN * usual
    return often and _chance_of_so_many(count.times, max(count.chances, count.times), usual) < BY_CHANCE


def _chance_of_so_many(times: int, chances: int, each: float) -> float:
    """Or more. `times` is at least twice the mean, so each term is under half of the one before."""

    def exactly(k: int) -> float:
        ways = lgamma(chances + 1) - lgamma(k + 1) - lgamma(chances - k + 1)
        return exp(ways + k * log(each) + (chances - k) * log(1 - each))

    return sum(map(exactly, range(times, min(times + 20, chances) + 1)))


def _evidence(name: str, count: Count, slips: dict[str, Count], calls: int, wrong: int) -> Iterator[Message]:
    key, times, cost = f"habit_{name}.evidence", count.times, round(count.cost)
    if name == "calls":
        yield message(key, calls=calls, wrong=wrong, times=times, count=count.taken)
    elif name == "sets":
        fours = 2 * slips["true_fours"].times >= wrong or slips["true_fours"] == slips["true_sets"]
        sets = slips["true_fours" if fours else "true_sets"]
        yield message(key, wrong=wrong, times=sets.times, count=sets.taken, fours=fours)
    elif name == "last_bluff":
        yield message(key, times=times, count=count.taken)
    elif name == "last_call":
        yield message(key, times=times)
    else:
        did = message(key, times=times, **({"calls": calls} if name == "timid" else {}))
        if count.taken > cost:
            yield message("habit_burnt", did=did, times=count.burnt, count=count.taken)
        else:
            yield message("habit_cost", did=did, count=cost) if cost else message("sentence", text=did)
        if count.wins >= 0.5:
            yield message("habit_wins")
