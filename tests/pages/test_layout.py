"""The table fits, in the longest language, at every size, for any number of players and any preset."""

import pytest
from playwright.sync_api import expect

from idoubtit.bots.rivals.cast import USUAL_COMPANY
from idoubtit.game.rules import PRESETS
from idoubtit.tables import commands, entries
from tests.pages.layout import LANGUAGE, SIZES, faults, resize, scrolls
from tests.support.browser import SHOTS
from tests.support.driver import look, open_page, play_until, room_of, stop_clock
from tests.support.seats import ANN, do, sit

NEVER_SCROLL = ("small phone", "phone", "tablet", "720p")
LONGEST_LINE = "My sincere apologies, everyone."


@pytest.fixture
def new_page(new_page):
    """Pages whose own modules are within reach."""

    def with_modules(route):
        route.fulfill(content_type="text/javascript", body=f"{route.fetch().text()}self.modules = $modules;")

    def make(**options):
        page = new_page(locale=LANGUAGE, **options)
        page.route("**/pages/table.js", with_modules)
        return page

    return make


def rivals(count):
    return [{"bot": rival} for rival in USUAL_COMPANY[:count]]


def survey(page, label, must_fit=NEVER_SCROLL, speakers=()):
    """The faults at each size. `speakers` have a bubble each."""
    found = {}
    stop_clock(page, after_ms=100)
    for size in SIZES:
        resize(page, size)
        page.evaluate(
            """([seats, text]) => seats.forEach(seat => modules['js/table/effects/bubbles.js']
              .bubble(modules['js/table/store.js'].current(), seat, text))""",
            [list(speakers), LONGEST_LINE],
        )
        wrong = faults(page) + [f"it scrolls by {scrolls(page)}"] * (size in must_fit and scrolls(page) > 0)
        if wrong:
            found[f"{label}, {size}"] = wrong
        if SHOTS:
            page.screenshot(path=f"{SHOTS}/{label} {size}.png", full_page=True)
    page.clock.resume()
    return found


def to_a_claim(site, page):
    """Until somebody else's claim waits for my answer."""
    resize(page, "phone")
    play_until(site, page, "call", "over")
    return look(page) == "call"


# Every preset at the usual table, and at each other size the two that put most on the felt.
@pytest.mark.parametrize(
    ("seats", "preset", "coach"),
    [
        *((4, preset, number % 2 == 0) for number, preset in enumerate(PRESETS)),
        (2, "mentiroso", True),
        (2, "same-rank", False),
        (8, "same-rank", True),
        (8, "mentiroso", False),
        (10, "mentiroso", True),
        (10, "dynamic", False),
    ],
)
def test_a_turn_and_a_claim(site, new_page, seats, preset, coach):
    page = sit(site, new_page, "solo", [ANN, *rivals(seats - 1)], preset=preset, coach=coach)
    # Many players and a coach are too much for the smallest screen.
    must_fit, found = NEVER_SCROLL[seats > 4 and coach :], {}
    # My keys are the same for any number of players.
    if seats == 4:
        page.evaluate("document.querySelector('#hand button').click()")
        found |= survey(page, f"{seats} {preset} turn", must_fit)
        page.keyboard.press("Escape")
    assert to_a_claim(site, page)
    if coach:
        expect(page.locator("#coach-body table")).to_be_attached(timeout=60_000)
    claimer = room_of(site, page).table.round.game.open_claim.seat
    found |= survey(page, f"{seats} {preset} claim", must_fit, speakers=sorted({claimer, 0, seats - 1}))
    assert found == {}


def test_no_tray_covers_a_button_of_the_game_and_a_match_point_fits(site, new_page):
    rules = {"hand-size": 1, "last-call": "free"}
    page = sit(site, new_page, "solo", [*rivals(1), ANN, *rivals(3)[1:]], rules=rules, window=0)
    assert to_a_claim(site, page)
    assert survey(page, "showdown") == {}
    for opener in ("#add-remark", "#open-reactions"):
        page.press(opener, "Enter")
        for size in SIZES:
            resize(page, size)
            tray, call = (page.locator(each).bounding_box() for each in ("dialog[open]", "#call"))
            assert tray["y"] + tray["height"] <= call["y"] or tray["x"] + tray["width"] <= call["x"], size
    page.click("#call")
    expect(page.locator("#moment.last-cards")).to_be_visible()


def test_long_names_are_never_cut(site, new_page):
    names = ["Wolfeschlegelsteinhausen", "Maria de los Ángeles", "Grandma Josephine", "Christopher"]
    page = sit(site, new_page, "family", [*({"name": name} for name in names), *rivals(6)])
    found = survey(page, "family cover", must_fit=("tablet", "720p"))
    resize(page, "tablet")
    play_until(site, page, "doubts")
    found |= survey(page, "family doubts", must_fit=("tablet", "720p"))
    page.focus('#peekers [data-key="1"]')
    page.keyboard.down("Space")
    page.wait_for_selector(".peek-panel")
    for size in SIZES:
        resize(page, size)
        assert page.locator(".peek-panel").evaluate("box => box.scrollHeight <= box.clientHeight"), size
    assert found == {}
    assert set(names) < set(page.locator(".seat .name").all_inner_texts())


@pytest.mark.parametrize("cards", [1, 6, 35])
def test_a_reveal(site, new_page, cards):
    page = sit(site, new_page, "solo", [ANN, *rivals(1)], rules={"decks": 2, "max-cards": "any"}, coach=True)
    room = room_of(site, page)
    round = room.table.round
    laid = round.hands[0][:: len(round.hands[0]) // cards][:cards]
    do(site, room, page.token, commands.Claim, round.prompt, "A", laid, remark="other-two")
    site.run(room.replica.commit(entries.Called(1), None))
    expect(page.locator("#moment")).to_be_visible()
    page.clock.run_for(1100)
    assert survey(page, f"reveal of {cards}") == {}


@pytest.mark.parametrize(("how", "seats"), [("practice", 3), ("face_up", 3), ("face_up", 4), ("face_up", 10)])
def test_cards_face_up(site, new_page, how, seats):
    page = sit(site, new_page, "solo", [ANN, *rivals(seats - 1)], coach=True, **{how: True})
    assert to_a_claim(site, page)
    must_fit = ("tablet", "720p")[: 1 + (seats < 10)]
    assert survey(page, f"{how} {seats}", must_fit, speakers=[1, 2]) == {}


@pytest.mark.parametrize("seats", [4, 10])
def test_a_tv_and_the_results(site, new_page, seats):
    page = sit(site, new_page, "friends", [ANN, *rivals(seats - 1)], rules={"hand-size": 1}, match=3)
    room = room_of(site, page)
    do(site, room, page.token, commands.Deal, 1)
    tv = open_page(new_page, f"/t/{room.code}/watch")
    expect(tv.locator("#screen-game")).to_be_visible()
    found = survey(tv, f"tv {seats}")
    do(site, room, page.token, commands.LastRound, 1)
    play_until(site, page, "over")
    assert found | survey(page, f"results {seats}", must_fit=()) == {}


def test_the_search_finds_faults(site, new_page):
    page = sit(site, new_page, "solo", [ANN, *rivals(2)])
    page.evaluate(
        """() => {
          document.querySelector(".name").style.cssText = "font-size: 9px; width: 1em; white-space: nowrap";
          document.getElementById("play").style.cssText = "translate: 0 -60px; min-height: 0; height: 30px";
        }"""
    )
    assert all(
        any(kind in fault for fault in faults(page)) for kind in ("9 px", "is cut", "overlaps", "by 30")
    )
