"""Entering a game on the tracker page, key by key, as a player would."""

from pathlib import Path

from idoubtit.game.cards import phrase
from idoubtit.game.events import Calls, Claims, Draws, Holds, Passes, Shows, Starter, Takes

HEADINGS = {"impossible": "Cannot be true", "possible": "Possible", "certain": "Certainly true"}


class Tapper:
    def __init__(self, page):
        self.page = page

    def start(self, preset="classic", players=4, first=0, **settings):
        self.page.goto(f"/tracker?rules={preset}")
        self.page.wait_for_selector("#start:enabled")
        self.page.select_option("[name=players]", str(players))
        self.page.select_option("[name=first]", str(first))
        for name, value in settings.items():
            self.page.select_option(f"[name={name.replace('_', '-')}]", str(value), force=True)
        self.page.click("#start")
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

    def cards(self, cards):
        self.tap(*(f"card-{card}" for card in (cards.split() if isinstance(cards, str) else cards)))
        if self.has("done"):
            self.tap("done")

    def offer(self, words):
        self._press(f"#offers [data-key$='{words}']")

    def menu(self, command):
        self.page.click("#open-menu")
        self.page.locator("#menu").get_by_role("button", name=command).click()

    def claim(self, count, rank):
        if self.has(f"rank-{rank}"):
            self.tap(f"rank-{rank}")
        key = f"#pad [data-claims='{phrase(count, rank)}']"
        if not self._finds(key):
            self._press(f"#pad [data-claims$='or more {rank.plural}']")
        self._press(key)

    def answered(self):
        self.page.wait_for_selector("#source[data-source=server]")

    def heading(self):
        return self.page.text_content("#verdict h2")

    def export(self):
        with self.page.expect_download() as download:
            self.menu("Export the record")
        return Path(download.value.path()).read_text(encoding="utf-8")

    def enter(self, view):
        """Yields the index of each claim by another player, while it is on the screen."""
        for index, event in enumerate(view.events):
            match event:
                case Holds(_, cards):
                    self.cards(cards)
                case Starter(card):
                    self.cards([card])
                case Claims(seat, rank, count, cards):
                    self.claim(count, rank)
                    if seat == view.me:
                        self.cards(cards)
                    else:
                        yield index
                case Calls(seat):
                    self.tap("call")
                    if self.has(f"caller-{seat}"):
                        self.tap(f"caller-{seat}")
                case Shows(seat, cards, lie) if seat != view.me:
                    self.tap("lie" if lie else "truth")
                    if lie:
                        self.offer("cards shown")
                        self.cards(cards)
                case Takes(_, cards) if cards:
                    self.offer("pile I took")
                    rest = list(map(str, cards))
                    for known in self.page.locator("#tray-cards .card b").all_text_contents():
                        rest.remove(known)
                    self.cards(rest)
                case Draws() | Passes():
                    self.tap("skip")
                    if getattr(event, "card", None):
                        self.offer("card I drew")
                        self.cards([event.card])
