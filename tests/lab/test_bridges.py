"""The batched environment against the PettingZoo one, bots inside that, and policies outside it."""

from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test
from pettingzoo.utils import wrappers

from idoubtit import CheatError, Claim, Game, IllegalMove, Rank, Rules
from idoubtit.bots import Bot
from idoubtit.bots.expert import network
from idoubtit.bots.expert.shipped import shipped
from idoubtit.bots.playing import play_out
from idoubtit.env import Policy, batch_env, env
from idoubtit.env.showing import BELIEVE, CALL, LAY, SKIP
from idoubtit.lab import arena
from idoubtit.record import read_game, write
from tests.game.model import random_table


def some_action(mask, random):
    """Mostly small claims and few calls, so that players go out."""
    legal = np.flatnonzero(mask)
    if mask[BELIEVE]:
        return CALL if random.random() < 0.12 else BELIEVE
    return SKIP if mask[SKIP] and random.random() < 0.3 else random.choice(legal[:40])


def deal_alike(one, batch):
    dealt, players = batch.news[0]["events"], len(one.possible_agents)
    hands = [np.repeat(np.arange(1, 15), dealt[seat]["cards"]).tolist() for seat in range(players)]
    starter = int(dealt[players]["rank"]) + 1 if one.unwrapped.rules.opening == "starter" else None
    one.reset(options={"first": int(batch.news[0]["first"]), "hands": hands, "starter": starter})


def compare(rules, players, steps, random, max_moves=60):
    """Gives how each game ended."""
    batch = batch_env(rules, players, tables=2, max_moves=max_moves)
    one, step, ends = (
        env(rules, players, max_moves=max_moves),
        batch.reset(seed=random.getrandbits(9)),
        [],
    )
    deal_alike(one, batch)
    for _ in range(steps):
        seen = one.observe(one.agent_selection)
        assert one.agent_selection == f"player_{step.seat[0]}"
        assert step.observation[0].tolist() == seen["observation"].tolist()
        assert step.action_mask[0].tolist() == seen["action_mask"].tolist()
        actions = [some_action(mask, random) for mask in step.action_mask]
        game, stock = one.unwrapped.game, batch.tables[0]["stock"].copy()
        step = batch.step(actions)
        if actions[0] == SKIP and rules.passing == "draw":
            if step.terminated[0] or step.truncated[0]:  # The card that was drawn has gone with its game.
                deal_alike(one, batch)
                continue
            drawn = Rank((stock - batch.tables[0]["stock"]).argmax() + 1)
            game.draw = lambda game=game, drawn=drawn: Game.draw(game, drawn)
        one.step(actions[0])
        assert step.rewards[0] == pytest.approx(list(one.rewards.values()))
        end = one.terminations["player_0"], one.truncations["player_0"]
        assert (step.terminated[0], step.truncated[0]) == end
        if any(end):
            ends.append(end)
            deal_alike(one, batch)
    return ends


def test_the_batch_is_equal_step_for_step_under_any_rules():
    """One test, so that the compiling is paid for once."""
    ends = []
    for seed in range(30):
        rules, players = random_table(random := Random(seed))
        ends += compare(rules, players, 250, random)
    for rules in (
        Rules("classic"),
        Rules("same-rank", play_limit=9),
        Rules("dynamic", hand_size=4, hidden_extras=2),
    ):
        ends += compare(rules, 4, 400, Random(0))
    assert min(ends.count((True, False)), ends.count((False, True))) > 1

    batch, again = batch_env(tables=3), batch_env(tables=3)
    with pytest.raises(CheatError, match="reset before step"):
        batch.step([0, 0, 0])
    first = batch.reset(seed=1)
    legal = first.action_mask.argmax(1)
    assert len({row.tobytes() for row in first.observation}) == 3
    for wrong in (CALL, -1, 9999):
        with pytest.raises(IllegalMove, match=f"action {wrong} is not in the action mask of table 2"):
            batch.step([*legal[:2], wrong])
    with pytest.raises(CheatError, match="takes 3 whole numbers"):
        batch.step(legal * 1.0)
    again.reset(seed=1)
    assert (batch.step(legal).observation == again.step(legal).observation).all()


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_pettingzoo_accepts_a_table_with_opponents():
    api_test(env("dynamic", max_moves=20, opponents=["casual", "random"]), num_cycles=40)
    seed_test(lambda: env(max_moves=20, opponents=["easy"] * 3), num_cycles=20)


@pytest.mark.parametrize("rules", [Rules("dynamic", hidden_extras=1), Rules("mentiroso")])
def test_opponents_play_their_seats_and_the_agent_gets_its_reward(rules):
    table, random = env(rules, 3, render_mode="ansi", opponents=["sharp", "honest"]), Random(0)
    table.reset(seed=0)
    for agent in table.agent_iter():
        seen, reward, terminated, _, _ = table.last()
        assert agent == "player_0"
        table.step(None if terminated else random.choice(np.flatnonzero(seen["action_mask"])))
    mine, *others = read_game(table.render()).places
    assert table.unwrapped.view(agent).over
    assert mine > 1
    assert reward == sum((other > mine) - (other < mine) for other in others) / 2


@pytest.mark.parametrize("opponents", [[], ["casual"], ["casual"] * 3])
def test_pettingzoo_s_wrappers_end_a_game_and_begin_the_next(opponents):
    table = wrappers.TerminateIllegalWrapper(env(max_moves=9, opponents=opponents), -1)
    table = wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(table))
    table, rewards = wrappers.MultiEpisodeEnv(table, 2), []
    table.reset(seed=0)
    offender = table.agent_selection
    table.step(int(table.last()[0]["action_mask"].argmin()))
    while table.agents:
        seen, reward, terminated, truncated, _ = table.last()
        rewards += [(table.agent_selection, reward)] * (terminated or truncated)
        table.step(None if terminated or truncated else int(seen["action_mask"].argmax()))
    agents = table.possible_agents
    assert rewards[: len(agents)] == [(agent, -(agent == offender)) for agent in agents]
    assert len(rewards) == 2 * len(agents) and table.unwrapped.view("player_3").claims_settled == 9


class Cheats(Bot):
    def play(self, view):
        return Claim(view.may_claim[0], [Rank.ACE] * 9)

    def call(self, view):
        return False


def test_opponents_that_cannot_play_are_named():
    with pytest.raises(CheatError, match="at most 3 bots"):
        env(opponents=["easy"] * 4)
    with pytest.raises(CheatError, match="is not a bot"):
        env(opponents=["nobody at all"])
    with pytest.raises(CheatError, match=r"Cheats.* forfeits: illegal"):
        env(players=2, opponents=[Cheats]).reset(options={"first": 1})


@pytest.mark.parametrize("seed", range(8))
def test_a_policy_is_shown_in_a_game_what_the_environment_shows(seed):
    rules, players = random_table(random := Random(seed)) if seed else (Rules(hidden_extras=1), 3)
    table = env(rules, players, max_moves=12, render_mode="ansi")
    table.reset(seed=seed)
    game, random = table.unwrapped.game.copy(), Random(seed)

    class Twin(Policy):
        def act(self, observation, action_mask):
            seen = table.last()[0]
            assert observation.tolist() == seen["observation"].tolist()
            assert action_mask.tolist() == seen["action_mask"].tolist()
            table.step(action := some_action(action_mask, random))
            return action

    list(play_out(game, [Twin()] * players, 12))
    assert write(game) == table.render()


def test_a_policy_and_a_file_of_weights_enter_the_arena(tmp_path):
    class Careless(Policy):
        def act(self, observation, action_mask):
            return LAY

    network.save(shipped("adjacent-for-two"), tmp_path / "mine.npz")
    mine, expert = (
        arena([name, "easy"], "dynamic", games=2) for name in (str(tmp_path / "mine.npz"), "expert")
    )
    assert (mine.mean_moves, mine.standings[0].wins) == (expert.mean_moves, 2)
    assert arena([Careless, "easy"], games=2).forfeited == 2
    with pytest.raises(CheatError, match=r"none\.npz does not exist"):
        arena(["none.npz", "easy"])
