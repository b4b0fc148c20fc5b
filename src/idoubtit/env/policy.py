"""A policy that was trained in the environment, as a bot."""

from abc import abstractmethod
from operator import index

import numpy as np
from numpy.typing import NDArray

from idoubtit.bots import Bot
from idoubtit.env.decision import Decision
from idoubtit.env.showing import CALL, VERSION, check_version
from idoubtit.game import IllegalMove, Move, View


class Policy(Bot):
    """Write `act`. It is shown what the environment would show, one action at a time."""

    version: int = VERSION
    """Of the environment that it was trained in."""

    @abstractmethod
    def act(self, observation: NDArray[np.float32], action_mask: NDArray[np.int8]) -> int:
        """One of the actions that the mask allows."""

    def play(self, view: View) -> Move:
        decision, move = Decision(view), None
        while move is None:
            move = decision.take(self._ask(decision))
        return move

    def call(self, view: View) -> bool:
        return self._ask(Decision(view)) == CALL

    def _ask(self, decision: Decision) -> int:
        check_version(self.version)
        action = index(self.act(decision.observation(), decision.mask()))
        if not decision.allows(action):
            raise IllegalMove("turn", f"action {action} is not in the action mask")
        return action
