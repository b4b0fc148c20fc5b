"""Letting people and bots in."""

from collections.abc import Iterable
from itertools import chain, count
from random import Random
from typing import get_args

from idoubtit import words
from idoubtit.bots.registry import OPPONENTS
from idoubtit.bots.rivals.cast import CAST
from idoubtit.game.errors import quoted
from idoubtit.game.names import MAX_PLAYERS, clean_name, look_of
from idoubtit.tables import commands, entries
from idoubtit.tables.animals import animal_name
from idoubtit.tables.dealing import deal
from idoubtit.tables.ladder.terms import as_set
from idoubtit.tables.members import Member, guest_key, hash_token
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.settings import Avatar
from idoubtit.tables.table import Table

MAX_NAME = 24
MAX_SCREENS = 20
AVATARS: tuple[str, ...] = get_args(Avatar)
_RIVALS_FACES = {rival.avatar for rival in CAST.values()}


def checked_name(name: str, taken: Iterable[str]) -> str:
    name = clean_name(name)
    if len(name) > MAX_NAME:
        raise Refusal("name", words.message("refused_long_name", most=MAX_NAME))
    for other in taken:
        if look_of(other) == look_of(name):
            raise Refusal("name", words.message("refused_name_taken", name=other))
    return name


def _others(table: Table, owner: Member | None) -> list[Member]:
    """Whoever a name or an animal could be mistaken for, in this game or the next."""
    seated = table.playing.seats if table.playing else []
    return [member for member in (*table.lineup, *seated) if member is not owner]


def _names(table: Table, owner: Member | None) -> list[str]:
    """With those still on the seats of people who have come back under another."""
    dealt = zip(table.playing.seats, table.playing.game.players, strict=True) if table.playing else ()
    return [each.name for each in _others(table, owner)] + [name for each, name in dealt if each is not owner]


def free_name(table: Table, name: str, owner: Member | None = None) -> str:
    return checked_name(name, _names(table, owner))


def identity(
    table: Table, name: str | None, avatar: str | None, random: Random, owner: Member | None = None
) -> tuple[str, str]:
    """A free name and animal. Somebody who gives no name goes by their animal's."""
    avatar = _free_avatar(table, random, avatar, owner, named=name is not None)
    return free_name(table, animal_name(avatar, table.language) if name is None else name, owner), avatar


def _free_avatar(table: Table, random: Random, wanted: str | None, owner: Member | None, named: bool) -> str:
    """The one wanted if it is free. If not, one that is free as a name too, and no rival's while there is
    another.
    """
    taken = {member.avatar for member in _others(table, owner)}
    if owner is not None and not owner.left:
        taken.discard(owner.avatar)  # A rival may have brought the same face.
    if named and wanted is not None and wanted not in taken:
        return wanted
    names = set(map(look_of, _names(table, owner)))
    taken |= {avatar for avatar in AVATARS if look_of(animal_name(avatar, table.language)) in names}
    if wanted is not None and wanted not in taken:
        return wanted
    free = [avatar for avatar in AVATARS if avatar not in taken] or AVATARS
    return random.choice([avatar for avatar in free if avatar not in _RIVALS_FACES] or free)


def seat_person(
    table: Table, name: str | None, avatar: str | None, token_hash: str | None, random: Random
) -> entries.Joined:
    known_as = animal_name(avatar, table.language) if name is None and avatar else name
    replaces, leaver = None, table.leaver(token_hash or guest_key(known_as or ""))
    if len(table.lineup) >= MAX_PLAYERS:
        replaces = next((member.id for member in reversed(table.lineup) if member.kind == "bot"), None)
        if replaces is None:
            raise Refusal("full", words.message("refused_full_but_watch", count=MAX_PLAYERS))
    called, avatar = identity(table, name, avatar or (leaver.avatar if leaver else None), random, leaver)
    kind: entries.Kind = "person" if token_hash else "guest"
    return entries.Joined(
        kind,
        called,
        avatar,
        token_hash,
        replaces=replaces,
        returns=leaver is not None,
        named=name is not None,
    )


def seat_bot(table: Table, name: str, random: Random) -> entries.Joined:
    """A level goes by whichever animal is free. A rival keeps its own face, whoever else has it."""
    if name not in OPPONENTS:
        levels = words.all_of(OPPONENTS)
        raise Refusal("invalid", words.message("refused_no_such_bot", given=quoted(name), levels=levels))
    if len(table.lineup) >= MAX_PLAYERS:
        raise Refusal("full", words.message("refused_full", count=MAX_PLAYERS))
    if (rival := CAST.get(name)) is None:
        return entries.Joined("bot", *identity(table, None, None, random), level=name)
    taken = set(map(look_of, _names(table, None)))
    namesakes = chain([rival.name], (f"{rival.name} {number}" for number in count(2)))
    called = next(each for each in namesakes if look_of(each) not in taken)
    return entries.Joined("bot", called, rival.avatar, level=rival.level, rival=name)


def add_screen(table: Table, token_hash: str, tv: bool) -> entries.Joined:
    screens = [member.id for member in table.members.values() if member.kind == "screen"]
    # The oldest makes way, so that screens long gone cannot use up the places.
    return entries.Joined(
        "screen", "", "", token_hash, replaces=screens[0] if screens[MAX_SCREENS - 1 :] else None, tv=tv
    )


class NewLog:
    """A table's first entries, each of which is decided from those before it."""

    def __init__(self, opened: entries.Opened) -> None:
        self.table = Table(opened)
        self.so_far: list[entries.Entry] = [opened]

    def add(self, entry: entries.Entry) -> None:
        entry.at = self.so_far[0].at
        self.table.apply(entry)
        self.so_far.append(entry)


def open_table(request: commands.NewTable, now: int, random: Random, tag: str = "en") -> list[entries.Entry]:
    """The first entries of a new table. A solo or family table is locked and dealt at once."""
    request, challenge = as_set(request, now)
    shared, private = request.mode == "family", request.mode != "friends"
    people = [player for player in request.players if player.bot is None]
    if not people or (len(people) > 1 and not shared):
        raise Refusal("invalid", words.message("refused_who_opens"))
    settings = request.settings.expanded()
    opened = entries.Opened(
        entries.LOG_FORMAT, settings, shared, private, tag, challenge, entries.LADDER, at=now
    )
    log = NewLog(opened)
    table, add = log.table, log.add
    token_hash = hash_token(request.token)
    if shared:
        add(entries.Joined("person", "", "", token_hash))
    # People first, so that no bot takes a name or an animal that one of them wants.
    for player in people:
        add(seat_person(table, player.name, player.avatar, None if shared else token_hash, random))
    for player in request.players:
        if player.bot is not None:
            add(seat_bot(table, player.bot, random))
    humans, bots = iter(table.lineup[: len(people)]), iter(table.lineup[len(people) :])
    add(entries.Arranged([next(bots if player.bot else humans).id for player in request.players]))
    if private:
        add(deal(table, random))
    return log.so_far
