"""The expert as an adviser: steady in its choices, and able to say what they turn on."""

from collections.abc import Callable
from copy import copy

from idoubtit.bots.expert import Expert
from idoubtit.bots.follower import Follower
from idoubtit.bots.reasoning.memory import Memory
from idoubtit.game import View
from idoubtit.tracker import Verdict

LONG_HAND, SHORT_HAND, LARGE_PILE = 14, 2, 16
Supposing = Callable[[Memory], None]
"""Changes one fact in a memory."""


class Adviser(Expert):
    """Always takes the expert's likeliest choice, so that asking twice gives one answer."""

    def __init__(self) -> None:
        super().__init__()
        # A person who asks can wait for a long game to be read from its start.
        self._follower = Follower(patience=10)

    def _draw(self, odds: list[float]) -> int:
        return odds.index(max(odds))

    def would_call(self, view: View, verdict: Verdict, *supposings: Supposing) -> bool:
        """Knowing the tracker's verdict, and with some facts changed: one that alters this decided it."""
        memory = copy(self._follower.follow(view))
        memory.sizes = list(memory.sizes)
        for suppose in (*_PROOFS[verdict], *supposings):
            suppose(memory)
        return self._calls(memory)


def it_is_false(m: Memory) -> None:
    m.doubt, m.proven = 1.0, True


def it_is_true(m: Memory) -> None:
    m.doubt, m.proven = 0.0, False


def a_call_wins_no_turn(m: Memory) -> None:
    m.right_caller_plays = False


def they_are_far_from_out(m: Memory) -> None:
    m.sizes[m.claimer] = max(m.sizes[m.claimer], LONG_HAND)


def they_are_nearly_out(m: Memory) -> None:
    m.sizes[m.claimer] = min(m.sizes[m.claimer], SHORT_HAND)


def the_pile_is_large(m: Memory) -> None:
    m.sizes[m.pile] = max(m.sizes[m.pile], LARGE_PILE)


_PROOFS: dict[Verdict, tuple[Supposing, ...]] = {
    "impossible": (it_is_false,),
    "possible": (),
    "certain": (it_is_true,),
}
