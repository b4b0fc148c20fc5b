"""A match: games until somebody has won so many."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from idoubtit.game import Rules
from idoubtit.tables.members import Member
from idoubtit.tables.round import Round


@dataclass(slots=True)
class Match:
    wins_needed: int = 0
    """0 while the table plays single games."""
    games: int = 0
    winners: list[Member] = field(default_factory=list)
    helped: bool = False
    """Whether any of its games was."""
    cut_short: bool = False
    """Whether any of its games was."""
    terms: set[tuple[Rules, frozenset[int]]] = field(default_factory=set)
    """The rules and the players that its games have had."""

    @property
    def steady(self) -> bool:
        return len(self.terms) <= 1 and not self.cut_short

    def deal(self, wins_needed: int, everyone: Sequence[Member]) -> None:
        """A match goes on under a new target, unless it is over or somebody has reached that already."""
        if self.winners or not self.wins_needed or any(each.match_wins >= wins_needed for each in everyone):
            self.games, self.winners, self.terms = 0, [], set()
            self.helped = self.cut_short = False
            for member in everyone:
                member.match_wins = member.match_bot_wins = 0
        self.wins_needed = wins_needed

    def score(self, finished: Round) -> None:
        """Those who share the deciding game and the target share the match."""
        if not self.wins_needed:
            return
        self.games += 1
        self.helped |= finished.helped
        self.cut_short |= finished.cut_short
        self.terms.add((finished.game.rules, frozenset(each.first_id for each in finished.seats)))
        first = [each for each, place in zip(finished.seats, finished.game.places, strict=True) if place == 1]
        for member in first:
            member.match_wins += 1
            member.match_bot_wins += finished.played_for[finished.seats.index(member)]
        self.winners = [member for member in first if member.match_wins >= self.wins_needed]
