"""`idoubtit serve`."""

import ipaddress
import math
import sys
from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any

import typer

from idoubtit.cli.hosting import default_db, fail

if TYPE_CHECKING:
    from idoubtit.server.config import Config

ALONE = object()
"""The context's `obj` when `idoubtit` was typed with nothing after it."""
_EVERYWHERE = ("0.0.0.0", "::")


class LogFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


def _flag(name: str, metavar: str | None, meaning: str, **limits: Any) -> Any:
    """Every flag is an environment variable too."""
    variable = f"IDOUBTIT_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", envvar=variable, metavar=metavar, help=meaning, **limits)


def serve(
    context: typer.Context,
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
    no_play_people: Annotated[
        bool, _flag("no-play-people", None, "Do not offer games with strangers.")
    ] = False,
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
        play_people=not no_play_people,
        metrics_host=metrics_host or "127.0.0.1",
        metrics_port=metrics_port,
    )
    logs.start(as_json=log_format is LogFormat.JSON or (log_format is None and not sys.stderr.isatty()))
    if context.obj is ALONE:
        _serve_and_open(config, lan)
    else:
        _serve(config, lan, lambda port: None)


def _serve(config: "Config", lan: bool, then: Callable[[int], None]) -> None:
    from idoubtit.cli.keyboard import at_terminal
    from idoubtit.cli.wifi_key import attend, show_network
    from idoubtit.server.listening import CannotServe
    from idoubtit.server.routes.invitation import home_addresses, is_loopback
    from idoubtit.server.serving import run

    def ready(port: int) -> None:
        typer.echo(f"idoubtit is ready at {_link(config.host, port)} (Ctrl-C stops it)")
        if lan:
            show_network(home_addresses() if config.host in _EVERYWHERE else [_in_url(config.host)], port)
        then(port)

    # Whoever has named an address, or a public one for invitations, has chosen who gets in.
    at_home = config.public_url is None and (is_loopback(config.host) or (lan and config.host == "0.0.0.0"))
    try:
        if at_home and at_terminal():
            run(config, ready, attend)
        else:
            run(config, ready)
    except CannotServe as error:
        fail(error)


def _serve_and_open(config: "Config", lan: bool) -> None:
    from idoubtit.cli.opening import ANSWER_SECONDS, find_port, open_browser

    port, running = find_port(config.host, config.port)
    if running:
        typer.echo(f"idoubtit is running already, at {_link(config.host, port)}")
        open_browser(_link(config.host, port)).join(ANSWER_SECONDS)
        return

    def then(bound: int) -> None:
        if port != config.port:
            typer.echo(f"Another program has port {config.port}, so the address is not the usual one.")
        open_browser(_link(config.host, bound))

    _serve(replace(config, port=port), lan, then)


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


def _in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def _link(host: str, port: int) -> str:
    return f"http://{'127.0.0.1' if host in _EVERYWHERE else _in_url(host)}:{port}/"
