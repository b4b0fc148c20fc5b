"""Short packs, wild cards and discards, at the edges that random games seldom reach."""

import pytest

from idoubtit import RANKS, Claim, Game, IllegalMove, Rank, Rules, RulesError, events
from idoubtit.game.cards import spell
from idoubtit.record import RecordError, read_game, read_view, write


def game_of(*hands, preset="classic", starter=None, **settings):
    rules = Rules(preset, **{"hand_size": len(hands[0].split())} | settings)
    return Game(rules, ["Ann", "Ben", "Cy"][: len(hands)], hands=hands, starter=starter)


def test_a_joker_is_a_card_but_not_one_of_the_ranks():
    assert list(Rank) == list(RANKS) == list(reversed(Rank))[::-1]
    assert len(Rank) == 13
    assert Claim("K", "* jk K 🃏").cards == (Rank.KING, Rank.JOKER, Rank.JOKER, Rank.JOKER)


def test_wild_twos_need_a_pack_with_twos():
    assert len(Rules(pack=40, wild="twos").deck_for(4).ranks) == 9
    with pytest.raises(RulesError, match="needs a pack with Twos"):
        Rules(pack=36, wild="twos")


def test_a_wild_card_counts_as_any_rank_and_is_never_claimed():
    game = game_of("A 2 5", "3 4 5", wild="twos", opening="any")
    with pytest.raises(IllegalMove, match="Twos are wild"):
        game.claim("2", "2")
    game.claim("A", "A 2")
    assert not game.call("Ben")
    assert spell(game.may_claim) == "3"


@pytest.mark.parametrize(("wild", "starter"), [("twos", "2"), ("jokers", "Joker")])
def test_a_wild_starter_gives_a_free_choice(wild, starter):
    game = game_of("A 5", "3 4", starter=starter, opening="starter", passing="free", wild=wild)
    assert game.may_claim == game.deck.ranks
    assert not game.may_pass


def test_with_the_aces_gone_the_game_opens_on_the_lowest_rank():
    game = game_of("7 8 9 10 J", "A A A A K", pack=32, discard="fours")
    assert (spell(game.may_claim), game.sizes) == ("7", [5, 1])


def test_discards_at_the_deal_can_end_the_game_and_then_nobody_else_discards():
    game = game_of("3 4 5 6", "9 9 9 9", "K K K K", discard="fours")
    assert (game.over, game.out, game.sizes, game.places) == (True, [1], [4, 0, 4], (2, 1, 2))
    assert read_view(write(game.view(2))).over


@pytest.mark.parametrize("extras", [0, 1])
def test_a_draw_can_put_a_player_out_with_no_reshuffle(extras):
    settings = {"passing": "draw", "discard": "fours", "places": 2, "hidden_extras": extras}
    game = game_of("A 4 4 5", "9 9 9 K", "3 6 7 8", **settings)
    game.claim("A", "A")
    game.settle()
    game.claim("2", "K")
    game.settle()
    game.draw("J")
    game.draw("Q")
    game.draw("9")
    assert (game.out, game.turn, game.pile_size) == ([1], 2, 2)
    assert read_view(write(game.view(0))).out == [1]


def test_a_rank_that_has_left_makes_the_choice_free_so_nobody_may_pass():
    game = game_of("7 7 8 9", "7 7 J Q", preset="same-rank", rank_after_call="continue", discard="fours")
    game.claim("7", "7 7")
    game.call("Ben")
    assert Rank.SEVEN not in game.may_claim
    assert len(game.may_claim) == 12
    with pytest.raises(IllegalMove, match="free choice"):
        game.pass_turn()


@pytest.mark.parametrize(("last_call", "places"), [("counts", (1, 3, 2)), ("free", (1, 2, 2))])
def test_a_free_last_call_does_not_cost_a_place(last_call, places):
    game = game_of("A A", "3 4", "5 6", last_call=last_call)
    game.claim("A", "A A")
    game.call("Ben")
    assert (game.places, len(game.hand("Ben"))) == (places, 4)


def test_an_ending_by_discards_counts_as_it_stands():
    game = game_of("A 5", "A A", "A 6", last_call="free", discard="fours", decks=2, order="up-down-same")
    game.claim("A", "A")
    game.settle()
    game.claim("A", "A")
    game.settle()
    game.claim("A", "A")
    assert not game.call("Ben")
    assert (game.out, game.places) == ([1], (2, 1, 2))
    assert isinstance(game.view(0).events[-3], events.Discards)


HEAD = "discard: fours\nhand-size: 5\nplayers: Ann, Ben\n"
DEAL = "Ann holds A 9 9 9 9\nBen holds 3 4 5 6 7\n"


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (DEAL + "Ben discards 9 9 9 9", "Ben has no four Nines"),
        (DEAL + "Ann discards 9 9 9 9\nAnn discards 9 9 9 9", "Ann has no four Nines"),
        (DEAL + "Ann discards 9 9 9", "four cards of one rank"),
        (DEAL + "Ann claims one Ace with 9", "not in their hand"),
        ("Ann holds A 9 9 9 Joker", "no Jokers in this pack"),
        ("me: Ann\nAnn holds A 9 9 9 9\nAnn claims one Ace with A", "must be discarded first"),
        ("me: Ann\nAnn holds A 9 9 9 *", "no Jokers in this pack"),
    ],
)
def test_a_record_that_cannot_be_so_says_why(lines, cause):
    with pytest.raises(RecordError, match=cause):
        (read_view if "me:" in lines else read_game)(HEAD + lines)
