"""Tracking a seat's record, with its line numbers."""

from contextlib import suppress

from idoubtit.game import IllegalMove
from idoubtit.game.events import Event
from idoubtit.record.seat import SeatReader
from idoubtit.record.source import split_lines
from idoubtit.tracker.tracker import Tracker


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
            self._tracker = Tracker(self.view, seconds=self._seconds, lines=self._line_of)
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
