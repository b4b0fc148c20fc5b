"""Games to text."""

from collections.abc import Iterable

from idoubtit.game import Game, View
from idoubtit.game.events import Event, Has
from idoubtit.game.referee import facts
from idoubtit.game.secrets import face_up
from idoubtit.record.header import write_header
from idoubtit.record.lines import write_line


def _events(game: Game | View) -> Iterable[Event]:
    if isinstance(game, View):
        return game.events
    events = map(face_up, facts(game))
    return [event for event in events if event is not None and not isinstance(event, Has)]


def write(game: Game | View) -> str:
    """The full record of a `Game`, or the seat's record of a `View`."""
    header = write_header(game, game.me if isinstance(game, View) else None)
    lines = [line for event in _events(game) if (line := write_line(event, game.players))]
    return "\n".join([*header, "", *lines, ""])
