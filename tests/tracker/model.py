"""The tracker page's own scripts in Node.js, with no browser: a tap takes about a millisecond."""

import json
import shutil
import subprocess
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import msgspec
import pytest

from idoubtit.api.tracking import for_script, prove, read_entries
from idoubtit.game import Rules, View
from idoubtit.record import write
from idoubtit.words.for_scripts import for_scripts
from tests.tracker.tapping import Player

NAMES = ["Me", "Ben", "Cy", "Di", "Eve", "Flo", "Gus", "Hal", "Ida", "Jo"]
_ids = count()


@contextmanager
def scripts(tag="en"):
    """Yields a function that opens a page."""
    if not (node := shutil.which("node")):
        pytest.skip("the page's scripts need Node.js")
    command = [node, Path(__file__).with_name("model.js")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:

        def send(message):
            process.stdin.write(msgspec.json.encode(message) + b"\n")
            process.stdin.flush()

        def exchange(*message):
            send(message)
            return json.loads(process.stdout.readline())

        send({"catalogue": for_scripts(tag), "decks": for_script(frozenset({"en", tag}))})
        yield lambda: Model(exchange)


def setup_of(rules, players, first=0):
    names = NAMES[:players] if isinstance(players, int) else players
    return json.loads(read_entries(write(View(rules, names, 0, first=first)).encode()))["setup"]


class Model(Player):
    def __init__(self, exchange):
        self._exchange, self._id = exchange, next(_ids)

    def do(self, *act):
        self.told = self._exchange(self._id, *act)
        self.screen = self.told["screen"]
        self.controls = self.screen["controls"]
        self.keys = {key["id"]: key for key in [*self.controls["pad"]["keys"], *self.controls["actions"]]}
        self.offers = [key["id"] for key in self.controls["offers"]]
        self.title = self.controls["pad"]["title"]
        return self

    def start(self, rules="classic", players=4, first=0, **settings):
        rules = rules if isinstance(rules, Rules) else Rules(rules, **settings)
        self.do("import", setup_of(rules, players, first), [])
        return self.do("run", "edit-hand")

    def read(self, record):
        read = json.loads(read_entries(record.encode()))
        return self.do("import", read["setup"], read["entries"])

    def reload(self):
        return self.do("load", self.told["saved"])

    def answered(self):
        self.do("answer", json.loads(prove(self.told["asked"].encode())))

    def has(self, key):
        return key in self.keys

    def is_live(self, key):
        return self.keys[key]["press"] is True

    def tap(self, *keys):
        for key in keys:
            assert self.is_live(key), self.keys[key]
            self.do("tap", "keys", key)

    def offer(self, start):
        self.do("tap", "offers", next(key for key in self.offers if key.startswith(start)))

    def small(self, key):
        return self.keys[key].get("small")

    def claim_keys(self):
        return {key.get("claims", ""): key["id"] for key in self.keys.values()}

    def tray(self):
        return self.screen["tray"]["cards"]

    def put_back(self, card):
        self.do("putBack", card)

    def run(self, command):
        self.do("run", command)

    def change(self, number):
        self.do("change", number)

    def add_cards(self, offer, verb, cards):
        if any(key.startswith(f"add-{offer}") for key in self.offers):
            self.offer(f"add-{offer}")
        else:
            self.change(next(row["at"] for row in self.screen["log"] if verb in row["line"]))
        self.only(cards)
        if "keep" in self.offers:
            self.offer("keep")

    def heading(self):
        return self.screen["word"]["heading"]

    def lines(self):
        return [row["line"] for row in reversed(self.screen["log"])]

    def sizes(self):
        return [*(seat["size"] for seat in self.screen["seats"]), self.screen["pile"]]

    def in_hand(self):
        """The table of ranks' count of my cards."""
        return sum(cell["count"] for cell in self.screen["ranks"]["rows"][1]["cells"])

    def export(self):
        return self.told["record"]

    def shown(self):
        """All of the screen that does not depend on the way there."""
        actions = [key for key in self.controls["actions"] if key["id"] not in ("undo", "redo")]
        return self.screen | {"notice": "", "controls": self.controls | {"actions": actions}}
