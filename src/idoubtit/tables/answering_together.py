"""Deciding an answer to a claim while earlier ones are still to be saved, so that one commit holds all."""

from collections.abc import Sequence
from random import Random

from idoubtit.tables import commands, entries
from idoubtit.tables.deadlines import next_deadline
from idoubtit.tables.decide import MAX_ENTRIES, decide
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.round import ANSWERS, Window
from idoubtit.tables.table import Table


def decide_after(
    table: Table,
    unsaved: Sequence[entries.Entry],
    token_hash: str | None,
    command: commands.Command,
    now: int,
    random: Random,
) -> entries.Entry | None:
    """What `decide` would give once `unsaved` had been applied. `None` means to wait until they have.

    Only answers that leave the claim open can be supposed, since they change nothing but its window.
    """
    round, member = table.round, table.holder(token_hash)
    if round is None or round.window is None or not isinstance(command, (commands.LetGo, commands.Call)):
        return None
    if member is None or command.id in member.commands or table.seq + len(unsaved) >= MAX_ENTRIES:
        return None
    window = round.window
    supposed = Window(window.answered_at, set(window.let_go), list(window.doubters), window.first_doubt_at)
    for entry in unsaved:
        if not isinstance(entry, ANSWERS) or entry.by == member.id:
            return None
        supposed.note(entry)
    round.window = supposed
    try:
        due = next_deadline(table)
        return decide(table, token_hash, command, now, random) if due is None or now < due else None
    except Refusal:
        return None
    finally:
        round.window = window
