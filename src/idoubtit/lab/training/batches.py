"""Where a learner's decisions are kept until it learns from them, and what each turned out to be worth."""

from math import sqrt
from typing import Any, NamedTuple

import numpy as np

from idoubtit.bots.expert.network import SECRETS
from idoubtit.bots.reasoning.features import LONG_GAME, POSITION_FEATURES
from idoubtit.bots.reasoning.option_features import OPTION_FEATURES
from idoubtit.lab.training.compiling import MAX_PLAYERS, lean
from idoubtit.lab.training.hyperparameters import Hyperparameters

MAX_MOVES = 600
MOST_OPTIONS = 2048
"""More than the parts of any one play can have."""
LEARNERS = 2
CALLS, PLAYS, OPTIONS, PARTS, DECISIONS = range(5)
"""The columns of `Batches.used`. The first two also say which kind a row is."""

ROW = np.dtype(
    [
        ("position", np.float32, POSITION_FEATURES),
        ("secrets", np.float32, SECRETS),
        *(
            (name, np.float32)
            for name in ("weight", "advantage", "target", "mixing", "free", "called", "lie")
        ),
        ("options_end", np.int32),
    ]
)
OPTION = np.dtype(
    [("features", np.float32, OPTION_FEATURES), ("chosen", np.float32), ("part", np.int32), ("row", np.int32)]
)
STEP = np.dtype([*((name, np.int64) for name in ("seat", "kind", "row", "moves")), ("value", np.float64)])
_GAME = MAX_MOVES * MAX_PLAYERS


class Batches(NamedTuple):
    """One for each learner. A last, which is never filled, is working space for those that do not learn."""

    used: Any
    rows: Any
    options: Any
    trail: Any
    """Every learner's decisions in the game being played, those not kept among the rows too."""
    spreads: Any
    """The mean square of the advantages lately, by learner and kind of table."""
    discount: float
    gae_lambda: float


def new_batches(hyper: Hyperparameters, kinds_of_table: int) -> Batches:
    return Batches(
        np.zeros((LEARNERS + 1, DECISIONS + 1), np.int64),
        np.zeros((LEARNERS + 1, 2, hyper.batch + 2 * _GAME), ROW),
        np.zeros((LEARNERS + 1, 20 * hyper.batch + 16 * MOST_OPTIONS), OPTION),
        np.zeros(_GAME, STEP),
        np.full((LEARNERS, kinds_of_table), 0.01),
        hyper.discount,
        hyper.gae_lambda,
    )


@lean
def _toll(moves: int) -> float:
    return (moves / LONG_GAME) ** 3


@lean
def judge(
    b: Batches, steps: int, seat: int, style: Any, kind_of_table: int, prize: float, moves: int
) -> None:
    """Generalised advantage estimates for one seat's decisions, from the prize that it got at the end.

    Advantages are far smaller in long games than in short ones, so each kind of table has its own scale.
    """
    learner = int(style.learner)
    after, advantage, spread = prize, 0.0, b.spreads[learner, kind_of_table]
    size = sqrt(spread) + 0.01
    for index in range(steps - 1, -1, -1):
        step = b.trail[index]
        if step.seat == seat:
            toll = style.impatience * (_toll(moves) - _toll(step.moves))
            advantage = b.discount * (after + b.gae_lambda * advantage) - toll - step.value
            after, moves = step.value, step.moves
            spread += (advantage**2 - spread) / 20_000
            if step.row >= 0:
                row = b.rows[learner, step.kind, step.row]
                row.advantage, row.target = advantage / size, step.value + advantage
                row.mixing = style.mixing
    b.spreads[learner, kind_of_table] = spread
