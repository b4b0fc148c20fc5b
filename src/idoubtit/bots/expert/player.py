"""The strongest player: `sharp`'s memory, and a trained network that puts each play together."""

from array import array

import numpy as np

from idoubtit.bots.expert.network import CALL, Floats, Weights, layer, read, scores
from idoubtit.bots.expert.shipped import shipped_for
from idoubtit.bots.players.sharp import Sharp
from idoubtit.bots.reasoning import drafts
from idoubtit.bots.reasoning.features import POSITION_FEATURES, describe_position
from idoubtit.bots.reasoning.follower import move_of
from idoubtit.bots.reasoning.memory import Memory
from idoubtit.bots.reasoning.option_features import OPTION_FEATURES, describe_option
from idoubtit.bots.reasoning.plans import Plan
from idoubtit.bots.reasoning.survey import Survey
from idoubtit.game import Move, View


class Expert(Sharp):
    """Draws each decision from the network's odds, so that it cannot be read."""

    def __init__(self, seed: int | None = None, weights: Weights | None = None) -> None:
        super().__init__(seed)
        self._given = weights

    def wish(self, view: View) -> Move:
        memory, draft = self._follower.follow(view), drafts.Draft()
        drafts.begin(memory, draft, view.legal.skip is not None)
        if draft.part != drafts.DONE:
            w, plan, survey = self._weights(view), Plan(), Survey(memory.players)
            context = layer(w, "context", read(w, position(memory, plan, survey)))
            while draft.part != drafts.DONE:
                logits = scores(w, context, options(memory, plan, survey, draft))
                drafts.choose(memory, draft, self._draw(np.exp(logits - logits.max()).tolist()))
        return move_of(view, draft.rank, draft.laid, draft.count)

    def _calls(self, view: View, memory: Memory) -> bool:
        calls = chance(self._verdicts(view, memory)[CALL])
        return self._draw([1 - calls, calls]) == 1

    def _weights(self, view: View) -> Weights:
        return self._given or shipped_for(view.rules, len(view.players))

    def _verdicts(self, view: View, memory: Memory) -> Floats:
        w = self._weights(view)
        verdicts: Floats = layer(w, "verdicts", read(w, position(memory, Plan(), Survey(memory.players))))
        return verdicts

    def _draw(self, odds: list[float]) -> int:
        return self.random.choices(range(len(odds)), odds)[0]


def position(memory: Memory, plan: Plan, survey: Survey) -> Floats:
    numbers = array("f", bytes(4 * POSITION_FEATURES))
    describe_position(memory, plan, survey, numbers)
    return np.frombuffer(numbers, np.float32)


def options(memory: Memory, plan: Plan, survey: Survey, draft: drafts.Draft) -> Floats:
    rows = [array("f", bytes(4 * OPTION_FEATURES)) for _ in range(draft.options)]
    for option, row in enumerate(rows):
        describe_option(memory, plan, survey, draft, option, row)
    return np.frombuffer(b"".join(rows), np.float32).reshape(draft.options, -1)


def chance(log_odds: float) -> float:
    return float(1 + np.tanh(log_odds / 2)) / 2
