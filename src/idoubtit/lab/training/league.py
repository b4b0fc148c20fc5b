"""Whom the main agent meets: mostly itself, and its past selves, its exploiters, scripts and tricks."""

from collections import defaultdict
from dataclasses import dataclass, field
from enum import Enum, auto
from heapq import heappop, heappush
from random import Random
from statistics import fmean

from idoubtit.bots.reasoning.features import LONG_GAME
from idoubtit.lab.training.batches import MAX_MOVES
from idoubtit.lab.training.hyperparameters import Hyperparameters
from idoubtit.lab.training.line_ups import LineUps
from idoubtit.lab.training.opponent_pool import PAST_SELF, Opponent, OpponentPool
from idoubtit.lab.training.scenarios import kinds_of_table
from idoubtit.lab.training.scripts import NETWORK, Style, simple, tricky
from idoubtit.lab.training.trick_search import TrickSearch
from idoubtit.lab.training.worker import Episode, RolloutWorker

MAIN, EXPLOITER, POOLED = range(3)
"""The worker's networks. The first two are its learners as well."""
TRIAL_GAMES, SCOUTED = 100, 4
_ME = Style(NETWORK, MAIN, MAIN)
_EXPLOITER = Style(NETWORK, EXPLOITER, EXPLOITER)


class Matchup(Enum):
    """Who takes the first seat, where the main agent has all the others."""

    ITSELF = auto()
    PAST_SELF = auto()
    OLD_EXPLOITER = auto()
    ONE_SCRIPT = auto()
    TRICK = auto()
    """One of those that a search is tuning against the main agent, as it learns."""
    EXPLOITER = auto()
    """The exploiter that is learning now."""
    SCRIPTS = auto()
    """The other way round: the main agent has the first seat, and scripts have the rest."""


@dataclass(order=True)
class Fixture:
    """A sort of game, which comes round as often as its share of the decisions needs."""

    due: float
    kind_of_table: int = field(compare=False)
    matchup: Matchup = field(compare=False)
    share: float = field(compare=False)


class League:
    def __init__(self, seed: int, pool: OpponentPool, hyper: Hyperparameters, speciality: str | None) -> None:
        self.random, self._pool, self._hyper = Random(seed), pool, hyper
        self.kinds = kinds_of_table(self.random, speciality)
        self.targets = sum(kind.exploited for kind in self.kinds)
        networks = POOLED + len(pool) + hyper.past_selves_kept + hyper.exploiters_kept * self.targets
        self.worker = RolloutWorker(networks, seed, hyper, len(self.kinds))
        self.exploiting = Fixture(0.0, 0, Matchup.EXPLOITER, hyper.against_exploiter)
        self._fixtures = [self.exploiting]
        mixed = {
            Matchup.ITSELF: hyper.against_itself,
            Matchup.PAST_SELF: hyper.against_past_selves,
            Matchup.OLD_EXPLOITER: hyper.against_old_exploiters,
            Matchup.ONE_SCRIPT: hyper.against_one_script,
            Matchup.TRICK: hyper.against_tricks,
        }
        for index, kind in enumerate(self.kinds):
            shares = {matchup: (1 - kind.scripted) * share for matchup, share in mixed.items() if share}
            shares[Matchup.SCRIPTS] = kind.scripted
            self._fixtures += [Fixture(0.0, index, who, kind.share * share) for who, share in shares.items()]
        self._episodes: defaultdict[tuple[int, Matchup], list[Episode]] = defaultdict(list)
        self._line_ups = [LineUps(kind.scenarios, self.random) for kind in self.kinds]
        self._tricks = [TrickSearch(self.random) for _ in self.kinds]
        self._threats = [1.0] * len(self.kinds)
        self._load_pool()

    def admit(self, opponent: Opponent) -> None:
        past = opponent.kind_of_table == PAST_SELF
        self._pool.add(opponent, self._hyper.past_selves_kept if past else self._hyper.exploiters_kept)
        self._load_pool()

    def _load_pool(self) -> None:
        for network, opponent in enumerate(self._pool, POOLED):
            self.worker.load(network, opponent.weights)

    def play(self) -> None:
        """One game, of the sort that is furthest behind its share."""
        fixture = heappop(self._fixtures)
        kind, matchup = fixture.kind_of_table, fixture.matchup
        episode = self._play_scripts(kind) if matchup is Matchup.SCRIPTS else self._play_mixed(kind, matchup)
        self._episodes[kind, matchup].append(episode)
        # A short game costs something to set up, however few decisions it has.
        cost = episode.decisions + 5
        # Networks that stall each other learn nothing from it.
        if episode.winner is None and matchup not in (Matchup.TRICK, Matchup.SCRIPTS):
            cost *= 3
        fixture.due += cost / fixture.share
        heappush(self._fixtures, fixture)

    def _play_scripts(self, kind: int) -> Episode:
        line_up, me = (
            self._line_ups[kind].choose(),
            _ME._replace(impatience=self._hyper.impatience_with_scripts),
        )
        episode = self.worker.play(line_up.scenario, [me, *line_up.styles], LONG_GAME, kind)
        line_up.note(episode)
        return episode

    def _play_mixed(self, kind: int, matchup: Matchup) -> Episode:
        """Who plays first is left to chance."""
        table = self.kinds[kind]
        scenario = self.random.choice(table.scenarios)
        me = _ME._replace(mixing=table.mixing, impatience=table.impatience, stalemate=table.stalemate)
        # An exploiter would wait for an impatient player to give the game away. Against one, a stall will do.
        patient = me._replace(impatience=0.0, stalemate=1 / scenario.players)
        pooled = entry = None
        max_moves = LONG_GAME
        match matchup:
            case Matchup.EXPLOITER:
                first, me = _EXPLOITER, patient
            case Matchup.OLD_EXPLOITER if pooled := self._pool.sample(kind, self.random):
                first, me = self._style_of(pooled), patient
            case Matchup.PAST_SELF if pooled := self._pool.sample(PAST_SELF, self.random):
                first = self._style_of(pooled)
            case Matchup.ONE_SCRIPT:
                first = self.random.choice((tricky, tricky, simple))(self.random)
            case Matchup.TRICK:
                entry = self._tricks[kind].choose()
                # A trick may win by wearing down, so it gets as long as it will be measured for.
                first, max_moves = entry.trick, MAX_MOVES
            case _:
                first = me
        episode = self.worker.play(scenario, [first, *[me] * (scenario.players - 1)], max_moves, kind)
        if pooled is not None:
            pooled.note(episode.winner == 0, scenario.players)
        if entry is not None:
            self._tricks[kind].note(entry, episode.winner)
        return episode

    def trial(self, kind: int) -> float:
        """How far the exploiter's wins at an exploited table exceed a fair share. Nobody learns from them."""
        scenario = self.kinds[kind].scenarios[0]
        seats = [Style(NETWORK, EXPLOITER), *[Style(NETWORK, MAIN)] * (scenario.players - 1)]
        wins = fmean(
            self.worker.play(scenario, seats, LONG_GAME, kind).winner == 0 for _ in range(TRIAL_GAMES)
        )
        return wins - 1 / scenario.players

    def scout(self) -> str:
        """Tune tricks afresh against the main agent as it is, where they are likeliest to win."""
        kind = self._threats.index(max(self._threats))
        scenario, search, moves = self.kinds[kind].scenarios[0], TrickSearch(self.random), 0
        while moves < self._hyper.scouting_moves:
            entry, rivals = search.choose(), [Style(NETWORK, MAIN)] * (scenario.players - 1)
            episode = self.worker.play(scenario, [entry.trick, *rivals])
            search.note(entry, episode.winner)
            moves += episode.moves + 1
            search.narrow(moves / self._hyper.scouting_moves)
        best = search.best(SCOUTED)
        self._tricks[kind].admit(best)
        # The longer a table is left, the more may have opened there.
        self._threats = [threat + 0.03 for threat in self._threats]
        self._threats[kind] = best[0].share
        return f"  {self.kinds[kind].name}: a fresh trick scores about {best[0].share:.0%}"

    def _style_of(self, opponent: Opponent) -> Style:
        return Style(NETWORK, POOLED + self._pool.index(opponent))

    def report(self) -> list[str]:
        """How the games at the main tables have gone since the last report."""
        lines = []
        for kind in range(self.targets):
            own, parts = self._episodes[kind, Matchup.ITSELF], []
            if own:
                stalled, moves = fmean(each.winner is None for each in own), fmean(each.moves for each in own)
                parts.append(f"self-play takes {moves:.0f} moves and stalls in {stalled:.0%}")
            for matchup, who in (
                (Matchup.SCRIPTS, "it beats scripts"),
                (Matchup.EXPLOITER, "the exploiter wins"),
                (Matchup.OLD_EXPLOITER, "old ones win"),
            ):
                if games := self._episodes[kind, matchup]:
                    parts.append(f"{who} in {fmean(each.winner == 0 for each in games):.0%}")
            if self._episodes[kind, Matchup.TRICK]:
                parts.append(f"the best trick scores about {self._tricks[kind].best(1)[0].share:.0%}")
            lines.append(f"  {self.kinds[kind].name}: {'; '.join(parts)}")
        self._episodes.clear()
        return lines
