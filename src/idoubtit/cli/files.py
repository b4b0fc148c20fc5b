"""What the commands that read `FILE...` share: reading, errors file by file, and safe output."""

import io
import json
import os
import re
import shutil
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, TypeVar

import typer

T = TypeVar("T")

Files = Annotated[list[str], typer.Argument(metavar="FILE...", help="Records to read; - is standard input.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object a file, and nothing else.")]

# Escape codes, line breaks, bytes that were never text, and marks that reorder a line.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")

_BIDI = {"R": "R", "AL": "R", "AN": "m", "NSM": "m", "BN": "m", "WS": " "}


def printable(text: str) -> str:
    """One line that a terminal will show and not obey."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def fitted(text: str) -> str:
    """`printable`, and at a terminal broken between words, since the terminal would break it anywhere."""
    line = printable(text)
    if not (sys.stdout and sys.stdout.isatty()):
        return line
    from rich.cells import cell_len

    indent, width = " " * (len(line) - len(line.lstrip(" "))), shutil.get_terminal_size().columns
    first, *pieces = re.findall(" *[^ ]+", line) or [""]
    lines = [first]
    for piece in pieces:
        if cell_len(lines[-1] + piece) <= width:
            lines[-1] += piece
        else:
            lines.append(indent + piece.lstrip(" "))
    return left_to_right("\n".join(lines))


def left_to_right(text: str) -> str:
    """At a terminal, a mark after Hebrew or Arabic keeps the number that follows from jumping ahead."""
    if text.isascii() or not (sys.stdout.isatty() and sys.stdout.encoding.lower().startswith("utf")):
        return text
    kinds = "".join(_BIDI.get(unicodedata.bidirectional(letter), "-") for letter in text)
    for run in reversed(list(re.finditer("R(?:[Rm ]*R)?m*", kinds))):
        text = f"{text[: run.end()]}\u200e{text[run.end() :]}"
    return text


def print_in_any_locale() -> None:
    """What the output's encoding lacks is written as an escape."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


@contextmanager
def safe_output() -> Iterator[None]:
    """Stop without a traceback if the reader goes away or the disk fills."""
    try:
        yield
        print(end="", flush=True)
    except OSError as error:
        # Python flushes standard output again as it exits, which would fail in the same way.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            print(f"idoubtit: cannot write the output: {error.strerror}", file=sys.stderr)
        raise typer.Exit(1) from None


def read_file(name: str) -> bytes:
    """The file's bytes, up to one past the limit on a record: enough to refuse an endless stream."""
    from idoubtit.record.source import MAX_BYTES

    if name != "-":
        with Path(name).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    if sys.stdin is None:
        raise OSError(0, "standard input is closed")
    return sys.stdin.buffer.read(MAX_BYTES + 1)


def why_unread(name: str, error: OSError) -> str:
    if isinstance(error, FileNotFoundError) or not name:
        return "there is no such file"
    if os.path.isdir(name):  # noqa: PTH112 - Path.is_dir raises where this answers no
        return "this is a folder: name the records inside it"
    return f"cannot be read: {(error.strerror or str(error)).lower()}"


def _complain(name: str, line: int | None, cause: str, as_json: bool) -> None:
    if as_json:
        print(json.dumps({"file": name, "line": line, "error": cause}), flush=True)
    else:
        place = name if line is None else f"{name}: line {line}"
        print(printable(f"{place}: {cause}"), file=sys.stderr, flush=True)


def report_files(
    names: Sequence[str],
    as_json: bool,
    read: Callable[[bytes], T],
    to_json: Callable[[T], Mapping[str, object]],
    to_lines: Callable[[T], Iterable[str]],
) -> None:
    """Print what `read` makes of each file, or its `RecordError`. Exits with 1 if any file failed.

    `to_json` gives the keys after "file". `to_lines` gives plain lines, which are made safe here.
    """
    from idoubtit.record import RecordError

    failed = False
    gap = ""
    with safe_output():
        for name in names:
            try:
                result = read(read_file(name))
            except OSError as error:
                failed = True
                _complain(name, None, why_unread(name, error), as_json)
                continue
            except RecordError as error:
                failed = True
                _complain(name, error.line, error.cause, as_json)
                continue
            if as_json:
                print(json.dumps({"file": name, **to_json(result)}), flush=True)
                continue
            if len(names) > 1:
                print(f"{gap}== {printable(name)} ==")
                gap = "\n"
            print("\n".join(map(fitted, to_lines(result))), flush=True)
    if failed:
        raise typer.Exit(1)
