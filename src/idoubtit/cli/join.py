"""`idoubtit join`: a bot takes a seat at a table in the browser."""

import sys
from typing import Annotated

import typer

from idoubtit.cli.files import printable, safe_output
from idoubtit.game import CheatError

_TIMEOUT, _MAX_PACE = 10.0, 5


def join(
    link: Annotated[str, typer.Argument(metavar="LINK", help="The table's link, as friends are sent it.")],
    bot: Annotated[
        str, typer.Argument(metavar="BOT", help="A level, or any other bot that the arena takes.")
    ],
    name: Annotated[str, typer.Option("--name", metavar="NAME", help="Its name at the table.")] = "Robot",
    games: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Leave after so many. [default: stay]")
    ] = None,
    pace: Annotated[float, typer.Option(metavar="SECONDS", help="The least time for each answer.")] = 1.0,
) -> None:
    """Seat a bot of your own at a table in the browser. Ctrl-C leaves it."""
    import asyncio

    from idoubtit.bots.playing import Forfeit
    from idoubtit.cli.guest import Guest, socket_address
    from idoubtit.cli.stopping import unwinding
    from idoubtit.lab.arena.entrants import check, open_seat

    with safe_output(), unwinding():
        try:
            if not 0 <= pace <= _MAX_PACE:
                raise CheatError(f"--pace is from 0 to {_MAX_PACE} seconds, not {pace}")
            socket_address(link)
            check(bot)
            seat = open_seat(bot, _TIMEOUT)
            try:
                asyncio.run(
                    Guest(seat, name, games, pace, lambda line: print(printable(line), flush=True)).visit(
                        link
                    )
                )
            finally:
                seat.close(gently=False)
        except (CheatError, Forfeit) as error:
            cause = f"{bot} forfeits: {error}" if isinstance(error, Forfeit) else error
            print(printable(f"idoubtit join: {cause}"), file=sys.stderr)
            raise typer.Exit(1) from None
