"""A table that gathers strangers: it seats whoever comes, deals by itself, and plays one game.

The waiting room is the table's own log, so the primary key settles every race between servers.
"""

from collections.abc import Mapping
from random import Random

from idoubtit import words
from idoubtit.bots.rivals.cast import CAST, USUAL_COMPANY
from idoubtit.tables import entries, seating
from idoubtit.tables.dealing import deal
from idoubtit.tables.members import Member
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.settings import Settings
from idoubtit.tables.table import Table

SEATS = 4
WAIT_MS = 20_000
HOLD_MS = 10_000
"""How long a seat is kept for somebody whose page is loading. They are not counted meanwhile."""
TURN_SECONDS = 20
PLAY_LIMIT = 200
"""Or two stubborn players could keep the others there for ever."""
MOST_ENTRIES = 1000
"""A table that has seen so much coming and going takes nobody new."""


def opened(now: int, house_rules: Mapping[str, str]) -> entries.Opened:
    settings = Settings(rules={**house_rules, "play-limit": PLAY_LIMIT}, turn_clock=TURN_SECONDS).expanded()
    return entries.Opened(
        entries.LOG_FORMAT, settings, False, True, ladder=entries.LADDER, hosted=False, gathers=True, at=now
    )


def waiting(table: Table) -> list[Member]:
    return [member for member in table.people if member.present] if table.gathering else []


def expects(table: Table, token_hash: str) -> bool:
    """Whether this token has a seat to go back to. A game that everybody has walked away from is none."""
    member = table.holder(token_hash)
    if member is None or table.gathering:
        return member is not None
    round = table.playing
    return round is not None and table.awake and round.seat_of(member) not in round.game.out


def admit(token_hash: str, avatar: str | None, random: Random, table: Table, now: int) -> entries.Joined:
    """It takes no name, so that there is none to reach a stranger."""
    if table.holder(token_hash) is not None:
        raise Refusal("seated", words.message("refused_already_here"))
    spare = [member.id for member in table.lineup if _makes_way(member, now)]
    full = len(table.lineup) >= SEATS
    if not table.gathering or table.seq >= MOST_ENTRIES or (full and not spare):
        raise Refusal("full", words.message("refused_full", count=SEATS))
    entry = seating.seat_person(table, None, avatar, token_hash, random)
    entry.at, entry.replaces = now, spare[0] if full else None
    return entry


def _makes_way(member: Member, now: int) -> bool:
    gone = member.arrived or now >= member.presence_at + HOLD_MS
    return member.kind == "bot" or (not member.present and gone)


def deals_at(table: Table) -> int | None:
    """Nobody waits for longer than `WAIT_MS`."""
    if not (here := waiting(table)):
        return None
    if sum(member.present for member in table.lineup) >= SEATS:
        return table.changed_at
    return min(member.presence_at for member in here) + WAIT_MS


def next_deadline(table: Table) -> int | None:
    if (dealing := deals_at(table)) is None:
        return None
    return min([dealing, *(member.presence_at + HOLD_MS for member in table.people if not member.present)])


def next_step(table: Table, random: Random) -> entries.Entry:
    """At a deadline. Each follows from the table alone, so any server can go on from any of them."""
    if absent := [member for member in table.people if not member.present]:
        return entries.Left(min(absent, key=lambda member: member.presence_at).id)
    if len(table.lineup) >= SEATS:
        return deal(table, random)
    faces = {member.avatar for member in table.lineup}
    rivals = [name for name in USUAL_COMPANY if CAST[name].avatar not in faces]
    return seating.seat_bot(table, random.choice(rivals[:SEATS]), random)
