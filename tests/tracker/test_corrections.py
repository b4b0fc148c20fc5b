"""A record with a slip and its correction is judged as a clean record of the same facts is."""

import subprocess
import sys
from random import Random

import pytest

from bench.common.tracker_games import TABLES, leave_out, play
from idoubtit.game.events import Calls, Claims, Has, Holds, Shows, Takes
from idoubtit.game.view import settled
from idoubtit.record import write
from idoubtit.study.analysis import analyse
from idoubtit.tracker import Tracker, track
from idoubtit.tracker.reading import TrackingReader
from tests.tracker.slips import entries_of, unnoticed, view_of, wrong_card, wrong_count
from tests.tracker.test_real_tables import HAND, read, table, verdicts

THREE_ACES = HAND.replace("3", "A")


def told(tracker):
    return [(each.verdict, each.reason, each.note) for each in tracker.judgements], tracker.ranks


@pytest.mark.parametrize(
    ("entered", "true"),
    [(THREE_ACES, HAND), (HAND, THREE_ACES), (HAND[:-2], HAND), (HAND + " A", HAND)],
    ids=["accused", "missed", "short", "long"],
)
@pytest.mark.parametrize("moves", [1, 5])
def test_a_corrected_hand_is_the_hand_that_was_dealt(entered, true, moves):
    played = ["Ben claims two Aces", "Cy claims one Two", "Di claims one Three", "Ann claims one Four with 4"]
    played = [*played, "Ben claims three Fives"][:moves]
    now = true.replace(" 4", "") if moves > 3 else true
    corrected = track(table(entered, *played, now))
    assert told(corrected) == told(track(table(true, *played)))
    assert corrected.contradictions == ()


def test_a_correction_that_two_entries_could_explain_trusts_neither():
    moves = [HAND, "Ann claims one Ace with A", HAND.replace(" K", ""), "Ben claims three Aces"]
    tracker = track(
        table(*moves, "Cy claims four Kings", "Di claims four Queens", rules="adjacent", first="Ann")
    )
    assert verdicts(tracker) == ["impossible", "possible", "impossible"]
    assert tracker.judgements[0].reason == "You hold two Aces, so Ben can have two at most."


def test_a_correction_undoes_the_contradiction_that_the_slip_caused():
    moves = ["Ben claims two Aces", "Cy calls", "Ben shows A A", "Cy claims one Two"]
    tracker = track(table(THREE_ACES, *moves, HAND))
    assert (tracker.contradictions, told(tracker)) == ((), told(track(table(HAND, *moves))))


@pytest.mark.parametrize("called", [[], ["Ann calls", "Ben shows the truth", "Ann takes"]])
def test_a_count_brings_back_a_player_who_was_counted_out(called):
    moves = ["hand-size: 3", "Ann holds 2 2 9", "Ben claims three Aces", *called, "Ben has 1"]
    tracker = track(table(*moves, "Cy claims three Twos"))
    assert (tracker.view.out, tracker.view.sizes[1], tracker.paused) == ([2], 1, False)
    assert tracker.latest.verdict == "impossible"
    assert tracker.contradictions[0].problem == "Ben cannot have 1 card, by the entries before."


def test_there_is_still_a_guess_after_every_player_has_come_back_in():
    lines = ["hand-size: 1", "places: 2"]
    for name, caller, rank in (("Ben", "Cy", "Ace"), ("Cy", "Ann", "Two"), ("Ann", "Ben", "Three")):
        lines += [f"{name} has 1", f"{name} claims one {rank}", f"{caller} calls", f"{name} shows the truth"]
        lines += [f"{name} has 2"]
    assert 0 < analyse(read(table(*lines, "Ben claims one Four", players="Ann, Ben, Cy"))).guess < 1


def test_a_count_while_a_last_play_waits_to_be_shown():
    record = table("hand-size: 1", "last-play: face-up", "passing: draw", "Ben claims one Ace", "Cy has 1")
    assert track(record).view.open_claim.seat == 1


def test_a_card_added_to_my_emptied_hand_keeps_me_in():
    moves = ["hand-size: 3", "Ann holds A A", "Ann claims two Aces with A A", "Ann holds 9"]
    tracker = track(table(*moves, "Ben claims one Two", first="Ann"))
    assert (tracker.view.over, tracker.view.out, tracker.contradictions) == (False, [], ())


def test_a_hand_that_has_grown_unexplained_is_not_dated_back():
    # It was really I who called, so Ben's two Aces are mine now, and were his then.
    moves = ["Ben claims two Aces", "Di calls", "Ben shows A A", "Cy claims three Twos"]
    tracker = track(table(HAND, *moves, HAND + " A A"))
    assert (verdicts(tracker), tracker.paused) == (["possible", "possible"], False)


def test_after_a_skipped_play_a_reason_says_at_least():
    moves = [HAND.replace("4 5", "3 3"), "Ann claims two Aces", "Ben claims one Two", "Cy claims four Threes"]
    reason = track(table(*moves, first="Ann")).latest.reason
    assert reason == "You hold at least one Three, so Cy can have three at most."


@pytest.mark.parametrize("seed", range(3 * len(TABLES)))
def test_no_wrong_verdict_survives_a_correction(seed):
    random = Random(seed)
    game, lies = play(*TABLES[seed % len(TABLES)], seed, 40)
    true = entries_of(game)
    for at in random.sample(range(len(true) - 1), len(true) - 1):
        miscount = seed % 3 == 0 and not game.rules.hidden_extras
        slip = (
            wrong_count(game, true[at], random) if miscount else wrong_card(game, true[:at], true[at], random)
        )
        entered = [*true[:at], slip, *true[at + 1 :]]
        ends = [
            end
            for end in range(at + 1, min(at + 25, len(true)))
            if slip and not isinstance(true[end], Calls | Shows | Takes | Has)
            if not any(isinstance(each, Takes) for each in true[at:end] if miscount)
            if unnoticed(game, entered[:end], true[:end])
        ]
        if ends and not (isinstance(slip, Claims) and isinstance(true[at + 1], Calls | Shows)):
            break
    end = random.choice(ends)
    then = view_of(game, true[:end])
    correction = Has(slip.seat, then.sizes[slip.seat]) if miscount else Holds(game.me, then.hand)
    # The pile stays miscounted, so the entries may part from the table again once it is taken.
    rest = [end for end in range(end, len(true) + 1) if not (miscount and Takes in map(type, true[at:end]))][
        -1
    ]
    tracker = track(write(view_of(game, [*entered[:end], correction, *true[end:rest]])))
    assert tracker.judgements
    for judged, lie in zip(tracker.judgements, lies, strict=False):
        if not miscount or judged.event != game.events.index(true[at], at):
            assert judged.verdict != ("certain" if lie else "impossible"), judged
    assert not tracker.paused
    assert settled(tracker.view).turn == settled(view_of(game, true[:rest])).turn


@pytest.mark.parametrize("number", [2, 7, 11, 20, 23])
def test_what_is_told_does_not_depend_on_what_was_asked_before(number):
    record = write(leave_out(play(*TABLES[number], number, 25).view, number, 0.15))
    lines, asked = record.splitlines(), TrackingReader()
    for count, line in enumerate(lines, 1):
        asked.feed(line)
        if count > lines.index("") + 1:
            answer = analyse(asked.tracker)
            assert answer == analyse(Tracker(view_of(asked.view, asked.view.events)))


def test_proofs_are_found_where_the_solver_already_has_other_threads():
    script = """
import sys, highspy
from bench.common.tracker_games import Rules, play
from idoubtit.tracker import Tracker
if sys.argv[1:]:
    other = highspy.Highs()
    other.silent()
    other.setOptionValue("threads", 2)
    other.minimize(other.addVariable(1, 2))
view, _ = play(Rules("classic", hand_size=8, places=2), 4, 1, 150, to_the_end=False)
print([each.verdict for each in Tracker(view).judgements])
"""
    alone, shared = (
        subprocess.run([sys.executable, "-c", script, *more], capture_output=True, check=True).stdout
        for more in ([], ["shared"])
    )
    assert shared == alone
