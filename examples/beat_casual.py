"""Train a policy against three `casual` players, by PPO with JAX and Optax.

python examples/beat_casual.py      # writes beat_casual.npz, after four minutes
idoubtit arena examples/beat_casual.py casual --rules adjacent --players 4
"""

import sys
import time

import numpy as np

from idoubtit.env import Policy, env

TABLES, STEPS, WEIGHTS = 16, 64, "beat_casual.npz"
SHAPES = {"rank": (10, 32), "table": (17, 32), "by_rank": (32, 5), "pool": (32, 64), "whole": (17, 64)}


def features(seen):
    """The table's numbers, and each rank's own. All ranks share the weights that read theirs."""
    hand, allowed, claimed, picked = seen[:, 4:56].reshape(-1, 4, 13).transpose(1, 0, 2)
    sizes, opened = seen[:, 56:60], seen[:, 68:72]
    said, laid = seen[:, 72:124].reshape(-1, 4, 13).sum(1), seen[:, 124:137]
    latest = seen[:, 147:160] * opened.sum(1, keepdims=True)  # The open claim is the newest event.
    near = np.roll(hand, 1, 1) + np.roll(hand, -1, 1)
    ranks = np.stack([hand, hand > 0, near, allowed, claimed, claimed > 0, picked, said, laid, latest], 2)
    over = ((latest > 0) * (latest + hand + laid - 4)).sum(1, keepdims=True)
    table = [seen[:, :2], seen[:, 2:3] / 8, sizes / 10, sizes == 0, opened / 2, over / 2, over > 0]
    return np.concatenate(table, 1, dtype="f"), ranks.astype("f")


def network(w, table, ranks, mask, xp=np):
    """The log-chance of each action, and the reward to expect."""
    each = xp.maximum(ranks @ w["rank"] + (table @ w["table"])[:, None], 0)
    by_rank = (each @ w["by_rank"]).transpose(0, 2, 1)  # Lay it, or claim one to four of it.
    rest = xp.maximum(each.mean(1) @ w["pool"] + table @ w["whole"], 0) @ w["rest"]
    logits = xp.where(mask, xp.concatenate([rest[:, :4], by_rank.reshape(len(each), -1)], 1), -1e9)
    logits -= logits.max(1, keepdims=True)
    return logits - xp.log(xp.exp(logits).sum(1, keepdims=True)), 0.3 * rest[:, 4]


def lead(seen):
    """How many fewer cards I hold than my rivals do. Wins are rare at first, so gaining on them pays too."""
    sizes = seen["observation"][56:60].astype("f")
    return sizes[1:].mean() - sizes[0]


def play(tables, w, random):
    """Some steps at every table, and the return after each."""
    rows, seen = [], [table.last()[0] for table in tables]
    for _ in range(STEPS + 1):
        inputs = (
            *features(np.array([s["observation"] for s in seen])),
            np.array([s["action_mask"] for s in seen]),
        )
        logs, value = network(w, *inputs)
        actions = (logs + random.gumbel(size=logs.shape)).argmax(1)
        gains, goes_on = np.zeros(TABLES), np.ones(TABLES)
        for index, table in enumerate(tables):
            table.step(actions[index])
            after, reward, terminated, truncated, _ = table.last()
            gains[index] = (lead(after) - lead(seen[index])) / 20
            if terminated or truncated:
                gains[index], goes_on[index] = gains[index] + (reward == 1), 0
                table.reset()
                after = table.last()[0]
            seen[index] = after
        rows.append([*inputs, actions, logs[range(TABLES), actions], value, gains, goes_on])
    ahead = rows.pop()[-3]
    for row in reversed(rows):
        goes_on = row.pop()
        row[-1] += 0.97 * goes_on * ahead
        ahead = 0.8 * row[-1] + 0.2 * row[-2]
    return [np.concatenate(column) for column in zip(*rows, strict=True)]


def train(minutes):
    import jax
    import optax

    def loss(w, table, ranks, mask, action, old_log, old_value, target):
        logs, value = network(w, table, ranks, mask, jax.numpy)
        ratio, gain = jax.numpy.exp(logs[np.arange(len(logs)), action] - old_log), target - old_value
        gain = (gain - gain.mean()) / gain.std()
        kept = jax.numpy.minimum(ratio * gain, ratio.clip(0.8, 1.2) * gain)
        return (2 * (value - target) ** 2 - kept + 0.01 * (jax.numpy.exp(logs) * logs).sum(1)).mean()

    @jax.jit
    def learn(w, state, batch):
        updates, state = optimiser.update(jax.grad(loss)(w, *batch), state)
        return optax.apply_updates(w, updates), state

    random, optimiser = np.random.default_rng(0), optax.adam(0.003)
    w = {
        name: random.normal(0, 0.5 / shape[0] ** 0.5, shape)
        for name, shape in (SHAPES | {"rest": (64, 5)}).items()
    }
    tables = [env("adjacent", 4, opponents=["casual"] * 3) for _ in range(TABLES)]
    for seed, table in enumerate(tables):
        table.reset(seed=seed)
    state, began = optimiser.init(w), time.process_time()
    while time.process_time() - began < 60 * minutes:
        batch = play(tables, jax.device_get(w), random)
        for _ in range(4):
            w, state = learn(w, state, batch)
    np.savez(WEIGHTS, **w)


class Trained(Policy):
    """What the arena seats."""

    def __init__(self):
        self.w = dict(np.load(WEIGHTS))

    def act(self, observation, action_mask):
        return network(self.w, *features(observation[None]), action_mask[None])[0].argmax()


if __name__ == "__main__":
    train(minutes=float(sys.argv[1]) if sys.argv[1:] else 4)
