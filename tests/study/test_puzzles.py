"""Every answer is checked by something that shares no code with what set the puzzle."""

import os
import subprocess
import sys
from datetime import date
from itertools import islice
from random import Random

import msgspec
import pytest

from bench.tracker_exact import Exact
from idoubtit import Rank
from idoubtit.study import puzzles
from idoubtit.study.puzzles.claims import found_in_games
from idoubtit.study.puzzles.puzzle import LEVELS

EACH = int(os.environ.get("IDOUBTIT_PUZZLES", "3"))
"""Set it to check more."""


@pytest.mark.parametrize("can_be_true", [False, True])
@pytest.mark.parametrize("level", LEVELS)
def test_whether_a_claim_can_be_true(level, can_be_true):
    for puzzle, view in islice(found_in_games(level, can_be_true, Random(level)), EACH):
        exact = Exact(view)
        *_, last = exact.questions()
        assert (last.seat, last.rank, last.count) == puzzle.seen.claim
        assert exact.may_be_true() == puzzle.answer == can_be_true
        reason = str(puzzle.why[0])
        assert any(words in reason for words in ("can have", "room for", "There are only")) != can_be_true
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
