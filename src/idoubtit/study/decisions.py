"""Going through a whole game again, and stopping wherever one seat had something to decide."""

from collections.abc import Iterator
from typing import NamedTuple

from idoubtit.game import Claim, Draw, Game, Move, Pass, View, events
from idoubtit.game.referee import facts
from idoubtit.game.secrets import Drawn, Fact, Laid, sight


class Decision(NamedTuple):
    view: View
    """Of this moment only until the next decision is asked for."""
    chose: Move | bool
    """A move or, about another player's claim, whether to call."""
    move: int
    """The number, from 0, of the move that was made or answered."""
    fact: int
    """How many of the referee's facts came before."""


def decisions(game: Game, seat: int) -> Iterator[Decision]:
    """Where somebody else called, a record does not say what a seat would have done, so that is left out."""
    view, move = View(game.rules, game.players, seat, first=game.first), -1
    for number, fact in enumerate(facts(game)):
        move += isinstance(fact, Laid | Drawn | events.Passes)
        if (chose := _choice(fact, view)) is not None:
            yield Decision(view, chose, move, number)
        if (event := sight(fact, seat)) is not None:
            view.see(event)


def _choice(fact: Fact, view: View) -> Move | bool | None:
    match fact:
        case events.Stands() if view.me in view.callers:
            return False
        case Laid(view.me, rank, count, cards):
            return Claim(rank, cards, count)
        case events.Calls(view.me):
            return True
        case Drawn(view.me):
            return Draw()
        case events.Passes(view.me):
            return Pass()
    return None
