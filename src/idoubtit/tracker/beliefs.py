"""The entries as they are now believed. Entering my hand again corrects those that it shows to be wrong."""

from collections import Counter
from typing import NamedTuple

from msgspec.structs import replace

from idoubtit.game import Rank, View
from idoubtit.game.cards import Cards
from idoubtit.game.deck import SUITS
from idoubtit.game.events import Claims, Discards, Draws, Event, Has, Holds, Missed, Passes, Shows, Takes

MOVES = (Claims, Draws, Passes)


class Belief(NamedTuple):
    number: int
    """The index, in the view's events, of the entry that it comes from."""
    event: Event
    hand: Cards
    """The cards that I then held for certain, as they were entered."""
    due: int = 0
    """How many cards the other entries give a dealt hand or a pile."""
    unsure: int = 0
    """How many cards it has besides those that it names: a correction has put their ranks in doubt.

    For a count, how many more cards the hand may have had.
    """


class Beliefs:
    def __init__(self, view: View) -> None:
        self.all: list[Belief] = []
        self._view = View(view.rules, view.players, view.me, first=view.first)
        self._dealt = self._view.sizes[view.me]
        self._dealing = True
        self._since_gap = 0
        self._since_my_move = 0
        self._hand_then: tuple[Cards, bool] = (), False
        """My hand as my last move left it, and whether that was all of it."""
        self._may_discard = set(range(len(view.players)))
        self.last_late_discard = -1
        """The number of the last discard out of its time. Until then somebody may have kept four."""
        self.read = 0

    def add(self, event: Event) -> bool:
        """True if the event has changed earlier beliefs."""
        view = self._view
        dealt = self._dealing and isinstance(event, Holds)
        due = view.pile_size if isinstance(event, Takes) else self._dealt if dealt else 0
        size, spare = view.sizes[view.me], view.spare[view.me]
        view.see(event)
        belief = Belief(self.read, event, view.hand, due)
        self.read += 1
        self._dealing &= not isinstance(event, (*MOVES, Missed))
        moved = isinstance(event, Claims | Takes | Draws | Discards) and event.seat == view.me
        if moved and self._dealing and isinstance(event, Discards):
            self._dealt -= SUITS
        late = self._late_discard(belief)
        corrects = isinstance(event, Holds) and not dealt
        if corrects:
            held = len(view.hand)
            as_many = held == size or (held <= size + spare and bool(spare or view.rules.hidden_extras))
            # A hand of another size that no entry explains shows a move of mine that was never entered.
            moved = not (self._trace() or as_many or (held == self._dealt and not self._since_my_move))
            self._date_back(belief, to_open_claim=moved)
        self.all.append(belief)
        if isinstance(event, Missed):
            self._since_gap = len(self.all)
        if moved or isinstance(event, Missed):
            self._since_my_move, self._hand_then = len(self.all), (view.hand, view.hand_known)
        return corrects or late

    def _late_discard(self, belief: Belief) -> bool:
        """Its cards are taken to have stayed in the hand, whether the table was late or only the entry."""
        event = belief.event
        if isinstance(event, (*MOVES, Takes, Missed)):
            self._may_discard = {event.seat} if isinstance(event, Takes | Draws) else set()
        elif isinstance(event, Has) and not self._dealing:
            self._may_discard.discard(event.seat)
        if not isinstance(event, Discards) or event.seat in self._may_discard:
            return False
        if any(isinstance(earlier.event, MOVES) for earlier in self.all[self._since_gap :]):
            self.last_late_discard = belief.number
        for at, earlier in enumerate(self.all[self._since_gap :], self._since_gap):
            if isinstance(earlier.event, Has) and earlier.event.seat == event.seat:
                self.all[at] = earlier._replace(unsure=earlier.unsure + SUITS)
        return True

    def _date_back(self, holds: Belief, to_open_claim: bool) -> None:
        """My hand has not changed since my last move, so this is the hand for each move since."""
        start = self._since_my_move
        if to_open_claim:
            claims = [at for at in range(start, len(self.all)) if isinstance(self.all[at].event, Claims)]
            start = claims[-1] if claims and self._view.open_claim else len(self.all)
        if not start:
            holds = holds._replace(due=self._dealt)
        since = self.all[start:]
        del self.all[start:]
        for belief in since:
            if isinstance(belief.event, MOVES):
                self.all.append(holds)
            if not isinstance(belief.event, Holds):
                self.all.append(belief._replace(hand=holds.hand))

    def _trace(self) -> bool:
        """Mend the one entry that explains how my hand differs, or else doubt those cards in each."""
        hand, entered, whole = Counter(self._view.hand), Counter(self._hand_then[0]), self._hand_then[1]
        lost, found = entered - hand, hand - entered
        if not lost and not (found and whole):
            return False
        self._hand_then = self._view.hand, True
        growth = found.total() - lost.total()
        suspects: dict[int, Counter[Rank]] = {}
        for at in range(self._since_gap, self._since_my_move):
            belief = self.all[at]
            self.all[at] = belief._replace(hand=tuple((Counter(belief.hand) - lost).elements()))
            cards = Counter(self._my_cards(at))
            wrong = cards & (found if isinstance(belief.event, Claims) else lost)
            if wrong or (cards and growth and belief.due and cards.total() + growth == belief.due):
                suspects[at] = wrong
        # The same hand may have been entered several times, and is then still one explanation.
        sources = {None if isinstance(self.all[at].event, Holds) else at for at in suspects}
        mended = False
        for at, wrong in suspects.items():
            belief = self.all[at]
            cards = Counter(self._my_cards(at)) - wrong
            fits = not growth or cards.total() + found.total() == belief.due
            if (
                whole
                and len(sources) == 1
                and wrong == lost
                and fits
                and not isinstance(belief.event, Claims)
            ):
                self.all[at], mended = belief._replace(event=_with_cards(belief.event, cards + found)), True
            else:
                unsure = belief.unsure + wrong.total()
                self.all[at] = belief._replace(event=_with_cards(belief.event, cards), unsure=unsure)
        return mended

    def _my_cards(self, at: int) -> Cards:
        """The cards of an entry about my hand, unless the whole table saw them."""
        event = self.all[at].event
        if not isinstance(event, Holds | Claims | Takes | Draws) or event.seat != self._view.me:
            return ()
        if isinstance(event, Draws):
            return (event.card,) if event.card else ()
        if isinstance(event, Claims) and any(isinstance(e.event, Shows) for e in self.all[at + 1 : at + 3]):
            return ()
        return event.cards or ()


def _with_cards(event: Event, cards: Counter[Rank]) -> Event:
    if isinstance(event, Draws):
        return Draws(event.seat, next(iter(cards), None))
    return replace(event, cards=tuple(sorted(cards.elements())))
