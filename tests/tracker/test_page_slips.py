"""Seeded games entered twice, cleanly and with slips. After each correction the two screens are the same.

Set IDOUBTIT_SLIP_GAMES to hunt through more games than the usual five.
"""

import os
from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from bench.tracker_games import play
from idoubtit.game import Rules
from idoubtit.game.events import Calls, Claims, Discards, Holds, Shows, Takes
from idoubtit.game.rules import PRESETS
from tests.tracker.slips import entries_of, unnoticed, view_of, wrong_card, wrong_count
from tests.tracker.tapping import Tapper, as_entered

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

    def __init__(self, phone, game, random):
        self.phone, self.game, self.random = phone, game, random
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
        phone, at, true = self.phone, self.wrong, self.true[self.wrong]
        hand = view_of(self.game, self.true[:end]).hand
        way = self.random.choice(["list", "hand", "hand"]) if true.seat == self.game.me and hand else "list"
        if way == "hand":
            phone.edit_hand(hand)
            if "Which entry" in phone.page.text_content("#ahead"):
                way = "asked"
                phone.tap(f"slip-{at}")
        else:
            phone.change(at)
            if isinstance(true, Claims):
                phone.enter_one(true)
            else:
                phone.only(getattr(true, "cards", None) or [true.card])
        self.corrections[way] += 1
        self.wrong, self.entered[at] = None, true

    def fumble(self, online):
        """Taps that come to nothing."""
        phone, kind = self.phone, self.random.randrange(8)
        if kind == 0:
            phone.tap("undo", "undo", "redo", "redo")
        elif kind == 1 and online:
            phone.page.reload()
        elif kind == 2:
            phone.change(0)
            phone.tap("erase", "undo")


@pytest.mark.parametrize("seed", range(int(os.environ.get("IDOUBTIT_SLIP_GAMES", "5"))))
def test_a_corrected_game_looks_like_a_clean_one(new_page, site, seed):
    preset, changes = list(PRESETS)[-seed % len(PRESETS)], HOUSE_RULES[seed % len(HOUSE_RULES)]
    players, online = 3 + seed % 7 % 2, (seed + seed // len(PRESETS)) % 2 == 0
    game, _ = play(Rules(preset, **changes), players, seed, 20)
    clean, phone = (Tapper(new_page()).start(preset, players, game.first, **changes) for _ in range(2))
    for each in (clean, phone):
        each.page.context.set_offline(not online)
    clumsy = Clumsy(phone, game, Random(seed))

    def correct(end):
        clumsy.correct(end)
        if end > 4:
            clumsy.fumble(online)
        for each in (clean, phone) if online else ():
            site.advance(10_000)
            each.answered()
        assert phone.screen() == clean.screen()

    for start, end in moves_of(clumsy.true):
        site.advance(10_000)
        if clumsy.wrong is not None and clumsy.notices(start, end):
            correct(start)
        if clumsy.wrong is None:
            clumsy.slip(start, end)
        for at in range(start, end):
            clean.enter_one(clumsy.true[at])
            phone.enter_one(clumsy.entered[at])
    if clumsy.wrong is not None:
        correct(len(clumsy.true))
    assert clumsy.corrections.total() >= 2
