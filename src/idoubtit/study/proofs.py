"""What one seat could prove of the claims that it had to answer in a finished game."""

from msgspec import Struct

from idoubtit.game import Game
from idoubtit.study.allowance import Allowance
from idoubtit.study.decisions import decisions
from idoubtit.study.pausing import Pausing, pausable
from idoubtit.tracker import Tracker, Verdict
from idoubtit.words import Message

PROOF_SECONDS = 3.0
_SOLVER_SECONDS = 0.25


class Proof(Struct):
    verdict: Verdict
    reason: Message
    called: bool


class Proofs(Struct):
    of_moves: dict[int, Proof]
    """Claims that were only `possible` are left out."""
    stopped_at: int | None
    """The last move that was looked at, if time ran out."""


@pausable
def proofs_of(game: Game, seat: int, seconds: float = PROOF_SECONDS) -> Pausing[Proofs]:
    found, allowance, tracker = Proofs({}, None), Allowance(seconds), None
    for view, chose, move, _ in decisions(game, seat):
        if not isinstance(chose, bool):
            continue
        if allowance.spent:
            found.stopped_at = max(move - 1, 0)
            break
        yield
        tracker = tracker or Tracker(view, seconds=_SOLVER_SECONDS)
        if (judged := tracker.latest) and judged.verdict != "possible" and judged.words:
            found.of_moves[move] = Proof(judged.verdict, judged.words, chose)
    return found
