"""What the tracker page and the coach are told about the position that a tracker has reached."""

from copy import copy

from msgspec import Struct

from idoubtit.bots.advice import lie_chance
from idoubtit.game import Rank, View
from idoubtit.game.events import GoesOut
from idoubtit.tracker import Contradiction, Tracker, Verdict
from idoubtit.tracker.next_claim import next_claim
from idoubtit.words import Message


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
    return Analysis(
        *present(tracker, _afresh(tracker.view)),
        ahead and NextClaim(ahead.seat, _by_name(ahead.most)),
        tracker.paused,
        list(tracker.contradictions),
    )


def _afresh(view: View) -> View:
    """The view for a bot to read from the start: with cards left out, its guess depends on when it was asked.

    A count may have brought back a player who went out, which a bot cannot follow.
    """
    fresh = copy(view)
    went_out = {event.seat: event for event in view.events if isinstance(event, GoesOut)}
    stands = [went_out[seat] for seat in view.out]
    fresh.events = [
        event
        for event in view.events
        if not isinstance(event, GoesOut) or any(event is each for each in stands)
    ]
    return fresh


def _by_name(most: dict[Rank, int]) -> dict[str, int]:
    return {str(rank): count for rank, count in most.items()}


def _guess(view: View) -> float:
    # Short of a proof, neither "never" nor "always" would be honest.
    return round(min(max(lie_chance(view), 0.01), 0.99), 2)
