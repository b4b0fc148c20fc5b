"""A goal, and how one seat stands with it. A log stores its goal, so no field may ever change its meaning."""

from copy import copy
from typing import Literal, TypeAlias

from msgspec import Struct

from idoubtit.game import Game, events
from idoubtit.game.referee import facts
from idoubtit.game.secrets import sight

ME = 0
"""The person's seat, which also begins, so that the table waits while the lesson is read."""
DAILY = "daily-"

Deed: TypeAlias = Literal["catch", "bait", "row", "shed"]
"""Catching a bluff, having a true claim called, bluffs in a row that pass, or false cards that do."""
Finish: TypeAlias = Literal["win", "truth", "wild"]
"""First place: anyhow, by going out on a true claim, or on one that has a wild card in it."""
Verdict: TypeAlias = Literal["met", "slips", "plays", "beaten", "too-soon", "wrong-finish"]


class Goal(Struct, frozen=True, omit_defaults=True):
    deed: Deed | None = None
    count: int = 0
    rival: int | None = None
    """The seat that must be caught."""
    slips: int = 0
    """So many end the attempt: bluffs found out if the deed lies in my plays, and else wrong calls."""
    plays: int = 0
    """The most claims that I may make."""
    finish: Finish | None = None

    @property
    def slips_by_calling(self) -> bool:
        return self.deed in (None, "catch")


class Challenge(Struct, frozen=True, omit_defaults=True):
    goal: Goal
    rung: str | None = None
    day: str | None = None
    """Of a daily deal."""
    again: bool = False
    """That day's deal has been tried before."""

    @property
    def name(self) -> str:
        return self.rung or f"{DAILY}{self.day}"


class Attempt:
    """It reads only what the person's seat saw, and counts a claim only once it is settled."""

    def __init__(self, goal: Goal) -> None:
        self.goal = goal
        self.done = self.slips = self.plays = 0
        self.verdict: Verdict | None = None
        self._claim: events.Claims | None = None
        self._caller: int | None = None
        self._showdown = False
        """Last cards are always turned over, so that call is nobody's deed or slip."""
        self._finishes: tuple[Finish, ...] = ("win",)
        self._read = 0

    def weighs(self, claimer: int) -> bool:
        """Whether the goal turns on my answer to this seat's claims."""
        return claimer == self.goal.rival

    def decided_in(self, game: Game) -> bool:
        """Whether a copy of the game, played a little further, has a verdict."""
        twin = copy(self)
        twin.follow(game)
        return twin.verdict is not None

    def follow(self, game: Game) -> None:
        log = facts(game)
        for fact in log[self._read :]:
            if self.verdict is None:
                self._see(game, sight(fact, ME))
        self._read = len(log)
        if game.over and self.verdict is None:
            self.verdict = self._at_the_end(game)

    def _see(self, game: Game, event: events.Event | None) -> None:
        match event:
            case events.Claims():
                self._claim, self._caller = event, None
                self._showdown = not game.sizes[event.seat]
            case events.Calls(seat) if not self._showdown:
                self._caller = seat
            case events.Shows(lie=lie):
                self._settle(game, lie)
            case events.Stands():
                self._settle(game, None)

    def _settle(self, game: Game, shown_false: bool | None) -> None:
        goal, claim = self.goal, self._claim
        assert claim is not None
        if claim.seat == ME:
            self._settle_mine(game, claim, shown_false)
        elif goal.slips_by_calling and self._caller == ME:
            self.done += bool(shown_false) and self.weighs(claim.seat)
            self.slips += not shown_false
        self.done = min(self.done, goal.count)
        # One play sheds any number of cards, but does any other deed of mine only once.
        needed = goal.count - self.done if goal.deed in ("bait", "row") else 0
        if goal.finish is None and self.done == goal.count:
            self.verdict = "met"
        elif goal.slips and self.slips >= goal.slips:
            self.verdict = "slips"
        elif goal.plays and self.plays + max(needed, 1) > goal.plays and ME not in game.out:
            self.verdict = "plays"

    def _settle_mine(self, game: Game, claim: events.Claims, shown_false: bool | None) -> None:
        goal, cards = self.goal, claim.cards or ()
        false_cards = len(cards) - len(game.deck.matching(claim.rank, cards))
        passed = false_cards > 0 and not shown_false
        self.plays += 1
        self.slips += not goal.slips_by_calling and bool(shown_false)
        if goal.deed == "shed":
            self.done += false_cards * passed
        elif goal.deed == "row" and self.done < goal.count:
            self.done = self.done + 1 if passed else 0
        elif goal.deed == "bait" and self._caller is not None:
            self.done += not false_cards
        wild: tuple[Finish, ...] = ("wild",) if game.deck.wild in cards else ()
        self._finishes = ("win",) if false_cards else ("win", "truth", *wild)

    def _at_the_end(self, game: Game) -> Verdict:
        if game.places[ME] != 1:
            return "beaten"
        if self.done < self.goal.count:
            return "too-soon"
        return "met" if self.goal.finish in self._finishes else "wrong-finish"
