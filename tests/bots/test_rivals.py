"""The rivals notice what a person would, have the habits that they are said to, and keep a game moving."""

from collections import Counter
from random import Random
from statistics import fmean

import pytest

from bench.common import rival_games as bench
from idoubtit import Claim, Game, Rules
from idoubtit.bots import make_bot
from idoubtit.bots.playing import play_out
from idoubtit.bots.rivals import talk
from idoubtit.bots.rivals.cast import CAST
from idoubtit.game.events import Calls
from idoubtit.game.referee import facts
from idoubtit.game.rules import PRESETS
from idoubtit.words import message

WITH_HABITS = ["casual", *(name for name, rival in CAST.items() if rival.habits)]
WITH_TELLS = [name for name, rival in CAST.items() if rival.tell]
HANDS = ["A 2 3 4 5 6 7 8", "9 9 10 10 J J Q Q", "2 3 4 5 6 7 8 K"]


def chance(name, *plays, hands=HANDS, tone=None, **settings):
    """That seat 0 calls the last of these plays. Each is a rank, its cards, and whoever calls it."""
    rules = Rules(
        **{"hand_size": len(hands[0].split()), "order": "up-down-same", "opening": "any"} | settings
    )
    game = Game(rules, len(hands), hands=hands, first=1)
    for rank, cards, *caller in plays:
        game.settle()
        game.claim(rank, cards)
        if caller:
            game.call(*caller)
    return make_bot(name, 0).call_chance(game.view(0), tone)


@pytest.mark.parametrize("name", WITH_HABITS)
def test_a_tenth_ace_in_one_pile_is_noticed(name):
    def ninth_and_tenth(rank):
        plays = [(rank, "9 9 10"), (rank, "2 3 4"), (rank, "5"), (rank, "10 J"), ("A", "6")]
        return chance(name, *plays)

    assert ninth_and_tenth("A") > 1.1 * ninth_and_tenth("2")


@pytest.mark.parametrize("name", WITH_HABITS)
def test_so_is_a_player_who_has_been_caught_twice(name):
    def after_showing(card, plays_again):
        return chance(name, ("9", card, 2), ("9", card, 2), ("10", "10"), next_after_call=plays_again)

    assert after_showing("Q", "loser") > after_showing("9", "winner")


@pytest.mark.parametrize("name", WITH_HABITS)
def test_and_a_hand_about_to_empty(name):
    def with_hands_of(size):
        return chance(name, ("9", "9"), hands=[" ".join(hand.split()[:size]) for hand in HANDS])

    assert with_hands_of(2) > with_hands_of(8)
    assert with_hands_of(1) > 0.75


def test_duchess_holds_a_grudge():
    def doubts(name, caller):
        return chance(name, ("9", "9"), ("9", "2"), ("9", "A", caller), ("10", "10"))

    assert doubts("duchess", 1) > 5 * doubts("duchess", 2)
    assert doubts("bongo", 1) == doubts("bongo", 2)


def test_a_dare_goads_rex_and_a_promise_soothes_dumpling():
    def doubts(name, tone):
        return chance(name, ("9", "9 9 10"), tone=tone)

    assert doubts("rex", "dare") > doubts("rex", None) == doubts("rex", "promise")
    assert doubts("dumpling", "promise") < doubts("dumpling", None) == doubts("dumpling", "dare")


@pytest.mark.parametrize("name", bench.DEFAULT_TABLE[1:])
def test_a_rival_who_is_behind_calls_more_than_one_who_is_ahead(name):
    def holding(cards):
        game = Game(Rules(hand_size=8, order="up-down-same", opening="any"), 3, hands=HANDS, first=2)
        game.claim("5", "2 3 4 5")
        game.settle()
        game.claim("5", cards)
        game.call(1)
        game.claim("5", "9")
        return make_bot(name, 0).call_chance(game.view(0))

    assert holding("A 2") > 3 * holding("5")


def test_a_grudge_outweighs_a_lead():
    def with_the_fewest_cards(caller):
        game = Game(Rules(hand_size=8, order="up-down-same", opening="any"), 3, hands=HANDS)
        game.claim("5", "5")
        game.call(caller)
        game.claim("5", "9")
        return make_bot("duchess", 0).call_chance(game.view(0))

    assert with_the_fewest_cards(1) > 100 * with_the_fewest_cards(2)


def plays_of(name, hand, times=40):
    size = len(hand.split())
    others = [" ".join(each.split()[:size]) for each in ("9 9 10 10 J J Q Q", "2 2 3 3 4 4 5 5")]
    view = Game(Rules(hand_size=size), 3, hands=[hand, *others]).view(0)
    return [make_bot(name, seed).play(view) for seed in range(times)]


def test_bongo_pads_every_play_and_biscuit_only_when_nearly_out():
    assert all(play.lie and 1 in play.cards for play in plays_of("bongo", "A 6 7 7 8 8 K K"))
    assert set(plays_of("biscuit", "A 6 7 7 8 8 K K")) == {Claim("A", "A")}
    assert sum(play.lie for play in plays_of("biscuit", "A 7 8 K")) > 30


class Junk:
    """Lays its first card, whatever the rank, and never calls."""

    def play(self, view):
        return Claim(
            view.may_claim[0], [card for card in view.hand if card != view.may_claim[0]][:1] or view.hand
        )

    def call(self, view):
        return False


@pytest.mark.parametrize("preset", ["classic", "dynamic", "same-rank"])
def test_somebody_who_lays_junk_every_turn_is_soon_called_more(preset):
    claims, called = Counter(), Counter()
    for seed in range(60):
        game = Game(preset, 4, seed=seed, first=seed % 4)
        players = [Junk(), *(make_bot(name, seed) for name in bench.DEFAULT_TABLE[1:])]
        mine = [
            len(facts(game)) for _ in play_out(game, players, 50) if game.callers and 0 not in game.callers
        ]
        for turn, answer in enumerate(mine):
            claims[turn > 3] += 1
            called[turn > 3] += any(isinstance(fact, Calls) for fact in facts(game)[answer:][:1])
    assert called[True] / claims[True] > 1.8 * called[False] / claims[False]


@pytest.mark.parametrize("preset", PRESETS)
def test_a_quarter_of_a_junk_layers_first_ten_plays_are_called(preset):
    for layer in ("junk_1", "junk_any"):
        assert bench.junk_called(preset, layer, range(10_000, 10_015)) >= 0.25


@pytest.mark.parametrize("preset", PRESETS)
def test_the_default_table_has_calls_and_bluffs_that_get_through(preset):
    found = bench.evening(preset, range(10_000, 10_030))
    assert 0.15 < found["called"] < 0.35
    assert 0.35 < found["bluffs_through"] < 0.75


def test_the_gentlest_rival_wins_least():
    shares = [bench.wins(name, range(20))["all"] for name in ("pip", "hopper", "mabel")]
    assert shares == sorted(shares)


@pytest.mark.parametrize("name", CAST)
def test_a_rival_has_all_its_lines_and_repeats_only_its_tell_in_a_game(name):
    lists = "remarks hello caught right wrong doubted reply won lost"
    lines = [str(message(f"rival_{name}.{each}")).splitlines() for each in lists.split()]
    assert len(lines[0]) == talk.LINES
    assert max(Counter(line for each in lines for line in each).values()) == 1
    random, said = Random(0), []
    for turn in range(400):
        if line := talk.remark(name, turn % 2 == 0, 1, said, len(said), random):
            assert line not in said or line == next(
                each for each in said if each in talk.telling_remarks(name)
            )
            said = [*(each for each in said if each != line), line]
    assert sorted(said) == sorted(talk.remarks_of(name))
    assert {talk.remark(name, False, 1, said, 0, random) for _ in range(50)} < {None, *said}


def telling(name, bluffing, pile):
    """The share of such claims that come with the rival's tell."""
    random, tell = Random(0), talk.telling_remarks(name)
    return fmean(talk.remark(name, bluffing, pile, [], 0, random) in tell for _ in range(300))


@pytest.mark.parametrize("name", WITH_TELLS)
def test_a_tell_is_a_leaning_and_no_certainty(name):
    assert 0 < 2 * telling(name, False, 1) < telling(name, True, 1) < 1


def test_the_later_rivals_fake_theirs_on_a_big_pile():
    leaning = [
        telling(name, True, talk.BIG_PILE) - telling(name, False, talk.BIG_PILE) for name in WITH_TELLS
    ]
    assert min(leaning[:6]) > 0.25 > 0.1 > leaning[6] > -0.1 > max(leaning[7:])


def test_athena_gives_nothing_away():
    truths, bluffs = (
        [talk.remark("athena", lie, seed % 20, [], 0, Random(seed)) for seed in range(200)]
        for lie in (False, True)
    )
    assert truths == bluffs
