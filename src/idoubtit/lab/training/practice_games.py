"""The tables at which the network is trained and measured."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from idoubtit.bots.network import Network
from idoubtit.bots.reasoning.features import OPTION_FEATURES, POSITION_FEATURES
from idoubtit.bots.reasoning.plans import MAX_OPTIONS
from idoubtit.game import Rules, RulesError
from idoubtit.game.rules import SETTINGS
from idoubtit.lab import sim
from idoubtit.lab.training.compiling import MAX_DECKS, MAX_PLAYERS, MEMORY, PLAN, blank_memory
from idoubtit.lab.training.league import FROZEN, LEARNER, STYLE, Style, random_style, simple
from idoubtit.lab.training.rollout import MAX_MOVES, SECRETS, Batch, play_games

MAIN = ("classic", "adjacent", "dynamic")
"""At four seats, these are the first tables and get most of the games."""
BATCH = 8192
IMPATIENCE = 0.006
"""Careful players can stall each other for ever, so among its own kind the learner pays for a long game."""

Fixture: TypeAlias = tuple[int, Sequence[Style]]
"""A table's index and who sits at it."""

PRESETS = ("classic", "adjacent", "dynamic", "same-rank", "same-rank")
HOUSE_RULES: dict[str, Sequence[int | str]] = {
    **{
        key: SETTINGS[key].words
        for key in ("order", "opening", "callers", "rank-after-call", "passing", "last-play")
    },
    "next-after-call": ("left", "caller-if-right", "winner", "loser"),
    "decks": (1, MAX_DECKS),
    "max-cards": (1, 2, 3, 4, 6, "any"),
    "hand-size": (5, 7, 10, "all"),
}
"""What the other tables draw from. The scripted players know no short packs, wild cards or discards."""


def _house_rules(random: Random) -> tuple[Rules, int]:
    while True:
        changed = random.sample(sorted(HOUSE_RULES), random.choice((0, 0, 0, 1, 1, 2, 4)))
        players = random.choice((2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 6, 7, 8, 10))
        try:
            preset = random.choice(PRESETS)
            rules = Rules(preset, **{key: random.choice(HOUSE_RULES[key]) for key in changed})
            rules.deal_sizes(players)
        except RulesError:
            continue
        return rules, players


class PracticeGames:
    def __init__(self, network: Network, seed: int) -> None:
        self.random = Random(seed)
        self.rules = [(Rules(name), 4) for name in MAIN] + [_house_rules(self.random) for _ in range(400)]
        tables = [sim.new_table(*each, seed=self.random.getrandbits(60)) for each in self.rules]
        self._tables = np.array(tables).view(np.ndarray).astype(sim.TABLE)
        self._blanks = np.array([blank_memory(*each) for each in self.rules])
        self._memories, self._plans = np.zeros(MAX_PLAYERS, MEMORY), np.zeros(1, PLAN)
        self.batch = _new_batch(network)

    def play(self, fixtures: Sequence[Fixture], learner: Network, frozen: Network) -> NDArray[np.int64]:
        """Play until the batch is full. Gives the winner and the moves of each game that was played."""
        styles = np.zeros((len(fixtures), MAX_PLAYERS), STYLE)
        for row, (_, seats) in zip(styles, fixtures, strict=True):
            row[: len(seats)] = seats
        games = np.array([table for table, _ in fixtures])
        results = np.zeros((len(games), 2), np.int64)
        room = self._tables, self._blanks, games, styles, self._memories, self._plans
        return results[: play_games(*room, (learner, frozen), self.batch, BATCH, results)]

    def measure(self, fixtures: Sequence[Fixture], learner: Network, frozen: Network) -> NDArray[np.int64]:
        """Play every one of the fixtures."""
        results = np.zeros((0, 2), np.int64)
        while len(results) < len(fixtures):
            results = np.vstack([results, self.play(fixtures[len(results) :][:200], learner, frozen)])
        return results

    def league(self) -> Iterator[Fixture]:
        """Mostly one learner against scripted players; sometimes against itself and its past self."""
        random = self.random
        pool = [random_style(random) for _ in range(50_000)]
        while True:
            house = random.randrange(len(MAIN), len(self.rules))
            table = random.choices((0, 1, 2, house), (46, 21, 23, 10))[0]
            players = self.rules[table][1]
            alike = random.random() < 0.6
            seats = [random.choice(pool)] * players if alike else random.choices(pool, k=players)
            networks = random.choices((1, 2, players - 1, players), (88, 3, 7, 2))[0]
            if networks > 2 and random.random() < 0.5:
                seats = [simple(random)] * players
            for index, seat in enumerate(random.sample(range(players), networks)):
                seats[seat] = Style(
                    FROZEN if index and random.random() < 0.15 else LEARNER,
                    impatience=IMPATIENCE if networks > 2 else 0.0,
                )
            yield table, seats

    def against_frozen(self) -> Iterator[Fixture]:
        while True:
            yield self.random.randrange(len(MAIN)), [Style(LEARNER), *[Style(FROZEN)] * 3]


def _new_batch(network: Network) -> Batch:
    rows = BATCH + MAX_MOVES * MAX_PLAYERS + 1
    options = 8 * BATCH + MAX_OPTIONS * (MAX_MOVES + 1)
    widths = POSITION_FEATURES, SECRETS, network.first.shape[1], network.second.shape[1]
    arrays: list[Any] = [
        np.zeros(2, np.int64),
        *(np.zeros((rows, width), np.float32) for width in (*widths, network.heads.shape[1])),
        *(np.zeros(rows, np.int64) for _ in range(4)),
        np.zeros(rows, np.float32),
        *(np.zeros((options, width), np.float32) for width in (OPTION_FEATURES, len(network.score))),
        np.zeros(options, np.float32),
    ]
    return Batch(*arrays)
