"""A table's log, which is the truth about it. This is a stored format: add to it, never change it."""

from typing import Literal, TypeAlias

from msgspec import Struct, json

from idoubtit.tables.ladder.goals import Challenge
from idoubtit.tables.settings import Settings

LOG_FORMAT = 1
LADDER = 2

Kind: TypeAlias = Literal["person", "bot", "guest", "screen"]
"""A guest plays on the table's shared device; a screen only watches."""


class _Entry(Struct, tag=str.lower, kw_only=True, omit_defaults=True, gc=False):
    at: int = 0
    """Milliseconds since 1970, by the server's clock."""
    by: int | None = None
    """The member whose command this answers, and that command's id."""
    command: str | None = None


class Opened(_Entry):
    format: int
    settings: Settings
    shared: bool
    locked: bool
    language: str = "en"
    """The nameless go by their animal's name in it."""
    challenge: Challenge | None = None
    ladder: int = 1
    """The version of the ladder at the time. In the first, a rung was a match with no goal."""
    hosted: bool = True
    """If not, nobody is ever host, and only the server arranges the table."""
    gathers: bool = False
    """It seats strangers, and deals by itself."""
    party: str | None = None
    """The code of the party that it is one game of."""


class Joined(_Entry):
    """The entry's number becomes the member's id."""

    kind: Kind
    name: str
    avatar: str
    token_hash: str | None = None
    level: str | None = None
    replaces: int | None = None
    returns: bool = False
    """The token's last holder is back, with their score and any seat that a bot has been keeping."""
    rival: str | None = None
    named: bool = True
    """If not, `name` is only the animal's, in the table's language."""
    tv: bool = False


class Renamed(_Entry):
    member: int
    name: str
    avatar: str
    named: bool = True


class Left(_Entry):
    member: int


class Offered(_Entry):
    """For a short while, whoever has the secret may move this member's seat to their own device."""

    member: int
    secret_hash: str


class Moved(_Entry):
    member: int
    token_hash: str


class Arranged(_Entry):
    order: list[int]


class Configured(_Entry):
    settings: Settings


class Locked(_Entry):
    on: bool


class Paused(_Entry):
    on: bool


class Agreed(_Entry):
    member: int


class Reacted(_Entry):
    member: int
    reaction: str


class Cheered(_Entry):
    """Reactions from one server's part of the crowd."""

    counts: dict[str, int]


class Voted(_Entry):
    """One server's votes on the claim that was last turned over."""

    votes: dict[Literal["truth", "bluff"], dict[str, int]]
    """For each voter, how many milliseconds ago."""


class Here(_Entry):
    """A member has a connection to the server process `node`."""

    member: int
    node: str


class Gone(_Entry):
    member: int
    node: str


class Watching(_Entry):
    """All who are connected to the server process `node` without a seat."""

    node: str
    known: list[int]
    """Screens, and people who have left."""
    strangers: int


class SentAway(_Entry):
    member: int | None
    """A watcher, or with `None` every stranger who is connected."""


class NodeLost(_Entry):
    node: str


class Covered(_Entry):
    """Away for so long that a bot plays the seat, and hosting moves on."""

    member: int


class Awaited(_Entry):
    """Away for as long, at a table that waits: hosting moves on, but no bot takes the seat."""

    member: int


class Resumed(_Entry):
    """Nobody could move for a while, or the date has changed, so the clocks start again."""

    stepped: int = 0
    """The milliseconds by which the date has just moved, forwards or back."""


class Dealt(_Entry):
    seats: list[int]
    preset: str
    rules: dict[str, int | str]
    first: int
    hands: list[list[str]]
    starter: str | None = None
    practice: bool = False
    face_up: bool = False
    second_try: bool = False
    """The game goes on from part of an earlier one, and is not scored."""


class InPlay(_Entry):
    """The base of each `Play`, since asking for one class is several times as quick as for a union."""


class Claimed(InPlay):
    rank: int
    count: int
    cards: list[str]
    timed_out: bool = False
    remark: str | None = None


class Drew(InPlay):
    card: str
    timed_out: bool = False


class Passed(InPlay):
    timed_out: bool = False


class LetGo(InPlay):
    seats: list[int]


class Doubted(InPlay):
    """A call that waits a moment for any that tie with it."""

    seat: int


class Called(InPlay):
    seat: int
    tied: list[int] = []


class Stood(InPlay):
    pass


class LastRound(_Entry):
    play_limit: int


class Skipped(_Entry):
    """The bots play the rest of the game with no delays."""

    for_everyone: bool = False
    """Also for people who are still in, since their party's time is up."""


Play: TypeAlias = Claimed | Drew | Passed | LetGo | Doubted | Called | Stood
Entry: TypeAlias = (
    Opened | Joined | Renamed | Left | Arranged | Configured | Locked | Paused | Agreed | Reacted
    | Here | Gone | NodeLost | Covered | Awaited | Resumed | Dealt | LastRound | Skipped | Offered | Moved
    | Watching | SentAway | Cheered | Voted | Play
)  # fmt: skip

_encoder = json.Encoder()
_decoder: json.Decoder[Entry] = json.Decoder(Entry)


def encode(entry: Entry) -> str:
    return _encoder.encode(entry).decode()


def decode(body: str) -> Entry:
    return _decoder.decode(body)
