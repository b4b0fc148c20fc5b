"""A party's log, which is the truth about it. This is a stored format: add to it, never change it."""

from typing import TypeAlias

from msgspec import Struct, json

from idoubtit.parties.plan import Plan
from idoubtit.tables.settings import Settings

LOG_FORMAT = 1
HOST = 0
"""Stands for the host among the ids of those who are present."""


class _Entry(Struct, tag=str.lower, kw_only=True, omit_defaults=True):
    at: int = 0
    """Milliseconds since 1970, by the server's clock."""
    by: str | None = None
    """The hash of the token whose command this answers, and that command's id."""
    command: str | None = None


class Opened(_Entry, tag="party"):
    """Its tag tells a party's log from a table's."""

    format: int
    host: str
    settings: Settings
    plan: Plan
    language: str


class Joined(_Entry):
    """The entry's number becomes the person's id, unless the token has been here before."""

    token_hash: str
    name: str
    avatar: str
    named: bool


class Renamed(_Entry):
    person: int
    name: str
    avatar: str
    named: bool


class Left(_Entry):
    person: int


class Removed(_Entry):
    person: int


class Screened(_Entry):
    """A TV, which may go on watching when the party is locked."""

    token_hash: str


class SentAway(_Entry):
    """All who only look on."""


class Configured(_Entry):
    settings: Settings
    plan: Plan


class Locked(_Entry):
    on: bool


class Paused(_Entry):
    on: bool


class Present(_Entry):
    """A change in who is connected to the server process `node`."""

    node: str
    came: list[int] = []
    went: list[int] = []


class NodeLost(_Entry):
    node: str


class Ticked(_Entry):
    """Somebody is still here, so the time since the last entry counts."""


class Seating(Struct):
    code: str
    people: list[int]
    rivals: list[str]


class Started(_Entry):
    """A whole round. Its tables are made from this, by any server, as often as need be."""

    tables: list[Seating]
    final: bool = False


class Recoded(_Entry):
    """The table's code turned out to be taken, or its log to be damaged."""

    table: int
    code: str


class TimeUp(_Entry):
    pass


class Outcome(Struct, frozen=True):
    """One seat's. The points are stored, so that no later way of counting changes them."""

    place: int
    cards: int
    played_for: bool
    points: int
    lead: int


class Scored(_Entry):
    table: int
    seats: list[Outcome]


class Finished(_Entry):
    """With no final."""


Entry: TypeAlias = (
    Opened | Joined | Renamed | Left | Removed | Screened | SentAway | Configured | Locked | Paused
    | Present | NodeLost | Ticked | Started | Recoded | TimeUp | Scored | Finished
)  # fmt: skip

_decoder: json.Decoder[Entry] = json.Decoder(Entry)


def encode(entry: Entry) -> str:
    return json.encode(entry).decode()


def decode(body: str) -> Entry:
    return _decoder.decode(body)


def opens_a_party(body: str) -> bool:
    return body.startswith('{"type":"party"')
