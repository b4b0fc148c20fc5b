"""A table as a form has it so far: whether it can be dealt and, if not, what would mend it."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from idoubtit.game import CheatError
from idoubtit.game.describe import describe
from idoubtit.game.errors import Clash
from idoubtit.game.names import MAX_PLAYERS, MIN_PLAYERS
from idoubtit.game.rules import PRESETS, SETTINGS, check_preset
from idoubtit.tables.commands import Name
from idoubtit.tables.decide import refusal_for
from idoubtit.tables.seating import checked_name
from idoubtit.tables.settings import rules_from

Changes: TypeAlias = dict[str, int | str]

SHORT_HAND = 7
LONGEST_HAND = 20
MOST_REMEDIES = 3


class Draft(Struct):
    preset: str
    rules: Changes
    players: Annotated[int, Meta(ge=MIN_PLAYERS, le=MAX_PLAYERS)]
    names: Annotated[list[Name], Meta(max_length=MAX_PLAYERS)] = []


class RulesClash(Struct):
    key: str
    values: dict[str, int]
    remedies: list[Changes]


class WrongName(Struct):
    index: int
    message: str


class Trial(Struct):
    sentence: str | None
    clash: RulesClash | None
    name: WrongName | None
    short_hand: int | None
    """The size of hand for a short deal."""


def try_draft(draft: Draft) -> Trial:
    check_preset(draft.preset)
    sentence = clash = None
    try:
        rules = rules_from(draft.preset, draft.rules)
        rules.deal_sizes(draft.players)
        sentence = describe(rules, draft.players)
    except Clash as error:
        clash = RulesClash(error.key, error.values, _remedies(draft))
    short_hand = next((size for size in range(SHORT_HAND, 0, -1) if _deals(draft, {"hand-size": size})), None)
    return Trial(sentence, clash, _wrong_name(draft.names), short_hand)


def _deals(draft: Draft, changes: Changes) -> bool:
    try:
        rules_from(draft.preset, draft.rules | changes).deal_sizes(draft.players)
    except Clash:
        return False
    return True


def _remedies(draft: Draft) -> list[Changes]:
    """One for each setting that could mend it alone; failing that, back to the preset."""
    preset = PRESETS[draft.preset]
    remedies = []
    for key, setting in SETTINGS.items():
        numbers = setting.numbers[:LONGEST_HAND]
        if key == "hand-size":
            # As near as can be to the hand that was asked for.
            asked = str((preset | draft.rules)[key])
            numbers = range(min(int(asked), LONGEST_HAND) if asked.isdecimal() else SHORT_HAND, 0, -1)
        values: list[int | str] = [*numbers, preset[key], *setting.words]
        remedies += [{key: value} for value in values if _deals(draft, {key: value})][:1]
    return remedies[:MOST_REMEDIES] or [preset]


def _wrong_name(names: list[str]) -> WrongName | None:
    for index, name in enumerate(names):
        try:
            checked_name(name, names[:index])
        except CheatError as error:
            return WrongName(index, str(refusal_for(error)))
    return None
