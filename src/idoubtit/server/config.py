"""How a server is set up."""

from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network
from typing import TypeAlias

Network: TypeAlias = IPv4Network | IPv6Network


@dataclass(frozen=True, kw_only=True)
class Config:
    db: str = field(repr=False)
    """A SQLite file, or a PostgreSQL URL, which may hold a password."""
    host: str = "127.0.0.1"
    port: int = 8052
    public_url: str | None = None
    """Where invitations point. Without it they use the address in the browser, or the home network's."""
    trusted_proxies: tuple[Network, ...] = ()
    keep_days: float | None = None
    """Without it, tables stay until their room is needed."""
    max_tables: int = 100_000
    max_progress_mb: int = 10_000
    play_people: bool = True
    metrics_host: str = "127.0.0.1"
    metrics_port: int | None = None
