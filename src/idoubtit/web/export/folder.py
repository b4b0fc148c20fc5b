"""Writing a site into a folder that may hold an earlier one, and somebody's own files."""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Literal

from msgspec import DecodeError, Struct, json

LEDGER = ".idoubtit-site.json"


class CannotWrite(Exception):
    """One line that says why."""


class _Ledger(Struct):
    version: Literal[1]
    files: dict[str, list[str]]
    """What an export has put at each path, as hashes. There are two while one replaces the other."""


def write(folder: Path, contents: Mapping[str, bytes]) -> None:
    """Replaces or removes a file only if an export wrote it and nobody has changed it. Raises `OSError` too.

    It can be cut short at any point, and run again.
    """
    folder = folder.resolve()
    folder.mkdir(parents=True, exist_ok=True)
    before, now = _ledger(folder), {name: [_hash(content)] for name, content in contents.items()}
    both = {name: sorted({*before.get(name, ()), *now.get(name, ())}) for name in before | now}
    if taken := [name for name in now if not _is_free(folder, name) and not _is_ours(folder, name, both)]:
        more = f" (and {len(taken) - 1} more)" if taken[1:] else ""
        raise CannotWrite(
            f"{folder / taken[0]}{more} is in the way: no export wrote it, or it has been changed since. "
            "Move it, or choose another folder. Nothing was written."
        )
    _put(folder / LEDGER, json.encode(_Ledger(1, both)))
    for name, content in contents.items():
        _put(folder / name, content)
    for name in before.keys() - now.keys():
        if _is_ours(folder, name, before):
            (folder / name).unlink()
            with suppress(OSError):
                for parent in Path(name).parents[:-1]:
                    (folder / parent).rmdir()
    _put(folder / LEDGER, json.encode(_Ledger(1, now)))


def _hash(content: bytes) -> str:
    return sha256(content).hexdigest()


def _ledger(folder: Path) -> dict[str, list[str]]:
    if not (path := folder / LEDGER).exists():
        return {}
    try:
        return json.decode(path.read_bytes(), type=_Ledger).files
    except DecodeError as error:
        raise CannotWrite(
            f"{path} is damaged or from a later release ({error}), so it is not known which files "
            "an export wrote. Choose an empty folder."
        ) from error


def _is_inside(folder: Path, name: str) -> bool:
    """By no link, either."""
    path = folder / name
    return path.resolve() == path and folder in path.parents


def _is_free(folder: Path, name: str) -> bool:
    path = folder / name
    return _is_inside(folder, name) and not path.exists() and not any(map(Path.is_file, path.parents))


def _is_ours(folder: Path, name: str, ledger: Mapping[str, list[str]]) -> bool:
    path = folder / name
    return _is_inside(folder, name) and path.is_file() and _hash(path.read_bytes()) in ledger[name]


def _put(path: Path, content: bytes) -> None:
    """Whole or not at all, since the folder may be being served."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(8)}.draft")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
