"""The expert can make every legal play, allows for any, and reads only sound weights."""

from itertools import combinations
from pathlib import Path
from random import Random

import numpy as np
import pytest

from idoubtit import CheatError, Claim, Game, Rank, Rules
from idoubtit.bots.expert import network
from idoubtit.bots.expert.shipped import FOR_COMPANY, SPECIALITIES, file_of, shipped, speciality_of
from idoubtit.bots.playing import play_out
from idoubtit.bots.reasoning import drafts
from idoubtit.bots.reasoning.beliefs import expected
from idoubtit.bots.reasoning.follower import Follower, move_of
from idoubtit.bots.registry import built_in
from idoubtit.game import turns
from idoubtit.game.two_players import for_two
from idoubtit.record import read_view
from tests.game.model import random_table, two_or_three


def legal_moves(view):
    moves = {view.legal.skip} - {None}
    for count in view.legal.counts:
        for laid in range(count, count + view.rules.hidden_extras + 1):
            moves |= {
                Claim(rank, cards, count)
                for rank in view.legal.ranks
                for cards in combinations(view.hand, laid)
            }
    return moves


def reachable(view, memory, draft):
    if draft.part == drafts.DONE:
        return {move_of(view, draft.rank, draft.laid, draft.count)}
    moves = set()
    for option in range(draft.options):
        twin = drafts.Draft()
        vars(twin).update(
            {name: value[:] if isinstance(value, list) else value for name, value in vars(draft).items()}
        )
        drafts.choose(memory, twin, option)
        moves |= reachable(view, memory, twin)
    return moves


@pytest.mark.parametrize("seed", range(24))
@pytest.mark.parametrize("counts", [turns.claim_counts, two_or_three, lambda _, held: (held, held)])
def test_the_parts_of_a_play_reach_exactly_the_legal_moves(seed, counts, monkeypatch):
    monkeypatch.setattr(turns, "claim_counts", counts)
    rules, players = random_table(Random(seed))
    rules = Rules(
        rules.preset, **rules.changes() | {"hand-size": 2 + seed % 5, "decks": 2 + 2 * (players > 8)}
    )
    game = Game(rules, players, seed=seed)
    list(play_out(game, [built_in("honest")] * players, seed % 2))
    if game.over:
        game = Game(rules, players, seed=seed)
    view, draft = game.view(game.turn), drafts.Draft()
    drafts.begin(memory := Follower().follow(view), draft, view.legal.skip is not None)
    legal, found = legal_moves(view), reachable(view, memory, draft)
    winning = {
        move
        for move in legal
        if isinstance(move, Claim)
        and move.cards == view.hand
        and not view.deck.is_lie(move.rank, move.count, move.cards)
    }
    assert found <= winning if winning else found == legal
    assert found


def test_beliefs_allow_that_true_cards_were_kept_back():
    hand = "A A " + "2 3 4 5 6 7 " * 4
    seen = f"players: Ann, Ben\nme: Ann\nfirst: Ben\nAnn holds {hand}\n"
    # With two players Ann knows that Ben has the other two Aces.
    claimed = read_view(f"{seen}Ben claims two Aces")
    assert 0.02 < Follower().follow(claimed).doubt < 0.5
    stood = read_view(f"{seen}Ben claims two Aces\nAnn claims one Two with 2")
    assert 0.04 < expected(Follower().follow(stood), 1, Rank.ACE - 1) < 1
    caught = read_view(f"{seen}Ben claims two Aces\nAnn calls\nBen shows K K\nBen takes")
    assert expected(Follower().follow(caught), 1, Rank.ACE - 1) == pytest.approx(2, abs=0.01)


def test_weights_are_small_and_read_back_as_written(tmp_path):
    assert sum(file_of(name).stat().st_size for name in (None, *SPECIALITIES)) < 2_000_000
    network.save(shipped(), tmp_path / "copy.npz")
    np.testing.assert_equal(network.load(tmp_path / "copy.npz"), shipped())


@pytest.mark.parametrize(
    ("rules", "players", "speciality"),
    [
        *((Rules(name), 4, name) for name in FOR_COMPANY),
        (Rules("mentiroso"), 3, "verish"),
        (Rules("classic"), 2, "classic-for-two"),
        (for_two("same-rank"), 2, "same-rank-for-two"),
        (for_two("dynamic"), 2, "adjacent-for-two"),
        (for_two("mentiroso"), 2, "verish-for-two"),
        (for_two(Rules(hand_size=7)), 2, "classic-for-two"),
        (for_two(Rules(hand_size=20)), 2, None),
        (for_two("classic"), 3, None),
        (Rules(wild="jokers"), 2, None),
        (Rules("dynamic", places=1, play_limit=60, decks=1), 3, "dynamic"),
        (Rules(order="up-down-same", opening="any", next_after_call="caller-if-right"), 4, "adjacent"),
        (Rules("adjacent"), 5, None),
        (Rules("adjacent", decks=2), 4, None),
        (Rules(wild="jokers"), 4, None),
    ],
)
def test_a_specialist_plays_only_the_game_that_it_was_trained_at(rules, players, speciality):
    assert speciality_of(rules, players) == speciality


def test_weights_of_format_2_still_open():
    weights = network.load(Path(__file__).parent / "kept" / "weights-2.npz")
    assert {name: array.shape for name, array in weights.items()} == network.SHAPES


def test_weights_that_are_damaged_or_of_another_format_are_refused(tmp_path):
    (tmp_path / "cut.npz").write_bytes(file_of().read_bytes()[:999])
    np.savez(tmp_path / "old.npz", format=1, first=np.zeros((206, 128)))
    network.save({**shipped(), "score": np.zeros(3)}, tmp_path / "odd.npz")
    for name, cause in (
        ("cut", "cannot be read"),
        ("old", "format 1, and this release reads"),
        ("odd", "damaged"),
    ):
        with pytest.raises(CheatError, match=cause):
            network.load(tmp_path / f"{name}.npz")
