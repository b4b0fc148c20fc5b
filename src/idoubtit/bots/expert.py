"""The strongest player: `sharp`'s memory and options, with a trained network to choose among them."""

from array import array

import numpy as np

from idoubtit.bots.network import CALL, LIE, Floats, Network, shipped
from idoubtit.bots.reasoning.features import (
    OPTION_FEATURES,
    POSITION_FEATURES,
    describe_option,
    describe_position,
)
from idoubtit.bots.reasoning.memory import WILD, Memory, misses_ranks
from idoubtit.bots.reasoning.plans import Plan
from idoubtit.bots.sharp import Sharp
from idoubtit.game import View


class Expert(Sharp):
    """Draws each decision from the network's odds, so that it cannot be read."""

    def __init__(self, seed: int | None = None, network: Network | None = None) -> None:
        super().__init__(seed)
        self._network = network or shipped()

    def lie_chance(self, view: View) -> float:
        memory = self._follower.follow(view)
        # The network was trained with its whole hand in sight and no hidden extras.
        if memory.proven or memory.extras or len(view.hand) < view.sizes[view.me]:
            return memory.doubt
        return _chance(self._read(memory, Plan())[LIE])

    def _read(self, memory: Memory, plan: Plan) -> Floats:
        position = array("f", bytes(4 * POSITION_FEATURES))
        describe_position(memory, plan, position)
        return self._network.read(np.frombuffer(position, np.float32))

    def _choose(self, memory: Memory, plan: Plan) -> int:
        # The network has met neither wild cards nor ranks that never come round, so `sharp` decides those.
        if misses_ranks(memory):
            return super()._choose(memory, plan)
        spends_wild = [laid[WILD] > 0 for laid in plan.laid[: plan.options]]
        if any(spends_wild) and spends_wild[by_hand := super()._choose(memory, plan)]:
            return by_hand
        heads = self._read(memory, plan)
        options = [[0.0] * OPTION_FEATURES for _ in range(plan.options)]
        for option, row in enumerate(options):
            describe_option(memory, plan, option, row)
        scores = self._network.scores(heads, np.array(options, np.float32))
        scores[spends_wild] = -np.inf
        return self._draw(np.exp(scores - scores.max()).tolist())

    def _calls(self, memory: Memory) -> bool:
        if misses_ranks(memory):
            return super()._calls(memory)
        calls = _chance(self._read(memory, Plan())[CALL])
        return self._draw([1 - calls, calls]) == 1

    def _draw(self, odds: list[float]) -> int:
        return self.random.choices(range(len(odds)), odds)[0]


def _chance(log_odds: float) -> float:
    return float(1 + np.tanh(log_odds / 2)) / 2
