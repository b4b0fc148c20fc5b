"""The server's log: one line an event, with no card, token, table code or password in it.

Our own messages are fixed phrases with a few named fields. An exception's text may quote anything, a hand
included, so only its type and its place in the code are kept.
"""

import logging
import sys
import traceback
from datetime import UTC, datetime
from pathlib import PurePath

from msgspec import json

FIELDS = ("cause", "count", "port", "metrics_port", "database", "version", "opened_at", "entry")


def _trace(error: BaseException) -> list[str]:
    return [
        f"{'/'.join(PurePath(frame.f_code.co_filename).parts[-2:])}:{line} {frame.f_code.co_name}"
        for frame, line in traceback.walk_tb(error.__traceback__)
    ]


def _fields(record: logging.LogRecord) -> dict[str, object]:
    ours = record.name.partition(".")[0] == "idoubtit"
    # A library's arguments, and the lines after its first, may quote a request.
    message = record.getMessage() if ours else str(record.msg).partition("\n")[0].partition("(")[0]
    fields: dict[str, object] = {
        "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
        "level": record.levelname.lower(),
        "logger": record.name,
        "message": message,
    }
    fields |= {name: getattr(record, name) for name in FIELDS if ours and hasattr(record, name)}
    if record.exc_info and (error := record.exc_info[1]) is not None:
        fields |= {"error": type(error).__name__, "trace": _trace(error)}
    return fields


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return json.encode(_fields(record), enc_hook=str).decode()


class TextLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        time, level, _, message, *rest = _fields(record).items()
        details = "".join(f" {name}={json.encode(value, enc_hook=str).decode()}" for name, value in rest)
        return f"{time[1]} {level[1]}: {message[1]}{details}"


def _worth_saying(record: logging.LogRecord) -> bool:
    """Anybody can send what is not HTTP, and should not be able to fill the log with it."""
    error = record.exc_info[1] if record.exc_info else None
    return type(error).__module__ != "aiohttp.http_exceptions" and not (
        record.name.startswith("aiohttp.") and (error is None or isinstance(error, ConnectionError))
    )


def start(as_json: bool) -> None:
    """To standard error. Text is for a person at a terminal, who needs to hear only of trouble."""
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(JsonLines() if as_json else TextLines())
    handler.addFilter(_worth_saying)
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("idoubtit").setLevel(logging.INFO if as_json else logging.WARNING)
    # A full disk may hold the log too, and logging's own complaint would quote the record.
    logging.raiseExceptions = False
