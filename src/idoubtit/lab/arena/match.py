"""Refereeing a block of the arena's games."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from idoubtit.bots.playing import Forfeit, blaming, play_out
from idoubtit.game import Game, Rules
from idoubtit.lab.arena.entrants import Entrant, Seat, open_seat
from idoubtit.lab.arena.timing import Late
from idoubtit.record import write

PATIENCE = 2
"""An entrant that is late in so many games running forfeits the rest of its block unasked."""


@dataclass(frozen=True)
class Outcome:
    """One game. Entrants are numbered as they were listed, from 0."""

    number: int
    winners: tuple[int, ...]
    """Several only for a tie under `play-limit`; none if the game was capped or forfeited."""
    moves: int
    forfeiter: int | None = None
    reason: str = ""
    record: str | None = None


@dataclass(frozen=True)
class Block:
    """Games that share their programs' processes. What it gives depends on nothing outside it."""

    entrants: tuple[Entrant, ...]
    names: tuple[str, ...]
    rules: Rules
    numbers: range
    seed: int
    max_moves: int
    timeout: float
    records: bool


def play_block(block: Block) -> list[Outcome]:
    seats = [open_seat(entrant, block.timeout) for entrant in block.entrants]
    late: Counter[int] = Counter()
    finished = False
    try:
        outcomes = [_Match(block, seats, number).play(late) for number in block.numbers]
        finished = True
    finally:
        for seat in seats:
            seat.close(gently=finished)
    return outcomes


class _Match:
    def __init__(self, block: Block, seats: list[Seat], number: int) -> None:
        self._block, self._number, count = block, number, len(seats)
        deal, turn = divmod(number, count)
        # The cards stay where they are, and the entrants move round.
        self._entrants = [(seat - turn) % count for seat in range(count)]
        self._seats = [seats[entrant] for entrant in self._entrants]
        names = [block.names[entrant] for entrant in self._entrants]
        self._game = Game(block.rules, names, seed=Random(f"{block.seed} deal {deal}").getrandbits(64))

    def play(self, late: Counter[int]) -> Outcome:
        moves, forfeiter, reason = 0, None, ""
        try:
            self._begin(late)
            for _ in play_out(self._game, self._seats, self._block.max_moves):
                moves += 1
            late.clear()
        except Forfeit as forfeit:
            forfeiter, reason = self._entrants[forfeit.seat], str(forfeit)
            late[forfeiter] = late[forfeiter] + 1 if isinstance(forfeit, Late) else 0
            self._seats[forfeit.seat].close(gently=False)
        game = self._game
        for seat in range(len(self._seats)):
            game.view(seat)  # So that a program is told how the game ended.
        first = [seat for seat, place in enumerate(game.places) if place == 1 and (game.over or game.out)]
        winners = tuple(self._entrants[seat] for seat in first if self._entrants[seat] != forfeiter)
        record = write(game) if self._block.records else None
        return Outcome(self._number, winners, moves, forfeiter, reason, record)

    def _begin(self, late: Counter[int]) -> None:
        random = Random(f"{self._block.seed} bots {self._number}")
        for seat, entrant in enumerate(self._entrants):
            with blaming(seat):
                if late[entrant] >= PATIENCE:
                    raise Late(f"not asked, after no answer in {PATIENCE} games running")
                self._seats[seat].begin(self._game.view(seat), random.getrandbits(31))
