"""Reasons, notes, gaps, corrections and contradictions, on short records."""

import pytest

from idoubtit.game import Rank
from idoubtit.record import RecordError, read_view, write
from idoubtit.tracker import track
from idoubtit.tracker.reading import TrackingReader

HAND = "Ann holds A A 3 4 5 5 7 8 9 10 J Q K"


def table(*lines, rules="classic", first="Ben", players="Ann, Ben, Cy, Di"):
    """The moves begin on line 5."""
    return "\n".join([f"rules: {rules}", f"players: {players}", f"first: {first}", "me: Ann", *lines])


def read(record):
    """Unlike `track`, it leaves the last claim open."""
    reader = TrackingReader()
    for line in record.splitlines():
        reader.feed(line)
    return reader.tracker


def verdicts(tracker):
    return [each.verdict for each in tracker.judgements]


def test_counting_to_four():
    [judged] = track(table(HAND, "Ben claims three Aces")).judgements
    assert (judged.line, judged.verdict) == (6, "impossible")
    assert judged.reason == "You hold two Aces, so Ben can have two at most."


def test_a_card_seen_going_to_another_player():
    moves = ["Ben claims one Ace", "Di calls", "Ben shows A", "Cy claims two Aces"]
    judged = track(table(HAND, *moves, rules="adjacent")).latest
    assert judged.reason == "You hold two Aces and you saw one go to Di, so Cy can have one at most."


def test_known_cards_crowd_a_hand():
    moves = [
        "Ann holds 2 3",
        "Ben claims two Fives",
        "Ann calls",
        "Ben shows 7 8",
        "Ann claims one Five with 2",
    ]
    judged = track(table("hand-size: 2", *moves, "Ben claims one Six", rules="adjacent", players="Ann, Ben"))
    assert judged.latest.reason == "Ben had 2 cards and must have held 7 8, which leaves room for no Six."


def test_a_pile_i_pick_up_tells_what_others_laid():
    moves = ["Ben claims one Two", "Cy claims one Two", "Ann calls", "Cy shows 2"]
    for taken, verdict in (("Ann takes", "possible"), ("Ann takes 2 2", "impossible")):
        record = table(HAND, *moves, taken, "Di claims three Twos", rules="adjacent")
        assert track(record).latest.verdict == verdict


@pytest.mark.parametrize(("extras", "verdict"), [(0, "certain"), (1, "possible")])
def test_certain_only_when_no_extra_could_hide(extras, verdict):
    moves = [
        "Ben claims two Fives",
        "Ann calls",
        "Ben shows 7 7",
        "Ann claims one Six",
        "Ben claims one Seven",
    ]
    record = table("hand-size: 2", f"hidden-extras: {extras}", *moves, rules="adjacent", players="Ann, Ben")
    assert track(record).latest.verdict == verdict


def test_five_nines_accuse_nobody():
    first, second = track(table("Ben claims three Nines", "Cy claims two Nines", rules="adjacent")).judgements
    assert (first.note, second.verdict) == (None, "possible")
    assert second.note == (
        "Five Nines have been claimed in this pile, and there are four: "
        "somebody bluffed, but that does not prove that Cy did this time."
    )


def test_my_own_cards_count_towards_the_note():
    tracker = track(table(HAND, "Ben claims two Fives", "Cy claims one Five", rules="adjacent"))
    assert tracker.latest.note.startswith("The others have claimed three Fives in this pile, and you had two")
    assert (tracker.ranks[Rank.FIVE].claimed, tracker.ranks[Rank.FIVE].in_hand) == (3, 2)


def test_a_contradiction_is_pointed_out_and_stops_all_accusations():
    moves = [
        "Ben claims three Aces",
        "Cy calls",
        "Ben shows A A A",
        "Cy claims four Twos",
        "Di claims four Threes",
    ]
    tracker = track(table(HAND, *moves))
    [problem] = tracker.contradictions
    assert problem.line == 8
    assert problem.problem == "Ben showed three Aces and you hold two, but there are only four."
    assert "enter your hand again" in problem.fix
    assert tracker.paused
    assert verdicts(tracker) == ["possible"] * 3


def test_entering_the_hand_again_ends_the_pause():
    moves = ["Ben claims three Aces", "Cy calls", "Ben shows A A A", HAND.replace("A A", "A 2")]
    tracker = track(table(HAND, *moves, "Cy claims four Twos"))
    assert (tracker.paused, tracker.latest.verdict) == (False, "impossible")


def test_a_pile_of_the_wrong_size():
    moves = ["Ben claims one Ace", "Cy claims two Twos", "Ann calls", "Cy shows 2 2", "Ann takes 2 2"]
    [problem] = track(table(HAND, *moves)).contradictions
    assert (problem.line, problem.problem) == (10, "The pile had 3 cards by the claims entered, not 2.")


def test_five_of_a_rank_in_my_hand():
    tracker = track(table(HAND.replace("3 4 5", "A A A"), "Ben claims one Ace"))
    assert tracker.contradictions[0].problem == "That makes five Aces, and there are four."
    assert verdicts(tracker) == ["possible"]


def test_a_correction_withdraws_what_the_wrong_hand_implied():
    moves = ["Ben claims one Ace", HAND.replace("5 5", "2 2"), "Cy claims three Twos", "Di claims one Three"]
    later = ["Ann claims one Four with 4", "Ben claims four Fives"]
    tracker = track(table(HAND, *moves, *later))
    assert verdicts(tracker) == ["possible", "impossible", "possible", "possible"]
    assert tracker.contradictions == ()


def test_a_hand_with_a_card_missing_still_counts_and_one_too_many_does_not():
    short, long = (track(table(hand, "Ben claims three Aces")) for hand in (HAND[:-2], HAND + " K"))
    assert short.contradictions[0].problem == "Your hand has 12 cards, and the deal gives you 13."
    assert (verdicts(short), verdicts(long)) == (["impossible"], ["possible"])
    assert long.contradictions[0].line == 5


@pytest.mark.parametrize("counts", [["Cy has 18"], []])
def test_a_deal_that_fell_otherwise(counts):
    hand = "Ann holds A A 2 2 3 3 4 4 5 5 6 6 7 7 8 8 9"
    moves = ["Ann claims one Ace with A", "Ben claims one Two", "Cy claims 17 Threes", "Ann claims one Four"]
    tracker = track(table("max-cards: any", hand, *counts, *moves, players="Ann, Ben, Cy", first="Ann"))
    assert (tracker.contradictions, tracker.view.over) == ((), False)


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("I missed some", "missed some"),
        ("We are on nines now.", "now on Nines"),
        ("di resumes", "Di resumes"),
        ("Di resumes with 9s", "Di resumes on Nines"),
    ],
)
def test_a_gap_forgets_the_cards_and_lets_play_go_on(typed, written):
    record = table(HAND, "Ben claims one Ace", typed, "Di claims four Nines")
    assert written in write(read_view(record)).splitlines()
    assert verdicts(track(record))[-1] == "possible"
    assert verdicts(track(record.replace(typed, f"{typed}\n{HAND}")))[-1] == "impossible"


def test_a_gap_that_names_a_rank_or_a_player_holds_play_to_them():
    with pytest.raises(RecordError, match="must be Nines"):
        track(table("now on Nines", "Di claims one Ten"))
    with pytest.raises(RecordError, match="Cy's turn"):
        track(table("Cy resumes", "Di claims one Ten"))


def test_after_a_gap_only_a_count_puts_a_player_out():
    record = table("max-cards: any", "Ben resumes", "Ben claims 14 Aces")
    assert not track(record).view.over
    assert track(record + "\nBen has 0").view.out == [1]


def test_laying_a_card_that_i_do_not_hold_says_how_to_fix_it():
    with pytest.raises(RecordError, match=r"line 6: .*Ann holds"):
        track(table(HAND, "Ann claims one Ace with 2", first="Ann"))
