"""Games to text."""

from collections.abc import Iterable

from idoubtit.game import Game, View
from idoubtit.game.events import Event, Has
from idoubtit.game.position import Position
from idoubtit.game.referee import facts
from idoubtit.game.secrets import face_up
from idoubtit.record.header import write_header
from idoubtit.record.lines import write_line


def write(game: Game | View) -> str:
    """The full record of a `Game`, or the seat's record of a `View`."""
    if isinstance(game, View):
        return write_events(game, game.me, game.events)
    events = (
        event for event in map(face_up, facts(game)) if event is not None and not isinstance(event, Has)
    )
    return write_events(game, None, events)


def write_events(position: Position, me: int | None, events: Iterable[Event]) -> str:
    lines = filter(None, (write_line(event, position.players) for event in events))
    return "\n".join([*write_header(position, me), "", *lines, ""])
