"""What keeps every built-in player within the rules, whatever its habits."""

from abc import abstractmethod

from idoubtit.bots.base import Bot
from idoubtit.bots.reasoning.follower import by_kind, move_of
from idoubtit.bots.reasoning.nearest import refit
from idoubtit.game import Claim, Move, View


class Lawful(Bot):
    @abstractmethod
    def wish(self, view: View) -> Move:
        """A move from `view.legal`, but that it may name any count."""

    def play(self, view: View) -> Move:
        move, counts = self.wish(view), view.legal.counts
        if not isinstance(move, Claim) or move.count in counts:
            return move
        nearest, laid = min(counts, key=lambda count: abs(count - move.count)), by_kind(view, move.cards)
        refit(by_kind(view, view.hand), laid, move.rank - 1, move.count, nearest)
        return move_of(view, move.rank - 1, laid, nearest)
