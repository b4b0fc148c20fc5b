"""Whoever chooses or offers a move obeys `view.legal`, even one narrower than any setting makes it."""

import os
import subprocess
import sys
from pathlib import Path
from random import Random

import numpy as np
import pytest

from idoubtit import Claim, Game, IllegalMove, Rules, View
from idoubtit.bots.players.easy import Easy
from idoubtit.bots.playing import play_out
from idoubtit.bots.reasoning.drafts import Draft
from idoubtit.bots.reasoning.follower import Follower, move_of
from idoubtit.bots.reasoning.plans import Plan
from idoubtit.bots.registry import BUILT_IN, built_in
from idoubtit.env import batch_env, env, showing
from idoubtit.game import turns
from idoubtit.tables.practice import lesson
from tests.game.model import two_or_three

TABLES = [
    Rules(hand_size=6),
    Rules("dynamic", hidden_extras=2, wild="jokers"),
    Rules("mentiroso", hand_size=6),
]


@pytest.fixture
def narrowed(monkeypatch):
    monkeypatch.setattr(turns, "claim_counts", two_or_three)


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_bot_keeps_to_a_narrower_rule(name, narrowed):
    for seed, rules in enumerate(TABLES):
        game = Game(rules, 3, seed=seed)
        moves = list(play_out(game, [built_in(name, seat) for seat in range(3)], 12))
        assert {move.count for move in moves if isinstance(move, Claim)} & {2, 3}


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_bot_reads_nothing_but_legal(name, monkeypatch):
    whole = View.legal.fget

    def narrower(view):
        legal = whole(view)
        counts = legal.counts[1::2] or legal.counts
        return legal._replace(ranks=legal.ranks[-1:], counts=counts, may_draw=False, may_pass=False)

    monkeypatch.setattr(View, "legal", property(narrower))
    for seed, rules in enumerate(TABLES[1:]):
        game, bots = Game(rules, 3, seed=seed), [built_in(name, seat) for seat in range(3)]
        while game.turn is not None and game.claims_settled < 4:
            view = game.view(game.turn)
            move = bots[view.me].play(view)
            assert move.rank in view.legal.ranks
            assert move.count in view.legal.counts
            game.play(move)
            game.settle()


@pytest.mark.parametrize(
    ("hand", "wish", "nearest"),
    [
        ("A A 5 5 9 Joker", Claim("A", "A"), Claim("A", "A A")),
        ("A 5 5 7 7 Joker", Claim("A", "A"), Claim("A", "A Joker")),
        ("A 5 5 7 7 9", Claim("A", "A"), Claim("A", "A 9")),
        ("5 5 7 7 9 Joker", Claim("A", "5"), Claim("A", "5 5")),
        ("5 5 7 7 9 9", Claim("A", "7 9", 1), Claim("A", "7 9")),
        ("A A 5 7 9 Joker", Claim("A", "A A 5 Joker"), Claim("A", "A A Joker")),
        ("A A A A 9 9", Claim("A", "A A A A 9", 4), Claim("A", "A A A A", 3)),
    ],
)
def test_the_nearest_legal_play_is_as_true_as_it_can_be(hand, wish, nearest, narrowed):
    class Stubborn(Easy):
        def wish(self, view):
            return wish

    game = Game(Rules(hand_size=6, wild="jokers", hidden_extras=1), 2, hands=[hand, "2 2 2 3 3 3"])
    assert Stubborn().play(game.view(0)) == nearest


def test_the_referee_refuses_just_what_legal_leaves_out(narrowed):
    game = Game(Rules(hand_size=5), 2, hands=["A 2 3 4 5", "6 7 8 9 10"])
    assert game.view(0).legal == ((1,), (2, 3), False, False, False)
    for count, cause in ((1, "at least 2 cards, not 1"), (4, "at most 3 cards, not 4"), (5, "max-cards")):
        with pytest.raises(IllegalMove, match=cause):
            game.claim("A", game.hand(0)[:count])
    assert lesson(game, [0]) is None
    game.claim("A", "A 2")
    assert [game.view(seat).legal for seat in (0, 1)] == [
        ((), (), False, False, may) for may in (False, True)
    ]


def assert_masks_counts(observation, mask):
    named = {showing.claim_of(action)[1] for action in np.flatnonzero(mask) if action >= showing.CLAIM}
    held = observation[4 : 4 + showing.KINDS].sum()
    assert named in (set(), {count for count in (2, 3) if count <= held} or {1})
    return len(named)


@pytest.mark.parametrize("rules", TABLES)
def test_the_environments_mask_keeps_to_a_narrower_rule(rules, narrowed):
    table, random, offered = env(rules, 3, max_moves=20), Random(0), 0
    table.reset(seed=0)
    for _ in table.agent_iter():
        seen, _, terminated, truncated, _ = table.last()
        if terminated or truncated:
            break
        offered += assert_masks_counts(seen["observation"], seen["action_mask"])
        table.step(random.choice(np.flatnonzero(seen["action_mask"])))
    assert offered


def check_what_is_compiled():
    """In a process that runs it as plain Python, since compiled code would not see the narrower rule."""
    turns.claim_counts = two_or_three
    from idoubtit.env import batch_steps
    from idoubtit.lab.training.scripts import random_style, scripted_play
    from idoubtit.sim.table import set_table

    advance, random = batch_steps.advance, Random(0)
    batch_steps.advance = lambda *arrays: advance(*(a.view(np.recarray) for a in arrays[:3]), *arrays[3:])
    for rules in TABLES:
        tables, offered = batch_env(rules, 3, tables=1), 0
        step = tables.reset(seed=0)
        for _ in range(30):
            offered += assert_masks_counts(step.observation[0], step.action_mask[0])
            step = tables.step([random.choice(np.flatnonzero(step.action_mask[0]))])
        assert offered
        game, luck = Game(rules, 3, seed=0), set_table(rules, 3, 0)
        while game.turn is not None and game.claims_settled < 8:
            view, draft = game.view(game.turn), Draft()
            scripted_play(luck, random_style(random), Follower().follow(view), Plan(), draft, False)
            game.play(move_of(view, draft.rank, draft.laid, draft.count))
            game.settle()


def test_the_batched_mask_and_trainings_scripts_keep_to_a_narrower_rule():
    script = "from tests.bots.test_legal_moves import check_what_is_compiled as check; check()"
    plain, root = os.environ | {"NUMBA_DISABLE_JIT": "1"}, Path(__file__).parents[2]
    subprocess.run([sys.executable, "-c", script], env=plain, cwd=root, check=True)
