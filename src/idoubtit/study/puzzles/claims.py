"""Can this claim be true?

"No" follows from the history that is shown. "Yes" is asked only where the claimer
really held the cards. Both come from positions that look alike, so the look of one gives nothing away.
"""

from collections.abc import Callable, Iterator
from random import Random

from idoubtit.bots.basics import open_claim
from idoubtit.game import Game, Rules, View
from idoubtit.game.deck import SUITS
from idoubtit.game.events import Claims
from idoubtit.game.referee import facts
from idoubtit.game.secrets import Laid
from idoubtit.study.puzzles.explaining import why_impossible, why_possible
from idoubtit.study.puzzles.puzzle import Puzzle, faces_of, positions
from idoubtit.study.puzzles.trail import Stretch, most_held, stretches, tell
from idoubtit.study.snapshot import snapshot
from idoubtit.words import message

PLAYERS = 4
PILES_TAKEN = {3: (1,), 4: (2,), 5: (3, 4)}
"""Through how many pick-ups the cards must be followed. Level 1 needs only my hand, and 2 this pile too."""


def claim_puzzle(level: int, random: Random) -> Puzzle:
    return next(puzzle for puzzle, _ in found_in_games(level, random.random() < 0.5, random))


def found_in_games(
    level: int, can_be_true: bool, random: Random, fits: Callable[[Game], bool] = lambda game: True
) -> Iterator[tuple[Puzzle, View]]:
    """Each with the view that it comes from, which moves on when the next is asked for."""
    while True:
        for game in positions(Rules(), PLAYERS, random):
            if (claim := game.open_claim) is None or not fits(game):
                continue
            held = held_before_claiming(game, claim)
            for view in map(game.view, game.callers) if (held >= claim.count) == can_be_true else ():
                trail = _trail_for(level, view)
                if trail and (can_be_true or most_held(trail, view, claim.seat) < claim.count):
                    yield posed(game, view, trail, held), view


def held_before_claiming(game: Game, claim: Claims) -> int:
    laid = facts(game)[-1]
    assert isinstance(laid, Laid)
    return (*game.hand(claim.seat), *laid.cards).count(claim.rank)


def _trail_for(level: int, view: View) -> list[Stretch] | None:
    """The history to show, if the claim is a close thing in the way that this level asks."""
    claim = open_claim(view)
    whole = stretches(view, claim.rank)
    in_pile = whole[-1].seen.total()
    counted = claim.count + view.hand.count(claim.rank) + in_pile
    if level == 1:
        return whole[-1:] if counted >= SUITS and not in_pile else None
    if level == 2:
        return whole[-1:] if counted - in_pile <= SUITS <= counted and in_pile else None
    for taken in PILES_TAKEN[level] if counted <= SUITS else ():
        trail = whole[-1 - taken :]
        gone = [each.seen.total() * (each.taker != view.me) for each in trail[:-1]]
        if len(gone) == taken and gone[0] and counted + sum(gone) > SUITS:
            # The oldest pile must matter.
            return trail if most_held(trail[1:], view, claim.seat) >= claim.count else None
    return None


def posed(game: Game, view: View, trail: list[Stretch], held: int) -> Puzzle:
    claim = open_claim(view)
    can_be_true = held >= claim.count
    why = list(why_possible(trail, view, held) if can_be_true else why_impossible(trail, view))
    history = [pile for each in trail if (pile := tell(each, view, claim.rank)).says]
    history = history if len(trail) > 1 or trail[0].seen.total() else []
    given = [message("puzzle_you_held", count=trail[0].held, rank=claim.rank)] if len(trail) > 1 else []
    return Puzzle(
        game.players,
        faces_of(game),
        snapshot(view),
        history,
        given,
        int(can_be_true),
        why,
        message("puzzle_claim"),
    )
