"""A search for the tricks that beat a player, who may be learning meanwhile.

It is MAP-Elites: the best trick of each kind is kept, and a changed copy is raced against it.
"""

from dataclasses import dataclass
from random import Random

from idoubtit.lab.training.scripts import Style
from idoubtit.lab.training.trick_dials import DIALS, STARTS, turned
from idoubtit.lab.training.tricks import HOME

SHORT_TRIAL, LONG_TRIAL = 24, 300
FIRST_GREED, LAST_GREED = 3.0, 20.0
NEWCOMERS, RESTARTS = 0.6, 0.25
"""The share of games that try a newcomer, and the share of newcomers that go back to a first idea.
A player that is learning forgets its answer to an idea that nobody tries any more."""
STALL = 0.15
"""What a stall counts for. Where nothing wins yet, tricks that do not lose are the nearest to it."""


@dataclass(eq=False)
class Entry:
    trick: Style
    wins: float = 0.0
    games: float = 0.0

    @property
    def share(self) -> float:
        """A few lucky games count for little."""
        return (self.wins + 0.2) / (self.games + 4)

    @property
    def kind(self) -> tuple[float, ...]:
        return self.trick.leads, self.trick.follows, self.trick.calls == 1, self.trick.steers >= HOME


class TrickSearch:
    """Ask it to `choose`, play that trick for one game, and have it `note` how that went."""

    def __init__(self, random: Random) -> None:
        self._random, self._ideas, self._waiting = random, list(STARTS), list(STARTS)
        self._kept: dict[tuple[float, ...], Entry] = {}
        self._newcomer = self._next()
        self._trial = SHORT_TRIAL
        """The games that a newcomer must last, to be kept. Results fade after about eight times as many."""
        self._greed = FIRST_GREED
        """How much more often the better tricks are played and copied: the power of their share."""

    def narrow(self, done: float) -> None:
        """Against a player that stands still, a search looks widely at first, and closely as this nears 1."""
        self._trial = round(SHORT_TRIAL + (LONG_TRIAL - SHORT_TRIAL) * done**2)
        self._greed = max(FIRST_GREED, LAST_GREED * done**2)

    def admit(self, found: list[Entry]) -> None:
        """Tricks from another search are kept, and are come back to like the first ideas."""
        self._ideas += (each.trick for each in found)
        for each in found:
            self._kept[each.kind] = Entry(each.trick, each.share * SHORT_TRIAL, SHORT_TRIAL)

    def best(self, count: int) -> list[Entry]:
        return sorted(self._kept.values(), key=lambda each: -each.share)[:count] or [self._newcomer]

    def choose(self) -> Entry:
        return self._winner() if self._kept and self._random.random() > NEWCOMERS else self._newcomer

    def note(self, entry: Entry, winner: int | None) -> None:
        """The trick had the first seat."""
        fading, score = 1 - 1 / (8 * self._trial), STALL if winner is None else winner == 0
        entry.wins, entry.games = entry.wins * fading + score, entry.games * fading + 1
        if entry is not self._newcomer:
            return
        holder = self._kept.get(entry.kind)
        bar = max(holder.share if holder else 0.0, 0.7 * self.best(1)[0].share, 0.1)
        lasted = entry.games >= self._trial
        if lasted or entry.wins + 0.6 * entry.games**0.5 < bar * entry.games:
            if holder is None or (lasted and entry.share > holder.share):
                self._kept[entry.kind] = entry
            self._newcomer = self._next()

    def _winner(self) -> Entry:
        kept = list(self._kept.values())
        return self._random.choices(kept, [each.share**self._greed for each in kept])[0]

    def _next(self) -> Entry:
        random = self._random
        if self._waiting:
            return Entry(self._waiting.pop())
        if random.random() < RESTARTS:
            trick, changes = random.choice(self._ideas), random.choice((0, 1, 2, 3, len(DIALS) // 4))
        else:
            trick, changes = self._winner().trick, random.choice((1, 2, 2, 3))
        # A dial with more settings is turned more often, and back to its plainest as often as elsewhere.
        for dial in random.choices(list(DIALS), [len(rules) for rules in DIALS.values()], k=changes):
            others = [value for value in DIALS[dial] if value != getattr(trick, dial)]
            trick = turned(trick, **{dial: others[0] if random.random() < 0.3 else random.choice(others)})
        return Entry(trick)
