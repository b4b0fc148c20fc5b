"""What the tracker tells."""

from typing import Literal, TypeAlias

from msgspec import Struct

from idoubtit.game import Rank

Verdict: TypeAlias = Literal["impossible", "possible", "certain"]


class Judgement(Struct, frozen=True):
    """Another player's claim, judged on what was known when it was made."""

    event: int
    """The claim's index in the view's `events`."""
    seat: int
    rank: Rank
    count: int
    verdict: Verdict
    reason: str
    note: str | None = None
    """Says so when the claims in this pile cannot all be true. It accuses no one."""
    line: int | None = None
    """The claim's line, when it was read from a record."""


class Contradiction(Struct, frozen=True):
    """An entry that does not fit the ones before it."""

    event: int
    problem: str
    fix: str
    line: int | None = None


class RankCount(Struct, frozen=True):
    """One row of the table of thirteen ranks."""

    claimed: int
    """Claimed in the current pile, by anyone."""
    in_hand: int
    elsewhere: int
    """Known to be in one particular place other than my hand: a hand, the pile, the stock or set aside."""
