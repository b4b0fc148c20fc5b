"""Call it, or let it go? The puzzle gives the rule to go by, so that it has one answer."""

from collections.abc import Callable, Iterator
from random import Random

from idoubtit.bots.basics import is_last_play, open_claim
from idoubtit.bots.players.sharp import Sharp
from idoubtit.game import Game, Rules, View
from idoubtit.study.puzzles.claims import PLAYERS, found_in_games, held_before_claiming, posed
from idoubtit.study.puzzles.puzzle import Choice, Puzzle, positions
from idoubtit.study.puzzles.trail import most_held, stretches
from idoubtit.words import message

WORTH_CARE, BIG_SET, NEARLY_OUT = 5, 3, 3
TOO_DOUBTFUL = 0.6
"""A claim that is likelier than this to be a bluff is never one to let go."""
DEPTHS = {1: 1, 2: 1, 3: 2, 4: 3, 5: 3}
"""The level of "Can this claim be true?" that each asks for."""


def call_puzzle(level: int, random: Random) -> Puzzle:
    return _counted(level, random, lambda game: True)


def set_puzzle(level: int, random: Random) -> Puzzle:
    return _counted(level, random, lambda game: game.last_count >= BIG_SET)


def last_puzzle(level: int, random: Random) -> Puzzle:
    calls = random.random() < 0.5
    for puzzle, view in _near_the_end(level, random):
        if calls and is_last_play(view):
            puzzle.why = [message("hint_last_play"), message("puzzle_nothing_to_lose")]
            break
        if not calls and not is_last_play(view) and puzzle.answer and _to_let_go(view):
            break
    return _as_a_call(puzzle, view, calls)


def _counted(level: int, random: Random, fits: Callable[[Game], bool]) -> Puzzle:
    calls = random.random() < 0.45
    found = found_in_games(DEPTHS[level], not calls, random, lambda game: _is_weighty(game) and fits(game))
    puzzle, view = next(each for each in found if calls or _to_let_go(each[1]))
    return _as_a_call(puzzle, view, calls)


def _is_weighty(game: Game) -> bool:
    return game.pile_size >= WORTH_CARE and all(game.sizes)


def _to_let_go(view: View) -> bool:
    return view.pile_size >= WORTH_CARE and Sharp().lie_chance(view) < TOO_DOUBTFUL


def _near_the_end(level: int, random: Random) -> Iterator[tuple[Puzzle, View]]:
    """Claims that nothing shown disproves. At the higher levels the claimer is nearer to going out."""
    while True:
        for game in positions(Rules(), PLAYERS, random):
            claim = game.open_claim
            if claim is None or game.sizes[claim.seat] > max(NEARLY_OUT + 1 - level, 1):
                continue
            view = game.view(random.choice(game.callers))
            trail = stretches(view, claim.rank)[-1:]
            held = held_before_claiming(game, claim)
            if most_held(trail, view, claim.seat) >= claim.count and (
                held >= claim.count or is_last_play(view)
            ):
                yield posed(game, view, trail, max(held, claim.count)), view


def _as_a_call(puzzle: Puzzle, view: View, calls: bool) -> Puzzle:
    key = "puzzle_they_take" if calls else "puzzle_you_would_take"
    if not is_last_play(view):
        puzzle.why.append(message(key, name=view.players[open_claim(view).seat], count=view.pile_size))
    puzzle.given.insert(0, message("puzzle_call_how"))
    puzzle.asks, puzzle.answer = message("puzzle_call"), int(calls)
    puzzle.choices = [Choice(message("puzzle_let_go")), Choice(message("puzzle_call_it"))]
    return puzzle
