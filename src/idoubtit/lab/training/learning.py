"""Actor-critic learning from one batch of fresh games, with the gradients written out in NumPy."""

from math import exp, log
from typing import NamedTuple

import numba
import numpy as np

from idoubtit.bots.network import CALL, CONTEXT, LIE, Floats, Network
from idoubtit.bots.reasoning.features import OPTION_FEATURES, POSITION_FEATURES
from idoubtit.lab.sim import compiled
from idoubtit.lab.training.rollout import SECRETS, Batch

WIDTH, OPTION_WIDTH, CRITIC_WIDTH = 128, 64, 64
DISCOUNT, TRACE = 0.999, 0.8
VALUE_WEIGHT, LIE_WEIGHT = 1.5, 0.2


class Critic(NamedTuple):
    """Estimates the chance of winning. It sees the hidden cards, so it is used in training only."""

    seen: Floats
    secret: Floats
    value: Floats


def new_weights(random: np.random.Generator) -> tuple[Network, Critic]:
    def layer(rows: int, columns: int, gain: float, bias: bool = False) -> Floats:
        weights = random.normal(0, gain / rows**0.5, (rows + bias, columns)).astype(np.float32)
        weights[rows:] = 0
        return weights

    network = Network(
        layer(POSITION_FEATURES, WIDTH, 1.4, bias=True),
        layer(WIDTH, WIDTH, 1.4, bias=True),
        layer(WIDTH, CONTEXT + OPTION_WIDTH, 0.5, bias=True),
        layer(OPTION_FEATURES, OPTION_WIDTH, 1.4),
        layer(OPTION_WIDTH, 1, 0.2).ravel(),
    )
    network.heads[:, :CONTEXT] = 0
    network.heads[-1, CALL] = -1.5
    return network, Critic(
        layer(WIDTH, CRITIC_WIDTH, 1.0, bias=True),
        layer(SECRETS, CRITIC_WIDTH, 1.0),
        layer(CRITIC_WIDTH, 1, 0.2).ravel(),
    )


@compiled
def _advantages(b: Batch, values: Floats) -> Floats:
    """Generalised advantage estimates, for a reward of 1 on winning."""
    advantages = np.zeros_like(values)
    for row in range(len(values) - 1, -1, -1):
        after = b.following[row]
        target = 1.0 * (after == -2) if after < 0 else DISCOUNT * (values[after] + TRACE * advantages[after])
        advantages[row] = target - b.toll[row] - values[row]
    return advantages


@numba.njit(fastmath=True, error_model="numpy")
def _policy_gradient(b: Batch, advantages: Floats, score: Floats, entropy: float) -> tuple[Floats, Floats]:
    """The loss's slope at the heads and at `score`. That at each option's layer replaces `b.hidden`."""
    heads = np.zeros((len(advantages), b.heads.shape[1]), np.float32)
    d_score, base = np.zeros_like(score), 0
    for row in range(len(advantages)):
        if not b.options[row]:
            odds = min(max(b.heads[row, CALL], -30.0), 30.0)
            calls = 1 / (1 + exp(-odds))
            heads[row, CALL] = advantages[row] * (calls - b.action[row]) + entropy * odds * calls * (
                1 - calls
            )
            lie = 1 / (1 + exp(-max(b.heads[row, LIE], -30.0)))
            heads[row, LIE] = LIE_WEIGHT * (lie - b.secrets[row, 0])
            continue
        spread = 0.0
        for at in range(base, base + b.options[row]):
            spread -= b.chance[at] * log(b.chance[at])
        context = heads[row, CONTEXT:]
        for option in range(b.options[row]):
            chance, hidden = b.chance[base + option], b.hidden[base + option]
            pull = advantages[row] * (chance - (option == b.action[row]))
            slope = np.float32(pull + entropy * chance * (log(chance) + spread))
            for k in range(len(score)):
                d_score[k] += slope * hidden[k]
                hidden[k] = slope * score[k] if hidden[k] > 0 else np.float32(0)
                context[k] += hidden[k]
        base += b.options[row]
    return heads, d_score


def _with_bias(inputs: Floats, slopes: Floats) -> Floats:
    return np.vstack([inputs.T @ slopes, np.ones(len(slopes), np.float32) @ slopes])


def gradients(network: Network, critic: Critic, b: Batch, entropy: float) -> list[Floats]:
    """The slope of the loss for each layer of the network, then of the critic."""
    rows, options = b.used
    first, second, secrets = b.first[:rows], b.second[:rows], b.secrets[:rows]
    judged = second @ critic.seen[:-1]
    judged += secrets @ critic.secret
    judged += critic.seen[-1]
    np.maximum(judged, 0, out=judged)
    values = (judged @ critic.value / 4 + 0.4).astype(np.float32)
    advantages = _advantages(b, values)
    d_value = -VALUE_WEIGHT * advantages
    d_judged = np.outer(d_value, critic.value)
    d_judged *= judged > 0
    scaled = (advantages - advantages.mean()) / (advantages.std() + np.float32(1e-6))
    d_heads, d_score = _policy_gradient(b, scaled, network.score, entropy)
    d_second = d_heads @ network.heads[:-1].T
    d_second += d_judged @ critic.seen[:-1].T
    d_second *= second > 0
    d_first = d_second @ network.second[:-1].T
    d_first *= first > 0
    slopes = [
        _with_bias(b.position[:rows], d_first),
        _with_bias(first, d_second),
        _with_bias(second, d_heads),
        b.option[:options].T @ b.hidden[:options],
        d_score,
        _with_bias(second, d_judged),
        secrets.T @ d_judged,
        d_value @ judged,
    ]
    return [slope / np.float32(rows) for slope in slopes]


class Optimiser:
    """SOAP (Vyas and others, 2024): Adam, run in the eigenbasis of each layer's past gradients."""

    def __init__(self, layers: list[Floats]) -> None:
        self._layers = [layer.reshape(len(layer), -1) for layer in layers]
        self._means = [np.zeros_like(layer) for layer in self._layers]
        self._squares = [np.zeros_like(layer) for layer in self._layers]
        self._spreads = [[np.zeros((n, n), np.float32) for n in layer.shape] for layer in self._layers]
        self._bases = [[np.eye(n, dtype=np.float32) for n in layer.shape] for layer in self._layers]
        self._steps = 0

    def step(self, slopes: list[Floats], rate: float) -> None:
        self._steps += 1
        for index, layer in enumerate(self._layers):
            slope = slopes[index].reshape(layer.shape)
            spreads, mean, square = self._spreads[index], self._means[index], self._squares[index]
            spreads[0] += 0.01 * (slope @ slope.T - spreads[0])
            spreads[1] += 0.01 * (slope.T @ slope - spreads[1])
            if self._steps < 10 or self._steps % 20 == 0:
                self._bases[index] = [np.linalg.eigh(spread)[1] for spread in spreads]
            left, right = self._bases[index]
            mean += 0.1 * (slope - mean)
            square += 0.02 * ((left.T @ slope @ right) ** 2 - square)
            size = np.sqrt(square / (1 - 0.98**self._steps))
            turned = left.T @ mean @ right / (size + 1e-3 * size.mean() + 1e-10)
            layer *= 1 - 0.01 * rate
            layer -= rate * (left @ np.clip(turned, -1, 1) @ right.T)
