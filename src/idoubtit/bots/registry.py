"""Every built-in player, by name. A new one needs its own file and a line here."""

from pkgutil import resolve_name

from idoubtit.bots.base import Bot
from idoubtit.bots.rivals.cast import CAST
from idoubtit.bots.rivals.character import Character
from idoubtit.game import CheatError
from idoubtit.game.errors import quoted
from idoubtit.words import one_of

# Classes are named rather than imported, so that only a game with an expert pays for NumPy.
_LEVELS = {
    "easy": "players.easy:Easy",
    "casual": "players.casual:Casual",
    "sharp": "players.sharp:Sharp",
    "expert": "expert.player:Expert",
}
_YARDSTICKS = {
    "plain": "players.yardsticks:Plain",
    "honest": "players.yardsticks:Honest",
    "remembers": "players.yardsticks:Remembers",
    "never-calls": "players.yardsticks:NeverCalls",
    "calls-often": "players.yardsticks:CallsOften",
    "always-calls": "players.yardsticks:AlwaysCalls",
    "always-pads": "players.yardsticks:AlwaysPads",
    "prover": "players.yardsticks:CallsProven",
    "adapts": "players.yardsticks:Adapts",
    "grudge": "players.yardsticks:Grudge",
    "moody": "players.yardsticks:Moody",
    "closer": "players.yardsticks:Closer",
    "decoy": "players.attackers:Decoy",
    "liar": "players.attackers:Liar",
    "sneak": "players.attackers:Sneak",
    "sniper": "players.attackers:Sniper",
    "random": "players.random_player:RandomPlayer",
}

LEVELS: tuple[str, ...] = tuple(_LEVELS)
"""Those that people play against, weakest first. Each one's label is `level_NAME` in words/en/home.ftl."""
OPPONENTS: tuple[str, ...] = (*_LEVELS, *CAST)
"""Those, and the rivals."""
BUILT_IN: tuple[str, ...] = (*OPPONENTS, *_YARDSTICKS)
"""Those, and the yardsticks that only the arena seats."""


def built_in(name: str, seed: int | None = None) -> Bot:
    """A level, a rival or a yardstick."""
    if (rival := CAST.get(name)) is not None:
        return Character(rival.habits, seed) if rival.habits else built_in(rival.level, seed)
    kind: type[Bot] = resolve_name(f"{__package__}.{(_LEVELS | _YARDSTICKS)[name]}")
    return kind(seed)


def make_bot(level: str, seed: int | None = None) -> Bot:
    """A level or a rival, new for one seat of one game. Without a `seed` it cannot be predicted."""
    if level not in OPPONENTS:
        raise CheatError(f"{quoted(level)} is not a level: use {one_of(LEVELS)}, or a rival: {one_of(CAST)}")
    return built_in(level, seed)
