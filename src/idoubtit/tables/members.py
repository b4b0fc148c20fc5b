"""The people, bots and screens at a table."""

from dataclasses import dataclass, field
from hashlib import sha256
from typing import Literal

from idoubtit.game.names import look_of
from idoubtit.tables.entries import Kind

REMEMBERED_COMMANDS = 32
MOST_OFFERS = 20


def hash_token(token: str) -> str:
    # Tokens are long and random, so a plain hash is as good as a slow one.
    return sha256(token.encode()).hexdigest()


def guest_key(name: str) -> str:
    """A guest has no token, and is known again by name."""
    return f"guest {look_of(name)}"


@dataclass(slots=True)
class Offer:
    """A link that moves a seat to another device."""

    at: int | None
    """`None` once its age cannot be known."""
    overtaken: bool = False
    """The seat has moved since, by this link or another."""


@dataclass(slots=True, eq=False)
class Member:
    id: int
    kind: Kind
    name: str
    avatar: str
    level: str | None
    away_since: int
    seniority: int
    """The lowest who is about hosts."""
    first_id: int
    """The same however often they leave and come back."""
    token_hash: str | None = None
    named: bool = True
    """If not, each reader sees the animal's name in their own language."""
    tv: bool = False
    nodes: set[str] = field(default_factory=set)
    """The server processes that hold a connection of theirs."""
    dropped: bool = False
    """Cut off by a server's failure, and so owed a fresh window on return."""
    covered: bool = False
    awaited: bool = False
    arrived: bool = False
    """They have been present at some time."""
    presence_at: int = 0
    """When they last sat down, came or went."""
    left: bool = False
    removed_by: "Member | None" = None
    sent_away: bool = False
    """While looking on, after they had left."""
    offers: dict[str, Offer] = field(default_factory=dict)
    """By their secrets' hashes, the latest last."""
    agreed: bool = False
    wins: int = 0
    bot_wins: int = 0
    """Those of the wins that a stand-in played."""
    points: int = 0
    match_wins: int = 0
    match_bot_wins: int = 0
    rival: str | None = None
    said: list[str] = field(default_factory=list)
    """The remarks that it has made here, each once, the latest last."""
    reacted_at: int = 0
    commands: dict[str, int] = field(default_factory=dict)
    """Recent command ids and their entries' numbers, so that a resend changes nothing."""

    @property
    def present(self) -> bool:
        return self.kind != "person" or bool(self.nodes)

    @property
    def long_gone(self) -> bool:
        return self.covered or self.awaited

    @property
    def automatic(self) -> bool:
        """A bot plays this seat."""
        return self.kind == "bot" or self.covered or self.left

    @property
    def stood_in_for(self) -> bool:
        return self.kind != "bot" and self.automatic

    @property
    def former(self) -> Literal["left", "removed"] | None:
        return None if not self.left else "left" if self.removed_by is None else "removed"

    def offer(self, secret_hash: str, at: int) -> None:
        self.offers[secret_hash] = Offer(at)
        if len(self.offers) > MOST_OFFERS:
            del self.offers[next(iter(self.offers))]

    def remember(self, command: str, seq: int) -> None:
        self.commands[command] = seq
        if len(self.commands) > REMEMBERED_COMMANDS:
            del self.commands[next(iter(self.commands))]
