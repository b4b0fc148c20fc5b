"""The compiled simulator, move for move against the core."""

from random import Random

import numpy as np
import pytest

from idoubtit import RANKS, Game, Rules, RulesError
from idoubtit.bots.follower import counts
from idoubtit.lab import sim
from tests.game.model import random_table


def cards_of(numbers):
    return [rank for rank, count in zip(RANKS, numbers, strict=True) for _ in range(count)]


def twin(table, rules, first):
    hands = [cards_of(hand) for hand in table.hands[: table.players]]
    starter = RANKS[table.rank] if table.starter else None
    return Game(rules, len(hands), first=first, hands=hands, starter=starter)


def assert_same(table, game):
    seats = range(len(game.players))
    assert [cards_of(table.hands[seat]) for seat in seats] == [list(game.hand(seat)) for seat in seats]
    assert list(table.sizes[: len(seats)]) == game.sizes
    assert (cards_of(table.pile), table.pile_size) == (list(game.pile), game.pile_size)
    assert (cards_of(table.stock), table.stock_size) == (list(game.stock), game.stock_size)
    assert (table.turn, bool(table.over)) == (-1 if game.turn is None else game.turn, game.over)
    assert sorted((seat for seat in seats if table.place[seat]), key=table.place.__getitem__) == game.out
    assert {seat for seat in seats if sim.may_call(table, seat)} == set(game.callers)
    if game.turn is not None:
        assert tuple(rank for rank in RANKS if table.allowed >> rank - 1 & 1) == game.may_claim
        assert sim.may_skip(table) == (game.may_draw or game.may_pass)


@pytest.mark.parametrize("seed", range(60))
def test_every_step_matches_the_core(seed):
    random = Random(seed)
    rules, players = random_table(random)
    rules, first = Rules(rules.preset, **rules.changes() | {"hidden-extras": 0}), random.randrange(players)
    table = sim.new_table(rules, players, seed)
    sim.deal(table, first)
    game = twin(table, rules, first)
    for _ in range(70):
        assert_same(table, game)
        if game.over:
            break
        if game.callers and random.random() < 0.15:
            caller = random.choice(game.callers)
            sim.call(table, caller)
            game.call(caller)
        elif game.callers:
            sim.settle(table)
            game.settle()
        elif game.may_draw and random.random() < 0.2:
            game.draw(RANKS[sim.draw(table)])
        elif game.may_pass and random.random() < 0.6:
            sim.pass_turn(table)
            game.pass_turn()
        else:
            hand = game.hand(game.turn)
            rank = random.choice([each for each in game.may_claim if each in hand] or game.may_claim)
            most = min(len(hand), table.most, 6)
            true = [rank] * min(hand.count(rank), most) if random.random() < 0.6 else []
            cards = true or random.sample(hand, random.randint(1, most))
            sim.claim(table, rank - 1, np.array(counts(cards), np.int32))
            game.claim(rank, cards)


def test_rules_that_it_lacks_are_refused():
    with pytest.raises(RulesError, match="lacks hidden-extras"):
        sim.new_table(Rules(hidden_extras=1))


def test_deals_are_fair_and_repeat_for_a_seed():
    table, again, totals = sim.new_table(seed=3), sim.new_table(seed=3), np.zeros((4, 13))
    for _ in range(2000):
        sim.deal(table, 0)
        sim.deal(again, 0)
        totals += table.hands[:4]
    assert (table.hands == again.hands).all()
    assert abs(totals / 2000 - 1).max() < 0.08


def test_random_play_finishes_games_and_loses_no_card():
    table = sim.new_table("dynamic", 4)
    assert sim.play_randomly(table, 20_000) > 50
    assert list(table.hands.sum(axis=0) + table.pile + table.stock) == [4] * 13
