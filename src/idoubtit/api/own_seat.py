"""Who may ask the coach about a seat's hand."""

from idoubtit import words
from idoubtit.tables.peeking import own_seat
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.round import Round
from idoubtit.tables.table import Table


def coached_seat(table: Table, token_hash: str | None, prompt: int) -> tuple[Round, int]:
    found = own_seat(table, token_hash, prompt)
    if not table.settings.coach:
        raise Refusal("invalid", words.message("refused_coach_off"))
    return found
