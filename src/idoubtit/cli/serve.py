"""`idoubtit serve`."""

import io
import ipaddress
import math
import sys
from enum import StrEnum
from typing import Annotated, Any

import typer

from idoubtit.cli.hosting import default_db, fail


class LogFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


def _flag(name: str, metavar: str | None, meaning: str, **limits: Any) -> Any:
    """Every flag is an environment variable too."""
    variable = f"IDOUBTIT_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", envvar=variable, metavar=metavar, help=meaning, **limits)


def serve(
    host: Annotated[str | None, _flag("host", "ADDRESS", "Where to listen; 127.0.0.1 if left out.")] = None,
    port: Annotated[int, _flag("port", "N", "The port; 0 picks a free one.", min=0, max=65535)] = 8052,
    db: Annotated[
        str | None,
        _flag(
            "db", "FILE|URL", "A SQLite file or a postgresql:// URL; if left out, a file in your data folder."
        ),
    ] = None,
    lan: Annotated[bool, _flag("lan", None, "Serve the home network, and print a QR code.")] = False,
    public_url: Annotated[
        str | None, _flag("public-url", "URL", "The site's address as players reach it, for invitations.")
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        _flag(
            "trusted-proxy",
            "ADDRESS",
            "A proxy, or a network of them, whose X-Forwarded-For is believed. Repeatable.",
        ),
    ] = None,
    keep_days: Annotated[
        float | None,
        _flag(
            "keep-days",
            "DAYS",
            "Delete a table this long after its last use; if left out, only when its room is needed.",
            min=0.01,
            max=36500,
        ),
    ] = None,
    max_tables: Annotated[int, _flag("max-tables", "N", "The most tables to store.", min=1)] = 100_000,
    max_progress_mb: Annotated[
        int, _flag("max-progress-mb", "MB", "The room for all players' copies of their progress.", min=1)
    ] = 10_000,
    metrics_port: Annotated[
        int | None, _flag("metrics-port", "N", "Serve Prometheus metrics on this port.", min=0, max=65535)
    ] = None,
    metrics_host: Annotated[str, _flag("metrics-host", "ADDRESS", "Where to serve metrics.")] = "127.0.0.1",
    log_format: Annotated[
        LogFormat | None,
        _flag("log-format", "text|json", "If left out, text at a terminal and json elsewhere."),
    ] = None,
) -> None:
    """Serve the game to browsers."""
    from idoubtit.server.config import Config
    from idoubtit.server.ops import logs
    from idoubtit.server.serving import CannotServe, run

    if keep_days is not None and math.isnan(keep_days):
        fail("--keep-days must be a number of days")
    config = Config(
        db=db or default_db(),
        host=host or ("0.0.0.0" if lan else "127.0.0.1"),
        port=port,
        public_url=_origin(public_url) if public_url else None,
        trusted_proxies=_networks(trusted_proxy or []),
        keep_days=keep_days,
        max_tables=max_tables,
        max_progress_mb=max_progress_mb,
        metrics_host=metrics_host or "127.0.0.1",
        metrics_port=metrics_port,
    )
    logs.start(as_json=log_format is LogFormat.JSON or (log_format is None and not sys.stderr.isatty()))
    try:
        run(config, lambda port: _announce(config.host, port, lan))
    except CannotServe as error:
        fail(error)


def _origin(text: str) -> str:
    from yarl import URL

    try:
        url = URL(text.strip())
    except ValueError:
        url = URL()
    extras = url.user or url.password or url.fragment or url.path_qs.strip("/")
    if url.scheme not in ("http", "https") or not url.host or extras:
        fail("--public-url must be like https://cheat.example.org, with no path: the site lives at the root")
    return str(url.origin())


def _networks(given: list[str]) -> tuple[ipaddress.IPv4Network | ipaddress.IPv6Network, ...]:
    networks = []
    for word in " ".join(given).replace(",", " ").split():
        try:
            networks.append(ipaddress.ip_network(word, strict=False))
        except ValueError:
            fail(f"--trusted-proxy takes an address or a network, like 10.0.0.0/8, not {word}")
    return tuple(networks)


def _announce(host: str, port: int, lan: bool) -> None:
    from idoubtit.server.routes.invitation import home_addresses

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
    print(_qr_code(links[0]), end="", flush=True)


def _qr_code(link: str) -> str:
    """In half blocks, or where the output's encoding has none, in spaces of two colours."""
    import segno

    drawing, blocks = io.StringIO(), "▀▄█"
    encoding = getattr(sys.stdout, "encoding", None) or "ascii"
    compact = blocks.encode(encoding, "replace").decode(encoding) == blocks
    segno.make(link, micro=False).terminal(drawing, compact=compact)
    return drawing.getvalue()
