"""The numbers that steer a run, as one value. A checkpoint keeps it, so a run goes on as it began."""

from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

Share = Annotated[float, Meta(ge=0, le=1)]
Practice = Annotated[float, Meta(gt=0, le=1)]
Count = Annotated[int, Meta(ge=1, le=100_000)]


class Coefficients(NamedTuple):
    """How to learn from one batch."""

    learning_rate: float
    entropy_weight: float
    kl_weight: float
    """Of the divergence from the reference."""
    averaging: float
    """The share of the way that the reference then moves towards the player."""


class Hyperparameters(Struct, frozen=True, forbid_unknown_fields=True):
    """The defaults go on from the shipped generalist. Each kind of table adds its own, in `scenarios`."""

    batch: Count = 8192
    """The decisions for one step of learning."""
    discount: Share = 0.9995
    gae_lambda: Share = 0.85
    value_weight: float = 4.0
    lie_weight: float = 0.2
    momentum: Share = 0.9
    weight_decay: Share = 0.01
    kl_weight: float = 0.04

    learning_rate: Share = 0.0012
    least_learning_rate: Share = 0.0012
    decay_steps: Count = 100
    warm_up_steps: Count = 20
    entropy_weight: float = 0.002
    averaging: Share = 1 / 250
    early_entropy_weight: float = 0.0
    early_averaging: Share = 0.0
    """These two fade as a network that began at random learns."""

    exploiter_learning_rate: Share = 0.003
    exploiter_entropy_weight: float = 0.012
    exploiter_averaging: Share = 0.05
    exploiter_steps: Count = 100
    fresh_exploiters: Share = 0.1
    """The share that begin as copies of the main agent. A deep hole takes several in a row to find."""
    first_exploiter: Count = 250
    """The step at which the main agent is worth copying. A copy of random weights never wins, or learns."""
    past_self_every: Count = 1000
    past_selves_kept: Count = 5
    exploiters_kept: Count = 8
    """For each table. A hole that nobody tries any more soon opens again."""

    against_itself: Practice = 0.45
    against_past_selves: Practice = 0.05
    against_old_exploiters: Practice = 0.4
    against_one_script: Practice = 0.1
    against_tricks: Share = 0.0
    """These five share the main agent's decisions at tables that are not full of scripts."""
    scouting_moves: Annotated[int, Meta(ge=1)] = 2_000_000
    """For a fresh search at every report, where there are tricks. It finds more than one that goes on."""
    against_exploiter: Practice = 0.6
    """The share, besides, that it makes against the exploiter that is learning."""
    impatience_with_scripts: Share = 0.2
    """At a table full of them, a slow win must be worth more than a quick loss."""

    def for_main(self, step: int, since_start: int) -> Coefficients:
        """They do not depend on a run's length, so it can be made longer at any time."""
        rate = max(self.learning_rate / (1 + step / self.decay_steps) ** 0.5, self.least_learning_rate)
        return Coefficients(
            rate * min(since_start / self.warm_up_steps, 1.0),
            self.entropy_weight + self.early_entropy_weight / (1 + step / 600),
            self.kl_weight,
            max(self.early_averaging * 10 / (step + 10), self.averaging),
        )

    def for_exploiter(self, step: int) -> Coefficients:
        left = 1 - step / self.exploiter_steps
        rate = self.exploiter_learning_rate * min(step / self.warm_up_steps, 0.2 + left, 0.7)
        return Coefficients(rate, self.exploiter_entropy_weight * left, 0.0, self.exploiter_averaging)


GENERALIST = Hyperparameters()
FROM_SCRATCH = Hyperparameters(learning_rate=0.015, early_entropy_weight=0.05, early_averaging=1.0)
SPECIALIST = Hyperparameters(learning_rate=0.002, least_learning_rate=0.0004, decay_steps=1000)
"""A specialist begins as a good player, and ends with small steps: their noise is a weakness."""
FOR_TWO = Hyperparameters(
    discount=0.999,
    learning_rate=0.003,
    least_learning_rate=0.0004,
    decay_steps=500,
    against_itself=0.33,
    against_past_selves=0.03,
    against_old_exploiters=0.15,
    against_one_script=0.04,
    against_tricks=0.45,
    against_exploiter=0.2,
)
"""Head to head, the holes that matter most are those that a person's rules can find."""
