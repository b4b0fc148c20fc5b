"""Where the cards may be: each place's packets, which follow the game's movements."""

from collections.abc import Iterable, Sequence

from idoubtit.game import Rank, Rules
from idoubtit.game.cards import Cards
from idoubtit.game.deck import SUITS
from idoubtit.game.events import Claims, Event, GoesOut, Has, Holds, Reshuffles, Shows, Takes
from idoubtit.game.movements import Movement, Place, Where, movements
from idoubtit.tracker.layouts import Layouts, Limits
from idoubtit.tracker.packets import SIZE, Packet, lane_of, lanes
from idoubtit.tracker.sightings import PILE, Sightings

Span = tuple[int, int]
_SIZED = (Place.STOCK, Place.ASIDE, Place.BENEATH)


class Whereabouts:
    """Starts from the discards, and a span of sizes for each hand, the stock, what is aside and the pile."""

    def __init__(self, rules: Rules, sizes: Sequence[Span], discarded: Cards, seconds: float) -> None:
        self.seats = range(len(sizes) - len(_SIZED))
        self.deck = rules.deck_for(len(self.seats))
        self.layouts = Layouts(self.deck.cards, seconds)
        places: list[Where] = [*self.seats, *_SIZED, Place.DISCARDS]
        dealt = self.layouts.deal(sizes, discarded)
        self.at: dict[Where, list[Packet]] = {
            place: [packet] for place, packet in zip(places, dealt, strict=True)
        }
        """One packet in each place, but for the pile, whose plays are kept apart."""
        self.at[Place.LAST_PLAY] = []
        self.seen = Sightings(len(self.seats))
        self.claim: Claims | None = None
        self.may_hold_four = set(self.seats)
        """The seats that have gained cards since `rule_out_fours`."""
        self._extras = rules.hidden_extras

    def hand(self, seat: int) -> Packet:
        return self.at[seat][0]

    @property
    def pile(self) -> list[Packet]:
        return [*self.at[Place.BENEATH], *self.at[Place.LAST_PLAY]]

    def sizes(self) -> list[Span]:
        """What a new `Whereabouts` needs to go on from here without the cards."""
        least, most = (sum(packet.sizes[end] for packet in self.pile) for end in (0, 1))
        places: list[Where] = [*self.seats, Place.STOCK, Place.ASIDE]
        return [*(self.at[place][0].sizes for place in places), (least, most)]

    def counting_as(self, rank: Rank) -> Cards:
        """The kinds of card that make a claim of this rank true: itself, then any that is wild."""
        return self.deck.matching(rank, self.deck.copies)

    def follow(self, event: Event, unsure: int = 0) -> None:
        """Raises `NoLayout` if the event contradicts the earlier ones. It names all but `unsure` cards."""
        match event:
            case Holds(seat, cards):
                self._is(self.hand(seat), cards, unsure)
                return
            case Has(seat, size):
                self.layouts.require(self.hand(seat), {SIZE: (-size - unsure, -size)})
            case GoesOut(seat):
                self._is(self.hand(seat), ())
            case Claims():
                self.claim = event
            case Shows():
                self._show(event)
            case Takes(_, taken) if taken is not None:
                pile = self.layouts.gather(self.pile)
                self.at[Place.BENEATH], self.at[Place.LAST_PLAY] = [pile], []
                self._is(pile, taken, unsure)
            case Reshuffles() if not self.at[Place.LAST_PLAY]:
                # Nothing tells the last play from the cards beneath it, so any part of the pile may stay.
                pile = self.layouts.gather(self.pile)
                stays, rest = self.layouts.split(pile, 0, pile.sizes[1])
                self.at[Place.BENEATH], self.at[Place.LAST_PLAY] = [rest], [stays]
        moves = movements(event)
        for move in moves:
            self._move(move, unsure)
        for target in dict.fromkeys(move.target for move in moves if move.target not in PILE):
            self.at[target] = [self.layouts.gather(self.at[target])]
            if isinstance(target, int):
                self.may_hold_four.add(target)
        self.seen.follow(moves, event.cards if isinstance(event, Takes) else None)

    def includes(self, seat: int, cards: Cards) -> None:
        """A hand holds these cards, and perhaps more."""
        copies = len(self.deck.cards)
        self.layouts.require(self.hand(seat), {lane_of(card): (cards.count(card), copies) for card in cards})

    def rule_out_fours(self) -> None:
        """Every discard that was due has been made."""
        for seat in sorted(self.may_hold_four):
            self.layouts.require(self.hand(seat), _at_most(SUITS - 1, self.deck.ranks))
            self.layouts.tighten()
        self.may_hold_four.clear()

    def may_have(self, seat: int, count: int, rank: Rank, no_four: bool = False) -> bool:
        """Whether a hand can make up `count` of a rank, with fewer than four real ones if `no_four`."""
        any_number = len(self.deck.cards)
        ways = [
            {lane_of(kind): (share, any_number) for kind, share in shares.items()}
            for shares in self._shares(count, rank)
            if not (no_four and shares[rank] >= SUITS)
        ]
        return self.layouts.may_hold(self.hand(seat), ways)

    def has_fewer(self, seat: int, count: int, rank: Rank) -> None:
        """Keep what `may_have` has just proved."""
        self.layouts.require(self.hand(seat), _at_most(count - 1, self.counting_as(rank)), seen=False)

    def may_be_false(self, claim: Claims) -> bool:
        """Asked of the claim that has just been followed."""
        ways = [
            {lane_of(kind): (0, share) for kind, share in shares.items()}
            for shares in self._shares(claim.count - 1, claim.rank)
        ]
        if self._extras:
            ways.append({SIZE: (-claim.count - self._extras, -claim.count - 1)})
        return self.layouts.may_hold(self.at[Place.LAST_PLAY][0], ways)

    def _shares(self, count: int, rank: Rank) -> list[dict[Rank, int]]:
        """Each way of making up a count from a rank and the wild cards."""
        wild = self.deck.wild
        if wild is None or wild is rank:
            return [{rank: count}]
        return [{rank: count - wilds, wild: wilds} for wilds in range(min(count, self.deck.copies[wild]) + 1)]

    def _is(self, packet: Packet, cards: Cards, unsure: int = 0) -> None:
        *named, size = lanes(cards)
        limits = {lane: (count, count + unsure) for lane, count in enumerate(named)}
        self.layouts.require(packet, limits | {SIZE: (size - unsure, size - unsure)})

    def _move(self, move: Movement, unsure: int) -> None:
        source, target = self.at[move.source], self.at[move.target]
        if move.size is None:
            moved, self.at[move.source] = source, []
        else:
            laid = move.target is Place.LAST_PLAY
            likely = self.claim.rank if laid and self.claim else (move.cards or self.deck.ranks)[0]
            most = move.size + self._extras * laid
            part, rest = self.layouts.split(self.layouts.gather(source), move.size, most, lane_of(likely))
            moved, self.at[move.source] = [part], [rest]
            if move.cards is not None:
                self._is(part, move.cards, unsure)
        for packet in moved:
            twin = next((each for each in target if each.tail is packet.tail), None)
            if twin is not None and move.target is Place.BENEATH:
                target.remove(twin)
                target.append(self.layouts.fuse(twin, packet))
            else:
                target.append(packet)

    def _show(self, shown: Shows) -> None:
        if not self.at[Place.LAST_PLAY] or self.claim is None:
            return
        [top], count = self.at[Place.LAST_PLAY], self.claim.count
        kinds = self.counting_as(self.claim.rank)
        cards = shown.cards or (kinds * count if len(kinds) == 1 and not shown.lie else None)
        if cards is not None:
            self._is(top, cards)
            self.seen.turn_over(cards)
        elif not shown.lie:
            others = (kind for kind in self.deck.copies if kind not in kinds)
            self.layouts.require(top, _at_most(0, others) | {SIZE: (-count, -count)})
        elif top.sizes[1] == count:
            # A bound cannot speak of a rank and the wild cards together, so one wrong card is taken apart.
            wrong, rest = self.layouts.split(top, 1, 1)
            self.at[Place.BENEATH].append(wrong)
            self.at[Place.LAST_PLAY] = [rest]
            self.layouts.require(wrong, _at_most(0, kinds))


def _at_most(most: int, kinds: Iterable[Rank]) -> Limits:
    return {lane_of(kind): (0, most) for kind in kinds}
