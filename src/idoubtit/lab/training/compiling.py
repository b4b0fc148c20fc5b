"""Making the bots' plain Python callable from compiled code."""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np

from idoubtit.bots.reasoning import (
    beliefs,
    drafts,
    features,
    judgement,
    memory,
    memory_updates,
    nearest,
    option_features,
    plans,
    survey,
)
from idoubtit.game import Rules
from idoubtit.sim import compiling
from idoubtit.sim.compiling import make_callable
from idoubtit.sim.table import as_coded

make_callable(memory, beliefs, memory_updates, plans, judgement, fastmath=True)
make_callable(drafts, nearest, survey, features, option_features, fastmath=True)

_F = TypeVar("_F", bound=Callable[..., Any])


def lean(function: _F) -> _F:
    """Training needs no exact arithmetic."""
    return compiling.lean(function, fastmath=True)


def _arrays(example: object) -> dict[str, Any]:
    fields = vars(example).items()
    return {name: as_coded(value) if name == "coded" else np.asarray(value) for name, value in fields}


def as_record(example: object) -> Any:
    values = _arrays(example)
    layout = np.dtype([(name, value.dtype, value.shape) for name, value in values.items()], align=True)
    return np.array([tuple(values.values())], layout)[0]


# Wide enough for the most players and decks that training deals.
MAX_PLAYERS, MAX_DECKS = 10, 2
MEMORY = as_record(memory.Memory(Rules(decks=MAX_DECKS), MAX_PLAYERS, 0)).dtype
PLAN, DRAFT, SURVEY = (
    as_record(each).dtype for each in (plans.Plan(), drafts.Draft(), survey.Survey(MAX_PLAYERS))
)


def blank_memory(rules: Rules, players: int) -> Any:
    """A new `Memory` as a record."""
    record = np.zeros(1, MEMORY)
    for name, value in _arrays(memory.Memory(rules, players, 0)).items():
        if not np.ndim(value):
            record[name] = value
        elif np.ndim(value) == 1:
            record[name][0, : len(value)] = value
    return record[0]
