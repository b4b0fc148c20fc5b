"""Who is looking on: those let in to watch, those who have given up a seat, and strangers."""

from idoubtit.tables.members import Member
from idoubtit.tables.moves import seats_of
from idoubtit.tables.table import Table


def onlooker(table: Table, token_hash: str | None) -> Member | None:
    """Whom the table takes a socket with no seat for. `None` is a stranger."""
    return table.holder(token_hash) or table.leaver(token_hash)


def is_in_the_game(table: Table, member: Member | None) -> bool:
    """Whether they play for a seat that has yet to go out."""
    round = table.playing
    return round is not None and any(seat not in round.game.out for seat in seats_of(table, round, member))


def reacts_with_the_crowd(table: Table, member: Member | None) -> bool:
    """Somebody who is out may know the cards, so while a claim is open they count as a watcher."""
    if member is None or member.kind != "person":
        return True
    round = table.playing
    return round is not None and round.game.open_claim is not None and not is_in_the_game(table, member)


def connected(table: Table) -> set[int]:
    return {member for watching in table.watching.values() for member in watching.known}


def known_watchers(table: Table) -> list[Member]:
    """Every screen, since one that is off can come back past a lock, and the leavers who are looking on."""
    here = connected(table)
    screens = [member for member in table.members.values() if member.kind == "screen"]
    leavers = [each for each in table.leavers if each.id in here and table.holder(each.token_hash) is None]
    return screens + leavers


def strangers(table: Table) -> int:
    return sum(watching.strangers for watching in table.watching.values())
