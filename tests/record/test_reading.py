"""Records as people type and save them, faulty ones, and the limits."""

import pickle
import re
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from idoubtit import CheatError, Rules
from idoubtit.game.errors import words_of
from idoubtit.record import RecordError, read_game, read_view, write
from idoubtit.record.errors import NotFull
from idoubtit.record.lines import read_move
from idoubtit.record.source import MAX_BYTES, MAX_LINE, MAX_LINES, split_lines
from tests.game.model import models, played

CLEAN = """\
rules: adjacent
format: 1
hand-size: 4
play-limit: 1000
players: Zoë, Mary Ann
first: Zoë

Zoë holds A 3 10 10
Mary Ann holds A A J K
Zoë claims two Tens with 10 10
Mary Ann claims one Jack with A
Zoë calls
Mary Ann shows A
Mary Ann takes A 10 10
Zoë claims one Queen with 3
"""


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
def test_any_encoding_and_line_ending(encoding, ending):
    assert write(read_game(CLEAN.replace("\n", ending).encode(encoding))) == CLEAN


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize(
    ("clean", "edited"),
    [
        ("Zoë calls", b"# caf\xe9\nZo\xc3\xab calls"),
        ("Zoë calls", b"  # \x81\x8d in no encoding\rZo\xc3\xab calls"),
        ("Zoë calls", b"Zo\xeb calls"),
        ("Zoë, Mary Ann", b"Zo\xc3\xab,\xa0Mary Ann"),
    ],
)
def test_a_second_editor_s_encoding_spoils_nothing(encoding, clean, edited):
    data = CLEAN.replace("with A", "with A♥").encode(encoding)
    assert write(read_game(data.replace(clean.encode(), edited))) == CLEAN


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("two Tens", "2 tens"),
        ("two Tens", "two 10's"),
        ("two Tens", "two 10’s"),
        ("two Tens", "2 Ts"),
        ("two Tens", "２ x 10"),
        ("one Jack", "a Jack"),
        ("with 10 10", "with T,t"),
        ("with 10 10", "with 10♥️, 10♠."),
        ("with 10 10", "with 10 ♥ and 10 ♠"),
        ("with 10 10", "WITH 10H TS"),
        ("with 3", "with 3s"),
        ("Mary Ann claims", "  mary \t ANN\u00a0 Claims"),
        ("Zoë calls", "Zoe\u0308 calls!"),
        ("Zoë calls", "# what a nerve\n\nZoë: calls"),
        ("shows A", "shows a lie"),
        ("takes A 10 10", "takes"),
        ("takes A 10 10", "takes 10 A 10"),
        ("hand-size: 4", "Hand Size : four"),
        ("play-limit: 1000", "play_limit: 1,000"),
        ("first: Zoë\n", ""),
        ("Zoë, Mary Ann", "Zoë;Mary Ann"),
    ],
)
def test_what_people_type(clean, typed):
    assert clean in CLEAN
    assert write(read_game(CLEAN.replace(clean, typed))) == CLEAN


@pytest.mark.parametrize(
    ("clean", "typed", "line", "kind", "cause"),
    [
        ("rules:", "Friday night\nrules:", 1, "unreadable", "a comment begins with #"),
        ("adjacent", "poker", 1, "illegal", "not a preset"),
        ("format: 1", "format: 2", 2, "unreadable", "reads format 1"),
        ("format: 1", "jokers: 2", 2, "unreadable", "not a header key"),
        ("format: 1", "rules: classic", 2, "ambiguous", "already stands on line 1"),
        ("format: 1", "me: Zoë", 2, "unreadable", "idoubtit track"),
        ("hand-size: 4", "hand-size: -4", 3, "illegal", "hand-size is all, all-but-one or a number"),
        ("Zoë, Mary Ann", "Zoë Mary Ann", 5, "ambiguous", "commas"),
        ("first: Zoë", "first: Di", 6, "illegal", "not one of the players"),
        ("A 3 10 10", "A 3 10", 8, "illegal", "4 cards, not 3"),
        ("A A J K", "A A A A", 9, "illegal", "more than four Aces"),
        ("Mary Ann holds A A J K\n", "", 9, "unreadable", "none is given for Mary Ann"),
        ("two Tens", "10", 10, "ambiguous", "write both"),
        ("with 10 10", "with two 10s", 10, "ambiguous", "a count or two cards"),
        (" with 10 10", "", 10, "unreadable", "a full record gives the cards"),
        ("with 10 10", "with 10 10 # true", 10, "unreadable", "a line of its own"),
        ("with A", "with 1", 11, "ambiguous", "a count or a card"),
        ("Zoë calls", "Di calls", 12, "unreadable", "not one of the players"),
        ("Zoë calls", "decks: 2", 12, "unreadable", "before the moves"),
        ("Zoë calls\n", "", 12, "illegal", "after a call"),
        ("shows A", "shows K", 13, "illegal", "shows A, not K"),
        ("shows A", "shows the truth", 13, "illegal", "says otherwise"),
        ("Mary Ann takes", "Zoë takes", 14, "illegal", "it is Mary Ann who takes"),
        ("takes A 10 10", "takes A 10", 14, "illegal", "not A 10"),
    ],
)
def test_a_fault_gets_its_line_and_cause(clean, typed, line, kind, cause):
    with pytest.raises(RecordError, match=cause) as caught:
        read_game(CLEAN.replace(clean, typed))
    assert (caught.value.line, caught.value.kind) == (line, kind)
    assert_from_the_catalogue(caught.value)


def assert_from_the_catalogue(error):
    assert words_of(error).key != "verbatim"
    assert str(words_of(error)) == error.cause


WORLD = """\
rules: mentiroso
format: 1
hand-size: 6
wild: jokers
last-call: free
players: Ann, Ben
first: Ann

Ann holds A 7 7 7 7 Joker
Ben holds 3 3 3 K K Joker
Ann discards 7 7 7 7
Ann claims one Three with Joker
Ben claims two Threes with K Joker
"""


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("with K Joker", "with JK k"),
        ("with K Joker", "with *, K"),
        ("with K Joker", "with 🃏\ufe0f K♠"),
        ("with Joker", "with *."),
        ("discards 7 7 7 7", "discards four 7s"),
        ("discards 7 7 7 7", "Discards: 7S, 7H, 7D and 7C"),
        ("Ann discards 7 7 7 7\n", ""),
        ("Ann discards 7 7 7 7", "Ann has 6\nAnn discards 7 7 7 7\nAnn has 2"),
        ("rules: mentiroso", "Rules: El Mentiroso"),
        ("wild: jokers", "Wild cards: Joker"),
        ("wild: jokers", "wild: 🃏\npack: 40 cards\ndiscards: four of a kind"),
        ("last-call: free", "Last call: Free."),
    ],
)
def test_jokers_and_discards_as_people_type_them(clean, typed):
    assert clean in WORLD
    assert write(read_game(WORLD.replace(clean, typed))) == WORLD


@pytest.mark.parametrize(
    ("typed", "rules"),
    [
        ("rules: Verish’ ne verish’", Rules("verish")),
        ("rules: Dynamic Deception", Rules("dynamic")),
        ("wild: Deuces", Rules(wild="twos")),
        ("wild: 2's", Rules(wild="twos")),
        ("rules: mentiroso\nwild: no\ndiscard: no", Rules("mentiroso", wild="none", discard="none")),
        ("Hand size: all but one", Rules(hand_size="all-but-one")),
        ("next after call: after loser", Rules(next_after_call="after-loser")),
    ],
)
def test_settings_as_people_type_them(typed, rules):
    assert read_view(f"{typed}\nplayers: Ann, Ben\nme: Ann").rules == rules


@pytest.mark.parametrize(
    ("clean", "typed", "line", "cause"),
    [
        ("wild: jokers", "wild: 2", 4, "wild is none, jokers or twos"),
        ("discards 7 7 7 7", "discards and", 11, "four cards of one rank"),
        ("discards 7 7 7 7", "discards 3 3 3 3", 11, "Ann has no four Threes"),
        ("discards 7 7 7 7", "has 2", 11, "Ann has 6 cards, not 2"),
        ("one Three", "one Joker", 12, "never claimed by name"),
        ("with K Joker", "with two Jokers", 13, "a count or two cards"),
    ],
)
def test_a_fault_with_jokers_or_discards(clean, typed, line, cause):
    with pytest.raises(RecordError, match=cause) as caught:
        read_game(WORLD.replace(clean, typed))
    assert caught.value.line == line


def test_a_seats_record_is_told_apart_even_from_another_process():
    with pytest.raises(NotFull) as caught:
        read_game(write(read_game(CLEAN).view(0)))
    again = pickle.loads(pickle.dumps(caught.value))
    assert (type(again), words_of(again).key) == (NotFull, "record_one_seat")


def test_a_face_up_last_play_cannot_be_called():
    text = "last-play: face-up\nhand-size: 1\nplayers: A, B\nA holds 5\nB holds 6\nA claims an Ace with 5\n"
    with pytest.raises(RecordError, match=r"line 7: .*shown, not called"):
        read_game(text + "B calls")


@pytest.mark.parametrize(
    ("make", "line", "cause"),
    [
        (lambda: b"#" * (MAX_BYTES + 1), 1, "at most 16 MB"),
        (lambda: "\n" * (MAX_LINES + 1), MAX_LINES + 1, "at most 200,000 lines"),
        (lambda: "\n" + "A" * (MAX_LINE + 1), 2, "at most 4,000 characters"),
        (lambda: b"rules: classic\n\x81\x8d", 2, "save it as UTF-8"),
        (lambda: b"rules: classic\r# \x81\rplayers: \x81\x8d", 3, "save it as UTF-8"),
        (lambda: "# Ċ\r#\rA".encode("utf-16")[:-1], 3, "save it as UTF-8"),
        (lambda: "rules: classic\nplayers: Аня, Ben".encode("cp1251"), 2, "save it as UTF-8"),
        (lambda: b"", 1, "players"),
    ],
)
def test_limits(make, line, cause):
    with pytest.raises(RecordError, match=cause) as caught:
        read_game(make())
    assert caught.value.line == line
    assert_from_the_catalogue(caught.value)


def long_record(claims):
    """Each claim is caught, so the game goes nowhere."""
    head = "rules: same-rank\nhand-size: 2\nplayers: Ann, Ben\nAnn holds 2 3\nBen holds 2 3\n"
    turn = "{0} claims one Ace with 2\n{1} calls\n{0} shows 2\n{0} takes 2\n"
    return head + (turn.format("Ann", "Ben") + turn.format("Ben", "Ann")) * (claims // 2)


def test_a_game_of_ten_thousand_claims_is_read():
    assert read_game(long_record(10_000)).claims_settled == 10_000


def test_as_many_called_claims_as_the_manual_promises_are_within_the_limits():
    manual = (Path(__file__).parents[2] / "docs/record.md").read_text(encoding="utf-8")
    claims = int(re.search(r"([\d,]+) claims, even if", manual)[1].replace(",", ""))
    assert sum(" calls" in line for line in split_lines(long_record(claims))) == claims


def lines_run(function, argument):
    count = 0

    def trace(frame, event, arg):
        nonlocal count
        count += 1
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        function(argument)
    finally:
        sys.settrace(before)
    return count


def test_the_work_of_reading_grows_in_step_with_the_record():
    assert lines_run(read_game, long_record(800)) < 8.1 * lines_run(read_game, long_record(100))


fuzz = settings(max_examples=300, deadline=None, derandomize=True, database=None)
WORDS = st.sampled_from(sorted({*f"{CLEAN} {WORLD} has draws passes starter me: 0 999999 and".split(), "\n"}))


def read_both_ways(source):
    """Only `RecordError` may come out, and it must point into the file."""
    for read in (read_game, read_view):
        try:
            read(source)
        except RecordError as error:
            assert 1 <= error.line <= len(source) + 1
            assert words_of(error).key != "verbatim"


@fuzz
@given(st.binary() | st.text() | st.lists(WORDS).map(" ".join).map(CLEAN.__add__))
def test_no_input_crashes_a_reader(source):
    read_both_ways(source)


@fuzz
@given(models, st.lists(WORDS | st.text(max_size=3), min_size=3, max_size=3))
def test_no_damaged_record_crashes_a_reader(model, words):
    game, random = played(model, turns=12), model.random
    for text in (write(game), write(game.view(0))):
        lines = [line.split(" ") for line in text.splitlines()]
        for word in words:
            at = random.randrange(len(lines))
            match random.randrange(3):
                case 0:
                    lines.insert(random.randrange(len(lines)), list(lines[at]))
                case 1:
                    del lines[at]
                case 2:
                    lines[at][random.randrange(len(lines[at]))] = word
            read_both_ways("\n".join(map(" ".join, lines)))


@fuzz
@given(st.text() | st.lists(WORDS).map(lambda words: " ".join(["claims", *words])))
def test_no_input_crashes_the_reader_of_moves(text):
    with suppress(CheatError):
        assert read_move(text) is not None
