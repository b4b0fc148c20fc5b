"""The `idoubtit` command. Each command imports its heavy parts when it runs, so that `--help` is quick."""

import sys
from typing import Annotated

import typer

from idoubtit.cli import arena, backup, bot, copy, exploit, join, play, replay, serve, site, track
from idoubtit.cli.files import print_in_any_locale

app = typer.Typer(
    help="Play, teach, track and study the bluffing card game Cheat (I Doubt It).\n\n"
    "With no command, at a terminal, it starts the site and opens your browser.",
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
    print_in_any_locale()


for _command in (
    serve.serve,
    site.site,
    site.runtime,
    play.play,
    replay.replay,
    track.track,
    arena.arena,
    exploit.exploit,
    bot.bot,
    join.join,
    copy.copy,
    backup.backup,
):
    app.command()(_command)


def main() -> None:
    if len(sys.argv) == 1:
        from idoubtit.cli.keyboard import at_terminal

        if at_terminal():
            app(["serve"], prog_name="idoubtit", obj=serve.ALONE)
    app(prog_name="idoubtit")
