"""Where the cards may be: the hands, the pile and the stock, as packets that follow the events."""

from collections import Counter
from collections.abc import Sequence

from idoubtit.game import RANKS, Rank, Rules
from idoubtit.game.cards import Cards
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
from idoubtit.tracker.layouts import Layouts
from idoubtit.tracker.packets import SIZE, Packet, lanes

Span = tuple[int, int]


class Whereabouts:
    """Starts from sizes alone: one span for each hand, then the stock, what is set aside, and the pile."""

    def __init__(self, rules: Rules, sizes: Sequence[Span], seconds: float) -> None:
        decks = rules.decks_for(len(sizes) - 3)
        self.each = 4 * decks
        self.layouts = Layouts(decks, seconds)
        *self.hands, self.stock, self.aside, pile = self.layouts.deal(sizes)
        self.beneath = [pile]
        self.top: Packet | None = None
        """The last play, if it is still on the pile and was made since this began."""
        self.seen_in_pile: Counter[Rank] = Counter()
        self.seen_going: list[Counter[Rank]] = [Counter() for _ in self.hands]
        """The cards that I saw go to each seat, since I last saw their rank go to anyone else."""
        self._seen_on_top: Cards = ()
        self.claim: Claims | None = None
        self._extras = rules.hidden_extras

    @property
    def pile(self) -> list[Packet]:
        return self.beneath if self.top is None else [*self.beneath, self.top]

    def sizes(self) -> list[Span]:
        """What a new `Whereabouts` needs to go on from here without the cards."""
        least, most = (sum(packet.sizes[end] for packet in self.pile) for end in (0, 1))
        return [*(packet.sizes for packet in (*self.hands, self.stock, self.aside)), (least, most)]

    def follow(self, event: Event, unsure: int = 0) -> None:
        """Raises `NoLayout` if the event contradicts the earlier ones. It names all but `unsure` cards."""
        match event:
            case Claims():
                self._lay(event, unsure)
            case Shows():
                self._show(event)
            case Takes(seat, cards):
                self._take(seat, cards, unsure)
            case Draws(seat, card):
                drawn = self._from_stock(card)
                self.hands[seat] = self.layouts.gather([self.hands[seat], drawn])
            case Starter(card):
                self.beneath.append(self._from_stock(card))
                self.seen_in_pile[card] += 1
            case Holds(seat, cards):
                self._is(self.hands[seat], cards, unsure)
            case Has(seat, size):
                self.layouts.require(self.hands[seat], *self.layouts.between(SIZE, -size, -size))
            case GoesOut(seat):
                self._is(self.hands[seat], ())
            case SetAside():
                self.aside = self.layouts.gather([self.aside, *self.pile])
                self._clear_pile()
            case Reshuffles():
                self._reshuffle()

    def includes(self, seat: int, cards: Cards) -> None:
        """A hand holds these cards, and perhaps more."""
        low, high = self.layouts.between(0, 0, self.each)
        self.layouts.require(self.hands[seat], lanes(cards)[:SIZE] + low[SIZE:], high)

    def may_have(self, seat: int, count: int, rank: Rank) -> bool:
        return count <= self.each and self.layouts.may_hold(self.hands[seat], rank - 1, count, self.each)

    def has_fewer(self, seat: int, count: int, rank: Rank) -> None:
        """Keep what `may_have` has just proved."""
        bounds = self.layouts.between(rank - 1, 0, min(count - 1, self.each))
        self.layouts.require(self.hands[seat], *bounds, seen=False)

    def may_be_false(self, claim: Claims) -> bool:
        """Asked of the claim that has just been followed."""
        assert self.top is not None
        may_hold, count = self.layouts.may_hold, claim.count
        return may_hold(self.top, claim.rank - 1, 0, count - 1) or (
            self._extras > 0 and may_hold(self.top, SIZE, -count - self._extras, -count - 1)
        )

    def _is(self, packet: Packet, cards: Cards, unsure: int = 0) -> None:
        *named, size = lanes(cards)
        self.layouts.require(packet, [*named, size - unsure], [*(n + unsure for n in named), size - unsure])

    def _from_stock(self, card: Rank | None) -> Packet:
        drawn, self.stock = self.layouts.split(self.stock, 1, 1, (card or RANKS[0]) - 1)
        if card is not None:
            self._is(drawn, (card,))
        return drawn

    def _lay(self, claim: Claims, unsure: int) -> None:
        if (top := self.top) is not None:
            twin = next((packet for packet in self.beneath if packet.tail is top.tail), None)
            if twin is not None:
                self.beneath.remove(twin)
                top = self.layouts.fuse(twin, top)
            self.beneath.append(top)
        self.top, self.hands[claim.seat] = self.layouts.split(
            self.hands[claim.seat], claim.count, claim.count + self._extras, claim.rank - 1
        )
        self.claim, self._seen_on_top = claim, ()
        if claim.cards is not None:
            self._see_top(claim.cards, unsure)

    def _show(self, shown: Shows) -> None:
        top, claim = self.top, self.claim
        if top is None or claim is None:
            return
        if shown.cards is not None:
            self._see_top(shown.cards)
        elif not shown.lie:
            self._see_top((claim.rank,) * claim.count)
        elif top.sizes[1] == claim.count:
            self.layouts.require(top, *self.layouts.between(claim.rank - 1, 0, claim.count - 1))

    def _see_top(self, cards: Cards, unsure: int = 0) -> None:
        assert self.top is not None
        self._is(self.top, cards, unsure)
        if not self._seen_on_top:
            self._seen_on_top = cards
            self.seen_in_pile.update(cards)

    def _take(self, seat: int, cards: Cards | None, unsure: int) -> None:
        pile = self.pile
        if cards is not None:
            pile = [self.layouts.gather(pile)]
            self._is(pile[0], cards, unsure)
        self.hands[seat] = self.layouts.gather([self.hands[seat], *pile])
        for rank in cards or self.seen_in_pile:
            for other, going in enumerate(self.seen_going):
                if other != seat:
                    del going[rank]
        self.seen_going[seat] |= self.seen_in_pile
        self._clear_pile()

    def _reshuffle(self) -> None:
        if self.top is None:
            # Nothing tells the last play from the cards beneath it, so any part of the pile may stay.
            pile = self.layouts.gather(self.beneath)
            self.top, rest = self.layouts.split(pile, 0, pile.sizes[1])
            self.beneath = [rest]
        self.stock = self.layouts.gather([self.stock, *self.beneath])
        self.beneath, self.seen_in_pile = [], Counter(self._seen_on_top)

    def _clear_pile(self) -> None:
        self.beneath, self.top, self.seen_in_pile, self._seen_on_top = [], None, Counter(), ()
