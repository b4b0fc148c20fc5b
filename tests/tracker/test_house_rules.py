"""Wild cards and discards, and the real table that forgets a discard or is late with one."""

from random import Random

import pytest

from bench.common.tracker_games import leave_out, play, random_table
from idoubtit.game import Game, IllegalMove, Rank, Rules
from idoubtit.game.events import Claims, Discards, Missed
from idoubtit.record import write
from idoubtit.tracker import track
from tests.tracker.slips import entries_of, view_of
from tests.tracker.test_real_tables import HAND, read, table, verdicts

JOKERS = ["wild: jokers", "max-cards: any", "opening: any"]
FOURS = ["discard: fours", "opening: any"]
UNLESS = "This holds unless a discard was forgotten."


@pytest.mark.parametrize(
    ("hand", "count", "reason"),
    [
        (HAND, "four", "You hold two Aces, and with Jokers wild Ben could still have had four Aces."),
        (HAND, "five", "You hold two Aces, so Ben can have four Aces or Jokers at most."),
        (HAND, "seven", "There are only four Aces and two Jokers in the game."),
        (
            HAND.replace("Q K", "Joker Joker"),
            "three",
            "You hold two Aces and you hold both Jokers, so Ben can have two Aces or Jokers at most.",
        ),
    ],
)
def test_wild_cards_are_counted_with_the_rank(hand, count, reason):
    assert track(table(*JOKERS, hand, f"Ben claims {count} Aces")).latest.reason == reason


def test_the_truth_under_wild_cards_names_no_card_but_still_counts():
    tracker = track(table(*JOKERS, HAND, "Ben claims three Aces", "Di calls", "Ben shows the truth"))
    assert (tracker.most("Cy", "A"), tracker.most("Cy", "Joker"), tracker.most("Cy", "2")) == (1, 1, 5)
    assert tracker.ranks[Rank.ACE].elsewhere == tracker.ranks[Rank.JOKER].elsewhere == 1


def test_a_lie_under_wild_cards_has_a_card_that_is_neither():
    moves = ["Ben claims two Sixes", "Ann calls", "Ben shows a lie", "Ann claims one Five"]
    record = table(*JOKERS, "hand-size: 2", *moves, rules="adjacent", players="Ann, Ben")
    assert (track(record).most("Ben", "6"), track(record).most("Ben", "5")) == (1, 2)


def test_discarded_cards_are_gone():
    moves = ["decks: 2", "hand-size: 13", HAND, "Cy discards four Aces", "Ben claims three Aces"]
    tracker = track(table(*FOURS, *moves))
    assert (
        tracker.latest.reason == "You hold two Aces and you saw four discarded, so Ben can have two at most."
    )
    assert (tracker.latest.note, tracker.ranks[Rank.ACE].elsewhere) == (None, 4)


def test_nobody_holds_four_and_the_proof_says_that_it_relies_on_that():
    tracker = track(table(*FOURS, "Ben claims four Sixes"))
    assert tracker.latest.reason == "Ben would have discarded four Sixes, so can have three at most."
    assert (tracker.latest.verdict, tracker.latest.note, tracker.most("Cy", "6")) == ("impossible", UNLESS, 3)


def test_four_that_are_shown_prove_that_a_discard_was_forgotten():
    moves = ["Ben claims four Sixes", "Cy calls", "Ben shows the truth", "Cy discards four Sixes"]
    tracker = track(table(*FOURS, HAND, *moves, "Cy claims three Sevens", "Di claims four Eights"))
    assert [each.problem for each in tracker.contradictions] == [
        "By the entries, somebody has kept four of a rank."
    ]
    assert (verdicts(tracker), tracker.paused) == (["possible", "possible", "impossible"], False)


def test_a_four_that_must_be_in_a_hand_is_named_until_it_is_discarded():
    lines = ["pack: 32", "Ann holds A A A 7 7 7 8 8 8 9 9 9 10 10 J Q", "Ben claims one Ace"]
    record = table(*FOURS, *lines, players="Ann, Ben")
    assert [each.problem for each in read(record).contradictions] == [
        "By the entries, Ben has kept four Kings."
    ]
    late = read(f"{record}\nBen discards K K K K")
    assert (late.contradictions, late.view.callers, late.view.sizes) == ((), (0,), [16, 11])


def test_a_late_discard_can_turn_out_to_have_made_a_last_play():
    record = table(*FOURS, "hand-size: 5", "Ben claims one Ace", "Ben discards four Kings")
    assert (read(record).view.out, track(record).view.out) == ([], [1])


def test_a_count_may_have_come_before_or_after_a_discard_that_is_entered_late():
    for size in (8, 12):
        moves = [
            HAND,
            "Ben claims one Ace",
            f"Ben has {size}",
            "Cy claims one Two",
            "Ben discards four Sixes",
        ]
        tracker = track(table(*FOURS, *moves))
        assert (tracker.contradictions, tracker.view.sizes[1] + tracker.view.spare[1] >= 8) == ((), True)


def test_a_gap_may_hide_a_discard_but_forgets_none():
    moves = ["Cy discards four Sixes", "missed some", "Ann holds A", "Ben has 1", "Cy has 1", "Di has 1"]
    tracker = track(table(*FOURS, *moves, "Ben claims one Ace"))
    assert (tracker.contradictions, tracker.ranks[Rank.SIX].elsewhere) == ((), 4)
    assert Missed() in tracker.view.events


def assert_never_wrong(tracker, lies):
    """A verdict that says that it relies on the discards is excused."""
    for judged, lie in zip(tracker.judgements, lies, strict=False):
        assert judged.note == UNLESS or judged.verdict != ("certain" if lie else "impossible"), judged


def playable(game, entries):
    """The view of as many of the entries as can be followed."""
    view = view_of(game, [])
    for at, event in enumerate(entries):
        try:
            view.see(event)
        except IllegalMove:
            return view_of(game, entries[:at])
    return view


@pytest.mark.parametrize("seed", range(30))
def test_a_discard_that_is_entered_late_or_never_leaves_no_wrong_verdict(seed):
    random = Random(seed)
    theirs = []
    while not theirs:
        rules, players = random_table(random)
        if rules.discard == "fours":
            game, lies = play(rules, players, seed, 40)
            entries = entries_of(leave_out(game, seed, 0.2))
            theirs = [at for at, event in enumerate(entries) if isinstance(event, Discards) and event.seat]
    late = entries.pop(at := random.choice(theirs))
    before = playable(game, entries[: at + random.randint(1, 12)])
    forgotten = track(write(before))
    assert_never_wrong(forgotten, lies)
    mended = track(write(playable(game, [*entries_of(before), late])))
    if late in mended.view.events[len(before.events) - 1 :]:
        assert (mended.paused, mended.contradictions) == (False, ())
        for judged, lie in zip(mended.judgements, lies, strict=False):
            assert judged.verdict != ("certain" if lie else "impossible"), judged


@pytest.mark.parametrize("seed", range(6))
def test_a_table_that_never_discards_gets_no_wrong_verdict_without_a_warning(seed):
    game, lies = play(Rules("adjacent", wild="twos", pack=40), 3, seed, 50)
    record = write(leave_out(game, seed, 1)).replace("pack: 40", "pack: 40\ndiscard: fours")
    tracker = track(record)
    assert len(tracker.judgements) == sum(isinstance(each, Claims) and each.seat > 0 for each in game.events)
    assert not tracker.paused
    assert_never_wrong(tracker, lies)


def test_with_two_players_all_but_one_card_is_known():
    game = Game(Rules("verish", pack=36), 2, seed=1)
    tracker = track(write(game.view(0)))
    assert list(tracker.ranks) == list(game.deck.copies)
    for rank in game.ranks_in_play:
        assert game.hand(1).count(rank) <= tracker.most(1, rank) <= min(3, 4 - game.hand(0).count(rank))
