"""What a puzzle is, and the games in which puzzles are found."""

from collections.abc import Iterator
from random import Random

from msgspec import Struct

from idoubtit.bots import make_bot
from idoubtit.bots.playing import play_out
from idoubtit.bots.rivals.cast import CAST
from idoubtit.game import Game, Rules
from idoubtit.game.cards import Cards
from idoubtit.study.snapshot import Snapshot
from idoubtit.words import Message

LEVELS = range(1, 6)
MAX_MOVES = 60
# Those who plan their hands, and do not need the network, whose sums differ from one processor to another.
_COMPANY = ("hopper", "biscuit", "bongo", "duchess", "pebble", "mabel")
_FACES = {CAST[name].name: CAST[name].avatar for name in _COMPANY}


class Pile(Struct):
    """The part of one pile's story that bears on a puzzle."""

    says: list[Message]
    taker: int | None = None


class Choice(Struct):
    says: Message
    cards: Cards = ()


class Puzzle(Struct):
    players: tuple[str, ...]
    avatars: list[str]
    seen: Snapshot
    history: list[Pile]
    given: list[Message]
    answer: int
    """Its place among any `choices`. Otherwise 1 for "it can be true", or the rank to bluff with."""
    why: list[Message]
    asks: Message
    choices: list[Choice] = []
    id: str = ""
    kind: str = ""
    level: int = 0


def faces_of(game: Game) -> list[str]:
    return [_FACES[name] for name in game.players]


def positions(rules: Rules, players: int, random: Random) -> Iterator[Game]:
    """One game, before each move and after it."""
    names = random.sample(_COMPANY, players)
    game = Game(rules, [CAST[name].name for name in names], seed=random.getrandbits(32))
    bots = [make_bot(name, random.getrandbits(32)) for name in names]
    for _ in range(MAX_MOVES):
        if game.over:
            return
        yield game
        yield from (game for _ in play_out(game, bots, 1))
