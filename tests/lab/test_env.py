"""The PettingZoo environment."""

import hashlib
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from idoubtit import CheatError, IllegalMove, Rules
from idoubtit.env import env
from idoubtit.env.cheat_v0 import BELIEVE, CALL, CLAIM, DONE, LAY, SKIP
from idoubtit.record import read_game
from tests.game.model import played, random_model, random_table

TABLES = [("classic", 4), ("adjacent", 3), (Rules("dynamic", hidden_extras=2), 5), ("same-rank", 2)]


def play_out(table, random):
    """Gives each agent's last reward, termination and truncation, and a digest of all it saw."""
    ends, digest = {}, hashlib.sha256()
    for agent in table.agent_iter():
        seen, reward, terminated, truncated, _ = table.last()
        assert table.observation_space(agent).contains(seen)
        digest.update(seen["observation"].astype(np.uint8).tobytes() + seen["action_mask"].tobytes())
        if terminated or truncated:
            ends[agent] = reward, terminated, truncated
            table.step(None)
        else:
            legal = np.flatnonzero(seen["action_mask"])[:9]
            table.step(BELIEVE if legal[0] == BELIEVE and random.random() < 0.9 else random.choice(legal))
    return ends, digest.hexdigest()[:12]


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(("rules", "players"), TABLES)
def test_pettingzoo_accepts_it(rules, players):
    api_test(env(rules, players, max_moves=20), num_cycles=60)
    seed_test(lambda: env(rules, players, max_moves=20), num_cycles=30)


@pytest.mark.parametrize("seed", range(15))
def test_masked_play_is_a_legal_game_under_any_rules(seed):
    table = env(*random_table(Random(seed)), max_moves=25, render_mode="ansi")
    table.reset(seed=seed)
    ends, _ = play_out(table, Random(seed))
    game = read_game(table.render())
    assert set(ends) == set(table.possible_agents)
    assert {end[1:] for end in ends.values()} == {(game.over, not game.over)}
    assert sum(end[0] for end in ends.values()) == pytest.approx(0)
    assert not game.out or ends[game.players[game.out[0]]][0] == 1


def test_version_0_never_changes():
    table = env("dynamic", 4, max_moves=30)
    table.reset(seed=0)
    assert play_out(table, Random(0))[1] == "1f921f5be4a6"


@pytest.mark.parametrize("seed", range(25))
def test_unseen_cards_change_no_observation(seed):
    model = random_model(seed)
    played(model, turns=12)
    seat = model.random.randrange(model.count)
    unseen = [card for card in range(len(model.rank_of)) if card not in model.seen[seat]]
    other = list(model.rank_of)
    for card, twin in zip(unseen, model.random.sample(unseen, len(unseen)), strict=True):
        other[card] = model.rank_of[twin]
    assert sights(model, model.rank_of, seat) == sights(model, other, seat)


def sights(model, ranks, seat):
    """All that `seat` observes, after every single action, as the model's game is played with these cards."""
    table, seen = env(model.rules, model.count), []
    starter = ranks[model.starter[0]] if model.starter else None
    hands = [model.ranks(hand, ranks) for hand in model.deal]
    table.reset(options={"first": model.first, "hands": hands, "starter": starter})
    game = table.unwrapped._game

    def act(*actions):
        for action in actions:
            table.step(action)
            seen.append([part.tobytes() for part in table.observe(f"player_{seat}").values()])

    for step in model.script:
        match step:
            case "claim", rank, cards, count:
                before = game.claims_settled
                act(CLAIM + 13 * (count - 1) + rank - 1, *(LAY + ranks[card] - 1 for card in cards))
                if game.open_claim is None and game.claims_settled == before:
                    act(DONE)
            case "call", caller:
                act(*[BELIEVE] * game.callers.index(caller), CALL)
            case ("settle",):
                act(*[BELIEVE] * len(game.callers))
            case _:
                # A draw is the model's card, not the environment's chance.
                game._from_stock = lambda _, step=step: type(game)._from_stock(game, ranks[step[-1]])
                act(SKIP)
    return seen


def test_a_play_in_the_making_is_hidden_from_the_others():
    table = env()
    table.reset(seed=0, options={"first": 0})
    before = table.observe("player_1")["observation"]
    table.step(CLAIM + 13)
    table.step(np.flatnonzero(table.observe("player_0")["action_mask"])[0])
    assert (table.observe("player_1")["observation"] == before).all()


@pytest.mark.parametrize("action", [CALL, -1, 10_000, None])
def test_an_action_outside_the_mask_is_refused_and_changes_nothing(action):
    table = env()
    table.reset(seed=0)
    before = table.last()[0]["observation"]
    with pytest.raises(IllegalMove, match="not in the action mask"):
        table.step(action)
    assert (table.last()[0]["observation"] == before).all()


@pytest.mark.parametrize("options", [{"version": 1}, {"players": 11}, {"rules": "poker"}, {"max_moves": 0}])
def test_what_cannot_be_played_is_refused(options):
    with pytest.raises(CheatError):
        env(**options)
