"""The tracker page in Chromium at phone size, with the network on and off."""

from collections import Counter
from pathlib import Path

import pytest
from playwright.sync_api import expect

from bench.common.tracker_games import play
from idoubtit.game import Rank, Rules, View
from idoubtit.game.events import Claims, Shows, Starter
from idoubtit.record import read_view
from idoubtit.tracker import Tracker, track
from tests.support.browser import DESKTOP, check_accessible
from tests.tracker.slips import entries_of
from tests.tracker.tapping import HEADINGS, Tapper, as_entered

HERE = Path(__file__).parent
HAND = "A A 3 4 5 5 7 7 9 10 J Q K"


@pytest.fixture
def phone(new_page):
    return Tapper(new_page())


def counted_out(view, index):
    """Whether my hand, the discards and what I saw go into this pile disprove the claim at `index`."""
    live, seen = View(view.rules, view.players, view.me, first=view.first), []
    for event in view.events[: index + 1]:
        before = len(live.pile_claims)
        live.see(event)
        if len(live.pile_claims) < before or not live.pile_size:
            seen = seen[-1:] if live.pile_size else []
        if isinstance(event, Claims | Starter):
            seen.append((event.card,) if isinstance(event, Starter) else event.cards or ())
        elif isinstance(event, Shows):
            seen[-1] = event.cards
    left = Counter(view.deck.cards) - Counter([*live.hand, *sum(seen, ()), *live.discarded * 4])
    real = min(left[event.rank], 3) if view.rules.discard == "fours" else left[event.rank]
    return event.count > real + left[view.deck.wild]


def check_a_whole_game(player, view, online, between=lambda: None):
    verdicts = {each.event: each.verdict for each in Tracker(view).judgements}
    proved = 0
    for index in player.enter(view):
        between()
        if online:
            player.answered()
        expected = verdicts[index] if online else "impossible" if counted_out(view, index) else "possible"
        assert player.heading() == HEADINGS[expected]
        proved += expected == "impossible"
    assert view.over
    assert proved
    assert entries_of(read_view(player.export())) == as_entered(entries_of(view))


@pytest.mark.parametrize(
    ("preset", "players", "seed", "online"),
    [
        ("classic", 4, 42, True),
        ("dynamic", 3, 45, True),
        ("adjacent", 3, 8, False),
        ("same-rank", 4, 49, False),
        ("verish", 3, 1, False),
        ("mentiroso", 4, 1, True),
    ],
)
def test_a_whole_game(model, preset, players, seed, online):
    view, _ = play(Rules(preset), players, seed, 500)
    check_a_whole_game(model.start(preset, players, view.first), view, online)
    assert "the game is over" in model.title.lower()


@pytest.mark.parametrize(("preset", "seed", "online"), [("same-rank", 19, False), ("verish", 15, True)])
def test_a_short_game_on_the_page_itself(phone, site, preset, seed, online):
    view, _ = play(Rules(preset, hand_size=7), 3, seed, 500)
    page = phone.start(preset, 3, view.first, hand_size=7).page
    page.context.set_offline(not online)
    check_a_whole_game(phone, view, online, between=lambda: site.advance(3000))
    assert "the game is over" in page.text_content("#ahead").lower()
    assert page.text_content("#source") == ("Full proofs" if online else "Offline: counting only")


def test_it_warns_first_and_the_keys_stay_put(phone):
    page = phone.start(first=1).page
    phone.cards(HAND)
    expect(page.locator("#ahead")).to_have_text("Left · Aces next: more than two cannot be true")
    assert page.locator("#pad .marked b").all_text_contents() == ["3", "4"]
    box = page.locator("#pad").bounding_box()
    page.get_by_role("button", name="2 Aces").click()
    phone.answered()
    expect(page.locator("#verdict .guess")).to_contain_text("A guess, not a proof")
    assert page.locator("#pad").bounding_box() == box
    assert page.evaluate("document.documentElement.scrollHeight") == 640
    page.get_by_role("button", name="Undo").click()
    page.get_by_role("button", name="3 Aces cannot be true").click()
    phone.answered()
    expect(page.locator("#verdict")).to_contain_text("You hold two Aces, so Left can have two at most.")
    expect(page.locator("#verdict .guess")).to_have_count(0)
    page.get_by_role("button", name="Hide my hand").click()
    assert "You hold" not in page.inner_text("#game")
    expect(page.locator("#ranks .in_hand, #pad .marked")).to_have_count(0)
    phone.answered()
    assert phone.heading() == "Possible"


def test_it_opens_with_no_server_and_proves_more_when_one_is_back(new_page, site):
    phone = Tapper(new_page(service_workers="allow"))
    page = phone.start("adjacent", first=1).page
    phone.cards(HAND)
    phone.claim(2, Rank.ACE)
    phone.tap("call", "caller-3", "truth")
    page.wait_for_selector("body[data-kept]")
    site.run(site.server.stop())
    page.reload()
    phone.claim(1, Rank.ACE)
    expect(page.locator("#source")).to_have_text("Offline: counting only")
    assert phone.heading() == "Possible"
    site.run(site.server.start())
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("#verdict")).to_contain_text("you saw two go to Right", timeout=20_000)
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []


@pytest.mark.parametrize("online", [True, False])
def test_a_contradiction_accuses_nobody(phone, online):
    page = phone.start(first=1).page
    page.context.set_offline(not online)
    phone.cards(HAND)
    phone.claim(3, Rank.ACE)
    phone.tap("call", "caller-2", "truth")
    phone.claim(4, Rank.TWO)
    phone.claim(4, Rank.THREE)
    if online:
        phone.answered()
    assert phone.heading() == "These entries do not fit"
    check_accessible(page)
    phone.offer("hand")
    page.get_by_role("button", name="Remove Ace").first.click()
    phone.cards("2")
    assert phone.heading() != "These entries do not fit"


def test_a_gap_and_a_count(phone):
    page = phone.start(first=1).page
    phone.cards(HAND)
    phone.menu("We are on another rank")
    page.get_by_label("Sevens").check()
    page.get_by_role("button", name="Carry on").click()
    expect(page.locator("#seats b")).to_have_text(["13", "13", "13", "13", "0"])
    expect(page.locator("#ahead")).to_have_text("Left · Sevens next: more than two cannot be true")
    phone.claim(1, Rank.SEVEN)
    phone.menu("We are on another rank")
    page.get_by_label("Sevens").check()
    page.locator("#gap").get_by_label("Right").check()
    expect(page.get_by_label("Moves were missed too")).to_be_checked()
    page.get_by_label("My hand is still as entered").check()
    check_accessible(page)
    page.get_by_role("button", name="Carry on").click()
    expect(page.locator("#ahead")).to_have_text("Right · Sevens next: more than two cannot be true")
    phone.menu("Count a hand")
    page.locator("#size").get_by_label("Right").check()
    page.fill("#size-cards", "１")
    page.keyboard.press("Enter")
    page.press("[data-claims='two Sevens']", "Enter")
    expect(page.locator("#ahead")).to_have_text("By the entries, Right has only 1 card.")
    phone.offer("recount")
    page.keyboard.type("5\n")
    phone.claim(2, Rank.SEVEN)
    phone.menu("Count a hand")
    page.fill("#size-cards", "0")
    page.keyboard.press("Enter")
    expect(page.locator("#ahead")).to_have_text("Unless it is called, the game is over.")
    assert track(phone.export()).view.out == [3]


def test_import_then_undo_and_a_bad_file(phone, tmp_path):
    page, case = phone.page, HERE / "cases" / "000.txt"
    (typed := tmp_path / "notepad.txt").write_bytes(
        case.read_text().replace("Ben", "<b>Bén").encode("utf-16")
    )
    (bad := tmp_path / "bad.txt").write_text("players: Ann, Ben\nme: Ann\nBen claims one Ace\n")
    page.goto("/tracker?rules=classic")
    page.set_input_files("#import", bad)
    expect(page.locator("#import-error")).to_contain_text("Line 3: it is Ann's turn")
    expect(page.locator("#import-error samp")).to_have_text("Ben claims one Ace")
    page.set_input_files("#import", typed)
    expect(page.locator("#seats")).to_contain_text("<b>Bén")
    events = read_view(case.read_text()).events
    assert read_view(phone.export()).events == events
    phone.tap("undo", "undo")
    assert len(read_view(phone.export()).events) < len(events)


def test_a_wrong_set_up_is_corrected_and_a_new_game_keeps_the_old_one(phone):
    page = phone.page
    page.goto("/tracker")
    page.evaluate(
        "game => localStorage.setItem('idoubtit.tracker', game)", (HERE / "saved-1.json").read_text()
    )
    page.reload()
    page.wait_for_selector("#start:enabled", state="attached")
    phone.menu("Change the players or rules")
    page.get_by_label("On your left").fill("דוד\u200f")
    page.click("#start")
    expect(page.locator("#log li").nth(3).locator("bdi[translate=no]")).to_have_text("דוד")
    lines = phone.lines()
    assert lines[1] == "דוד claims two Aces"

    phone.menu("New game or import")
    page.get_by_label("You", exact=True).fill("Anna")
    page.click("#start")
    expect(page.locator("#seats bdi")).to_have_text(["Anna", "דוד", "Cy", "Di"])
    assert phone.lines() == []
    page.goto("/tracker?rules=classic")
    page.get_by_text("Earlier games", exact=True).click()
    check_accessible(page)
    page.get_by_role("button", name="1 claim").click()
    assert phone.lines() == lines


def test_by_keyboard_alone_and_accessible_at_each_step(new_page):
    page = new_page()
    page.goto("/tracker?rules=dynamic")
    page.wait_for_selector("#start:enabled")
    expect(page.locator("[name=order]")).to_have_value("up-down-same")
    check_accessible(page)
    page.focus("#start")
    page.keyboard.press("Enter")
    expect(page.locator("#pad")).to_be_focused()
    page.keyboard.type("a7779tk")
    check_accessible(page)
    page.focus("[data-key=done]")
    page.keyboard.press("Enter")
    page.keyboard.type("8")
    page.focus("[data-claims='one Nine']")
    page.keyboard.press("Enter")
    page.keyboard.type("9")
    page.focus(".marked[data-claims='four Nines']")
    page.keyboard.press("Enter")
    expect(page.locator("#verdict h2")).to_have_text("Cannot be true")
    check_accessible(page)
    for key in ("c", "Tab", "Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#ahead")).to_contain_text("Any rank next")
    check_accessible(page)
    page.set_viewport_size(DESKTOP)
    check_accessible(page)


MONKEY = """async ([seed, taps]) => {
  const { write } = await import("/static/js/tracker/record.js");
  const { entriesOf, load } = await import("/static/js/tracker/saved.js");
  const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
  const any = (selector) => {
    const found = document.querySelectorAll(selector);
    found[random(found.length || 1)]?.click();
  };
  const records = [];
  for (let tap = 1; tap <= taps; tap++) {
    const [kind, dialog] = [random(60), document.querySelector("dialog[open]")];
    if (dialog) {
      for (const group of dialog.querySelectorAll(".chips")) any(`#${group.id} input`);
      document.getElementById("size-cards").value = random(4);
      dialog.querySelector("form")?.requestSubmit();
      dialog.close();
    } else if (kind < 2) any("#missed, #count-hand, #edit-hand, #edit-hand, #add-discard:not([hidden])");
    else if (kind < 4) any("#log button");
    else if (kind < 5) any("#tray:not([hidden]) button");
    else if (kind < 8) any("#offers button");
    else if (kind < 22) any("#actions [aria-disabled=false]");
    else any("#pad [aria-disabled=false]:not([data-key=export], [data-key=again])");
    if (tap % 10 === 0) records.push(write(load().setup, entriesOf(load().steps)));
  }
  return records;
}"""


@pytest.mark.parametrize(
    ("preset", "changes"),
    [
        ("dynamic", {"hidden_extras": 1, "pack": 32, "wild": "jokers", "discard": "fours"}),
        ("same-rank", {}),
    ],
)
def test_whatever_is_tapped_makes_a_record_that_can_be_read(phone, preset, changes):
    phone.start(preset, 3, **changes)
    phone.page.evaluate(MONKEY, [7, 0])  # It fetches its modules.
    phone.page.context.set_offline(True)
    views = [track(record).view for record in phone.page.evaluate(MONKEY, [7, 300])]
    assert max(len(view.events) for view in views) > 15
