"""The training run, from first weights or a checkpoint to the file."""

import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from idoubtit.bots.expert.network import Weights, save
from idoubtit.bots.expert.shipped import shipped
from idoubtit.game import CheatError
from idoubtit.lab.training.batches import BATCH, DECISIONS
from idoubtit.lab.training.checkpoints import Checkpoint, resume
from idoubtit.lab.training.league import EXPLOITER, LEARNER, League
from idoubtit.lab.training.learning import Lesson, Pupil, new_weights
from idoubtit.lab.training.veterans import EXPLOITERS, PAST_SELF, PAST_SELVES, Veteran

REPORT_EVERY, JOINS_EVERY = 250, 1000
EXPLOITER_STEPS, WARM_UP = 100, 20
FRESH = 0.1
"""The share of exploiters that begin as copies of the learner. A deep hole takes several in a row to find."""
FIRST_EXPLOITER = 250
"""The step at which the learner is worth copying. A copy of its first weights never wins, so never learns."""


def lesson(step: int) -> Lesson:
    """It depends on the step alone, so a run can be made longer at any time."""
    return Lesson(
        rate=max(0.015 / (1 + step / 100) ** 0.5, 0.0012),
        entropy=0.002 + 0.05 / (1 + step / 600),
        pull=0.04,
        drift=max(10 / (step + 10), 1 / 250),
    )


def specialist_lesson(step: int) -> Lesson:
    """A specialist begins as a good player, and ends with small steps: their noise is a weakness."""
    return Lesson(rate=max(0.002 / (1 + step / 1000) ** 0.5, 0.0004), entropy=0.002, pull=0.04, drift=1 / 250)


class Run:
    def __init__(self, state: Checkpoint, seed: int) -> None:
        self.state, self.league = state, League(seed + state.step, state.veterans, state.speciality)
        self.learner = Pupil(LEARNER, state.player, state.reference)
        self._first_step = state.step
        self.league.hall.seat(LEARNER, self.learner.weights)
        self._start_exploiter()

    def step(self) -> None:
        state, hall = self.state, self.league.hall
        while hall.batches.used[LEARNER, DECISIONS] < BATCH:
            self.league.play()
            state.games += 1
            if hall.batches.used[EXPLOITER, DECISIONS] >= BATCH / 2:
                self._teach_exploiter()
        state.step += 1
        usual = (specialist_lesson if state.speciality else lesson)(state.step)
        warmth = min((state.step - self._first_step) / WARM_UP, 1.0)
        self.learner.learn(hall.batches, usual._replace(rate=usual.rate * warmth))
        hall.seat(LEARNER, self.learner.weights)
        state.player, state.reference = self.learner.weights, self.learner.reference
        if state.step == FIRST_EXPLOITER:
            self._start_exploiter()
        if state.step % JOINS_EVERY == 0:
            self._retire(Veteran(state.reference, PAST_SELF))

    def meet(self, attacker: Weights) -> str:
        """It joins the exploiters at the table where it does best, which is named."""
        self.league.hall.seat(EXPLOITER, attacker)
        table = max(range(self.league.targets), key=self.league.trial)
        self._retire(Veteran(attacker, table))
        self._start_exploiter()
        return self.league.kinds[table].name

    def _start_exploiter(self) -> None:
        """One that is out for itself at the next hunted table. Mostly it carries on from the best so far."""
        league, earlier = self.league, [each for each in self.state.veterans if each.kind_of_table >= 0]
        table = league.hunt.kind_of_table = (
            earlier[-1].kind_of_table + 3 if earlier else -1
        ) % league.targets
        weights = dict(self.learner.reference)
        alike = [each for each in earlier if each.kind_of_table == table]
        if alike and league.random.random() > FRESH:
            weights |= max(alike, key=lambda each: each.edge).weights
        self._exploiter, self._exploiter_steps = Pupil(EXPLOITER, weights), 0
        league.hall.seat(EXPLOITER, self._exploiter.weights)

    def _teach_exploiter(self) -> None:
        self._exploiter_steps += 1
        left = 1 - self._exploiter_steps / EXPLOITER_STEPS
        rate = 0.003 * min(self._exploiter_steps / WARM_UP, 0.2 + left, 0.7)
        self._exploiter.learn(self.league.hall.batches, Lesson(rate, 0.012 * left, 0.0, 0.05))
        self.league.hall.seat(EXPLOITER, self._exploiter.weights)
        if self._exploiter_steps == EXPLOITER_STEPS:
            self._retire(Veteran(self._exploiter.reference, self.league.hunt.kind_of_table))
            self._start_exploiter()

    def _retire(self, veteran: Veteran) -> None:
        """If there is no room for another of its sort, the weakest makes way."""
        veterans = list(self.state.veterans)
        alike = [each for each in veterans if each.kind_of_table == veteran.kind_of_table]
        if len(alike) >= (PAST_SELVES if veteran.kind_of_table == PAST_SELF else EXPLOITERS):
            veterans.remove(min(alike, key=lambda each: each.edge))
        self.state.veterans = [*veterans, veteran]
        self.league.invite(self.state.veterans)


def train(
    out: Path,
    steps: int,
    seed: int,
    checkpoint: Path | None = None,
    speciality: str | None = None,
    attackers: Sequence[Weights] = (),
) -> None:
    """Train until step `steps`. The reference is what goes to `out`, at every report: it plays the better."""
    if checkpoint is not None and checkpoint.exists():
        state = resume(checkpoint)
        if speciality not in (None, state.speciality):
            raise CheatError(f"{checkpoint} is not a run for {speciality}: name a new checkpoint")
    else:
        first = shipped(speciality) if speciality else new_weights(np.random.default_rng(seed))
        state = Checkpoint(first, first, speciality=speciality)
    run, began = Run(state, seed), time.process_time() - state.seconds
    save(state.reference, out)
    for attacker in attackers:
        print(f"An attacker joins the league at {run.meet(attacker)}.", flush=True)
    if state.step >= steps:
        print(f"{checkpoint} is already at step {state.step:,}, so nothing is trained: ask for more steps")
    while state.step < steps:
        run.step()
        if state.step % REPORT_EVERY == 0 or state.step == steps:
            state.seconds = time.process_time() - began
            save(state.reference, out)
            if checkpoint is not None:
                state.save(checkpoint)
            progress = f"step {state.step:,}, {state.games:,} games, {state.seconds / 60:.1f} CPU min"
            print(progress, *run.league.report(), sep="\n", flush=True)
