"""What the tracker page does when an entry, a tap or the connection goes wrong."""

import json

import pytest
from playwright.sync_api import expect

from idoubtit.game import Rank
from tests.support.browser import check_accessible
from tests.tracker.tapping import SEATS, Tapper

HAND = "A A 3 4 4 4 5 7 9 10 J Q K"
RECORD = "players: Ann, Ben\nme: Ann\nAnn claims one Ace\n"
SMALL = {"width": 360, "height": 560}


@pytest.fixture
def phone(new_page):
    return Tapper(new_page(SMALL))


def test_a_corrected_hand_withdraws_the_accusation(phone):
    page = phone.start(first=1).page
    page.context.set_offline(True)
    phone.cards(HAND.replace("3", "A"))
    phone.claim(2, Rank.ACE)
    assert phone.heading() == "Cannot be true"
    phone.edit_hand(HAND)
    assert phone.heading() == "Possible"
    page.context.set_offline(False)
    page.reload()
    phone.answered()
    assert phone.heading() == "Possible"
    assert phone.lines() == [f"You hold {HAND}", "Left claims two Aces"]


def test_after_the_truth_by_mistake_a_call_is_not_presumed_true(phone):
    page = phone.start().page
    phone.cards(HAND)
    phone.claim(1, Rank.ACE)
    phone.tap("done")
    phone.edit_hand(HAND[:-2])
    check_accessible(page)
    assert phone.cut_off() == []
    phone.tap("done", "call", "caller-1")
    expect(page.locator("#ahead")).to_have_text("Turned over: was it one Ace?")
    phone.tap("undo", "undo")
    phone.edit_hand(HAND[:-2])
    phone.tap("slip-1", "call", "caller-1")
    assert phone.heading() == "It was a bluff"


@pytest.mark.parametrize("called", [[], ["call", "caller-2", "truth"]], ids=["open", "called"])
def test_a_count_takes_back_the_end_of_the_game(phone, called):
    page = phone.start(first=1, hand_size=3).page
    phone.cards("2 2 9")
    phone.claim(3, Rank.ACE)
    phone.tap(*called, "recount")
    page.fill("#size-cards", "1")
    page.keyboard.press("Enter")
    phone.answered()
    expect(page.locator("#ahead")).to_have_text("Across · Twos next: more than two cannot be true")


def test_a_card_added_to_my_emptied_hand_takes_back_the_end(model):
    model.start(players=SEATS, hand_size=3)
    model.cards("A A")
    model.claim(2, Rank.ACE)
    model.tap("done")
    assert "the game is over" in model.title
    model.edit_hand("9")
    assert model.title == "Left · Twos next"
    assert model.lines()[0] == "You hold A A 9"


def test_a_gap_does_not_presume_my_hand(phone):
    page = phone.start(first=1).page
    phone.cards(HAND)
    phone.menu("I missed some")
    page.get_by_role("button", name="Carry on").click()
    phone.claim(2, Rank.FOUR)
    phone.answered()
    assert phone.heading() == "Possible"
    phone.offer("hand")
    expect(page.locator("#tray-count")).to_have_text("13 cards")


@pytest.mark.parametrize("by", ["list", "hand"])
def test_a_hand_carried_over_a_gap_follows_a_correction(phone, by):
    page = phone.start(first=1).page
    phone.cards(HAND)
    phone.menu("I missed some")
    page.check("#gap-same")
    page.get_by_role("button", name="Carry on").click()
    phone.claim(2, Rank.FOUR)
    assert phone.heading() == "Cannot be true"
    right = HAND.replace("4 4 4 5", "4 4 5 6")
    phone.edit_hand(right) if by == "hand" else (phone.change(0), phone.only(right))
    phone.answered()
    assert phone.heading() == "Possible"
    assert [line for line in phone.lines() if line.startswith("You hold")] == [f"You hold {right}"] * 2


def test_a_called_play_of_mine_is_among_the_entries_that_may_be_wrong(model):
    model.start(players=SEATS).cards(HAND)
    model.claim(1, Rank.ACE)
    model.tap("done", "call", "caller-1")
    assert model.heading() == "It was true"
    model.edit_hand(HAND[:-2])
    assert model.has("slip-0")
    model.tap("slip-1")
    model.claim(1, Rank.ACE)
    model.cards("K")
    assert model.heading() == "It was a bluff"


@pytest.mark.parametrize("online", [True, False])
def test_a_skipped_play_says_that_my_hand_is_partly_known(phone, online):
    page = phone.start("adjacent").page
    page.context.set_offline(not online)
    phone.cards(HAND)
    phone.claim(2, Rank.THREE)
    phone.tap("skip-cards")
    expect(page.locator("#verdict")).to_contain_text("Only the cards that you are sure to hold")
    expect(page.locator("#ranks .in_hand th")).to_contain_text("at least")
    phone.claim(4, Rank.FOUR)
    if online:
        phone.answered()
    expect(page.locator("#verdict")).to_contain_text("You hold at least one Four")
    phone.offer("add-laid")
    phone.cards("3 K")
    expect(page.locator("#verdict")).to_contain_text("You hold three Fours")


def test_half_entered_cards_survive_a_reload(phone):
    page = phone.start().page
    phone.tap(*(f"card-{card}" for card in HAND.split()[:-1]))
    page.reload()
    expect(page.locator("#tray-count")).to_have_text("12 of 13 cards")
    phone.cards("K")
    assert phone.lines() == [f"You hold {HAND}"]


def test_two_piles_are_told_apart_and_my_hand_opens_with_all_that_the_row_shows(phone):
    page = phone.start().page
    phone.cards(HAND)
    phone.claim(1, Rank.ACE)
    phone.cards("K")
    for rank in (Rank.TWO, Rank.THREE):
        phone.claim(1, rank)
        phone.tap("call", "caller-0", "truth")
    phone.answered()
    expect(page.locator("#offers button")).to_have_text(
        ["Add the 1st pile I took", "Add the 2nd pile I took"]
    )
    assert phone.cut_off() == []
    phone.menu("Edit my hand")
    assert (
        " ".join(page.locator("#tray-cards .card b").all_text_contents()) == "A A 2 3 3 4 4 4 5 7 9 10 J Q K"
    )


def test_on_a_small_phone_a_misfit_is_read_found_and_changed(phone):
    page = phone.start("adjacent", first=1).page
    phone.cards(HAND)
    sizes = [key.bounding_box() for key in page.locator("#pad button").all()]
    assert min(min(box["width"], box["height"]) for box in sizes) >= 44
    phone.claim(3, Rank.ACE)
    phone.tap("call", "caller-2", "truth")
    phone.claim(1, Rank.TWO)
    phone.answered()
    assert (phone.heading(), phone.cut_off()) == ("These entries do not fit", [])
    page.get_by_role("button", name="See the entries").click()
    expect(page.locator("#entries li:has(small)")).to_contain_text("Left shows A A A")
    check_accessible(page)
    page.get_by_role("button", name="Left claims three Aces").click()
    phone.claim(2, Rank.NINE)
    expect(page.locator("#ahead")).to_have_text("Not changed: “Across claims one Two” could not follow.")
    phone.tap("undo")
    phone.change(1)
    phone.claim(2, Rank.ACE)
    assert (phone.heading(), phone.lines()[3]) == ("Possible", "Left shows A A")
    phone.tap("undo")
    expect(page.locator("#undid")).to_have_text("Undone: the change to “Left claims three Aces”")
    phone.tap("undo")
    expect(page.locator("#undid")).to_have_text("Undone: Across claims one Two")
    assert phone.cut_off() == []
    phone.tap("redo", "redo")
    assert phone.heading() == "Possible"


def test_a_call_can_be_added_changed_and_removed_later(model):
    model.start(players=SEATS, first=1).tap("skip-cards")
    model.claim(1, Rank.ACE)
    model.claim(1, Rank.TWO)
    model.change(0)
    model.tap("call", "caller-2", "truth")
    model.change(1)
    model.tap("caller-3", "lie")
    assert model.lines()[1:4] == ["Right calls", "Left shows a bluff", "Left takes the pile"]
    model.change(1)
    model.tap("remove")
    assert model.lines() == ["Left claims one Ace", "Across claims one Two"]


def test_a_double_tap_does_one_thing_but_on_a_card(phone):
    page = phone.start(first=1).page

    def twice(key):
        page.locator(f"#controls [data-key='{key}']").dblclick()

    twice("card-A")
    expect(page.locator("#tray-count")).to_have_text("2 of 13 cards")
    phone.cards(HAND[4:])
    twice("claim-0-1")
    phone.tap("call")
    twice("caller-0")
    twice("lie")
    assert phone.lines()[1:] == [
        "Left claims one Ace",
        "You call",
        "Left shows a bluff",
        "Left takes the pile",
    ]


def test_a_handed_record_is_offered_and_a_fault_in_it_is_quoted(phone):
    page = phone.start().page
    phone.cards(HAND)
    handed = json.dumps(RECORD + "Ann claims one Two\n")
    page.evaluate("text => sessionStorage.setItem('idoubtit.1.handed-record', text)", handed)
    page.reload()
    expect(page.locator("#import-replaces")).to_be_visible()
    assert page.evaluate("sessionStorage.getItem('idoubtit.1.handed-record')") is None
    page.click("#read-pasted")
    expect(page.locator("#import-error samp")).to_have_text("Ann claims one Two")
    expect(page.locator("#import-error")).to_be_in_viewport(ratio=1)
    check_accessible(page)
    page.fill("#pasted", RECORD)
    page.context.set_offline(True)
    page.click("#read-pasted")
    expect(page.locator("#import-error")).to_contain_text("needs the server")
    page.context.set_offline(False)
    phone.answered()
    assert phone.lines() == [f"You hold {HAND}"]
    page.click("#read-pasted")
    expect(page.locator("#log li")).to_have_text(["You claim one Ace"])


def test_without_a_service_worker_it_warns_against_a_reload(phone):
    page = phone.page
    # Over plain HTTP a browser has no such property.
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    page.goto("/tracker?rules=classic")
    expect(page.locator("#no-reload")).to_be_in_viewport()
    phone.start().cards(HAND)
    page.context.set_offline(True)
    expect(page.locator("#verdict")).to_contain_text("Do not reload")


def test_an_answer_read_after_the_connection_has_gone_does_not_lift_that_warning(phone):
    page = phone.page
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    phone.start()
    page.evaluate(
        """() => {
          const fetched = fetch, released = new Promise(resolve => window.release = resolve);
          fetch = async (...args) => {
            const answer = await (await fetched(...args)).text();
            window.held = true;
            await released;
            return new Response(answer, {headers: {"Content-Type": "application/json"}});
          };
        }"""
    )
    phone.cards(HAND)
    page.wait_for_function("() => window.held")
    page.context.set_offline(True)
    expect(page.locator("#verdict")).to_contain_text("Do not reload")
    page.evaluate("release()")
    phone.answered()
    expect(page.locator("#verdict")).to_contain_text("Do not reload", timeout=1000)
