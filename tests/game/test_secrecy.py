"""Two games that differ only in cards a seat has not seen must look the same to that seat."""

import pickle
from random import Random

import pytest
from hypothesis import assume, given, settings

from idoubtit import Game, IllegalMove, Rules
from idoubtit.game.events import Discards
from idoubtit.game.referee import facts
from idoubtit.game.secrets import Secret, sight
from idoubtit.record import write
from tests.game.model import models, played, wild_move


def told(game, seat, move):
    """All that reaches a seat: its view, down to the private attributes, and the answer to a move."""
    try:
        answer = game.check(move, by=seat)
    except IllegalMove as error:
        answer = error.args
    return repr(vars(game.view(seat))), answer, game.sizes, game.pile_size, game.may_draw


def same_discards(model, other):
    one, two = model.new_game(), model.new_game(other)
    for step in [None, *model.script]:
        if step is not None:
            model.act(one, step)
            model.act(two, step, other)
        if [each for each in facts(one) if type(each) is Discards] != [
            each for each in facts(two) if type(each) is Discards
        ]:
            return False
    return True


@settings(max_examples=200, deadline=None, derandomize=True, database=None)
@given(models)
def test_unseen_cards_change_nothing_that_a_seat_is_told(model):
    played(model, turns=model.random.randint(1, 30))
    seat = model.random.randrange(model.count)
    unseen = [card for card in range(len(model.rank_of)) if card not in model.seen[seat]]
    other = list(model.rank_of)
    for card, twin in zip(unseen, model.random.sample(unseen, len(unseen)), strict=True):
        other[card] = model.rank_of[twin]
    assume(other != model.rank_of)
    # Discards are public, so the other game must have the very same ones.
    assume(model.rules.discard == "none" or same_discards(model, other))

    one, two, random = model.new_game(), model.new_game(other), Random(0)
    for step in model.script:
        model.act(one, step)
        model.act(two, step, other)
        move = wild_move(random)
        assert told(one, seat, move) == told(two, seat, move)
    assert write(one.view(seat)) == write(two.view(seat))
    assert [sight(fact, None) for fact in facts(one)] == [sight(fact, None) for fact in facts(two)]


def short_game(**settings):
    return Game(Rules(hand_size=4, **settings), 3, hands=["A 5 6 7", "2 8 9 10", "3 J Q K"])


def test_hidden_extras_do_not_show_in_any_count():
    plain, padded = short_game(hidden_extras=2), short_game(hidden_extras=2)
    plain.claim("A", "A")
    padded.claim("A", "A 5 6", count=1)
    for game in (plain, padded):
        game.settle()
        game.claim("2", "2")
    assert repr(vars(plain.view(1))) == repr(vars(padded.view(1)))
    assert (padded.sizes, padded.pile_size) == ([3, 3, 4], 2)
    padded.call(2)
    assert padded.view(1).sizes == [1, 3, 8]


def test_a_pile_is_picked_up_in_no_order():
    records = set()
    for first, second in [("5", "8"), ("8", "5")]:
        game = Game(Rules(hand_size=3), 3, hands=["5 8 K", "5 8 K", "3 4 4"])
        for rank, card in [("A", first), ("2", second), ("3", "4")]:
            game.settle()
            game.claim(rank, card)
        game.call(0)
        records.add(write(game.view(2)))
    assert len(records) == 1


def test_a_view_holds_no_way_back_to_the_game():
    game = short_game()
    game.claim("A", "5")
    assert b"referee" not in pickle.dumps(game.view(1))
    assert b"secrets" not in pickle.dumps(game.view(1))


@pytest.mark.parametrize("seat", [0, 1, None])
def test_a_new_kind_of_secret_is_seen_by_nobody(seat):
    class Peeked(Secret, frozen=True):
        card: str

    assert sight(Peeked(0, "A"), seat) is None
