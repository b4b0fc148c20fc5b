"""Playing through the page, as a person would, with the page's clock and the server's in step."""

import json
from contextlib import ExitStack

from playwright.sync_api import expect

from tests.support.clock import START

REST_MS = 351
READY = '[aria-disabled="false"]'
# One look at the page says what a player could do now.
_LOOK = """() => {
  const shown = id => document.getElementById(id).checkVisibility();
  const ready = id => shown(id) && document.getElementById(id).ariaDisabled === "false";
  if (shown("screen-results")) return "over";
  if (shown("moment")) return "moment";
  if (shown("skip")) return "skip";
  if (ready("show-hand")) return "cover";
  if (shown("doubts") && document.querySelector('#doubts [aria-disabled="false"]')) return "doubts";
  if (ready("let-go") || ready("call")) return "call";
  return shown("me") && document.querySelector("#me.acting ~ #hand:not(.pending)") ? "turn" : "wait";
}"""


def open_page(new_page, path="/", stored=None, **options):
    """A page whose timers can be wound on. `stored` is in its local storage as it first loads."""
    page = new_page(**options)
    page.clock.install(time=START / 1000)
    with ExitStack() as first_load:
        if stored:  # Playwright's `storage_state` would open a second page to do this.
            store = f"Object.assign(localStorage, {json.dumps(stored)})"
            first_load.enter_context(page.add_init_script(store))
        page.goto(path)
    return page


def look(page):
    return page.evaluate(_LOOK)


def wind(site, pages, ms):
    site.advance(ms)
    for page in pages:
        page.clock.run_for(ms)


def stop_clock(page, after_ms=1000):
    """Playwright can only pause at a named time, which a running clock may pass before it is told."""
    now = page.evaluate("Date.now()") / 1000
    page.clock.set_fixed_time(now)
    page.clock.pause_at(now)
    page.clock.set_system_time(now)
    page.clock.fast_forward(after_ms)


def play_until(site, page, *wanted):
    for _ in range(400):
        if (now := look(page)) in wanted:
            return now
        if act(site, page, call=False, now=now) == "wait":
            wind(site, [page], 400)
    raise AssertionError(f"the page never offered {wanted}")


def room_of(site, page):
    return site.server.hub.rooms[page.url.split("/t/")[1].split("/")[0]]


def hand(page):
    """The rank of each button in the hand."""
    return page.locator("#hand button").evaluate_all("buttons => buttons.map(button => button.dataset.rank)")


def unfold(page, summaries="#setup summary"):
    """By keyboard, since a tap is ignored if the page shifts under it."""
    for summary in page.locator(summaries).all():
        if not summary.evaluate("summary => summary.parentElement.open"):
            summary.press("Enter")


def set_up(page):
    """Opens the home page's form."""
    unfold(page, "#own-game > summary")
    return page


def tap(page, selector):
    """A real tap, without waiting for animation frames that a wound clock may not bring."""
    if page.evaluate("selector => document.querySelector(selector).matches('[data-resting]')", selector):
        page.clock.run_for(REST_MS)
    tap_at_once(page, selector)


def tap_at_once(page, selector):
    x, y = page.evaluate(
        """selector => {
          document.querySelector(selector).scrollIntoView({block: "nearest"});
          const box = document.querySelector(selector).getBoundingClientRect();
          return [box.left + box.width / 2, box.top + box.height / 2];
        }""",
        selector,
    )
    page.mouse.click(x, y)


def take_turn(site, page):
    """Lay every card of a rank that may be claimed; failing that, bluff with one."""
    round = room_of(site, page).table.round
    prompt, game = round.prompt, round.game
    if game.turn is None:
        return
    wanted = page.locator("#hand .wanted")
    true = [str(rank) for rank in game.hand(game.turn) if rank in game.may_claim]
    if wanted.count():
        tap(page, "#hand .wanted")
    elif true:
        for _ in range(min(true.count(true[0]), game.view(game.turn).max_count, 4)):
            tap(page, f'#hand [data-rank="{true[0]}"]:is(.stack, [aria-pressed="false"])')
    else:
        tap(page, "#hand button")
    tap(page, "#play")
    if page.locator("#confirm").is_visible():
        tap(page, "#confirm-yes")
    until(lambda: round.prompt != prompt, page)


def until(condition, page):
    for _ in range(2000):
        if condition():
            return
        page.wait_for_timeout(5)
    raise AssertionError("it never happened")


def act(site, page, call, now):
    """Do what the page `now` offers, if anything."""
    if now == "turn":
        take_turn(site, page)
    elif now == "call":
        choices = ["#call", "#let-go"] if call else ["#let-go", "#call"]
        tap(page, next((each for each in choices if page.locator(each + READY).count()), choices[0]))
    elif now == "moment":
        tap(page, "#moment")
    elif now == "skip":
        tap(page, "#skip")
        expect(page.locator("#screen-results")).to_be_visible()
    elif now == "cover":
        tap(page, "#show-hand")
        expect(page.locator("#own")).to_be_visible()
    elif now == "doubts":
        page.clock.run_for(1200)
        if (call or not page.locator("#nobody" + READY).count()) and page.locator(
            f"#doubters {READY}"
        ).count():
            tap(page, f"#doubters {READY}")
            page.clock.run_for(400)
            tap(page, "#turn-over")
        else:
            tap(page, "#nobody")
    return now


def play_out(site, pages, each_step=lambda page, now: None):
    """Until every page shows the results. Now and then somebody calls."""
    for step in range(4000):
        seen = []
        for page in pages:
            now = look(page)
            each_step(page, now)
            seen.append(act(site, page, step % 11 == 0, now))
        if set(seen) == {"over"}:
            return
        if set(seen) <= {"wait", "over"}:
            wind(site, pages, 900)
    raise AssertionError("the game never ended")


def check_fits(page):
    """Nothing scrolls, and every button is on the screen."""
    astray = page.evaluate(
        """() => [...document.querySelectorAll("#screen-game button, #screen-game .seat")].filter(each => {
          const box = each.getBoundingClientRect();
          return Math.min(box.left, box.top, innerWidth - box.right, innerHeight - box.bottom) < 0;
        }).map(each => each.outerHTML)"""
    )
    assert not astray
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def voices(*local):
    """A script that gives a page these voices and a remote one, and notes in `spoken` who says what."""
    listed = [{"lang": "en-US", "localService": False, "default": True}]
    listed += [{"lang": tag, "localService": True, "default": False} for tag in local]
    return f"""window.spoken = [];
      SpeechSynthesisUtterance = class {{ constructor(text) {{ this.text = text; }} }};
      speechSynthesis.getVoices = () => {json.dumps(listed)};
      speechSynthesis.speak = ({{text, voice}}) => spoken.push([voice?.lang, text]);
      speechSynthesis.dispatchEvent(new Event("voiceschanged"));
    """
