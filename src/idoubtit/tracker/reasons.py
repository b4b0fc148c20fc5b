"""Verdicts in words that a player can follow."""

from collections.abc import Sequence
from typing import NamedTuple

from idoubtit.game import Rank
from idoubtit.game.cards import row_of
from idoubtit.game.deck import SUITS
from idoubtit.game.events import Claims
from idoubtit.game.movements import Place
from idoubtit.tracker.packets import Packet, lane_of
from idoubtit.tracker.whereabouts import Whereabouts
from idoubtit.words import Message, all_of, joined, message, one_of
from idoubtit.words.message import Value


def you_hold(mine: Packet, rank: Rank) -> Message:
    least, most = mine.low[lane_of(rank)], mine.high[lane_of(rank)]
    return message("proof_you_hold_at_least" if most > least else "proof_you_hold", count=least, rank=rank)


def again(fact: Message) -> Message:
    """The same fact, of a rank that has just been named."""
    return Message(f"{fact.key}.again", fact.values)


class _Known(NamedTuple):
    """What one place holds of one kind of card."""

    kind: Rank
    least: int
    open: bool
    """It may hold more of them."""
    where: Message
    fact: Message
    seen: bool


class Reasons:
    """About one claim. `impossible` and `possible` are asked before its cards leave the hand."""

    def __init__(self, cards: Whereabouts, players: Sequence[str], me: int, claim: Claims) -> None:
        self._cards, self._players, self._me, self._claim = cards, players, me, claim
        self._name = players[claim.seat]
        self._kinds = cards.counting_as(claim.rank)
        self._copies = sum(cards.deck.copies[kind] for kind in self._kinds)
        self._wilds = self._copies - cards.deck.copies[claim.rank]
        self._no_four = claim.seat not in cards.may_hold_four

    def impossible(self) -> Message:
        self._cards.layouts.tighten()
        if self._claim.count > self._copies:
            return self._say("proof_only_so_many", count=self._copies - self._wilds, wilds=self._wilds)
        known = [each for kind in self._kinds for each in self._places(kind)]
        seen = [each for each in known if each.seen]
        # What a player saw for themselves is easier to follow than what has been worked out.
        return (
            self._counted(seen)
            or self._would_discard(seen)
            or self._crowded()
            or self._counted(known)
            or self._would_discard(known)
            or self._out_of_reach(known)
        )

    def possible(self) -> Message:
        theirs, mine = self._cards.hand(self._claim.seat), self._cards.hand(self._me)
        rank, count = self._claim.rank, self._claim.count
        if sum(theirs.low[lane_of(kind)] for kind in self._kinds) >= count:
            return self._say("proof_had_them", theirs.low[lane_of(rank)] < count, count=count)
        if held := mine.low[lane_of(rank)]:
            needs_wild = count + held > self._copies - self._wilds
            return self._say("proof_could_still", needs_wild, facts=you_hold(mine, rank), count=count)
        return message("proof_not_ruled_out", count=count, rank=rank)

    def certain(self) -> Message:
        [laid] = self._cards.at[Place.LAST_PLAY]
        return self._say("proof_certain", laid.low[lane_of(self._claim.rank)] < self._claim.count)

    def somebody_bluffed(self, in_pile: Sequence[Claims]) -> Message | None:
        """A note, if the pile's claims of this rank cannot all be true."""
        cards, me, rank = self._cards, self._me, self._claim.rank
        claims = [claim for claim in in_pile if claim.rank == rank]
        claimed = sum(claim.count for claim in claims)
        left = self._copies - cards.at[Place.DISCARDS][0].low[lane_of(rank)]
        if len(claims) > 1 and claimed > left:
            return self._say("proof_pile_bluff", claimed=claimed, count=left)
        theirs = [claim.count for claim in claims if claim.seat != me]
        laid = [card for claim in in_pile if claim.seat == me for card in claim.cards or ()]
        mine = sum(cards.hand(me).low[lane_of(kind)] + laid.count(kind) for kind in self._kinds)
        if len(theirs) > 1 and sum(theirs) + mine > left:
            return self._say("proof_others_bluff", claimed=sum(theirs), mine=mine, count=left)
        return None

    def _say(self, key: str, wild_matters: bool = True, /, **values: Value) -> Message:
        """A message about the claimer and the rank, in its wording for wild cards where there are any."""
        values |= {"name": self._name, "rank": self._claim.rank}
        if (wild := self._cards.deck.wild) is not None and wild_matters:
            return Message(f"{key}.wild", values | {"wild": wild})
        return Message(key, values)

    def _places(self, kind: Rank) -> list[_Known]:
        """Everywhere but the claimer's hand, the easiest to check first."""
        cards, lane, copies = self._cards, lane_of(kind), self._cards.deck.copies[kind]

        def place(packets: Sequence[Packet], where: Message, seen: int | None = 0, saw: str = "") -> _Known:
            """`seen` is how many I saw go there, or `None` where I see them all."""
            least = sum(packet.low[lane] for packet in packets)
            seen = least if seen is None else seen
            most = sum(packet.high[lane] for packet in packets)
            fact = message(saw, count=least, rank=kind, **where.values)
            if least != seen:
                fact = message("proof_must_be", count=least, rank=kind, where=where)
            return _Known(kind, least, most > least, where, fact, least <= seen)

        mine = cards.hand(self._me)
        all_wild = kind is cards.deck.wild and mine.low[lane] == copies
        i_hold = "proof_you_hold_all" if all_wild else you_hold(mine, kind).key
        return [
            place([mine], message("proof_with_you"), None, i_hold),
            place(cards.at[Place.DISCARDS], message("proof_discarded"), None, "proof_saw_discarded"),
            place(cards.pile, message("proof_in_pile"), cards.seen.in_pile(kind), "proof_saw_in_pile"),
            *(
                place(cards.at[seat], message("proof_with", name=name), going[kind], "proof_saw_go_to")
                for seat, (name, going) in enumerate(zip(self._players, cards.seen.going, strict=True))
                if seat not in (self._claim.seat, self._me)
            ),
            place(cards.at[Place.ASIDE], message("proof_aside")),
            place(cards.at[Place.STOCK], message("proof_in_stock")),
        ]

    def _count_off(self, known: Sequence[_Known], left: int) -> tuple[list[Message], int]:
        """Name known cards until too few are left for the claim."""
        facts: list[Message] = []
        named = None
        for each in known:
            if each.least and left >= self._claim.count:
                facts.append(again(each.fact) if each.kind is named else each.fact)
                named, left = each.kind, left - each.least
        return facts, left

    def _so_at_most(self, facts: Sequence[Message], most: int) -> Message | None:
        if most >= self._claim.count:
            return None
        return self._say("proof_so_at_most", facts=all_of(facts), most=most)

    def _counted(self, known: Sequence[_Known]) -> Message | None:
        return self._so_at_most(*self._count_off(known, self._copies))

    def _would_discard(self, known: Sequence[_Known]) -> Message | None:
        if not self._no_four:
            return None
        wilds = [each for each in known if each.kind is not self._claim.rank]
        facts, left = self._count_off(wilds, SUITS - 1 + self._wilds)
        if not facts and left < self._claim.count:
            return self._say("proof_would_discard", wilds=self._wilds, most=left)
        return self._so_at_most([self._say("proof_would_discard.fact", False), *facts], left)

    def _crowded(self) -> Message | None:
        hand = self._cards.hand(self._claim.seat)
        kinds = (kind for kind in self._cards.deck.copies if kind not in self._kinds)
        others = [kind for kind in kinds for _ in range(hand.low[lane_of(kind)])]
        least, most = hand.sizes
        room = most - len(others)
        if room >= self._claim.count:
            return None
        size = message("cards" if least == most else "proof_at_most_cards", count=most)
        return self._say("proof_crowded", size=size, cards=row_of(others), room=room)

    def _out_of_reach(self, known: Sequence[_Known]) -> Message:
        """Some cards are in one of several places, and the claimer's hand is none of them."""
        claim, hand = self._claim, self._cards.hand(self._claim.seat)
        most = min(claim.count - 1, sum(hand.high[lane_of(kind)] for kind in self._kinds))
        places = list(dict.fromkeys(each.where for each in known if each.open))
        facts, left = self._count_off([each for each in known if each.where not in places], self._copies)
        key = "proof_must_be_either" if self._wilds else "proof_must_be"
        facts.append(
            message(
                f"{key}.more" if facts else key,
                count=left - most,
                rank=claim.rank,
                wild=self._kinds[-1],
                where=one_of(places or [message("proof_elsewhere")]),
            )
        )
        went = [
            message("proof_last_saw", count=self._cards.seen.last[kind], rank=kind, name=self._players[seat])
            for kind in self._kinds
            for seat, going in enumerate(self._cards.seen.going)
            if going[kind] and seat not in (claim.seat, self._me)
        ]
        because = message("proof_from_piles.discards" if self._no_four else "proof_from_piles")
        limit = self._say("proof_so_at_most", facts=all_of(facts), most=most)
        return joined([limit, went[0] if went and not self._no_four else because])
