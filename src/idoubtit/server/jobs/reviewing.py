"""The job that reads a full record for the Review page."""

from msgspec import json, structs

from idoubtit.game.errors import words_of
from idoubtit.record import RecordError, read_game
from idoubtit.record.errors import NotFull
from idoubtit.record.source import split_lines
from idoubtit.study.review import review_of


def review_json(source: bytes) -> tuple[bool, bytes]:
    """Whether it could be read, and its review or its fault. Either comes with the decoded text."""
    text = None
    try:
        text = "\n".join(split_lines(source)).encode(errors="replace").decode()
        return True, json.encode(structs.asdict(review_of(read_game(source))) | {"text": text})
    except RecordError as error:
        code = "one-seat" if isinstance(error, NotFull) else "record"
        fault = {"code": code, "message": error.cause, "words": words_of(error), "line": error.line}
        return False, json.encode(fault | {"text": text})
