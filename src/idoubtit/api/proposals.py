"""A table as a form has it so far: whether it can be dealt and, if not, what would mend it."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct, json, structs

from idoubtit.api.bodies import decoded
from idoubtit.game import CheatError, Rules
from idoubtit.game.describe import describe
from idoubtit.game.errors import Clash, words_of
from idoubtit.game.names import MAX_PLAYERS, MIN_PLAYERS
from idoubtit.game.rules import PRESETS, SETTINGS, check_preset
from idoubtit.tables.commands import Name
from idoubtit.tables.decide import refusal_for
from idoubtit.tables.seating import checked_name
from idoubtit.tables.settings import Settings
from idoubtit.words import Message

Changes: TypeAlias = dict[str, int | str]

SHORT_HAND = 7
LONGEST_HAND = 20
MOST_REMEDIES = 3


class Proposal(Struct):
    preset: str
    rules: Changes
    players: Annotated[int, Meta(ge=MIN_PLAYERS, le=MAX_PLAYERS)]
    names: Annotated[list[Name], Meta(max_length=MAX_PLAYERS)] = []
    for_two: bool = False


class RulesClash(Struct):
    words: Message
    remedies: list[Changes]


class WrongName(Struct):
    index: int
    words: Message


class Trial(Struct):
    sentence: Message | None
    clash: RulesClash | None
    name: WrongName | None
    short_hand: int | None
    """The size of hand for a short deal."""
    undealable: dict[str, dict[str, Message]]
    """For each setting, and for `players`, the values that would clash with the rest, and why."""
    for_two: Message | None = None
    """What the rules for two would change."""


def try_rules(body: bytes) -> bytes:
    """For the set-up forms, since a page holds no rules."""
    return json.encode(try_proposal(decoded(body, Proposal)))


def try_proposal(proposal: Proposal) -> Trial:
    check_preset(proposal.preset)
    clash, name = _clash(proposal, {}), _wrong_name(proposal.names)
    short_hand = next(
        (size for size in range(SHORT_HAND, 0, -1) if not _clash(proposal, {"hand-size": size})), None
    )
    if clash is not None:
        return Trial(None, RulesClash(_as("form", clash), _remedies(proposal)), name, short_hand, {})
    settings, players = Settings(proposal.preset, proposal.rules, for_two=proposal.for_two), proposal.players
    sentence = describe(settings.rules_for(players), players)
    return Trial(sentence, None, name, short_hand, _undealable(proposal), settings.offer_for(players))


def _clash(proposal: Proposal, changes: Changes) -> Message | None:
    try:
        # Not through the tables' cache of rule sets, which these many trials would empty.
        Rules(proposal.preset, **proposal.rules | changes).deal_sizes(proposal.players)
    except Clash as error:
        return words_of(error)
    return None


def _as(attribute: str, clash: Message) -> Message:
    return Message(f"{clash.key}.{attribute}", clash.values)


def _undealable(proposal: Proposal) -> dict[str, dict[str, Message]]:
    tried: dict[str, dict[str, Message | None]] = {
        key: {str(value): _clash(proposal, {key: value}) for value in setting.choices}
        for key, setting in SETTINGS.items()
    }
    counts = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    tried["players"] = {str(count): _clash(structs.replace(proposal, players=count), {}) for count in counts}
    return {
        key: {value: _as("choice", clash) for value, clash in clashes.items() if clash}
        for key, clashes in tried.items()
    }


def _remedies(proposal: Proposal) -> list[Changes]:
    """One for each setting that could mend it alone; failing that, back to the preset."""
    preset = PRESETS[proposal.preset]
    remedies = []
    for key, setting in SETTINGS.items():
        numbers = setting.offered
        if key == "hand-size":
            # As near as can be to the hand that was asked for.
            asked = str((preset | proposal.rules)[key])
            numbers = range(min(int(asked), LONGEST_HAND) if asked.isdecimal() else SHORT_HAND, 0, -1)
        values: list[int | str] = [*numbers, preset[key], *setting.words]
        remedies += [{key: value} for value in values if not _clash(proposal, {key: value})][:1]
    return remedies[:MOST_REMEDIES] or [preset]


def _wrong_name(names: list[str]) -> WrongName | None:
    for index, name in enumerate(names):
        try:
            checked_name(name, names[:index])
        except CheatError as error:
            return WrongName(index, refusal_for(error).words)
    return None
