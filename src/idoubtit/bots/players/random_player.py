"""The baseline that knows nothing but the rules."""

from idoubtit.bots.base import Bot
from idoubtit.game import Claim, Draw, Move, Pass, View


class RandomPlayer(Bot):
    """Takes each of the environment's legal actions with equal chance, and so calls half of all claims."""

    def play(self, view: View) -> Move:
        claims = len(view.may_claim) * view.max_count
        choice = self.random.randrange(claims + (view.may_draw or view.may_pass))
        if choice == claims:
            return Draw() if view.may_draw else Pass()
        more, rank = divmod(choice, len(view.may_claim))
        hand, cards = list(view.hand), []
        for laid in range(min(more + 1 + view.rules.hidden_extras, len(hand))):
            card = self.random.choice([*dict.fromkeys(hand), *[None] * (laid > more)])
            if card is None:
                break
            hand.remove(card)
            cards.append(card)
        return Claim(view.may_claim[rank], cards, more + 1)

    def call(self, view: View) -> bool:
        return self.random.random() < 0.5
