"""Who may look at a seat's hand, or ask the coach about it."""

from idoubtit import words
from idoubtit.tables import client_state
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.round import Round
from idoubtit.tables.table import Table


def own_seat(table: Table, token_hash: str | None, prompt: int) -> tuple[Round, int]:
    """The seat whose cards this token may see now."""
    round = table.playing
    if round is None or prompt != round.prompt:
        raise Refusal("late", words.message("refused_late"))
    seat = client_state.peek(table, table.holder(token_hash))
    if seat is None:
        raise Refusal("not-seated", words.message("refused_no_hand"))
    return round, seat


def coached_seat(table: Table, token_hash: str | None, prompt: int) -> tuple[Round, int]:
    found = own_seat(table, token_hash, prompt)
    if not table.settings.coach:
        raise Refusal("invalid", words.message("refused_coach_off"))
    return found
