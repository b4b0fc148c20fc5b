"""What I saw for myself, so that a reason can say "you saw" where that is so."""

from collections import Counter
from collections.abc import Sequence

from idoubtit.game import Rank
from idoubtit.game.cards import Cards
from idoubtit.game.movements import Movement, Place, Where

PILE = (Place.BENEATH, Place.LAST_PLAY)


class Sightings:
    def __init__(self, players: int) -> None:
        self._pile: dict[Where, Counter[Rank]] = {place: Counter() for place in PILE}
        self.going: list[Counter[Rank]] = [Counter() for _ in range(players)]
        """The cards that I saw go to each seat, since I last saw their rank leave it or go elsewhere."""
        self.last: dict[Rank, int] = {}
        """How many of a rank I saw go, the last time that I saw any."""

    def in_pile(self, rank: Rank) -> int:
        return sum(seen[rank] for seen in self._pile.values())

    def turn_over(self, cards: Cards) -> None:
        self._pile[Place.LAST_PLAY] = Counter(cards)

    def follow(self, moves: Sequence[Movement], picked_up: Cards | None) -> None:
        """`picked_up` is the whole pile, where it was I who took it."""
        arriving: dict[int, Counter[Rank]] = {}
        for source, target, _, cards in moves:
            seen = Counter(cards)
            if source in self._pile:
                seen, self._pile[source] = self._pile[source], Counter()
                if isinstance(target, int):
                    arriving.setdefault(target, Counter()).update(seen)
            if target in self._pile:
                self._pile[target].update(seen)
            elif isinstance(source, int):
                for rank in seen:
                    del self.going[source][rank]
        for seat, seen in arriving.items():
            for other, going in enumerate(self.going):
                for rank in () if other == seat else picked_up or seen:
                    del going[rank]
            self.going[seat] += seen
            self.last |= seen
