"""What the tracker tells."""

from typing import Literal, TypeAlias

from msgspec import Struct

from idoubtit.game import Rank
from idoubtit.words import Message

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
    words: Message | None = None
    """`reason`, in no language yet."""
    note_words: Message | None = None


class Contradiction(Struct, frozen=True):
    """An entry that does not fit the ones before it."""

    event: int
    problem: str
    fix: str
    line: int | None = None
    words: Message | None = None
    """`problem`, in no language yet."""
    fix_words: Message | None = None


class RankCount(Struct, frozen=True):
    """One row of the table of ranks."""

    claimed: int
    """Claimed in the current pile, by anyone."""
    in_hand: int
    elsewhere: int
    """Known to be in one particular place other than my hand: a hand, the pile, the stock or set aside."""
