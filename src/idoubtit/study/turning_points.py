"""The few decisions of a seat's that cost most, judged by what it knew and never by what came next."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import takewhile

from msgspec import Struct

from idoubtit.bots.advice.adviser import Adviser
from idoubtit.bots.advice.moves import is_bluff
from idoubtit.bots.advice.stakes import pile_size
from idoubtit.bots.basics import open_claim
from idoubtit.game import Game, Move
from idoubtit.game.deck import SUITS
from idoubtit.game.position import call_is_free
from idoubtit.game.referee import facts
from idoubtit.game.secrets import Fact, Laid, PickedUp
from idoubtit.study import slips
from idoubtit.study.allowance import Allowance
from idoubtit.study.decisions import Decision, decisions
from idoubtit.study.flaws import told
from idoubtit.study.good_player import Beside, beside_a_good_player
from idoubtit.study.habits import Habit, costliest
from idoubtit.study.pausing import Pausing, pausable
from idoubtit.study.proofs import Proof, Proofs
from idoubtit.study.sheet import Count, Sheet, setup_of, shares_of
from idoubtit.study.slips import Slip
from idoubtit.study.snapshot import Snapshot, snapshot
from idoubtit.words import Message, message

POINTS = 3
JUDGING_SECONDS = 8.0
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
    cost: float = 0.0
    """In cards."""
    wins: float = 0.0
    """The chance that it gave the game away. That ranks above any cards."""


class Critique(Struct):
    points: list[TurningPoint]
    """The costliest mistakes first and, if there are too few, the best moments."""
    decisions: int
    """How many were judged."""
    stopped_at: int | None
    """The last move that was looked at, if time ran out."""
    habit: Habit | None
    sheet: Sheet
    good: Beside


@pausable
def critique_of(game: Game, seat: int, proofs: Proofs, seconds: float = JUDGING_SECONDS) -> Pausing[Critique]:
    critic, judged, stopped_at = _Critic(facts(game), proofs.of_moves), 0, proofs.stopped_at
    allowance = Allowance(seconds)
    for decision in decisions(game, seat):
        unproved = proofs.stopped_at is not None and decision.move > proofs.stopped_at
        if unproved or allowance.spent:
            stopped_at = max(decision.move - 1, 0)
            break
        critic.judge(decision)
        judged += 1
        yield
    sheet = Sheet(setup_of(game), shares_of(game, seat, proofs), dict(critic.counts))
    habit = costliest([sheet])
    return Critique(critic.points(habit), judged, stopped_at, habit, sheet, beside_a_good_player(sheet.setup))


class _Critic:
    """Is shown each of one seat's decisions in turn."""

    def __init__(self, log: Sequence[Fact], proofs: dict[int, Proof]) -> None:
        self._log, self._proofs, self._adviser = log, proofs, Adviser()
        self._faults: list[tuple[Slip, bool, TurningPoint]] = []
        """Each with whether it counted towards a habit."""
        self._praise: list[tuple[float, TurningPoint]] = []
        self.counts = defaultdict[str, Count](Count)

    def points(self, habit: Habit | None) -> list[TurningPoint]:
        """A small slip is shown only as a case of the habit."""
        kinds = habit.made_of if habit else ()
        faults = [
            point
            for slip, counted, point in self._faults
            if slip.is_mistake or (counted and slip.habit in kinds and (slip.cost >= 0.5 or slip.wins))
        ]
        faults.sort(key=lambda point: (-point.wins, -point.cost))
        praise = sorted(self._praise, key=lambda each: -each[0])
        return [*faults, *(point for _, point in praise)][:POINTS]

    def judge(self, decision: Decision) -> None:
        if isinstance(decision.chose, bool):
            self._judge_answer(decision, decision.chose)
        else:
            self._judge_move(decision, decision.chose)

    def _judge_move(self, decision: Decision, move: Move) -> None:
        view = decision.view
        surprise, bluff = self._adviser.surprise_at(view, move), is_bluff(view, move)
        last, taken = slips.size_of(move) == len(view.hand), self._taken_after(decision) if bluff else 0
        slip = slips.slip_in_move(self._adviser, view, move, surprise)
        kind = slip.habit if slip and slip.counts else None
        if last and bluff:
            # It is the ending that went wrong, even where this move could no longer help it.
            kind = None if not taken else kind or "stranded"
        self._count(slips.chances_in_move(view, move), kind, slip, taken)
        if slip:
            self._note_fault(decision, slip, kind is not None)
        elif last and not bluff:
            self._note_praise(decision, [message("point_finished")], True, 12)
        elif bluff and not last and view.pile_size >= WORTH_PRAISE:
            self._note_praise(
                decision, [pile_size(view).at_least("point_sound_bluff")], False, view.pile_size / 2
            )

    def _judge_answer(self, decision: Decision, called: bool) -> None:
        view = decision.view
        # The table makes such a call for me.
        if called and call_is_free(view):
            return
        odds = slips.odds_of(self._adviser, view, self._proofs.get(decision.move))
        slip, taken = slips.slip_in_answer(view, called, odds), self._taken_after(decision) if called else 0
        # A call that was right may have had a tell to go on, which no record shows.
        kind = slip.habit if slip and slip.counts and (taken or not called) else None
        self._count(slips.chances_in_answer(view, odds), kind, slip, taken)
        if taken and (count := open_claim(view).count) >= slips.BIG_SET:
            for fact in ("true_sets", "true_fours")[: 1 + (count == SUITS)]:
                self.counts[fact] += Count(times=1, taken=taken)
        if slip:
            self._note_fault(decision, slip, kind is not None)
        elif called and odds.call and odds.chance >= 0.5 and view.pile_size >= WORTH_PRAISE:
            self._note_praise(decision, odds.why, odds.proved, view.pile_size * (1 + odds.proved))

    def _taken_after(self, decision: Decision) -> int:
        """The pile that I picked up before anybody played again."""
        start = decision.fact + 1
        ensuing = takewhile(lambda fact: not isinstance(fact, Laid), self._log[start : start + 4])
        return sum(len(f.cards) for f in ensuing if isinstance(f, PickedUp) and f.seat == decision.view.me)

    def _count(self, chances: Iterable[str], kind: str | None, slip: Slip | None, taken: int) -> None:
        for each in sorted({*chances, *filter(None, [kind])}):
            self.counts[each].chances += 1
        if kind:
            cost, wins = (round(slip.cost, 2), round(slip.wins, 2)) if slip else (0.0, 0.0)
            self.counts[kind] += Count(0, 1, cost, wins, int(taken > 0), taken)

    def _note_fault(self, decision: Decision, slip: Slip, counted: bool) -> None:
        if counted or slip.is_mistake:
            point = _point(decision, slip.why, slip.proved)
            point.better = told("better", slip.better, decision.view)
            point.cost, point.wins = round(slip.cost, 1), round(slip.wins, 2)
            self._faults.append((slip, counted, point))

    def _note_praise(self, decision: Decision, why: list[Message], proved: bool, merit: float) -> None:
        self._praise.append((merit, _point(decision, why, proved)))


def _point(decision: Decision, why: list[Message], proved: bool) -> TurningPoint:
    view, chose, move, fact = decision
    return TurningPoint(move, fact, snapshot(view), told("did", chose, view), None, why, proved)
