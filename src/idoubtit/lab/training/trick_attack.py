"""A trick tuned afresh against a table of one player, and then measured in games of its own."""

import time
from collections.abc import Callable, Iterator
from operator import eq
from random import Random

from idoubtit.bots.expert.network import Weights
from idoubtit.lab.training.attack import REPORTS, Result
from idoubtit.lab.training.hyperparameters import GENERALIST
from idoubtit.lab.training.scripts import NETWORK, SHARP, Style
from idoubtit.lab.training.trick_dials import DIALS, PLAIN, turned
from idoubtit.lab.training.trick_search import Entry, TrickSearch
from idoubtit.lab.training.worker import Episode, RolloutWorker, Scenario

FINALISTS, REPLAYS = 8, 100


class TrickAttack:
    """The target is a player's weights, or None for `sharp`."""

    def __init__(self, scenario: Scenario, target: Weights | None, seed: int) -> None:
        self._scenario, self._random = scenario, Random(seed)
        self._search = TrickSearch(self._random)
        self._worker = RolloutWorker(1, seed, GENERALIST)
        self._worker.load(0, target or {})
        self._rivals = [Style(SHARP) if target is None else Style(NETWORK)] * (scenario.players - 1)
        self.trick = PLAIN
        self.games = 0
        """Those that the search has played."""

    def _winner(self, trick: Style) -> int | None:
        return self._worker.play(self._scenario, [trick, *self._rivals]).winner

    def tune(self, say: Callable[[str], object], seconds: float) -> None:
        """For so much CPU time, after the first game, which compiles."""
        search, done, began = self._search, 0.0, 0.0
        while done < 1:
            entry = search.choose()
            search.note(entry, self._winner(entry.trick))
            self.games += 1
            began = began or time.process_time()
            before, done = done, (time.process_time() - began) / seconds
            search.narrow(done)
            if int(done * REPORTS) > int(before * REPORTS):
                say(f"{self.games:,} games: the best trick scores about {search.best(1)[0].share:.0%}")

    def measure(self, games: int) -> Result:
        """The games that choose among the best tricks are not those that are counted."""
        racing, round_of = [Entry(each.trick) for each in self._search.best(FINALISTS)], -(-games // 16)
        while len(racing) > 1:
            for entry in racing:
                entry.wins += sum(self._winner(entry.trick) == 0 for _ in range(round_of))
            racing = sorted(racing, key=lambda each: -each.wins)[: len(racing) // 2]
            round_of *= 2
        self.trick = self._plainest(racing[0].trick)
        self._worker.reseed(self._random.getrandbits(60))
        return Result.of([self._winner(self.trick) for _ in range(games)])

    def _plainest(self, trick: Style) -> Style:
        """Without the rules that change nothing in a run of games, such as passing where nobody may."""
        seed = self._random.getrandbits(60)

        def replay(each: Style) -> Iterator[Episode]:
            self._worker.reseed(seed)
            return (self._worker.play(self._scenario, [each, *self._rivals]) for _ in range(REPLAYS))

        played = list(replay(trick))
        for dial in DIALS:
            plainer = turned(trick, **{dial: getattr(PLAIN, dial)})
            if plainer != trick and all(map(eq, played, replay(plainer))):
                trick = plainer
        return trick
