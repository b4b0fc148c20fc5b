"""People who come to the rivals' table with one idea, as bench/rivals.py seats them."""

from idoubtit.bots import Bot
from idoubtit.bots.basics import strays, truth
from idoubtit.bots.players.yardsticks import Honest
from idoubtit.bots.registry import built_in
from idoubtit.game import Claim, Move, View

SMALL_PILE = 5


class Junk(Honest):
    """Lays so many false cards every turn, or from one to three at random. Only its last play is true."""

    def __init__(self, cards: int | None, seed: int | None = None) -> None:
        super().__init__(seed)
        self._cards = cards

    def wish(self, view: View) -> Move:
        rank = self.random.choice(view.legal.ranks)
        if not (junk := strays(view, rank)):
            return truth(view, rank)
        return Claim(rank, junk[: min(self._cards or self.random.randint(1, 3), view.max_count)])


class Bluffer(Honest):
    """Calls as `honest` does. It sheds two cards when it must bluff, and pads a lone card on a small pile."""

    def wish(self, view: View) -> Move:
        move = super().wish(view)
        rank = move.rank if isinstance(move, Claim) else view.legal.ranks[0]
        spare = strays(view, rank)
        if len(spare) < 3 or view.max_count < 2:
            return move
        if not isinstance(move, Claim) or view.deck.is_lie(rank, move.count, move.cards):
            return Claim(rank, spare[:2])
        return (
            Claim(rank, [rank, spare[0]]) if move.cards == (rank,) and view.pile_size < SMALL_PILE else move
        )


JUNK = {"junk_1": 1, "junk_2": 2, "junk_3": 3, "junk_any": None}


def seated(name: str, seed: int) -> Bot:
    """One of these, or a built-in player."""
    if name in JUNK:
        return Junk(JUNK[name], seed)
    return Bluffer(seed) if name == "bluffer" else built_in(name, seed)
