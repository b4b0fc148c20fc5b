"""Reading what a page has sent."""

from typing import TypeVar

from msgspec import DecodeError, json

from idoubtit import words
from idoubtit.tables.refusal import Refusal

T = TypeVar("T")

MAX_BODY = 8000
"""Unless a call says otherwise."""


def decoded(body: bytes, kind: type[T]) -> T:
    try:
        return json.decode(body, type=kind)
    except (DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal("malformed", words.verbatim(str(error)[:200])) from error


def too_large(limit: int) -> Refusal:
    return Refusal("too-large", words.message("refused_too_large", size=limit // 1000))
