"""All that a run needs in order to go on, in one file. The optimiser's momentum is soon made up again."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from zipfile import BadZipFile
from zlib import error as ZlibError

import numpy as np

from idoubtit.bots.expert.network import FORMAT, SHAPES, Weights
from idoubtit.game import CheatError
from idoubtit.lab.training.veterans import Veteran


@dataclass
class Checkpoint:
    player: Weights
    reference: Weights
    veterans: list[Veteran] = field(default_factory=list)
    step: int = 0
    games: int = 0
    seconds: float = 0.0
    """CPU time, over all the sittings."""
    speciality: str | None = None

    def save(self, path: Path) -> None:
        arrays: dict[str, Any] = {name: getattr(self, name) for name in ("step", "games", "seconds")}
        arrays["speciality"] = self.speciality or ""
        arrays["veterans"] = np.array([each.kind_of_table for each in self.veterans], np.int64)
        for owner, weights in (("player", self.player), ("reference", self.reference)):
            arrays |= {f"{owner}.{name}": np.asarray(weights[name], np.float32) for name in SHAPES}
        for index, veteran in enumerate(self.veterans):
            arrays |= {f"{index}.{name}": np.asarray(veteran.weights[name], np.float16) for name in _PLAYING}
        # A run that is stopped as it writes leaves the last checkpoint whole.
        unfinished = path.with_name(f"{path.name}.part")
        with unfinished.open("wb") as file:
            np.savez_compressed(file, allow_pickle=False, checkpoint=FORMAT, **arrays)
        unfinished.replace(path)


_PLAYING = [name for name in SHAPES if not name.startswith("critic")]


def resume(path: Path) -> Checkpoint:
    try:
        with np.load(path, allow_pickle=False) as stored:
            if stored["checkpoint"] != FORMAT:
                raise CheatError(
                    f"{path} is a checkpoint of another format: this release reads format {FORMAT}"
                )

            def weights(owner: object, names: Any) -> Weights:
                return {
                    name: stored[f"{owner}.{name}"].astype(np.float32).reshape(SHAPES[name]) for name in names
                }

            return Checkpoint(
                weights("player", SHAPES),
                weights("reference", SHAPES),
                [
                    Veteran(weights(index, _PLAYING), int(kind))
                    for index, kind in enumerate(stored["veterans"])
                ],
                int(stored["step"]),
                int(stored["games"]),
                float(stored["seconds"]),
                str(stored.get("speciality", "")) or None,
            )
    except CheatError:
        raise
    except (OSError, ValueError, KeyError, TypeError, EOFError, BadZipFile, ZlibError) as error:
        raise CheatError(f"{path} cannot be read as a checkpoint") from error
