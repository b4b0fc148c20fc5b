"""A challenge as a client is told it. See docs/protocol.md."""

from msgspec import structs

from idoubtit.tables.ladder.goals import Attempt, Challenge
from idoubtit.tables.ladder.rungs import RUNGS, brings_new_rules


def terms(challenge: Challenge) -> dict[str, object]:
    rung = RUNGS.get(challenge.rung or "")
    return structs.asdict(challenge) | {
        "goal": structs.asdict(challenge.goal),
        "talk": rung is not None and rung.talk,
        "new_rules": rung is not None and brings_new_rules(rung),
    }


def standing(attempt: Attempt) -> dict[str, object]:
    """Only for the seat itself, since it tells which of its claims were bluffs."""
    return {"done": attempt.done, "slips": attempt.slips, "plays": attempt.plays, "verdict": attempt.verdict}
