"""Every level plays legally under any rules, from whatever it is shown, and the better ones win."""

import subprocess
import sys
from itertools import pairwise
from random import Random

import pytest

from idoubtit import CheatError, Claim, Game, Rules
from idoubtit.bots import LEVELS, make_bot
from idoubtit.bots.playing import play_out
from idoubtit.bots.reasoning import follower, memory_updates
from idoubtit.bots.reasoning.beliefs import expected
from idoubtit.bots.reasoning.follower import Follower
from idoubtit.bots.registry import BUILT_IN, built_in
from idoubtit.lab import arena
from tests.game.model import random_table


def is_lie(game, claim):
    return game.deck.is_lie(claim.rank, claim.count, claim.cards)


def turns(game, bots, moves):
    """Play, pausing at each open claim."""
    return (move for move in play_out(game, bots, moves) if game.callers)


@pytest.mark.parametrize("seed", range(40))
def test_any_mix_of_bots_plays_legally_under_any_rules_and_proves_only_real_lies(seed):
    random = Random(seed)
    rules, players = random_table(random)
    game = Game(rules, players, seed=seed, first=random.randrange(players))
    names = [LEVELS[seed % 4], *random.choices(BUILT_IN, k=players - 1)]
    bots = [built_in(name, seed) for name in names]
    watcher, honest = Follower(), built_in("honest")
    for move in turns(game, bots, 50):
        if 0 in game.callers:
            memory = watcher.follow(game.view(0))
            assert 0 <= memory.doubt <= 1
            assert is_lie(game, move) or not (memory.proven or honest.proves_false(game.view(0)))
            for kind, copies in enumerate(memory.in_game):
                everywhere = sum(expected(memory, place, kind) for place in range(players + 2))
                assert everywhere == pytest.approx(copies, abs=0.01)
    assert game.claims_settled > 0 or game.over


class Newcomer:
    """A new bot for every decision."""

    def __init__(self, level):
        self.level = level

    def play(self, view):
        return make_bot(self.level, len(view.events)).play(view)

    def call(self, view):
        return make_bot(self.level, len(view.events)).call(view)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("backlog", [0, 200])
def test_a_bot_can_join_at_any_moment(level, backlog, monkeypatch):
    monkeypatch.setattr(follower, "MAX_BACKLOG", backlog)
    for rules in ("classic", Rules("dynamic", hidden_extras=1), "same-rank", "mentiroso"):
        assert list(turns(Game(rules, 4, seed=1), [Newcomer(level)] * 4, 14))


def test_a_late_joiner_reads_a_bounded_part_of_a_long_game(monkeypatch):
    game, seen = Game("classic", 2, seed=0), []
    for _ in range(500):
        game.claim(game.may_claim[0], game.hand(game.turn)[:1])
        game.call(game.callers[0])
    monkeypatch.setattr(memory_updates, "see_claim", lambda *claim: seen.append(claim))
    game.play(make_bot("expert", 0).play(game.view(game.turn)))
    assert not seen
    Follower(patience=100).follow(game.view(0))
    assert len(seen) > follower.MAX_BACKLOG


@pytest.mark.parametrize(("lower", "upper"), list(pairwise(LEVELS)))
def test_each_level_beats_the_one_below(lower, upper):
    results = arena(
        [upper, lower, lower, lower], Rules("dynamic", places=1), games=40 if upper == "expert" else 80
    )
    assert results.standings[0].low > 0.25


def test_the_expert_wins_classic_against_casual_players():
    assert arena(["expert", *["casual"] * 3], games=40).standings[0].low > 0.4


@pytest.mark.parametrize("level", ["casual", "sharp", "expert"])
def test_a_bluff_is_made_with_the_cards_needed_last(level):
    # With four seats, the player who opens on Aces will need Fives, Nines, Kings, and Tens last of all.
    hands = ["5 9 10 K", "2 2 2 2", "3 3 3 3", "4 4 4 4"]
    game = Game(Rules("classic", hand_size=4), 4, hands=hands)
    assert make_bot(level, 0).play(game.view(0)) in [Claim("A", cards) for cards in ("10", "10 K", "9 10 K")]


def test_sharp_remembers_where_its_own_cards_went():
    game = Game(Rules("classic", hand_size=4), 4, hands=["3 3 3 K", "2 5 6 7", "8 8 9 9", "4 4 4 4"])
    game.claim("A", "3 3 3")
    game.settle()
    game.claim("2", "5")
    game.call(3)
    game.claim("3", "8 8")
    assert make_bot("sharp", 0).lie_chance(game.view(0)) == 1


def test_an_unknown_level_is_refused_by_name():
    with pytest.raises(CheatError, match="'hard' is not a level: use easy, casual, sharp or expert"):
        make_bot("hard")


def test_only_the_expert_needs_numpy_and_nobody_needs_numba():
    script = """
import sys
from idoubtit.bots import LEVELS
from idoubtit.bots import make_bot
for level in LEVELS:
    make_bot(level)
    assert ("numpy" in sys.modules) == (level == "expert") and "numba" not in sys.modules, level
"""
    subprocess.run([sys.executable, "-c", script], check=True)
