"""Every answer is checked by something that shares no code with what set the puzzle."""

import os
import re
import subprocess
import sys
from datetime import date, timedelta
from itertools import islice, product
from random import Random

import msgspec
import pytest

from bench.common.tracker_exact import Exact
from idoubtit import Rank
from idoubtit.bots.rivals.cast import CAST
from idoubtit.record.words import COUNT_WORDS
from idoubtit.study import puzzles
from idoubtit.study.puzzles.claims import found_in_games
from idoubtit.study.puzzles.puzzle import LEVELS

EACH = int(os.environ.get("IDOUBTIT_PUZZLES", "3"))
"""Set it to check more."""


NUMBERS = {word: number for number, word in enumerate(COUNT_WORDS)} | {"no": 0, "none": 0}


def read_history(puzzle):
    """From the English alone: each pile's cards that were seen, and every way that the four may now lie."""
    names, me, rank = puzzle.players, puzzle.seen.me, puzzle.seen.claim[1]
    seat_of = {name: seat for seat, name in enumerate(names)} | {"You": me}
    given = re.search(r"you held (\w+)", " ".join(map(str, puzzle.given)))
    piles = [" ".join(map(str, pile.says)) for pile in puzzle.history]
    seen = [
        [(seat_of[who], NUMBERS[n]) for who, n in re.findall(r"(\w+) (?:laid|showed) (\w+)", pile)]
        for pile in piles
    ]
    held = (
        NUMBERS[given[1]]
        if given
        else puzzle.seen.hand.count(rank) + sum(n for each in seen for _, n in each)
    )
    ways = {way for way in product(range(4), repeat=4) if way.count(me) == held}
    for pile, shown in zip(piles, seen, strict=True):
        unseen = {seat_of[who]: int(n) for n, who in re.findall(r"(\d+) by (\w+)", pile)}
        taken, found = re.search(r"(\w+) takes? the pile", pile), re.search(r"find (\w+)", pile)
        least = [dict(shown).get(seat, 0) for seat in range(4)]
        ways = {
            tuple(
                (seat_of[taken[1]] if taken else "pile") if goes else at
                for at, goes in zip(way, going, strict=True)
            )
            for way in ways
            for going in product((False, True), repeat=4)
            if (not found or sum(going) == NUMBERS[found[1]])
            and all(
                0
                <= sum(goes for at, goes in zip(way, going, strict=True) if at == seat) - least[seat]
                <= unseen.get(seat, 0)
                for seat in range(4)
            )
        }
    return [sum(n for _, n in each) for each in seen], ways


def check_reasons(puzzle):
    """Every statement follows from what the puzzle shows."""
    (seen, ways), (claimer, rank, count) = read_history(puzzle), puzzle.seen.claim
    names, takers = puzzle.players, [pile.taker for pile in puzzle.history]
    in_pile = seen[-1] if takers[-1:] == [None] else 0
    most = max(way.count(claimer) for way in ways)

    def must_be(number, where):
        places = [names.index(name) for name in re.findall(r"with (\w+)", where)] + ["pile"] * (
            "pile" in where
        )
        return min(sum(map(way.count, places)) for way in ways) - in_pile * ("pile" in where) >= number

    statements = {
        r"[Yy]ou hold N \w+": lambda n: n == puzzle.seen.hand.count(rank),
        r"[Yy]ou saw N (?:\w+ )?go into this pile": lambda n: n == in_pile,
        r"In pile 1 you saw N \w+ go to (\w+)": lambda n, who: (n, who) == (seen[0], names[takers[0]]),
        r"(\w+) has taken no pile since": lambda who: who == names[claimer] and claimer not in takers,
        r"(\w+) took a pile, and with it any \w+ that were there": lambda who: names.index(who) in takers,
        r"N \w+ must be (.*), so": must_be,
        r"(\w+) can have N(?: at most)?": lambda who, n: who == names[claimer] and most == n < count,
        r"could still have had N \w+|rules out N \w+": lambda *n: count in n and count <= most,
        r"In this game \w+ really held N \w+": lambda n: count <= n <= most,
        r"Follow who laid how many cards in each pile, and who took it": lambda: claimer in takers,
    }
    rest = " ".join(map(str, puzzle.why))
    for pattern, holds in statements.items():
        if found := re.search(pattern.replace("N", f"((?i:{'|'.join(NUMBERS)}))\\b"), rest):
            assert holds(*(NUMBERS.get(str(each).lower(), each) for each in found.groups())), (
                puzzle.id,
                found[0],
            )
            rest = rest.replace(found[0], "")
    assert set(re.findall(r"\w+", rest)) <= {"and", "so", "Nothing", "you", "have", "seen", names[claimer]}


def test_the_days_whose_reasons_went_beyond_their_history(monkeypatch):
    """They came from games between rivals who had these habits."""
    plans = {"hopper": 0.85, "biscuit": 0.8, "bongo": 1, "duchess": 1, "pebble": 0.9, "mabel": 1}
    for name, chance in plans.items():
        habits = CAST[name].habits._replace(plans=chance, careful=0, reads=0)
        monkeypatch.setitem(CAST, name, CAST[name]._replace(habits=habits))
    march, april = (puzzles.daily(day)[2] for day in (date(2027, 3, 1), date(2027, 4, 13)))
    assert [(each.id, each.answer) for each in (march, april)] == [
        ("claim-3-2027-03-01", 0),
        ("claim-3-2027-04-13", 0),
    ]
    assert str(march.why[0]) == "In pile 1 you saw four Sevens go to Biscuit."
    assert str(april.why[0]) == "In pile 1 you saw one Four go to Mabel."


def test_the_daily_reasons_follow_from_their_history():
    for days in range(EACH):
        for puzzle in puzzles.daily(date(2027, 3, 1) + timedelta(days))[::2]:
            check_reasons(puzzle)


@pytest.mark.parametrize("can_be_true", [False, True])
@pytest.mark.parametrize("level", LEVELS)
def test_whether_a_claim_can_be_true(level, can_be_true):
    for puzzle, view in islice(found_in_games(level, can_be_true, Random(level)), EACH):
        exact = Exact(view)
        *_, last = exact.questions()
        assert (last.seat, last.rank, last.count) == puzzle.seen.claim
        assert exact.may_be_true() == puzzle.answer == can_be_true
        assert ("can have" in " ".join(map(str, puzzle.why))) != can_be_true
        check_reasons(puzzle)
        taken = sum(pile.taker is not None for pile in puzzle.history)
        assert min(taken, 3) == max(level - 2, 0)


def goes_out_truly(hand, rank, stride):
    """By trying every true play at every turn."""
    if not hand:
        return True
    rank = (rank + stride - 1) % 13 + 1
    others = [card for card in hand if card != rank]
    return any(goes_out_truly(others + [rank] * kept, rank, stride) for kept in range(hand.count(rank)))


@pytest.mark.parametrize("level", LEVELS)
def test_exactly_one_bluff_finishes_on_a_truth(level):
    for seed in range(EACH):
        puzzle = puzzles.puzzle("bluff", level, str(seed))
        hand, [due] = list(puzzle.seen.hand), puzzle.seen.due
        stride = len(puzzle.players) * (-1 if "go down" in str(puzzle.given[0]) else 1)
        right = {
            card for at, card in enumerate(hand) if goes_out_truly(hand[:at] + hand[at + 1 :], due, stride)
        }
        assert right == {Rank(puzzle.answer)}
        assert due not in hand
        assert len(set(hand)) > 1


def test_about_half_of_the_claims_can_be_true_and_no_two_puzzles_are_alike():
    made = [puzzles.puzzle("claim", 1, str(seed)) for seed in range(60)]
    assert 20 < sum(puzzle.answer for puzzle in made) < 40
    assert len({puzzle.seen.hand for puzzle in made}) == 60


def test_the_daily_set_is_the_same_in_another_process():
    program = (
        "import datetime, msgspec; from idoubtit.study.puzzles import daily;"
        "print(msgspec.json.encode(daily(datetime.date(2027, 1, 1))).decode())"
    )
    environment = os.environ | {"PYTHONHASHSEED": "12345"}
    elsewhere = subprocess.run(
        [sys.executable, "-c", program], env=environment, capture_output=True, check=True
    )
    here = puzzles.daily(date(2027, 1, 1))
    assert elsewhere.stdout.strip() == msgspec.json.encode(here)
    assert [puzzle.level for puzzle in here] == list(LEVELS)


@pytest.mark.parametrize("kind", ["call", "set", "last"])
def test_only_a_last_play_or_a_disproved_claim_is_to_be_called(kind):
    made = [puzzles.puzzle(kind, level, str(seed)) for level in (1, 3, 4) for seed in range(EACH)]
    for puzzle in made:
        claimer, _, count = puzzle.seen.claim
        possible = any(way.count(claimer) >= count for way in read_history(puzzle)[1])
        calls = not possible or not puzzle.seen.sizes[claimer]
        assert str(puzzle.choices[puzzle.answer].says) == ("Call it" if calls else "Let it go")
        assert count >= 3 or kind != "set"
    assert {puzzle.answer for puzzle in made} == {0, 1}


def cards_shed(puzzle, cards, random, deals=1500):
    """By dealing the other cards again and again, under the rule that the puzzle gives."""
    seen, rank = puzzle.seen, puzzle.seen.due[0]
    if not cards or set(cards) == {rank}:
        return len(cards) or -1
    holders = [seat for seat, size in enumerate(seen.sizes) if seat != seen.me for _ in range(size)]
    holders += [None] * (52 - sum(seen.sizes))
    total = 0
    for _ in range(deals):
        at = random.sample(holders, 4 - seen.hand.count(rank))
        proved = any(seat is not None and at.count(seat) + len(cards) > 4 for seat in at)
        total += -seen.pile if proved else 0.9 * len(cards) - 0.1 * seen.pile
    return total / deals


@pytest.mark.parametrize("kind", ["truth", "shed", "size", "nerve"])
def test_the_right_play_sheds_the_most_cards(kind):
    for seed in range(EACH):
        puzzle = puzzles.puzzle(kind, 1 + 2 * (seed % 2), str(seed))
        shed = [cards_shed(puzzle, choice.cards, Random(seed)) for choice in puzzle.choices]
        assert shed.index(max(shed)) == puzzle.answer
