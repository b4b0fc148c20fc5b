"""What a finished game adds to the notebook: each claim of a rival's, with what it said and what it was."""

from msgspec import Struct

from idoubtit.bots.rivals.talk import remarks_of
from idoubtit.game import events
from idoubtit.game.referee import facts
from idoubtit.game.secrets import face_up
from idoubtit.tables.round import Round


class Note(Struct):
    rival: str
    line: int
    """Which of its remarks came with the claim, from 1, or 0 for silence."""
    pile: int
    """The cards claimed in the pile, this claim's among them."""
    bluff: bool


def notes_of(round: Round) -> list[Note]:
    """Rivals are silent in a practice round, and a second try begins with claims that are noted already."""
    if round.practice or round.second_try or not round.game.over:
        return []
    notes, pile, last = [], 0, 0
    for number, fact in enumerate(facts(round.game)):
        match face_up(fact):
            case events.Claims(seat, rank, count, cards):
                pile, last = pile + count, count
                if rival := round.seats[seat].rival:
                    said = round.notes.get(number, {}).get("remark")
                    line = remarks_of(rival).index(str(said)) + 1 if said else 0
                    notes.append(Note(rival, line, pile, round.game.deck.is_lie(rank, count, cards or ())))
            case events.Takes() | events.SetAside():
                pile = 0
            case events.Reshuffles():
                pile = last
    return notes
