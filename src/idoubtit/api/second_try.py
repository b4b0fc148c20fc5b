"""A new table that begins part of the way through a recorded game, with bots in the other seats."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from idoubtit import words
from idoubtit.api.bodies import decoded
from idoubtit.bots.registry import OPPONENTS
from idoubtit.bots.rivals.cast import CAST
from idoubtit.game import Game, Rank, events
from idoubtit.game.movements import Place
from idoubtit.game.referee import facts, last_round, rules_as_dealt
from idoubtit.game.secrets import Dealt, Drawn, Fact, Laid
from idoubtit.game.suits import in_order, pick, with_suits
from idoubtit.record.full import read_with_suits
from idoubtit.record.suits import Suits
from idoubtit.study.review import MAX_STEPS
from idoubtit.tables import entries
from idoubtit.tables.commands import Token
from idoubtit.tables.members import hash_token
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.round import COVER_LEVEL, Round
from idoubtit.tables.seating import AVATARS, MAX_NAME
from idoubtit.tables.settings import Avatar, Settings
from idoubtit.tables.table import Table


class Sitter(Struct):
    avatar: Avatar
    bot: str | None = None
    named: bool = True


class SecondTry(Struct):
    token: Token
    record: str
    me: Annotated[int, Meta(ge=0)]
    fact: Annotated[int, Meta(ge=0)]
    """How many of the referee's facts to play again."""
    players: Annotated[list[Sitter], Meta(max_length=len(AVATARS))]
    kids: bool = False


class _Cards:
    """Gives cards their suits: those of the record or, since a table needs some, new ones."""

    def __init__(self, suits: Suits, random: Random) -> None:
        self._named, self._random = iter(suits), random

    def next_from(self, place: list[str], ranks: Iterable[Rank]) -> list[str]:
        return in_order(next(self._named, ()) or pick(place, ranks, self._random))


def new_log(body: bytes, now: int, seed: int, language: str) -> bytes:
    wanted = decoded(body, SecondTry)
    game, suits = read_with_suits(wanted.record)
    before, cards = facts(game)[: wanted.fact], _Cards(suits, Random(seed))
    if sum(isinstance(fact, Laid | Drawn | events.Passes) for fact in before) > MAX_STEPS:
        raise Refusal("too-large", words.message("refused_too_far_in"))
    if not wanted.me < len(game.players) == len(wanted.players):
        raise Refusal("invalid", words.message("refused_no_such_point"))
    settings = Settings(game.rules.preset, rules_as_dealt(game).settings(), window=0, kids=wanted.kids)
    opened = entries.Opened(entries.LOG_FORMAT, settings, False, True, language, at=now)
    table, log = Table(opened), [entries.encode(opened)]

    def add(entry: entries.Entry) -> None:
        entry.at = now
        table.apply(entry)
        log.append(entries.encode(entry))

    for joined in _seating(game, wanted):
        add(joined)
    add(_deal(game, [member.id for member in table.lineup], cards))
    assert table.round is not None
    for fact in before:
        if (entry := _entry_for(fact, table.round, cards)) is not None:
            add(entry)
    # A last round holds only from where it was called, and never for a later game.
    called, limit = last_round(game), game.play_limit
    if called and limit != "none" and table.round.game.claims_settled >= called.after:
        add(entries.LastRound(limit))
    if wanted.fact > len(before) or wanted.me not in (table.round.game.turn, *table.round.game.callers):
        raise Refusal("invalid", words.message("refused_no_such_point"))
    return "\n".join(log).encode()


def _seating(game: Game, wanted: SecondTry) -> Iterator[entries.Joined]:
    # A record may have longer names than a table.
    fit = all(len(name) <= MAX_NAME for name in game.players)
    for seat, (name, sitter) in enumerate(zip(game.players, wanted.players, strict=True)):
        called = name if fit else f"{name[: MAX_NAME - 3].strip()} {seat + 1}"
        bot = sitter.bot if sitter.bot in OPPONENTS else COVER_LEVEL
        if seat == wanted.me:
            yield entries.Joined(
                "person", called, sitter.avatar, hash_token(wanted.token), named=sitter.named
            )
        elif bot in CAST:
            yield entries.Joined("bot", called, sitter.avatar, level=CAST[bot].level, rival=bot)
        else:
            yield entries.Joined("bot", called, sitter.avatar, level=bot, named=sitter.named)


def _deal(game: Game, seats: list[int], cards: _Cards) -> entries.Dealt:
    undealt, hands, starter = with_suits(game.deck), [], None
    for fact in facts(game):
        if isinstance(fact, Dealt):
            hands.append(cards.next_from(undealt, fact.cards))
            for card in hands[-1]:
                undealt.remove(card)
        elif isinstance(fact, events.Starter):
            [starter] = cards.next_from(undealt, [fact.card])
    rules = rules_as_dealt(game)
    return entries.Dealt(seats, rules.preset, rules.settings(), game.first, hands, starter, second_try=True)


def _entry_for(fact: Fact, round: Round, cards: _Cards) -> entries.Play | None:
    match fact:
        case Laid(seat, rank, count, laid):
            return entries.Claimed(int(rank), count, cards.next_from(round.layout[seat], laid))
        case Drawn(_, card):
            return entries.Drew(cards.next_from(round.layout[Place.STOCK], [card])[0])
        case events.Passes():
            return entries.Passed()
        case events.Calls(seat):
            return entries.Called(seat)
        case events.Stands():
            return entries.Stood()
    return None
