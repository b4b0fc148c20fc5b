"""From a file's bytes to numbered lines, however it was saved."""

import codecs
import re

from idoubtit.record.errors import RecordError, Unreadable
from idoubtit.words import message

MAX_BYTES = 16_000_000
MAX_LINES = 200_000
MAX_LINE = 4_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Not str.splitlines: it also breaks at characters that editors do not count as lines.
_BREAK = re.compile(r"\r?\r?\n|\r")
_DIRECTIONS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
"""Messengers put these round a right-to-left name."""
_STRAY = dict.fromkeys(map(ord, "\ufeff\u200b\u2060\x1a" + _DIRECTIONS))
# A byte that is not UTF-8 is decoded as a surrogate, which stays one if Windows-1252 lacks it too.
_WINDOWS = {0xDC00 + byte: bytes([byte]).decode("cp1252", "surrogateescape") for byte in range(0x80, 0x100)}
_NOT_TEXT = re.compile("[\udc80-\udcff]")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:400]
    if start.count(0) > len(start) // 4:
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    return None


def decode_bytewise(data: bytes) -> str:
    """UTF-8, and Windows-1252 only for the bytes that are not, since two editors may have had one file."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode(errors="surrogateescape").translate(_WINDOWS)


def decode(data: bytes) -> str:
    if (encoding := _wide_encoding(data)) is None:
        return decode_bytewise(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = len(_BREAK.findall(data[: error.start].decode(encoding, "replace"))) + 1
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
