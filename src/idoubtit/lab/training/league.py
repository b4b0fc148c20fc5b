"""Whom the learner meets: mostly itself, and also its past selves, its exploiters and scripted players."""

from collections import defaultdict
from heapq import heappop, heappush
from random import Random
from statistics import fmean
from typing import NamedTuple

from idoubtit.bots.network import Weights
from idoubtit.bots.reasoning.features import LONG_GAME
from idoubtit.lab.training.hall import Hall, Outcome
from idoubtit.lab.training.line_ups import LineUps
from idoubtit.lab.training.scripts import NETWORK, Style, simple, tricky
from idoubtit.lab.training.settings import MAIN, kinds_of_table

LEARNER, EXPLOITER, GUEST = range(3)
"""The hall's networks. The first two are its pupils as well."""
IMPATIENCE = 0.5
"""Careful players can stall each other for ever, so the learner pays for a long game. It does not against an
exploiter, which would learn to wait until it gave the game away."""
COMPANY = {"itself": 0.72, "past": 0.08, "exploiters": 0.08, "one script": 0.12}
"""The learner's decisions at tables that are not full of scripts, by who is there."""
HUNTED = 0.2
"""The share, besides, that it makes against the exploiter that is learning now."""
TARGETS = 2 * len(MAIN)
"""An exploiter keeps to one of this many kinds of table."""
PAST_SELVES = 5
_ME = Style(NETWORK, LEARNER, LEARNER, IMPATIENCE)
_HUNTER = Style(NETWORK, EXPLOITER, EXPLOITER)


class Veteran(NamedTuple):
    """A network that has stopped learning."""

    weights: Weights
    kind_of_table: int
    """The one that an exploiter was trained for; -1 for a past self."""


class League:
    def __init__(self, seed: int, veterans: list[Veteran]) -> None:
        self.random = Random(seed)
        self.kinds = kinds_of_table(self.random)
        self.hall = Hall(GUEST + PAST_SELVES + TARGETS, seed, len(self.kinds))
        self.target = 0
        """The kind of table at which the exploiter is learning."""
        self._outcomes: defaultdict[tuple[int, str], list[Outcome]] = defaultdict(list)
        self._due = [
            (0.0, kind, company)
            for kind in range(len(self.kinds))
            for company in sorted([*COMPANY, "scripts"])
        ]
        heappush(self._due, (0.0, -1, "exploiter"))
        self._line_ups = [LineUps(kind.settings, self.random) for kind in self.kinds]
        self._veterans: list[Veteran] = []
        self.invite(veterans)

    def invite(self, veterans: list[Veteran]) -> None:
        """These take the place of all the earlier ones."""
        self._veterans = veterans
        for index, veteran in enumerate(veterans):
            self.hall.seat(GUEST + index, veteran.weights)

    def play(self) -> None:
        """One game, of the sort that is furthest behind its share."""
        due, listed, company = heappop(self._due)
        kind = self.target if listed < 0 else listed
        table = self.kinds[kind]
        if company == "scripts":
            line_up, share = self._line_ups[kind].choose(), table.share * table.scripted
            outcome = self.hall.play(line_up.setting, [_ME, *line_up.styles], LONG_GAME, kind)
            line_up.note(outcome)
        else:
            setting = self.random.choice(table.settings)
            share = HUNTED if listed < 0 else table.share * (1 - table.scripted) * COMPANY[company]
            outcome = self.hall.play(setting, self._seats(kind, company, setting.players), LONG_GAME, kind)
        self._outcomes[kind, company].append(outcome)
        # A short game costs something to set up, however few decisions it has.
        heappush(self._due, (due + (outcome.decisions + 5) / share, listed, company))

    def _seats(self, kind: int, company: str, players: int) -> list[Style]:
        """The odd one out has the first seat. Who plays first is left to chance."""
        random, me = self.random, _ME._replace(mixing=self.kinds[kind].mixing)
        if company in ("exploiter", "exploiters"):
            me = me._replace(impatience=0.0)
        mine = [me] * (players - 1)
        if company == "exploiter":
            return [_HUNTER, *mine]
        if company == "one script":
            return [random.choice((tricky, tricky, simple))(random), *mine]
        wanted = kind if company == "exploiters" else -1
        guests = [GUEST + index for index, each in enumerate(self._veterans) if each.kind_of_table == wanted]
        return [Style(NETWORK, random.choice(guests)) if guests and company != "itself" else me, *mine]

    def report(self) -> list[str]:
        """How the games at the main tables have gone since the last report."""
        lines = []
        for kind in range(TARGETS):
            own, parts = self._outcomes[kind, "itself"], []
            if own:
                stalled, moves = fmean(each.winner is None for each in own), fmean(each.moves for each in own)
                parts.append(f"self-play takes {moves:.0f} moves and stalls in {stalled:.0%}")
            for company, who in (("scripts", "it beats scripts"), ("exploiter", "the exploiter wins")):
                if games := self._outcomes[kind, company]:
                    parts.append(f"{who} in {fmean(each.winner == 0 for each in games):.0%}")
            lines.append(f"  {self.kinds[kind].name}: {'; '.join(parts)}")
        self._outcomes.clear()
        return lines
