"""The one guard against accidental taps, js/common/tap.js. That every screen has it is in test_screens.py."""

import re
from pathlib import Path

import pytest

import idoubtit
from tests.support.driver import REST_MS, open_page, stop_clock
from tests.support.seats import ANN, BOT, sit

STATIC = Path(idoubtit.__file__).parent / "web" / "static"
DOUBLE_TAP_MS = 120
BUTTON = '<button id="it">Call</button>'
_LAY_OUT = """html => {
  scrollTo(0, 0);
  main.innerHTML = html;
  window.taken = [];
  main.onclick = ({target}) => target.id && target !== main && taken.push(target.id);
}"""


class Board:
    """A page of the site that has nothing on it but what a test lays out, and a clock that stands still."""

    def __init__(self, page, pointer):
        self.page, self.run = page, page.evaluate
        self.tap_at = page.touchscreen.tap if pointer == "touch" else page.mouse.click
        self.wait = page.clock.run_for

    def lay_out(self, html, on_click=None):
        self.run(_LAY_OUT, html)
        if on_click:
            self.run(f"() => {{ it.onclick = () => {{ {on_click} }} }}")
        self.wait(2 * REST_MS)

    def place_of(self, selector="#it"):
        box = self.page.locator(selector).bounding_box()
        return box["x"] + 10, box["y"] + 10

    def tap(self, selector="#it"):
        self.tap_at(*self.place_of(selector))

    def double_tap(self, apart_ms=DOUBLE_TAP_MS):
        place = self.place_of()
        self.tap_at(*place)
        self.wait(apart_ms)
        self.tap_at(*place)
        return self.taken()

    def taken(self):
        return self.run("taken.splice(0)")


@pytest.fixture(params=["touch", "mouse"])
def board(new_page, request):
    page = open_page(new_page, "/nowhere", has_touch=request.param == "touch")
    stop_clock(page)
    return Board(page, request.param)


def test_a_double_tap_does_one_thing_but_on_a_key_that_repeats(board):
    for html, times in {
        BUTTON: 1,
        '<a id="it" href="#main" class="button">Rules</a>': 1,
        '<details><summary id="it">More</summary></details>': 1,
        '<input id="it" type="checkbox">': 1,
        '<label><input id="it" type="radio"> Ann</label>': 1,
        '<label><span>Coach on</span> <input id="it" type="checkbox"></label>': 1,
        '<button id="it" data-repeats>One more</button>': 2,
        '<input id="it">': 2,
    }.items():
        board.lay_out(html)
        place = board.place_of("#main label" if "Coach" in html else "#it")
        for apart_ms in (DOUBLE_TAP_MS, 2 * REST_MS):
            board.tap_at(*place)
            board.wait(apart_ms)
        assert board.taken().count("it") == times, html
    board.lay_out(BUTTON)
    assert board.double_tap(apart_ms=REST_MS - 20) == ["it"]
    board.wait(REST_MS)
    assert board.double_tap(apart_ms=REST_MS) == ["it", "it"]


def test_the_second_tap_does_not_fall_on_what_the_first_has_brought(board):
    for rest_of_page, on_click in {
        '<button id="other" hidden>Yes</button>': "it.hidden = true; other.hidden = false",
        '<button id="other">Next row</button>': "it.remove()",
        '<button id="other" data-repeats>Next card</button>': "it.remove()",
        '<dialog id="other">Sure?</dialog>': "other.showModal()",
        "": "it.textContent = 'Undo'",
    }.items():
        board.lay_out(BUTTON + rest_of_page, on_click)
        assert board.double_tap() == ["it"], on_click


def test_a_control_rests_when_it_has_changed_by_itself(board):
    for change in (
        "it.replaceWith(it.cloneNode(true))",
        "it.textContent = 'Play'",
        "it.ariaLabel = 'Play'",
        "it.dataset.meaning = 'the next claim'",
        "it.before(Object.assign(document.createElement('p'), {textContent: 'News'}))",
    ):
        board.lay_out(BUTTON)
        board.run(f"() => {{ {change} }}")
        board.wait(REST_MS - 20)
        board.tap()
        assert board.taken() == [], change
        board.wait(REST_MS)
        board.tap()
        assert board.taken() == ["it"], change


def test_what_a_tap_brings_elsewhere_is_ready_at_once(board):
    board.lay_out(f'{BUTTON}<p>Then<p>play<p><button id="other" hidden>Play</button>', "other.hidden = false")
    board.tap()
    board.tap("#other")
    assert board.taken() == ["it", "other"]


@pytest.mark.parametrize("board", ["mouse"], indirect=True)
def test_a_press_counts_from_when_it_began_and_keys_never_wait(board):
    mouse, keyboard = board.page.mouse, board.page.keyboard
    board.lay_out(BUTTON)
    mouse.move(*board.place_of())
    mouse.down()
    board.run("it.textContent = 'Play'")
    board.wait(2 * REST_MS)
    mouse.up()
    assert board.taken() == []
    board.run("it.textContent = 'Call'; it.focus()")
    keyboard.press("Enter")
    keyboard.down("Enter")
    keyboard.down("Enter")
    assert board.taken() == ["it", "it"], "a held key is one press"


@pytest.mark.parametrize("board", ["touch"], indirect=True)
def test_a_double_tap_does_not_carry_over_to_the_next_page(board):
    board.page.reload()
    board.run("window.taken = []; document.querySelector('.brand').onclick = () => !taken.push('home'); 0")
    board.tap(".brand")
    assert board.taken() == []
    board.wait(REST_MS)
    board.tap(".brand")
    assert board.taken() == ["home"]


def test_a_second_touch_near_an_edge_is_not_handed_to_the_neighbour(site, new_page):
    page = sit(site, lambda: new_page(has_touch=True), "solo", (ANN, BOT, BOT, BOT))
    card = page.locator("#hand button").nth(1)
    card.wait_for()
    stop_clock(page, after_ms=2000)
    page.clock.run_for(REST_MS)
    for inside in (2, 6):
        box = card.bounding_box()
        for _ in range(2):
            page.touchscreen.tap(box["x"] + box["width"] - inside, box["y"] + box["height"] / 2)
            page.clock.run_for(130)
        assert page.locator("#hand [aria-pressed=true]").count() == 1
        page.keyboard.press("Escape")
        page.clock.run_for(REST_MS)


def test_no_script_acts_on_a_press_before_the_guard_has_judged_its_click():
    early = re.compile(r"""(?:["'`]|\bon)((?:pointer|mouse)(?:down|up)|touch(?:start|end)|dblclick)\b""")
    scripts = [path for path in STATIC.rglob("*.js") if path.name != "tap.js"]
    found = {path.name: early.findall(path.read_text(encoding="utf-8")) for path in scripts}
    # None makes a move. A press holds a claim, a dialog notes where one began, and a peek lasts for one.
    assert {name: events for name, events in found.items() if events} == {
        "inputs.js": ["pointerdown"] * 2,
        "holding.js": ["pointerdown", "pointerup", "touchstart"],
    }


def test_a_control_that_goes_and_comes_back_looks_ready_only_once_it_is(board):
    board.lay_out(BUTTON)
    for change in ("it.textContent = 'Undo'", "it.hidden = true", "it.hidden = false"):
        board.run(change)
        board.wait(DOUBLE_TAP_MS)
    board.wait(REST_MS - 2 * DOUBLE_TAP_MS)
    assert board.run("it.matches('[data-resting]')")
    board.wait(REST_MS)
    board.tap()
    assert board.taken() == ["it"]
