"""What the tracker page and the coach are told about the position that a tracker has reached."""

from copy import copy

from msgspec import Struct

from idoubtit.game import Rank, View
from idoubtit.tracker import Contradiction, Tracker, Verdict
from idoubtit.tracker.next_claim import next_claim
from idoubtit.words import Message

SOLVER_SECONDS = 0.5
"""For each run of the solver while somebody waits."""


class RankRow(Struct):
    rank: str
    claimed: int
    in_hand: int
    elsewhere: int


class OpenClaim(Struct):
    """Another player's claim that has not been turned over."""

    seat: int
    rank: str
    count: int
    verdict: Verdict
    reason: str
    note: str | None
    """That somebody bluffed in this pile, if that is proved."""
    words: Message | None = None
    note_words: Message | None = None


class NextClaim(Struct):
    seat: int
    most: dict[str, int]
    """For each rank that may be claimed, the most cards that could be true."""


class Analysis(Struct):
    ranks: list[RankRow]
    claim: OpenClaim | None
    guess: float | None
    """The chance that `claim` is a bluff, as a bot sees it. Never a proof, and `None` where there is one."""
    next: NextClaim | None
    paused: bool
    contradictions: list[Contradiction]


def present(
    tracker: Tracker, view: View | None = None
) -> tuple[list[RankRow], OpenClaim | None, float | None]:
    """The table of ranks, the open claim and the guess about it: all that the coach needs."""
    view, latest = view or tracker.view, tracker.latest
    claim = None
    if latest is not None and view.open_claim is not None and view.open_claim.seat != view.me:
        claim = OpenClaim(
            latest.seat,
            str(latest.rank),
            latest.count,
            latest.verdict,
            latest.reason,
            latest.note,
            latest.words,
            latest.note_words,
        )
    return (
        [RankRow(str(rank), row.claimed, row.in_hand, row.elsewhere) for rank, row in tracker.ranks.items()],
        claim,
        _guess(view) if claim and claim.verdict == "possible" and not tracker.paused else None,
    )


def analyse(tracker: Tracker) -> Analysis:
    ahead = next_claim(tracker)
    # A bot reads a copy from the start: with cards left out, its guess depends on when it was asked.
    return Analysis(
        *present(tracker, copy(tracker.view)),
        ahead and NextClaim(ahead.seat, _by_name(ahead.most)),
        tracker.paused,
        list(tracker.contradictions),
    )


def _by_name(most: dict[Rank, int]) -> dict[str, int]:
    return {str(rank): count for rank, count in most.items()}


def _guess(view: View) -> float:
    from idoubtit.bots.advice import lie_chance  # With NumPy, which a server needs only in its workers.

    # Short of a proof, neither "never" nor "always" would be honest.
    return round(min(max(lie_chance(view), 0.01), 0.99), 2)
