"""The `key: value` lines that open a record."""

import re
from typing import NamedTuple

from idoubtit.game import Rules, RulesError
from idoubtit.game.errors import quoted
from idoubtit.game.names import name_key, seat_names
from idoubtit.game.position import Position
from idoubtit.game.rules import SETTINGS, check_preset, check_setting, with_limit
from idoubtit.record.errors import Ambiguous, Unreadable, at_line
from idoubtit.record.words import COUNT_WORDS, rank_meant, tokens
from idoubtit.words import all_of, message

FORMAT = 1
_KEYS = ("format", "rules", "players", "first", "me", *SETTINGS)
_ENTRY = re.compile(r"([^:：]*)[:：](.*)", re.DOTALL)
_THOUSANDS = re.compile(r"(?<=[0-9]),(?=[0-9]{3}\b)")
_OF_CARDS = re.compile(r"-cards?$")
_MOVE_WORDS = {"starter", "holds", "claims", "shows", "takes", "draws", "has", "calls", "passes", "discards"}
_LONG_NAMES = {"verish-ne-verish": "verish", "el-mentiroso": "mentiroso"}
_OTHER_KEYS = {"discards": "discard", "wilds": "wild", "wild-card": "wild", "wild-cards": "wild"}
_OTHER_VALUES = {"no": "none", "none": "no", "four-of-a-kind": "fours", "all-but-1": "all-but-one"}


class Header(NamedTuple):
    rules: Rules
    players: tuple[str, ...]
    first: int
    me: int | None


def _dashed(text: str) -> str:
    return "-".join(tokens(re.sub(r"[-_/\u2010-\u2015\u2212]", " ", text)))


def read_preset(text: str) -> str:
    name = _dashed(text)
    return check_preset(_LONG_NAMES.get(name.replace("'", ""), name.removesuffix("-deception")))


def _read_key(text: str) -> str:
    key = _dashed(text)
    return _OTHER_KEYS.get(key, key)


def read_setting(key: str, value: str) -> tuple[str, int | str]:
    key, value = _read_key(key), value.strip()
    word = value if value.startswith("-") else _dashed(_THOUSANDS.sub("", value))
    rank = rank_meant(word)
    meant = _OTHER_VALUES.get(word) if rank is None else rank.plural.lower()
    for each in (word, meant):
        if key in SETTINGS and each in SETTINGS[key].words:
            return key, each
    word = _OF_CARDS.sub("", word)
    return key, check_setting(key, COUNT_WORDS.index(word) if word in COUNT_WORDS else word)


class HeaderReader:
    def __init__(self) -> None:
        self.lines: dict[str, int] = {}
        self._preset = "classic"
        self._settings: dict[str, int | str] = {}
        self._players: tuple[str, ...] = ()
        self._named: dict[str, str] = {}

    def take(self, number: int, text: str) -> bool:
        """Read a header line. False if this is not one."""
        found = _ENTRY.fullmatch(text)
        if not found:
            if not self._players and not _MOVE_WORDS & set(tokens(text)):
                raise Unreadable(message("record_not_a_header_line", given=quoted(text)))
            return False
        key, value = _read_key(found[1]), found[2].strip()
        if key not in _KEYS:
            if _MOVE_WORDS & set(tokens(text.replace(":", " "))):
                return False
            raise Unreadable(message("record_not_a_key", given=quoted(found[1].strip()), keys=all_of(_KEYS)))
        if key in self.lines:
            raise Ambiguous(message("record_key_twice", key=key, line=str(self.lines[key])))
        self.lines[key] = number
        self._read(key, value)
        return True

    def _read(self, key: str, value: str) -> None:
        if key == "players":
            self._players = _read_players(value)
        elif key in ("first", "me"):
            self._named[key] = value
        elif key == "rules":
            self._preset = read_preset(value)
        elif key == "format":
            if value != str(FORMAT):
                raise Unreadable(message("record_other_format", format=FORMAT, given=quoted(value)))
        else:
            self._settings.update([read_setting(key, value)])

    def finish(self) -> Header:
        if not self.lines:
            raise Unreadable(message("record_no_header"))
        if not self._players:
            raise Unreadable(message("record_no_players"))
        last_rule = max(self.lines.get(key, 0) for key in ("rules", *SETTINGS))
        with at_line(last_rule or self.lines["players"]):
            rules = Rules(self._preset, **self._settings)
            rules.deal_sizes(len(self._players))
        return Header(rules, self._players, self._seat("first") or 0, self._seat("me"))

    def _seat(self, key: str) -> int | None:
        if key not in self._named:
            return None
        keys = [name_key(name) for name in self._players]
        with at_line(self.lines[key]):
            if name_key(self._named[key]) not in keys:
                raise RulesError(
                    message(
                        "record_not_a_player", given=quoted(self._named[key]), players=all_of(self._players)
                    )
                )
        return keys.index(name_key(self._named[key]))


def _read_players(value: str) -> tuple[str, ...]:
    names = re.split("[,，、]", value.rstrip(", "))
    if len(names) == 1:
        names = re.split("[;\t]", value)
    if len(names) == 1 and " " in value:
        raise Ambiguous(message("record_needs_commas"))
    return seat_names(names)


def write_header(position: Position, me: int | None) -> list[str]:
    # `rules` stands first because that line tells a bot that a game begins.
    entries = {
        "rules": position.rules.preset,
        "format": FORMAT,
        **with_limit(position.rules, position.play_limit).changes(),
        "players": ", ".join(position.players),
        "first": position.players[position.first],
    }
    if me is not None:
        entries["me"] = position.players[me]
    return [f"{key}: {value}" for key, value in entries.items()]
