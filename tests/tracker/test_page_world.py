"""The tracker page with short packs, wild cards and discards, and the form that chooses them."""

from threading import Event

import pytest
from playwright.sync_api import expect

from idoubtit.game import Rank
from idoubtit.record import read_view
from tests.support.browser import check_accessible
from tests.tracker.tapping import SEATS, Tapper

RUNTIME_BYTES = 1_000_000
"""Only the runtime has a file so large."""


@pytest.fixture
def phone(new_page):
    return Tapper(new_page({"width": 360, "height": 560}))


def keys(phone):
    return " ".join(phone.page.locator("#pad b").all_text_contents())


def test_mentiroso_offline_with_discards_and_wild_twos(phone):
    page = phone.start("mentiroso", first=1).page
    page.context.set_offline(True)
    assert keys(phone) == "A 2 3 4 5 6 7 J Q K Erase"
    phone.cards("A 2 2 2 5 7 7 7 7 K")
    expect(page.locator("#offers b")).to_have_text(["Left", "Across", "Right"])
    phone.discard(2, "Q")
    expect(page.locator("#verdict")).to_contain_text("Discarded: Sevens and Queens.")
    expect(page.locator("#ranks thead .gone")).to_have_text(["7gone", "Qgone"])
    assert (keys(phone), phone.cut_off()) == ("A 3 4 5 6 7 J Q K", [])
    check_accessible(page)

    phone.claim(5, Rank.THREE)
    reason = (
        "Left would have discarded four Threes and you hold three Twos, so Left can have four Threes or Twos"
    )
    expect(page.locator("#verdict")).to_contain_text(f"{reason} at most. This holds unless a discard")
    phone.tap("undo")
    phone.claim(4, Rank.THREE)
    assert phone.heading() == "Possible"
    phone.tap("call", "truth")
    assert phone.lines()[-2:] == ["Left shows the truth", "Across takes the pile"]
    expect(page.locator("#offers b")).to_have_text(["Add the cards shown", "Across discards four"])
    phone.offer("add-shown")
    expect(page.locator("#pad [aria-disabled=false] b")).to_have_text(["2", "3"])
    phone.cards("2 3 3 3")
    phone.claim(1, Rank.ACE)
    phone.menu("Add a discard that I missed")
    phone.tap("discarder-2", "four-3")
    assert phone.lines()[-2:] == ["Across discards four Threes", "Right claims one Ace"]
    assert read_view(phone.export()).discarded == [Rank.SEVEN, Rank.QUEEN, Rank.THREE]


def test_a_joker_is_typed_and_tells_the_truth(phone):
    page = phone.start(pack=32, wild="jokers", hand_size=3).page
    assert keys(phone) == "A 7 8 9 10 J Q K ★ Erase"
    page.keyboard.type("a*9")
    phone.tap("done")
    phone.claim(2, Rank.ACE)
    expect(page.locator("[data-key=done]")).to_have_text("The truthA ★")
    phone.tap("done", "call", "caller-1")
    assert phone.heading() == "It was true"
    expect(page.locator("#ahead")).to_contain_text("Sevens next")
    assert "Me claims two Aces with A Joker" in phone.export()


@pytest.mark.parametrize(
    ("entered", "held", "dealt"),
    [("7 7 7 7 9 K", "7 7 7 8 9", "7 7 7 8 9 K"), ("7 7 7 8 9 K", "9", "7 7 7 7 9 K")],
    ids=["a four that I never had", "a four that was hidden"],
)
def test_a_corrected_hand_corrects_my_discards(model, entered, held, dealt):
    model.start("verish", players=SEATS, hand_size=6).cards(entered)
    model.claim(1, Rank.KING)
    model.cards("K")
    model.edit_hand(held)
    discards = ["You discard four Sevens"] * (dealt.count("7") == 4)
    assert model.lines() == [f"You hold {dealt}", *discards, "You claim one King with K"]


def test_a_discard_of_mine_is_asked_until_the_pile_is_entered_and_never_doubled(model):
    model.start("verish", players=SEATS, first=2, decks=2, hand_size=6).cards("A 5 7 7 7 K")
    model.claim(1, Rank.NINE)
    model.claim(1, Rank.NINE)
    model.tap("call", "truth")
    model.discard(0, "7")
    model.offer("add-pile")
    model.only("9 9")
    assert model.title == "Not changed: “You discard four Sevens” could not follow."
    model.only("7 9")
    assert model.lines()[-2:] == ["You take 7 9", "You discard four Sevens"]


def test_a_forgotten_discard_is_pointed_out_and_entered_late(phone):
    page = phone.start("verish", 2, first=1, hand_size="all", pack=32).page
    phone.cards("A A 7 7 8 8 9 9 10 10 10 J J J Q Q")
    phone.claim(1, Rank.ACE)
    expect(page.locator("#verdict")).to_contain_text("Across has kept four Kings")
    assert phone.cut_off() == []
    phone.offer("late-discard")
    phone.tap("discarder-1", "four-K")
    phone.answered()
    assert (phone.heading(), phone.lines()[1]) == ("Possible", "Across discards four Kings")
    expect(page.locator("#offers button")).to_have_count(0)


def test_a_discard_goes_with_the_pile_when_a_call_is_changed(model):
    model.start("verish", players=SEATS, first=1, hand_size=6).cards("A 5 7 8 9 K")
    model.claim(1, Rank.TWO)
    model.tap("call", "lie")
    model.discard(1, "2")
    model.change(2)
    model.tap("caller-2", "truth")
    assert model.lines()[-2:] == ["Across takes the pile", "Across discards four Twos"]


def test_a_familys_rules_are_kept_and_start_a_game_with_no_server(new_page, site):
    phone = Tapper(new_page(service_workers="allow"))
    page = phone.page
    page.goto("/tracker?rules=verish&pack=36&wild=jokers&name=Ours")
    expect(page.locator("[data-sentence]")).to_contain_text("a pack of 36; Jokers are wild")
    page.get_by_text("House rules", exact=True).press("Enter")
    page.get_by_role("button", name="Save").click()
    check_accessible(page)
    page.wait_for_selector("body[data-kept]")
    site.run(site.server.stop())
    page.goto("/tracker")
    page.get_by_role("button", name="Full tracker").click()
    page.wait_for_selector("#start:enabled")
    page.get_by_text("Ours", exact=True).dispatch_event("click")
    expect(page.locator("[name=wild] [value=twos]")).to_have_text("Twos (no Twos to be wild)")
    page.select_option("[name=players]", "9")
    page.click("#start")
    expect(page.locator("#tray-count")).to_have_text("0 of 9 cards")
    site.run(site.server.start())


@pytest.mark.parametrize("online", [True, False])
def test_what_cannot_be_dealt_is_refused_with_a_remedy(phone, online):
    page = phone.page
    page.route("**/page/rules", lambda route: route.continue_() if online else route.abort())
    page.goto("/tracker?rules=dynamic&hand-size=14")
    expect(page.locator("#setup-error")).to_contain_text("14 cards each for 4 players takes 56")
    expect(page.locator("#setup-error")).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Cards each: 12" if online else "No house rules").click()
    page.get_by_text("Names", exact=True).press("Enter")
    page.get_by_label("On your left").fill("me")
    page.click("#start")
    expect(page.locator("#setup-error")).to_contain_text("already called")
    page.get_by_label("On your left").fill("Ben")
    page.click("#start")
    expect(page.locator("#tray-count")).to_have_text(f"0 of {12 if online else 7} cards")


def test_with_no_server_it_counts_at_once_and_the_devices_proofs_join_in(static_host, phone):
    page, has_come = phone.page, Event()
    static_host.rewrite = lambda content: (
        content if len(content) < RUNTIME_BYTES or has_come.wait(60) else b""
    )
    page.goto(f"{static_host.url}/cheat/tracker/?rules=classic")
    page.select_option("[name=first]", "1")
    page.press("#start", "Enter")
    page.wait_for_selector("#game:visible")
    phone.cards("A A 3 4 5 6 7 8 9 10 J Q K")
    phone.tap("claim-0-3")
    assert phone.heading() == "Cannot be true"
    expect(page.locator("#source")).to_contain_text("Counting only")
    expect(page.locator("#device-loading")).to_be_hidden()
    has_come.set()
    expect(page.locator("#source")).to_have_text("Full proofs", timeout=60_000)
