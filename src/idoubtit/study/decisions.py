"""Going through a whole game again, and stopping wherever a seat had something to decide."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from idoubtit.game import Claim, Draw, Game, Move, Pass, View, events
from idoubtit.game.referee import facts
from idoubtit.game.secrets import Drawn, Laid, sight
from idoubtit.tracker import Tracker

_SOLVER_SECONDS = 0.25


class Decision(NamedTuple):
    """Its tracker and its view are of this moment only until the next decision is asked for."""

    tracker: Tracker
    chose: Move | bool
    """A move or, about another player's claim, whether to call."""
    move: int
    """The number, from 0, of the move that was made or answered."""
    fact: int
    """How many of the referee's facts came before."""

    @property
    def view(self) -> View:
        return self.tracker.view

    @property
    def provable(self) -> bool:
        """Whether it is about a claim that the seat could prove false."""
        latest = self.tracker.latest if isinstance(self.chose, bool) else None
        return latest is not None and latest.verdict == "impossible"


def decisions(game: Game, seats: Iterable[int]) -> Iterator[Decision]:
    """Where somebody else called, a record does not say what a seat would have done, so that is left out."""
    trackers = {
        seat: Tracker(View(game.rules, game.players, seat, first=game.first), seconds=_SOLVER_SECONDS)
        for seat in seats
    }
    move = -1
    for number, fact in enumerate(facts(game)):
        chosen: dict[int, Move | bool] = {}
        if isinstance(fact, Laid):
            chosen = {fact.seat: Claim(fact.rank, fact.cards, fact.count)}
        elif isinstance(fact, Drawn | events.Passes):
            chosen = {fact.seat: Draw() if isinstance(fact, Drawn) else Pass()}
        move += bool(chosen)
        if isinstance(fact, events.Calls):
            chosen = {fact.seat: True}
        elif isinstance(fact, events.Stands):
            chosen = {seat: False for seat, tracker in trackers.items() if seat in tracker.view.callers}
        for seat in chosen.keys() & trackers.keys():
            yield Decision(trackers[seat], chosen[seat], move, number)
        for seat, tracker in trackers.items():
            if (event := sight(fact, seat)) is not None:
                tracker.view.see(event)
