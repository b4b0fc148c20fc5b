"""What `serve`, `backup` and `copy` share."""

from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import typer

from idoubtit.cli.files import printable

if TYPE_CHECKING:
    from idoubtit.server.stores.backups import Copied


def default_db() -> str:
    from platformdirs import user_data_path

    return str(user_data_path("idoubtit", appauthor=False) / "tables.db")


def sqlite_file(db: str | None, instead: str) -> Path:
    """Raises `StoreError`, saying what to do `instead`, if `db` is on PostgreSQL."""
    from idoubtit.live.log_store import StoreError
    from idoubtit.server.stores import is_postgres

    if db and is_postgres(db):
        raise StoreError(instead)
    return Path(db or default_db()).expanduser().resolve()


def counted(number: int, one: str, many: str) -> str:
    return f"{number:,} {one if number == 1 else many}"


def say_players(copied: "Copied") -> str:
    return f" and the progress of {counted(copied.players, 'player', 'players')}" if copied.players else ""


def warn_of_damage(copied: "Copied") -> None:
    if not copied.complete:
        typer.echo(
            "idoubtit: the list of tables or of players is damaged, so some may have been lost", err=True
        )
    for code in copied.damaged:
        typer.echo(f"idoubtit: the table {code} is damaged: what is left of it was kept", err=True)
    if copied.damaged_players:
        players = counted(copied.damaged_players, "player", "players")
        typer.echo(f"idoubtit: the progress of {players} is damaged: what is left of it was kept", err=True)


def fail(cause: object) -> NoReturn:
    typer.echo(f"idoubtit: {printable(str(cause))}", err=True)
    raise typer.Exit(1)
