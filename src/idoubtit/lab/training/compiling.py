"""Making the bots' plain Python callable from compiled code."""

from collections.abc import Callable
from inspect import getmembers, isfunction
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import register_jitable

from idoubtit.bots.reasoning import beliefs, features, judgement, memory, memory_updates, plans
from idoubtit.game import Rules

# They allocate nothing, so Numba need count no references (`_nrt`).
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "fastmath": True, "_nrt": False}
for _module in (memory, beliefs, memory_updates, plans, judgement, features):
    for _, _function in getmembers(_module, isfunction):
        if _function.__module__ == _module.__name__:
            register_jitable(**_OPTIONS)(_function)

_F = TypeVar("_F", bound=Callable[..., Any])


def lean(function: _F) -> _F:
    """Compile a function that allocates nothing."""
    return cast(_F, numba.njit(**_OPTIONS)(function))


def _fields(example: object) -> np.dtype[Any]:
    values = {name: np.asarray(value) for name, value in vars(example).items()}
    return np.dtype([(name, value.dtype, value.shape) for name, value in values.items()], align=True)


# Wide enough for the most players and decks that training deals.
MAX_PLAYERS, MAX_DECKS = 10, 2
MEMORY = _fields(memory.Memory(Rules(decks=MAX_DECKS), MAX_PLAYERS, 0))
PLAN = _fields(plans.Plan())


def blank_memory(rules: Rules, players: int) -> Any:
    """A new `Memory` as a record."""
    record = np.zeros(1, MEMORY)
    for name, value in vars(memory.Memory(rules, players, 0)).items():
        if not np.ndim(value):
            record[name] = value
        elif np.ndim(value) == 1:
            record[name][0, : len(value)] = value
    return record[0]
