"""The verdicts against the true game, and against a plain integer program."""

import json
import re
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bench.common.tracker_exact import Exact
from bench.common.tracker_games import TABLES, leave_out, play, random_table
from idoubtit.game import RANKS, Game, Rules, View
from idoubtit.game.events import Claims, Discards, Draws, Holds, Missed, Passes
from idoubtit.record import RecordError, write
from idoubtit.study.analysis import analyse
from idoubtit.tracker import Tracker, layouts, track
from idoubtit.tracker.reading import TrackingReader

CASES = Path(__file__).parent / "cases"
EXPECTED = [json.loads(line) for line in (CASES / "expected.jsonl").read_text().splitlines()]


tables = st.integers(0, 10**6).map(lambda seed: random_table(Random(seed)))


def assert_sound(tracker, lies):
    assert tracker.contradictions == ()
    for judged, lie in zip(tracker.judgements, lies, strict=True):
        assert judged.verdict != ("certain" if lie else "impossible"), judged
        assert not re.search("cheat|liar|lied|lying", f"{judged.reason} {judged.note}", re.IGNORECASE)


@pytest.mark.parametrize("case", EXPECTED, ids=lambda case: case["file"])
def test_finds_exactly_the_provable_lies_of_the_worked_games(case):
    judgements = track((CASES / case["file"]).read_bytes()).judgements
    assert [each.line for each in judgements if each.verdict == "impossible"] == case["impossible"]
    assert [each.line for each in judgements if each.verdict != "impossible"] == case["possible"]
    assert not {each.line for each in judgements if each.verdict == "certain"} & set(case["lies"])


@settings(max_examples=60, deadline=None, derandomize=True)
@given(tables, st.integers(0, 10**6), st.sampled_from([0, 0.3, 1]))
def test_never_wrong_about_the_true_game(table, seed, missing):
    view, lies = play(*table, seed, 70)
    assert_sound(track(write(leave_out(view, seed, missing))), lies)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(tables, st.integers(0, 10**6))
def test_a_gap_never_falsifies_a_proof(table, seed):
    """Some moves, calls and all, go unrecorded. Then the hand is entered again, or is not."""
    random = Random(seed)
    view, lies = play(*table, seed, 60)
    moves = [index for index, event in enumerate(view.events) if isinstance(event, Claims | Draws | Passes)]
    start = random.choice(moves)
    end = random.choice([index for index in moves if index >= start][:6])
    whole, gapped = (View(view.rules, view.players, 0, first=view.first) for _ in range(2))
    truths, kept = iter(lies), []
    for index, event in enumerate(view.events):
        if index == end:
            gapped.see(Missed(event.seat))
            # The table can see which fours have left, and says so.
            for missed in view.events[start:end]:
                if isinstance(missed, Discards):
                    gapped.see(missed)
            if random.random() < 0.7 and whole.hand:
                gapped.see(Holds(0, whole.hand))
        whole.see(event)
        if index >= start and whole.out:
            break
        lie = next(truths) if isinstance(event, Claims) and event.seat else None
        if not start <= index < end:
            gapped.see(event)
            kept += [] if lie is None else [lie]
        # A gap hides how many have passed, so the table would have to say again where play stands.
        if index >= end and isinstance(event, Passes):
            break
    assert_sound(track(write(gapped)), kept)


@pytest.mark.parametrize("number", [0, 1, 7, 11, 15, 19, 20, 22, 23])
def test_agrees_with_a_plain_integer_program(number):
    view, lies = play(*TABLES[number], number, 40)
    view = leave_out(view, number, 0.15) if number > 7 else view
    exact = Exact(view)
    for _, judged, lie in zip(exact.questions(), Tracker(view).judgements, lies, strict=True):
        if lie:
            assert (judged.verdict == "impossible") == (not exact.may_be_true())
        elif judged.verdict == "certain":
            assert not exact.may_be_false()


def test_forgetting_old_piles_makes_no_false_proof(monkeypatch):
    view, lies = play(Rules("adjacent"), 4, 3, 300, to_the_end=False)
    remembering = Tracker(view).judgements
    monkeypatch.setattr(layouts, "MEMORY", 2)
    forgetful = Tracker(view)
    assert_sound(forgetful, lies)
    found = {each.event for each in forgetful.judgements if each.verdict == "impossible"}
    assert found
    assert found <= {each.event for each in remembering if each.verdict == "impossible"}


def test_a_solver_out_of_time_costs_proofs_only():
    view, lies = play(Rules("classic", hand_size=8, places=2), 4, 1, 150, to_the_end=False)
    hurried = Tracker(view, seconds=0)
    assert_sound(hurried, lies)
    assert hurried.judgements != Tracker(view).judgements


@pytest.mark.parametrize(
    "house", [{}, {"wild": "jokers", "max_cards": "any"}, {"discard": "fours", "decks": 2}]
)
def test_the_warning_before_a_claim_matches_the_verdict_after_it(house):
    view, _ = play(Rules("adjacent", **house), 3, 5, 120, to_the_end=False)
    live = View(view.rules, view.players, 0, first=view.first)
    tracker, impossible = Tracker(live), 0
    for event in view.events:
        theirs = isinstance(event, Claims) and event.seat != 0
        most = tracker.most(event.seat, event.rank) if theirs else None
        live.see(event)
        if theirs:
            assert (tracker.latest.verdict == "impossible") == (event.count > most)
            impossible += event.count > most
    assert impossible > 1


def test_with_two_players_the_whole_deck_is_known():
    game = Game("classic", 2, seed=4)
    tracker = Tracker(game.view(0))
    for rank in RANKS:
        row = tracker.ranks[rank]
        assert (row.in_hand, row.elsewhere) == (game.hand(0).count(rank), game.hand(1).count(rank))
        assert tracker.most(1, rank) == row.elsewhere


def damaged(text, random):
    """The record with a few of the slips and corrections of a real table."""
    lines = text.splitlines()
    start = lines.index("") + 1
    for _ in range(random.randint(1, 3)):
        at, name = random.randrange(start, len(lines)), f"Player {random.randint(1, 2)}"
        hand = " ".join(map(str, random.choices(RANKS, k=random.choice([1, 7, 13, 17, 30]))))
        words = lines[at].split()
        lines[at : at + 1] = random.choice(
            [
                [" ".join([*words[:-1], str(random.choice(RANKS))])],
                [f"{lines[at]} {random.choice(RANKS)}"],
                [f"Player 1 holds {hand}", lines[at]],
                [f"{name} has {random.choice([0, 1, 5, 13, 200])}", lines[at]],
                ["missed some", lines[at]],
                [f"{name} discards four {random.choice(RANKS)}", lines[at]],
                [],
            ]
        )
    return lines


@settings(max_examples=80, deadline=None, derandomize=True)
@given(tables, st.integers(0, 10**6))
def test_wrong_entries_are_refused_or_pointed_out_and_never_crash(table, seed):
    reader = TrackingReader()
    lines = damaged(write(play(*table, seed, 25).view), Random(seed))
    with suppress(RecordError):
        for number, line in enumerate(lines):
            reader.feed(line)
            if number > lines.index(""):
                told = analyse(reader.tracker)
                if told.paused:
                    assert told.contradictions
                    assert told.next is None
                    assert told.claim is None or told.claim.verdict == "possible"


def test_a_reason_says_that_i_saw_only_what_i_saw():
    """Four Aces went to Di, who has since laid two cards that may have been among them."""
    tracker = track(
        "rules: adjacent\nplayers: Ann, Ben, Cy, Di\nfirst: Cy\nme: Ann\n"
        "Cy claims four Aces\nDi calls\nCy shows the truth\n"
        "Di claims two Twos\nAnn claims one Two\nBen claims three Aces"
    )
    assert tracker.latest.verdict == "impossible"
    assert "two Aces must be with Di" in tracker.latest.reason.replace("Two", "two")
