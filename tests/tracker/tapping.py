"""Entering a game on the tracker page, key by key, as a player would."""

from collections import Counter
from pathlib import Path
from urllib.parse import urlencode

from idoubtit.game.cards import to_cards
from idoubtit.game.events import Calls, Claims, Discards, Draws, Holds, Passes, Shows, Starter, Takes
from idoubtit.record.lines import write_line

SEATS = ["Me", "Left", "Across", "Right"]
"""As the page names four players."""
HEADINGS = {"impossible": "Cannot be true", "possible": "Possible", "certain": "Certainly true"}
_SCREEN = """() => Object.fromEntries("source seats ranks verdict offers ahead pad log".split(" ").map(
  (id) => [id, [...document.querySelectorAll(`#${id}, #${id} :is(li, td, button)`)].map((each) =>
    [each.textContent, each.className, each.ariaDisabled, each.ariaCurrent].join(" ").trim())]))"""
_CUT_OFF = """() => [document.documentElement, ...document.querySelectorAll("#verdict, #ahead, #game button")]
  .filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
  .map((each) => each.textContent)"""
_TRAY = "[...document.querySelectorAll('#tray-cards button')].map((each) => Number(each.dataset.key))"
_CLAIMS = """Object.fromEntries([...document.querySelectorAll("#pad button")].map(
  ({ dataset }) => [dataset.claims, dataset.key]))"""
_ADD = """([offer, verb]) => (document.querySelector(`#offers [data-key^='add-${offer}']`) ??
  [...document.querySelectorAll("#log button")].find((each) => each.textContent.includes(verb))).click()"""


def as_entered(events, me=0):
    """A game in the page's order: my own discards from the deal come at once, before the others'."""
    dealt = next(at for at, event in enumerate(events) if not isinstance(event, Holds | Starter | Discards))
    deal = sorted(events[:dealt], key=lambda event: isinstance(event, Discards) and event.seat != me)
    return [*deal, *events[dealt:]]


class Player:
    """The ways of entering things, whatever it is that has the keys."""

    def cards(self, cards):
        self.tap(*(f"card-{card}" for card in (cards.split() if isinstance(cards, str) else cards)))
        if self.has("done"):
            self.tap("done")

    def discard(self, seat, rank):
        self.offer(f"discard-{seat}")
        self.tap(f"four-{rank}")

    def claim(self, count, rank):
        if self.has(f"rank-{rank}"):
            self.tap(f"rank-{rank}")
        said = write_line(Claims(0, rank, count), ["Me"]).removeprefix("Me claims ")
        while said not in (keys := self.claim_keys()):
            self.tap(next((key for words, key in keys.items() if words.endswith(f" {rank.plural}+")), "more"))
        self.tap(keys[said])

    def only(self, cards):
        """Finish the cards being asked for with just these, whatever the tray began with."""
        wanted = Counter(to_cards(cards))
        there = Counter(to_cards(self.tray()))
        for card in (there - wanted).elements():
            self.put_back(card.value)
        self.cards((wanted - there).elements())

    def edit_hand(self, cards):
        self.run("edit-hand")
        self.only(cards)

    def enter(self, view):
        """Yields the index of each claim by another player, while it is on the screen."""
        for index, event in enumerate(view.events):
            self.enter_one(event, view.me)
            if isinstance(event, Claims) and event.seat != view.me:
                yield index

    def enter_one(self, event, me=0):
        match event:
            case Holds(_, cards):
                self.cards(cards)
            case Starter(card):
                self.cards([card])
            case Claims(seat, rank, count, cards):
                self.claim(count, rank)
                if seat == me:
                    self.cards(cards) if cards else self.tap("skip-cards")
            case Calls(seat):
                self.tap("call")
                if self.has(f"caller-{seat}"):
                    self.tap(f"caller-{seat}")
            case Shows(seat, cards, lie) if seat != me:
                may_be_wild = self.small("truth")
                self.tap("lie" if lie else "truth")
                if lie or may_be_wild:
                    self.add_cards("shown", " shows ", cards)
            case Takes(_, cards) if cards:
                self.add_cards("pile", "You take", cards)
            case Discards(seat, rank) if seat != me:
                self.discard(seat, rank)
            case Draws() | Passes():
                self.tap("skip")
                if getattr(event, "card", None):
                    self.add_cards("drawn", "You draw", [event.card])


class Tapper(Player):
    def __init__(self, page):
        self.page = page

    def start(self, preset="classic", players=4, first=0, **settings):
        rules = {"rules": preset} | {name.replace("_", "-"): value for name, value in settings.items()}
        self.page.goto(f"/tracker?{urlencode(rules)}")
        self.page.wait_for_selector("#start:enabled")
        self.page.select_option("[name=players]", str(players))
        self.page.select_option("[name=first]", str(first))
        self.page.click("#start")
        self.page.wait_for_selector("#game:visible")
        return self

    def has(self, key):
        return self._finds(f"#controls [data-key='{key}']")

    def _finds(self, selector):
        return self.page.evaluate("selector => document.querySelector(selector) !== null", selector)

    def tap(self, *keys):
        self._press(*(f"#controls [data-key='{key}']" for key in keys))

    def _press(self, *selectors):
        # A real click waits on several frames, and a whole game is hundreds of them.
        press = "all => all.forEach(key => document.querySelector(`${key}[aria-disabled=false]`).click())"
        self.page.evaluate(press, list(selectors))

    def offer(self, key):
        self._press(f"#offers [data-key^='{key}']")

    def small(self, key):
        return self.page.text_content(f"#controls [data-key='{key}'] small")

    def claim_keys(self):
        return self.page.evaluate(_CLAIMS)

    def tray(self):
        return self.page.evaluate(_TRAY)

    def put_back(self, card):
        self.page.evaluate(f"document.querySelector(`#tray-cards [data-key='{card}']`).click()")

    def run(self, command):
        self.page.evaluate("id => document.getElementById(id).click()", command)

    def lines(self):
        return self.page.locator("#log li").all_text_contents()[::-1]

    def cut_off(self):
        return self.page.evaluate(_CUT_OFF)

    def menu(self, command):
        self.page.click("#open-menu")
        self.page.locator("#menu").get_by_role("button", name=command).click()

    def answered(self):
        self.page.wait_for_selector("#source[data-source=server]")

    def heading(self):
        return self.page.text_content("#verdict h2")

    def export(self):
        with self.page.expect_download() as download:
            self.menu("Export the record")
        return Path(download.value.path()).read_text(encoding="utf-8")

    def change(self, number):
        """Choose an entry, counted from 0, in the list."""
        self.page.evaluate(
            """number => document.querySelector(`#log [data-key='${number}']`).click()""", number
        )

    def screen(self):
        """All that is shown of the game. What Undo has just done is not part of it."""
        return self.page.evaluate(_SCREEN)

    def add_cards(self, offer, verb, cards):
        # While the entries do not fit, the offers give way to that, and the list is the way in.
        self.page.evaluate(_ADD, [offer, verb])
        self.only(cards)
