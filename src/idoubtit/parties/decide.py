"""From a command to the entry that carries it out, or a refusal. Deciding changes nothing."""

from collections.abc import Callable
from random import Random

from idoubtit import words
from idoubtit.game import CheatError
from idoubtit.parties import commands, entries, names
from idoubtit.parties.party import Party, Person
from idoubtit.parties.plan import for_a_party
from idoubtit.parties.seating import next_round, to_be_seated
from idoubtit.tables.decide import refusal_for
from idoubtit.tables.members import hash_token
from idoubtit.tables.refusal import Refusal

MAX_PEOPLE = 200
MAX_EVER = 1000
"""With those who have left."""
MAX_CHANGES = 20
LAST_GUEST_ENTRY, MAX_ENTRIES = 40_000, 50_000
"""Guests stop short of the limit, so that the host can still bring the party to its end."""


def open_party(request: commands.NewParty, now: int, language: str) -> entries.Opened:
    try:
        settings = for_a_party(request.settings)
    except CheatError as error:
        raise refusal_for(error) from error
    host = hash_token(request.token)
    return entries.Opened(entries.LOG_FORMAT, host, settings, request.plan, language, at=now)


def decide(
    party: Party,
    token_hash: str | None,
    command: commands.Command,
    now: int,
    random: Random,
    new_code: Callable[[], str],
) -> entries.Entry:
    if token_hash is None:
        raise Refusal("invalid", words.message("refused_no_token"))
    if party.seq >= (MAX_ENTRIES if token_hash == party.host else LAST_GUEST_ENTRY):
        raise Refusal("worn-out", words.message("refused_party_worn_out"))
    try:
        check_welcome(party, token_hash)
        entry = _for_oneself(party, token_hash, command, random)
        if entry is None and token_hash != party.host:
            raise Refusal("not-host", words.message("refused_not_host"))
        entry = entry or _for_people(party, command, random) or _for_play(party, command, random, new_code)
    except CheatError as error:
        raise refusal_for(error) from None
    entry.at, entry.by, entry.command = now, token_hash, command.id
    return entry


def check_welcome(party: Party, token_hash: str | None) -> None:
    if (person := party.person(token_hash)) is not None and person.former == "removed":
        raise Refusal("removed", words.message("refused_party_removed"))
    if party.locked and not party.knows(token_hash):
        raise Refusal("locked", words.message("refused_party_locked"))


def _for_oneself(
    party: Party, token_hash: str, command: commands.Command, random: Random
) -> entries.Entry | None:
    person = party.person(token_hash)
    match command:
        case commands.Join():
            return _join(party, token_hash, person, command, random)
        case commands.Watch(token=None):
            return _screen(party, token_hash)
        case commands.Leave():
            return entries.Left(_guest(person).id)
        case commands.Rename(person=None):
            person = _guest(person)
            if person.name_fixed:
                raise Refusal("name", words.message("refused_party_name_fixed"))
            _check_changes(person)
            return _rename(party, person, command, random)
    return None


def _guest(person: Person | None) -> Person:
    if person is None or person.former is not None:
        raise Refusal("not-seated", words.message("refused_party_join_first"))
    return person


def _check_changes(person: Person) -> None:
    if person.changes >= MAX_CHANGES:
        raise Refusal("worn-out", words.message("refused_party_changes", count=MAX_CHANGES))


def _check_room(party: Party) -> None:
    if len(party.guests) >= MAX_PEOPLE:
        raise Refusal("full", words.message("refused_party_full", count=MAX_PEOPLE))


def _check_not_over(party: Party) -> None:
    if party.phase == "over":
        raise Refusal("over", words.message("refused_party_over"))


def _join(
    party: Party, token_hash: str, person: Person | None, command: commands.Join, random: Random
) -> entries.Joined:
    _check_not_over(party)
    if person is not None and person.former is None:
        raise Refusal("invalid", words.message("refused_party_here"))
    _check_room(party)
    if person is None:
        if party.locked and token_hash != party.host:  # A screen is let in only to watch.
            raise Refusal("locked", words.message("refused_party_locked"))
        if len(party.people) >= MAX_EVER:
            raise Refusal("worn-out", words.message("refused_party_worn_out"))
        return entries.Joined(token_hash, *names.identity(party, command.name, command.avatar, random, None))
    _check_changes(person)
    if person.name_fixed or command.name is command.avatar is None:
        return entries.Joined(token_hash, *names.as_before(party, person, random))
    avatar = command.avatar or person.avatar
    return entries.Joined(token_hash, *names.identity(party, command.name, avatar, random, person))


def _screen(party: Party, token_hash: str) -> entries.Screened:
    if party.knows(token_hash) or party.person(token_hash) is not None:
        raise Refusal("invalid", words.message("refused_party_here"))
    return entries.Screened(token_hash)


def _rename(party: Party, person: Person, command: commands.Rename, random: Random) -> entries.Renamed:
    avatar = command.avatar or person.avatar
    return entries.Renamed(person.id, *names.identity(party, command.name, avatar, random, person))


def _for_people(party: Party, command: commands.Command, random: Random) -> entries.Entry | None:
    match command:
        case commands.Watch(token=str(token)):
            return _screen(party, hash_token(token))
        case commands.Rename(person=int(id)):
            return _rename(party, _find(party, id, removed=False), command, random)
        case commands.Remove(person=id):
            if _find(party, id, removed=False).token_hash == party.host:
                raise Refusal("invalid", words.message("refused_cannot_remove"))
            return entries.Removed(id)
        case commands.Readmit(person=id):
            person = _find(party, id, removed=True)
            _check_room(party)
            return entries.Joined(person.token_hash, *names.as_before(party, person, random))
        case commands.SendAway():
            return entries.SentAway()
        case commands.Lock(on=on):
            return entries.Locked(on)
    return None


def _find(party: Party, id: int, removed: bool) -> Person:
    person = party.people.get(id)
    if person is None or (person.former == "removed") != removed:
        raise Refusal("late", words.message("refused_players_changed"))
    return person


def _for_play(
    party: Party, command: commands.Command, random: Random, new_code: Callable[[], str]
) -> entries.Entry:
    _check_not_over(party)
    round = party.playing
    match command:
        case commands.Configure(settings=settings, plan=plan):
            if plan.rounds < len(party.rounds) + (round is None or not round.final):
                raise Refusal("invalid", words.message("refused_party_rounds"))
            return entries.Configured(for_a_party(settings), plan)
        case commands.Start(round=number):
            if round is not None or number != len(party.rounds) + 1:
                raise Refusal("late", words.message("refused_party_started"))
            if not to_be_seated(party):
                raise Refusal("invalid", words.message("refused_party_empty"))
            return next_round(party, random, new_code)
        case commands.LastRound(round=number):
            if round is None or round.number != number or round.time_up_at is not None:
                raise Refusal("late", words.message("refused_party_ending"))
            return entries.TimeUp()
    if party.phase == "lobby":
        raise Refusal("late", words.message("refused_no_game_on"))
    if isinstance(command, commands.Pause):
        return entries.Paused(command.on)
    if round is not None:
        raise Refusal("playing", words.message("refused_party_playing"))
    return entries.Finished()
