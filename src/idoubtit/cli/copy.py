"""`idoubtit copy`."""

from typing import Annotated

import typer

from idoubtit.cli.hosting import counted, fail, sqlite_file, warn_of_damage


def copy(
    file: Annotated[str, typer.Argument(metavar="FILE", help="The SQLite file. It is left as it is.")],
    url: Annotated[str, typer.Argument(envvar="IDOUBTIT_DB", metavar="URL", help="A postgresql:// URL.")],
) -> None:
    """Copy every table of a SQLite database into PostgreSQL."""
    import asyncio

    from idoubtit.server.stores import is_postgres
    from idoubtit.server.stores.base import StoreError
    from idoubtit.server.stores.moving import copy_to_postgres

    usage = "this copies from a SQLite file to a postgresql:// URL, given in that order"
    try:
        source = sqlite_file(file, usage)
        if not is_postgres(url):
            raise StoreError(usage)
        tables, entries, damaged, complete = asyncio.run(copy_to_postgres(source, url))
    except StoreError as error:
        fail(error)
    typer.echo(f"Copied {counted(tables, 'table', 'tables')} ({counted(entries, 'entry', 'entries')}).")
    warn_of_damage(damaged, complete)
