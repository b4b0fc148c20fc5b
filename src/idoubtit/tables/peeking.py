"""Who may look at which hand, and what they are shown."""

from idoubtit import words
from idoubtit.game import Game
from idoubtit.tables import client_state
from idoubtit.tables.client_state import Json
from idoubtit.tables.moves import seats_of
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.round import Round
from idoubtit.tables.table import Table


def own_seat(table: Table, token_hash: str | None, prompt: int, seat: int | None = None) -> tuple[Round, int]:
    """The seat whose cards this token may see now.

    A shared device may see the guest on turn or, while a claim is open, whichever guest it names.
    """
    round = table.playing
    if round is None or prompt != round.prompt:
        raise Refusal("late", words.message("refused_late"))
    seats = seats_of(table, round, table.holder(token_hash))
    if table.shared and (seat is None or round.game.open_claim is None):
        seats = [each for each in seats if each == round.game.turn]
    if not seats or seat not in (None, *seats):
        raise Refusal("not-seated", words.message("refused_no_hand"))
    return round, seats[0] if seat is None else seat


def peek(table: Table, token_hash: str | None, prompt: int, seat: int | None) -> Json:
    """The fields of the answer to a `peek`."""
    round, looking = own_seat(table, token_hash, prompt, seat)
    shown: Json = {"you": client_state.seat_state(table, round, looking)}
    return shown if seat is None else shown | {"count": _count(round.game, looking)}


def _count(game: Game, seat: int) -> Json | None:
    """The sum that a child can do: my cards of the rank, and those claimed, against all that there are."""
    claim, deck = game.open_claim, game.deck
    if claim is None or claim.seat == seat:
        return None
    held = len(deck.matching(claim.rank, game.hand(seat)))
    exist = len(deck.matching(claim.rank, deck.cards))
    return {"held": held, "claimed": claim.count, "exist": exist, "too_many": held + claim.count > exist}
