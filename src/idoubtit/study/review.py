"""A full record as the story that Review steps through. Proofs and turning points come later, being slow."""

from typing import Literal

from msgspec import Struct, structs

from idoubtit.game import Game, Rank, events
from idoubtit.game.describe import describe, title
from idoubtit.game.movements import Place, Where
from idoubtit.game.referee import facts, rules_as_dealt
from idoubtit.game.secrets import Laid, face_up
from idoubtit.record import RecordError
from idoubtit.record.suits import Faces, Suits
from idoubtit.study.highlights import Highlighter
from idoubtit.study.story import Line, ending, story
from idoubtit.study.tally import Tallier, Tally
from idoubtit.words import Message, message

MAX_STEPS = 30_000


class Step(Struct):
    """The position after one move, or after one player's discards. A card is "7H" or, with no suit, "7"."""

    kind: Literal["deal", "claim", "reveal", "draw", "pass", "discard"]
    seat: int
    """Who moved. In a reveal, whose cards are turned over."""
    says: list[Message] = []
    changed: dict[int | str, list[str]] = {}
    """What now lies in each hand (by seat) or place away from the pile (by name) that changed."""
    pile: list[str] = []
    """In a claim or a reveal, only what is beneath `cards`."""
    cards: list[str] = []
    """Laid, turned over, drawn or discarded in this step."""
    count: int = 0
    rank: Rank | None = None
    bluff: bool = False
    caught: bool = False
    caller: int | None = None


class Moment(Struct):
    """A highlight, by the step of its claim."""

    kind: str
    step: int
    caller: int | None
    pile: int


class Review(Struct):
    title: Message
    rules: Message
    players: tuple[str, ...]
    wild: Rank | None
    places: tuple[int, ...] | None
    """`None` if the record stops before the end."""
    tallies: list[Tally]
    steps: list[Step]
    moves: list[int]
    """The step of each move."""
    highlights: list[Moment]


class _Steps:
    """Cuts a game's story into steps, and notes where the cards lie after each."""

    def __init__(self, game: Game, suits: Suits) -> None:
        self._players, self._deck = game.players, game.deck
        self._layout = Faces(game.deck, suits)
        away_from_pile = (place for place in Place if place not in (Place.LAST_PLAY, Place.BENEATH))
        self._noted: dict[Where, list[str]] = {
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
        return structs.replace(self.steps[-1], kind="reveal", caller=caller, says=[], changed={})

    def _note_cards(self, step: Step) -> None:
        layout = self._layout
        step.pile = layout[Place.BENEATH]
        if step.rank is None:
            step.pile = layout.pile
        for where, noted in self._noted.items():
            if (cards := layout[where]) != noted:
                self._noted[where] = step.changed[where.value if isinstance(where, Place) else where] = cards


def _steps(game: Game, suits: Suits) -> list[Step]:
    walk = _Steps(game, suits)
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


def _steps_of_moves(steps: list[Step]) -> list[int]:
    return [at for at, step in enumerate(steps) if step.kind in ("claim", "draw", "pass")]


def _moments(game: Game, steps: list[Step]) -> list[Moment]:
    plays = (number for number, fact in enumerate(facts(game)) if isinstance(fact, Laid))
    step_of = dict(zip(plays, (at for at, step in enumerate(steps) if step.kind == "claim"), strict=True))
    return [
        Moment(each.kind, step_of[each.play], each.caller, each.pile) for each in Highlighter(game).read_on()
    ]


def review_of(game: Game, suits: Suits = ()) -> Review:
    steps = _steps(game, suits)
    return Review(
        title=title(game.rules.preset),
        rules=describe(rules_as_dealt(game), len(game.players)),
        players=game.players,
        wild=game.deck.wild,
        places=game.places if game.over else None,
        tallies=Tallier(game).read_on(),
        steps=steps,
        moves=_steps_of_moves(steps),
        highlights=_moments(game, steps),
    )
