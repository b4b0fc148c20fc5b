"""A plain integer program for a whole game, to check the tracker by. It shares none of the tracker's code.

Each movement of cards gets a variable for each kind of card. A hand is the sum of what came in less what
went out, and is never negative. Nothing is forgotten or merged, so it is slow and exact.
"""

from collections import Counter
from collections.abc import Iterable, Iterator

import highspy
import numpy as np

from idoubtit.game import Rank, View
from idoubtit.game.events import (
    Claims,
    Discards,
    Draws,
    Event,
    GoesOut,
    Has,
    Holds,
    Passes,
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


class Exact:
    def __init__(self, view: View) -> None:
        self._view = view
        self._kinds = list(view.deck.copies)
        self._variables = 0
        self._rows: list[Row] = []
        sizes = view.rules.deal_sizes(len(view.players), view.first)
        self._hands = [self._movement(size, size) for size in sizes]
        self._stock = self._movement(0, _MANY)
        self._is(_plus(*self._hands, self._stock), view.deck.cards)
        self._pile: list[Heap] = []
        self._claim = Claims(0, Rank.ACE, 0)

    def questions(self) -> Iterator[Claims]:
        """Stops after each claim by another player, for `may_be_true` and `may_be_false`."""
        for event in self._view.events:
            self._follow(event)
            if isinstance(event, Claims) and event.seat != self._view.me:
                yield event

    def may_be_true(self) -> bool:
        return self._feasible(self._truth())

    def may_be_false(self) -> bool:
        return self._feasible([self._lie()])

    def _of(self, heap: Heap, kinds: Iterable[Rank]) -> dict[int, int]:
        return {first + self._kinds.index(kind): sign for kind in kinds for first, sign in heap.items()}

    def _right_cards(self) -> dict[int, int]:
        right = (self._claim.rank, self._view.deck.wild)
        return self._of(self._pile[-1], [kind for kind in self._kinds if kind in right])

    def _truth(self) -> list[Row]:
        count = self._claim.count
        return [(self._right_cards(), count, count), (self._of(self._pile[-1], self._kinds), count, count)]

    def _lie(self) -> Row:
        """With the wrong cards counted twice, only a true play comes to as little as `count`."""
        laid = self._pile[-1]
        weights = dict.fromkeys(self._of(laid, self._kinds), 2) | self._right_cards()
        return weights, self._claim.count + 1, _MANY

    def _movement(self, least: float, most: float) -> Heap:
        heap = {self._variables: 1}
        self._variables += len(self._kinds)
        self._rows.append((self._of(heap, self._kinds), least, most))
        return heap

    def _less(self, heap: Heap, part: Heap) -> Heap:
        rest = self._movement(0, _MANY)
        self._rows += [
            (self._of(_plus(rest, part, {n: -s for n, s in heap.items()}), [r]), 0, 0) for r in self._kinds
        ]
        return rest

    def _is(self, heap: Heap, cards: Iterable[Rank] | None) -> None:
        if cards is not None:
            counts = Counter(cards)
            self._rows += [(self._of(heap, [rank]), counts[rank], counts[rank]) for rank in self._kinds]

    def _from_stock(self, card: Rank | None) -> Heap:
        drawn = self._movement(1, 1)
        self._stock = self._less(self._stock, drawn)
        self._is(drawn, None if card is None else [card])
        return drawn

    def _follow(self, event: Event) -> None:
        hands = self._hands
        if self._view.rules.discard == "fours" and isinstance(event, Claims | Draws | Passes):
            tame = [kind for kind in self._kinds if kind is not self._view.deck.wild]
            self._rows += [(self._of(hand, [kind]), 0, 3) for hand in hands for kind in tame]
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
            case Shows(_, None, False):
                self._rows += self._truth()
            case Shows(_, cards):
                self._is(self._pile[-1], cards)
            case Discards(seat, rank):
                four = self._movement(4, 4)
                hands[seat] = self._less(hands[seat], four)
                self._is(four, [rank] * 4)
            case Takes(seat, cards):
                self._is(_plus(*self._pile), cards)
                hands[seat], self._pile = _plus(hands[seat], *self._pile), []
            case Draws(seat, card):
                hands[seat] = _plus(hands[seat], self._from_stock(card))
            case Has(seat, size):
                self._rows.append((self._of(hands[seat], self._kinds), size, size))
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
        program.col_upper_ = np.full(count, float(max(self._view.deck.copies.values())))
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
