"""A full record, worked up for the Review page."""

import time
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from idoubtit.game import Game, Rank, View, events
from idoubtit.game.cards import card_count, phrase, without
from idoubtit.game.describe import in_english, title
from idoubtit.game.referee import facts
from idoubtit.game.secrets import Dealt, Drawn, Fact, Laid, PickedUp, face_up, sight
from idoubtit.record import RecordError
from idoubtit.study.story import sentence
from idoubtit.study.tally import Tally, tally

MAX_STEPS = 30_000
PROOF_SECONDS = 10.0
"""For the whole game. Well inside a worker's limit, so that a long game gets part of its proofs."""

_SOLVER_SECONDS = 0.25


class Proof(Struct):
    """`seat` could have proved this bluff and might have called it, but it stood."""

    seat: int
    reason: str


class Step(Struct):
    """The position after one move. Ranks are 1 to 13."""

    kind: Literal["deal", "claim", "reveal", "draw", "pass"]
    seat: int
    """Who moved. In a reveal, whose cards are turned over."""
    says: list[str] = []
    hands: dict[int, list[Rank]] = {}
    """Only those that changed."""
    pile: list[Rank] = []
    """Beneath `cards`."""
    cards: list[Rank] = []
    """Laid, turned over or drawn in this step."""
    claim: str = ""
    rank: Rank | None = None
    bluff: bool = False
    caught: bool = False
    caller: int | None = None
    proofs: list[Proof] = []


class Review(Struct):
    title: str
    rules: str
    players: tuple[str, ...]
    places: tuple[int, ...] | None
    """`None` if the record stops before the end."""
    tallies: list[Tally]
    steps: list[Step]
    proved_to: int | None
    """The step at which time for proofs ran out, if it did."""


class _Steps:
    """Follows the referee's log, keeping every card in view."""

    def __init__(self, game: Game) -> None:
        self._players, self._deck = game.players, game.deck
        self._hands: dict[int, list[Rank]] = {}
        self._pile: list[Rank] = []
        self.steps = [Step("deal", game.first, [f"The cards are dealt. {game.players[game.first]} begins."])]
        self.claims: list[int] = []
        """The step of each claim."""

    def follow(self, fact: Fact) -> None:
        match fact:
            case Dealt(seat, cards):
                self._hold(seat, list(cards))
                return
            case events.Starter(card):
                self._pile = self.steps[-1].pile = [card]
            case Laid(seat, rank, count, cards):
                self.claims.append(len(self.steps))
                said, bluff = phrase(count, rank), self._deck.is_lie(rank, count, cards)
                self._add(Step("claim", seat, cards=list(cards), claim=said, rank=rank, bluff=bluff))
                self._hold(seat, without(self._hands[seat], cards)[0])
                self._pile = sorted([*self._pile, *cards])
            case events.Calls(seat):
                self._reveal(seat)
            case events.Shows(lie=lie):
                if self.steps[-1].kind == "claim":
                    self._reveal(None)
                self.steps[-2].caught = lie
            case PickedUp(seat, cards):
                self._hold(seat, sorted([*self._hands[seat], *cards]))
                self._pile = self.steps[-1].pile = []
                self.steps[-1].says.append(f"{self._players[seat]} takes the pile: {card_count(len(cards))}.")
                return
            case Drawn(seat, card):
                self._add(Step("draw", seat, cards=[card]))
                self._hold(seat, sorted([*self._hands[seat], card]))
            case events.Passes(seat):
                self._add(Step("pass", seat))
            case events.SetAside():
                self._pile = self.steps[-1].pile = []
            case events.Reshuffles():
                self._pile, self.steps[-1].pile = self.steps[-1].cards, []
        self._say(face_up(fact))

    def _say(self, event: events.Event | None) -> None:
        if event is not None and (said := sentence(event, self._players)):
            self.steps[-1].says.append(said)

    def _add(self, step: Step) -> None:
        if len(self.steps) > MAX_STEPS:
            raise RecordError(
                1, f"a review has at most {MAX_STEPS:,} steps: try idoubtit replay", "unreadable"
            )
        step.pile = self._pile
        self.steps.append(step)

    def _reveal(self, caller: int | None) -> None:
        laid = self.steps[-1]
        step = Step("reveal", laid.seat, cards=laid.cards, claim=laid.claim, rank=laid.rank, caller=caller)
        self._add(step)
        step.bluff, step.pile = laid.bluff, laid.pile

    def _hold(self, seat: int, cards: list[Rank]) -> None:
        self._hands[seat] = self.steps[-1].hands[seat] = cards


def _proofs(game: Game) -> Iterator[list[Proof]]:
    """For each claim in turn, the seats that may call it and can prove it false from what they saw."""
    from idoubtit.tracker import Tracker  # The solver is large, and only a worker needs it.

    views = [View(game.rules, game.players, seat, first=game.first) for seat in range(len(game.players))]
    trackers = [Tracker(view, seconds=_SOLVER_SECONDS) for view in views]
    for fact in facts(game):
        for view in views:
            if (event := sight(fact, view.me)) is not None:
                view.see(event)
        if isinstance(fact, Laid):
            judged = ((seat, trackers[seat].latest) for seat in views[fact.seat].callers)
            yield [Proof(seat, it.reason) for seat, it in judged if it and it.verdict == "impossible"]


def review_of(game: Game, seconds: float = PROOF_SECONDS) -> Review:
    deadline = time.monotonic() + seconds
    walk = _Steps(game)
    for fact in facts(game):
        walk.follow(fact)
    steps, proved_to = walk.steps, None
    for at, proofs in zip(walk.claims, _proofs(game), strict=True):
        if not steps[at].caught:
            steps[at].proofs = proofs
        if time.monotonic() > deadline and at != walk.claims[-1]:
            proved_to = at
            break
    name, rules = str(title(game.rules.preset)), in_english(game.rules, len(game.players))
    return Review(
        name, rules, game.players, game.places if game.over else None, tally(game), steps, proved_to
    )
