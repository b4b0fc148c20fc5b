"""Who is looking on: those let in to watch, those who have given up a seat, and strangers."""

from idoubtit.tables.members import Member
from idoubtit.tables.table import Table


def onlooker(table: Table, token_hash: str | None) -> Member | None:
    """Whom the table takes a socket with no seat for. `None` is a stranger."""
    return table.holder(token_hash) or table.leaver(token_hash)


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
