"""The jobs that follow a seat's record, for the tracker page."""

from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import structs

from idoubtit.game.events import Event
from idoubtit.game.view import settled
from idoubtit.record.lines import write_line
from idoubtit.record.source import decode, split_lines
from idoubtit.server.jobs.seats_apart import SOLVER_SECONDS
from idoubtit.study.analysis import Analysis, analyse
from idoubtit.tracker import Tracker
from idoubtit.tracker.reading import TrackingReader

KEPT_LINES = 50_000
"""Lines of the records that a worker keeps ready to go on from."""

_kept: OrderedDict[str, TrackingReader] = OrderedDict()


@contextmanager
def following(record: str) -> Iterator[Tracker]:
    """A tracker at the end of `record`. If it extends one seen lately, only the new lines cost time."""
    record = record if record.endswith("\n") else record + "\n"
    start = max((text for text in _kept if record.startswith(text)), key=len, default="")
    # Out of the cache while in use, so that a failure cannot leave a half-read record there.
    reader = _kept.pop(start, None) or TrackingReader(SOLVER_SECONDS)
    for line in split_lines(record[len(start) :]):
        reader.feed(line)
    yield reader.tracker
    # Asking for the tracker ends the header, so a record with no moves yet cannot be extended safely.
    if reader.view.events:
        _kept[record] = reader
    while sum(max(100, each.line) for each in _kept.values()) > KEPT_LINES:
        _kept.popitem(last=False)


def prove(body: bytes) -> Analysis:
    with following(decode(body)) as tracker:
        return analyse(tracker)


def read_entries(body: bytes) -> dict[str, object]:
    """A record as the tracker page keeps it."""
    reader = TrackingReader()
    for line in split_lines(body):
        reader.feed(line)
    view = settled(reader.view)
    return {
        "setup": {
            "preset": view.rules.preset,
            "settings": view.rules.settings() | {"decks": view.decks},
            "players": view.players,
            "me": view.me,
            "first": view.first,
        },
        "entries": [_entry(event) for event in view.events if write_line(event, view.players)],
    }


def _entry(event: Event) -> dict[str, object]:
    return {"type": type(event).__name__.lower(), **structs.asdict(event)}
