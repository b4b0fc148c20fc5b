"""`idoubtit play`: a game against bots in the terminal."""

import os
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from random import Random, SystemRandom
from textwrap import fill
from typing import Annotated

import typer

from idoubtit.cli.files import printable, safe_output
from idoubtit.cli.house_rules import house_rules, rules_for_two
from idoubtit.game import CheatError, Game, Rules
from idoubtit.game.errors import quoted
from idoubtit.game.names import check_player_count, name_key, seat_names
from idoubtit.game.rules import PRESETS, SETTINGS, Setting
from idoubtit.game.shuffling import shuffle_and_deal
from idoubtit.game.two_players import in_a_line
from idoubtit.words import message

_BOT_NAMES = ("Ann", "Ben", "Cy", "Di", "Eli", "Flo", "Gus", "Hal", "Ivy", "Jo")
_ACE = "ace-of-spades"
_MAX_PACE = 10
_HELP_WIDTH = 50


def _values(setting: Setting) -> str:
    """Not `Setting.explain`, or every command would read the catalogue as it starts."""
    numbers = setting.numbers
    if isinstance(numbers, range):
        return ", ".join([*setting.words, f"{numbers[0]} to {numbers[-1]:,}"])
    return ", ".join([*setting.words, *map(str, numbers)])


_RULES_HELP = f"One of {', '.join(PRESETS)}."
# "\b" asks for the lines after it to be left as they are.
_SET_HELP = "A house rule; may be repeated.\n\n\b\n" + "\n".join(
    fill(f"{key}: {_values(setting)}", _HELP_WIDTH, subsequent_indent="  ", break_on_hyphens=False)
    for key, setting in SETTINGS.items()
)


def play(
    file: Annotated[
        str | None, typer.Argument(metavar="[FILE]", help="A game that was saved in mid-play, to carry on.")
    ] = None,
    rules: Annotated[str, typer.Option(metavar="PRESET", help=_RULES_HELP)] = "classic",
    settings: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="KEY=VALUE", help=_SET_HELP),
    ] = None,
    players: Annotated[int, typer.Option(metavar="N", help="2 to 10, you included.")] = 4,
    full_deal: Annotated[
        bool,
        typer.Option("--full-deal", help="Two players keep the preset as it is, without the rules for two."),
    ] = False,
    bots: Annotated[
        str,
        typer.Option(
            metavar="BOT[,BOT...]",
            help="easy, casual, sharp, expert, a rival, or a bot of your own as the arena takes it; "
            "a list goes round the table.",
        ),
    ] = "casual",
    name: Annotated[str, typer.Option("--name", metavar="NAME", help="Your name in the record.")] = "Player",
    first: Annotated[
        str | None,
        typer.Option(
            metavar="SEAT",
            help=f"Who begins the first game; you are seat 1. With {_ACE}, whoever is dealt it begins "
            "every game. [default: by lot]",
        ),
    ] = None,
    pace: Annotated[
        float | None,
        typer.Option(metavar="SECONDS", help="The pause before a bot moves. [default: 0.5 in a terminal]"),
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save the record when the game ends or you leave.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Repeat a deal and the bots' choices.")
    ] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Carry on the last unfinished game, with its rules and bots.")
    ] = False,
    new: Annotated[bool, typer.Option("--new", help="Deal a new game, and offer no unfinished one.")] = False,
) -> None:
    """Play against bots in the terminal. A game that you leave is kept, and offered next time."""
    from idoubtit.bots.playing import Forfeit
    from idoubtit.cli import resuming
    from idoubtit.cli.company import Company, seat_bots
    from idoubtit.cli.kept_games import KeptGame
    from idoubtit.cli.screen import Screen
    from idoubtit.cli.stopping import unwinding
    from idoubtit.cli.terminal_game import ME, Quit, TerminalGame

    random = SystemRandom() if seed is None else Random(seed)

    def next_seed() -> int | None:
        return None if seed is None else random.getrandbits(64)

    def deal(rules: Rules, names: tuple[str, ...], leader: int | None) -> Game:
        if leader is None or first == _ACE:
            leader = random.randrange(len(names))
        if first != _ACE:
            return Game(rules, names, first=leader, seed=next_seed())
        cards = shuffle_and_deal(rules, len(names), leader, random, ace_begins=True)
        screen.say(str(message(f"first_because_{cards.by_the_ace()}", name=names[leader], you=leader == ME)))
        return cards.game(rules, names, next_seed())

    with safe_output(), unwinding(), ExitStack() as leaving:
        screen, current = Screen(), None
        status = 0
        try:
            check_player_count(players)
            house, names = house_rules(rules, settings or ()), _names(name, players)
            labels, piped = seat_bots(bots, players) if file is None else [], not screen.live
            leader = _first_seat(first, players)
            _check_flags(pace, save)
            if new and (resume or file is not None):
                raise CheatError("--new deals a new game, so it cannot go with --resume or a file")
            pause = (0.5 if screen.live else 0) if pace is None else pace
            if file is not None:
                seen = resuming.saved_view(file)
                kept = resuming.kept_as(seen, piped)
                if kept is None:
                    labels = seat_bots(bots, len(seen.players))
                    kept = KeptGame.begin(resuming.dealt_again(seen, screen), labels, piped)
            else:
                house.deal_sizes(players)
                kept = resuming.latest(screen) if resume else None if new else resuming.offer(screen)
            if kept is None:
                dealt = rules_for_two(rules, settings or ()) if players == 2 and not full_deal else house
                if line := in_a_line(house, dealt):
                    screen.say(str(message("terminal_for_two", rules=line)))
                kept = KeptGame.begin(deal(dealt, names, leader), labels, piped)
            leaving.callback(kept.close)
            resuming.check_folder(kept)
            company = leaving.enter_context(closing(Company(kept.setup.bots)))
            while True:
                game, seats = kept.game, len(kept.game.players)
                seated = {seat: company.seat(game.view(seat), next_seed()) for seat in range(1, seats)}
                current = finished = TerminalGame(kept, seated, screen, pause)
                current.play()
                current = None
                if not finished.leave(save):
                    status = 1
                if not finished.again():
                    break
                game = deal(game.rules, game.players, (game.first + 1) % seats)
                kept = KeptGame.begin(game, kept.setup.bots, piped)
        except Quit:
            screen.say("Thanks for playing.")
        except (EOFError, KeyboardInterrupt) as stop:
            screen.say()
            screen.say("Thanks for playing.")
            status = 130 if isinstance(stop, KeyboardInterrupt) else status
        except Forfeit as forfeit:
            typer.echo(
                printable(f"idoubtit play: {company.labels[forfeit.seat]} forfeits: {forfeit}"), err=True
            )
            status = 1
        except CheatError as error:
            typer.echo(f"idoubtit play: {printable(str(error))}", err=True)
            status = 2
        finally:
            if current is not None and not current.leave(save):
                status = status or 1
    raise typer.Exit(status)


def _names(name: str, players: int) -> tuple[str, ...]:
    others = [other for other in _BOT_NAMES if name_key(other) != name_key(name)]
    return seat_names([name, *others[: players - 1]])


def _first_seat(first: str | None, players: int) -> int | None:
    if first is None or first == _ACE:
        return None
    with suppress(ValueError):
        return range(1, players + 1).index(int(first))
    raise CheatError(f"--first is a seat from 1 (you) to {players}, or {_ACE}, not {quoted(first)}")


def _check_flags(pace: float | None, save: Path | None) -> None:
    if pace is not None and not 0 <= pace <= _MAX_PACE:
        raise CheatError(f"--pace is from 0 to {_MAX_PACE} seconds, not {pace}")
    if save is not None and (os.path.isdir(save) or not os.access(save.parent, os.W_OK)):  # noqa: PTH112
        raise CheatError(f"cannot save to {save}: name a file in a folder that you can write to")
