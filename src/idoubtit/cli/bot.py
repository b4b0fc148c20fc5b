"""`idoubtit bot`: a built-in player on standard input and output."""

import sys
from random import Random
from typing import Annotated

import typer

from idoubtit.bots import LEVELS, make_bot
from idoubtit.cli.files import printable, safe_output
from idoubtit.game import CheatError


def bot(
    level: Annotated[str, typer.Argument(metavar="LEVEL", help=f"One of {', '.join(LEVELS)}, or a rival.")],
    seed: Annotated[int | None, typer.Option(help="Play the same way every time.")] = None,
) -> None:
    """Play over standard input and output, as a chess engine does.

    Send a seat's record line by line; the bot answers `play?` and `call?`. A `rules:` line begins a game.
    """
    from idoubtit.lab.arena.protocol import Session, is_prompt, read_lines

    try:
        make_bot(level)  # Whatever the level loads, it loads before the first prompt.
    except CheatError as error:
        raise typer.BadParameter(printable(str(error)), param_hint="LEVEL") from None
    seeds = Random(seed)
    session = Session(lambda: make_bot(level, seeds.getrandbits(64)))
    failed = False
    with safe_output():
        for number, line in enumerate(read_lines(sys.stdin.buffer) if sys.stdin else (), 1):
            try:
                answer = session.hear(line)
            except CheatError as error:
                failed, cause = True, printable(getattr(error, "cause", str(error)))
                print(f"idoubtit bot: line {number}: {cause}", file=sys.stderr, flush=True)
                # Silence would leave the other end waiting; this forfeits the one game.
                answer = f"error: {cause}" if is_prompt(line) else None
            if answer is not None:
                print(answer, flush=True)
    if failed:
        raise typer.Exit(1)
