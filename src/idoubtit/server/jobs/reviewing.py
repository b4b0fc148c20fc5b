"""The jobs that read full records. They import the solver only in a worker, since it is large."""

from contextlib import suppress
from functools import lru_cache

from msgspec import json, structs

from idoubtit.game import CheatError, Game
from idoubtit.game.errors import words_of
from idoubtit.record import RecordError, read_game
from idoubtit.record.errors import NotFull
from idoubtit.record.full import read_with_suits
from idoubtit.record.source import split_lines
from idoubtit.words import Message

COUNTING_SECONDS = 1.5
"""For each game. A longer one is counted as far as time allows."""

# The seats of one game are asked about one after another. Nothing here changes a game.
_game_of = lru_cache(maxsize=1)(read_game)


class Unreadable(CheatError):
    """Its argument is the fault as JSON, with the decoded text."""


def story_json(source: bytes) -> bytes:
    """The game's story, with the decoded text."""
    from idoubtit.study.review import review_of

    text = None
    try:
        text = "\n".join(split_lines(source)).encode(errors="replace").decode()
        return json.encode(structs.asdict(review_of(*read_with_suits(source))) | {"text": text})
    except RecordError as error:
        code = "one-seat" if isinstance(error, NotFull) else "record"
        fault = {"code": code, "message": error.cause, "words": words_of(error), "line": error.line}
        raise Unreadable(json.encode(fault | {"text": text}).decode()) from None


def proofs_json(source: bytes, seat: int) -> bytes:
    from idoubtit.study.proofs import proofs_of

    return json.encode(proofs_of(_with_seat(source, seat), seat))


def points_json(source: bytes, seat: int, proofs: bytes) -> bytes:
    """`proofs` is what `proofs_json` gave for this seat."""
    from idoubtit.study.proofs import Proof, Proofs
    from idoubtit.study.turning_points import critique_of

    # msgspec cannot decode a message, whose type is recursive. Its values only have to encode alike again.
    told = json.decode(proofs)
    of_moves = {
        int(move): Proof(each["verdict"], Message(**each["reason"]), each["called"])
        for move, each in told["of_moves"].items()
    }
    return json.encode(critique_of(_with_seat(source, seat), seat, Proofs(of_moves, told["stopped_at"])))


def _with_seat(source: bytes, seat: int) -> Game:
    game = _game_of(source)
    game.seat_of(seat)
    return game


def count_provable(games: list[tuple[str, int]]) -> list[dict[str, int]]:
    """For each record and seat, the lies that it could prove and had to answer, and those that it called."""
    from idoubtit.study.proofs import proofs_of

    counts = []
    for text, seat in games:
        answers = []
        with suppress(RecordError):
            if seat < len((game := read_game(text)).players):
                proofs = proofs_of(game, seat, COUNTING_SECONDS).of_moves.values()
                answers = [proof.called for proof in proofs if proof.verdict == "impossible"]
        counts.append({"seen": len(answers), "caught": sum(answers)})
    return counts
