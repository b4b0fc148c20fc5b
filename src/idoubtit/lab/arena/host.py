"""Runs a class from a user's file in a process of its own, speaking the protocol to the arena.

There it cannot see the other hands, and can be stopped if it hangs.
"""

import inspect
import os
import random
import sys
import traceback
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

from idoubtit.bots import Bot
from idoubtit.game import CheatError
from idoubtit.lab.arena.protocol import Session, read_lines

READY = "ready"
SEED = "# seed "


def construct(kind: type[Bot], seed: int) -> Bot:
    """A seeded bot, whether or not the class's own `__init__` takes a seed."""
    bot = kind(seed=seed) if "seed" in inspect.signature(kind).parameters else kind()
    if "random" not in vars(bot):
        bot.random = random.Random(seed)
    return bot


def explain(error: BaseException, file: str = "") -> str:
    """An exception in one line, with the place in `file` (or else the last place) that it came through."""
    frames = traceback.extract_tb(error.__traceback__)
    frames[:] = [frame for frame in frames if frame.filename == file or not file]
    place = f" ({Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else ""
    return " ".join(f"{type(error).__name__}: {error}{place}".split())


def _load(path: Path, name: str) -> type[Bot]:
    sys.path.insert(0, str(path.parent))
    spec = spec_from_file_location("_entrant", path)
    if spec is None or spec.loader is None:
        raise CheatError("it is not a Python file")
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    found: dict[str, type[Bot]] = {
        key: kind
        for key, kind in vars(module).items()
        if isinstance(kind, type) and hasattr(kind, "play") and hasattr(kind, "call")
        if key == name or (not name and kind.__module__ == spec.name)
    }
    if not found:
        raise CheatError(f"it has no class {name + ' ' if name else ''}with methods play and call")
    if len(found) > 1:
        raise CheatError(f"it has several bots: name one, as in {path.name}:{next(iter(found))}")
    return found.popitem()[1]


def main(file: str, name: str) -> None:
    # The class may print or read as it likes without upsetting the protocol.
    prompts, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    seed = 0
    try:
        kind = _load(Path(file), name)
        print(READY, file=answers, flush=True)
        session = Session(lambda: construct(kind, seed))
        for line in read_lines(prompts):
            if line.startswith(SEED):
                seed = int(line.removeprefix(SEED))
                random.seed(seed)
                if "numpy" in sys.modules:
                    sys.modules["numpy"].random.seed(seed % 2**32)
            elif (answer := session.hear(line)) is not None:
                print(answer, file=answers, flush=True)
    except Exception as error:
        sys.stdout.flush()
        sys.exit(f"\n{error if type(error) is CheatError else explain(error, file)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
