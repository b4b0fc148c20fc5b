"""The suits in a full record. The rules ignore them, but people remember their cards."""

import re
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from idoubtit.game import Game, Rank, events
from idoubtit.game.deck import Deck
from idoubtit.game.movements import Layout, Place, Where
from idoubtit.game.referee import facts
from idoubtit.game.secrets import face_up
from idoubtit.game.suits import RANK_OF, new_layout

NAMING = events.Holds | events.Starter | events.Claims | events.Draws
"""The events that choose among cards of one rank. Every other card's suit follows from these."""
Suits: TypeAlias = Sequence[Sequence[str]]
"""The cards of each `NAMING` event of a game in turn, such as "7H". Empty where they are not known."""

_RANK_NAMED = {str(rank): rank for rank in (*Rank, Rank.JOKER)}
_LISTED = re.compile(r"(?:^starter| holds| with| draws)(?: (?:(?:10|\w)[SHCD]|Joker))+$", re.MULTILINE)
_SUIT = re.compile(r"[SHCD]\b")


class Faces:
    """Where every card lies as a game is told: with its suit if the record has them, or as a bare rank."""

    def __init__(self, deck: Deck, suits: Suits) -> None:
        self._named = iter(suits)
        bare = Layout(map(str, deck.cards), _RANK_NAMED.__getitem__, _RANK_NAMED.__getitem__)
        self._layout = new_layout(deck) if suits else bare

    def __getitem__(self, where: Where) -> list[str]:
        return self._layout[where]

    @property
    def pile(self) -> list[str]:
        cards = self[Place.BENEATH] + self[Place.LAST_PLAY]
        return sorted(cards, key=lambda card: RANK_OF.get(card) or _RANK_NAMED[card])

    def follow(self, event: events.Event) -> list[str]:
        """Returns the cards that it moves."""
        return self._layout.follow(event, next(self._named, ()) if isinstance(event, NAMING) else ())


def fit(game: Game, suits: Suits) -> bool:
    """Whether each card that is named was where it is said to have come from."""
    faces = Faces(game.deck, suits)
    try:
        for event in filter(None, map(face_up, facts(game))):
            faces.follow(event)
    except ValueError:
        return False
    return True


def suited(line: str, cards: Iterable[str]) -> str:
    """A line that ends in a list of cards, with these in their place."""
    listed = list(cards)
    return " ".join([line.rsplit(" ", len(listed))[0], *listed])


def without_suits(record: str) -> str:
    """What `write` gives, from what `write_with_suits` gave."""
    header, gap, moves = record.partition("\n\n")
    return header + gap + _LISTED.sub(lambda listed: _SUIT.sub("", listed[0]), moves)
