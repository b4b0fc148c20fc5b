"""The moments of a finished game that people would talk about."""

from msgspec import Struct

from idoubtit.game import Game
from idoubtit.game.events import Calls, Reshuffles, SetAside, Shows
from idoubtit.game.referee import facts
from idoubtit.game.secrets import Laid, PickedUp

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


def highlights(game: Game) -> list[Highlight]:
    """At most one of each kind. A bluff is bold by its false cards and the pile; a call by the pile alone."""
    plays: list[tuple[Laid, Highlight]] = []
    pile = int(game.rules.opening == "starter")
    for number, fact in enumerate(facts(game)):
        if isinstance(fact, Laid):
            pile += len(fact.cards)
            lie = game.deck.is_lie(fact.rank, fact.count, fact.cards)
            plays.append((fact, Highlight("bluff" if lie else "", number, None, pile)))
        elif isinstance(fact, Calls):
            plays[-1][1].caller = fact.seat
        elif isinstance(fact, Shows):
            shown = plays[-1][1]
            shown.kind = "" if shown.caller is None else "catch" if fact.lie else "trap"
        elif isinstance(fact, PickedUp | SetAside):
            pile = 0
        elif isinstance(fact, Reshuffles):
            pile = len(plays[-1][0].cards)

    def weight(play: tuple[Laid, Highlight]) -> int:
        laid, highlight = play
        false_cards = len(laid.cards) - len(game.deck.matching(laid.rank, laid.cards))
        return highlight.pile + (FALSE_CARD * false_cards if highlight.kind == "bluff" else 0)

    best = {highlight.kind: highlight for _, highlight in sorted(plays, key=weight)}
    return [best[kind] for kind in ("bluff", "catch", "trap") if kind in best]
