"""Training sees what play sees, learns the right way, resumes, and can be turned on a player.

One test, so that the compiling is paid for once however the tests are shared out.
"""

import json
import sys
from pathlib import Path
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

from idoubtit import CheatError, Rank, Rules
from idoubtit.bots.expert import network
from idoubtit.bots.expert import player as expert
from idoubtit.bots.expert.shipped import file_of, shipped
from idoubtit.bots.reasoning import drafts
from idoubtit.bots.reasoning.follower import Follower, move_of
from idoubtit.bots.reasoning.plans import SKIP, Plan
from idoubtit.bots.reasoning.survey import Survey
from idoubtit.cli import app
from idoubtit.game.rules import PRESETS
from idoubtit.game.two_players import for_two
from idoubtit.lab.training import __main__ as command
from idoubtit.lab.training import attack, league, learning, rollout, run
from idoubtit.lab.training.batches import CALLS, OPTIONS, PLAYS
from idoubtit.lab.training.checkpoints import Checkpoint, resume
from idoubtit.lab.training.compiling import blank_memory
from idoubtit.lab.training.following import follow_deal
from idoubtit.lab.training.hyperparameters import FOR_TWO, FROM_SCRATCH, GENERALIST, SPECIALIST, Coefficients
from idoubtit.lab.training.scenarios import kinds_of_table
from idoubtit.lab.training.scripts import NETWORK, Style, random_style
from idoubtit.lab.training.trick_dials import DIALS, PLAIN, turned
from idoubtit.lab.training.worker import RolloutWorker, Scenario
from idoubtit.sim import events as sim_events
from idoubtit.sim.table import set_table
from tests.lab.test_sim import twin

ME = Style(NETWORK, 0, 0)
FORMAT_3 = Path(__file__).with_name("checkpoint-3.npz")
QUICK = {"batch": 300, "past_self_every": 2, "exploiter_steps": 1, "exploiters_kept": 2}


def assert_near(one, other, within):
    """`pytest.approx` goes through an array one number at a time, which is slow."""
    assert one.shape == other.shape and abs(one - other).max() <= within


def check_position(worker, kind, memory):
    """The row that compiled code has just made, against plain Python and NumPy."""
    w, plan, survey = shipped(), Plan(), Survey(memory.players)
    row, position = worker.batches.rows[0, kind, 0], expert.position(memory, plan, survey)
    assert_near(position, row["position"], 2e-3)
    seen = network.read(w, position)
    assert_near(seen, worker.work["thought"]["second"], 0.05)
    assert learning.value(w, seen, row["secrets"]) == pytest.approx(
        worker.batches.trail[0]["value"], abs=0.01
    )
    return plan, survey, network.layer(w, "context", seen)


def check_play(worker, view, memory):
    """Follows the compiled choices through the plain parts, and gives the move that they come to."""
    draft, done = drafts.Draft(), 0
    drafts.begin(memory, draft, view.may_draw or view.may_pass)
    if draft.part != drafts.DONE:
        plan, survey, context = check_position(worker, PLAYS, memory)
        while draft.part != drafts.DONE:
            compiled, options = (
                worker.batches.options[0, done:][: draft.options],
                expert.options(memory, plan, survey, draft),
            )
            assert_near(options, compiled["features"], 2e-3)
            done += draft.options
            drafts.choose(memory, draft, compiled["chosen"].argmax())
        odds = worker.work["thought"]["odds"][: len(options)]
        assert_near(network.scores(shipped(), context, options), np.log(odds), 0.05)
    assert done == worker.batches.used[0, OPTIONS]
    return move_of(view, draft.rank, draft.laid, draft.count)


def check_training_sees_what_play_sees(worker, rules, players):
    table, work, styles = set_table(rules, players, 0), worker.work, worker.styles
    worker.memories[:], styles[:] = blank_memory(rules, players), ME
    sim_events.deal(table, work["news"])
    follow_deal(table, work["news"], styles, worker.memories)
    game, followers = (
        twin(table, rules, int(work["news"]["first"])),
        [Follower(patience=10) for _ in range(players)],
    )
    room = table, styles, worker.memories, worker.networks, worker.batches, work
    for _ in range(16):
        worker.batches.used[0], work["steps"], seat, stock = 0, 0, game.turn, table.stock.copy()
        rollout.take_turn(*room)
        move = check_play(worker, game.view(seat), followers[seat].follow(game.view(seat)))
        if work["draft"]["rank"] == SKIP and game.may_draw:
            game.draw(Rank((stock - table.stock).argmax() + 1))
        else:
            game.play(move)
        caller = None
        for caller in game.callers:
            worker.batches.used[0], work["steps"], memory = 0, 0, worker.memories[caller]
            rollout.copy_sizes(work["news"], memory)
            calls = rollout.network_call(table, styles, memory, worker.networks[0], worker.batches, work)
            check_position(worker, CALLS, followers[caller].follow(game.view(caller)))
            if calls:
                break
        if caller is not None:
            rollout.close_claim(table, styles, worker.memories, work, caller if calls else -1)
            game.call(caller) if calls else game.settle()
        if game.out or game.over:
            break
        assert game.turn == table.turn


def check_scripts_lose_no_card(worker, scenarios):
    random = Random(0)
    for scenario in scenarios:
        worker.play(scenario, [random_style(random) for _ in range(scenario.players)], 60)
        table = worker.tables[scenario][0]
        assert table.hands.min() >= 0
        assert (table.hands.sum(axis=1) == table.sizes).all()


def check_tricks_play_by_the_rules(worker, rules, players, random):
    """The simulator trusts its caller, and a `Game` refuses any move that is not allowed."""
    table, work, styles = set_table(rules, players, random.getrandbits(32)), worker.work, worker.styles
    worker.memories[:] = blank_memory(rules, players)
    styles[:] = turned(PLAIN, **{dial: random.choice(list(values)) for dial, values in DIALS.items()})
    sim_events.deal(table, work["news"])
    follow_deal(table, work["news"], styles, worker.memories)
    game, draft = twin(table, rules, int(work["news"]["first"])), work["draft"]
    for move in range(30):
        view, stock = game.view(game.turn), table.stock.copy()
        rollout.take_turn(table, styles, worker.memories, worker.networks, worker.batches, work)
        if draft["rank"] == SKIP and game.may_draw:
            game.draw(Rank((stock - table.stock).argmax() + 1))
        else:
            game.play(move_of(view, draft["rank"], draft["laid"], int(draft["count"])))
        if game.callers:
            caller = -1 if move % 3 else game.callers[0]
            rollout.close_claim(table, styles, worker.memories, work, caller)
            game.settle() if caller < 0 else game.call(caller)
        if game.out or game.over:
            break


def check_the_fewest_cards_win_at_a_play_limit(worker):
    scenario, winners = Scenario(Rules(play_limit=4), 2), set()
    for _ in range(40):
        winner, sizes = worker.play(scenario, [Style()] * 2).winner, worker.tables[scenario][0].sizes[:2]
        assert winner == (None if sizes[0] == sizes[1] else sizes.argmin())
        winners.add(winner)
    assert winners == {0, 1, None}


def check_a_trick_is_found(untrained):
    flags = ["exploit", "--tricks", "--for-two", "--rules=adjacent", "--minutes=0.002", "--games=40"]
    found = json.loads(CliRunner().invoke(app, [*flags, str(untrained), "--json"]).stdout)
    assert (found["players"], found["settings"]["hand-size"]) == (2, 9)
    assert found["share"] > 0.7 and found["share"] * 40 + found["lost"] + found["capped"] == 40
    assert not any("wild card" in rule or "Draw or pass instead" in rule for rule in found["trick"])
    told = CliRunner().invoke(app, flags).stdout
    assert told.startswith("A trick against expert wins ") and "\n  Name the allowed rank" in told


def check_a_specialist_for_two_meets_tricks(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(run, "FOR_TWO", replace(FOR_TWO, **QUICK | {"batch": 2000, "scouting_moves": 500}))
    flags = [str(tmp_path / "two.npz"), "--steps=1", "--specialist=classic-for-two"]
    monkeypatch.setattr(sys, "argv", ["training", *flags])
    command.main()
    report = capsys.readouterr().out
    assert "with the rules for two" in report and report.count("the best trick scores") == 2
    assert "classic as it stands: a fresh trick scores" in report


def check_a_step_favours_what_went_well(worker):
    """With an advantage given to every call and every chosen part, those grow likelier."""
    w = learning.new_weights(np.random.default_rng(0))
    worker.load(0, w)
    worker.batches.used[0] = 0
    worker.play(Scenario(Rules("dynamic"), 3), [ME] * 3, 60)
    b, used = worker.batches, worker.batches.used[0].copy()
    calls, plays, options = b.rows[0, CALLS, : used[CALLS]], b.rows[0, PLAYS], b.options[0, : used[OPTIONS]]
    calls["advantage"], plays["advantage"] = 2 * calls["called"] - 1, 1

    def leanings(w):
        context = network.layer(w, "context", network.read(w, plays["position"][options["row"]]))
        odds = np.exp(network.scores(w, context, options["features"]))
        parts = np.log(odds / np.bincount(options["part"], odds)[options["part"]]) @ options["chosen"]
        return network.layer(w, "verdicts", network.read(w, calls["position"]))[:, network.CALL].mean(), parts

    learner = learning.Learner(0, GENERALIST, w)
    learner.learn(b, Coefficients(0.002, 0.0, 0.04, 0.25))
    after = {name: np.asarray(values) for name, values in learner.weights.items()}
    assert all(np.greater(leanings(after), leanings(w)))
    assert_near(learner.reference["first"], 0.75 * w["first"] + 0.25 * after["first"], 1e-6)


def check_a_run_resumes(tmp_path, monkeypatch, capsys):
    out, kept = tmp_path / "new.npz", tmp_path / "checkpoint.npz"
    states = []
    # The second sitting has only the checkpoint to tell it the hyperparameters.
    for steps, hyperparameters in ((2, replace(FROM_SCRATCH, **QUICK)), (3, None)):
        monkeypatch.setattr(run, "FROM_SCRATCH", hyperparameters)
        flags = [f"--steps={steps}", f"--checkpoint={kept}", "--from-scratch"]
        monkeypatch.setattr(sys, "argv", ["training", str(out), *flags])
        command.main()
        states.append(resume(kept))
    early, late = states
    assert (early.step, late.step) == (2, 3)
    assert late.games > early.games
    assert -1 in [each.kind_of_table for each in late.pool]
    assert 0 < abs(late.player["first"] - early.player["first"]).max() < 0.002
    assert_near(network.load(out)["first"], late.reference["first"], 1e-3)
    assert capsys.readouterr().out.count("step 3, ") == 1
    command.main()
    assert "already at step 3, so nothing is trained" in capsys.readouterr().out
    return out


def check_a_specialist_begins_as_the_shipped_one(tmp_path, monkeypatch, capsys):
    out, kept = tmp_path / "special.npz", tmp_path / "special-checkpoint.npz"
    monkeypatch.setattr(run, "SPECIALIST", replace(SPECIALIST, **QUICK))
    begin = ["training", str(out), f"--checkpoint={kept}"]
    for flags in (["--steps=1", "--specialist=dynamic"], ["--steps=2"]):
        monkeypatch.setattr(sys, "argv", [*begin, *flags])
        command.main()
    state, report = resume(kept), capsys.readouterr().out
    assert (state.step, state.speciality) == (2, "dynamic")
    assert 0 < abs(state.player["first"] - shipped("dynamic")["first"]).max() < 0.002
    assert ("dynamic: " in report, "classic" in report) == (True, False)
    monkeypatch.setattr(sys, "argv", [*begin, "--specialist=classic"])
    with pytest.raises(SystemExit):
        command.main()
    assert "is not a run for classic" in capsys.readouterr().err


def check_an_attacker_joins_where_it_does_best(tmp_path, monkeypatch, capsys, untrained):
    monkeypatch.setattr(league, "TRIAL_GAMES", 1)
    # One that never wins falls short of a fair share by less at four seats than at two.
    joined = run.Run(Checkpoint(shipped(), shipped(), replace(GENERALIST, **QUICK)), 0)
    attacker = network.load(untrained)
    assert joined.meet(attacker) == "classic"
    newest = joined.state.pool[-1]
    assert (newest.weights is attacker, newest.kind_of_table) == (True, 0)
    newest.edge = -1.0
    for _ in range(2):
        joined.meet(attacker)
    kept = joined.state.pool.at(0)
    assert (len(kept), newest in kept) == (2, False)
    flags = ["--steps=1", "--specialist=dynamic", f"--attacker={untrained}"]
    monkeypatch.setattr(sys, "argv", ["training", str(tmp_path / "attacked.npz"), *flags])
    command.main()
    assert "An attacker joins the league at dynamic." in capsys.readouterr().out


# Nearly all of its time is compiling, which takes minutes on a slow machine that is busy.
@pytest.mark.timeout(600)
def test_training(tmp_path, monkeypatch, capsys):
    worker, kinds = RolloutWorker(1, 0, GENERALIST), kinds_of_table(Random(0))
    worker.load(0, shipped())
    scenarios = [scenario for kind in kinds for scenario in kind.scenarios[: 1 + len(kind.scenarios) // 50]]
    for scenario in scenarios:
        check_training_sees_what_play_sees(worker, *scenario)
    check_scripts_lose_no_card(worker, scenarios)
    check_the_fewest_cards_win_at_a_play_limit(worker)
    random = Random(0)
    for scenario in [*scenarios, *(Scenario(for_two(name), 2) for name in PRESETS)] * 3:
        check_tricks_play_by_the_rules(worker, *scenario, random)
    check_a_step_favours_what_went_well(worker)
    untrained = check_a_run_resumes(tmp_path, monkeypatch, capsys)
    check_a_specialist_begins_as_the_shipped_one(tmp_path, monkeypatch, capsys)
    check_an_attacker_joins_where_it_does_best(tmp_path, monkeypatch, capsys, untrained)
    check_a_specialist_for_two_meets_tricks(tmp_path, monkeypatch, capsys)
    check_a_trick_is_found(untrained)

    # The expert is the better start, so it is the target here, and the attacker begins with nothing.
    monkeypatch.setattr(attack, "GENERALIST", replace(GENERALIST, **QUICK))
    flags = ["--rules=dynamic", "--players=2", "--minutes=0.0001", "--games=20", "--json"]
    against_expert = CliRunner().invoke(app, ["exploit", *flags, "--from-scratch"])
    assert json.loads(against_expert.stdout)["share"] == 0
    against_itself = CliRunner().invoke(
        app, ["exploit", str(untrained), *flags, f"--out={tmp_path / 'best.npz'}"]
    )
    assert json.loads(against_itself.stdout)["share"] > 0.2
    assert network.load(tmp_path / "best.npz").keys() == network.SHAPES.keys()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["none.npz"], "none.npz does not exist"),
        (["--minutes=0"], "--minutes is more than 0"),
        (["--out=no/such/folder.npz"], "cannot write"),
        (["--rules=snap"], "snap"),
        (["--tricks", "--from-scratch"], "--tricks trains no network"),
        (["--for-two", "--players=3"], "--for-two seats two players, not 3"),
    ],
)
def test_exploit_refuses_bad_input_before_it_compiles(arguments, cause):
    result = CliRunner().invoke(app, ["exploit", *arguments])
    assert (result.exit_code, cause in result.stderr) == (1, True)


def test_a_checkpoint_of_format_2_still_resumes():
    kept = resume(Path(__file__).with_name("checkpoint-2.npz"))
    assert (kept.step, kept.games, kept.speciality) == (42_250, 3_738_734, None)
    assert (kept.hyperparameters, len(kept.pool), kept.pool[2].kind_of_table) == (FROM_SCRATCH, 13, 6)


def test_a_checkpoint_of_format_3_still_resumes():
    kept = resume(FORMAT_3)
    assert (kept.step, kept.games, kept.seconds, kept.speciality) == (7, 90, 1.5, "dynamic")
    assert (kept.hyperparameters.batch, kept.hyperparameters.kl_weight) == (300, 0.05)
    networks = kept.player, kept.reference, *(each.weights for each in kept.pool)
    assert [each["first"].mean() for each in networks] == [1, 2, 3, 4]
    assert [each.kind_of_table for each in kept.pool] == [-1, 1]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"checkpoint": 4}, "of format 4"),
        ({"hyperparameters": '{"batch": 0}'}, "cannot be used.*batch"),
        ({"hyperparameters": '{"pull": 1}'}, "cannot be used.*pull"),
        ({"hyperparameters": "{"}, "cannot be read"),
    ],
)
def test_a_checkpoint_that_cannot_be_followed_is_refused(tmp_path, change, cause):
    np.savez(tmp_path / "changed.npz", **dict(np.load(FORMAT_3)) | change)
    with pytest.raises(CheatError, match=cause):
        resume(tmp_path / "changed.npz")


def test_a_new_run_begins_as_the_shipped_generalist_and_with_small_steps():
    state = run.begin(None, None, from_scratch=False, seed=0)
    assert state.player is state.reference is shipped(None)
    assert state.hyperparameters.for_main(20, 20) == pytest.approx(FROM_SCRATCH.for_main(10**9, 20), rel=1e-4)


def test_a_run_keeps_the_weights_that_it_would_replace(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["training", str(tmp_path / "out.npz")])
    monkeypatch.setattr("idoubtit.lab.training.run.train", lambda out, *_: out.write_text("new"))
    for older in ("a week's work", "a day's"):
        (tmp_path / "out.npz").write_text(older)
        command.main()
    kept = {path.name: path.read_text() for path in tmp_path.iterdir()}
    assert kept == {"out.npz": "new", "out-old.npz": "a week's work", "out-old-2.npz": "a day's"}


def test_a_file_that_is_no_checkpoint_is_refused(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["training", str(tmp_path / "out.npz"), f"--checkpoint={file_of()}"])
    monkeypatch.setattr(command.os, "access", lambda *_: True)
    with pytest.raises(SystemExit):
        command.main()
    assert "cannot be read as a checkpoint" in capsys.readouterr().err
