"""A player for children: forgetful and forgiving."""

from idoubtit.bots.base import Bot
from idoubtit.bots.basics import is_last_play, too_many, true_ranks, truth
from idoubtit.game import Claim, Draw, Move, Pass, View


class Easy(Bot):
    """Bluffs only when it must, with any card, and often misses what its own hand proves."""

    def play(self, view: View) -> Move:
        if ranks := true_ranks(view):
            return truth(view, self.random.choice(ranks))
        if (view.may_draw or view.may_pass) and (len(view.hand) == 1 or self.random.random() < 0.6):
            return Draw() if view.may_draw else Pass()
        return Claim(self.random.choice(view.may_claim), [self.random.choice(view.hand)])

    def call(self, view: View) -> bool:
        chance = 0.5 if is_last_play(view) else 0.4 if too_many(view) else 0.04
        return self.random.random() < chance
