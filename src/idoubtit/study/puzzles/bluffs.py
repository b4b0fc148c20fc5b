"""Which card do you bluff with, to finish on a truth?"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from idoubtit.bots.basics import ranks_due
from idoubtit.game import Game, Rank, Rules
from idoubtit.game.cards import without
from idoubtit.study.puzzles.puzzle import Puzzle, faces_of, positions
from idoubtit.study.snapshot import snapshot
from idoubtit.words import Message, all_of, message


class _Level(NamedTuple):
    turns: range
    """How many true plays follow the bluff."""
    players: tuple[int, ...]
    orders: tuple[str, ...]
    shows_ranks: bool


_LEVELS = {
    1: _Level(range(1, 3), (4,), ("up",), True),
    2: _Level(range(2, 5), (4, 5), ("up",), True),
    3: _Level(range(2, 4), (4,), ("up",), False),
    4: _Level(range(2, 6), (3, 5, 6), ("up",), False),
    5: _Level(range(3, 7), (4, 5, 6), ("up", "down"), False),
}
RANKS_SHOWN = 5


def bluff_puzzle(level: int, random: Random) -> Puzzle:
    wanted = _LEVELS[level]
    while True:
        rules = Rules(order=random.choice(wanted.orders))
        for game in positions(rules, random.choice(wanted.players), random):
            if game.turn is not None and (found := _puzzle_in(game, game.turn, wanted)):
                return found


def _true_plays(hand: Sequence[Rank], ahead: Sequence[Rank]) -> int | None:
    """How many turns this hand takes, if every one of them can be true."""
    groups = set(hand)
    return len(groups) if groups == set(ahead[: len(groups)]) else None


def _puzzle_in(game: Game, me: int, wanted: _Level) -> Puzzle | None:
    hand, [now] = game.hand(me), game.may_claim
    if now in hand or not 1 < len(set(hand)) <= wanted.turns.stop:
        return None
    view = game.view(me)
    ahead = ranks_due(view, now)[1:]
    turns_after = {card: _true_plays(without(hand, [card])[0], ahead) for card in set(hand)}
    right = [(card, turns) for card, turns in turns_after.items() if turns]
    if len(right) != 1 or right[0][1] not in wanted.turns:
        return None
    [(card, turns)] = right
    given = [message(f"puzzle_order_{game.rules.order}", count=len(game.players))]
    if wanted.shows_ranks:
        given.append(message("puzzle_ranks_ahead", ranks=all_of(_named(ahead[:RANKS_SHOWN]))))
    why = message("puzzle_spare_card", count=turns, ranks=all_of(_named(ahead[:turns])), rank=card)
    return Puzzle(
        game.players, faces_of(game), snapshot(view), [], given, int(card), [why], message("puzzle_bluff")
    )


def _named(ranks: Sequence[Rank]) -> list[Message]:
    return [message("ranks", rank=rank) for rank in ranks]
