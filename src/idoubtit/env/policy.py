"""A policy that was trained in the environment, as a bot."""

from abc import abstractmethod
from operator import index

import numpy as np
from numpy.typing import NDArray

from idoubtit.bots import Bot
from idoubtit.env import observation_v0, observation_v1
from idoubtit.env.cheat_v0 import BELIEVE, CALL, DONE, LAY, SKIP
from idoubtit.env.versions import OLDEST, VERSIONS, choose_version
from idoubtit.game import RANKS, Claim, Draw, IllegalMove, Move, Pass, Rank, View


class Policy(Bot):
    """Write `act`. It is shown what the environment would show, one action at a time."""

    version: int = OLDEST
    """Of the environment. Unless it is set, the oldest that can play the game's rules."""

    @abstractmethod
    def act(self, observation: NDArray[np.float32], action_mask: NDArray[np.int8]) -> int:
        """One of the actions that the mask allows."""

    def play(self, view: View) -> Move:
        first_claim = VERSIONS[choose_version(view.rules, self.version)].CLAIM
        claims = [
            first_claim + len(RANKS) * count + rank - 1
            for count in range(view.max_count)
            for rank in view.may_claim
        ]
        action = self._ask(view, claims + [SKIP] * (view.may_draw or view.may_pass), None, [])
        if action == SKIP:
            return Draw() if view.may_draw else Pass()
        more, rank = divmod(action - first_claim, len(RANKS))
        claim, picked = (RANKS[rank], more + 1), list[Rank]()
        while len(picked) < min(claim[1] + view.rules.hidden_extras, len(view.hand)):
            cards = [LAY + card - 1 for card in set(view.hand) if view.hand.count(card) > picked.count(card)]
            action = self._ask(view, cards + [DONE] * (len(picked) >= claim[1]), claim, picked)
            if action == DONE:
                break
            picked.append(Rank(action - LAY + 1))
        return Claim(claim[0], picked, claim[1])

    def call(self, view: View) -> bool:
        return self._ask(view, [BELIEVE, CALL], None, []) == CALL

    def _ask(self, view: View, legal: list[int], claim: tuple[Rank, int] | None, picked: list[Rank]) -> int:
        version, cards, most = (
            choose_version(view.rules, self.version),
            len(view.deck.cards),
            view.rules.max_cards,
        )
        mask = np.zeros(
            VERSIONS[version].CLAIM + len(RANKS) * (cards if most == "any" else min(most, cards)), np.int8
        )
        mask[legal] = 1
        observe = observation_v1.observe if version else observation_v0.observe
        action = index(self.act(observe(view, claim, picked).clip(0, cards), mask))
        if action not in legal:
            raise IllegalMove("turn", f"action {action} is not in the action mask")
        return action
