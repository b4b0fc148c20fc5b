"""Which game `idoubtit play` carries on: one that was kept, or the one that a saved record tells of."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from idoubtit.bots.registry import BUILT_IN
from idoubtit.cli.files import read_file, why_unread
from idoubtit.cli.kept_games import InUse, KeptGame, is_piped, kept_files, read_log, replayed
from idoubtit.cli.screen import Screen
from idoubtit.cli.terminal_game import ME, QUIT, Quit
from idoubtit.game import CheatError, Game, View, events
from idoubtit.game.describe import title
from idoubtit.record import RecordError, write
from idoubtit.record.seat import SeatReader
from idoubtit.record.source import split_lines
from idoubtit.record.words import tokens
from idoubtit.words import all_of, message

_OFFERED = 9
_MOVES = (events.Claims, events.Calls, events.Draws, events.Passes)


def waiting(paths: Sequence[Path], screen: Screen) -> Iterator[KeptGame]:
    """Those that no other terminal has. They are to look at: `take` one to play it."""
    for path in paths:
        try:
            kept = KeptGame.take(path)
        except CheatError as error:
            if not isinstance(error, InUse) and path.exists():
                screen.aside(f"An unfinished game cannot be opened: {error}.")
        else:
            kept.close()
            yield kept


def latest(screen: Screen) -> KeptGame:
    if (kept := next(waiting(kept_files(), screen), None)) is None:
        raise CheatError("there is no unfinished game, or it is being played in another terminal")
    return KeptGame.take(kept.path)


def offer(screen: Screen) -> KeptGame | None:
    """`None` for a new game. A script is not asked, since its first line is meant for the game."""
    if not screen.live:
        if next(waiting(kept_files(), screen), None):
            screen.aside("There is an unfinished game. To carry on with it: idoubtit play --resume")
        return None
    while games := list(islice(waiting(sorted(kept_files(), key=is_piped), screen), _OFFERED)):
        rows = [f"{number}. {_summary(kept)}" for number, kept in enumerate(games, 1)]
        screen.box("Unfinished game" + "s" * (len(games) > 1), *rows)
        screen.say(
            "Enter carries on with 1, or type another number. n deals a new game, and d 1 deletes game 1."
            if len(games) > 1
            else "Enter carries on. n deals a new game and keeps this one, and d deletes it.",
            "dim",
        )
        numbered = {str(number): kept.path for number, kept in enumerate(games, 1)}
        try:
            match tokens(screen.ask("Carry on? ")):
                case [] | ["y" | "yes" | "c"]:
                    return KeptGame.take(games[0].path)
                case ["n" | "no" | "new"]:
                    return None
                case [number] if number in numbered:
                    return KeptGame.take(numbered[number])
                case ["d" | "delete"] if len(games) == 1:
                    KeptGame.take(games[0].path).discard()
                case ["d" | "delete", number] if number in numbered:
                    KeptGame.take(numbered[number]).discard()
                case words if " ".join(words) in {"q", *QUIT}:
                    raise Quit
        except CheatError as error:
            screen.say(f"Sorry, {error}.", "red")
    return None


def _summary(kept: KeptGame) -> str:
    game, played = kept.game, time.localtime(kept.path.stat().st_mtime)
    return (
        f"{title(game.rules.preset)} against {all_of(dict.fromkeys(kept.setup.bots))}, "
        f"{len(game.players)} players, left on {time.strftime('%d %b at %H:%M', played).lstrip('0')} "
        f"with {message('cards', count=len(game.hand(ME)))} in your hand."
    )


def check_folder(kept: KeptGame) -> None:
    """From elsewhere, the name of a bot's file could mean another program."""
    folder = os.fsdecode(kept.setup.folder)
    if any(bot not in BUILT_IN for bot in kept.setup.bots) and folder != os.path.realpath(os.curdir):
        raise CheatError(f"that game has a bot of your own: carry on with it from the folder {folder}")


def saved_view(file: str) -> View:
    """A last claim is left open, since the player may have saved before answering it."""
    reader = SeatReader()
    try:
        for line in split_lines(read_file(file)):
            reader.feed(line)
        view = reader.view
    except OSError as error:
        raise CheatError(f"{file}: {why_unread(file, error)}") from error
    except RecordError as error:
        raise CheatError(f"{file} is not a game saved in mid-play: {error}") from error
    if view.over:
        raise CheatError(f"{file}: that game is over")
    if view.me != ME:
        raise CheatError(f"{file}: the player at the terminal is the first in the players: line")
    return view


def kept_as(seen: View, piped: bool) -> KeptGame | None:
    """The game with its true cards, if it is kept here. One that has gone on since is copied as it was."""
    record, moves = write(seen), sum(isinstance(event, _MOVES) for event in seen.events)
    behind = None
    for path in kept_files():
        with suppress(CheatError):
            setup, log = read_log(path)
            made = [number for number, event in enumerate(log) if isinstance(event, _MOVES)]
            if setup.players != seen.players or len(made) < moves:
                continue
            game = replayed(setup, log[: made[moves]] if len(made) > moves else log)
            if write(game.view(ME)) == record:
                behind = behind or (game, setup.bots)
                if len(made) == moves:
                    return KeptGame.take(path)
    return behind and KeptGame.begin(*behind, piped)


def dealt_again(seen: View, screen: Screen) -> Game:
    game = Game.sample(seen)
    screen.say("The record has only what you saw, so the other cards have been dealt again to fit.", "yellow")
    return game
