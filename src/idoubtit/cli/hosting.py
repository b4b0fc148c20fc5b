"""What `serve`, `backup` and `copy` share."""

from pathlib import Path
from typing import NoReturn

import typer

from idoubtit.cli.files import printable


def default_db() -> str:
    from platformdirs import user_data_path

    return str(user_data_path("idoubtit", appauthor=False) / "tables.db")


def sqlite_file(db: str | None, instead: str) -> Path:
    """Raises `StoreError`, saying what to do `instead`, if `db` is on PostgreSQL."""
    from idoubtit.server.stores import is_postgres
    from idoubtit.server.stores.base import StoreError

    if db and is_postgres(db):
        raise StoreError(instead)
    return Path(db or default_db()).expanduser().resolve()


def counted(number: int, one: str, many: str) -> str:
    return f"{number:,} {one if number == 1 else many}"


def warn_of_damage(codes: list[str], complete: bool) -> None:
    if not complete:
        typer.echo("idoubtit: the list of tables is damaged, so some may have been lost", err=True)
    for code in codes:
        typer.echo(f"idoubtit: the table {code} is damaged: what is left of it was kept", err=True)


def fail(cause: object) -> NoReturn:
    typer.echo(f"idoubtit: {printable(str(cause))}", err=True)
    raise typer.Exit(1)
