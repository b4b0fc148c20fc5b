"""Shuffling and dealing with suits, on which the Ace of Spades can decide who begins."""

from collections.abc import Sequence
from random import Random
from typing import Literal, NamedTuple

from idoubtit.game.referee import Game
from idoubtit.game.rules import Rules
from idoubtit.game.suits import RANK_OF, in_order, ranks_of, with_suits

_ACE_OF_SPADES = "AS"


class DealtCards(NamedTuple):
    first: int
    hands: list[list[str]]
    starter: str | None

    def game(self, rules: Rules, players: int | Sequence[str], seed: int | None = None) -> Game:
        hands, starter = list(map(ranks_of, self.hands)), self.starter and RANK_OF[self.starter]
        return Game(rules, players, first=self.first, seed=seed, hands=hands, starter=starter)

    def by_the_ace(self) -> Literal["ace-of-spades", "no-ace"]:
        """Why `first` begins, in a deal made with `ace_begins`."""
        return "ace-of-spades" if _ACE_OF_SPADES in self.hands[self.first] else "no-ace"


def shuffle_and_deal(rules: Rules, players: int, first: int, random: Random, ace_begins: bool) -> DealtCards:
    """With `ace_begins`, `first` is given the hand that was first dealt an Ace of Spades, if any was."""
    sizes, deck = rules.deal_sizes(players, first), with_suits(rules.deck_for(players))
    random.shuffle(deck)
    if ace_begins:
        made = _from_the_ace(deck[: sum(sizes)], players)
        hands = [made[(seat - first) % players] for seat in range(players)]
    else:
        hands = [[deck.pop() for _ in range(size)] for size in sizes]
    return DealtCards(first, list(map(in_order, hands)), deck.pop() if rules.opening == "starter" else None)


def _from_the_ace(cards: list[str], players: int) -> list[list[str]]:
    """Hands in order of play. The extra cards are dealt once it is known whom to count them from."""
    even = len(cards) - len(cards) % players
    ace = cards.index(_ACE_OF_SPADES) if _ACE_OF_SPADES in cards else 0
    hands, extras = [cards[(ace + seat) % players : even : players] for seat in range(players)], cards[even:]
    if ace >= even:
        extras.insert(0, extras.pop(ace - even))
    return [hand + extras[seat : seat + 1] for seat, hand in enumerate(hands)]
