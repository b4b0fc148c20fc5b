"""What holds under every combination of rules."""

import pickle
from random import Random

from hypothesis import given, settings

from idoubtit import RANKS, Claim, Draw, IllegalMove, Pass, Rank
from idoubtit.game.movements import Layout, Place
from idoubtit.game.referee import facts
from idoubtit.game.secrets import face_up
from tests.game.model import models, play_on, played, public, wild_move


def games(count):
    return settings(max_examples=count, deadline=None, derandomize=True, database=None)


@games(400)
@given(models)
def test_the_game_agrees_with_a_second_referee(model):
    game = model.new_game()
    for turn_complete in play_on(model, game):
        if turn_complete:
            assert [game.hand(seat) for seat in range(model.count)] == list(map(model.ranks, model.hands))
            assert (game.pile, game.stock) == (model.ranks(model.pile), model.ranks(model.stock))
            assert (game.turn, game.out, game.over) == (model.turn, model.out, model.turn is None)
            assert list(game.may_claim) == model.wanted
            assert game.over or (game.may_draw, game.may_pass) == (model.may_draw, model.may_pass)
            assert game.over or game.counts_for(len(game.hand(game.turn))) == tuple(model.counts)


@games(150)
@given(models)
def test_cards_are_conserved(model):
    game = model.new_game()
    for _ in play_on(model, game):
        held = [card for seat in range(model.count) for card in game.hand(seat)]
        assert sorted(
            [*held, *game.pile, *game.stock, *model.ranks(model.aside), *game.discarded * 4]
        ) == sorted(model.rank_of)


@games(150)
@given(models)
def test_there_is_always_a_legal_move(model):
    game = model.new_game()
    for _ in play_on(model, game):
        assert [game.over, game.open_claim is not None, game.turn is not None].count(True) == 1
        if game.turn is not None:
            hand = game.hand(game.turn)
            game.check(Claim(game.may_claim[0], hand[: game.counts_for(len(hand))[0]]))
        assert bool(game.callers) == (game.open_claim is not None)


@games(150)
@given(models)
def test_the_account_of_cards_moving_agrees_with_the_referee(model):
    game = played(model)
    layout = Layout(game.deck.cards, Rank, int)
    for fact in facts(game):
        layout.follow(face_up(fact))
    assert [tuple(layout[seat]) for seat in range(model.count)] == list(map(model.ranks, model.hands))
    assert tuple(sorted(layout[Place.LAST_PLAY] + layout[Place.BENEATH])) == game.pile
    places = {Place.STOCK: model.stock, Place.ASIDE: model.aside, Place.DISCARDS: model.discards}
    assert all(tuple(layout[place]) == model.ranks(cards) for place, cards in places.items())


def everything(game):
    hidden = [game.hand(seat) for seat in range(len(game.players))], game.pile, game.stock
    return repr((public(game), game.stock_size, hidden, len(facts(game))))


@games(80)
@given(models)
def test_an_illegal_move_changes_nothing(model):
    game, random = model.new_game(), Random(0)
    for _ in play_on(model, game, turns=40):
        before, move = everything(game), wild_move(random)
        try:
            game.check(move)
        except IllegalMove as foretold:
            assert refusal(game.play, move) == foretold.args
        for seat in set(range(model.count)) - set(game.callers):
            assert refusal(game.call, seat)[0] in ("call", "callers", "over")
        assert everything(game) == before


def refusal(action, argument):
    try:
        action(argument)
    except IllegalMove as error:
        return error.args
    raise AssertionError(f"{argument} was allowed")


@games(120)
@given(models)
def test_each_view_agrees_with_the_game(model):
    game = model.new_game()
    for _ in play_on(model, game, turns=50):
        for seat in (0, model.count - 1):
            view = game.view(seat)
            assert public(view) == public(game)
            assert view.hand == game.hand(seat)
            assert game.may_draw or not view.may_draw
            assert model.rules.hidden_extras or view.stock_size == len(game.stock)


@games(40)
@given(models)
def test_legal_is_what_the_referee_allows(model):
    game = model.new_game()
    for _ in play_on(model, game, turns=12):
        for seat in (0, model.count - 1):
            legal, hand = game.view(seat).legal, game.hand(seat)
            assert legal.may_call == (seat in game.callers)
            assert legal.may_pass == allowed(game, Pass(), seat)
            # Hidden extras can leave a seat unsure that the stock has a card.
            assert legal.may_draw in (allowed(game, Draw(), seat), *[False] * model.rules.hidden_extras)
            assert legal.ranks == tuple(
                rank for rank in RANKS if allowed(game, Claim(rank, hand[: min(legal.counts or [1])]), seat)
            )
            assert legal.counts == tuple(
                count
                for count in range(len(hand) + 2)
                if allowed(game, Claim(min(legal.ranks or RANKS), hand[:count], count), seat)
            )


def allowed(game, move, seat):
    try:
        game.check(move, by=seat)
    except IllegalMove:
        return False
    return True


@games(100)
@given(models)
def test_places_put_those_out_first_then_the_fewest_cards(model):
    game = played(model)
    scores = [
        (0, model.out.index(seat)) if seat in model.out else (1, len(hand) - model.forgiven[seat])
        for seat, hand in enumerate(model.hands)
    ]
    assert list(game.places) == [sorted(scores).index(score) + 1 for score in scores]


@games(60)
@given(models)
def test_a_pickled_game_plays_on_alike(model):
    game = played(model, turns=5)
    for _ in range(20):
        copy = pickle.loads(pickle.dumps(game))
        assert public(copy) == public(game)
        for step in model.take_turn() if model.turn is not None else ():
            model.act(game, step)
            model.act(copy, step)
        assert everything(copy) == everything(game)
