"""`idoubtit copy`."""

from typing import Annotated

import typer

from idoubtit.cli.hosting import counted, fail, say_players, sqlite_file, warn_of_damage


def copy(
    file: Annotated[str, typer.Argument(metavar="FILE", help="The SQLite file. It is left as it is.")],
    url: Annotated[str, typer.Argument(envvar="IDOUBTIT_DB", metavar="URL", help="A postgresql:// URL.")],
) -> None:
    """Copy a SQLite database's tables and players' progress into PostgreSQL."""
    import asyncio

    from idoubtit.live.log_store import StoreError
    from idoubtit.server.stores import is_postgres
    from idoubtit.server.stores.backups import copy_to_postgres

    usage = "this copies from a SQLite file to a postgresql:// URL, given in that order"
    try:
        source = sqlite_file(file, usage)
        if not is_postgres(url):
            raise StoreError(usage)
        # psycopg cannot use the loop that Windows would choose.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            copied = runner.run(copy_to_postgres(source, url))
    except StoreError as error:
        fail(error)
    tables, entries = counted(copied.tables, "table", "tables"), counted(copied.entries, "entry", "entries")
    typer.echo(f"Copied {tables} ({entries}){say_players(copied)}.")
    warn_of_damage(copied)
