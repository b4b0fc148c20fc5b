"""What a client may ask of a party. These are public messages: see docs/parties.md."""

from typing import TypeAlias

from msgspec import Struct, field

from idoubtit.parties.plan import Plan
from idoubtit.tables.commands import Join, Leave, Lock, Name, Pause, Request, Token, Watch
from idoubtit.tables.settings import Avatar, Settings

__all__ = ["Join", "Leave", "Lock", "Pause", "Watch"]


class Rename(Request):
    name: Name | None = None
    avatar: Avatar | None = None
    person: int | None = None
    """From the host, whom to rename."""


class Remove(Request):
    person: int


class Readmit(Request):
    person: int


class SendAway(Request, tag="send-away"):
    pass


class Configure(Request):
    settings: Settings
    plan: Plan


class Start(Request):
    round: int
    """The number of the round to start, so that two taps cannot start two."""


class LastRound(Request, tag="last-round"):
    round: int


class Finish(Request):
    pass


HostCommand: TypeAlias = Remove | Readmit | SendAway | Configure | Lock | Pause | Start | LastRound | Finish
Command: TypeAlias = Join | Watch | Rename | Leave | HostCommand


class NewParty(Struct, forbid_unknown_fields=True):
    token: Token
    settings: Settings = field(default_factory=Settings)
    plan: Plan = field(default_factory=Plan)
