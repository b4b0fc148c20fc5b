"""Running npm, pip and node, and saying what went wrong."""

import shutil
import subprocess
import sys
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import TypeAlias

from idoubtit.game import CheatError

Report: TypeAlias = Callable[[str], object]
"""Is told each slow step as it begins."""

PATIENCE_SECONDS = 600
_NODE = "install Node.js 18 or later, which comes with npm"
_REMEDY = {"npm": _NODE, "node": _NODE, "pip": "install it with `python -m ensurepip`"}


class CannotBuild(CheatError):
    """Something that the runtime is made from, or with, is lacking."""


def program(name: str) -> list[str]:
    """The start of its command line."""
    # An environment that uv or pipx made has no pip of its own.
    if name == "pip" and find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    if path := shutil.which(name):
        return [path]
    raise CannotBuild(f"the browser's Python is built with {name}, which was not found: {_REMEDY[name]}")


def run(name: str, *arguments: str, folder: Path, purpose: str) -> None:
    try:
        subprocess.run(
            [*program(name), *arguments],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            check=True,
            timeout=PATIENCE_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise CannotBuild(f"{name} could not {purpose} within {PATIENCE_SECONDS} seconds") from None
    except subprocess.CalledProcessError as error:
        lines = [line.strip()[:300] for line in error.stderr.decode(errors="replace").splitlines()]
        said = " | ".join([*filter(None, lines)][-6:])
        hint = "" if name == "node" else " Either there is no network, or its registry lacks that version."
        raise CannotBuild(f"{name} could not {purpose}.{hint} It said: {said}") from None
