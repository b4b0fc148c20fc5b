"""What each player did in a game, counted with every card face up."""

from msgspec import Struct

from idoubtit.game import Game
from idoubtit.game.events import Calls, Shows
from idoubtit.game.referee import facts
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
    biggest_bluff: int = 0
    """The most cards in a bluff that got away."""
    biggest_pile: int = 0
    cards_played: int = 0


def tally(game: Game) -> list[Tally]:
    """One for each seat."""
    tallies = [Tally() for _ in game.players]
    hidden: list[Laid] = []
    caller = None
    for fact in facts(game):
        if isinstance(fact, Laid):
            mine, caller = tallies[fact.seat], None
            mine.cards_played += len(fact.cards)
            if game.deck.is_lie(fact.rank, fact.count, fact.cards):
                mine.bluffs += 1
                hidden.append(fact)
            else:
                mine.truths += 1
        elif isinstance(fact, Calls):
            caller = tallies[fact.seat]
        elif isinstance(fact, Shows):
            if fact.lie:
                tallies[hidden.pop().seat].caught += 1
            if caller is not None:
                caller.calls_right += fact.lie
                caller.calls_wrong += not fact.lie
                tallies[fact.seat].doubted_wrongly += not fact.lie
        elif isinstance(fact, PickedUp):
            tallies[fact.seat].biggest_pile = max(tallies[fact.seat].biggest_pile, len(fact.cards))
    for bluff in hidden:
        mine = tallies[bluff.seat]
        mine.got_away += 1
        mine.biggest_bluff = max(mine.biggest_bluff, len(bluff.cards))
    return tallies
