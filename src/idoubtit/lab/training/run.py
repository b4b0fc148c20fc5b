"""The training run, from first weights or a checkpoint to the file."""

import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from idoubtit.bots.expert.network import Weights, save
from idoubtit.bots.expert.shipped import HEAD_TO_HEAD, shipped
from idoubtit.game import CheatError
from idoubtit.lab.training.batches import DECISIONS
from idoubtit.lab.training.checkpoints import Checkpoint, resume
from idoubtit.lab.training.hyperparameters import FOR_TWO, FROM_SCRATCH, GENERALIST, SPECIALIST
from idoubtit.lab.training.league import EXPLOITER, MAIN, League
from idoubtit.lab.training.learning import Learner, new_weights
from idoubtit.lab.training.opponent_pool import PAST_SELF, Opponent

REPORT_EVERY = 250


class Run:
    def __init__(self, state: Checkpoint, seed: int) -> None:
        self.state, self._hyper, self._first_step = state, state.hyperparameters, state.step
        self.league = League(seed + state.step, state.pool, self._hyper, state.speciality)
        self._main = Learner(MAIN, self._hyper, state.player, state.reference)
        self.league.worker.load(MAIN, self._main.weights)
        self._start_exploiter()

    def step(self) -> None:
        state, hyper, worker = self.state, self._hyper, self.league.worker
        while worker.batches.used[MAIN, DECISIONS] < hyper.batch:
            self.league.play()
            state.games += 1
            if worker.batches.used[EXPLOITER, DECISIONS] >= hyper.batch / 2:
                self._teach_exploiter()
        state.step += 1
        self._main.learn(worker.batches, hyper.for_main(state.step, state.step - self._first_step))
        worker.load(MAIN, self._main.weights)
        state.player, state.reference = self._main.weights, self._main.reference
        if state.step == hyper.first_exploiter:
            self._start_exploiter()
        if state.step % hyper.past_self_every == 0:
            self.league.admit(Opponent(state.reference, PAST_SELF))

    def meet(self, attacker: Weights) -> str:
        """It joins the exploiters at the table where it does best, which is named."""
        self.league.worker.load(EXPLOITER, attacker)
        table = max(range(self.league.targets), key=self.league.trial)
        self.league.admit(Opponent(attacker, table))
        self._start_exploiter()
        return self.league.kinds[table].name

    def _start_exploiter(self) -> None:
        """At another of the exploited tables. Mostly it carries on from the best there so far."""
        league, pool = self.league, self.state.pool
        earlier = [each.kind_of_table for each in pool if each.kind_of_table != PAST_SELF]
        table = league.exploiting.kind_of_table = (earlier[-1] + 3 if earlier else -1) % league.targets
        weights = dict(self._main.reference)
        if pool.at(table) and league.random.random() > self._hyper.fresh_exploiters:
            weights |= max(pool.at(table), key=lambda each: each.edge).weights
        self._exploiter, self._exploiter_steps = Learner(EXPLOITER, self._hyper, weights), 0
        league.worker.load(EXPLOITER, self._exploiter.weights)

    def _teach_exploiter(self) -> None:
        self._exploiter_steps += 1
        self._exploiter.learn(self.league.worker.batches, self._hyper.for_exploiter(self._exploiter_steps))
        self.league.worker.load(EXPLOITER, self._exploiter.weights)
        if self._exploiter_steps == self._hyper.exploiter_steps:
            self.league.admit(Opponent(self._exploiter.reference, self.league.exploiting.kind_of_table))
            self._start_exploiter()


def begin(checkpoint: Path | None, speciality: str | None, from_scratch: bool, seed: int) -> Checkpoint:
    """The checkpoint if it exists, and otherwise a new run."""
    if checkpoint is not None and checkpoint.exists():
        state = resume(checkpoint)
        if speciality not in (None, state.speciality):
            raise CheatError(f"{checkpoint} is not a run for {speciality}: name a new checkpoint")
        return state
    first = new_weights(np.random.default_rng(seed)) if from_scratch else shipped(speciality)
    usual = FOR_TWO if speciality in HEAD_TO_HEAD else SPECIALIST if speciality else GENERALIST
    return Checkpoint(first, first, FROM_SCRATCH if from_scratch else usual, speciality)


def train(
    out: Path, state: Checkpoint, steps: int, seed: int, checkpoint: Path | None, attackers: Sequence[Weights]
) -> None:
    """Train until step `steps`. The reference is what goes to `out`, at every report: it plays the better."""
    run, began = Run(state, seed), time.process_time() - state.seconds
    save(state.reference, out)
    for attacker in attackers:
        print(f"An attacker joins the league at {run.meet(attacker)}.", flush=True)
    if state.step >= steps:
        print(f"{checkpoint} is already at step {state.step:,}, so nothing is trained: ask for more steps")
    while state.step < steps:
        if state.hyperparameters.against_tricks and state.step % REPORT_EVERY == 0:
            print(run.league.scout(), flush=True)
        run.step()
        if state.step % REPORT_EVERY == 0 or state.step == steps:
            state.seconds = time.process_time() - began
            save(state.reference, out)
            if checkpoint is not None:
                state.save(checkpoint)
            progress = f"step {state.step:,}, {state.games:,} games, {state.seconds / 60:.1f} CPU min"
            print(progress, *run.league.report(), sep="\n", flush=True)
