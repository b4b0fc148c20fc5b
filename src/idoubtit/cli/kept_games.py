"""The terminal's unfinished games, each written move by move to a file of its own in the data folder.

A file is lines of JSON: a `Setup`, then the deal and the moves. It holds every card, so it is not written
as a record, which could be read at a glance.
"""

import os
import secrets
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal, Self

from filelock import FileLock
from msgspec import MsgspecError, Raw, Struct, json
from platformdirs import user_data_path

from idoubtit.game import CheatError, Game, Rules, events
from idoubtit.game.referee import facts, repeat
from idoubtit.game.secrets import face_up

MAX_PIPED = 20
"""Scripts may leave any number of games, so only their latest are kept. A person's are all kept."""

_KINDS: dict[str, type[events.Event]] = {
    "holds": events.Holds,
    "starter": events.Starter,
    "claims": events.Claims,
    "calls": events.Calls,
    "stands": events.Stands,
    "draws": events.Draws,
    "passes": events.Passes,
}
_NAMES = {kind: name for name, kind in _KINDS.items()}


class Setup(Struct, frozen=True):
    version: Literal[1]
    preset: str
    settings: dict[str, int | str]
    players: tuple[str, ...]
    first: int
    bots: tuple[str, ...]
    """From the player's left."""
    folder: bytes
    """Where it was begun, from which a bot of the player's own is found."""


def games_folder() -> Path:
    return user_data_path("idoubtit", appauthor=False) / "games"


def kept_files() -> list[Path]:
    """The one played last comes first."""
    dated = []
    with suppress(OSError):
        for path in games_folder().glob("*.unfinished"):
            with suppress(OSError):
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


def is_piped(path: Path) -> bool:
    return path.name.startswith("piped-")


def read_log(path: Path) -> tuple[Setup, list[events.Event]]:
    """A last line that was cut short is left out."""
    try:
        head, *lines, _ = path.read_bytes().split(b"\n")
        steps = (json.decode(line, type=tuple[str, Raw]) for line in lines)
        return json.decode(head, type=Setup), [json.decode(raw, type=_KINDS[name]) for name, raw in steps]
    except OSError as error:
        raise CheatError(f"cannot read {path}: {error.strerror}") from error
    except (MsgspecError, ValueError, KeyError) as error:
        raise CheatError(f"{path} is damaged, or from a newer release") from error


def replayed(setup: Setup, log: Sequence[events.Event]) -> Game:
    game = Game(
        Rules(setup.preset, **setup.settings),
        setup.players,
        first=setup.first,
        hands=[event.cards for event in log if isinstance(event, events.Holds)],
        starter=next((event.card for event in log if isinstance(event, events.Starter)), None),
    )
    for event in log:
        repeat(game, event)
    return game


class KeptGame:
    """A game and its file, which is this terminal's alone until `close`."""

    def __init__(self, path: Path, setup: Setup, game: Game) -> None:
        self.path, self.setup, self.game = path, setup, game
        self._lock = FileLock(path.with_suffix(".lock"), timeout=0)
        self._facts = self._bytes = 0
        """How much has been written."""

    @classmethod
    def begin(cls, game: Game, bots: Sequence[str], piped: bool) -> Self:
        """Nothing is written until `keep`."""
        rules, here = game.rules, os.fsencode(os.path.realpath(os.curdir))
        setup = Setup(1, rules.preset, rules.settings(), game.players, game.first, tuple(bots), here)
        name = f"{'piped-' * piped}{time.strftime('%Y-%m-%d')}-{secrets.token_hex(4)}.unfinished"
        if piped:
            for path in list(filter(is_piped, kept_files()))[MAX_PIPED - 1 :]:
                with suppress(CheatError):
                    cls.take(path).discard()
        return cls(games_folder() / name, setup, game)

    @classmethod
    def take(cls, path: Path) -> Self:
        """Raises `CheatError` if it cannot be read, or is being played in another terminal."""
        lock = FileLock(path.with_suffix(".lock"), timeout=0)
        try:
            lock.acquire()
        except TimeoutError:
            raise InUse("that game is being played in another terminal") from None
        except OSError:
            pass  # A game in a folder that is read-only can be played on, though `keep` will fail.
        try:
            setup, log = read_log(path)
            kept = cls(path, setup, replayed(setup, log))
        except CheatError:
            lock.release()
            raise
        kept._lock, kept._facts = lock, len(facts(kept.game))
        kept._bytes = path.read_bytes().rindex(b"\n") + 1
        return kept

    def keep(self) -> None:
        """Add what has happened since last time. After an `OSError` the next call makes up for it."""
        if not (news := b"".join(self._lines())):
            return
        if not self._lock.is_locked:
            self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
            self._lock.acquire()
        if self._bytes and not self.path.exists():
            self._facts = self._bytes = 0
            news = b"".join(self._lines())
        with self.path.open("r+b" if self._bytes else "wb") as file:
            file.seek(self._bytes)
            file.write(news)
            file.truncate()
        self._facts, self._bytes = len(facts(self.game)), self._bytes + len(news)

    def _lines(self) -> Iterator[bytes]:
        if not self._bytes:
            yield json.encode(self.setup) + b"\n"
        for event in map(face_up, facts(self.game)[self._facts :]):
            if event is not None and type(event) in _NAMES:
                yield json.encode((_NAMES[type(event)], event)) + b"\n"

    def discard(self) -> None:
        with suppress(OSError):
            self.path.unlink()
        self.close()
        with suppress(OSError):
            Path(self._lock.lock_file).unlink()

    def close(self) -> None:
        self._lock.release()


class InUse(CheatError):
    """Another terminal has the game."""
