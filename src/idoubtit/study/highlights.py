"""The moments of a finished game that people would talk about."""

from msgspec import Struct

from idoubtit.game import Game
from idoubtit.game.events import Calls, Reshuffles, SetAside, Shows
from idoubtit.game.referee import facts
from idoubtit.game.secrets import Laid, PickedUp
from idoubtit.study.tally import ends_in_a_free_call

FALSE_CARD = 8
"""How many cards of pile make a bluff as much bolder as one more false card does."""


class Highlight(Struct):
    kind: str
    """`bluff` for the boldest that got through, `catch` for the best call, `trap` for the worst."""
    play: int
    """The number of the claim among the referee's facts."""
    caller: int | None
    pile: int
    """The cards at stake."""


class Highlighter:
    """Reads each fact once. A bluff is bold by its false cards and the pile, and a call by the pile."""

    def __init__(self, game: Game) -> None:
        self._game, self._read = game, 0
        self._pile = int(game.rules.opening == "starter")
        self._latest = Highlight("", 0, None, 0)
        self._laid = self._weight = 0
        """Of the latest play, whose kind is not known until the next."""
        self._best: dict[str, tuple[int, Highlight]] = {}

    def read_on(self) -> list[Highlight]:
        """At most one of each kind."""
        log = facts(self._game)
        for number, fact in enumerate(log[self._read :], self._read):
            if isinstance(fact, Laid):
                self._see_play(number, fact)
            elif isinstance(fact, Calls):
                self._latest.caller = fact.seat
            elif isinstance(fact, Shows):
                self._latest.kind = "" if self._latest.caller is None else "catch" if fact.lie else "trap"
                self._weight = self._latest.pile
            elif isinstance(fact, PickedUp | SetAside):
                self._pile = 0
            elif isinstance(fact, Reshuffles):
                self._pile = self._laid
        if ends_in_a_free_call(self._game):
            self._latest.kind = ""
        self._read, best = len(log), self._with_latest()
        return [best[kind][1] for kind in ("bluff", "catch", "trap") if kind in best]

    def _see_play(self, number: int, laid: Laid) -> None:
        deck, self._best, self._laid = self._game.deck, self._with_latest(), len(laid.cards)
        self._pile += self._laid
        lie = deck.is_lie(laid.rank, laid.count, laid.cards)
        self._latest = Highlight("bluff" if lie else "", number, None, self._pile)
        self._weight = self._pile + FALSE_CARD * (self._laid - len(deck.matching(laid.rank, laid.cards)))

    def _with_latest(self) -> dict[str, tuple[int, Highlight]]:
        kind = self._latest.kind
        beaten = kind in self._best and self._best[kind][0] > self._weight
        return self._best if beaten else self._best | {kind: (self._weight, self._latest)}
