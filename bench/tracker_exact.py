"""A plain integer program for a whole game, to check the tracker by. It shares none of the tracker's code.

Each movement of cards gets thirteen variables. A hand is the sum of what came in less what went out, and
is never negative. Nothing is forgotten or merged, so it is slow and exact.
"""

from collections import Counter
from collections.abc import Iterable, Iterator

import highspy
import numpy as np

from idoubtit.game import RANKS, Rank, View
from idoubtit.game.events import (
    Claims,
    Draws,
    Event,
    GoesOut,
    Has,
    Holds,
    Reshuffles,
    SetAside,
    Shows,
    Starter,
    Takes,
)

Heap = dict[int, int]
"""Cards as a signed sum of movements, each named by its first variable."""
Row = tuple[dict[int, int], float, float]
_MANY = 1000.0


def _plus(*heaps: Heap) -> Heap:
    total: Counter[int] = Counter()
    for heap in heaps:
        total.update(heap)
    return {first: sign for first, sign in total.items() if sign}


def _of(heap: Heap, ranks: Iterable[Rank]) -> dict[int, int]:
    return {first + rank - 1: sign for rank in ranks for first, sign in heap.items()}


class Exact:
    def __init__(self, view: View) -> None:
        self._view = view
        self._variables = 0
        self._rows: list[Row] = []
        sizes = view.rules.deal_sizes(len(view.players), view.first)
        self._hands = [self._movement(size, size) for size in sizes]
        self._stock = self._movement(0, _MANY)
        deck, each = _plus(*self._hands, self._stock), 4 * view.decks
        self._rows += [(_of(deck, [rank]), each, each) for rank in RANKS]
        self._pile: list[Heap] = []
        self._claim = Claims(0, Rank.ACE, 0)

    def questions(self) -> Iterator[Claims]:
        """Stops after each claim by another player, for `may_be_true` and `may_be_false`."""
        for event in self._view.events:
            self._follow(event)
            if isinstance(event, Claims) and event.seat != self._view.me:
                yield event

    def may_be_true(self) -> bool:
        laid, count = self._pile[-1], self._claim.count
        return self._feasible(
            [(_of(laid, [self._claim.rank]), count, count), (_of(laid, RANKS), count, count)]
        )

    def may_be_false(self) -> bool:
        return self._feasible([self._lie()])

    def _lie(self) -> Row:
        """With the wrong cards counted twice, only a true play comes to as little as `count`."""
        laid = self._pile[-1]
        weights = dict.fromkeys(_of(laid, RANKS), 2) | _of(laid, [self._claim.rank])
        return weights, self._claim.count + 1, _MANY

    def _movement(self, least: float, most: float) -> Heap:
        heap = {self._variables: 1}
        self._variables += len(RANKS)
        self._rows.append((_of(heap, RANKS), least, most))
        return heap

    def _less(self, heap: Heap, part: Heap) -> Heap:
        rest = self._movement(0, _MANY)
        self._rows += [(_of(_plus(rest, part, {n: -s for n, s in heap.items()}), [r]), 0, 0) for r in RANKS]
        return rest

    def _is(self, heap: Heap, cards: Iterable[Rank] | None) -> None:
        if cards is not None:
            counts = Counter(cards)
            self._rows += [(_of(heap, [rank]), counts[rank], counts[rank]) for rank in RANKS]

    def _from_stock(self, card: Rank | None) -> Heap:
        drawn = self._movement(1, 1)
        self._stock = self._less(self._stock, drawn)
        self._is(drawn, None if card is None else [card])
        return drawn

    def _follow(self, event: Event) -> None:
        hands = self._hands
        match event:
            case Holds(seat, cards):
                self._is(hands[seat], cards)
            case Starter(card):
                self._pile.append(self._from_stock(card))
            case Claims(seat, _, count, cards):
                self._pile.append(self._movement(count, count + self._view.rules.hidden_extras))
                hands[seat] = self._less(hands[seat], self._pile[-1])
                self._is(self._pile[-1], cards)
                self._claim = event
            case Shows(_, None, True):
                self._rows.append(self._lie())
            case Shows(_, cards):
                self._is(self._pile[-1], cards or [self._claim.rank] * self._claim.count)
            case Takes(seat, cards):
                self._is(_plus(*self._pile), cards)
                hands[seat], self._pile = _plus(hands[seat], *self._pile), []
            case Draws(seat, card):
                hands[seat] = _plus(hands[seat], self._from_stock(card))
            case Has(seat, size):
                self._rows.append((_of(hands[seat], RANKS), size, size))
            case GoesOut(seat):
                self._is(hands[seat], [])
            case SetAside():
                self._pile = []
            case Reshuffles():
                self._stock, self._pile = _plus(self._stock, *self._pile[:-1]), self._pile[-1:]

    def _feasible(self, asked: list[Row]) -> bool:
        rows, count = self._rows + asked, self._variables
        program = highspy.HighsLp()
        program.num_col_, program.num_row_ = count, len(rows)
        program.col_cost_ = program.col_lower_ = np.zeros(count)
        program.col_upper_ = np.full(count, 4.0 * self._view.decks)
        program.integrality_ = [highspy.HighsVarType.kInteger] * count
        program.row_lower_, program.row_upper_ = [row[1] for row in rows], [row[2] for row in rows]
        program.a_matrix_.format_ = highspy.MatrixFormat.kRowwise
        program.a_matrix_.start_ = np.cumsum([0, *(len(row[0]) for row in rows)])
        program.a_matrix_.index_ = [variable for row in rows for variable in row[0]]
        program.a_matrix_.value_ = [weight for row in rows for weight in row[0].values()]
        highs = highspy.Highs()  # type: ignore[no-untyped-call]
        highs.setOptionValue("output_flag", False)
        highs.setOptionValue("threads", 1)
        highs.passModel(program)
        highs.run()
        status = highs.getModelStatus()
        assert status in (highspy.HighsModelStatus.kOptimal, highspy.HighsModelStatus.kInfeasible), status
        return status == highspy.HighsModelStatus.kOptimal
