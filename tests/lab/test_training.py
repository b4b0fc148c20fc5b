"""Training sees what play sees, its gradients are right, and a run writes weights.

One test, so that the compiling is paid for once however the tests are shared out.
"""

from array import array
from itertools import islice

import numpy as np
import pytest

from idoubtit import RANKS
from idoubtit.bots.follower import Follower, to_move
from idoubtit.bots.network import CALL, LIE, Network, load, shipped
from idoubtit.bots.reasoning.features import (
    OPTION_FEATURES,
    POSITION_FEATURES,
    describe_option,
    describe_position,
)
from idoubtit.bots.reasoning.plans import SKIP, Plan, list_options
from idoubtit.lab import sim
from idoubtit.lab.training import learning, practice_games, rollout, run
from idoubtit.lab.training.compiling import MEMORY, PLAN, blank_memory
from idoubtit.lab.training.league import LEARNER, STYLE, Style
from tests.lab.test_sim import twin


def check_one_decision(table, memories, view, follower, batch):
    """The compiled features and network against the plain ones. Gives the choice and the options."""
    compiled_plan, plan, memory = np.zeros(1, PLAN)[0], Plan(), follower.follow(view)
    if view.turn == view.me:
        list_options(memory, plan, view.may_draw or view.may_pass)
    styles, live = np.array([Style(LEARNER)] * 10, STYLE), np.zeros(1024, np.int64)
    batch.used[:] = 0
    choice = rollout._choose(
        table, styles, memories[view.me], compiled_plan, (shipped(), shipped()), batch, live
    )
    if batch.used[0]:
        position = array("f", bytes(4 * POSITION_FEATURES))
        describe_position(memory, plan, position)
        assert list(position) == pytest.approx(batch.position[0], abs=1e-3)
        heads = shipped().read(batch.position[0])
        assert heads == pytest.approx(batch.heads[0], abs=1e-2)
        options = np.zeros((plan.options, OPTION_FEATURES), np.float32)
        for option, row in enumerate(options):
            describe_option(memory, plan, option, row)
        assert options == pytest.approx(batch.option[: batch.used[1]], abs=1e-3)
        if plan.options:
            odds = np.exp((scores := shipped().scores(heads, options)) - scores.max())
            assert odds / odds.sum() == pytest.approx(batch.chance[: plan.options], abs=1e-2)
    return choice, plan


def check_training_sees_what_play_sees(rules, players, batch):
    table, styles = sim.new_table(rules, players), np.array([Style(LEARNER)] * 10, STYLE)
    memories = np.array([blank_memory(rules, players)] * 10, MEMORY)
    sim.deal(table, 0)
    rollout.show_deal(table, memories)
    game, followers = twin(table, rules, 0), [Follower() for _ in range(players)]
    for _ in range(20):
        seat = game.turn
        option, plan = check_one_decision(table, memories, game.view(seat), followers[seat], batch)
        before = table.hands[seat].copy()
        rollout.make_move(table, memories, plan.ranks[option], np.array(plan.laid[option], np.int32))
        if plan.ranks[option] == SKIP:
            game.draw(RANKS[(table.hands[seat] - before).argmax()]) if game.may_draw else game.pass_turn()
            continue
        game.play(to_move(game.view(seat), plan, option))
        asked = game.callers
        calls = (
            s for s in asked if check_one_decision(table, memories, game.view(s), followers[s], batch)[0]
        )
        caller = next(calls, -1)
        rollout.answer(table, styles, memories, caller)
        game.settle() if caller < 0 else game.call(caller)
        if game.out:
            break


def check_gradients(practice):
    random = np.random.default_rng(0)
    network, critic = learning.new_weights(random)
    network.heads[:] += random.normal(0, 0.03, network.heads.shape)
    practice.play(list(islice(practice.league(), 4)), network, network)
    b, rows, entropy = practice.batch, practice.batch.used[0], 0.3

    def values(network, critic):
        second = b.position[:rows]
        for layer in (network.first, network.second):
            second = np.maximum(second @ layer[:-1] + layer[-1], 0)
        judged = second @ critic.seen[:-1] + critic.seen[-1] + b.secrets[:rows] @ critic.secret
        return np.maximum(judged, 0) @ critic.value / 4 + 0.4

    advantages = learning._advantages(b, values(network, critic))
    targets, scaled = (
        values(network, critic) + advantages,
        (advantages - advantages.mean()) / advantages.std(),
    )

    def loss(layers):
        network, critic = Network(*layers[:5]), learning.Critic(*layers[5:])
        total, base = 2 * learning.VALUE_WEIGHT * ((values(network, critic) - targets) ** 2).sum(), 0
        for row, heads in enumerate(network.read(b.position[:rows])):
            scores = np.array([0, heads[CALL]])
            if b.options[row]:
                scores, base = network.scores(heads, b.option[base:][: b.options[row]]), base + b.options[row]
            else:
                total += learning.LIE_WEIGHT * (np.logaddexp(0, heads[LIE]) - b.secrets[row, 0] * heads[LIE])
            logs = scores - np.logaddexp.reduce(scores)
            total += entropy * np.exp(logs) @ logs - scaled[row] * logs[b.action[row]]
        return total / rows

    layers = [layer.astype(np.float64) for layer in (*network, *critic)]
    for index, slope in enumerate(learning.gradients(network, critic, b, entropy)):
        nudge = 1e-6 * slope / np.linalg.norm(slope)
        up, down = ([*layers[:index], layers[index] + by, *layers[index + 1 :]] for by in (nudge, -nudge))
        assert (loss(up) - loss(down)) / 2e-6 == pytest.approx(np.linalg.norm(slope), rel=0.01)


def test_training(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(rollout, "MAX_MOVES", 25)
    practice = practice_games.PracticeGames(shipped(), seed=0)
    check_gradients(practice)
    for rules, players in practice.rules[:12]:
        check_training_sees_what_play_sees(rules, players, practice.batch)

    monkeypatch.setattr(practice_games, "BATCH", 200)
    monkeypatch.setattr(run, "REPORT_GAMES", 10)
    run.train(tmp_path / "new.npz", steps=2, seed=0, best_response=False)
    run.train(tmp_path / "response.npz", steps=2, seed=0, best_response=True)
    untrained, _ = learning.new_weights(np.random.default_rng(0))
    # Weight decay only shrinks a weight, so one that has grown was moved by a gradient.
    for after, before in zip(load(tmp_path / "new.npz"), untrained, strict=True):
        assert (abs(after) > abs(before.astype(np.float16))).any()
    assert capsys.readouterr().out.count("step 2, ") == 2
