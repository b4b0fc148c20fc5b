"""The user's cache of builds. Each is in a slot that is named after all that it was made from."""

import os
import shutil
from contextlib import suppress
from functools import cache
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout
from platformdirs import user_cache_path

from idoubtit.web.runtime.packs import is_sound


def home() -> Path:
    return user_cache_path("idoubtit", appauthor=False) / "runtime"


def build_in(slot: Path) -> Path | None:
    """The sound build there, if any. From now on it stays for as long as this process runs."""
    # Unlike `Path.exists`, this also says no where the cache may not be read.
    if not os.path.exists(slot):  # noqa: PTH110
        return None
    # Nobody clears out a cache that cannot be written to.
    with suppress(OSError), _door(slot.parent):
        _claim(slot)
        os.utime(slot)
    return next(filter(is_sound, slot.glob("*")), None)


def shelve(build: Path, slot: Path) -> None:
    """In one step, so that nobody sees half of it."""
    slot.mkdir(parents=True, exist_ok=True)
    shutil.rmtree(slot / build.name, ignore_errors=True)
    build.rename(slot / build.name)


def clear_out(shelf: Path, spared: int) -> None:
    """All but the latest used, and those that a running process has claimed."""
    with _door(shelf):
        claimed = {claim.stem for claim in _claims(shelf).glob("*") if _is_held(claim)}
        for path in sorted(shelf.iterdir(), key=lambda each: -each.stat().st_mtime)[spared:]:
            if path.is_file():
                path.unlink()
            elif path.name not in claimed:
                shutil.rmtree(path)


def _door(shelf: Path) -> BaseFileLock:
    """Held only for a moment, so that a slot cannot be claimed while it is being cleared out."""
    return FileLock(shelf.with_suffix(".lock"))


def _claims(shelf: Path) -> Path:
    return shelf.with_suffix(".claims")


@cache
def _claim(slot: Path) -> BaseFileLock:
    lock = FileLock(_claims(slot.parent) / f"{slot.name}.{os.urandom(8).hex()}", thread_local=False)
    lock.acquire()
    return lock


def _is_held(claim: Path) -> bool:
    try:
        with FileLock(claim, blocking=False):
            pass
    except Timeout:
        return True
    claim.unlink(missing_ok=True)
    return False
