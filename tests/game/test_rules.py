"""Settings, deals, names and the errors that name a rule."""

import pytest

from idoubtit import CheatError, Claim, Game, IllegalMove, Rank, Rules, RulesError
from idoubtit.game.describe import describe
from idoubtit.game.rules import SETTINGS
from idoubtit.record.header import read_setting


@pytest.mark.parametrize(
    ("players", "sizes"),
    [(3, [18, 17, 17]), (5, [11, 11, 10, 10, 10]), (6, [9, 9, 9, 9, 8, 8]), (8, [7] * 4 + [6] * 4)],
)
def test_extra_cards_go_to_the_seats_counted_from_the_first_player(players, sizes):
    game = Game(players=players, first=2)
    assert [len(game.hand((2 + seat) % players)) for seat in range(players)] == sizes


@pytest.mark.parametrize(
    ("preset", "second_deck"),
    [("classic", 9), ("adjacent", 5), ("dynamic", 5), ("same-rank", 5), ("verish", 9), ("mentiroso", 9)],
)
def test_decks_auto(preset, second_deck):
    assert [Game(preset, players).decks for players in (second_deck - 1, second_deck)] == [1, 2]


@pytest.mark.parametrize(
    ("settings", "players", "reason"),
    [
        ({"max_cards": 0}, 4, "max-cards is any or a number from 1"),
        ({"places": True}, 4, "places is a number from 1 to 9"),
        ({"decks": 5}, 4, "decks is auto or a number from 1 to 4"),
        ({"hidden_extras": 3}, 4, "hidden-extras is a number from 0 to 2"),
        ({"jokers": 2}, 4, "'jokers' is not a setting"),
        ({"hand_size": 14}, 4, "needs 56 cards, and there are 52"),
        ({"opening": "starter"}, 4, "starter needs a stock"),
        ({"passing": "draw", "hand_size": 13}, 4, "draw needs a stock"),
        ({"order": "same"}, 4, "the rank would never change"),
        ({}, 1, "2 to 10 players"),
        ({}, 11, "2 to 10 players"),
        ({}, ["Ann", "ANN"], "differ by more than case"),
        ({}, ["Zoë", "Zoe\u0308"], "differ by more than case"),
        ({}, ["Ann", " "], "cannot be empty"),
        ({}, ["Ann", "\x1b[2J"], "control characters"),
        ({}, ["Ann", "Ben, Cy"], "comma"),
        ({}, ["Ann", "B" * 65], "at most 64"),
        ({}, "Ann", "not one string"),
    ],
)
def test_what_cannot_be_played_is_refused_with_the_reason(settings, players, reason):
    with pytest.raises(RulesError, match=reason):
        Game(Rules(**settings), players)


def small(**settings):
    return Game(Rules(hand_size=2, **settings), ["Ann", "Ben", "Cy"], hands=["A 5", "2 2", "3 K"])


@pytest.mark.parametrize(
    ("settings", "act", "rule"),
    [
        ({}, lambda game: game.claim("A", "2", by="Ben"), "turn"),
        ({}, lambda game: game.claim("2", "A"), "opening"),
        ({}, lambda game: game.claim("A", "A A"), "hand"),
        ({}, lambda game: game.claim("A", ""), "claim"),
        ({}, lambda game: game.claim("A", "A", 2), "claim"),
        ({}, lambda game: game.claim("A", "A 5", 1), "hidden-extras"),
        ({"max_cards": 1}, lambda game: game.claim("A", "A 5"), "max-cards"),
        ({}, lambda game: game.draw(), "passing"),
        ({"passing": "free", "opening": "any"}, lambda game: game.pass_turn(), "passing"),
        ({}, lambda game: game.call("Ben"), "call"),
        ({}, lambda game: game.play("pass"), "claim"),
        ({"passing": "free"}, lambda game: game.check("pass"), "claim"),
        ({"callers": "next"}, lambda game: (game.claim("A", "A"), game.call("Cy")), "callers"),
        ({}, lambda game: (game.claim("A", "A"), game.settle(), game.claim("3", "2")), "order"),
        ({}, lambda game: (game.claim("A", "A 5"), game.settle(), game.claim("2", "2")), "over"),
    ],
)
def test_an_illegal_move_names_its_rule(settings, act, rule):
    with pytest.raises(IllegalMove) as caught:
        act(small(**settings))
    assert caught.value.rule == rule


def test_max_cards_limits_the_claim_and_not_the_extras():
    game = small(max_cards=1, hidden_extras=1)
    game.claim("A", "A 5", count=1)
    assert game.call("Ben") is True


def test_a_false_face_up_last_play_takes_the_pile_and_the_left_plays():
    game = small(last_play="face-up", next_after_call="loser", rank_after_call="any")
    game.claim("A", "A 5")
    assert (game.sizes, game.out, game.turn, len(game.may_claim)) == ([2, 2, 2], [], 1, 13)


def test_king_and_ace_are_neighbours():
    assert Rules("adjacent").ranks_after(Rank.KING) == (Rank.ACE, Rank.QUEEN, Rank.KING)
    assert Rules(order="down").ranks_after(Rank.ACE) == (Rank.KING,)


def test_a_seed_fixes_the_deal_and_no_seed_does_not():
    assert Game(seed=1).hand(0) == Game(seed=1).hand(0)
    assert len({Game().hand(0) for _ in range(5)}) > 1


def test_cards_are_ranks_numbers_or_text():
    assert Claim("t", "K a 10") == Claim(10, [Rank.ACE, 10, "k"])
    with pytest.raises(CheatError, match="'Z' is not a rank"):
        Claim("Z", "A")


@pytest.mark.parametrize("key", [key for key in SETTINGS if key != "second-deck-from"])
def test_the_rules_sentence_tells_every_value_apart(key):
    values = [*(word for word in SETTINGS[key].words if word != "auto"), *SETTINGS[key].numbers[:3]]
    base = Rules("adjacent", hand_size=5, rank_after_call="any").settings()
    sentences = {describe(Rules("adjacent", **base | {key: value}), 4) for value in values}
    assert len(sentences) == len(values)


def test_a_record_reads_a_new_settings_word_that_is_also_a_number(monkeypatch):
    monkeypatch.setitem(SETTINGS, "min-cards", SETTINGS["callers"]._replace(words=("one", "last-claim")))
    assert read_setting("min-cards", "one") == ("min-cards", "one")
