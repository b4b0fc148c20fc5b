"""The practice round: a short game, face up, whose first three claims are set lessons."""

from typing import Literal, NamedTuple

from idoubtit.game import Claim, Game, Rules
from idoubtit.tables.settings import rules_from

HAND = 5
_LESSONS: tuple[Literal["truth", "bluff", "wrong-call"], ...] = ("truth", "bluff", "wrong-call")


class Lesson(NamedTuple):
    name: Literal["truth", "bluff", "wrong-call"]
    claim: Claim | None
    """The play to make, while it is somebody's turn."""
    caller: int | None
    """Who must call, while the claim is open; nobody else may."""


def practice_rules(rules: Rules, players: int) -> Rules:
    """The table's own rules, cut short."""
    short: dict[str, int | str] = {"hand-size": HAND, "places": 1, "hidden-extras": 0}
    # With a card to spare, for rules that need a stock.
    short["decks"] = max(rules.decks_for(players), HAND * players // rules.pack + 1)
    return rules_from(rules.preset, rules.settings() | short | {"play-limit": len(_LESSONS) + 2 * players})


def lesson(game: Game, people: list[int]) -> Lesson | None:
    """The set step that the game has reached. `people` are the seats to prefer as callers."""
    if game.over or game.claims_settled >= len(_LESSONS):
        return None
    name = _LESSONS[game.claims_settled]
    if game.turn is None:
        callers = sorted(game.callers, key=lambda seat: seat not in people)
        return Lesson(name, None, None if name == "truth" else callers[0])
    hand = game.hand(game.turn)
    if 1 not in game.counts_for(len(hand)):
        return None  # Each lesson is a play of one card.
    held = [rank for rank in game.may_claim if rank in hand]
    if name == "bluff":
        must_bluff = not held and game.deck.wild not in hand
        return Lesson(name, Claim(game.may_claim[0], hand[-1:]) if must_bluff else None, None)
    return Lesson(name, Claim(held[0], held[:1]) if held else None, None)


def teaches(game: Game, people: list[int]) -> bool:
    """Play the lessons through on a fresh deal, to see whether its cards allow them all."""
    while (step := lesson(game, people)) is not None:
        if step.claim is not None:
            game.play(step.claim)
        elif game.turn is not None:
            return False
        elif step.caller is None:
            game.settle()
        else:
            game.call(step.caller)
    return not game.over
