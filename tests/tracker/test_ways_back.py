"""The page takes nothing that it knows cannot be, and each mistake has a way back."""

from pathlib import Path

import pytest

from idoubtit.game import Rank, Rules
from idoubtit.tracker import track
from tests.tracker.model import scripts, setup_of

HAND = "A 3 3 3 4 5 6 6 6 9 J Q K"
A, TWO, THREE, FOUR, FIVE, SIX, SEVEN, EIGHT, NINE = map(Rank, range(1, 10))


def claims(model, *made):
    for count, rank in made:
        model.claim(count, rank)


def test_cards_that_were_skipped_must_come_out_of_my_hand(model):
    model.start().cards(HAND)
    model.claim(2, A)
    model.tap("skip-cards")
    claims(model, (1, TWO), (1, THREE), (1, FOUR))
    model.tap("call", "caller-1", "truth")
    model.run("edit-hand")
    assert model.title.startswith("Remove the 2 cards that you have laid")
    for card in (6, 6):
        model.do("tap", "keys", "done")
        assert model.title == "You hold only 11 cards. Remove those that you have laid."
        model.put_back(card)
    model.tap("done")
    assert model.lines()[1] == "You claim two Aces with 6 6"
    model.claim(1, FIVE)
    model.tap("done")
    model.claim(2, SIX)
    model.answered()
    assert (model.heading(), model.sizes()[0]) == ("Possible", "10")


def test_a_skipped_play_that_is_shown_is_not_counted_twice(model):
    model.start().cards(HAND)
    model.claim(1, A)
    model.tap("skip-cards", "call", "caller-1", "truth")
    model.run("edit-hand")
    assert (1 in model.tray(), model.screen["tray"]["count"]) == (False, "12 of 12 cards")


def test_a_hand_or_a_pile_of_another_size_is_taken_only_when_i_insist(model):
    model.start(first=1).cards(HAND)
    model.claim(2, A)
    model.tap("call", "caller-0", "truth")
    model.offer("add-pile")
    model.cards("K")
    assert model.title == "The pile had 2 cards by the claims entered, not 3."
    model.only("A A")
    model.edit_hand(f"{HAND} A A 7 8")
    assert (model.title, len(model.lines())) == ("By the entries you hold 15 cards, not 17.", 5)
    model.offer("keep")
    assert model.sizes() == ["17", "~11", "~12", "~12", "0"]


@pytest.mark.parametrize("imported", [False, True])
def test_a_discard_goes_with_the_slip_that_implied_it(model, imported):
    model.start("mentiroso", first=1).cards("A 3 4 5 5 5 5 7 J K")
    claims(model, (1, A), (1, A), (1, A))
    if imported:
        model.read(model.export())
    model.edit_hand("A 3 4 5 5 5 6 7 J K")
    assert model.lines()[:2] == ["You hold A 3 4 5 5 5 6 7 J K", "Ben claims one Ace"]


def test_a_hand_carried_over_a_gap_follows_a_correction_after_an_import(model):
    model.start(first=1).cards(HAND)
    model.do("gap", 2, 7, True).read(model.export()).change(0)
    model.only(right := HAND.replace("9", "10"))
    assert model.lines()[::2] == [f"You hold {right}"] * 2


def miss_a_call(model):
    """Ben's three Aces were called, and he took them back."""
    model.start(first=1).cards(HAND)
    claims(model, (3, A), (1, TWO), (2, THREE))
    return model.do("count", 1, 13)


def test_a_count_after_a_missed_call_keeps_the_cards_at_52(model):
    miss_a_call(model)
    assert model.sizes() == ["13", "13", "~12", "~11", "~3"]
    assert "out by 3 cards" in model.screen["word"]["lines"][-1]
    model.tap("call", "caller-0", "lie", "undo", "call", "caller-0", "truth", "undo")
    model.claim(1, FOUR)
    model.cards("K")
    model.tap("call", "caller-1")
    model.add_cards("pile", "You take", "2 7 8 K")
    model.answered()
    assert (model.sizes(), model.in_hand()) == (["16", "13", "12", "11", "0"], 16)
    assert model.heading() == "It was a bluff"
    assert track(model.export()).view.sizes == [16, 13, 12, 11]


def test_the_missed_call_can_still_be_added(model):
    miss_a_call(model).change(1)
    model.tap("call", "caller-2", "lie")
    assert model.sizes() == ["13", "13", "12", "11", "3"]


@pytest.mark.parametrize(
    ("seat", "size", "why"),
    [(1, 40, "leave 39 cards at most"), (0, 12, "not the number of cards in your hand")],
)
def test_a_count_that_cannot_be_is_refused(model, seat, size, why):
    model.start(first=1).cards(HAND)
    model.claim(1, A)
    assert why in model.do("count", seat, size).title
    assert len(model.lines()) == 2


def test_later_claims_follow_the_first_of_their_pile(model):
    model.start("same-rank", first=1).cards(HAND)
    claims(model, (1, SIX), (2, SIX))
    model.tap("call", "caller-3", "truth")
    model.claim(1, NINE)
    model.change(1)
    model.claim(1, SEVEN)
    assert model.lines()[1:] == [
        "Ben claims one Seven",
        "Cy claims two Sevens",
        "Di calls",
        "Cy shows 7 7",
        "Di takes the pile",
        "Cy claims one Nine",
    ]
    assert model.screen["notice"] == "The later entries follow the change."


def test_a_move_that_was_missed_or_entered_twice_moves_those_after_it(model):
    model.start(players=6, first=1).tap("skip-cards")
    claims(model, (1, A), (3, TWO))
    model.change(1)
    model.offer("insert")
    model.claim(2, TWO)
    assert model.lines() == ["Ben claims one Ace", "Cy claims two Twos", "Di claims three Threes"]
    model.change(0)
    model.tap("remove")
    assert model.lines() == ["Ben claims two Aces", "Cy claims three Twos"]


@pytest.mark.parametrize(("way", "later"), [("shift", ["Cy claims one Ten"]), ("cut", [])])
def test_a_change_that_later_entries_cannot_follow_has_a_way_on(model, way, later):
    model.start("adjacent", first=1).tap("skip-cards")
    claims(model, (1, TWO), (1, THREE))
    model.change(0)
    model.claim(1, NINE)
    assert model.title == "Not changed: “Cy claims one Three” could not follow."
    model.offer(way)
    assert model.lines() == ["Ben claims one Nine", *later]


def test_a_dead_key_says_why_and_leads_to_a_count(model):
    model.start(first=1).cards(HAND)
    model.do("count", 1, 1).do("tap", "keys", "claim-0-2")
    assert model.title == "By the entries, Ben has only 1 card."
    model.offer("recount")
    assert model.told["opened"] == ["count-hand", 1]
    model.do("count", 1, 13).claim(2, A)
    assert model.sizes() == ["13", "11", "13", "13", "2"]


def test_who_starts_is_corrected_before_the_first_claim_or_after_it(model):
    model.start().cards(HAND)
    model.offer("first")
    model.tap("first-2")
    model.claim(2, A)
    model.run("who-starts")
    model.tap("first-1")
    assert model.reload().lines() == [f"You hold {HAND}", "Ben claims two Aces"]
    assert "first: Ben" in model.export()
    model.tap("undo")
    assert model.lines()[1] == "Cy claims two Aces"


def test_a_half_entered_hand_waits_while_something_else_is_put_right(model):
    model.start().tap("card-A", "card-7")
    model.do("jump", 0, 6).run("who-starts")
    model.tap("first-2")
    assert (model.tray(), model.screen["seats"][2]["next"]) == ([1, 7], True)


def test_the_players_and_rules_of_an_imported_game_are_corrected(model):
    model.read(
        f"players: Cy, Ann, Ben\nme: Ann\nfirst: Ben\nAnn holds {HAND}\nBen claims one Ace\nCy claims 2 2"
    )
    model.do("setUp", setup_of(Rules(pack=32), ["Ann", "Ben", "Cy"], 1))
    assert model.title.startswith(f"Not changed: “You hold {HAND}”")
    model.do("setUp", setup_of(Rules(order="down"), ["Ann", "Bea", "Cy", "Di"], 1))
    assert model.lines()[1:] == ["Bea claims one Ace", "Cy claims two Kings"]
    assert model.sizes() == ["13", "12", "11", "13", "3"]


@pytest.mark.parametrize("before", [[], [(1, A)]], ids=["before any claim", "later"])
def test_another_rank_changes_only_the_rank(model, before):
    model.start(first=1).cards(HAND)
    claims(model, *before)
    sizes = model.sizes()
    model.do("jump", 1, 6).answered()
    assert (model.sizes(), model.in_hand()) == (sizes, 13)
    model.read(model.export()).claim(2, SIX)
    model.answered()
    assert model.heading() == "Cannot be true"


def test_a_hidden_hand_is_entered_blind_or_not_at_all(model):
    model.start().cards(HAND)
    model.run("hide")
    model.claim(2, A)
    model.tap("card-K")
    assert model.tray() == [0]
    model.tap("card-9")
    model.run("edit-hand")
    assert (model.screen["tray"], list(model.keys)) == (None, ["show", "undo"])
    model.tap("show")
    assert (len(model.tray()), model.lines()[1]) == (11, "You claim two Aces with 9 K")


def test_seats_that_nobody_named_are_in_the_readers_language(model):
    model.start(players=["Me", "Left", "Ben", "Right"], first=1).tap("skip-cards")
    model.claim(2, A)
    with scripts("es") as new_model:
        spanish = new_model().do("load", model.told["saved"])
    assert [seat["name"] for seat in spanish.screen["seats"]] == ["Yo", "Izquierda", "Ben", "Derecha"]
    assert spanish.screen["word"]["about"] == "Izquierda: dos ases"


@pytest.mark.parametrize(("version", "shown"), [(1, "A 9"), (2, "A 9"), (3, "A 6"), (4, "7 9")])
def test_a_saved_game_of_each_version_opens(model, version, shown):
    model.do("load", (Path(__file__).parent / f"saved-{version}.json").read_text()).answered()
    assert model.export().splitlines()[-3:] == ["Ann calls", f"Ben shows {shown}", "Ben takes"]
    model.tap("undo")
    assert "Ben shows a lie" in model.export()
