"""How a server is set up."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Config:
    db: str
    host: str = "127.0.0.1"
    port: int = 8052
    public_url: str | None = None
    """Where invitations point. Without it they use the address in the browser, or the home network's."""
    keep_days: float = 30
    max_tables: int = 100_000
