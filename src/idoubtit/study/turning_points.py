"""The few decisions of a seat's that mattered most, judged by what it knew and never by what came next."""

from collections import Counter

from msgspec import Struct

from idoubtit.bots.advice.adviser import Adviser
from idoubtit.bots.advice.calls import advise_call
from idoubtit.bots.advice.moves import why_move
from idoubtit.bots.advice.stakes import call_is_free, pile_size
from idoubtit.bots.basics import is_last_play, true_ranks, truth
from idoubtit.game import Claim, Game, Move, View
from idoubtit.study.allowance import Allowance
from idoubtit.study.decisions import Decision, decisions
from idoubtit.study.flaws import flaw_in, told
from idoubtit.study.proofs import Proof, Proofs
from idoubtit.study.snapshot import Snapshot, snapshot
from idoubtit.words import Message, message

POINTS = 3
JUDGING_SECONDS = 8.0
SURPRISING, MOST_SURPRISING = 3.0, 9.0
"""Log-odds: the expert does something else 20 times as often, and 8,000 times."""
BIG_PILE = 12
"""A pile of this size doubles what a decision weighs."""
MISTAKE = 6.0
"""The least weight that is worth a player's attention."""
REPEATED = 0.5
"""What is left of a point's weight for each weightier one with the same lesson."""
GAME_AT_STAKE = 100.0
WORTH_PRAISE = 5
"""The least pile on which a sound bluff or call is pointed out."""


class TurningPoint(Struct):
    move: int
    fact: int
    seen: Snapshot
    did: Message
    better: Message | None
    """`None` where it was well played."""
    why: list[Message]
    proved: bool
    """Otherwise it is the expert's opinion."""
    weight: float


class Critique(Struct):
    points: list[TurningPoint]
    decisions: int
    """How many were judged."""
    stopped_at: int | None
    """The last move that was looked at, if time ran out."""


def critique_of(game: Game, seat: int, proofs: Proofs, seconds: float = JUDGING_SECONDS) -> Critique:
    critic, judged, allowance = _Critic(proofs.of_moves), 0, Allowance(seconds)
    for decision in decisions(game, seat):
        unproved = proofs.stopped_at is not None and decision.move > proofs.stopped_at
        if unproved or allowance.spent:
            return Critique(critic.points, judged, max(decision.move - 1, 0))
        critic.judge(decision)
        judged += 1
    return Critique(critic.points, judged, proofs.stopped_at)


class _Critic:
    """Is shown each of one seat's decisions in turn."""

    def __init__(self, proofs: dict[int, Proof]) -> None:
        self._proofs = proofs
        self._adviser = Adviser()
        self._found: list[TurningPoint] = []

    @property
    def points(self) -> list[TurningPoint]:
        """The worst mistakes and, if there are too few, the best moments, in the order of play."""
        ranked, taught = [], Counter[str]()
        for point in sorted(self._found, key=lambda point: -point.weight):
            lesson = point.why[0].key
            ranked.append((point.better is None, -point.weight * REPEATED ** taught[lesson], point))
            taught[lesson] += 1
        ranked.sort(key=lambda each: each[:2])
        return sorted((point for *_, point in ranked[:POINTS]), key=lambda point: point.fact)

    def judge(self, decision: Decision) -> None:
        if isinstance(decision.chose, bool):
            self._judge_answer(decision, decision.chose)
        else:
            self._judge_move(decision, decision.chose)

    def _note(
        self, decision: Decision, better: Move | bool | None, why: list[Message], proved: bool, weight: float
    ) -> None:
        view = decision.view
        did = told("did", decision.chose, view)
        instead = None if better is None else told("better", better, view)
        point = TurningPoint(decision.move, decision.fact, snapshot(view), did, instead, why, proved, weight)
        self._found.append(point)

    def _judge_move(self, decision: Decision, move: Move) -> None:
        view = decision.view
        if (finish := _true_finish(view)) is not None:
            if _is_true(view, move) and _size(move) == len(view.hand):
                self._note(decision, None, [message("point_finished")], True, BIG_PILE)
            else:
                self._note(decision, finish, [message("point_could_finish")], True, GAME_AT_STAKE)
            return
        surprise = self._adviser.surprise_at(view, move)
        if (weight := _weight(surprise, view.pile_size)) >= MISTAKE:
            better = self._adviser.play(view)
            why = [*flaw_in(move, better, view), why_move(view, better)]
            self._note(decision, better, why, False, weight)
        elif surprise < 1 and _size(move) and not _is_true(view, move) and view.pile_size >= WORTH_PRAISE:
            why = [pile_size(view).at_least("point_sound_bluff")]
            self._note(decision, None, why, False, view.pile_size / 2)

    def _judge_answer(self, decision: Decision, called: bool) -> None:
        view, adviser, proof = decision.view, self._adviser, self._proofs.get(decision.move)
        verdict = proof.verdict if proof else "possible"
        should_call, reason = advise_call(adviser, view, verdict)
        proved = verdict == ("impossible" if should_call else "certain")
        if proved and proof:
            why = [proof.reason]
        elif verdict == "possible":
            percent = min(max(round(100 * adviser.lie_chance(view)), 1), 99)
            why = [reason, message("point_chance", percent=percent)]
        else:
            why = [reason]
        if called == should_call:
            if called and view.pile_size >= WORTH_PRAISE:
                self._note(decision, None, why, proved, view.pile_size * (1 + proved))
        elif (weight := self._cost(view, called, proved, adviser.leaning_to_call(view, verdict))) >= MISTAKE:
            self._note(decision, should_call, why, proved, weight)

    def _cost(self, view: View, called: bool, proved: bool, leaning: float) -> float:
        if called and call_is_free(view):
            return 0.0
        if not is_last_play(view):
            return _weight(max(abs(leaning), 1.5 * SURPRISING * proved), view.pile_size)
        if called:
            return MISTAKE * proved
        return GAME_AT_STAKE * (1 if proved else self._adviser.lie_chance(view))


def _weight(surprise: float, pile: int) -> float:
    return min(surprise, MOST_SURPRISING) * (1 + pile / BIG_PILE) if surprise >= SURPRISING else 0.0


def _size(move: Move) -> int:
    return len(move.cards) if isinstance(move, Claim) else 0


def _is_true(view: View, move: Move) -> bool:
    return isinstance(move, Claim) and not view.deck.is_lie(move.rank, move.count, move.cards)


def _true_finish(view: View) -> Claim | None:
    truths = (truth(view, rank) for rank in true_ranks(view))
    return next((claim for claim in truths if len(claim.cards) == len(view.hand)), None)
