"""Seeded games entered twice, cleanly and with slips. After each correction the two screens are the same.

Set IDOUBTIT_SLIP_GAMES to hunt through more games than usual.
"""

import os
from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from bench.common.tracker_games import play
from idoubtit.game import Rules
from idoubtit.game.events import Calls, Claims, Discards, Holds, Shows, Takes
from idoubtit.game.rules import PRESETS
from tests.tracker.slips import entries_of, unnoticed, view_of, wrong_card, wrong_count
from tests.tracker.tapping import as_entered

HOUSE_RULES = [
    {"pack": 36, "wild": "jokers", "discard": "fours"},
    {},
    {"wild": "jokers"},
    {"pack": 40, "next_after_call": "after-loser"},
    {"wild": "twos", "discard": "fours"},
]


def moves_of(entries):
    """Where each move begins and ends. A call, what it shows, the pick-up and my discards are one move."""
    starts = [
        at
        for at, event in enumerate(entries)
        if not isinstance(event, Takes)
        and not (isinstance(event, Discards) and event.seat == 0)
        and not (isinstance(event, Shows) and isinstance(entries[at - 1], Calls))
    ]
    return list(zip(starts, [*starts[1:], len(entries)], strict=True))


class Clumsy:
    """Enters a game with one slip at a time, which it notices some moves later."""

    def __init__(self, model, game, random):
        self.model, self.game, self.random = model, game, random
        self.true = as_entered(entries_of(game))
        self.entered = list(self.true)
        self.wrong = None
        self.corrections = Counter()

    def slip(self, start, end):
        """Perhaps mistake the last entry of a move, but for discards."""
        game, random = self.game, self.random
        at = max((at for at in range(start, end) if not isinstance(self.true[at], Discards)), default=start)
        event = self.true[at]
        slips = [wrong_card(game, self.true[:at], event, random), wrong_count(game, event, random)]
        if isinstance(event, Claims) and event.seat == game.me:
            slips.append(replace(event, cards=None))
        if isinstance(event, Holds):
            slips.append(replace(event, cards=event.cards[1:]))
        before, after = self.true[:at], self.true[at + 1 : end]
        slips = [slip for slip in slips if slip and unnoticed(game, [*before, slip, *after], self.true[:end])]
        mine = getattr(event, "seat", None) == game.me
        if slips and random.random() < (0.8 if mine else 0.2):
            self.wrong, self.entered[at] = at, random.choice(slips)

    def notices(self, start, end):
        """A play that is turned over shows its slip, as does a move that the page would not take."""
        shown = start == self.wrong + 1 and isinstance(self.true[start], Calls | Shows)
        # The wild cards of a true last play can be added only while the entries fit.
        shown |= isinstance(self.true[start], Shows) and self.game.deck.wild is not None
        hidden = unnoticed(self.game, self.entered[:end], self.true[:end])
        return shown or not hidden or self.random.random() < 0.2

    def correct(self, end):
        model, at, true = self.model, self.wrong, self.true[self.wrong]
        hand = view_of(self.game, self.true[:end]).hand
        way = self.random.choice(["list", "hand", "hand"]) if true.seat == self.game.me and hand else "list"
        if way == "hand":
            model.edit_hand(hand)
            if "Which entry" in model.title:
                way = "asked"
                model.tap(f"slip-{at}")
        else:
            model.change(at)
            if isinstance(true, Claims):
                model.enter_one(true)
            else:
                model.only(getattr(true, "cards", None) or [true.card])
        self.corrections[way] += 1
        self.wrong, self.entered[at] = None, true

    def fumble(self):
        """Taps that come to nothing, and mistakes that are put right at once."""
        model, kind, lines = self.model, self.random.randrange(7), self.model.lines()
        calls = [at for at, line in enumerate(lines[:-3]) if " call" in line]
        if kind == 0:
            model.tap("undo", "undo", "redo", "redo")
        elif kind == 1:
            model.reload()
        elif kind == 2:
            model.change(0)
            model.tap("erase", "undo")
        elif kind == 3:
            model.read(model.export())
        elif kind == 4:
            for seat in (self.random.randrange(len(self.game.players)), self.game.first):
                model.run("who-starts")
                model.tap(f"first-{seat}")
        elif kind == 5 and calls:
            model.change(self.random.choice(calls))
            model.tap("remove")
            if "cut" in model.offers:
                model.offer("cut")
            model.tap("undo")


GAMES = int(os.environ.get("IDOUBTIT_SLIP_GAMES", "12"))


@pytest.mark.parametrize("seed", range(GAMES))
def test_a_corrected_game_looks_like_a_clean_one(new_model, seed):
    preset, changes = list(PRESETS)[-seed % len(PRESETS)], HOUSE_RULES[seed % len(HOUSE_RULES)]
    players, online = 3 + seed % 7 % 2, (seed + seed // len(PRESETS)) % 2 == 0
    game, _ = play(Rules(preset, **changes), players, seed, 20)
    clean, model = (new_model().start(game.rules, players, game.first) for _ in range(2))
    clumsy = Clumsy(model, game, Random(seed))

    def correct(end):
        clumsy.correct(end)
        if end > 4:
            clumsy.fumble()
        for each in (clean, model) if online else ():
            each.answered()
        assert model.shown() == clean.shown()

    for start, end in moves_of(clumsy.true):
        if clumsy.wrong is not None and clumsy.notices(start, end):
            correct(start)
        if clumsy.wrong is None:
            clumsy.slip(start, end)
        for at in range(start, end):
            clean.enter_one(clumsy.true[at])
            model.enter_one(clumsy.entered[at])
    if clumsy.wrong is not None:
        correct(len(clumsy.true))
    assert clumsy.corrections.total() >= 1
