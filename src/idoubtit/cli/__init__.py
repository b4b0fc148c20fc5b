"""The `idoubtit` command. Each command imports its heavy parts when it runs, so that `--help` is quick."""

from importlib import import_module
from importlib.util import find_spec
from typing import Annotated

import typer

app = typer.Typer(
    help="Play, teach, track and study the bluffing card game Cheat (I Doubt It).",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"idoubtit {version('idoubtit')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    pass


for _name in ("serve", "play", "replay", "track", "arena", "bot", "copy", "backup"):
    if find_spec(f"idoubtit.cli.{_name}"):
        app.command(_name)(getattr(import_module(f"idoubtit.cli.{_name}"), _name))


def main() -> None:
    app(prog_name="idoubtit")
