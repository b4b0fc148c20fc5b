"""Copies of a game, and games sampled to fit one seat's view."""

from collections import Counter
from copy import deepcopy
from cProfile import Profile
from itertools import islice
from random import Random

import pytest

from idoubtit import CheatError, Game, Rank, Rules, View
from idoubtit.bots.playing import play_out
from idoubtit.bots.registry import built_in
from idoubtit.record import read_view, write
from tests.game.model import random_table


def play(game, moves, seed):
    """Stops with the last claim open."""
    names = Random(seed).choices(("random", "honest", "calls-often"), k=len(game.players))
    for number, _ in enumerate(play_out(game, [built_in(name, seed) for name in names], moves), 1):
        if number == moves:
            break
    return game


def everything(game):
    return write(game), [deepcopy(vars(game.view(seat))) | {"deck": 0} for seat in range(len(game.players))]


@pytest.mark.parametrize("seed", range(10))
def test_a_copy_goes_on_as_the_original_would_and_leaves_it_alone(seed):
    game = play(Game(*random_table(Random(seed)), seed=seed), 8, seed)
    before, twin = everything(game), game.copy()
    twin.settle()
    play(twin, 20, seed)
    assert everything(game) == before
    game.settle()
    assert everything(play(game, 20, seed)) == everything(twin)


def test_a_reseeded_copy_draws_other_cards():
    game = Game("dynamic", seed=0)
    assert len({game.copy().draw() for _ in range(9)}) == 1
    assert len({game.copy(seed=seed).draw() for seed in range(9)}) > 3


def test_a_deep_copy_keeps_a_view_joined_to_its_game():
    game = Game(seed=0)
    for twin, view in (deepcopy((game, game.view(1))), deepcopy((game.view(1), game))[::-1]):
        assert twin.view(1) is view is not game.view(1)


@pytest.mark.parametrize("seed", range(40))
def test_a_sampled_game_shows_the_seat_exactly_what_it_saw(seed):
    game = play(Game(*random_table(Random(seed)), seed=seed), 5 + seed, seed)
    view = game.view(seed % len(game.players))
    assert Game.sample(view, seed=seed).view(view.me).events == view.events


def test_unseen_cards_fall_evenly_and_a_seed_repeats_them():
    view = read_view("hand-size: 2\nplayers: Ann, Ben, Cy\nme: Ann\nAnn holds A 2\nAnn claims one Ace with A")
    held = Counter(card for seed in range(250) for card in Game.sample(view, seed=seed).hand("Ben"))
    assert held[Rank.ACE] == pytest.approx(30, abs=15)
    assert all(held[rank] == pytest.approx(40, abs=20) for rank in list(Rank)[2:])
    assert write(Game.sample(view, seed=1)) == write(Game.sample(view, seed=1))


def test_a_card_shown_later_makes_it_likelier_in_the_pile_that_was_taken():
    game = Game(Rules(hand_size=4), 3, hands=["K K 4 9", "2 8 5 5", "3 6 7 7"])
    for rank, cards, caller in [("A", "K K", None), ("2", "2 8", None), ("3", "3", 1), ("4", "4", None)]:
        game.claim(rank, cards)
        game.settle() if caller is None else game.call(caller)
    game.claim("5", "K 5")
    game.call(2)
    samples = (Game.sample(game.view(0), seed=seed).view(1) for seed in range(400))
    laid = Counter(card for view in samples for card in view.events[3].cards)
    # Dealing at random until a deal fits gives 0.59 Fives and 0.13 Aces.
    assert laid[Rank.FIVE] / 400 == pytest.approx(0.59, abs=0.07)
    assert laid[Rank.ACE] / 400 == pytest.approx(0.13, abs=0.05)


def test_the_work_of_a_sample_grows_as_the_game_does():
    def calls_made(claims):
        game = Game(Rules(decks=4, wild="jokers"), 10, seed=0)
        list(islice(play_out(game, [built_in("random", seat) for seat in range(10)], claims), claims))
        view = game.view(0)
        with Profile() as profile:
            sample = Game.sample(view, seed=0)
        assert sample.view(0).events == view.events and game.claims_settled >= claims - 1
        return sum(function.callcount for function in profile.getstats())

    assert calls_made(1000) < 13 * calls_made(100)


def test_what_a_seat_can_deduce_holds_in_every_sample():
    game = Game(Rules(hand_size=3), 3, hands=["K K 4", "2 2 5", "3 6 7"])
    game.claim("A", "K K")
    game.settle()
    game.claim("2", "2 2")
    game.call(2)
    for seed in range(5):
        assert Counter(Game.sample(game.view(0), seed=seed).hand(2)) >= Counter([Rank.KING, Rank.TWO] * 2)


@pytest.mark.parametrize(
    "view",
    [
        View("classic", 3, 0),
        read_view("hand-size: 2\nplayers: Ann, Ben\nme: Ann\nAnn holds A 2\nAnn claims one Ace"),
        read_view(
            "hand-size: 4\nplayers: Ann, Ben\nfirst: Ben\nme: Ann\nAnn holds A A A A\n"
            "Ben claims one Ace\nAnn calls\nBen shows A\nAnn takes A"
        ),
    ],
)
def test_a_view_with_gaps_or_that_no_deal_fits_is_refused(view):
    with pytest.raises(CheatError, match="no deal fits"):
        Game.sample(view, seed=0)
