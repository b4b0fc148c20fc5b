"""The expert as an adviser: steady in its choices, and able to say what they turn on."""

from collections.abc import Callable
from copy import copy
from functools import cached_property
from weakref import ref

import numpy as np

from idoubtit.bots.advice.guessing import guess
from idoubtit.bots.expert.network import CALL, LIE, Floats, Weights, layer, read, scores
from idoubtit.bots.expert.player import Expert, options, position
from idoubtit.bots.reasoning import drafts
from idoubtit.bots.reasoning.follower import Follower, move_of
from idoubtit.bots.reasoning.memory import RANK_COUNT, WILD, Memory
from idoubtit.bots.reasoning.plans import SKIP, Plan, exposure, hunch, weigh_rank
from idoubtit.bots.reasoning.survey import Survey
from idoubtit.game import RANKS, Claim, Move, View
from idoubtit.tracker import Verdict

LONG_HAND, SHORT_HAND = 14, 2
USUAL = -0.5
"""The log of a chance so high that no other move can be much likelier."""
Supposing = Callable[[Memory], None]
"""Changes one fact in a memory."""


class Adviser(Expert):
    """Always takes the expert's likeliest choice, so that asking twice gives one answer."""

    def __init__(self) -> None:
        super().__init__()
        # A person who asks can wait for a long game to be read from its start.
        self._follower = Follower(patience=10)
        self._weighed: tuple[Memory, int, Floats] | None = None
        self._latest_turn: _Turn | None = None

    def _draw(self, odds: list[float]) -> int:
        return odds.index(max(odds))

    def _verdicts(self, view: View, memory: Memory) -> Floats:
        """One piece of advice asks about the same position up to three times."""
        last = self._weighed
        if last is None or last[0] is not memory or last[1] != len(view.events):
            last = self._weighed = memory, len(view.events), super()._verdicts(view, memory)
        return last[2]

    def would_call(self, view: View, verdict: Verdict, *supposings: Supposing) -> bool:
        """Knowing the tracker's verdict, and with some facts changed: one that alters this decided it."""
        return self.leaning_to_call(view, verdict, *supposings) > 0

    def leaning_to_call(self, view: View, verdict: Verdict, *supposings: Supposing) -> float:
        """The log-odds of a call."""
        memory = self._follower.follow(view)
        if changes := (*_PROOFS[verdict], *supposings):
            memory = copy(memory)
            memory.sizes = list(memory.sizes)
            for suppose in changes:
                suppose(memory)
        return float(self._verdicts(view, memory)[CALL])

    def lie_chance(self, view: View) -> float:
        memory = self._follower.follow(view)
        # The network was trained with its whole hand in sight.
        sees = view.hand_known and not memory.proven
        return guess(memory, float(self._verdicts(view, memory)[LIE]) if sees else None)

    def chance_given(self, view: View, verdict: Verdict) -> float:
        """That the open claim is a bluff."""
        return self.lie_chance(view) if verdict == "possible" else float(verdict == "impossible")

    def risk_of(self, view: View, bluff: Claim) -> float:
        """The chance that it is turned over: by a rival whose own hand disproves it, or out of habit."""
        memory, plan, last = self._follower.follow(view), Plan(), len(bluff.cards) == len(view.hand)
        if last and memory.face_up:
            return 1.0
        weigh_rank(memory, plan, view.me, bluff.rank - 1)
        return 1 - (1 - exposure(plan, bluff.count)) * (1 - hunch(memory, bluff.count, last))

    def wish(self, view: View) -> Move:
        return self._turn(view).favourite[0]

    def surprise_at(self, view: View, move: Move) -> float:
        """The log of how much less often the expert would make this move than its favourite."""
        turn = self._turn(view)
        mine = turn.draft(move)[1]
        return 0.0 if mine > USUAL else turn.favourite[1] - mine

    def _turn(self, view: View) -> "_Turn":
        memory, last = self._follower.follow(view), self._latest_turn
        if last is None or last.memory is not memory or last.events != len(view.events):
            last = self._latest_turn = _Turn(view, memory, self._weights(view))
        return last


class _Turn:
    """One turn as the network reads it, which is done once however many moves are weighed."""

    def __init__(self, view: View, memory: Memory, w: Weights) -> None:
        # An adviser that held its view would keep it alive for ever.
        self._view, self.memory, self.events, self._w = ref(view), memory, len(view.events), w
        self._plan, self._survey = Plan(), Survey(memory.players)
        self._context = layer(w, "context", read(w, position(memory, self._plan, self._survey)))

    @cached_property
    def favourite(self) -> tuple[Move, float]:
        return self.draft(None)

    def draft(self, move: Move | None) -> tuple[Move, float]:
        """That move or else the likeliest, and the log of its chance."""
        view, memory, draft, total = self._view(), self.memory, drafts.Draft(), 0.0
        assert view is not None
        drafts.begin(memory, draft, view.legal.skip is not None)
        while draft.part != drafts.DONE:
            logits = scores(self._w, self._context, options(memory, self._plan, self._survey, draft))
            fitting = [int(logits.argmax())] if move is None else _leading_to(move, view, draft)
            total += float(np.logaddexp.reduce(logits[fitting]) - np.logaddexp.reduce(logits))
            drafts.choose(memory, draft, max(fitting, key=logits.__getitem__))
        return move_of(view, draft.rank, draft.laid, draft.count), total


def _leading_to(move: Move, view: View, d: drafts.Draft) -> list[int]:
    """The draft's options from which it can still become `move`. Strays may be picked in any order."""
    wanted = [SKIP]
    if isinstance(move, Claim):
        wild, rank = view.deck.wild, move.rank - 1
        laid = [0 if card is wild else move.cards.count(card) for card in RANKS] + [move.cards.count(wild)]
        strays = [
            kind for kind in range(RANK_COUNT) if kind != rank for _ in range(laid[kind] - d.laid[kind])
        ]
        wanted = {
            drafts.RANK: [rank],
            drafts.REAL: [laid[rank]],
            drafts.WILDS: [laid[WILD]],
            drafts.STRAYS: [min(len(strays), drafts.STRAYS_AT_ONCE)],
            drafts.CARD: strays,
            drafts.HIDDEN: [len(move.cards) - move.count],
        }[d.part]
    return [option for option in range(d.options) if d.choices[option] in wanted]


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


_PROOFS: dict[Verdict, tuple[Supposing, ...]] = {
    "impossible": (it_is_false,),
    "possible": (),
    "certain": (it_is_true,),
}
