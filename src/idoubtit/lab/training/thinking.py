"""The network's layers for one position at a time, in compiled code. A test holds them to `bots.network`."""

from typing import Any

import numpy as np

from idoubtit.bots.expert.network import SHAPES, Floats
from idoubtit.bots.reasoning.drafts import MAX_CHOICES
from idoubtit.lab.training.compiling import lean

WEIGHTS = np.dtype([(name, np.float32, shape) for name, shape in SHAPES.items()])
THOUGHT = np.dtype(
    [
        *((name, np.float32, shape[-1]) for name, shape in SHAPES.items() if len(shape) > 1),
        ("odds", np.float64, MAX_CHOICES),
        ("live", np.int64, max(shape[0] for shape in SHAPES.values())),
    ],
    align=True,
)
"""What each layer gave, and working space."""
EVEN_ODDS, VALUE_SCALE = 0.3, 0.25
"""The critic's guess before it has learned anything, and how far its output moves that."""
_ANY = -1e9


@lean
def _dense(x: Floats, weights: Floats, start: Floats, out: Floats, live: Any, floor: float) -> None:
    """`out = max(start + x @ weights, floor)`, four rows at a time and skipping the many zeros in `x`."""
    count = 0
    for row in range(len(x)):
        live[count] = row
        count += x[row] != 0
    for column in range(len(out)):
        out[column] = start[column]
    for at in range(0, count - 3, 4):
        a, b, c, d = live[at], live[at + 1], live[at + 2], live[at + 3]
        xa, xb, xc, xd = x[a], x[b], x[c], x[d]
        wa, wb, wc, wd = weights[a], weights[b], weights[c], weights[d]
        for k in range(len(out)):
            out[k] += xa * wa[k] + xb * wb[k] + xc * wc[k] + xd * wd[k]
    for at in range(count - count % 4, count):
        xa, wa = x[live[at]], weights[live[at]]
        for k in range(len(out)):
            out[k] += xa * wa[k]
    for column in range(len(out)):
        out[column] = max(out[column], np.float32(floor))


@lean
def _dot(one: Floats, other: Floats) -> float:
    total = np.float32(0)
    for index in range(len(one)):
        total += one[index] * other[index]
    return float(total)


@lean
def read(w: Any, position: Floats, thought: Any) -> None:
    _dense(position[:], w.first[:], w.first_bias[:], thought.first[:], thought.live[:], 0.0)
    _dense(thought.first[:], w.second[:], w.second_bias[:], thought.second[:], thought.live[:], 0.0)


@lean
def verdict(w: Any, thought: Any, which: int) -> float:
    total = w.verdicts_bias[which]
    for index in range(len(thought.second)):
        total += thought.second[index] * w.verdicts[index, which]
    return float(total)


@lean
def find_context(w: Any, thought: Any) -> None:
    _dense(thought.second[:], w.context[:], w.context_bias[:], thought.context[:], thought.live[:], _ANY)


@lean
def score(w: Any, option: Floats, thought: Any) -> float:
    _dense(option[:], w.option[:], thought.context[:], thought.option[:], thought.live[:], 0.0)
    return _dot(thought.option[:], w.score[:])


@lean
def value(w: Any, secrets: Floats, thought: Any) -> float:
    """The critic's chance of winning."""
    seen, both, live = thought.critic_seen[:], thought.critic_secret[:], thought.live[:]
    _dense(thought.second[:], w.critic_seen[:], w.critic_seen_bias[:], seen, live, _ANY)
    _dense(secrets[:], w.critic_secret[:], seen, both, live, 0.0)
    _dense(both, w.critic_second[:], w.critic_second_bias[:], thought.critic_second[:], live, 0.0)
    return EVEN_ODDS + VALUE_SCALE * _dot(thought.critic_second[:], w.critic_value[:])
