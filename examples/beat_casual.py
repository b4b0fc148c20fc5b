"""Train a policy against three `casual` players, by PPO with JAX and Optax.

python examples/beat_casual.py      # writes beat_casual.npz, after four minutes
idoubtit arena examples/beat_casual.py casual --players 4
"""

import sys
import time
from collections import defaultdict

import numpy as np

from idoubtit.env import Policy, env

TABLES, STEPS, WEIGHTS = 16, 64, "beat_casual.npz"
SHAPES = {"rank": (7, 48), "table": (20, 48), "by_rank": (48, 5), "pool": (48, 64), "whole": (20, 64)}


def features(seen):
    """The table's numbers, and each rank's own. All ranks share the weights that read theirs."""
    hand, laid, allowed, claimed = (seen[:, at : at + 13] for at in (4, 32, 60, 73))
    sizes, opened = seen[:, 112:116], seen[:, 124:128]
    latest = seen[:, 191:204] * opened.sum(1, keepdims=True)  # The open claim is the newest event.
    due = np.where(seen[:, 0], (allowed + claimed).argmax(1), latest.argmax(1) + 4 - opened.argmax(1))
    # My turns until each rank is due. It goes up by four a turn, and 4 * 10 is one more than 3 * 13.
    turns = (np.arange(13) - due[:, None]) * 10 % 13
    ranks = [*(hand == count for count in (1, 2, 3, 4)), claimed > 0, turns / 4, (hand > 0) * turns / 4]
    over = ((latest > 0) * (latest + hand + laid - 4)).sum(1, keepdims=True)
    table = [seen[:, :2], seen[:, 2:3] / 8, sizes / 10, sizes == 0, opened / 2, over / 2, over > 0]
    table.append(-np.sort(-ranks[-1])[:, :3])  # How long my last three ranks will keep me waiting.
    return np.concatenate(table, 1, dtype="f"), np.stack(ranks, 2, dtype="f")


def network(w, table, ranks, mask, xp=np):
    """The log-chance of each action, and the reward to expect."""
    each = xp.maximum(ranks @ w["rank"] + (table @ w["table"])[:, None], 0)
    # Lay it, or claim one to four of it. It begins by leaning towards the truth.
    by_rank = (each @ w["by_rank"] + 4 * ranks[:, :, [4, 0, 1, 2, 3]]).transpose(0, 2, 1)
    rest = xp.maximum(each.mean(1) @ w["pool"] + table @ w["whole"], 0) @ w["rest"]
    joker, claims = (
        xp.zeros((len(each), 1)),
        by_rank[:, 1:].reshape(len(each), -1),
    )  # `classic` has no Jokers.
    logits = xp.where(mask, xp.concatenate([rest[:, :4], by_rank[:, 0], joker, claims], 1), -1e9)
    logits -= logits.max(1, keepdims=True)
    return logits - xp.log(xp.exp(logits).sum(1, keepdims=True)), 0.3 * rest[:, 4]


def lead(table):
    """How many fewer cards I hold than my rivals do. Wins are rare at first, so gaining on them pays too."""
    mine, *others = table.unwrapped.view("player_0").sizes
    return sum(others) / 3 - mine


def step(table, action):
    """What I see next, my reward, and whether the game goes on."""
    before = lead(table)
    table.step(action)
    seen, reward, terminated, truncated, _ = table.last()
    gain = (lead(table) - before) / 80 + (reward == 1)
    if terminated or truncated:
        table.reset()
        return table.last()[0], gain, 0
    return seen, gain, 1


def play(tables, w, random):
    """Some steps at every table, and the return after each."""
    rows, seen = defaultdict(list), [table.last()[0] for table in tables]
    for _ in range(STEPS + 1):
        table, ranks = features(np.array([each["observation"] for each in seen]))
        mask = np.array([each["action_mask"] for each in seen])
        logs, value = network(w, table, ranks, mask)
        action = (logs + random.gumbel(size=logs.shape)).argmax(1)
        seen, gain, goes_on = zip(*map(step, tables, action), strict=True)
        row = {"table": table, "ranks": ranks, "mask": mask, "action": action, "value": value}
        row |= {"log": logs[range(TABLES), action], "target": gain, "goes_on": goes_on}
        for name, column in row.items():
            rows[name].append(np.array(column))
    ahead = rows["value"][STEPS]
    for at in reversed(range(STEPS)):
        rows["target"][at] += 0.98 * rows["goes_on"][at] * ahead
        ahead = 0.85 * rows["target"][at] + 0.15 * rows["value"][at]
    return {name: np.concatenate(column[:STEPS]) for name, column in rows.items()}


def train(minutes):
    import jax
    import optax

    def loss(w, batch):
        logs, value = network(w, batch["table"], batch["ranks"], batch["mask"], jax.numpy)
        ratio = jax.numpy.exp(logs[np.arange(len(logs)), batch["action"]] - batch["log"])
        gain = batch["target"] - batch["value"]
        gain = (gain - gain.mean()) / gain.std()
        kept = jax.numpy.minimum(ratio * gain, ratio.clip(0.8, 1.2) * gain)
        entropy = -(jax.numpy.exp(logs) * logs).sum(1)
        return (2 * (value - batch["target"]) ** 2 - kept - 0.003 * entropy).mean()

    @jax.jit
    def learn(w, state, batch, left):
        updates, state = optimiser.update(jax.grad(loss)(w, batch), state)
        return optax.apply_updates(w, optax.tree.scale(left, updates)), state

    random, optimiser = np.random.default_rng(0), optax.adam(0.003)
    w = {
        name: random.normal(0, 0.5 / shape[0] ** 0.5, shape)
        for name, shape in (SHAPES | {"rest": (64, 5)}).items()
    }
    tables = [env("classic", 4, opponents=["casual"] * 3) for _ in range(TABLES)]
    for seed, table in enumerate(tables):
        table.reset(seed=seed)
    state, began = optimiser.init(w), time.process_time()
    while (left := 1 - (time.process_time() - began) / (60 * minutes)) > 0:
        batch = play(tables, jax.device_get(w), random)
        for _ in range(4):
            w, state = learn(w, state, batch, left)
    np.savez(WEIGHTS, **w)


class Trained(Policy):
    """What the arena seats."""

    def __init__(self):
        self.w = dict(np.load(WEIGHTS))

    def act(self, observation, action_mask):
        return network(self.w, *features(observation[None]), action_mask[None])[0].argmax()


if __name__ == "__main__":
    train(minutes=float(sys.argv[1]) if sys.argv[1:] else 4)
