"""The expert's network, in NumPy."""

from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeAlias
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from idoubtit.bots.reasoning.features import OPTION_FEATURES, POSITION_FEATURES
from idoubtit.game import CheatError

Floats: TypeAlias = NDArray[np.float32]

FORMAT = 1
SHIPPED = Path(__file__).with_name("expert.npz")
CALL, LIE, CONTEXT = 0, 1, 16
"""Columns of the heads: the log-odds of calling, those of a lie, and from here on what scores options."""


class Network(NamedTuple):
    """Two layers read the position; a third scores each option in the light of it.

    The last row of `first`, `second` and `heads` is the bias.
    """

    first: Floats
    second: Floats
    heads: Floats
    option: Floats
    score: Floats

    def read(self, position: Floats) -> Floats:
        hidden = np.maximum(position @ self.first[:-1] + self.first[-1], 0)
        hidden = np.maximum(hidden @ self.second[:-1] + self.second[-1], 0)
        heads: Floats = hidden @ self.heads[:-1] + self.heads[-1]
        return heads

    def scores(self, heads: Floats, options: Floats) -> Floats:
        scores: Floats = np.maximum(options @ self.option + heads[CONTEXT:], 0) @ self.score
        return scores


def save(network: Network, path: Path) -> None:
    with path.open("wb") as file:
        halves = {name: layer.astype(np.float16) for name, layer in network._asdict().items()}
        np.savez_compressed(file, allow_pickle=False, format=FORMAT, **halves)


def load(path: Path) -> Network:
    try:
        with np.load(path, allow_pickle=False) as stored:
            version = int(stored["format"])
            network = Network(*(stored[name].astype(np.float32) for name in Network._fields))
    except (OSError, ValueError, KeyError, TypeError, EOFError, BadZipFile) as error:
        raise CheatError(f"{path} cannot be read as an expert's weights") from error
    shape = len(network.first) - 1, len(network.option)
    if version != FORMAT or shape != (POSITION_FEATURES, OPTION_FEATURES):
        raise CheatError(f"{path} holds weights of another format: this release reads format {FORMAT}")
    return network


@cache
def shipped() -> Network:
    return load(SHIPPED)
