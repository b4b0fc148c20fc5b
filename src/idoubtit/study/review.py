"""A full record, worked up for the Review page."""

import time
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct, structs

from idoubtit.game import Game, Rank, View, events
from idoubtit.game.describe import describe, title
from idoubtit.game.movements import Layout, Place, Where
from idoubtit.game.referee import facts
from idoubtit.game.secrets import Laid, face_up, sight
from idoubtit.record import RecordError
from idoubtit.study.story import Line, ending, story
from idoubtit.study.tally import Tally, tally
from idoubtit.words import Message, message

MAX_STEPS = 30_000
PROOF_SECONDS = 10.0
"""For the whole game. Well inside a worker's limit, so that a long game gets part of its proofs."""

_SOLVER_SECONDS = 0.25


class Proof(Struct):
    """`seat` could have proved this bluff and might have called it, but it stood."""

    seat: int
    reason: Message


class Step(Struct):
    """The position after one move, or after one player's discards. A card is its rank's number."""

    kind: Literal["deal", "claim", "reveal", "draw", "pass", "discard"]
    seat: int
    """Who moved. In a reveal, whose cards are turned over."""
    says: list[Message] = []
    changed: dict[int | str, list[Rank]] = {}
    """What now lies in each hand (by seat) or place away from the pile (by name) that changed."""
    pile: list[Rank] = []
    """In a claim or a reveal, only what is beneath `cards`."""
    cards: list[Rank] = []
    """Laid, turned over, drawn or discarded in this step."""
    count: int = 0
    rank: Rank | None = None
    bluff: bool = False
    caught: bool = False
    caller: int | None = None
    proofs: list[Proof] = []


class Review(Struct):
    title: Message
    rules: Message
    players: tuple[str, ...]
    wild: Rank | None
    places: tuple[int, ...] | None
    """`None` if the record stops before the end."""
    tallies: list[Tally]
    steps: list[Step]
    proved_to: int | None
    """The step at which time for proofs ran out, if it did."""


class _Steps:
    """Cuts a game's story into steps, and notes where the cards lie after each."""

    def __init__(self, game: Game) -> None:
        self._players, self._deck = game.players, game.deck
        self._layout = Layout(game.deck.cards, rank_of=Rank, order=int)
        away_from_pile = (place for place in Place if place not in (Place.LAST_PLAY, Place.BENEATH))
        self._noted: dict[Where, list[Rank]] = {
            where: [] for where in (*range(len(game.players)), *away_from_pile)
        }
        self.steps = [Step("deal", game.first, [message("story_dealt")])]

    def follow(self, line: Line) -> None:
        event = line.happened[0]
        if begun := self._step_begun_by(event):
            if len(self.steps) > MAX_STEPS:
                raise RecordError(1, message("review_too_long", most=MAX_STEPS), "unreadable")
            self.steps.append(begun)
        step = self.steps[-1]
        moved = [card for each in line.happened for card in self._layout.follow(each)]
        if begun and moved:
            step.cards = moved
        if isinstance(event, events.Shows):
            self.steps[-2].caught = event.lie
        # The page draws hands, so the story need not list them.
        if isinstance(event, events.Takes):
            step.says.append(message("story_takes_count", name=self._players[event.seat], count=len(moved)))
        elif not isinstance(event, events.Holds):
            step.says.append(line.says)
        self._note_cards(step)

    def _step_begun_by(self, event: events.Event) -> Step | None:
        match event:
            case events.Claims(seat, rank, count, cards):
                bluff = self._deck.is_lie(rank, count, cards or ())
                return Step("claim", seat, count=count, rank=rank, bluff=bluff)
            case events.Calls(seat):
                return self._reveal(seat)
            case events.Shows() if self.steps[-1].kind == "claim":
                return self._reveal(None)
            case events.Draws(seat):
                return Step("draw", seat)
            case events.Passes(seat):
                return Step("pass", seat)
            case events.Discards(seat):
                return Step("discard", seat)
        return None

    def _reveal(self, caller: int | None) -> Step:
        return structs.replace(self.steps[-1], kind="reveal", caller=caller, says=[], changed={}, proofs=[])

    def _note_cards(self, step: Step) -> None:
        layout = self._layout
        step.pile = layout[Place.BENEATH]
        if step.rank is None:
            step.pile = sorted(step.pile + layout[Place.LAST_PLAY])
        for where, noted in self._noted.items():
            if (cards := layout[where]) != noted:
                self._noted[where] = step.changed[where.value if isinstance(where, Place) else where] = cards


def _steps(game: Game) -> list[Step]:
    walk = _Steps(game)
    for line in story(filter(None, map(face_up, facts(game))), game):
        walk.follow(line)
    steps = walk.steps
    # Discards after the deal may put the first player out, or end the game.
    leader = next((step.seat for step in steps[1:] if step.kind != "discard"), game.turn)
    if leader is not None:
        steps[0].says.append(message("story_begins", name=game.players[leader]))
    if game.over:
        steps[-1].says += ending(game)
    return steps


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
            yield [
                Proof(seat, it.words) for seat, it in judged if it and it.words and it.verdict == "impossible"
            ]


def review_of(game: Game, seconds: float = PROOF_SECONDS) -> Review:
    deadline = time.monotonic() + seconds
    steps, proved_to = _steps(game), None
    claims = [at for at, step in enumerate(steps) if step.kind == "claim"]
    for at, proofs in zip(claims, _proofs(game), strict=True):
        if not steps[at].caught:
            steps[at].proofs = proofs
        if time.monotonic() > deadline and at != claims[-1]:
            proved_to = at
            break
    name, rules = title(game.rules.preset), describe(game.rules, len(game.players))
    places = game.places if game.over else None
    return Review(name, rules, game.players, game.deck.wild, places, tally(game), steps, proved_to)
