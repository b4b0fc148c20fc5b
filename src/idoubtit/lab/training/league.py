"""Whom the learner meets: mostly itself, and also its past selves, its exploiters and scripted players."""

from collections import defaultdict
from dataclasses import dataclass, field
from enum import Enum, auto
from heapq import heappop, heappush
from random import Random
from statistics import fmean

from idoubtit.bots.reasoning.features import LONG_GAME
from idoubtit.lab.training.hall import Hall, Outcome
from idoubtit.lab.training.line_ups import LineUps
from idoubtit.lab.training.scripts import NETWORK, Style, simple, tricky
from idoubtit.lab.training.settings import kinds_of_table
from idoubtit.lab.training.veterans import EXPLOITERS, PAST_SELF, PAST_SELVES, Veteran

LEARNER, EXPLOITER, GUEST = range(3)
"""The hall's networks. The first two are its pupils as well."""
TRIAL_GAMES = 100
WITH_SCRIPTS = 0.2
"""The learner's impatience at a table of scripts, where a slow win must be worth more than a quick loss."""
_ME = Style(NETWORK, LEARNER, LEARNER)
_HUNTER = Style(NETWORK, EXPLOITER, EXPLOITER)


class Company(Enum):
    """Who takes the first seat, where the learner has all the others."""

    ITSELF = auto()
    PAST_SELF = auto()
    OLD_EXPLOITER = auto()
    ONE_SCRIPT = auto()
    HUNTER = auto()
    """The exploiter that is learning now."""
    SCRIPTS = auto()
    """The other way round: the learner has the first seat, and scripts have the rest."""


MIXED = {Company.ITSELF: 0.45, Company.PAST_SELF: 0.05, Company.OLD_EXPLOITER: 0.4, Company.ONE_SCRIPT: 0.1}
"""The learner's decisions at tables that are not full of scripts, by who is there."""
HUNTED = 0.6
"""The share, besides, that it makes against the hunter."""


@dataclass(order=True)
class Fixture:
    """A sort of game, which comes round as often as its share of the decisions needs."""

    due: float
    kind_of_table: int = field(compare=False)
    company: Company = field(compare=False)
    share: float = field(compare=False)


class League:
    def __init__(self, seed: int, veterans: list[Veteran], speciality: str | None = None) -> None:
        self.random = Random(seed)
        self.kinds = kinds_of_table(self.random, speciality)
        self.targets = sum(kind.hunted for kind in self.kinds)
        self.hall = Hall(GUEST + PAST_SELVES + EXPLOITERS * self.targets, seed, len(self.kinds))
        self.hunt = Fixture(0.0, 0, Company.HUNTER, HUNTED)
        self._fixtures = [self.hunt]
        for index, kind in enumerate(self.kinds):
            shares = {company: (1 - kind.scripted) * share for company, share in MIXED.items()}
            shares[Company.SCRIPTS] = kind.scripted
            self._fixtures += [Fixture(0.0, index, who, kind.share * share) for who, share in shares.items()]
        self._outcomes: defaultdict[tuple[int, Company], list[Outcome]] = defaultdict(list)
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
        fixture = heappop(self._fixtures)
        kind, company = fixture.kind_of_table, fixture.company
        outcome = self._play_scripts(kind) if company is Company.SCRIPTS else self._play_mixed(kind, company)
        self._outcomes[kind, company].append(outcome)
        # A short game costs something to set up, however few decisions it has.
        fixture.due += (outcome.decisions + 5) / fixture.share
        heappush(self._fixtures, fixture)

    def _play_scripts(self, kind: int) -> Outcome:
        line_up, me = self._line_ups[kind].choose(), _ME._replace(impatience=WITH_SCRIPTS)
        outcome = self.hall.play(line_up.setting, [me, *line_up.styles], LONG_GAME, kind)
        line_up.note(outcome)
        return outcome

    def _play_mixed(self, kind: int, company: Company) -> Outcome:
        """Who plays first is left to chance."""
        table = self.kinds[kind]
        setting = self.random.choice(table.settings)
        me = _ME._replace(mixing=table.mixing, impatience=table.impatience)
        # An exploiter would wait for an impatient player to give the game away. Against one, a stall will do.
        patient = me._replace(impatience=0.0, stalemate=1 / setting.players)
        guest = None
        match company:
            case Company.HUNTER:
                first, me = _HUNTER, patient
            case Company.OLD_EXPLOITER if guest := self._veteran(kind):
                first, me = self._style_of(guest), patient
            case Company.PAST_SELF if guest := self._veteran(PAST_SELF):
                first = self._style_of(guest)
            case Company.ONE_SCRIPT:
                first = self.random.choice((tricky, tricky, simple))(self.random)
            case _:
                first = me
        outcome = self.hall.play(setting, [first, *[me] * (setting.players - 1)], LONG_GAME, kind)
        if guest is not None:
            guest.note(outcome.winner == 0, setting.players)
        return outcome

    def trial(self, kind: int) -> float:
        """How far the exploiter's wins at a hunted table exceed a fair share. Nobody learns from them."""
        setting = self.kinds[kind].settings[0]
        seats = [Style(NETWORK, EXPLOITER), *[Style(NETWORK, LEARNER)] * (setting.players - 1)]
        wins = fmean(self.hall.play(setting, seats, LONG_GAME, kind).winner == 0 for _ in range(TRIAL_GAMES))
        return wins - 1 / setting.players

    def _veteran(self, kind: int) -> Veteran | None:
        guests = [each for each in self._veterans if each.kind_of_table == kind]
        return self.random.choices(guests, [each.threat for each in guests])[0] if guests else None

    def _style_of(self, veteran: Veteran) -> Style:
        return Style(NETWORK, GUEST + self._veterans.index(veteran))

    def report(self) -> list[str]:
        """How the games at the main tables have gone since the last report."""
        lines = []
        for kind in range(self.targets):
            own, parts = self._outcomes[kind, Company.ITSELF], []
            if own:
                stalled, moves = fmean(each.winner is None for each in own), fmean(each.moves for each in own)
                parts.append(f"self-play takes {moves:.0f} moves and stalls in {stalled:.0%}")
            for company, who in (
                (Company.SCRIPTS, "it beats scripts"),
                (Company.HUNTER, "the exploiter wins"),
                (Company.OLD_EXPLOITER, "old ones win"),
            ):
                if games := self._outcomes[kind, company]:
                    parts.append(f"{who} in {fmean(each.winner == 0 for each in games):.0%}")
            lines.append(f"  {self.kinds[kind].name}: {'; '.join(parts)}")
        self._outcomes.clear()
        return lines
