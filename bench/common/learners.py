"""For each rung, a player who applies its lesson, and one who goes for the same goal without it.

Each does only what a person could: it goes by its own hand, the claims, and what was said.
"""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from idoubtit.bots.basics import (
    held_ranks,
    is_last_play,
    largest_truth,
    open_claim,
    strands,
    strays,
    too_many,
    true_ranks,
    truth,
    wild_cards,
)
from idoubtit.bots.players.yardsticks import Remembers
from idoubtit.bots.rivals.talk import TELLING_LINES
from idoubtit.game import Claim, Move, View, events
from idoubtit.tables.ladder.goals import Attempt
from idoubtit.tables.talk import Remark


class Seen(NamedTuple):
    view: View
    attempt: Attempt
    remark: str | None
    """What came with the open claim."""
    random: Random
    memory: Remembers


def plainly(seen: Seen) -> Move:
    """The truth if there is one, and otherwise any one card."""
    view, random = seen.view, seen.random
    if ranks := true_ranks(view):
        return truth(view, max(ranks, key=view.hand.count))
    return view.legal.skip or Claim(random.choice(view.legal.ranks), [random.choice(view.hand)])


def only_the_last(seen: Seen) -> bool:
    return is_last_play(seen.view)


def counting(seen: Seen) -> bool:
    return is_last_play(seen.view) or too_many(seen.view)


class Learner(NamedTuple):
    play: Callable[[Seen], Move] = plainly
    call: Callable[[Seen], bool] = counting
    says: Remark | None = None
    """With a true claim."""


def _wanted(seen: Seen) -> bool:
    return seen.attempt.weighs(open_claim(seen.view).seat)


def _hunting(sign: Callable[[Seen], bool]) -> Learner:
    return Learner(call=lambda seen: only_the_last(seen) or (_wanted(seen) and sign(seen)))


def _on_a_whim(seen: Seen) -> bool:
    return seen.random.random() < 0.5


def _giggles(seen: Seen) -> bool:
    return seen.remark is not None and int(seen.remark.split("-")[1]) <= TELLING_LINES


def _nearly_out(seen: Seen) -> bool:
    claim = open_claim(seen.view)
    return too_many(seen.view) or (claim.count > 1 and seen.view.sizes[claim.seat] + claim.count <= 5)


def _pile_adds_up_to_too_many(seen: Seen) -> bool:
    view, claim = seen.view, open_claim(seen.view)
    claimed = sum(each.count for each in view.pile_claims if each.seat != view.me)
    mine = [
        card
        for each in view.events[_pile_began(view) :]
        if isinstance(each, events.Claims)
        for card in each.cards or ()
    ]
    return claimed > largest_truth(view, claim.rank, (*view.hand, *mine))


def _pile_began(view: View) -> int:
    return max((at for at, event in enumerate(view.events) if isinstance(event, events.Takes)), default=0)


def _remembering(seen: Seen) -> bool:
    return is_last_play(seen.view) or seen.memory.proves_false(seen.view)


def _with_strays(view: View, most: int, total: int = 4) -> Claim:
    """My best truth and up to `most` of the cards that I shall miss least, with one kept to finish on."""
    rank = max(view.legal.ranks, key=view.hand.count)
    true = [rank] * min(view.hand.count(rank), view.max_count)
    room = min(view.max_count, total, len(view.hand) - 1) - len(true)
    return Claim(rank, true + strays(view, rank)[: max(min(most, room), 0 if true else 1)])


def _padding_until_done(seen: Seen) -> Move:
    return _with_strays(seen.view, 1) if seen.attempt.done < seen.attempt.goal.count else _planning(seen)


def _planning(seen: Seen) -> Move:
    view = seen.view
    if (ranks := held_ranks(view)) and not strands(view, truth(view, ranks[0])):
        return plainly(seen)
    return _with_strays(view, 0)


def _a_big_truth(seen: Seen) -> Move:
    return plainly(seen)


def _grudge_lasts(view: View) -> bool:
    called = [at for at, event in enumerate(view.events) if event == events.Calls(view.me)]
    since = view.events[called[-1] :] if called else None
    return (
        since is not None
        and sum(isinstance(each, events.Claims) and each.seat == view.me for each in since) < 3
    )


def _provoking(seen: Seen) -> bool:
    return is_last_play(seen.view) or (open_claim(seen.view).seat == 1 and not _grudge_lasts(seen.view))


def _big_on_a_big_pile(seen: Seen) -> Move:
    return _with_strays(seen.view, 2, 3) if seen.view.pile_size >= 8 else _planning(seen)


def _big_at_any_time(seen: Seen) -> Move:
    return _with_strays(seen.view, 2, 3) if _on_a_whim(seen) else _planning(seen)


def _keeping_a_wild_card(seen: Seen) -> Move:
    view = seen.view
    if held_ranks(view) or len(wild_cards(view)) in (len(view.hand), 2, 3, 4):
        return plainly(seen)
    rank = view.legal.ranks[0]
    return Claim(rank, strays(view, rank)[:1])


def _mixing(seen: Seen) -> Move:
    return _with_strays(seen.view, 1, 3) if _on_a_whim(seen) else _planning(seen)


PLAIN = Learner()
LEARNERS = {
    "pip": (_hunting(_giggles), _hunting(_on_a_whim)),
    "dozy": (Learner(_padding_until_done), PLAIN),
    "dumpling": (Learner(_planning), PLAIN),
    "rex": (_hunting(lambda seen: too_many(seen.view)), _hunting(_on_a_whim)),
    "hopper": (Learner(says="call-it"), PLAIN),
    "biscuit": (_hunting(_nearly_out), _hunting(_on_a_whim)),
    "bongo": (_hunting(_pile_adds_up_to_too_many), _hunting(_on_a_whim)),
    "duchess": (Learner(call=_provoking), PLAIN),
    "pebble": (Learner(_big_on_a_big_pile), Learner(_big_at_any_time)),
    "mabel": (Learner(_keeping_a_wild_card), PLAIN),
    "vesper": (Learner(_planning, _remembering), Learner(_planning)),
    "athena": (Learner(_mixing, _remembering), Learner(_planning, _remembering)),
    "experts": (Learner(_mixing, _remembering), PLAIN),
}
"""With the lesson, and without."""
