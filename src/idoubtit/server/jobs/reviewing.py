"""The jobs that read full records. They import the solver only in a worker, since it is large."""

import time
from contextlib import suppress

from msgspec import json, structs

from idoubtit.game.errors import words_of
from idoubtit.record import RecordError, read_game
from idoubtit.record.errors import NotFull
from idoubtit.record.source import split_lines

COUNTING_SECONDS = 1.5
"""For each game. A longer one is counted as far as time allows."""


def review_json(source: bytes, me: int) -> tuple[bool, bytes]:
    """Whether it could be read, and its review or its fault. Either comes with the decoded text."""
    from idoubtit.study.review import review_of

    text = None
    try:
        text = "\n".join(split_lines(source)).encode(errors="replace").decode()
        return True, json.encode(structs.asdict(review_of(read_game(source), me=me)) | {"text": text})
    except RecordError as error:
        code = "one-seat" if isinstance(error, NotFull) else "record"
        fault = {"code": code, "message": error.cause, "words": words_of(error), "line": error.line}
        return False, json.encode(fault | {"text": text})


def count_provable(games: list[tuple[str, int]]) -> list[dict[str, int]]:
    """For each record and seat, the lies that it could prove and had to answer, and those that it called."""
    from idoubtit.study.decisions import decisions

    counts = []
    for text, seat in games:
        answers, deadline = [], time.monotonic() + COUNTING_SECONDS
        with suppress(RecordError):
            game = read_game(text)
            for decision in decisions(game, [seat] if seat < len(game.players) else []):
                if time.monotonic() > deadline:
                    break
                if decision.provable:
                    answers.append(decision.chose is True)
        counts.append({"seen": len(answers), "caught": sum(answers)})
    return counts
