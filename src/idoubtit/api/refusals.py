"""What a page is told when the answer is no."""

from msgspec import json

from idoubtit.game import CheatError
from idoubtit.tables.decide import refusal_for

_STATUS = {
    "origin": 403, "locked": 403, "not-host": 403,
    "no-table": 404, "no-game": 404, "no-copy": 404, "no-day": 404,
    "playing": 409, "damaged": 410, "too-large": 413, "slow-down": 429,
    "unavailable": 503, "full": 503, "restarting": 503,
}  # fmt: skip


class FaultyRecord(CheatError):
    """Its argument is the whole answer, which also has the line and some text for the page to show."""


def refused(error: CheatError) -> tuple[int, bytes]:
    """The status and the body."""
    if isinstance(error, FaultyRecord):
        return 400, json.encode(error.args[0])
    refusal = refusal_for(error)
    answer = {"code": refusal.code, "message": str(refusal), "words": refusal.words}
    return _STATUS.get(refusal.code, 400), json.encode(answer)
