"""Which play gets rid of the most cards, on average? The puzzle says when the rivals call."""

from collections.abc import Callable
from itertools import count as forever
from math import comb
from random import Random
from typing import NamedTuple, TypeAlias

from idoubtit.bots.basics import held_ranks, strays, truth
from idoubtit.game import Claim, Draw, Game, Rules, View
from idoubtit.study.puzzles.puzzle import Choice, Puzzle, faces_of, positions
from idoubtit.study.snapshot import snapshot
from idoubtit.words import Message, message

ONE_IN = 10
"""How seldom a claim is called on a hunch."""
BIG_PILE, FEWEST_HELD, GAMES_TO_SEARCH = 6, 3, 2
Play: TypeAlias = Claim | Draw


class _Level(NamedTuple):
    margin: float
    """The fewest cards by which the best play beats the next."""
    players: tuple[int, ...]
    shows_odds: bool


_LEVELS = {
    1: _Level(0.4, (4,), True),
    2: _Level(0.25, (4, 5), True),
    3: _Level(0.4, (4,), False),
    4: _Level(0.25, (4, 5), False),
    5: _Level(0.15, (3, 5, 6), False),
}


def truth_puzzle(level: int, random: Random) -> Puzzle:
    return _search(Rules(), _truth_or_bluff, level, random)


def shed_puzzle(level: int, random: Random) -> Puzzle:
    return _search(Rules(), _some_or_all, level, random)


def size_puzzle(level: int, random: Random) -> Puzzle:
    return _search(Rules(), _bluffs, level, random)


def nerve_puzzle(level: int, random: Random) -> Puzzle:
    return _search(Rules("dynamic", decks=1), _draw_or_bluff, level, random)


def _truth_or_bluff(view: View) -> list[Play]:
    [rank] = view.may_claim
    true, spare = truth(view, rank), strays(view, rank)
    if not 0 < view.hand.count(rank) < min(len(spare), view.max_count):
        return []
    plays: list[Play] = [true, Claim(rank, spare[: true.count]), Claim(rank, [*true.cards, spare[0]])]
    turn = len(view.hand) % len(plays)
    return plays[turn:] + plays[:turn]


def _some_or_all(view: View) -> list[Play]:
    [rank] = view.may_claim
    held, spare = view.hand.count(rank), strays(view, rank)
    if held < 2 or len(spare) < 2:
        return []
    cards = [*[rank] * held, spare[0]]
    return [Claim(rank, cards[:size]) for size in range(1, min(len(cards), view.max_count) + 1)]


def _bluffs(view: View) -> list[Play]:
    rank = view.may_claim[0]
    if held_ranks(view) or len(view.hand) <= 3:
        return []
    return [Claim(rank, strays(view, rank)[:size]) for size in (1, 2, 3)]


def _draw_or_bluff(view: View) -> list[Play]:
    return [Draw(), *bluffs[:2]] if view.legal.may_draw and (bluffs := _bluffs(view)) else []


def _search(rules: Rules, offer: Callable[[View], list[Play]], level: int, random: Random) -> Puzzle:
    """Mostly on a big pile, where care pays, and sometimes on a small one, where nerve does."""
    wanted, big = _LEVELS[level], random.random() < 0.6
    for games in forever():
        found = []
        for game in positions(rules, random.choice(wanted.players), random):
            size_fits = game.pile_size >= BIG_PILE if big else game.pile_size <= 1
            if game.turn is not None and (size_fits or games >= GAMES_TO_SEARCH):
                found.append(_puzzle_in(game, game.view(game.turn), offer, wanted))
        if puzzles := [each for each in found if each]:
            break
    return random.choice(puzzles)


def _puzzle_in(game: Game, view: View, offer: Callable[[View], list[Play]], wanted: _Level) -> Puzzle | None:
    if min(view.sizes) < FEWEST_HELD or not (plays := offer(view)):
        return None
    worths = [_worth(view, play) for play in plays]
    second, best = sorted(worths)[-2:]
    if best - second < wanted.margin:
        return None
    answer, choices = worths.index(best), [_choice(view, play) for play in plays]
    bluffs = [play for play in plays if isinstance(play, Claim) and _risk(view, play)]
    odds = [
        message("puzzle_caught", count=play.count, rank=play.rank, percent=round(100 * _risk(view, play)))
        for play in bluffs
    ]
    given = [message("puzzle_play_how", count=ONE_IN), *(odds if wanted.shows_odds else ())]
    stake = message("puzzle_stake", count=view.pile_size)
    why = [*(() if wanted.shows_odds else odds), stake, _best(view, plays[answer])]
    asks = message("puzzle_play")
    return Puzzle(game.players, faces_of(game), snapshot(view), [], given, answer, why, asks, choices)


def _choice(view: View, play: Play) -> Choice:
    if isinstance(play, Draw):
        return Choice(message("puzzle_draw"))
    key = "puzzle_bluff_with" if _risk(view, play) else "puzzle_lay_truly"
    return Choice(message(key, count=play.count, rank=play.rank), play.cards)


def _best(view: View, play: Play) -> Message:
    if isinstance(play, Draw):
        return message("puzzle_best_draw")
    key = "puzzle_best_bluff" if _risk(view, play) else "puzzle_best_truth"
    return message(key, count=play.count, rank=play.rank)


def _worth(view: View, play: Play) -> float:
    if isinstance(play, Draw):
        return -1.0
    risk = _risk(view, play)
    return (1 - risk) * play.count - risk * view.pile_size


def _risk(view: View, claim: Claim) -> float:
    """With the cards that are not in my hand spread at random."""
    if not view.deck.is_lie(claim.rank, claim.count, claim.cards):
        return 0.0
    copies = view.deck.copies[claim.rank]
    unseen, spread = len(view.deck.cards) - len(view.hand), copies - view.hand.count(claim.rank)
    hands = [size for seat, size in enumerate(view.sizes) if seat != view.me]
    # By how many of the rank are placed, the ways in which no hand disproves the claim.
    ways = [comb(unseen - sum(hands), placed) for placed in range(spread + 1)]
    for size in hands:
        ways = [
            sum(
                comb(size, held) * ways[placed - held]
                for held in range(min(placed, copies - claim.count) + 1)
            )
            for placed in range(spread + 1)
        ]
    return 1 - ways[spread] / comb(unseen, spread) * (1 - 1 / ONE_IN)
