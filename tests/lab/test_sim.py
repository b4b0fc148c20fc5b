"""The compiled simulator, move for move against the core."""

from random import Random

import numpy as np
import pytest

from idoubtit import Game, Rank, Rules, RulesError
from idoubtit.game import turns
from idoubtit.game.coding import ranks_in
from idoubtit.game.referee import cards_counted
from idoubtit.lab import sim
from tests.game.model import random_table

SHARED = (turns.Seated.__annotations__ | turns.Public.__annotations__).keys() - {"coded"}
"""Whatever a rule may go by."""


def cards_of(numbers):
    return [Rank(index + 1) for index, count in enumerate(numbers) for _ in range(count)]


def twin(table, rules, first):
    """From the shuffled deck, since the hands have made their discards already."""
    players = int(table.players)
    cards = [Rank(card + 1) for card in table.deck[: table.dealt]]
    hands = [cards[(seat - first) % players :: players] for seat in range(players)]
    starter = Rank(table.rank + 1) if rules.opening == "starter" else None
    return Game(rules, players, first=first, hands=hands, starter=starter)


def assert_same(table, game):
    seats = range(len(game.players))
    assert [cards_of(table.hands[seat]) for seat in seats] == [list(game.hand(seat)) for seat in seats]
    assert list(table.sizes[: len(seats)]) == game.sizes
    assert (cards_of(table.pile), table.pile_size) == (list(game.pile), game.pile_size)
    assert (cards_of(table.stock), table.stock_size) == (list(game.stock), game.stock_size)
    assert (table.turn, bool(table.over)) == (-1 if game.turn is None else game.turn, game.over)
    assert sorted((seat for seat in seats if table.place[seat]), key=table.place.__getitem__) == game.out
    assert {seat for seat in seats if sim.may_call(table, seat)} == set(game.callers)
    assert cards_of(table.discarded) == sorted(game.discarded * 4)
    assert ranks_in(table.in_play) == game.ranks_in_play
    assert list(table.sizes - table.forgiven)[: len(seats)] == cards_counted(game)
    assert {name: table[name] for name in SHARED} == {name: getattr(game, name) for name in SHARED}
    assert game.over or ranks_in(table.allowed) == game.may_claim
    if game.turn is not None:
        held = len(game.hand(game.turn))
        assert turns.claim_counts(table, held) == turns.claim_counts(game, held)
        assert sim.may_skip(table) == (game.may_draw or game.may_pass)


@pytest.mark.parametrize("seed", range(60))
def test_every_step_matches_the_core(seed):
    random = Random(seed)
    rules, players = random_table(random)
    rules = Rules(rules.preset, **rules.changes() | {"hidden-extras": 0})
    play_both(sim.new_table(rules, players, seed), rules, random)


SHORT = {"pack": 32, "discard": "fours", "places": 9}


@pytest.mark.parametrize(
    ("rules", "players", "reached"),
    [
        (Rules(**SHORT), 2, lambda game: Rank.ACE in game.discarded[:2]),
        (Rules(**SHORT, decks=2, order="up-down"), 2, lambda game: len(game.ranks_in_play) == 1),
        (Rules(**SHORT, wild="jokers", order="down"), 2, lambda game: not game.ranks_in_play),
        (Rules("same-rank", **SHORT, rank_after_call="continue"), 3, lambda game: len(game.discarded) > 4),
        (Rules("dynamic", **SHORT, wild="jokers", hand_size=3), 4, lambda game: game.discarded and game.out),
        (
            Rules("mentiroso", last_call="free", play_limit=3),
            3,
            lambda game: cards_counted(game) != game.sizes,
        ),
    ],
)
def test_the_edges_match_in_one_game_after_another(rules, players, reached):
    table, random = sim.new_table(rules, players), Random(0)
    assert [game for _ in range(12) if reached(game := play_both(table, rules, random, 0.5))]


def play_both(table, rules, random, calls=0.15):
    first = random.randrange(table.players)
    sim.deal(table, first)
    game = twin(table, rules, first)
    for _ in range(70):
        assert_same(table, game)
        if game.over:
            break
        if game.callers and random.random() < calls:
            caller = random.choice(game.callers)
            sim.call(table, caller)
            game.call(caller)
        elif game.callers:
            sim.settle(table)
            game.settle()
        elif game.may_draw and random.random() < 0.2:
            game.draw(sim.draw(table) + 1)
        elif game.may_pass and random.random() < 0.6:
            sim.pass_turn(table)
            game.pass_turn()
        else:
            hand = game.hand(game.turn)
            rank = random.choice([each for each in game.may_claim if each in hand] or game.may_claim)
            counts = game.counts_for(len(hand))[:6]
            true = game.deck.matching(rank, hand)[: counts[-1]] if random.random() < 0.6 else []
            cards = true if len(true) in counts else random.sample(hand, random.choice(counts))
            sim.claim(table, rank - 1, np.bincount(np.array(cards) - 1, minlength=13).astype(np.int32))
            game.claim(rank, cards)
    return game


def test_a_deal_can_end_the_game():
    rules = Rules(pack=32, decks=4, hand_size=4, discard="fours")
    table = sim.new_table(rules, 10)
    for _ in range(2000):
        sim.deal(table, 0)
        if table.over:
            break
    assert table.over
    assert_same(table, twin(table, rules, 0))


@pytest.mark.parametrize(("rules", "kinds"), [("classic", 13), ("mentiroso", 13), (Rules(wild="jokers"), 14)])
def test_only_jokers_widen_the_arrays(rules, kinds):
    table = sim.new_table(rules)
    assert (table.hands.shape, table.pile.shape, table.stock.shape) == ((10, kinds), (kinds,), (kinds,))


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


@pytest.mark.parametrize("rules", [Rules("dynamic"), Rules("verish", wild="jokers", pack=36)])
def test_random_play_finishes_games_and_loses_no_card(rules):
    table = sim.new_table(rules, 4)
    assert sim.play_randomly(table, 20_000) > 50
    cards = cards_of(table.hands.sum(axis=0) + table.pile + table.stock + table.discarded)
    assert cards == sorted(rules.deck_for(4).cards)
