"""A rule set as validated data: a preset plus the settings that the table changes."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import Any, Literal, NamedTuple, get_args

from idoubtit.game.cards import Rank
from idoubtit.game.coding import coded, ranks_in
from idoubtit.game.deck import PACKS, WILD, Deck, deck_of
from idoubtit.game.errors import Clash, RulesError, quoted
from idoubtit.game.names import MAX_PLAYERS, MIN_PLAYERS, check_player_count
from idoubtit.game.presets import CHANGES
from idoubtit.game.turns import followers
from idoubtit.words import Message, all_of, message, one_of

MAX_NUMBER = 1_000_000
_ANY_NUMBER = range(1, MAX_NUMBER + 1)


class Setting(NamedTuple):
    """What a setting takes. Records, flags, forms and the rules sentence are all made from these."""

    usual: int | str
    """Its value under `classic`."""
    words: tuple[str, ...]
    group: str
    """The heading under which a form has it."""
    numbers: Sequence[int]
    offered: Sequence[int]
    """The numbers that a form lists."""

    @property
    def choices(self) -> list[int | str]:
        return [*self.words, *self.offered]

    def explain(self) -> Message:
        numbers = self.numbers
        if isinstance(numbers, range):
            return one_of([*self.words, message("a_number_from", least=numbers[0], most=numbers[-1])])
        return one_of([*self.words, *numbers])


def _setting(
    group: str, usual: int | str, numbers: Sequence[int] = (), offered: Sequence[int] | None = None
) -> Any:
    return field(default=usual, metadata={"group": group, "numbers": numbers, "offered": offered or numbers})


@dataclass(frozen=True, init=False, repr=False)
class Rules:
    """`Rules("classic", max_cards="any")`. Settings that cannot be played raise `RulesError`."""

    preset: str
    # Each setting is declared here and nowhere else. Its words for people are in words/en/rules.ftl.
    decks: int | Literal["auto"] = _setting("cards", "auto", range(1, 5))
    second_deck_from: int = _setting("cards", 9, range(MIN_PLAYERS, MAX_PLAYERS + 1))
    order: Literal["up", "down", "up-down", "up-down-same", "same"] = _setting("claims", "up")
    opening: Literal["ace", "any", "starter"] = _setting("claims", "ace")
    max_cards: int | Literal["any"] = _setting("claims", 4, _ANY_NUMBER, offered=range(1, 9))
    callers: Literal["anyone", "next"] = _setting("calls", "anyone")
    next_after_call: Literal["left", "caller-if-right", "winner", "loser", "after-loser"] = _setting(
        "calls", "left"
    )
    rank_after_call: Literal["continue", "any"] = _setting("calls", "continue")
    passing: Literal["no", "draw", "free"] = _setting("claims", "no")
    last_play: Literal["face-down", "face-up"] = _setting("ending", "face-down")
    hand_size: int | Literal["all", "all-but-one"] = _setting(
        "cards", "all", _ANY_NUMBER, offered=range(3, 21)
    )
    places: int = _setting("ending", 1, range(1, 10))
    hidden_extras: int = _setting("claims", 0, range(3))
    play_limit: int | Literal["none"] = _setting(
        "ending", "none", _ANY_NUMBER, offered=(20, 40, 60, 100, 200, 500)
    )
    pack: int = _setting("cards", 52, tuple(PACKS))
    wild: Literal["none", "jokers", "twos"] = _setting("cards", "none")
    discard: Literal["none", "fours"] = _setting("cards", "none")
    last_call: Literal["counts", "free"] = _setting("ending", "counts")

    def __init__(self, preset: str = "classic", /, **settings: int | str) -> None:
        values = dict(PRESETS[check_preset(preset)])
        for name, value in settings.items():
            key = name.replace("_", "-")
            values[key] = check_setting(key, value)
        object.__setattr__(self, "preset", preset)
        for key, value in values.items():
            object.__setattr__(self, key.replace("-", "_"), value)
        if self.order == "same" and self.rank_after_call != "any" and self.passing != "free":
            raise Clash(message("clash_rank_never_changes"))
        if (rank := WILD[self.wild]) and rank not in (Rank.JOKER, *PACKS[self.pack]):
            raise Clash(message("clash_no_wild", pack=self.pack, wild=self.wild, rank=rank))
        if self.hand_size == "all":
            self._refuse_stock_rules(message("clash_all_dealt"))

    def __repr__(self) -> str:
        changes = "".join(f", {key.replace('-', '_')}={value!r}" for key, value in self.changes().items())
        return f"Rules({self.preset!r}{changes})"

    def settings(self) -> dict[str, int | str]:
        """Every setting, under the name it has in a record."""
        return {key: getattr(self, key.replace("-", "_")) for key in SETTINGS}

    def changes(self) -> dict[str, int | str]:
        """The settings that differ from the preset."""
        return {key: value for key, value in self.settings().items() if value != PRESETS[self.preset][key]}

    def ranks_after(self, rank: Rank) -> tuple[Rank, ...]:
        """What `order` lets a player claim once `rank` has been claimed, while no rank has been discarded."""
        ranks = deck_of(self.pack, self.wild, 1).rank_bits
        return ranks_in((rank != Rank.JOKER and followers(coded(self), ranks, rank - 1)) or ranks)

    def decks_for(self, players: int) -> int:
        if self.decks == "auto":
            return 2 if players >= self.second_deck_from else 1
        return self.decks

    def deck_for(self, players: int) -> Deck:
        return deck_of(self.pack, self.wild, self.decks_for(players))

    def deal_sizes(self, players: int, first: int = 0) -> list[int]:
        """Each seat's number of cards. Raises `RulesError` if so many cannot play these rules."""
        check_player_count(players)
        total = len(self.deck_for(players).cards)
        if isinstance(self.hand_size, str):
            each, extra = divmod(total - (self.hand_size == "all-but-one"), players)
            return [each + ((seat - first) % players < extra) for seat in range(players)]
        dealt = self.hand_size * players
        if dealt > total:
            raise Clash(
                message("clash_too_few_cards", each=self.hand_size, players=players, dealt=dealt, total=total)
            )
        if dealt == total:
            self._refuse_stock_rules(message("clash_none_left", each=self.hand_size, players=players))
        return [self.hand_size] * players

    def _refuse_stock_rules(self, because: Message) -> None:
        if self.opening == "starter":
            raise Clash(message("clash_no_starter", because=because))
        if self.passing == "draw":
            raise Clash(message("clash_no_stock", because=because))


def _words_in(kind: object) -> tuple[str, ...]:
    return (
        (kind,)
        if isinstance(kind, str)
        else tuple(word for part in get_args(kind) for word in _words_in(part))
    )


SETTINGS: dict[str, Setting] = {
    each.name.replace("_", "-"): Setting(getattr(Rules, each.name), _words_in(each.type), **each.metadata)
    for each in fields(Rules)
    if each.metadata
}
PRESETS: dict[str, dict[str, int | str]] = {
    name: {key: setting.usual for key, setting in SETTINGS.items()} | changes
    for name, changes in CHANGES.items()
}
"""Every setting of each."""


def check_preset(preset: str) -> str:
    if preset not in PRESETS:
        raise RulesError(message("not_a_preset", given=quoted(preset), presets=one_of(PRESETS)))
    return preset


def check_setting(key: str, value: object) -> int | str:
    """The value as the setting holds it; digits in a string count as a number."""
    setting = SETTINGS.get(key)
    if setting is None:
        raise RulesError(message("not_a_setting", given=quoted(key), settings=all_of(SETTINGS)))
    if isinstance(value, str) and value.isdecimal() and len(value) < 10:
        value = int(value)
    if isinstance(value, str) and value in setting.words:
        return value
    if type(value) is int and value in setting.numbers:
        return value
    raise RulesError(message("not_a_value", setting=key, values=setting.explain(), given=quoted(value)))


def to_rules(rules: Rules | str) -> Rules:
    return Rules(rules) if isinstance(rules, str) else rules


def with_limit(rules: Rules, play_limit: int | str) -> Rules:
    if play_limit == rules.play_limit:
        return rules
    return Rules(rules.preset, **rules.settings() | {"play-limit": play_limit})
