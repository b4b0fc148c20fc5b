"""Policy gradient with a pull towards a slowly moving reference (magnetic mirror descent), in JAX."""

from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax

from idoubtit.bots.expert.network import CALL, LIE, SHAPES, Floats, Weights, layer, read, relu, scores
from idoubtit.bots.reasoning.feature_names import Option
from idoubtit.bots.reasoning.option_features import OPTION_FEATURES
from idoubtit.lab.training.batches import CALLS, DECISIONS, MOST_OPTIONS, PLAYS, Batches
from idoubtit.lab.training.thinking import EVEN_ODDS, VALUE_SCALE

VALUE_WEIGHT, LIE_WEIGHT = 4.0, 0.2
# A batch is worked through in pieces of one size, which are compiled once and fit the processor's cache.
_CALLS_AT_ONCE, _PLAYS_AT_ONCE, _OPTIONS_AT_ONCE = 256, 256, MOST_OPTIONS + 512
_OUTLANDISH = np.zeros(OPTION_FEATURES, np.float32)
"""Entropy and mixing are measured from a taste for plain plays. Otherwise, where any bluff would be caught
and so all are as good as each other, the player would as soon claim fifteen Fours as one."""
_OUTLANDISH[[Option.TOO_MANY, Option.STRAYS_LAID]] = 4.0, 1.5


class Lesson(NamedTuple):
    """How to learn from one batch."""

    rate: float
    entropy: float
    pull: float
    """The weight of the divergence from the reference."""
    drift: float
    """The share of the way that the reference then moves towards the player."""


def new_weights(random: np.random.Generator) -> dict[str, Floats]:
    gains = {"verdicts": 0.05, "context": 0.5, "score": 0.2, "critic_value": 0.2, "critic_seen": 1.0}
    w = {
        name: random.normal(0, (not name.endswith("bias")) * gains.get(name, 1.4) / shape[0] ** 0.5, shape)
        for name, shape in SHAPES.items()
    }
    w["verdicts_bias"][CALL] = -1.5
    return {name: values.astype(np.float32) for name, values in w.items()}


def value(w: Weights, seen: Any, secrets: Any) -> Any:
    both = relu(layer(w, "critic_seen", seen) + secrets @ w["critic_secret"])
    return EVEN_ODDS + VALUE_SCALE * (relu(layer(w, "critic_second", both)) @ w["critic_value"])


def _critic_loss(w: Weights, seen: Any, rows: Any) -> Any:
    return VALUE_WEIGHT * (value(w, seen, rows["secrets"]) - rows["target"]) ** 2


def _policy_loss(logs: Any, reference: Any, chosen: Any, advantage: Any, lesson: Lesson) -> Any:
    """For each choice that there was, from its log-chance under the player and under the reference."""
    return (
        jnp.exp(logs) * (lesson.entropy * logs + lesson.pull * (logs - reference)) - chosen * advantage * logs
    )


def _call_loss(w: Weights, reference: Weights | None, lesson: Lesson, rows: Any) -> Any:
    def log_chances(verdicts: Any) -> Any:
        return jax.nn.log_sigmoid(jnp.stack([-verdicts[:, CALL], verdicts[:, CALL]]))

    seen = read(w, rows["position"])
    verdicts = layer(w, "verdicts", seen)
    logs = held = log_chances(verdicts)
    if reference is not None:
        held = log_chances(layer(reference, "verdicts", read(reference, rows["position"])))
    chosen = jnp.stack([1 - rows["called"], rows["called"]])
    policy = rows["free"] * _policy_loss(logs, held, chosen, rows["advantage"], lesson).sum(0)
    policy -= rows["free"] * rows["mixing"] * logs.mean(0)
    guess = LIE_WEIGHT * optax.sigmoid_binary_cross_entropy(verdicts[:, LIE], rows["lie"])
    return rows["weight"] @ (policy + guess + _critic_loss(w, seen, rows))


def _play_loss(w: Weights, reference: Weights | None, lesson: Lesson, rows: Any, options: Any) -> Any:
    row, part = options["row"], options["part"]

    def log_chances(w: Weights, seen: Any) -> Any:
        logits = scores(w, layer(w, "context", seen)[row], options["features"]).clip(-60, 60)
        return logits - jnp.log(jax.ops.segment_sum(jnp.exp(logits), part, len(part))[part])

    seen = read(w, rows["position"])
    logs = held = log_chances(w, seen)
    if reference is not None:
        held = log_chances(reference, read(reference, rows["position"]))
    policy = _policy_loss(logs, held, options["chosen"], rows["advantage"][row], lesson)
    outlandish = options["features"] @ _OUTLANDISH
    taste = jnp.exp(-jnp.minimum(outlandish, 30))
    policy += lesson.entropy * jnp.exp(logs) * outlandish
    policy -= rows["mixing"][row] * logs * taste / jax.ops.segment_sum(taste, part, len(part))[part]
    return options["weight"] @ policy + rows["weight"] @ _critic_loss(w, seen, rows)


@partial(jax.jit, donate_argnums=0)
def _add_slopes(total: Any, w: Weights, reference: Weights | None, lesson: Lesson, *piece: Any) -> Any:
    loss = _call_loss if len(piece) == 1 else _play_loss
    return optax.tree.add(total, jax.grad(loss)(w, reference, lesson, *piece))


def _columns(records: Any, start: int, end: int, size: int) -> dict[str, Any]:
    """`size` of the records, of which those from `end` on have no weight."""
    piece = {name: records[name][start : start + size] for name in records.dtype.names}
    piece["weight"] = (np.arange(size) < end - start) * piece.get("weight", np.float32(1))
    return piece


def _pieces(b: Batches, pupil: int) -> Iterator[tuple[dict[str, Any], ...]]:
    calls, plays = b.rows[pupil, CALLS], b.rows[pupil, PLAYS]
    for start in range(0, b.used[pupil, CALLS], _CALLS_AT_ONCE):
        yield (_columns(calls, start, b.used[pupil, CALLS], _CALLS_AT_ONCE),)
    ends, start, first = plays["options_end"][: b.used[pupil, PLAYS]], 0, 0
    while start < len(ends):
        end = min(start + _PLAYS_AT_ONCE, int(np.searchsorted(ends, first + _OPTIONS_AT_ONCE, "right")))
        options = _columns(b.options[pupil], first, ends[end - 1], _OPTIONS_AT_ONCE)
        real = options["weight"] > 0
        options["row"] = np.where(real, options["row"] - start, _PLAYS_AT_ONCE - 1)
        options["part"] = np.where(real, options["part"] - options["part"][0], _OPTIONS_AT_ONCE - 1)
        yield _columns(plays, start, end, _PLAYS_AT_ONCE), options
        start, first = end, ends[end - 1]


def _optimiser(rate: Any) -> Any:
    """Muon for the wide layers, and Adam for the rest."""
    wide = optax.contrib.MuonDimensionNumbers()
    layers = {name: wide if len(shape) > 1 and shape[1] > 2 else None for name, shape in SHAPES.items()}
    return optax.contrib.muon(
        rate, beta=0.9, weight_decay=0.01, consistent_rms=0.2, muon_weight_dimension_numbers=layers
    )


@jax.jit
def _step(w: Weights, reference: Weights, state: Any, slopes: Any, decisions: Any, lesson: Lesson) -> Any:
    updates, state = _optimiser(lesson.rate).update(optax.tree.scale(1 / decisions, slopes), state, w)
    w = optax.apply_updates(w, updates)
    return w, optax.incremental_update(w, reference, lesson.drift), state


class Pupil:
    """A player that learns, and the running average of its weights, which is its reference."""

    def __init__(self, number: int, weights: Weights, reference: Weights | None = None) -> None:
        self.number = number
        self.weights, self.reference = jax.device_put((dict(weights), dict(reference or weights)))
        self._state = _optimiser(0.0).init(self.weights)

    def learn(self, b: Batches, lesson: Lesson) -> None:
        """Take one step, and empty the batch."""
        slopes, reference = optax.tree.zeros_like(self.weights), self.reference if lesson.pull else None
        on_device = jax.device_put(lesson)
        for piece in _pieces(b, self.number):
            slopes = _add_slopes(slopes, self.weights, reference, on_device, *piece)
        decisions = np.float32(b.used[self.number, DECISIONS])
        self.weights, self.reference, self._state = _step(
            self.weights, self.reference, self._state, slopes, decisions, on_device
        )
        # JAX may still be reading the batch, which is about to be written over.
        self.weights["score"].block_until_ready()
        b.used[self.number] = 0
