"""The screens of the whole site, and the means to visit every control on each."""

import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Error, expect

from idoubtit.tables import commands
from tests.pages.my_games import load, saved
from tests.support.driver import READY, open_page, room_of, stop_clock, until
from tests.support.seats import ANN, BEN, BOT, CY, bring, deal, do, finish, sit

LONGEST_REST_MS = 1300
TRACKED = (Path(__file__).parents[1] / "tracker" / "saved-1.json").read_text(encoding="utf-8")
# Counts what the page is waiting for, and stands in for new tabs, downloads and file choosers.
WATCH = """
window.waiting = new Set();
const fetched = fetch, later = setTimeout.bind(window);  // From before the clock is replaced.
window.settled = async () => {
  for (let calm = 0, looks = 0; calm < 3; looks++) {
    if (looks > 6000) return false;
    calm = !waiting.size && document.readyState === "complete" ? calm + 1 : 0;
    if (calm < 3) await new Promise(resolve => later(resolve, 8));
  }
  return true;
};
fetch = async (...args) => {
  waiting.add(args);
  try {
    const response = await fetched(...args);
    await response.clone().arrayBuffer();
    return response;
  } finally {
    waiting.delete(args);
  }
};
const { toBlob } = HTMLCanvasElement.prototype;
HTMLCanvasElement.prototype.toBlob = function (then) {
  waiting.add(this);
  toBlob.call(this, blob => (waiting.delete(this), then(blob)));
};
WebSocket = class extends WebSocket {
  asked = [];
  constructor(url) {
    super(url);
    waiting.add(this);
    this.addEventListener("close", () => waiting.delete(this));
    this.addEventListener("message", ({ data }) => {
      const { type, ack, id } = JSON.parse(data);
      const at = this.asked.indexOf(ack ?? id ?? type);
      if (at >= 0) this.asked.splice(at, 1);
      if (!this.asked.length) waiting.delete(this);
    });
  }
  send(text) {
    const { type, id } = JSON.parse(text);
    this.asked.push(id ?? { ping: "pong", hello: "state" }[type]);
    waiting.add(this);
    super.send(text);
  }
  close() {
    waiting.delete(this);
    super.close();
  }
};
addEventListener("beforeunload", () => waiting.add("another page"));
addEventListener("click", event => {
  if (event.target.matches("a[target], a[download], [type=file]")) event.preventDefault();
});
"""
# One of each family is enough: the thirteen cards of a hand, the sixteen animals, a row's buttons.
_CONTROLS = """() => {
  const within = document.querySelector("dialog[open]") ?? document;
  const families = new Set();
  window.familyOf = each => each.id || each.name ||
    `${each.closest("[id]")?.id} ${each.classList[0]} ${each.querySelector("use")?.href.baseVal}`;
  const all = within.querySelectorAll("button, a[href], summary, [type=checkbox], [type=radio], select");
  return window.controls = [...all].filter(each => {
    if (!each.checkVisibility() || each.matches(":disabled, [aria-disabled=true], .skip")) return false;
    each.family = familyOf(each);
    return !families.has(each.family) && families.add(each.family);
  });
}"""


def controls(page, but):
    """The numbers of those that do not match `but`, in the list that it leaves in the page as `controls`."""
    return page.evaluate(f"but => ({_CONTROLS})().flatMap((each, at) => each.matches(but) ? [] : [at])", but)


def settle(page):
    """Until all that was asked has been answered and drawn. The page's clock stands still meanwhile."""
    for _ in range(100):
        with suppress(Error):  # The page is being replaced.
            assert page.evaluate("settled()"), "the page never came to rest"
            return
    raise AssertionError("the page never stayed")


@dataclass
class Screen:
    """`opens` makes a page, and `path` is the controls that lead from there."""

    opens: object
    path: tuple = ()
    with_header: bool = False

    def show(self, site, new_page, line):
        def watched(*args, **options):
            page = new_page(*args, has_touch=True, service_workers="block", **options)
            page.context.add_init_script(WATCH)
            return page

        page = self.opens(site, watched, line)
        settle(page)
        stop_clock(page, after_ms=500)
        for selector in self.path:
            page.clock.run_for(LONGEST_REST_MS)
            page.locator(selector).first.evaluate("control => control.click()")
            settle(page)
        page.clock.run_for(LONGEST_REST_MS)
        settle(page)
        return page


def at(path, **stored):
    return lambda site, new_page, line: open_page(new_page, line.url + path, stored)


def table(mode, *players, **settings):
    return lambda site, new_page, line: sit(site, new_page, mode, players, line, **settings)


def with_a_friend(then, **settings):
    def opens(site, new_page, line):
        ann = sit(site, new_page, "friends", [ANN], line, **settings)
        ben = bring(site, new_page, ann, BEN)
        deal(site, ann, ben)
        then(site, ann, ben)
        return ann

    return opens


def _ben_claims(site, ann, ben):
    room = room_of(site, ann)
    round = room.table.round
    do(site, room, ann.token, commands.Claim, round.prompt, "A", round.hands[0][:1])
    do(site, room, ben.token, commands.LetGo, round.prompt)
    do(site, room, ben.token, commands.Claim, round.prompt, "2", round.hands[1][:1])
    expect(ann.locator("#claims li")).to_have_count(2)


def _ann_lays_her_last(site, ann, ben):
    room = room_of(site, ann)
    do(site, room, ann.token, commands.Claim, room.table.round.prompt, "A", room.table.round.hands[0])
    expect(ann.locator(".showdown")).to_be_visible()


def _invited(site, new_page, line):
    code = site.run(site.server.hub.open(commands.NewTable("t" * 24, [commands.NewPlayer(**ANN)])))
    page = at(f"/t/{code}", **{"idoubtit.1.identity": '{"name": "Ben"}'})(site, new_page, line)
    expect(page.locator("#screen-join")).to_be_visible()
    return page


def _in_the_crowd(site, new_page, line):
    ann = with_a_friend(_ben_claims, window=0)(site, new_page, line)
    page = at(f"/t/{room_of(site, ann).code}")(site, new_page, line)
    page.press("#just-watch", "Enter")
    expect(page.locator("#crowd")).to_be_visible()
    return page


def _on_a_tv(site, new_page, line):
    code = site.run(site.server.hub.open(commands.NewTable("t" * 24, [commands.NewPlayer(**ANN)])))
    page = at(f"/t/{code}/watch")(site, new_page, line)
    expect(page.locator("#lobby-address")).to_be_visible()
    return page


def _looking_for_people(site, new_page, line):
    page = at("/")(site, new_page, line)
    page.evaluate("document.getElementById('play-people').click()")
    expect(page.locator("#screen-gathering")).to_be_visible()
    return page


def _at_a_party(hosts, joins, starts=False):
    def opens(site, new_page, line):
        host = at("/party")(site, new_page, line)
        host.press("#setup .primary", "Enter")
        expect(host.locator("#headline")).to_be_visible()
        guest = at("/p/" + host.url.split("/p/")[1])(site, new_page, line)
        expect(guest.locator("#screen-join")).to_be_visible()
        if joins:
            guest.fill("#join-form [name=name]", "Ann")
            guest.press("#join", "Enter")
            expect(guest.locator("#screen-party")).to_be_visible()
            site.advance(1000)
        if starts:
            host.press("#start" + READY, "Enter")
            expect(host.locator("#pause")).to_be_visible()
            site.advance(1000)
            expect(guest.frame_locator("iframe").locator("#hand button").first).to_be_visible()
            # Or the guest's arrival at the table would be logged, and told, while the host's page is checked.
            until(lambda: all(room.table.awake for room in site.server.hub.rooms.values()), guest)
            site.advance(1000)
        return host if hosts else guest

    return opens


def _told_of_new_rules(site, new_page, line):
    ann = sit(site, new_page, "friends", [ANN], line)
    ben = bring(site, new_page, ann, BEN, line)
    changed = commands.Settings(rules={"wild": "twos"}, window=0, match=2, pace="fast", wait_for_away=True)
    do(site, room_of(site, ann), ann.token, commands.Configure, changed)
    expect(ben.locator("#rule-news")).to_be_visible()
    return ben


def _lobby_for_two(site, new_page, line):
    ann = sit(site, new_page, "friends", [ANN], line, for_two=True)
    bring(site, new_page, ann, BEN, line)
    expect(ann.locator("#for-two-row")).to_be_visible()
    return ann


def _with_my_games(site, new_page, line):
    page = at("/games")(site, new_page, line)
    load(page, saved(20))
    page.reload()
    expect(page.locator("#list")).to_be_visible()
    return page


def _with_a_notebook(site, new_page, line):
    page = at("/games")(site, new_page, line)
    load(page, (Path(__file__).parent / "kept" / "notebook-1.json").read_bytes())
    page.goto(f"{line.url}/notebook")
    expect(page.locator(".leaf table").first).to_be_visible()
    return page


def _at_a_rung(site, new_page, line):
    page = sit(site, new_page, "solo", [ANN], line, challenge="dozy")
    expect(page.locator("#briefing")).to_be_visible()
    return page


def _offered_a_seat(site, new_page, line):
    owner = sit(site, new_page, "solo", (ANN, BOT), line)
    offer = owner.request.post(f"/page/tables/{room_of(site, owner).code}/offer", data={"token": owner.token})
    path = offer.json()["link"].removeprefix(site.url)
    owner.context.close()
    return at(path)(site, new_page, line)


_TABLES = json.dumps([{"code": code, "mode": "solo"} for code in ("a-b-c", "d-e-f", "g-h-i")])
_LOBBY = table("friends", ANN, BOT, BOT, BOT)
_SOLO = table("solo", ANN, BOT, BOT, preset="dynamic", rules={"opening": "any", "hidden-extras": 1})
_FAMILY = table("family", ANN, BEN, CY)
_TRACKER = at("/tracker", **{"idoubtit.tracker": TRACKED})
SCREENS = {
    "home": Screen(at("/", **{"idoubtit.1.unfinished": _TABLES}), with_header=True),
    "my own game": Screen(at("/"), ("#change",)),
    "who are you": Screen(at("/", **{"idoubtit.1.identity": '{"name": "Ann"}'}), ("#play-friends",)),
    "family": Screen(at("/family")),
    "the pact": Screen(at("/family"), (".sticky .primary",)),
    "invited": Screen(_invited),
    "looking for people": Screen(_looking_for_people),
    "party set-up": Screen(at("/party")),
    "a party's door": Screen(at("/p")),
    "invited to a party": Screen(_at_a_party(hosts=False, joins=False)),
    "at a party": Screen(_at_a_party(hosts=False, joins=True), with_header=True),
    "hosting a party": Screen(_at_a_party(hosts=True, joins=True)),
    "a party's round": Screen(_at_a_party(hosts=True, joins=True, starts=True)),
    "new rules": Screen(_told_of_new_rules),
    "lobby for two": Screen(_lobby_for_two),
    "lobby": Screen(_LOBBY),
    "too few cards": Screen(table("friends", ANN, *[BOT] * 4, rules={"hand-size": 13})),
    "change rules": Screen(_LOBBY, ("#change-rules",)),
    "rename": Screen(_LOBBY, ("#change-me",)),
    "my turn": Screen(_SOLO, ("#hand button",)),
    "choose a rank": Screen(_SOLO, ("#ranks button",)),
    "remarks": Screen(_SOLO, ("#add-remark",)),
    "menu": Screen(_SOLO, ("#open-menu",)),
    "leave": Screen(_SOLO, ("#open-menu", "#leave")),
    "a claim": Screen(with_a_friend(_ben_claims), with_header=True),
    "a showdown": Screen(with_a_friend(_ann_lays_her_last, rules={"hand-size": 1, "last-call": "free"})),
    "reactions": Screen(with_a_friend(_ben_claims), ("#open-reactions",)),
    "in the crowd": Screen(_in_the_crowd),
    "a TV": Screen(_on_a_tv, with_header=True),
    "results": Screen(with_a_friend(finish, rules={"hand-size": 1})),
    "cover": Screen(_FAMILY),
    "uncovered": Screen(_FAMILY, ("#show-hand", "#hand button")),
    "doubts": Screen(_FAMILY, ("#show-hand", "#hand button", "#play", '#doubters [data-key="1"]')),
    "review": Screen(at("/review")),
    "reviewing": Screen(at("/review"), ("#example",)),
    "my games": Screen(_with_my_games),
    "ladder": Screen(at("/ladder")),
    "a rung's lesson": Screen(_at_a_rung),
    "notebook": Screen(_with_a_notebook),
    "notebook at a table": Screen(table("solo", ANN, {"bot": "pip"}), ("#open-menu", "#menu-notebook")),
    "a puzzle": Screen(at("/puzzles")),
    "an answer": Screen(at("/puzzles"), ("#yes",)),
    "move my seat": Screen(_SOLO, ("#open-menu", "#move-seat")),
    "offered a seat": Screen(_offered_a_seat),
    "quick count set-up": Screen(at("/tracker")),
    "quick count": Screen(at("/tracker"), ("#quick-deal", '[data-key="quick-done"]', "#quick-keys button")),
    "tracker set-up": Screen(at("/tracker?rules=classic")),
    "tracking": Screen(_TRACKER),
    "tracker menu": Screen(_TRACKER, ("#open-menu",)),
    "who called": Screen(_TRACKER, ('#pad [aria-disabled="false"]', '[data-key="call"]')),
    "rules": Screen(at("/rules")),
}
