"""Review judges a decision by what its seat knew."""

from random import Random

import msgspec
import pytest
from msgspec import json

from bench import review as bench
from idoubtit import Game
from idoubtit.api.review import count_provable
from idoubtit.bots.advice import hint
from idoubtit.bots.advice.adviser import Adviser
from idoubtit.bots.playing import play_out
from idoubtit.bots.registry import built_in
from idoubtit.record import read_game, write
from idoubtit.study.proofs import Proofs, proofs_of
from idoubtit.study.turning_points import critique_of
from tests.game.model import random_table

# Ann holds three Twos, lets Ben's two go, and later keeps back one of her last cards.
SLIPS = """\
hand-size: 4
players: Ann, Ben
Ann holds A 2 2 2
Ben holds 5 6 7 8
Ann claims one Ace with A
Ben claims four Twos with 5 6 7 8
"""
DAWDLES = """\
hand-size: 3
players: Ann, Ben
Ann holds A 3 3
Ben holds 2 7 8
Ann claims one Ace with A
Ben claims one Two with 2
Ann claims one Three with 3
"""


def said(point):
    return " ".join(map(str, [point.did, point.better or "", *point.why]))


def extent(critique):
    return critique.points, critique.decisions, critique.stopped_at


def test_a_provable_last_play_that_was_let_go():
    point = bench.points_of(read_game(SLIPS))[0]
    assert said(point) == (
        "You let Ben’s four Twos go. Better: call it. You hold three Twos, so Ben can have one at most."
    )
    assert (point.proved, point.move, point.seen.pile) == (True, 1, 5)
    games = [(SLIPS, 0), (SLIPS + "Ann calls", 0), (SLIPS, 1), (SLIPS, 7), ("junk", 0)]
    assert json.decode(count_provable(json.encode({"games": games}))) == [
        {"seen": 1, "caught": 0},
        {"seen": 1, "caught": 1},
        *[{"seen": 0, "caught": 0}] * 3,
    ]


def test_a_true_finish_that_was_missed_and_one_that_was_not():
    missed = bench.points_of(read_game(DAWDLES))[0]
    assert said(missed).startswith("You laid one Three, truly. Better: lay two Threes, truly.")
    taken = bench.points_of(read_game(DAWDLES.replace("one Three with 3", "two Threes with 3 3")))[0]
    assert (missed.proved, taken.better, taken.move) == (True, None, 2)


@pytest.mark.parametrize("preset", ["classic", "dynamic", "mentiroso"])
def test_cards_that_i_never_saw_change_nothing(preset):
    game = Game(preset, 4, seed=3)
    list(play_out(game, [built_in(name, 1) for name in ("pip", "casual", "dozy", "casual")], 25))
    other = Game.sample(game.view(0), seed=1)
    assert write(other) != write(game)
    points = bench.points_of(game)
    assert any(point.better for point in points)
    assert msgspec.json.encode(bench.points_of(other)) == msgspec.json.encode(points)


def test_any_legal_move_under_any_rules_is_judged_and_put_into_words():
    faulted = 0
    for seed in range(25):
        game = Game(*random_table(Random(seed)), seed=seed)
        list(play_out(game, [built_in("random", seed) for _ in game.players], 3 * len(game.players)))
        points = bench.points_of(game, 1)
        costs = [(point.wins, point.cost) for point in points]
        assert len(points) <= 3
        assert costs == sorted(costs, reverse=True)
        for point in points:
            assert "{" not in said(point)
            assert point.seen.me == 1
            faulted += point.better is not None
    assert faulted > 25


def test_whoever_follows_the_advice_is_never_faulted():
    game = Game("classic", 3, seed=2)
    adviser, rivals = Adviser(), [built_in("casual", 1), built_in("casual", 2)]

    class Follower:
        play = adviser.play

        def call(self, view):
            return hint(view).call

    list(play_out(game, [Follower(), *rivals], 40))
    assert [point.better for point in bench.points_of(game)] == [None] * 3


def test_a_planted_blunder_is_found():
    random, found = Random(0), []
    while len(found) < 3:
        game, planted = bench.play("classic", bench.BLUNDERS[len(found) * 2 % 3], random)
        if planted >= 0:
            found.append(planted in [point.move for point in bench.points_of(game) if point.better])
    assert sum(found) >= 2


def test_a_seat_that_decided_nothing_is_not_judged_and_a_long_game_says_how_far_it_was():
    dealt = read_game(SLIPS[: SLIPS.index("Ann claims")])
    assert extent(critique_of(dealt, 0, proofs_of(dealt, 0))) == ([], 0, None)
    game = read_game(DAWDLES)
    assert critique_of(game, 0, proofs_of(game, 0)).decisions == 3
    assert critique_of(game, 0, Proofs({}, 1)).stopped_at == 1
    assert extent(critique_of(game, 0, proofs_of(game, 0), seconds=-1)) == ([], 0, 0)


def test_a_truth_that_needs_a_wild_card_says_so():
    record = (
        "wild: twos\nhand-size: 2\nplayers: Ann, Ben\nAnn holds A 2\nBen holds 7 8\nAnn claims 1 Ace with 2"
    )
    assert said(bench.points_of(read_game(record))[0]).startswith(
        "You laid one Ace, truly, with a wild Two. Better: lay two Aces, truly, with a wild Two."
    )
