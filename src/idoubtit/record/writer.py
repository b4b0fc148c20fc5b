"""Games to text."""

from collections.abc import Iterable

from idoubtit.game import Game, View
from idoubtit.game.events import Event, Has
from idoubtit.game.referee import facts
from idoubtit.game.secrets import face_up
from idoubtit.record.header import write_header
from idoubtit.record.lines import write_line


class Writer:
    """Follows a `Game` or a `View` as it is played, and writes each event only once."""

    def __init__(self, game: Game | View) -> None:
        self._game = game
        self._read = 0
        self._lines: list[str] = []

    def header(self) -> list[str]:
        """Written afresh, since a table can bring its `play-limit` forward."""
        return write_header(self._game, self._game.me if isinstance(self._game, View) else None)

    def new_lines(self) -> list[str]:
        """The lines of all that has happened since this or `text` was last asked."""
        players = self._game.players
        lines = [line for event in self._new_events() if (line := write_line(event, players))]
        self._lines += lines
        return lines

    def text(self) -> str:
        """The whole record so far."""
        self.new_lines()
        return "\n".join([*self.header(), "", *self._lines, ""])

    def _new_events(self) -> Iterable[Event]:
        game, start = self._game, self._read
        if isinstance(game, View):
            self._read = len(game.events)
            return game.events[start:]
        self._read = len(facts(game))
        events = map(face_up, facts(game)[start:])
        return [event for event in events if event is not None and not isinstance(event, Has)]


def write(game: Game | View) -> str:
    """The full record of a `Game`, or the seat's record of a `View`."""
    return Writer(game).text()
