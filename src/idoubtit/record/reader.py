"""What reading a full record and reading a seat's have in common."""

from abc import ABC, abstractmethod

from idoubtit.game.events import Event
from idoubtit.record.errors import at_line
from idoubtit.record.header import Header, HeaderReader
from idoubtit.record.lines import LineReader
from idoubtit.record.source import content


class Reader(ABC):
    """Takes a record line by line."""

    def __init__(self) -> None:
        self.line = 0
        """The number of lines read so far."""
        self._header = HeaderReader()
        self._lines: LineReader | None = None

    def feed(self, line: str) -> None:
        self.line += 1
        with at_line(self.line):
            text = content(line)
            if text and (self._lines or not self._header.take(self.line, text)):
                self._follow(self._moves().read(text))

    def _moves(self) -> LineReader:
        if self._lines is None:
            header = self._header.finish()
            self._begin(header)
            self._lines = LineReader(header.players)
        return self._lines

    @abstractmethod
    def _begin(self, header: Header) -> None: ...

    @abstractmethod
    def _follow(self, event: Event) -> None: ...
