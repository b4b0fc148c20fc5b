"""All that a run needs in order to go on, in one file. The optimiser's momentum is soon made up again."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from zipfile import BadZipFile
from zlib import error as ZlibError

import msgspec
import numpy as np

from idoubtit.bots.expert.network import SHAPES, Weights
from idoubtit.game import CheatError
from idoubtit.lab.training.hyperparameters import FROM_SCRATCH, SPECIALIST, Hyperparameters
from idoubtit.lab.training.opponent_pool import Opponent, OpponentPool

FORMAT = 3
_PLAYING = [name for name in SHAPES if not name.startswith("critic")]


@dataclass
class Checkpoint:
    player: Weights
    reference: Weights
    hyperparameters: Hyperparameters
    speciality: str | None = None
    pool: OpponentPool = field(default_factory=OpponentPool)
    step: int = 0
    games: int = 0
    seconds: float = 0.0
    """CPU time, over all the sittings."""

    def save(self, path: Path) -> None:
        arrays: dict[str, Any] = {name: getattr(self, name) for name in ("step", "games", "seconds")}
        arrays["speciality"] = self.speciality or ""
        arrays["hyperparameters"] = msgspec.json.encode(self.hyperparameters).decode()
        arrays["opponents"] = np.array([each.kind_of_table for each in self.pool], np.int64)
        for owner, weights in (("player", self.player), ("reference", self.reference)):
            arrays |= {f"{owner}.{name}": np.asarray(weights[name], np.float32) for name in SHAPES}
        for index, opponent in enumerate(self.pool):
            arrays |= {f"{index}.{name}": np.asarray(opponent.weights[name], np.float16) for name in _PLAYING}
        # A run that is stopped as it writes leaves the last checkpoint whole.
        unfinished = path.with_name(f"{path.name}.part")
        with unfinished.open("wb") as file:
            np.savez_compressed(file, allow_pickle=False, checkpoint=FORMAT, **arrays)
        unfinished.replace(path)


def resume(path: Path) -> Checkpoint:
    try:
        with np.load(path, allow_pickle=False) as stored:
            if (version := int(stored["checkpoint"])) in (2, FORMAT):
                return _read(stored, version)
    except msgspec.ValidationError as error:
        raise CheatError(f"{path} has hyperparameters that cannot be used: {error}") from error
    except (OSError, ValueError, KeyError, TypeError, EOFError, BadZipFile, ZlibError) as error:
        raise CheatError(f"{path} cannot be read as a checkpoint") from error
    raise CheatError(f"{path} is a checkpoint of format {version}: this release reads 2 and {FORMAT}")


def _read(stored: Any, version: int) -> Checkpoint:
    def weights(owner: object, names: Iterable[str]) -> Weights:
        return {name: stored[f"{owner}.{name}"].astype(np.float32).reshape(SHAPES[name]) for name in names}

    speciality = str(stored.get("speciality", "")) or None
    if version == 2:
        tables, hyperparameters = stored["veterans"], SPECIALIST if speciality else FROM_SCRATCH
    else:
        tables = stored["opponents"]
        hyperparameters = msgspec.json.decode(str(stored["hyperparameters"]), type=Hyperparameters)
    return Checkpoint(
        weights("player", SHAPES),
        weights("reference", SHAPES),
        hyperparameters,
        speciality,
        OpponentPool(Opponent(weights(index, _PLAYING), int(kind)) for index, kind in enumerate(tables)),
        int(stored["step"]),
        int(stored["games"]),
        float(stored["seconds"]),
    )
