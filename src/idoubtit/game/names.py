"""Players' names: any script, so long as they survive a record and are safe to print."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from idoubtit.game.errors import RulesError, quoted
from idoubtit.words import message

MAX_NAME = 64
MIN_PLAYERS, MAX_PLAYERS = 2, 10

# Persian, Indic scripts and emoji sequences need the joiners; flags need the tag characters.
_INVISIBLE_ALLOWED = {"\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))}
# Direction marks and the like, which come along unseen with a name copied from a chat or a contact.
_STOWAWAYS = re.compile("[\u00ad\u061c\u180e\u200b\u200e\u200f\u202a-\u202d\u2060-\u2064\u2066-\u206f\ufeff]")
_BLANK_LETTERS = set("\u115f\u1160\u3164\uffa0\u2800")
# Unicode's default ignorable code points that are not controls, and the few symbols that draw as a blank.
_UNSEEN = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0\ufff0-\ufffc"
    "\U0001d159\U000e0000-\U000e0fff]"
)
# Cyrillic and Greek letters that are drawn as Latin ones, in one case or the other.
_LOOK_ALIKES = str.maketrans("авекмнорстухіјѕαβεζηικμνορτυχ", "abekmhopctyxijsabezhikmnoptyx")


def name_key(name: str) -> str:
    """Equal for names that differ only by case, spacing, direction marks or the way accents are encoded."""
    name = _STOWAWAYS.sub("", name)
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return " ".join("".join(c for c in folded if c not in _INVISIBLE_ALLOWED).replace("’", "'").split())


def look_of(name: str) -> str:
    """Equal also for names that look alike. For seating only, since stored records must still read."""
    return "".join(_UNSEEN.sub("", name_key(_UNSEEN.sub("", name))).translate(_LOOK_ALIKES).split())


def clean_name(name: str) -> str:
    """The name with its spacing tidied and without direction marks, or a `RulesError`."""
    name = " ".join(_STOWAWAYS.sub("", name).split())
    if len(name) > MAX_NAME:
        raise RulesError(message("name_too_long", most=MAX_NAME, given=quoted(name)))
    kinds = {unicodedata.category(c) for c in name if c not in _INVISIBLE_ALLOWED | _BLANK_LETTERS}
    if kinds & {"Cc", "Cf", "Cs"}:
        raise RulesError(message("name_controls", given=quoted(name)))
    if all(kind[0] in "MZ" for kind in kinds):
        raise RulesError(message("name_empty"))
    if name.startswith("#") or any(mark in name for mark in ",:，、"):
        raise RulesError(message("name_marks", given=quoted(name)))
    return name


def seat_names(players: int | Iterable[str]) -> tuple[str, ...]:
    """Checked names in seat order; a number gives "Player 1" and so on."""
    if isinstance(players, str):
        raise RulesError("players is a number or a list of names, not one string")
    if isinstance(players, int):
        check_player_count(players)
        players = [f"Player {seat + 1}" for seat in range(players)]
    return _checked(tuple(players))


def check_player_count(count: int) -> None:
    if not MIN_PLAYERS <= count <= MAX_PLAYERS:
        raise RulesError(message("player_count", least=MIN_PLAYERS, most=MAX_PLAYERS, count=count))


@lru_cache(maxsize=64)
def _checked(players: tuple[str, ...]) -> tuple[str, ...]:
    check_player_count(len(players))
    names = tuple(map(clean_name, players))
    keys = [name_key(name) for name in names]
    for name, key in zip(names, keys, strict=True):
        if keys.count(key) > 1:
            raise RulesError(message("name_twice", name=name))
    return names
