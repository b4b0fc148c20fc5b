"""The PettingZoo environment."""

import hashlib
import json
from pathlib import Path
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from idoubtit import CheatError, Game, IllegalMove, Rank, Rules
from idoubtit.env import Policy, batch_env, cheat_v1, env
from idoubtit.env.showing import BELIEVE, CALL, CLAIM, DONE, LAY, SKIP
from idoubtit.record import read_game
from tests.game.model import Model, played, random_table
from tests.game.test_secrecy import same_discards

TABLES = [("classic", 4), ("adjacent", 3), (Rules("dynamic", hidden_extras=2), 5), ("same-rank", 2)]
TABLES += [("verish", 3), ("mentiroso", 4), (Rules("dynamic", wild="jokers", pack=36, discard="fours"), 4)]
# Made by `play_out` with the code that first had this version. Never edit them.
RELEASED = list(map(json.loads, Path(__file__).with_name("env-version-1.jsonl").read_text().splitlines()))


def play_out(table, random, among=9):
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
            legal = np.flatnonzero(seen["action_mask"])[:among]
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
    ends, _ = play_out(table, Random(seed), among=30)
    game = read_game(table.render())
    assert set(ends) == set(table.possible_agents)
    assert {end[1:] for end in ends.values()} == {(game.over, not game.over)}
    assert sum(end[0] for end in ends.values()) == pytest.approx(0)
    assert not game.out or ends[game.players[game.out[0]]][0] == 1
    if game.over:
        rewards = [ends[name][0] for name in game.players]
        assert game.places == tuple(1 + sum(other > own for other in rewards) for own in rewards)


@pytest.mark.parametrize("row", RELEASED)
def test_it_plays_as_it_was_released(row):
    rules = Rules(row["preset"], **row["settings"])
    table = env(rules, row["players"], max_moves=row["max_moves"])
    table.reset(seed=row["seed"])
    ends, digest = play_out(table, Random(row["seed"]), among=30)
    assert table.metadata["name"] == "cheat_v1"
    assert str(table.action_space("player_0")) == row["actions"]
    assert (digest, [list(ends[agent]) for agent in table.possible_agents]) == (row["digest"], row["ends"])


def test_asking_for_version_0_names_the_new_one():
    class Old(Policy):
        version = 0

        def act(self, observation, action_mask):
            return action_mask.argmax()

    for ask in (lambda: env(version=0), lambda: batch_env(version=0), lambda: Old().play(Game().view(0))):
        with pytest.raises(CheatError, match=r"no version 0 .* cheat_v1"):
            ask()
    with pytest.raises(CheatError, match=r"no version 0 .* cheat_v1"):
        from idoubtit.env import cheat_v0  # noqa: F401
    assert cheat_v1.env().metadata["name"] == cheat_v1.raw_env("verish", 3).metadata["name"] == "cheat_v1"


def dealt(hands, **settings):
    table = env(Rules(hand_size=len(hands[0].split()), **settings), len(hands))
    table.reset(seed=0, options={"first": 0, "hands": hands})
    return table


def test_it_shows_jokers_and_discards_where_the_manual_says():
    table = dealt(["7 9 K * *", "A A A A 8"], pack=32, wild="jokers", discard="fours")
    table.step(CLAIM + 13 + Rank.SEVEN - 1)
    table.step(LAY + Rank.JOKER - 1)
    seen = table.observe("player_0")
    parts = np.split(seen["observation"][4:], np.cumsum([14] * 4 + [13] * 4 + [4 * 2 + 2 * 13, 7, 2, 14]))
    hand, picked, _, wild, allowed, claim, in_play, discarded, _, kind, seat, cards, _ = (
        {int(at) + 1: part[at] for at in np.flatnonzero(part)} for part in parts
    )
    assert (hand, picked, wild) == ({7: 1, 9: 1, 13: 1, 14: 1}, {14: 1}, {14: 1})
    assert (allowed, claim, list(in_play), discarded) == ({7: 1}, {7: 2}, list(range(7, 14)), {1: 1})
    assert (kind, seat, cards) == ({7: 1}, {2: 1}, {1: 4})
    assert list(np.flatnonzero(seen["action_mask"])) == [3 + card for card in hand]


@pytest.mark.parametrize(("last_call", "rewards"), [("counts", [1, -1, 0]), ("free", [1, -0.5, -0.5])])
def test_it_rewards_by_places(last_call, rewards):
    table = dealt(["*", "3", "5"], wild="jokers", last_call=last_call)
    for action in (CLAIM, LAY + Rank.JOKER - 1, CALL):
        table.step(action)
    assert list(table.rewards.values()) == rewards


def test_the_deals_discards_can_put_the_first_player_out_or_end_the_game():
    hands = ["9 9 9 9", "3 4 5 6", "3 4 5 6"]
    assert dealt(hands, discard="fours", places=2).agent_selection == "player_1"
    ends, _ = play_out(dealt(hands, discard="fours"), Random(0))
    assert list(ends.values()) == [(1, True, False), (-0.5, True, False), (-0.5, True, False)]


def test_a_shuffle_that_ends_the_game_at_once_is_dealt_again(monkeypatch):
    deals = [["3 4 5 6", "3 4 5 6"], ["9 9 9 9", "3 4 5 6"]]
    monkeypatch.setattr(cheat_v1, "Game", lambda *given, **deal: Game(*given, hands=deals.pop(), **deal))
    table = env(Rules(hand_size=4, discard="fours"), 2)
    table.reset(seed=0)
    assert table.last()[0]["action_mask"].any() and not deals


@pytest.mark.parametrize("seed", range(25))
def test_unseen_cards_change_no_observation(seed):
    random = Random(seed)
    rules, players = random_table(random)
    model = Model(rules, players, random)
    played(model, turns=12)
    seat = random.randrange(players)
    unseen = [card for card in range(len(model.rank_of)) if card not in model.seen[seat]]
    other = list(model.rank_of)
    for _ in range(8):
        tried = list(other)
        some = random.sample(unseen, min(len(unseen), 6) if rules.discard == "fours" else len(unseen))
        for card, twin in zip(some, random.sample(some, len(some)), strict=True):
            tried[card] = other[twin]
        # Discards are public, so the other game must have the very same ones.
        if rules.discard == "none" or same_discards(model, tried):
            other = tried
    assert sights(model, model.rank_of, seat) == sights(model, other, seat)


def sights(model, ranks, seat):
    """All that `seat` observes, after every single action, as the model's game is played with these cards."""
    table, seen = env(model.rules, model.count), []
    starter = ranks[model.starter[0]] if model.starter else None
    hands = [model.ranks(hand, ranks) for hand in model.deal]
    table.reset(options={"first": model.first, "hands": hands, "starter": starter})
    game = table.unwrapped.game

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
                game.draw = lambda *_, step=step, **__: Game.draw(game, ranks[step[-1]])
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


@pytest.mark.parametrize("options", [{"version": 2}, {"players": 11}, {"rules": "poker"}, {"max_moves": 0}])
def test_what_cannot_be_played_is_refused(options):
    with pytest.raises(CheatError):
        env(**options)
