"""Between a party and one of its tables. Each step follows from the two logs, so any server can redo it."""

from random import Random

from idoubtit.game.referee import cards_counted
from idoubtit.parties.entries import Outcome
from idoubtit.parties.names import shown
from idoubtit.parties.party import Party, PartyRound, PartyTable, Person
from idoubtit.parties.points import outcomes
from idoubtit.tables import entries
from idoubtit.tables.dealing import deal
from idoubtit.tables.seating import NewLog, seat_bot
from idoubtit.tables.table import Table

ARRIVING_MS = 5000
"""Phones have so long to reach their table before it is shown as empty."""
STALLED_MS = 30_000
"""Beyond the longest that the table's own clocks allow."""


def opening(
    party: Party, code: str, round: PartyRound, seated: PartyTable, now: int, random: Random
) -> list[entries.Entry]:
    """A table's log, up to its deal. `code` is the party's."""
    opened = entries.Opened(
        entries.LOG_FORMAT, round.settings, False, True, party.language, None, entries.LADDER, at=now
    )
    opened.hosted, opened.party = False, code
    log = NewLog(opened)
    table, add = log.table, log.add
    for person in seated.people:
        # Somebody who has been removed since has given up their name, which another here may have taken.
        name = person.name if person.ranked else _unused_name(person, seated)
        add(entries.Joined("person", name, person.avatar, person.token_hash, named=person.named))
        if table.needs_agreement:
            add(entries.Agreed(table.seq))
    for rival in seated.rivals:
        add(seat_bot(table, rival, random))
    add(deal(table, random))
    return log.so_far


def _unused_name(person: Person, seated: PartyTable) -> str:
    # Longer than any name that a person may choose, if it has to be.
    namesakes = any(other.look == person.look for other in seated.people if other is not person)
    return f"{person.name} {person.id:025}" if namesakes else person.name


def patience_ms(round: PartyRound) -> int:
    """A table whose clock has not started again for so long has nobody at it."""
    return max(round.settings.turn_clock, 2 * round.settings.window) * 1000 + STALLED_MS


def next_step(
    party: Party, round: PartyRound, seated: PartyTable, table: Table, close: bool
) -> entries.Entry | None:
    """What the table's log still lacks. With `close`, a table whose time is up is finished by bots."""
    game = table.playing
    if game is None or game.skipping:
        return None
    for person in seated.people:
        if (entry := _for_person(party, person, table)) is not None:
            return entry
    if table.paused != party.paused:
        return entries.Paused(party.paused)
    if round.time_up_at is None or party.paused:
        return None
    if not game.last_round:
        return entries.LastRound(game.one_more_each())
    return entries.Skipped(for_everyone=True) if close else None


def _for_person(party: Party, person: Person, table: Table) -> entries.Entry | None:
    member, (name, avatar, named) = table.holder(person.token_hash), shown(party, person)
    if member is None:
        back = entries.Joined("person", name, avatar, person.token_hash, returns=True, named=named)
        return None if person.former else back
    if (member.name, member.avatar, member.named) != (name, avatar, named):
        return entries.Renamed(member.id, name, avatar, named)
    return entries.Left(member.id) if person.former else None


def result(round: PartyRound, table: Table) -> list[Outcome] | None:
    ended = table.round
    if ended is None or not ended.game.over:
        return None
    return outcomes(ended.game.places, cards_counted(ended.game), ended.mostly_covered, round.final)
