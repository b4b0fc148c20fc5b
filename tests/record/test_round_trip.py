"""What is written reads back, today and in every later release."""

from pathlib import Path

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from idoubtit import Game, Rules, RulesError, events
from idoubtit.game.cards import spell
from idoubtit.game.referee import facts, limit_plays, rules_as_dealt
from idoubtit.game.secrets import face_up
from idoubtit.record import read_game, read_view, write
from idoubtit.record.full import read_with_suits
from idoubtit.record.suits import Faces, without_suits
from idoubtit.record.writer import write_with_suits
from tests.game.model import models, played, public
from tests.tables.evening import Evening

FIXTURES = Path(__file__).with_name("fixtures")
many = settings(max_examples=200, deadline=None, derandomize=True, database=None)


@many
@given(models)
def test_a_full_record_reads_back_to_the_same_game(model):
    game = played(model, turns=model.random.randrange(80))
    text = write(game)
    assert facts(read_game(text)) == facts(game)
    bare = [line for line in text.splitlines() if not {"shows", "takes", "discards"} & set(line.split())]
    assert write(read_game("\n".join(bare))) == text


@many
@given(models)
def test_a_seats_record_reads_back_to_the_same_view(model):
    view = played(model, turns=model.random.randrange(80)).view(model.random.randrange(model.count))
    again = read_view(write(view))
    assert (public(again), again.hand, again.stock_size) == (public(view), view.hand, view.stock_size)
    assert write(again) == write(view)


WORDS = "claims calls shows takes holds has draws passes discards with starter rules me A 10 two Joker"
WORDS += " . ! ; ' \" \\ ＃ ﹕ ︐"
names = st.text(max_size=12) | st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=4).map(" ".join)


@settings(many, max_examples=400)
@given(st.lists(names, min_size=2, max_size=2))
@example(["Ann", "Ann calls"])
@example(["starter", "starter 7"])
@example(["می\u200cخواهم", "👩\u200d👩\u200d👧"])
@example(["İpek", "Straße"])
def test_any_accepted_name_survives(players):
    try:
        game = Game(Rules("dynamic", hand_size=2), players, first=1, hands=["A 2", "3 4"], starter="3")
    except RulesError:
        assume(False)
    game.claim("3", "4")
    game.call(0)
    game.draw("K")
    assert facts(again := read_game(write(game).encode())) == facts(game)
    assert (again.players, again.first) == (game.players, 1)
    for seat in (0, 1):
        assert read_view(write(game.view(seat)).encode()).events == game.view(seat).events


def test_direction_marks_from_a_messenger_are_dropped():
    text = write(Game(players=["דנה", "Ben"], seed=0))
    marked = "\n".join(f"\u202b{line}\u202c" for line in text.replace("דנה", "\u2068דנה\u2069").splitlines())
    assert write(read_game(marked)) == text


def test_counts_are_words_up_to_twelve():
    game = Game(Rules(max_cards="any"), ["Ann", "Ben"], seed=0)
    game.claim("A", game.hand(0)[:12])
    game.settle()
    game.claim("2", game.hand(1)[:13])
    assert "Ann claims twelve Aces with" in write(game)
    assert "Ben claims 13 Twos with" in write(game)


@pytest.mark.parametrize(
    ("preset", "rules"),
    [("dynamic", {"wild": "jokers", "decks": 2}), ("mentiroso", {"hidden-extras": 2}), ("same-rank", {})],
)
def test_a_tables_suits_go_through_its_record(preset, rules):
    evening = Evening(1, 4, preset=preset, rules=rules | {"play-limit": 30}, turn_clock=10)
    round = evening.table.round
    while not round.game.over:
        evening.wait()
    text = write_with_suits(round.game, round.cards_of)
    game, suits = read_with_suits(text)
    faces = Faces(game.deck, suits)
    for fact in facts(game):
        faces.follow(face_up(fact))
    assert [faces[seat] for seat in range(4)] == round.hands
    assert without_suits(text) == write(round.game) != text


SUITED = """hand-size: 2
players: Ann holds AS, Ben

Ben holds 10♥ and ♣3
Ann holds AS holds as, AH
Ann holds AS claims one Ace with AH
"""


def test_suits_are_kept_only_if_all_are_given_and_they_fit():
    assert read_with_suits(SUITED)[1] == [["AS", "AH"], ["10H", "3C"], ["AH"]]
    for old, new in (("with AH", "with A"), ("with AH", "with AD"), ("as, AH", "AH AH"), ("♣3", "3")):
        game, suits = read_with_suits(SUITED.replace(old, new))
        assert (spell(game.hand(0)), suits) == ("A", [])
    assert without_suits(SUITED).endswith("\nAnn holds AS claims one Ace with A\n")


@pytest.mark.parametrize("chosen", ["none", 50])
def test_a_record_tells_a_last_round_from_a_limit_that_was_chosen(chosen):
    game = Game(Rules(play_limit=chosen), 3, seed=0)
    game.claim("A", game.hand(0)[:1])
    game.settle()
    assert rules_as_dealt(read_game(write(game))) == game.rules
    view = game.view(1)
    limit_plays(game, 4)
    assert (game.view(1).events[-1], view.play_limit) == (events.LastRound(4), 4)
    assert game.rules == view.rules == Rules(play_limit=chosen)
    assert read_view(write(view)).play_limit == Game.sample(view).play_limit == 4
    text = write(game)
    assert f"# last round from claim 2, play-limit was {chosen}\n" in text
    again = read_game(text)
    assert (again.rules.play_limit, rules_as_dealt(again).play_limit, write(again)) == (4, chosen, text)
    assert rules_as_dealt(read_game(text.replace("claim 2", "claim 9"))).play_limit == 4


# These two files are what the first release wrote. Never edit them.
def test_a_full_record_of_format_1_still_opens():
    game = read_game((FIXTURES / "format-1.txt").read_bytes())
    assert game.rules == Rules("dynamic", hand_size=3, places=2, hidden_extras=1)
    assert game.players == ("Zoë", "Mary Ann", "小明")
    assert (game.over, game.places, spell(game.hand("Zoë"))) == (True, (3, 1, 2), "4 5 6 9 K")


def test_a_seats_record_of_format_1_still_opens():
    view = read_view((FIXTURES / "format-1-seat.txt").read_bytes())
    assert (view.me, view.over, view.out, spell(view.hand)) == (0, True, [1, 2], "4 5 6 9 K")
