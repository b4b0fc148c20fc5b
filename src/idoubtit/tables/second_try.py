"""A new table that begins part of the way through a recorded game, with bots in the other seats."""

from collections.abc import Iterator
from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from idoubtit import words
from idoubtit.bots.registry import OPPONENTS
from idoubtit.bots.rivals.cast import CAST
from idoubtit.game import Game, events
from idoubtit.game.movements import Place
from idoubtit.game.referee import facts
from idoubtit.game.secrets import Dealt, Drawn, Fact, Laid
from idoubtit.record import read_game
from idoubtit.tables import entries
from idoubtit.tables.commands import Token
from idoubtit.tables.members import hash_token
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.round import COVER_LEVEL, Round
from idoubtit.tables.seating import AVATARS, MAX_NAME
from idoubtit.tables.settings import Avatar, Settings, spelled_out
from idoubtit.tables.suits import pick, with_suits
from idoubtit.tables.table import Table

MOST_FACTS = 4000
"""About 1,500 moves."""


class Sitter(Struct):
    avatar: Avatar
    bot: str | None = None


class SecondTry(Struct):
    token: Token
    record: str
    me: Annotated[int, Meta(ge=0)]
    fact: Annotated[int, Meta(ge=0)]
    """How many of the referee's facts to play again."""
    players: Annotated[list[Sitter], Meta(max_length=len(AVATARS))]
    kids: bool = False


def second_try(wanted: SecondTry, now: int, seed: int) -> list[str]:
    """The new table's log."""
    game, random = read_game(wanted.record), Random(seed)
    if wanted.fact > MOST_FACTS:
        raise Refusal("too-large", words.message("refused_too_far_in"))
    if not wanted.me < len(game.players) == len(wanted.players):
        raise Refusal("invalid", words.message("refused_no_such_point"))
    settings = Settings(game.rules.preset, spelled_out(game.rules), window=0, kids=wanted.kids)
    opened = entries.Opened(entries.LOG_FORMAT, settings, False, True, at=now)
    table, log = Table(opened), [entries.encode(opened)]

    def add(entry: entries.Entry) -> None:
        entry.at = now
        table.apply(entry)
        log.append(entries.encode(entry))

    for joined in _seating(game, wanted):
        add(joined)
    add(_deal(game, [member.id for member in table.lineup], random))
    assert table.round is not None
    for fact in facts(game)[: wanted.fact]:
        if (entry := _entry_for(fact, table.round, random)) is not None:
            add(entry)
    if wanted.me not in (table.round.game.turn, *table.round.game.callers):
        raise Refusal("invalid", words.message("refused_no_such_point"))
    return log


def _seating(game: Game, wanted: SecondTry) -> Iterator[entries.Joined]:
    # A record may have longer names than a table.
    fit = all(len(name) <= MAX_NAME for name in game.players)
    for seat, (name, sitter) in enumerate(zip(game.players, wanted.players, strict=True)):
        called = name if fit else f"{name[: MAX_NAME - 3].strip()} {seat + 1}"
        bot = sitter.bot if sitter.bot in OPPONENTS else COVER_LEVEL
        if seat == wanted.me:
            yield entries.Joined("person", called, sitter.avatar, hash_token(wanted.token))
        elif bot in CAST:
            yield entries.Joined("bot", called, sitter.avatar, level=CAST[bot].level, rival=bot)
        else:
            yield entries.Joined("bot", called, sitter.avatar, level=bot)


def _deal(game: Game, seats: list[int], random: Random) -> entries.Dealt:
    """A record has no suits, so these are new."""
    undealt, hands, starter = with_suits(game.deck), [], None
    for fact in facts(game):
        if isinstance(fact, Dealt):
            hands.append(pick(undealt, fact.cards, random))
            for card in hands[-1]:
                undealt.remove(card)
        elif isinstance(fact, events.Starter):
            [starter] = pick(undealt, [fact.card], random)
    rules = game.rules
    return entries.Dealt(seats, rules.preset, spelled_out(rules), game.first, hands, starter, second_try=True)


def _entry_for(fact: Fact, round: Round, random: Random) -> entries.Play | None:
    match fact:
        case Laid(seat, rank, count, cards):
            return entries.Claimed(int(rank), count, pick(round.layout[seat], cards, random))
        case Drawn(_, card):
            return entries.Drew(pick(round.layout[Place.STOCK], [card], random)[0])
        case events.Passes():
            return entries.Passed()
        case events.Calls(seat):
            return entries.Called(seat)
        case events.Stands():
            return entries.Stood()
    return None
