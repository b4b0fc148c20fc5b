"""The expert's network. It is written for any arrays: play gives it NumPy's, and training gives it JAX's."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeAlias
from zipfile import BadZipFile
from zlib import error as ZlibError

import numpy as np
from numpy.typing import NDArray

from idoubtit.bots.reasoning.features import POSITION_FEATURES
from idoubtit.bots.reasoning.option_features import OPTION_FEATURES
from idoubtit.game import CheatError

Floats: TypeAlias = NDArray[np.float32]
Weights: TypeAlias = Mapping[str, Any]

FORMAT = 2
CALL, LIE = 0, 1
"""The verdicts on an open claim: the log-odds of calling it, and those that it is false."""
SECRETS = 96
"""Numbers that only the critic reads, in training: the true hands, and who the rivals really are."""

_LAYERS = {
    "first": (POSITION_FEATURES, 160),
    "second": (160, 128),
    "verdicts": (128, 2),
    "context": (128, 64),
    "critic_seen": (128, 96),
    "critic_second": (96, 32),
}
SHAPES: dict[str, tuple[int, ...]] = {
    **_LAYERS,
    **{f"{name}_bias": shape[1:] for name, shape in _LAYERS.items()},
    "option": (OPTION_FEATURES, 64),
    "score": (64,),
    "critic_secret": (SECRETS, 96),
    "critic_value": (32,),
}
"""The critic's layers take no part in play. They are kept so that training can go on from any file."""


def layer(w: Weights, name: str, inputs: Any) -> Any:
    return inputs @ w[name] + w[f"{name}_bias"]


def relu(values: Any) -> Any:
    return values * (values > 0)


def read(w: Weights, position: Any) -> Any:
    """What the network makes of a position. Its `verdicts` and `context` layers take this."""
    return relu(layer(w, "second", relu(layer(w, "first", position))))


def scores(w: Weights, context: Any, options: Any) -> Any:
    """The log-odds of each choice for one part of a play."""
    return relu(options @ w["option"] + context) @ w["score"]


def save(w: Weights, path: Path) -> None:
    with path.open("wb") as file:
        halves = {name: np.asarray(w[name], np.float16) for name in SHAPES}
        np.savez_compressed(file, allow_pickle=False, format=FORMAT, **halves)


def load(path: Path) -> dict[str, Floats]:
    try:
        with np.load(path, allow_pickle=False) as stored:
            version = int(stored["format"])
            w = {name: stored[name].astype(np.float32) for name in SHAPES if version == FORMAT}
    except FileNotFoundError as error:
        raise CheatError(f"{path} does not exist") from error
    except (OSError, ValueError, KeyError, TypeError, EOFError, BadZipFile, ZlibError) as error:
        raise CheatError(f"{path} cannot be read as an expert's weights") from error
    if version != FORMAT:
        raise CheatError(
            f"{path} holds weights of format {version}, and this release reads format {FORMAT}: "
            "train new ones with python -m idoubtit.lab.training"
        )
    if any(w[name].shape != shape or not np.isfinite(w[name]).all() for name, shape in SHAPES.items()):
        raise CheatError(f"{path} is damaged: its layers are not those of format {FORMAT}")
    return w
