"""The bots at a game in the terminal: levels, and anything else that the arena can seat."""

import os
from collections.abc import Sequence
from itertools import cycle, islice
from random import SystemRandom

from idoubtit.bots.playing import Player, blaming
from idoubtit.bots.registry import BUILT_IN, OPPONENTS, built_in
from idoubtit.game import CheatError, View
from idoubtit.game.errors import quoted
from idoubtit.lab.arena.entrants import check, open_seat
from idoubtit.words import message, one_of

TIMEOUT = 10.0


def seat_bots(bots: str, players: int) -> list[str]:
    """What `--bots` puts in each seat, from the player's left."""
    named = [name for part in bots.split(",") for name in _named(part.strip())]
    if not named:
        raise CheatError(message("terminal_not_a_bot", given=quoted(bots), levels=one_of(OPPONENTS)))
    if len(named) >= players:
        raise CheatError(f"{len(named)} bots and you need --players {len(named) + 1}")
    return list(islice(cycle(named), players - 1))


class Company:
    def __init__(self, bots: Sequence[str]) -> None:
        self.labels = ["you", *bots]
        own = {seat: label for seat, label in enumerate(self.labels) if seat and label not in BUILT_IN}
        self._seats = {seat: open_seat(label, TIMEOUT) for seat, label in own.items()}

    def seat(self, view: View, seed: int | None) -> Player:
        """The player of that view's seat, ready for a new game."""
        if view.me not in self._seats:
            return built_in(self.labels[view.me], seed)
        with blaming(view.me):
            self._seats[view.me].begin(view, SystemRandom().getrandbits(31) if seed is None else seed % 2**31)
        return self._seats[view.me]

    def close(self) -> None:
        for seat in self._seats.values():
            seat.close(gently=True)


def _named(part: str) -> list[str]:
    """Built-in names may have spaces between them. A plain word is never taken for a program to run."""
    words = part.lower().split()
    if any(mark in part for mark in (".", "/", os.sep)):
        check(part)
        return [part]
    for word in words:
        if word not in BUILT_IN:
            raise CheatError(message("terminal_not_a_bot", given=quoted(word), levels=one_of(OPPONENTS)))
    return words
