"""Every address that a page asks with no table in mind, and the limits that its host must keep."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import Literal, TypeAlias

from idoubtit.api import proposals, puzzles, review, second_try, tracking
from idoubtit.api.bodies import MAX_BODY
from idoubtit.study.puzzles import KINDS

PARTS = {
    "seat": "[0-9]",
    "seats": "[2-9]|10",
    "kind": "|".join(KINDS),
    "level": "[1-5]",
    "seed": "[0-9a-f]{1,32}",
    "day": "[0-9-]{10}",
}
"""What may stand for each name in an address."""

Stage: TypeAlias = tuple[Callable[[bytes, str], bytes], str]
"""A function, and what it is given after the body."""


@dataclass(frozen=True, eq=False)
class Rate:
    """For one asker: `burst` at once, and `per_second` from then on. Calls that share one share its count."""

    burst: int
    per_second: float


@dataclass(frozen=True)
class Call:
    """`function` is given a post's body, the parts of the address, and then the answer of each stage.

    It returns JSON, or raises `CheatError`, which `refusals.refused` turns into an answer.
    """

    method: Literal["GET", "POST"]
    address: str
    function: Callable[..., bytes]
    rate: Rate | None
    max_bytes: int = MAX_BODY
    _: KW_ONLY
    slow: bool = True
    """It would hold up a game, and so is done elsewhere."""
    kept: bool = False
    """Its answer is worth keeping for whoever asks the same."""
    stages: Callable[..., list[Stage]] = lambda *parts: []
    """From the parts, the work that it builds on and shares with other calls. Each is slow, and kept."""
    opens_table: bool = False
    """It is also given the time, a seed and a language. It returns the log of a table for the host to open,
    an entry to a line, and `rate` counts those entries."""


_PUZZLES, _TRACKING, _ENTRIES_COPIED = Rate(1000, 20), Rate(600, 100), Rate(1_000_000, 20)
_QUOTED_RECORD = 2 * review.MAX_RECORD
"""JSON takes two bytes for a line break."""

CALLS = (
    Call("POST", "/page/rules", proposals.try_rules, Rate(1000, 100), slow=False),
    Call("POST", "/page/tracker/proofs", tracking.prove, _TRACKING, tracking.MAX_BYTES),
    Call("POST", "/page/tracker/import", tracking.read_entries, _TRACKING, tracking.MAX_BYTES),
    Call("GET", "/page/puzzles/{kind}/{level}/{seed}", puzzles.one, _PUZZLES),
    Call("GET", "/page/puzzles/daily/{day}", puzzles.daily, _PUZZLES, kept=True),
    Call("GET", "/page/puzzles/spares", puzzles.spares, _PUZZLES, kept=True),
    Call("POST", "/page/review", review.story, Rate(600, 2), review.MAX_RECORD, kept=True),
    Call(
        "POST",
        "/page/review/proofs/{seats}",
        review.all_proofs,
        Rate(600, 2),
        review.MAX_RECORD,
        slow=False,
        stages=lambda seats: [(review.proofs, str(seat)) for seat in range(int(seats))],
    ),
    Call(
        "POST",
        "/page/review/points/{seat}",
        review.points,
        Rate(600, 2),
        review.MAX_RECORD,
        kept=True,
        stages=lambda seat: [(review.proofs, seat)],
    ),
    Call("POST", "/page/review/sheet/{seat}", review.sheet, Rate(1200, 4), review.MAX_RECORD),
    Call("POST", "/page/review/lesson", review.lesson, Rate(600, 10), review.MAX_SHEETS_BYTES, slow=False),
    Call("GET", "/page/good-player", review.good_player, None, slow=False),
    Call("POST", "/page/provable", review.count_provable, Rate(600, 2), _QUOTED_RECORD),
    Call("POST", "/page/second-try", second_try.new_log, _ENTRIES_COPIED, _QUOTED_RECORD, opens_table=True),
)
