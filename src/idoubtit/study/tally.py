"""What each player did in a game, counted with every card face up."""

from msgspec import Struct

from idoubtit.game import Game
from idoubtit.game.events import Calls, Shows
from idoubtit.game.referee import cards_counted, facts
from idoubtit.game.secrets import Laid, PickedUp


class Tally(Struct):
    truths: int = 0
    bluffs: int = 0
    caught: int = 0
    """Bluffs that were turned over, by a call or as a face-up last play."""
    got_away: int = 0
    doubted_wrongly: int = 0
    """True claims that somebody called."""
    calls_right: int = 0
    calls_wrong: int = 0
    """Apart from a call of the winning play that risked nothing."""
    biggest_bluff: int = 0
    """The most cards in a bluff that got away."""
    biggest_pile: int = 0
    cards_played: int = 0


def ends_in_a_free_call(game: Game) -> bool:
    return game.over and any(
        counted < len(game.hand(seat)) for seat, counted in enumerate(cards_counted(game))
    )


class Tallier:
    """Reads each of a game's facts once."""

    def __init__(self, game: Game) -> None:
        self._game, self._read = game, 0
        self._tallies = [Tally() for _ in game.players]
        self._caller: Tally | None = None
        self._biggest_before = 0
        """The last bluffer's `biggest_bluff`, to go back to if that bluff is turned over."""

    def read_on(self) -> list[Tally]:
        """One for each seat."""
        log = facts(self._game)
        for fact in log[self._read :]:
            if isinstance(fact, Laid):
                self._see_play(fact, self._tallies[fact.seat])
            elif isinstance(fact, Calls):
                self._caller = self._tallies[fact.seat]
            elif isinstance(fact, Shows):
                self._see_cards(fact.lie, self._tallies[fact.seat])
            elif isinstance(fact, PickedUp):
                taker = self._tallies[fact.seat]
                taker.biggest_pile = max(taker.biggest_pile, len(fact.cards))
        if self._read < len(log) and self._caller and ends_in_a_free_call(self._game):
            self._caller.calls_wrong -= 1
        self._read = len(log)
        return self._tallies

    def _see_play(self, laid: Laid, claimer: Tally) -> None:
        self._caller = None
        claimer.cards_played += len(laid.cards)
        if self._game.deck.is_lie(laid.rank, laid.count, laid.cards):
            claimer.bluffs += 1
            claimer.got_away += 1
            self._biggest_before = claimer.biggest_bluff
            claimer.biggest_bluff = max(claimer.biggest_bluff, len(laid.cards))
        else:
            claimer.truths += 1

    def _see_cards(self, lie: bool, claimer: Tally) -> None:
        if lie:
            claimer.caught += 1
            claimer.got_away -= 1
            claimer.biggest_bluff = self._biggest_before
        if self._caller is not None:
            self._caller.calls_right += lie
            self._caller.calls_wrong += not lie
            claimer.doubted_wrongly += not lie
