"""`idoubtit backup`."""

from pathlib import Path
from typing import Annotated

import typer

from idoubtit.cli.files import printable
from idoubtit.cli.hosting import counted, fail, say_players, sqlite_file, warn_of_damage


def backup(
    file: Annotated[str, typer.Argument(metavar="FILE", help="The backup to make. It must not exist yet.")],
    db: Annotated[
        str | None,
        typer.Option(envvar="IDOUBTIT_DB", metavar="FILE", help="The SQLite file, as given to serve."),
    ] = None,
) -> None:
    """Back up a SQLite database, even while a server is using it."""
    from idoubtit.cli.stopping import unwinding
    from idoubtit.live.log_store import StoreError
    from idoubtit.server.stores.backups import back_up

    try:
        source = sqlite_file(db, "this backs up a SQLite file: for PostgreSQL, use pg_dump")
        with unwinding():
            copied = back_up(source, Path(file).expanduser())
    except StoreError as error:
        fail(error)
    typer.echo(
        f"Backed up {counted(copied.tables, 'table', 'tables')}{say_players(copied)} to {printable(file)}."
    )
    warn_of_damage(copied)
