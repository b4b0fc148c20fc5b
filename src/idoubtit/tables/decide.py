"""From a command to the entry that carries it out, or a refusal. Deciding changes nothing."""

from random import Random

from idoubtit import words
from idoubtit.game import CheatError, IllegalMove
from idoubtit.game.errors import words_of
from idoubtit.tables import commands, entries, seating, watchers
from idoubtit.tables.animals import spoken_name
from idoubtit.tables.dealing import deal
from idoubtit.tables.ladder.terms import check_kept
from idoubtit.tables.members import Member, hash_token
from idoubtit.tables.moves import decide_move
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.table import Table

REACTION_GAP_MS = 1500
STRANGERS_REACTION_GAP_MS = 5000
MAX_ENTRIES = 250_000
# Dealing and chatter stop well short of the limit, so that the game in progress can finish.
LAST_DEAL_ENTRY = 150_000
_AT_A_PARTY = commands.Answer | commands.React | commands.Skip
_AMONG_STRANGERS = commands.Answer | commands.React | commands.Skip | commands.Leave
"""None of these carries a name or arranges the table."""


def decide(
    table: Table, token_hash: str | None, command: commands.Command, now: int, random: Random
) -> entries.Entry:
    member = table.holder(token_hash)
    if table.seq >= (MAX_ENTRIES if isinstance(command, commands.Answer) else LAST_DEAL_ENTRY):
        raise Refusal("worn-out", words.message("refused_worn_out"))
    try:
        entry = _decide(table, member, token_hash, command, now, random)
    except Refusal:
        raise
    except CheatError as error:
        raise refusal_for(error) from error
    entry.at, entry.by, entry.command = now, member.id if member else None, command.id
    return entry


def refusal_for(error: CheatError) -> Refusal:
    if isinstance(error, Refusal):
        return error
    code = "illegal" if isinstance(error, IllegalMove) else "invalid"
    return Refusal(code, words.message("sentence", text=words_of(error)))


def _decide(
    table: Table,
    member: Member | None,
    token_hash: str | None,
    command: commands.Command,
    now: int,
    random: Random,
) -> entries.Entry:
    if table.gathers and not isinstance(command, _AMONG_STRANGERS if table.round else commands.Leave):
        raise Refusal("locked", words.message("refused_among_strangers"))
    if table.party is not None and not isinstance(command, _AT_A_PARTY):
        raise Refusal("party", words.message("refused_at_the_party"))
    if isinstance(command, commands.Watch) and command.token is not None:
        return _let_screen_in(table, member, hash_token(command.token))
    if isinstance(command, commands.Join | commands.Watch):
        return _admit(table, member, token_hash, command, random)
    if member is None or member.kind != "person":
        raise Refusal("not-seated", words.message("refused_take_a_seat"))
    if isinstance(command, commands.Move):
        return decide_move(table, member, command, random)
    match command:
        case commands.Rename(name=name, avatar=avatar):
            if table.playing and member in table.playing.seats:
                raise Refusal("playing", words.message("refused_rename_later"))
            called, animal = seating.identity(table, name, avatar or member.avatar, random, member)
            return entries.Renamed(member.id, called, animal, named=name is not None)
        case commands.Leave():
            return entries.Left(member.id)
        case commands.Agree():
            return entries.Agreed(member.id)
        case commands.React(reaction=reaction):
            if watchers.reacts_with_the_crowd(table, member):  # A claim has got in first.
                raise Refusal("late", words.message("refused_late"))
            if now < member.reacted_at + (STRANGERS_REACTION_GAP_MS if table.gathers else REACTION_GAP_MS):
                raise Refusal("slow-down", words.message("refused_one_reaction"))
            return entries.Reacted(member.id, reaction)
        case commands.Skip(game=number):
            return _skip(table, number)
    if member is not table.host:
        raise Refusal("not-host", words.message("refused_not_host"))
    return _host(table, member, command, random)


def _admit(
    table: Table,
    member: Member | None,
    token_hash: str | None,
    command: commands.Join | commands.Watch,
    random: Random,
) -> entries.Joined:
    if token_hash is None:
        raise Refusal("invalid", words.message("refused_no_token"))
    if table.shared and member is not None and member is table.host and isinstance(command, commands.Join):
        return seating.seat_person(table, command.name, command.avatar, None, random)
    if member is not None and (member.kind != "screen" or isinstance(command, commands.Watch)):
        raise Refusal("invalid", words.message("refused_already_here"))
    if table.shuts_out(token_hash):
        raise Refusal("locked", words.message("refused_locked"))
    if isinstance(command, commands.Watch):
        return seating.add_screen(table, token_hash, command.tv)
    return seating.seat_person(table, command.name, command.avatar, token_hash, random)


def _let_screen_in(table: Table, member: Member | None, token_hash: str) -> entries.Joined:
    if member is None or member is not table.host:
        raise Refusal("not-host", words.message("refused_not_host"))
    if table.holder(token_hash) is not None:
        raise Refusal("invalid", words.message("refused_token_here"))
    return seating.add_screen(table, token_hash, tv=True)


def _host(table: Table, host: Member, command: commands.HostCommand, random: Random) -> entries.Entry:
    if table.challenge is not None:
        check_kept(table.challenge, table.settings, command)
    match command:
        case commands.AddBot(level=level):
            return seating.seat_bot(table, level, random)
        case commands.Remove(member=member):
            if member not in table.members or member == host.id:
                raise Refusal("invalid", words.message("refused_cannot_remove"))
            return entries.Left(member)
        case commands.Cover(member=member):
            away = table.members.get(member)
            if away is None or away.present or away.covered:
                raise Refusal("late", words.message("refused_not_away"))
            return entries.Covered(member)
        case commands.SendAway(member=watcher):
            if watcher is not None and all(each.id != watcher for each in watchers.known_watchers(table)):
                raise Refusal("late", words.message("refused_not_watching"))
            return entries.SentAway(watcher)
        case commands.Arrange(order=order):
            if sorted(order) != sorted(member.id for member in table.lineup):
                raise Refusal("late", words.message("refused_players_changed"))
            return entries.Arranged(order)
        case commands.Configure(settings=settings):
            return entries.Configured(settings.expanded())
        case commands.Lock(on=on):
            if table.shared:
                raise Refusal("invalid", words.message("refused_stays_locked"))
            return entries.Locked(on)
        case commands.Pause(on=on):
            if not table.playing:
                raise Refusal("late", words.message("refused_no_game_on"))
            return entries.Paused(on)
        case commands.Deal(game=number):
            return _deal(table, host, number, random)
        case commands.LastRound(game=number):
            return _last_round(table, number)


def _deal(table: Table, host: Member, number: int, random: Random) -> entries.Dealt:
    if table.playing or number != table.games + 1:
        raise Refusal("late", words.message("refused_dealt_already"))
    if len(table.lineup) < 2:
        raise Refusal("invalid", words.message("refused_takes_two"))
    if all(member.kind == "bot" for member in table.lineup):
        raise Refusal("invalid", words.message("refused_only_bots"))
    # The host agrees by dealing.
    undecided = [
        spoken_name(member)
        for member in table.people
        if not (member.agreed or member.long_gone or member is host)
    ]
    if table.needs_agreement and undecided:
        raise Refusal("agreement", words.message("refused_agreement", names=words.all_of(undecided)))
    return deal(table, random)


def _last_round(table: Table, number: int) -> entries.LastRound:
    round = table.playing
    if round is None or round.number != number or round.last_round:
        raise Refusal("late", words.message("refused_ending_already"))
    return entries.LastRound(round.one_more_each())


def _skip(table: Table, number: int) -> entries.Skipped:
    round = table.playing
    if round is None or round.number != number or round.skipping:
        raise Refusal("late", words.message("refused_ending_already"))
    if not round.only_bots_left:
        raise Refusal("playing", words.message("refused_people_still_in"))
    return entries.Skipped()
