"""Review names the habit that cost most, or none."""

from random import Random

import pytest
from msgspec import json

from bench import habits as bench
from idoubtit import CheatError, Game, Rules
from idoubtit.api import review
from idoubtit.game.rules import PRESETS
from idoubtit.game.two_players import for_two
from idoubtit.record import read_game
from idoubtit.study.good_player import beside_a_good_player
from idoubtit.study.habits import KINDS, costliest
from idoubtit.study.pausing import with_pauses
from idoubtit.study.puzzles import KINDS as PUZZLES
from idoubtit.study.sheet import Count, Setup, Sheet, setup_of
from idoubtit.study.tally import Tallier
from idoubtit.words.catalogue import language

# Ann holds none of the rank either time.
FOURS = """\
hand-size: 12
players: Ann, Ben
Ann holds A 3 5 7 7 8 8 9 9 10 J Q
Ben holds 2 2 2 2 4 4 4 4 6 6 6 6
Ann claims one Ace with A
Ben claims four Twos with 2 2 2 2
Ann calls
Ann claims one Three with 3
Ben claims four Fours with 4 4 4 4
Ann calls
"""


def sheet(calls=(0, 0), /, **slips):
    return Sheet(Setup("classic", 4), {"calls": calls}, slips)


@pytest.mark.parametrize(
    ("preset", "habit"),
    [
        ("classic", "calls true sets"),
        ("classic", "bluffs big on big piles"),
        ("classic", "lets proved bluffs go"),
        ("dynamic", "calls too freely"),
        ("dynamic", "ends on a bluff"),
        ("same-rank", "bluffs with a truth in hand"),
        ("verish", "never calls"),
        ("mentiroso", "lays one card at a time"),
        ("dynamic", None),
    ],
)
def test_a_planted_habit_is_named_and_the_expert_has_none(preset, habit):
    random = Random(0)
    found = costliest([bench.reviewed(preset, habit, random)[0].sheet for _ in range(4)])
    assert (found and found.name) == bench.HABITS.get(habit)


def test_the_evidence_gives_the_facts_of_the_game():
    sets = Count(chances=6, times=3, burnt=3, taken=30)
    facts = {"true_sets": Count(times=5, taken=44), "true_fours": Count(times=4, taken=37)}
    found = costliest([sheet((2, 9), sets=sets, calls=Count(25, 2, 8.0, 0, 2, 9), **facts)])
    assert list(map(str, found.evidence)) == [
        "4 of your 7 wrong calls were on true sets of four, and they made you pick up 37 cards."
    ]
    slips = json.decode(review.sheet(FOURS.encode(), "0"), type=Sheet).slips
    assert slips["true_fours"] == Count(times=2, taken=10)


def test_a_rare_slip_is_a_habit_only_when_it_keeps_coming_back_and_the_costliest_leads():
    once = sheet(slow=Count(chances=8, times=1, cost=2.0))
    assert costliest([once]) is None
    assert costliest([once] * 20).name == "slow"
    assert costliest([once] * 3 + [sheet(slow=Count(chances=8))] * 17) is None
    assert costliest([once] * 20 + [sheet(big_bluffs=Count(5, 5, 50.0))]).name == "big_bluffs"


def test_every_habit_has_its_words_and_puzzles_that_drill_it():
    for kind, (_, drill, _) in KINDS.items():
        found = costliest([sheet((1, 9), **{kind: Count(8, 8, 20.0, 1.0, 2, 30)})])
        assert found.drill == drill in PUZZLES
        for tag in ("en", "ru"):
            for said in (found.title, *found.evidence, found.advice):
                assert "{" not in language(tag).say(said)


def test_only_games_under_the_same_rules_are_pooled_and_junk_is_refused():
    house = Sheet(Setup("classic", 4, "wild=twos"), {"calls": (5, 5)}, {})
    asked = {"sheets": [sheet((1, 2)), house, sheet((2, 3))], "setup": Setup("classic", 4)}
    assert json.decode(review.lesson(json.encode(asked))) == {
        "habit": None,
        "alike": 2,
        "shares": {"calls": [3, 5]},
    }
    for sheets in ([house] * 21, [sheet(slow=Count(times=-1))]):
        with pytest.raises(CheatError):
            review.lesson(json.encode({"sheets": sheets}))


def test_the_good_player_says_what_was_not_measured():
    def basis(rules, players):
        return [each.key for each in beside_a_good_player(setup_of(Game(rules, players, seed=0))).basis]

    for preset in PRESETS:
        assert basis(Rules(preset, last_call="free"), 4) == ["good_measured"]
    assert basis(Rules(wild="jokers"), 9) == ["good_measured", "good_other_size", "good_house_rules"]
    assert basis(for_two("verish"), 2) == ["good_measured"]
    assert basis(for_two("verish"), 3) == ["good_measured", "good_house_rules"]


def test_a_free_call_of_the_winning_play_is_no_wrong_call():
    record = "hand-size: 1\nplayers: Ann, Ben\nAnn holds A\nBen holds 2\nAnn claims one Ace with A\nBen calls"
    wrong = [Tallier(read_game(rule + record)).read_on()[1].calls_wrong for rule in ("", "last-call: free\n")]
    assert wrong == [1, 0]


def test_the_work_can_pause_at_each_decision_and_gives_the_same_answer():
    work, pauses = with_pauses(review.sheet, FOURS.encode(), "0"), 0
    with pytest.raises(StopIteration) as end:
        while True:
            next(work)
            pauses += 1
    assert pauses >= 4
    assert end.value.value == review.sheet(FOURS.encode(), "0")
