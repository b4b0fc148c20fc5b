"""Policy gradient with a KL penalty towards a slowly moving reference (magnetic mirror descent), in JAX."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax

from idoubtit.bots.expert.network import CALL, LIE, SHAPES, Floats, Weights, layer, read, relu, scores
from idoubtit.bots.reasoning.feature_names import Option
from idoubtit.bots.reasoning.option_features import OPTION_FEATURES
from idoubtit.lab.training.batches import CALLS, DECISIONS, MOST_OPTIONS, PLAYS, Batches
from idoubtit.lab.training.hyperparameters import Coefficients, Hyperparameters
from idoubtit.lab.training.thinking import EVEN_ODDS, VALUE_SCALE

Numbers = Mapping[str, Any]
"""A step's coefficients and the run's, by name. JAX traces them, so other values need no new compiling."""
_FOR_THE_RUN = "value_weight", "lie_weight", "momentum", "weight_decay"
# A batch is worked through in pieces of one size, which are compiled once and fit the processor's cache.
_CALLS_AT_ONCE, _PLAYS_AT_ONCE, _OPTIONS_AT_ONCE = 256, 256, MOST_OPTIONS + 512
_OUTLANDISH = np.zeros(OPTION_FEATURES, np.float32)
"""Entropy and mixing are measured from a taste for plain plays. Otherwise, where any bluff would be caught
and so all are as good as each other, the player would as soon claim fifteen Fours as one."""
_OUTLANDISH[[Option.TOO_MANY, Option.STRAYS_LAID]] = 4.0, 1.5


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


def _critic_loss(w: Weights, seen: Any, rows: Any, k: Numbers) -> Any:
    return k["value_weight"] * (value(w, seen, rows["secrets"]) - rows["target"]) ** 2


def _policy_loss(logs: Any, reference: Any, chosen: Any, advantage: Any, k: Numbers) -> Any:
    """For each choice that there was, from its log-chance under the player and under the reference."""
    return (
        jnp.exp(logs) * (k["entropy_weight"] * logs + k["kl_weight"] * (logs - reference))
        - chosen * advantage * logs
    )


def _call_loss(w: Weights, reference: Weights | None, k: Numbers, rows: Any) -> Any:
    def log_chances(verdicts: Any) -> Any:
        return jax.nn.log_sigmoid(jnp.stack([-verdicts[:, CALL], verdicts[:, CALL]]))

    seen = read(w, rows["position"])
    verdicts = layer(w, "verdicts", seen)
    logs = held = log_chances(verdicts)
    if reference is not None:
        held = log_chances(layer(reference, "verdicts", read(reference, rows["position"])))
    chosen = jnp.stack([1 - rows["called"], rows["called"]])
    policy = rows["free"] * _policy_loss(logs, held, chosen, rows["advantage"], k).sum(0)
    policy -= rows["free"] * rows["mixing"] * logs.mean(0)
    guess = k["lie_weight"] * optax.sigmoid_binary_cross_entropy(verdicts[:, LIE], rows["lie"])
    return rows["weight"] @ (policy + guess + _critic_loss(w, seen, rows, k))


def _play_loss(w: Weights, reference: Weights | None, k: Numbers, rows: Any, options: Any) -> Any:
    row, part = options["row"], options["part"]

    def log_chances(w: Weights, seen: Any) -> Any:
        logits = scores(w, layer(w, "context", seen)[row], options["features"]).clip(-60, 60)
        return logits - jnp.log(jax.ops.segment_sum(jnp.exp(logits), part, len(part))[part])

    seen = read(w, rows["position"])
    logs = held = log_chances(w, seen)
    if reference is not None:
        held = log_chances(reference, read(reference, rows["position"]))
    policy = _policy_loss(logs, held, options["chosen"], rows["advantage"][row], k)
    outlandish = options["features"] @ _OUTLANDISH
    taste = jnp.exp(-jnp.minimum(outlandish, 30))
    policy += k["entropy_weight"] * jnp.exp(logs) * outlandish
    policy -= rows["mixing"][row] * logs * taste / jax.ops.segment_sum(taste, part, len(part))[part]
    return options["weight"] @ policy + rows["weight"] @ _critic_loss(w, seen, rows, k)


@partial(jax.jit, donate_argnums=0)
def _add_slopes(total: Any, w: Weights, reference: Weights | None, k: Numbers, *piece: Any) -> Any:
    loss = _call_loss if len(piece) == 1 else _play_loss
    return optax.tree.add(total, jax.grad(loss)(w, reference, k, *piece))


def _columns(records: Any, start: int, end: int, size: int) -> dict[str, Any]:
    """`size` of the records, of which those from `end` on have no weight."""
    piece = {name: records[name][start : start + size] for name in records.dtype.names}
    piece["weight"] = (np.arange(size) < end - start) * piece.get("weight", np.float32(1))
    return piece


def _pieces(b: Batches, learner: int) -> Iterator[tuple[dict[str, Any], ...]]:
    calls, plays = b.rows[learner, CALLS], b.rows[learner, PLAYS]
    for start in range(0, b.used[learner, CALLS], _CALLS_AT_ONCE):
        yield (_columns(calls, start, b.used[learner, CALLS], _CALLS_AT_ONCE),)
    ends, start, first = plays["options_end"][: b.used[learner, PLAYS]], 0, 0
    while start < len(ends):
        end = min(start + _PLAYS_AT_ONCE, int(np.searchsorted(ends, first + _OPTIONS_AT_ONCE, "right")))
        options = _columns(b.options[learner], first, ends[end - 1], _OPTIONS_AT_ONCE)
        real = options["weight"] > 0
        options["row"] = np.where(real, options["row"] - start, _PLAYS_AT_ONCE - 1)
        options["part"] = np.where(real, options["part"] - options["part"][0], _OPTIONS_AT_ONCE - 1)
        yield _columns(plays, start, end, _PLAYS_AT_ONCE), options
        start, first = end, ends[end - 1]


def _optimiser(k: Numbers) -> Any:
    """Muon for the wide layers, and Adam for the rest."""
    wide = optax.contrib.MuonDimensionNumbers()
    layers = {name: wide if len(shape) > 1 and shape[1] > 2 else None for name, shape in SHAPES.items()}
    return optax.contrib.muon(
        k["learning_rate"],
        beta=k["momentum"],
        weight_decay=k["weight_decay"],
        consistent_rms=0.2,
        muon_weight_dimension_numbers=layers,
    )


# Outside `jit`, JAX would compile something for every shape of layer.
_zeros = jax.jit(optax.tree.zeros_like)
_first_state = jax.jit(lambda w, k: _optimiser(k).init(w))


@jax.jit
def _step(w: Weights, reference: Weights, state: Any, slopes: Any, decisions: Any, k: Numbers) -> Any:
    updates, state = _optimiser(k).update(optax.tree.scale(1 / decisions, slopes), state, w)
    w = optax.apply_updates(w, updates)
    return w, optax.incremental_update(w, reference, k["averaging"]), state


class Learner:
    """A player that learns, and the running average of its weights, which is its reference."""

    def __init__(
        self, number: int, hyper: Hyperparameters, weights: Weights, reference: Weights | None = None
    ) -> None:
        self.number, self._fixed = number, {name: getattr(hyper, name) for name in _FOR_THE_RUN}
        self.weights, self.reference = jax.device_put((dict(weights), dict(reference or weights)))
        self._state = _first_state(self.weights, self._fixed | {"learning_rate": 0.0})

    def learn(self, b: Batches, coefficients: Coefficients) -> None:
        """Take one step, and empty the batch."""
        slopes, reference = _zeros(self.weights), self.reference if coefficients.kl_weight else None
        on_device = jax.device_put(self._fixed | coefficients._asdict())
        for piece in _pieces(b, self.number):
            slopes = _add_slopes(slopes, self.weights, reference, on_device, *piece)
        decisions = np.float32(b.used[self.number, DECISIONS])
        self.weights, self.reference, self._state = _step(
            self.weights, self.reference, self._state, slopes, decisions, on_device
        )
        # JAX may still be reading the batch, which is about to be written over.
        self.weights["score"].block_until_ready()
        b.used[self.number] = 0
