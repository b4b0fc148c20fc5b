"""Tracking a seat's record, with its line numbers."""

from collections.abc import Mapping
from contextlib import suppress

from idoubtit.game import IllegalMove, View
from idoubtit.game.events import Event
from idoubtit.record.seat import SeatReader
from idoubtit.record.source import split_lines
from idoubtit.tracker.tracker import Tracker


class _RecordTracker(Tracker):
    def __init__(self, view: View, seconds: float, line_of: Mapping[int, int]) -> None:
        self._line_of = line_of
        super().__init__(view, seconds=seconds)

    def _line_numbers(self) -> Mapping[int, int]:
        return self._line_of


class TrackingReader(SeatReader):
    """Takes a record a line at a time, and leaves its last claim open."""

    def __init__(self, seconds: float = 1.0) -> None:
        super().__init__()
        self._seconds = seconds
        self._line_of: dict[int, int] = {}
        self._tracker: Tracker | None = None

    def _follow(self, event: Event) -> None:
        events = self._view.events
        before = len(events)
        super()._follow(event)
        self._line_of.update(dict.fromkeys(range(before, len(events)), self.line))

    @property
    def tracker(self) -> Tracker:
        if self._tracker is None:
            self._tracker = _RecordTracker(self.view, self._seconds, self._line_of)
        return self._tracker


def track(source: str | bytes, *, seconds: float = 1.0) -> Tracker:
    """Follow a seat's record to its end. A line that cannot be read or played raises `RecordError`."""
    reader = TrackingReader(seconds)
    for line in split_lines(source):
        reader.feed(line)
    tracker = reader.tracker
    # A record may stop just before cards are turned over: the verdicts so far still stand.
    with suppress(IllegalMove):
        tracker.view.settle()
    return tracker
