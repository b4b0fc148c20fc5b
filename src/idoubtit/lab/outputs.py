"""Writing a file without losing one that is there already."""

import filecmp
import shutil
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from idoubtit.game import CheatError


def numbered(path: Path) -> Iterator[Path]:
    """`game.txt`, `game-2.txt` and so on."""
    yield path
    yield from (path.with_stem(f"{path.stem}-{number}") for number in count(2))


def holds_something(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


def keep_older(path: Path) -> str | None:
    """Copy aside a file that is about to be replaced. Gives the sentence that says so, if there was one."""
    try:
        if not holds_something(path):
            return None
        names = numbered(path.with_stem(f"{path.stem}-old"))
        copy = next(name for name in names if not name.exists() or filecmp.cmp(path, name, shallow=False))
        shutil.copy2(path, copy)
    except OSError as error:
        raise CheatError(f"cannot keep a copy of the older {path}: {error.strerror}") from error
    return f"The older {path} is kept as {copy}."
