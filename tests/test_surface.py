"""The manual is the public surface, and every later release must keep it.

`signatures.txt` has a line for each name in Python that the manual shows, and for each command's parameters,
which `--help` shows. A line may gain only a parameter with a default. `python -m tests.test_surface` prints
the lines as they now are.
"""

import dataclasses
import enum
import inspect
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import typer.main

from idoubtit import CheatError, Game, IllegalMove, events
from idoubtit.bots import make_bot
from idoubtit.cli import app
from idoubtit.env import batch_env, env
from idoubtit.env.batch import BatchEnv, BatchStep
from idoubtit.game.deck import Deck
from idoubtit.record import RecordError, write
from idoubtit.server.app import make_app
from idoubtit.server.config import Config
from idoubtit.tracker import track

ROOT = Path(__file__).parents[1]
PACKAGES = ("", ".record", ".tracker", ".bots", ".bots.advice", ".lab", ".lab.sim", ".env", ".env.cheat_v1")
TRAINING_FLAGS = "steps seed specialist from-scratch attacker checkpoint best-response"
PAGES = "/ /family /tracker /rules /review /games /ladder /notebook /puzzles /t/{code} /t/{code}/watch"
PAGES += " /party /p /p/{code} /p/{code}/watch"
PROTOCOL = "/healthz /api/tables /api/tables/{code}/socket /api/tables/{code}/games/{number}/record"
PROTOCOL += " /api/people"
PARTIES = "/api/parties /api/parties/{code}/socket /api/parties/{code}/standings.csv"
FOR_THE_PAGES = ("/page/", "/static", "/runtime", "/favicon.ico", "/worker.js")


def test_the_trainers_flags():
    usage = subprocess.check_output([sys.executable, "-m", "idoubtit.lab.training", "--help"], text=True)
    found = set(re.findall(r"\[--([\w-]+)|\| --([\w-]+)", usage))
    assert set(map("".join, found)) == set(TRAINING_FLAGS.split())


def test_routes(tmp_path):
    paths = {resource.canonical for resource in make_app(Config(db=str(tmp_path / "db"))).router.resources()}
    assert {path for path in paths if not path.startswith(FOR_THE_PAGES)} == {
        *PAGES.split(),
        *PROTOCOL.split(),
        *PARTIES.split(),
    }


def call(name, function):
    """Parameters' names, order, kinds and defaults: what a caller relies on."""
    signature = inspect.signature(getattr(function, "py_func", function))
    bare = [each.replace(annotation=each.empty) for each in signature.parameters.values()]
    return f"{name}{inspect.Signature(bare)}"


def ours(thing):
    return getattr(thing, "__module__", "").startswith("idoubtit")


def class_lines(name, kind, samples):
    if issubclass(kind, enum.Enum):
        yield from (f"{name}.{member.name} = {member.value!r}" for member in kind.__members__.values())
    elif kind in (Deck, BatchEnv, BatchStep):
        pass  # They are handed out, and nobody else makes them.
    elif not issubclass(kind, Exception) or ours(kind.__init__):
        yield call(name, kind)
    if issubclass(kind, Exception):
        yield f"{name} is a {', '.join(base.__name__ for base in kind.__mro__[1:-3])}"
    fields = {*getattr(kind, "_fields", ()), *getattr(kind, "__struct_fields__", ())}
    fields |= {field.name for field in dataclasses.fields(kind)} if dataclasses.is_dataclass(kind) else set()
    fields |= {
        key
        for sample in samples
        if kind is not CheatError and isinstance(sample, kind)
        for key in getattr(sample, "__dict__", ())
    }
    members = {key for base in kind.__mro__ if ours(base) for key in vars(base)}
    for key in (fields | members) - set(getattr(kind, "__members__", ())):
        # To a caller, a field and a property are the same.
        if not key.startswith("_"):
            method = key not in fields and inspect.isroutine(getattr(kind, key))
            yield call(f"{name}.{key}", getattr(kind, key)) if method else f"{name}.{key}"


def exported():
    game, cheat = Game("classic", ["Ann", "Ben"], seed=0), env().unwrapped
    # Some fields are set only as an object is made.
    samples = [
        game,
        game.view(0),
        game.deck,
        track(write(game.view(0))),
        IllegalMove("", ""),
        RecordError(1, "", "illegal"),
    ]
    samples += [make_bot("easy"), batch_env(tables=1)]
    packages = [import_module(f"idoubtit{name}") for name in PACKAGES]
    public = {f"{each.__name__}.{name}": getattr(each, name) for each in packages for name in each.__all__}
    public |= {f"idoubtit.events.{kind.__name__}": kind for kind in vars(events).values() if is_event(kind)}
    public["idoubtit.Game.deck"] = type(game.deck)
    public["idoubtit.env.env().unwrapped"] = type(cheat)
    public |= {"idoubtit.env.batch_env()": BatchEnv, "idoubtit.env.batch_env().step()": BatchStep}
    for name, thing in public.items():
        if isinstance(thing, type):
            yield from class_lines(name, thing, samples)
        elif inspect.isfunction(getattr(thing, "py_func", thing)):
            yield call(name, thing)
        else:
            yield name


def commands():
    for name, command in typer.main.get_command(app).commands.items():
        arguments = [each for each in command.params if each.param_type_name == "argument"]
        yield " ".join(
            ["idoubtit", name, *(each.name.upper() + "..." * (each.nargs < 0) for each in arguments)]
        )
        for each in command.params:
            if each not in arguments:
                yield f"idoubtit {name} {each.opts[0]}" + (
                    "" if each.is_flag else f" (default {each.default})"
                )


def is_event(kind):
    return isinstance(kind, type) and kind.__module__ == events.__name__ and not kind.__name__.startswith("_")


def names_on(page):
    """The words of its code, in lower case. A setting is an attribute, with underscores for its dashes."""
    code = " ".join(re.findall(r"```.*?```|`[^`]+`", page.read_text(encoding="utf-8"), re.DOTALL)).lower()
    names = set(re.findall(r"\w+", f"{code} {code.replace('-', '_')}"))
    return names | {name.removesuffix("s") for name in names}  # `standings` shows a `Standing`.


def signatures():
    """A name is shown if one page has both it and its class or package."""
    manual = [ROOT / "README.md", *(page for page in ROOT.glob("docs/*.md") if page.stem != "architecture")]
    pages = list(map(names_on, manual))
    yield from commands()
    for line in exported():
        names = set(re.match(r"(?:(\w+)(?:\(\))?\.)+(\w+)", line.lower()).groups())
        if any(names <= page for page in pages):
            yield line


def test_signatures():
    pinned = set((ROOT / "tests/signatures.txt").read_text(encoding="utf-8").splitlines())
    found = set(signatures())
    assert {"changed, or gone from the code or the manual": pinned - found, "new": found - pinned} == {
        "changed, or gone from the code or the manual": set(),
        "new": set(),
    }


if __name__ == "__main__":
    print(*sorted(set(signatures())), sep="\n")
