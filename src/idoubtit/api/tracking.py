"""The tracker page: the rule sets, deeper proofs, and reading a seat's record."""

from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from msgspec import json, structs

from idoubtit import words
from idoubtit.api.refusals import FaultyRecord
from idoubtit.game.deck import PACKS, WILD
from idoubtit.game.errors import words_of
from idoubtit.game.events import Event
from idoubtit.game.names import MAX_PLAYERS
from idoubtit.game.rules import PRESETS
from idoubtit.game.view import settled
from idoubtit.record import RecordError
from idoubtit.record.lines import write_line
from idoubtit.record.source import decode, split_lines
from idoubtit.study.analysis import SOLVER_SECONDS, analyse
from idoubtit.tables.refusal import Refusal
from idoubtit.tracker import Tracker
from idoubtit.tracker.reading import TrackingReader
from idoubtit.words.catalogue import language

MAX_BYTES = 400_000
MAX_LINES = 6_000
"""About 3,000 claims: hours of play at a real table."""
QUOTED = 200
"""The most characters of a faulty line that are sent back."""
KEPT_LINES = 50_000
"""Lines of the records that are kept ready to go on from."""

_kept: OrderedDict[str, TrackingReader] = OrderedDict()


@cache
def for_script(tags: frozenset[str]) -> dict[str, object]:
    """What comes with the page: packs, presets, and what each language calls a seat with no name."""
    sides = [f"track_seat_{side}{form}" for side in ("left", "right") for form in ("", ".short")]
    seats = [(key, count) for key in sides for count in range(1, MAX_PLAYERS // 2)]
    names = {
        f"{key} {count}": [language(tag).say(words.message(key, count=count)) for tag in sorted(tags)]
        for key, count in [("track_seat_me", 0), ("track_seat_across", 0), *seats]
    }
    return {"packs": PACKS, "wilds": WILD, "presets": PRESETS, "seats": names}


@contextmanager
def _following(record: str) -> Iterator[Tracker]:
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


def prove(body: bytes) -> bytes:
    """The body is a seat's record, whose last claim may still be open."""
    with _checking(body), _following(decode(body)) as tracker:
        return json.encode(analyse(tracker))


def read_entries(body: bytes) -> bytes:
    """A seat's record, however it was saved, as the tracker page keeps it: its set-up and its entries."""
    reader = TrackingReader()
    with _checking(body):
        for line in split_lines(body):
            reader.feed(line)
        view = settled(reader.view)
    setup = {
        "preset": view.rules.preset,
        "settings": view.rules.settings() | {"decks": view.decks},
        "players": view.players,
        "me": view.me,
        "first": view.first,
    }
    entries = [_entry(event) for event in view.events if write_line(event, view.players)]
    return json.encode({"setup": setup, "entries": entries})


def _entry(event: Event) -> dict[str, object]:
    return {"type": type(event).__name__.lower(), **structs.asdict(event)}


@contextmanager
def _checking(body: bytes) -> Iterator[None]:
    """Refuses a record that is too long, and quotes the line of any fault that is found inside."""
    if max(body.count(b"\n"), body.count(b"\r")) > MAX_LINES:
        raise Refusal("too-large", words.message("refused_too_long", count=MAX_LINES))
    try:
        yield
    except RecordError as error:
        fault = {"code": "record", "line": error.line, "message": error.cause, "words": words_of(error)}
        raise FaultyRecord(fault | {"text": _line_of(body, error.line)}) from None


def _line_of(body: bytes, number: int) -> str:
    try:
        return split_lines(body)[number - 1].strip()[:QUOTED].encode(errors="replace").decode()
    except (RecordError, IndexError):
        return ""
