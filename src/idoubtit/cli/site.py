"""`idoubtit site` and `idoubtit runtime`."""

from pathlib import Path
from typing import Annotated

import typer

from idoubtit.cli.files import printable
from idoubtit.cli.hosting import fail


def site(
    folder: Annotated[
        Path, typer.Argument(metavar="FOLDER", help="Where to write it. It is made if need be.")
    ],
    friends: Annotated[
        str | None, typer.Option(metavar="URL", help="A server to link to, for playing with others.")
    ] = None,
) -> None:
    """Write a site that needs no server, for any host of plain files."""
    from idoubtit.cli.stopping import unwinding
    from idoubtit.web.export.contents import contents
    from idoubtit.web.export.folder import CannotWrite, write

    server, folder = _web_address(friends) if friends else None, folder.expanduser()
    try:
        if folder.exists() and not folder.is_dir():
            fail(f"{folder} is a file, and a site needs a folder")
        made = contents(_built(), server)
        with unwinding():
            write(folder, made)
    except CannotWrite as error:
        fail(error)
    except OSError as error:
        fail(f"cannot write to {folder}: {error.strerror}")
    size = sum(map(len, made.values())) / 1e6
    typer.echo(f"Wrote the site to {printable(str(folder))} ({len(made)} files, {size:.0f} MB).")


def runtime() -> None:
    """Fetch what lets a served site play when its server is out of reach."""
    _built()
    typer.echo("The runtime is ready. A server offers it from now on, with no restart.")


def _built() -> Path:
    from idoubtit.web.runtime import CannotBuild, build

    try:
        return build(lambda news: typer.echo(news, err=True))
    except CannotBuild as error:
        fail(error)


def _web_address(text: str) -> str:
    from yarl import URL

    try:
        url = URL(text.strip())
    except ValueError:
        url = URL()
    if url.scheme not in ("http", "https") or not url.host or url.user or url.password:
        fail("--friends must be a server's address, like https://cheat.example.org")
    return str(url)
