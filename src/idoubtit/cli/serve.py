"""`idoubtit serve`."""

from typing import Annotated

import typer


def serve(
    host: Annotated[str | None, typer.Option(help="The address to listen on. [default: 127.0.0.1]")] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port; 0 picks a free one.")] = 8052,
    db: Annotated[str | None, typer.Option(help="A SQLite file. [default: in your data folder]")] = None,
    lan: Annotated[bool, typer.Option("--lan", help="Serve the home network, and print a QR code.")] = False,
    keep_days: Annotated[
        float, typer.Option(min=0.01, help="Delete a table this long after its last use.")
    ] = 30,
    max_tables: Annotated[int, typer.Option(min=1, help="The most tables to store.")] = 100_000,
) -> None:
    """Serve the game to browsers."""
    from platformdirs import user_data_path

    from idoubtit.server.config import Config
    from idoubtit.server.running import CannotServe, run

    config = Config(
        db=db or str(user_data_path("idoubtit", appauthor=False) / "tables.db"),
        host=host or ("0.0.0.0" if lan else "127.0.0.1"),
        port=port,
        keep_days=keep_days,
        max_tables=max_tables,
    )
    try:
        run(config, lambda port: _announce(config.host, port, lan))
    except CannotServe as error:
        typer.echo(f"idoubtit: {error}", err=True)
        raise typer.Exit(1) from None


def _announce(host: str, port: int, lan: bool) -> None:
    import segno

    from idoubtit.server.invitation import home_addresses

    everywhere = host in ("0.0.0.0", "::")
    shown = "127.0.0.1" if everywhere else f"[{host}]" if ":" in host else host
    typer.echo(f"idoubtit is ready at http://{shown}:{port}/ (Ctrl-C stops it)")
    if not lan:
        return
    addresses = home_addresses() if everywhere else [shown]
    if not addresses:
        typer.echo("This machine is on no network, so no other device can reach it yet.")
        return
    links = [f"http://{address}:{port}/" for address in addresses]
    typer.echo(f"On this network: {' or '.join(links)}")
    segno.make(links[0], micro=False).terminal(compact=True)
