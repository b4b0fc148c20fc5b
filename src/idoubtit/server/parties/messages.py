"""The messages of a party's socket. They are public: see docs/parties.md."""

from typing import TypeAlias

from msgspec import DecodeError, json

from idoubtit.live.messages import Hello, Ping, Refused, unreadable
from idoubtit.parties.commands import Command

Incoming: TypeAlias = Hello | Ping | Command

_decoder: json.Decoder[Incoming] = json.Decoder(Incoming)


def decode(data: str | bytes) -> Incoming | Refused:
    """The message, or the refusal to send back for it."""
    try:
        return _decoder.decode(data)
    except (DecodeError, UnicodeError, RecursionError) as error:
        return unreadable(data, error)
