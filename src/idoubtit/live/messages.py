"""The socket's messages, to and from bytes. They are public: see docs/protocol.md."""

from typing import Annotated, Literal, TypeAlias

from msgspec import DecodeError, Meta, Raw, Struct, json

from idoubtit.game.errors import quoted
from idoubtit.tables import commands
from idoubtit.tables.crowd import Verdict
from idoubtit.tables.refusal import Refusal
from idoubtit.words import Message, message

PROTOCOL = 1
RESTARTING = "restarting", message("refused_restarting")
RELOADING = "restarting", message("refused_reloading")


class Hello(Struct, tag="hello"):
    protocol: int
    token: commands.Token | None = None
    since: Annotated[int, Meta(ge=0)] | None = None


class Ping(Struct, tag="ping"):
    pass


class Peek(commands.Answer):
    seat: int | None = None
    """On a shared device, whose hand. Without it, that of the person on turn."""


class Coach(commands.Answer):
    pass


class Vote(commands.Answer):
    vote: Verdict


class History(commands.Request):
    game: int
    before: Annotated[int, Meta(ge=0)]


Incoming: TypeAlias = Hello | Ping | Peek | Coach | Vote | History | commands.Command


class _Identified(Struct):
    id: str


class State(Struct, tag="state", omit_defaults=True, gc=False):
    seq: int
    now: int
    me: int | None
    game: Raw | None
    you: dict[str, object] | None
    events: list[dict[str, object]] | Raw
    table: Raw | None = None
    reaction: dict[str, object] | None = None
    ack: str | None = None
    former: Literal["left", "removed"] | None = None
    earlier: bool = False


class Ack(Struct, tag="ack", gc=False):
    id: str
    seq: int


class Refused(Struct, tag="refused", omit_defaults=True):
    id: str | None
    code: str
    message: str
    words: Message | None = None


class Bye(Struct, tag="bye"):
    code: str
    message: str
    words: Message


encode = json.Encoder().encode
_decoder: json.Decoder[Incoming] = json.Decoder(Incoming)
_id_decoder = json.Decoder(_Identified)


def decode(data: str | bytes) -> Incoming | Refused:
    """The message, or the refusal to send back for it."""
    try:
        return _decoder.decode(data)
    except (DecodeError, UnicodeError, RecursionError) as error:
        return unreadable(data, error)


def unreadable(data: str | bytes, error: Exception) -> Refused:
    problem = str(error)[:200]
    try:
        return Refused(_id_decoder.decode(data).id[:40], "malformed", problem)
    except (DecodeError, UnicodeError, RecursionError):
        return Refused(None, "malformed", problem)


def refused(request: commands.Request, refusal: Refusal) -> bytes:
    return encode(Refused(request.id, refusal.code, str(refusal), refusal.words))


def bye(refusal: Refusal) -> bytes:
    return encode(Bye(refusal.code, str(refusal), refusal.words))


def trouble(cause: str | None) -> bytes:
    words = None if cause is None else message("refused_trouble", cause=cause)
    return encode({"type": "trouble", "message": words and str(words), "words": words})


def check_protocol(hello: Hello) -> None:
    if hello.protocol != PROTOCOL:
        raise Refusal("protocol", message("refused_protocol", known=PROTOCOL, given=quoted(hello.protocol)))
