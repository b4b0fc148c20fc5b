"""The baseline that knows nothing but the rules."""

from idoubtit.bots.lawful import Lawful
from idoubtit.game import Claim, Move, View


class RandomPlayer(Lawful):
    """Takes each of the environment's legal actions with equal chance, and so calls half of all claims."""

    def wish(self, view: View) -> Move:
        legal = view.legal
        claims = len(legal.ranks) * len(legal.counts)
        choice = self.random.randrange(claims + (legal.skip is not None))
        if choice == claims and legal.skip:
            return legal.skip
        row, rank = divmod(choice, len(legal.ranks))
        hand, cards, count = list(view.hand), [], legal.counts[row]
        for laid in range(min(count + view.rules.hidden_extras, len(hand))):
            card = self.random.choice([*dict.fromkeys(hand), *[None] * (laid >= count)])
            if card is None:
                break
            hand.remove(card)
            cards.append(card)
        return Claim(legal.ranks[rank], cards, count)

    def call(self, view: View) -> bool:
        return self.random.random() < 0.5
