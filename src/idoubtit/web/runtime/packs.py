"""The files that a browser fetches, which `js/device/runtime-files.js` reads.

A pack is the length of an index, the index, and each file's bytes, all compressed as one. It is in zlib's
format and not gzip's, so that no host takes it for an encoded answer. Its name ends with its hash.
"""

import zlib
from hashlib import sha256
from pathlib import Path
from typing import TypeAlias

from msgspec import Struct, json

Files: TypeAlias = dict[str, bytes]
"""By path. One that begins with a slash is put in Python's file system."""

MANIFEST = "manifest.json"


class Pack(Struct, frozen=True):
    name: str
    size: int
    wanted_for: list[str]
    """The modules that cannot be imported without it. Python starts with the packs that name none."""


class Manifest(Struct):
    abi: str
    packs: list[Pack]


def hash_of(content: bytes) -> str:
    return sha256(content).hexdigest()[:24]


def write_pack(folder: Path, label: str, files: Files, wanted_for: list[str]) -> Pack:
    paths = sorted(files)
    index = json.encode([(path, len(files[path])) for path in paths])
    content = zlib.compress(b"".join([len(index).to_bytes(4), index, *map(files.__getitem__, paths)]), 9)
    name = f"{label}.{hash_of(content)}.bin"
    (folder / name).write_bytes(content)
    return Pack(name, len(content), wanted_for)


def write_manifest(folder: Path, manifest: Manifest) -> Path:
    """Renames the folder after its manifest's hash, by which a browser checks that."""
    content = json.encode(manifest)
    (folder / MANIFEST).write_bytes(content)
    return folder.rename(folder.with_name(hash_of(content)))


def read_manifest(folder: Path) -> Manifest:
    return json.decode((folder / MANIFEST).read_bytes(), type=Manifest)


def is_sound(folder: Path) -> bool:
    """Whether the manifest and all that it lists are there, as they were written."""
    try:
        return hash_of((folder / MANIFEST).read_bytes()) == folder.name and all(
            pack.name.endswith(f".{hash_of((folder / pack.name).read_bytes())}.bin")
            for pack in read_manifest(folder).packs
        )
    except OSError:
        return False
