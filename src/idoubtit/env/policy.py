"""A policy that was trained in the environment, as a bot."""

from abc import abstractmethod
from operator import index

import numpy as np
from numpy.typing import NDArray

from idoubtit.bots import Bot
from idoubtit.env.acting_seat import ActingSeat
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
        seat, move = ActingSeat(view), None
        while move is None:
            move = seat.take(self._ask(seat))
        return move

    def call(self, view: View) -> bool:
        return self._ask(ActingSeat(view)) == CALL

    def _ask(self, seat: ActingSeat) -> int:
        check_version(self.version)
        action = index(self.act(seat.observation(), seat.mask()))
        if not seat.allows(action):
            raise IllegalMove("turn", f"action {action} is not in the action mask")
        return action
