"""What a client may ask of a table. These are public messages: see docs/protocol.md."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, field

from idoubtit.tables.settings import Avatar, Settings
from idoubtit.tables.talk import Reaction, Remark

Name: TypeAlias = Annotated[str, Meta(max_length=200)]
Token: TypeAlias = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{22,128}\Z")]
_Short: TypeAlias = Annotated[str, Meta(max_length=16)]


class Request(Struct, tag=str.lower, gc=False):
    """Anything that gets a reply under its `id`."""

    id: Annotated[str, Meta(min_length=1, max_length=40)]


class Join(Request):
    name: Name | None = None
    avatar: Avatar | None = None


class Watch(Request):
    token: Token | None = None
    """From the host, a screen's token to let in."""
    tv: bool = False


class Rename(Request):
    name: Name | None = None
    avatar: Avatar | None = None


class Leave(Request):
    pass


class Agree(Request):
    pass


class React(Request):
    reaction: Reaction


class AddBot(Request, tag="add-bot"):
    level: _Short = "casual"


class Remove(Request):
    member: int


class Cover(Request):
    """Have a bot play for somebody who is away, until they are back."""

    member: int


class SendAway(Request, tag="send-away"):
    member: int | None = None
    """A watcher. Without one, every stranger who is looking on."""


class Arrange(Request):
    order: Annotated[list[int], Meta(max_length=10)]


class Configure(Request):
    settings: Settings


class Lock(Request):
    on: bool


class Pause(Request):
    on: bool


class Deal(Request):
    game: int
    """The number of the game to start, so that two taps cannot deal twice."""


class LastRound(Request, tag="last-round"):
    game: int


class Skip(Request):
    """To the results, once only bots are left in the game."""

    game: int


class Answer(Request):
    """A move. It names the `prompt` that it answers, so it can never land on a later one."""

    prompt: int


class Claim(Answer):
    rank: _Short
    cards: Annotated[list[_Short], Meta(max_length=256)]
    count: int | None = None
    remark: Remark | None = None


class Draw(Answer):
    pass


class Pass(Answer):
    pass


class Call(Answer):
    seat: int | None = None
    """On a shared device, whose call it is."""
    tied: Annotated[list[int], Meta(max_length=10)] = []
    """On a shared device, who else called."""


class LetGo(Answer, tag="let-go"):
    pass


HostCommand: TypeAlias = (
    AddBot | Remove | Cover | SendAway | Arrange | Configure | Lock | Pause | Deal | LastRound
)
Move: TypeAlias = Claim | Draw | Pass | Call | LetGo
Command: TypeAlias = Join | Watch | Rename | Leave | Agree | React | Skip | HostCommand | Move


class NewPlayer(Struct, forbid_unknown_fields=True):
    name: Name | None = None
    avatar: Avatar | None = None
    bot: _Short | None = None


class NewTable(Struct, forbid_unknown_fields=True):
    """The request that opens a table. Its first person holds the token; on a shared device, all do."""

    token: Token
    players: Annotated[list[NewPlayer], Meta(min_length=1, max_length=10)]
    settings: Settings = field(default_factory=Settings)
    mode: Literal["friends", "solo", "family"] = "friends"
    challenge: Annotated[str, Meta(max_length=40)] | None = None
    """A rung of the ladder, or `daily-` and a date. It brings its own rivals and rules."""
    again: bool = False
    """The daily deal has been tried before, so this try does not count."""
