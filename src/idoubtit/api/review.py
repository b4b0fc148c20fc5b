"""Looking back at full records: Review in its stages, and the counts on the page of my games."""

from contextlib import suppress
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct, json, structs

from idoubtit.api.bodies import decoded
from idoubtit.api.refusals import FaultyRecord
from idoubtit.game import Game
from idoubtit.game.errors import words_of
from idoubtit.game.rules import PRESETS
from idoubtit.record import RecordError, read_game
from idoubtit.record.errors import NotFull
from idoubtit.record.full import read_with_suits
from idoubtit.record.source import split_lines
from idoubtit.study.good_player import beside_a_good_player
from idoubtit.study.habits import costliest
from idoubtit.study.pausing import Pausing, pausable, with_pauses
from idoubtit.study.proofs import Proof, Proofs, proofs_of
from idoubtit.study.review import review_of
from idoubtit.study.sheet import Setup, Sheet, pooled
from idoubtit.words import Message

MAX_RECORD = 2_000_000
MOST_SHEETS, MAX_SHEETS_BYTES = 20, 200_000
COUNTING_SECONDS = 1.5
"""For each game. A longer one is counted as far as time allows."""

# The seats of one game are asked about one after another. Nothing here changes a game.
_game_of = lru_cache(maxsize=1)(read_game)


class _Games(Struct):
    games: Annotated[list[tuple[str, Annotated[int, Meta(ge=0)]]], Meta(max_length=10)]
    """Each a record and a seat."""


class _Sheets(Struct):
    sheets: Annotated[list[Sheet], Meta(max_length=MOST_SHEETS)]
    setup: Setup | None = None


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


@pausable
def points(source: bytes, seat: str, its_proofs: bytes) -> Pausing[bytes]:
    from idoubtit.study.turning_points import critique_of

    # msgspec cannot decode a message, whose type is recursive. Its values only have to encode alike again.
    told = json.decode(its_proofs)
    of_moves = {
        int(move): Proof(each["verdict"], Message(**each["reason"]), each["called"])
        for move, each in told["of_moves"].items()
    }
    game, number = _game_and_seat(source, seat)
    return json.encode(
        (yield from with_pauses(critique_of, game, number, Proofs(of_moves, told["stopped_at"])))
    )


@pausable
def sheet(source: bytes, seat: str) -> Pausing[bytes]:
    """All that the lesson needs of an earlier game."""
    from idoubtit.study.turning_points import critique_of

    game = read_game(source)
    number = game.seat_of(int(seat))
    proved = yield from with_pauses(proofs_of, game, number, COUNTING_SECONDS)
    critique = yield from with_pauses(critique_of, game, number, proved, COUNTING_SECONDS)
    return json.encode(critique.sheet)


def lesson(body: bytes) -> bytes:
    """The habit in several games, and my figures in those of them that were set up as this one was."""
    asked = decoded(body, _Sheets)
    alike = [each.shares for each in asked.sheets if each.setup == asked.setup]
    return json.encode({"habit": costliest(asked.sheets), "alike": len(alike), "shares": pooled(alike)})


def good_player() -> bytes:
    """For the page of my games, which knows only each game's preset and players."""
    setups = [Setup(preset, players) for preset in PRESETS for players in range(2, 11)]
    return json.encode(
        {f"{each.preset} {each.players}": beside_a_good_player(each).shares for each in setups}
    )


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
