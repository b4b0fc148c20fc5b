"""Filling in the cards that a seat has not seen, at random, so that they fit all that it has.

Each card is given a path through the game's movements, and to begin with any path will do. Where a movement
was seen and has the wrong cards, two cards exchange the stretch of their paths between two times at which
they lay in the same place. That changes no movement's size, and is repeated until all that was seen fits.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from contextlib import suppress
from math import exp
from random import Random

from msgspec.structs import replace

from idoubtit.game import events
from idoubtit.game.cards import Cards, Rank
from idoubtit.game.deck import SUITS
from idoubtit.game.errors import CheatError
from idoubtit.game.extras import cards_laid
from idoubtit.game.movements import Place, Where, movements
from idoubtit.game.view import View

_PATIENCE, _TRIES, _FRESH_STARTS = 40, 1_000, 12
"""Exchanges for one movement before all the paths are stirred, and before beginning again; then how often."""
_PARTNERS = 4
_CHOOSINESS = 3.5
"""How strongly an exchange that mends more is preferred."""
NO_FIT = "no deal fits this view: it needs a whole game, with all of its seat's cards and no gaps"


class _Step:
    """Some cards going to `target`, of which there may be at most `most` of each rank."""

    def __init__(self, target: Where, cards: Iterable[int], most: Sequence[int] | None) -> None:
        self.target, self.cards, self.most = target, set(cards), most
        self.have = [0] * (Rank.JOKER + 1)

    def fits(self) -> bool:
        return self.most is None or all(map(int.__le__, self.have, self.most))


class _Paths:
    def __init__(self, ranks: Cards, random: Random) -> None:
        self.ranks, self.random = ranks, random
        self.steps: list[_Step] = []
        self._paths: list[list[int]] = [[] for _ in ranks]
        self._wrong: set[int] = set()

    def place(self, card: int, index: int | None = None) -> Where:
        """Where a card is once it has taken `index` of its steps, or all of them."""
        path = self._paths[card]
        index = len(path) if index is None else index
        return self.steps[path[index - 1]].target if index else Place.STOCK

    def move(self, source: Where, target: Where, size: int | None, most: Sequence[int] | None) -> _Step:
        there = [card for card in range(len(self.ranks)) if self.place(card) == source]
        if size is not None and not 0 <= size <= len(there):
            raise CheatError(NO_FIT)
        self.random.shuffle(there)
        if most is not None and size is not None:
            there = self._wanted_first(there, list(most))
        step = _Step(target, there[:size], most)
        for card in step.cards:
            self._paths[card].append(len(self.steps))
            step.have[self.ranks[card]] += 1
        if not step.fits():
            self._wrong.add(len(self.steps))
        self.steps.append(step)
        self._mend()
        return step

    def _wanted_first(self, cards: list[int], wanted: list[int]) -> list[int]:
        ordered: list[int] = []
        for card in cards:
            wanted[self.ranks[card]] -= 1
            ordered.insert(0 if wanted[self.ranks[card]] >= 0 else len(ordered), card)
        return ordered

    def _mend(self) -> None:
        for tried in range(_TRIES):
            if not self._wrong:
                return
            if tried % _PATIENCE == _PATIENCE - 1:
                self.stir_all()
            self._mend_once(self.random.choice(sorted(self._wrong)))
        raise CheatError(NO_FIT)

    def _mend_once(self, at: int) -> None:
        step, ranks, random = self.steps[at], self.ranks, self.random
        assert step.most is not None
        card = random.choice(
            [each for each in sorted(step.cards) if step.have[ranks[each]] > step.most[ranks[each]]]
        )
        wanted = [
            each
            for each, rank in enumerate(ranks)
            if each not in step.cards and step.have[rank] < step.most[rank]
        ]
        if not wanted:
            raise CheatError(NO_FIT)
        # Another wrong card may be easier to replace than this one, so some of those are tried too.
        others = [
            each for each, rank in enumerate(ranks) if each not in step.cards and rank is not ranks[card]
        ]
        partners = random.choices(wanted, k=_PARTNERS) + random.choices(others or wanted, k=_PARTNERS)
        stretches = [self._stretches(card, other, at) for other in partners]
        harm = [self._harm(card, other, *stretch) for other, stretch in zip(partners, stretches, strict=True)]
        least = min(harm)
        chosen = random.choices(range(len(partners)), [exp(_CHOOSINESS * (least - each)) for each in harm])[0]
        if harm[chosen] <= 0 or random.random() < exp(-_CHOOSINESS * harm[chosen]):
            self._exchange(card, partners[chosen], *stretches[chosen])
        # The card that is needed may be out of reach, so stir its path in ways that spoil nothing.
        self._stir(partners[0], random.randrange(len(self.steps)))

    def stir_all(self) -> None:
        for _ in range(2 * len(self.ranks) + len(self.steps)):
            self._stir(self.random.randrange(len(self.ranks)), self.random.randrange(len(self.steps)))

    def _stir(self, card: int, at: int) -> None:
        other = self.random.randrange(len(self.ranks))
        if other != card:
            stretches = self._stretches(card, other, at)
            if self._harm(card, other, *stretches) <= 0:
                self._exchange(card, other, *stretches)

    def _stretches(self, card: int, other: int, at: int) -> tuple[slice, slice]:
        """The parts of two paths between the times, either side of step `at`, when the two were together."""
        one, two = self._paths[card], self._paths[other]
        first, second = bisect_left(one, at), bisect_left(two, at)
        while self.place(card, first) != self.place(other, second):
            mine, theirs = one[first - 1] if first else -1, two[second - 1] if second else -1
            first, second = first - (mine >= theirs), second - (theirs >= mine)
        start = first, second
        first, second, end = bisect_left(one, at + 1), bisect_left(two, at + 1), len(self.steps)
        while self.place(card, first) != self.place(other, second) and (
            first < len(one) or second < len(two)
        ):
            mine, theirs = one[first] if first < len(one) else end, two[second] if second < len(two) else end
            first, second = first + (mine <= theirs), second + (theirs <= mine)
        return slice(start[0], first), slice(start[1], second)

    def _harm(self, card: int, other: int, mine: slice, theirs: slice) -> int:
        """How many more cards would be wrong after the exchange."""
        harm, one, two = 0, set(self._paths[card][mine]), set(self._paths[other][theirs])
        for steps, leaves, comes in ((one - two, card, other), (two - one, other, card)):
            old, new = self.ranks[leaves], self.ranks[comes]
            for at in steps if old is not new else ():
                have, most = self.steps[at].have, self.steps[at].most
                if most is not None:
                    harm += (have[new] >= most[new]) - (have[old] > most[old])
        return harm

    def _exchange(self, card: int, other: int, mine: slice, theirs: slice) -> None:
        one, two = self._paths[card], self._paths[other]
        one[mine], two[theirs] = (mine_now := two[theirs]), (theirs_now := one[mine])
        for steps, leaves, comes in ((theirs_now, card, other), (mine_now, other, card)):
            for at in set(theirs_now).symmetric_difference(mine_now).intersection(steps):
                step = self.steps[at]
                step.cards ^= {leaves, comes}
                step.have[self.ranks[leaves]] -= 1
                step.have[self.ranks[comes]] += 1
                (self._wrong.discard if step.fits() else self._wrong.add)(at)


def _exactly(cards: Cards | None) -> list[int] | None:
    return None if cards is None else [cards.count(rank) for rank in range(Rank.JOKER + 1)]


def fill_in(view: View, random: Random) -> tuple[list[Cards], list[events.Event]]:
    """Every hand as it was dealt, and the view's events with the cards of every claim and draw."""
    for _ in range(_FRESH_STARTS if view.hand_known else 0):
        with suppress(CheatError):
            return _fill_in(view, random)
    raise CheatError(NO_FIT)


def _fill_in(view: View, random: Random) -> tuple[list[Cards], list[events.Event]]:
    log, paths = view.events, _Paths(view.deck.cards, random)
    if not isinstance(log[0], events.Holds) or (laid := cards_laid(view, random)) is None:
        raise CheatError(NO_FIT)
    sizes = view.rules.deal_sizes(len(view.players), view.first)
    dealt = {view.me: paths.move(Place.STOCK, view.me, sizes[view.me], _exactly(log[0].cards))}
    dealt |= {
        seat: paths.move(Place.STOCK, seat, size, None) for seat, size in enumerate(sizes) if seat != view.me
    }
    no_four = [len(paths.ranks) if rank == view.deck.wild else SUITS - 1 for rank in range(Rank.JOKER + 1)]
    unchecked, hidden = set(dealt) if view.rules.discard == "fours" else set(), {}

    def check_discards() -> None:
        for seat in sorted(unchecked):
            paths.move(seat, seat, None, no_four)
        unchecked.clear()

    for number, event in enumerate(log[1:], 1):
        if isinstance(event, events.Claims | events.Draws | events.Passes):
            check_discards()
        if isinstance(event, events.Takes):
            paths.move(Place.LAST_PLAY, Place.BENEATH, None, None)
            paths.move(Place.BENEATH, event.seat, None, _exactly(event.cards))
        else:
            for source, target, size, cards in movements(event):
                if target is Place.LAST_PLAY:
                    size, cards = laid[number]
                hidden[number] = paths.move(source, target, size, _exactly(cards))
        if isinstance(event, events.Takes | events.Draws) and view.rules.discard == "fours":
            unchecked.add(event.seat)
    if not view.over:
        check_discards()
    # Mending stops at the first paths that fit, which lean towards those that it began with.
    paths.stir_all()

    def cards_of(step: _Step) -> Cards:
        return tuple(sorted(paths.ranks[card] for card in step.cards))

    filled = list(log)
    for number, step in hidden.items():
        if isinstance(event := log[number], events.Claims):
            filled[number] = replace(event, cards=cards_of(step))
        elif isinstance(event, events.Draws):
            filled[number] = replace(event, card=cards_of(step)[0])
    return [cards_of(dealt[seat]) for seat in range(len(sizes))], filled
