"""Following one seat's record."""

from idoubtit.game import View
from idoubtit.game.events import Event
from idoubtit.record.errors import Unreadable, at_line
from idoubtit.record.header import Header
from idoubtit.record.reader import Reader
from idoubtit.record.source import split_lines
from idoubtit.words import message


class SeatReader(Reader):
    """Feeds a seat's record, a line at a time, to a `View`."""

    def _begin(self, header: Header) -> None:
        if header.me is None:
            raise Unreadable(message("record_whose"))
        self._view = View(header.rules, header.players, header.me, first=header.first)

    def _follow(self, event: Event) -> None:
        self._view.see(event)

    @property
    def view(self) -> View:
        """The view so far. Asking for it ends the header."""
        with at_line(max(self.line, 1)):
            self._moves()
        return self._view


def read_view(source: str | bytes) -> View:
    """Follow a seat's record. A fault raises `RecordError`."""
    reader = SeatReader()
    for line in split_lines(source):
        reader.feed(line)
    with at_line(max(reader.line, 1)):
        reader.view.settle()
    return reader.view
