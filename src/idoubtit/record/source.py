"""From a file's bytes to numbered lines, however it was saved."""

import re
from json import detect_encoding

from idoubtit.record.errors import RecordError, Unreadable
from idoubtit.words import message

MAX_BYTES = 16_000_000
MAX_LINES = 200_000
MAX_LINE = 4_000

# Not str.splitlines: it also breaks at characters that editors do not count as lines.
_BREAK = re.compile(r"\r?\r?\n|\r")
_DIRECTIONS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
"""Messengers put these round a right-to-left name."""
_STRAY = dict.fromkeys(map(ord, "\ufeff\u200b\u2060\x1a" + _DIRECTIONS))
# A byte that is not UTF-8 is decoded as a surrogate, which stays one if Windows-1252 lacks it too.
_WINDOWS = {0xDC00 + byte: bytes([byte]).decode("cp1252", "surrogateescape") for byte in range(0x80, 0x100)}
_NOT_TEXT = re.compile("[\udc80-\udcff]")
_OTHER_SCRIPT = re.compile("[\udc80-\udcff]{3}")
"""Western names have their accents in ones and twos. More is another code page, and would be misread."""


def decode_bytewise(data: bytes, encoding: str = "utf-8") -> str:
    text = data.decode(encoding, "surrogateescape")
    return text if _OTHER_SCRIPT.search(text) else text.translate(_WINDOWS)


def decode(data: bytes) -> str:
    # Not a library that guesses from the letters, since those misread sound UTF-8 with unusual names.
    try:
        return decode_bytewise(data, detect_encoding(data))
    except UnicodeDecodeError as error:
        line = len(_BREAK.findall(data[: error.start].decode(detect_encoding(data), "replace"))) + 1
        raise RecordError(line, message("record_not_text"), "unreadable") from None


def split_lines(source: str | bytes) -> list[str]:
    if len(source) > MAX_BYTES:
        raise RecordError(1, message("record_too_large", most=MAX_BYTES // 1_000_000), "unreadable")
    text = decode(source) if isinstance(source, bytes) else source
    lines = _BREAK.split(text, maxsplit=MAX_LINES + 1)
    if not lines[-1]:
        lines.pop()
    if len(lines) > MAX_LINES:
        raise RecordError(MAX_LINES + 1, message("record_too_many_lines", most=MAX_LINES), "unreadable")
    return lines


def content(line: str) -> str:
    """The line without stray marks and outer spaces; empty for a comment."""
    text = line.translate(_STRAY).strip()
    if text.startswith("#"):
        return ""
    if _NOT_TEXT.search(text):
        raise Unreadable(message("record_not_text"))
    if len(text) > MAX_LINE:
        raise Unreadable(message("record_line_too_long", most=MAX_LINE))
    return text
