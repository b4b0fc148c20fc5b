"""Yardsticks for the arena: players of one clear style each. They share no code with the training league."""

from collections import Counter

from idoubtit.bots.basics import (
    held_ranks,
    is_last_play,
    largest_truth,
    open_claim,
    padded,
    spares_a_wild_card,
    strands,
    strays,
    too_many,
    true_ranks,
    truth,
)
from idoubtit.bots.lawful import Lawful
from idoubtit.game import Claim, Move, Rank, View, events
from idoubtit.game.movements import movements
from idoubtit.tracker import Tracker


class Plain(Lawful):
    """Counts to four, saves what its next turns need, tucks a stray among true ones, and seldom calls."""

    def wish(self, view: View) -> Move:
        claim = self._truth(view)
        if claim is not None and not strands(view, claim):
            return claim if view.deck.wild in claim.cards else self._padded(view, claim)
        # A bluff with the last card is always shown or called.
        if (skip := view.legal.skip) and (len(view.hand) == 1 or self.random.random() < 0.3):
            return skip
        rank = self.random.choice(view.legal.ranks)
        return Claim(rank, strays(view, rank)[:1])

    def _truth(self, view: View) -> Claim | None:
        if ranks := held_ranks(view):
            return truth(view, max(ranks, key=view.hand.count))
        return truth(view, self.random.choice(view.legal.ranks)) if spares_a_wild_card(view) else None

    def _padded(self, view: View, claim: Claim) -> Claim:
        spare = strays(view, claim.rank)
        return claim if len(spare) < 2 or self.random.random() > 0.35 else padded(view, claim, spare[0])

    def call(self, view: View) -> bool:
        if too_many(view) or is_last_play(view):
            return True
        claim = open_claim(view)
        unseen = largest_truth(view, claim.rank, view.hand)
        unlikely = claim.count >= 2 and claim.count > 0.7 * unseen
        return unlikely and self.random.random() < 0.12


class CardCounter(Lawful):
    """Keeps the cards whose place it is sure of, and who was caught by whom."""

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self._read = 0
        self._pile: Counter[Rank] = Counter()
        self._picked_up: dict[int, Counter[Rank]] = {}
        self._laid: Counter[int] = Counter()
        self._caller: int | None = None
        self.shown: Counter[int] = Counter()
        self.caught: Counter[int] = Counter()
        self.called_me: int | None = None

    def watch(self, view: View) -> None:
        for event in view.events[self._read :]:
            match event:
                case events.Claims(seat, _, count, cards):
                    self._pile.update(cards or ())
                    self._laid[seat] += count + view.rules.hidden_extras
                    self._caller = None
                case events.Calls(seat):
                    self._caller = seat
                case events.Shows(seat, cards, lie):
                    self.shown[seat] += 1
                    self.caught[seat] += lie
                    if seat == view.me:
                        self.called_me = self._caller
                    else:
                        self._pile.update(cards or ())
                        self._picked_up.get(seat, Counter()).subtract(cards or ())
                case events.Takes(seat):
                    self._clear_pile(seat)
                case events.SetAside() | events.Reshuffles():
                    self._clear_pile(None)
                case _:
                    for source, _, _, cards in movements(event):
                        if isinstance(source, int) and source in self._picked_up:
                            held = self._picked_up[source]
                            held -= Counter(held if cards is None else cards)
        self._read = len(view.events)

    def _clear_pile(self, taker: int | None) -> None:
        for seat, cards in self._picked_up.items():
            gone = 0 if seat == taker else self._laid[seat]
            self._picked_up[seat] = +Counter({rank: count - gone for rank, count in cards.items()})
        if taker is not None:
            self._picked_up.setdefault(taker, Counter()).update(self._pile)
        self._pile, self._laid = Counter(), Counter()

    def proves_false(self, view: View) -> bool:
        self.watch(view)
        claim = open_claim(view)
        others = (cards for seat, cards in self._picked_up.items() if seat not in (claim.seat, view.me))
        elsewhere = sum(others, self._pile).elements()
        return claim.count > largest_truth(view, claim.rank, (*view.hand, *elsewhere))


def _honest_play(view: View) -> Move:
    if ranks := true_ranks(view):
        return truth(view, max(ranks, key=view.hand.count))
    if skip := view.legal.skip:
        return skip
    return Claim(view.legal.ranks[0], strays(view, view.legal.ranks[0])[:1])


def _padded(view: View, extra: int) -> Claim:
    """My best truth and up to `extra` strays, keeping a card back unless the play is true."""
    rank = max(view.legal.ranks, key=view.hand.count)
    if not strays(view, rank):
        return truth(view, rank)
    true = [rank] * min(view.hand.count(rank), view.max_count)
    room = min(view.max_count, len(view.hand) - 1) - len(true)
    return Claim(rank, true + strays(view, rank)[: max(min(extra, room), 0 if true else 1)])


class Honest(CardCounter):
    """Bluffs only when it must, with the card it needs last; calls only proven lies and last plays."""

    def wish(self, view: View) -> Move:
        return _honest_play(view)

    def call(self, view: View) -> bool:
        return self.proves_false(view) or is_last_play(view)


class Remembers(CardCounter, Plain):
    """`plain` with a memory for cards."""

    def call(self, view: View) -> bool:
        return self.proves_false(view) or Plain.call(self, view)


class NeverCalls(Plain):
    def call(self, view: View) -> bool:
        return False


class CallsOften(Plain):
    def call(self, view: View) -> bool:
        return too_many(view) or is_last_play(view) or self.random.random() < 0.4


class AlwaysCalls(Honest):
    def call(self, view: View) -> bool:
        return True


class AlwaysPads(Plain):
    """Lays as many cards as the rules let it, or as many as there are of a rank."""

    def wish(self, view: View) -> Move:
        rank = max(view.legal.ranks, key=view.hand.count)
        return _padded(view, largest_truth(view, rank, ()) - view.hand.count(rank))


# Training has nobody like the players below: none of its scripts adapts, changes mood or proves exactly.


class CallsProven(Plain):
    """`plain`, but calls just the last plays and the claims that the tracker proves false."""

    _tracker: Tracker | None = None

    def call(self, view: View) -> bool:
        self._tracker = self._tracker or Tracker(view)
        latest = self._tracker.latest
        return is_last_play(view) or (latest is not None and latest.verdict == "impossible")


class Adapts(Honest):
    """Calls those whom it has seen caught, and pads for as long as it is not caught itself."""

    def wish(self, view: View) -> Move:
        self.watch(view)
        bold = self.random.random() < 0.8 / (1 + self.caught[view.me])
        return _padded(view, 1) if bold else _honest_play(view)

    def call(self, view: View) -> bool:
        if super().call(view):
            return True
        claim = open_claim(view)
        record = self.caught[claim.seat] / (self.shown[claim.seat] + 2)
        return self.random.random() < record**2 * claim.count


class Grudge(Remembers):
    """Calls whoever last called it, once."""

    def call(self, view: View) -> bool:
        if super().call(view):
            return True
        revenge = open_claim(view).seat == self.called_me
        self.called_me = None if revenge else self.called_me
        return revenge


class Moody(Honest):
    """Honest and trusting for a dozen claims, then reckless and suspicious for half a dozen."""

    def _wild(self, view: View) -> bool:
        return (view.claims_settled + 5 * view.me) % 18 >= 12

    def wish(self, view: View) -> Move:
        return _padded(view, 2) if self._wild(view) else _honest_play(view)

    def call(self, view: View) -> bool:
        return super().call(view) or (self._wild(view) and self.random.random() < 0.3)


class Closer(Honest):
    """Builds an honest name, then pads every play once its hand is short."""

    def wish(self, view: View) -> Move:
        return _padded(view, 2) if 1 < len(view.hand) <= 6 else _honest_play(view)
