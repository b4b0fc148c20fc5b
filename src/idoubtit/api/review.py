"""Looking back at full records: Review in its stages, and the counts on the page of my games."""

from contextlib import suppress
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct, json, structs

from idoubtit.api.bodies import decoded
from idoubtit.api.refusals import FaultyRecord
from idoubtit.game import Game
from idoubtit.game.errors import words_of
from idoubtit.record import RecordError, read_game
from idoubtit.record.errors import NotFull
from idoubtit.record.full import read_with_suits
from idoubtit.record.source import split_lines
from idoubtit.study.pausing import Pausing, pausable, with_pauses
from idoubtit.study.proofs import Proof, Proofs, proofs_of
from idoubtit.study.review import review_of
from idoubtit.words import Message

MAX_RECORD = 2_000_000
COUNTING_SECONDS = 1.5
"""For each game. A longer one is counted as far as time allows."""

# The seats of one game are asked about one after another. Nothing here changes a game.
_game_of = lru_cache(maxsize=1)(read_game)


class _Games(Struct):
    games: Annotated[list[tuple[str, Annotated[int, Meta(ge=0)]]], Meta(max_length=10)]
    """Each a record and a seat."""


def story(source: bytes) -> bytes:
    """The game's story, with the decoded text. `source` is in any encoding that a record's file may have."""
    text = None
    try:
        text = "\n".join(split_lines(source)).encode(errors="replace").decode()
        return json.encode(structs.asdict(review_of(*read_with_suits(source))) | {"text": text})
    except RecordError as error:
        code = "one-seat" if isinstance(error, NotFull) else "record"
        fault = {"code": code, "message": error.cause, "words": words_of(error), "line": error.line}
        raise FaultyRecord(fault | {"text": text}) from None


@pausable
def proofs(source: bytes, seat: str) -> Pausing[bytes]:
    return json.encode((yield from with_pauses(proofs_of, *_game_and_seat(source, seat))))


def all_proofs(source: bytes, seats: str, *of_each: bytes) -> bytes:
    """What each of the first so many seats could prove."""
    return b"[%b]" % b",".join(of_each)


def points(source: bytes, seat: str, its_proofs: bytes) -> bytes:
    from idoubtit.study.turning_points import critique_of

    # msgspec cannot decode a message, whose type is recursive. Its values only have to encode alike again.
    told = json.decode(its_proofs)
    of_moves = {
        int(move): Proof(each["verdict"], Message(**each["reason"]), each["called"])
        for move, each in told["of_moves"].items()
    }
    return json.encode(critique_of(*_game_and_seat(source, seat), Proofs(of_moves, told["stopped_at"])))


def _game_and_seat(source: bytes, seat: str) -> tuple[Game, int]:
    game = _game_of(source)
    return game, game.seat_of(int(seat))


@pausable
def count_provable(body: bytes) -> Pausing[bytes]:
    """For each record and seat, the lies that it could prove and had to answer, and those that it called."""
    counts = []
    for text, seat in decoded(body, _Games).games:
        answers = []
        with suppress(RecordError):
            if seat < len((game := read_game(text)).players):
                proved = yield from with_pauses(proofs_of, game, seat, COUNTING_SECONDS)
                answers = [
                    proof.called for proof in proved.of_moves.values() if proof.verdict == "impossible"
                ]
        counts.append({"seen": len(answers), "caught": sum(answers)})
    return json.encode(counts)
