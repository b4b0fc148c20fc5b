"""Games to text."""

from collections.abc import Iterable, Iterator, Sequence

from idoubtit.game import Game, View
from idoubtit.game.events import Has
from idoubtit.game.referee import facts
from idoubtit.game.secrets import face_up
from idoubtit.record.header import write_header
from idoubtit.record.last_round import comment_on
from idoubtit.record.lines import write_line
from idoubtit.record.suits import NAMING, suited


def write(game: Game | View) -> str:
    """The full record of a `Game`, or the seat's record of a `View`."""
    if isinstance(game, Game):
        return write_with_suits(game, [])
    return _joined(write_header(game, game.me), (write_line(event, game.players) for event in game.events))


def write_with_suits(game: Game, cards_of: Sequence[Sequence[str]]) -> str:
    """`cards_of` has the cards of each of the referee's facts, such as "7H", or is empty."""
    return _joined([*write_header(game, None), *comment_on(game)], _full_lines(game, cards_of))


def _full_lines(game: Game, cards_of: Sequence[Sequence[str]]) -> Iterator[str]:
    for number, event in enumerate(map(face_up, facts(game))):
        if event is not None and not isinstance(event, Has) and (line := write_line(event, game.players)):
            yield suited(line, cards_of[number]) if cards_of and isinstance(event, NAMING) else line


def _joined(header: list[str], lines: Iterable[str | None]) -> str:
    return "\n".join([*header, "", *filter(None, lines), ""])
