"""Playing short packs, wild cards and discards well, and not merely legally."""

from itertools import pairwise

import pytest

from idoubtit import Claim, Game, Rank, Rules, events
from idoubtit.bots import LEVELS, make_bot
from idoubtit.bots.reasoning import follower
from idoubtit.bots.reasoning.beliefs import expected
from idoubtit.bots.reasoning.follower import Follower
from idoubtit.game.movements import Movement, Place, movements
from idoubtit.lab import arena

THINKERS = ("casual", "sharp", "expert")


@pytest.mark.parametrize("level", LEVELS)
def test_wild_twos_go_down_with_the_last_cards(level):
    game = Game(Rules(wild="twos", hand_size=3), 2, hands=["A 2 2", "3 4 5"])
    assert make_bot(level, 0).play(game.view(0)) == Claim("A", "A 2 2")


@pytest.mark.parametrize("level", THINKERS)
def test_the_only_wild_card_is_kept_for_the_last_play(level):
    game = Game(Rules(wild="jokers", hand_size=2), 3, hands=["9 Joker", "3 4", "5 6"])
    assert make_bot(level, 0).play(game.view(0)) == Claim("A", "9")


@pytest.mark.parametrize("level", THINKERS)
def test_a_card_that_can_finish_is_kept_when_most_ranks_never_come_round(level):
    # With eight ranks and four seats, the first player claims only Aces and Tens.
    game = Game(Rules(pack=32, hand_size=3), 4, hands=["A 8 9", "7 7 7", "J J J", "K K K"])
    assert make_bot(level, 0).play(game.view(0)) in (Claim("A", "8"), Claim("A", "9"))


def test_casual_players_finish_when_most_ranks_never_come_round():
    assert arena(["casual"] * 4, Rules(pack=32), games=20).capped == 0


@pytest.mark.parametrize("backlog", [0, 200])
def test_discarded_cards_leave_the_memory(backlog, monkeypatch):
    monkeypatch.setattr(follower, "MAX_BACKLOG", backlog)
    game = Game(Rules(discard="fours", decks=2, hand_size=5), 2, hands=["A 3 4 5 6", "A A A A K"])
    memory = Follower().follow(game.view(0))
    aces = [expected(memory, place, 0) for place in range(4)]
    assert (aces[0], sum(aces)) == pytest.approx((1, 4))


def test_the_memory_follows_a_new_event_by_its_movements_alone(monkeypatch):
    class Gives(events.Event, frozen=True):
        pass

    gift = (Movement(Place.STOCK, 1, 2, (Rank.KING, Rank.KING)),)
    monkeypatch.setattr(follower, "movements", lambda event: gift if event == Gives() else movements(event))
    view = Game(Rules(hand_size=2), 2, hands=["A 3", "4 5"]).view(0)
    view.events.append(Gives())
    assert expected(Follower().follow(view), 1, Rank.KING - 1) >= 2


@pytest.mark.parametrize("preset", ["verish", "mentiroso"])
@pytest.mark.parametrize(("lower", "upper"), pairwise(LEVELS))
def test_each_level_beats_three_of_the_one_below_with_wild_cards_and_discards(lower, upper, preset):
    assert arena([upper, *[lower] * 3], Rules(preset, places=1), games=80).standings[0].share > 0.35
