"""A player for children: forgetful and forgiving."""

from idoubtit.bots.basics import is_last_play, too_many, true_ranks, truth
from idoubtit.bots.lawful import Lawful
from idoubtit.game import Claim, Move, View


class Easy(Lawful):
    """Bluffs only when it must, with any card, and often misses what its own hand proves."""

    def wish(self, view: View) -> Move:
        if ranks := true_ranks(view):
            return truth(view, self.random.choice(ranks))
        if (skip := view.legal.skip) and (len(view.hand) == 1 or self.random.random() < 0.6):
            return skip
        return Claim(self.random.choice(view.legal.ranks), [self.random.choice(view.hand)])

    def call(self, view: View) -> bool:
        chance = 0.5 if is_last_play(view) else 0.4 if too_many(view) else 0.04
        return self.random.random() < chance
