"""What `play` and `replay` both say about a position."""

from collections import Counter
from collections.abc import Iterator

from idoubtit.game import Game
from idoubtit.game.cards import spell
from idoubtit.game.deck import SUITS
from idoubtit.game.position import Position
from idoubtit.study.story import ending
from idoubtit.words import Message, all_of, message, one_of

_FEW_RANKS = 3
"""So few are named, even when they are all that is left."""


def any_rank_goes(position: Position) -> bool:
    return position.may_claim == position.ranks_in_play and len(position.may_claim) > _FEW_RANKS


def ranks_open(position: Position) -> Message:
    if not any_rank_goes(position):
        return one_of(message("ranks", rank=rank) for rank in position.may_claim)
    if position.ranks_in_play == position.deck.ranks:
        return message("terminal_any_rank")
    return message("terminal_any_rank_left")


def ranks_discarded(position: Position) -> Message:
    """With more than one deck, a rank may be only partly gone."""
    return all_of(
        message(
            "terminal_some_of" if rank in position.ranks_in_play else "ranks", count=sets * SUITS, rank=rank
        )
        for rank, sets in sorted(Counter(position.discarded).items())
    )


def standings(game: Game) -> Iterator[str]:
    """The final places, one a line, and anything that is needed to make sense of them."""
    places = game.places
    for seat in sorted(range(len(places)), key=places.__getitem__):
        hand = game.hand(seat)
        key = "terminal_placed" if hand else "terminal_placed_out"
        who = message(key, name=game.players[seat], count=len(hand), cards=spell(hand))
        tie = "=" if places.count(places[seat]) > 1 else " "
        yield f"{message('place', place=places[seat])!s:>4}{tie} {who}"
    yield from map(str, ending(game))
