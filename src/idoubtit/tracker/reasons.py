"""Verdicts in words that a player can follow."""

from collections.abc import Sequence
from typing import NamedTuple

from idoubtit.game import RANKS, Rank
from idoubtit.game.cards import spell
from idoubtit.game.events import Claims, Draws, Event, Has, Holds, Shows, Starter, Takes
from idoubtit.tracker.packets import Packet
from idoubtit.tracker.whereabouts import Whereabouts
from idoubtit.words import Message, all_of, joined, message, one_of

FIX = message("misfit_fix")
PAUSED = message("proof_paused")
WITHDRAWN = message("proof_withdrawn")
RECOUNTED = message("misfit_fix_count")


def _you_hold(mine: Packet, rank: Rank) -> str:
    return "proof_you_hold_at_least" if mine.high[rank - 1] > mine.low[rank - 1] else "proof_you_hold"


class _Place(NamedTuple):
    known: int
    open: bool
    """It may hold more of the rank than is known."""
    where: Message
    fact: Message
    seen: bool


def _count_off(places: list[_Place], claim: Claims, left: int) -> tuple[list[Message], int]:
    """Name known cards until too few are left for the claim."""
    facts: list[Message] = []
    for place in places:
        if place.known and left >= claim.count:
            facts.append(Message(place.fact.key + ".again", place.fact.values) if facts else place.fact)
            left -= place.known
    return facts, left


class Reasons:
    """`impossible` and `possible` are asked before the claim's cards leave the hand."""

    def __init__(self, cards: Whereabouts, players: Sequence[str], me: int) -> None:
        self._cards, self._players, self._me = cards, players, me

    def impossible(self, claim: Claims) -> Message:
        cards, rank, name = self._cards, claim.rank, self._players[claim.seat]
        cards.layouts.tighten()
        if claim.count > cards.each:
            return message("proof_only_so_many", count=cards.each, rank=rank)
        places = self._places(claim.seat, rank)

        def counted(places: list[_Place]) -> Message | None:
            facts, left = _count_off(places, claim, cards.each)
            if left >= claim.count:
                return None
            return message("proof_so_at_most", facts=all_of(facts), name=name, most=left)

        # What a player saw for themselves is easier to follow than what has been worked out.
        return (
            counted([place for place in places if place.seen])
            or self._crowded(claim)
            or counted(places)
            or self._out_of_reach(claim, places)
        )

    def possible(self, claim: Claims) -> Message:
        hand, name, rank = self._cards.hands[self._me], self._players[claim.seat], claim.rank
        if self._cards.hands[claim.seat].low[rank - 1] >= claim.count:
            return message("proof_had_them", name=name, count=claim.count, rank=rank)
        if mine := hand.low[rank - 1]:
            held = message(_you_hold(hand, rank), count=mine, rank=rank)
            return message("proof_could_still", facts=held, name=name, count=claim.count, rank=rank)
        return message("proof_not_ruled_out", count=claim.count, rank=rank)

    def certain(self, claim: Claims) -> Message:
        return message("proof_certain", name=self._players[claim.seat], rank=claim.rank)

    def _places(self, claimer: int, rank: Rank) -> list[_Place]:
        """Everywhere but the claimer's hand, the easiest to check first."""
        cards, mine = self._cards, self._cards.hands[self._me]

        def place(packets: Sequence[Packet], where: Message, seen: int = 0, saw: str = "") -> _Place:
            least = sum(packet.low[rank - 1] for packet in packets)
            most = sum(packet.high[rank - 1] for packet in packets)
            fact = message(saw, count=least, rank=rank, **where.values)
            if least > seen:
                fact = message("proof_must_be", count=least, rank=rank, where=where)
            return _Place(least, most > least, where, fact, least <= seen)

        return [
            place([mine], message("proof_with_you"), cards.each, _you_hold(mine, rank)),
            place(cards.pile, message("proof_in_pile"), cards.seen_in_pile[rank], "proof_saw_in_pile"),
            *(
                place([hand], message("proof_with", name=name), going[rank], "proof_saw_go_to")
                for seat, (name, hand, going) in enumerate(
                    zip(self._players, cards.hands, cards.seen_going, strict=True)
                )
                if seat not in (claimer, self._me)
            ),
            place([cards.aside], message("proof_aside")),
            place([cards.stock], message("proof_in_stock")),
        ]

    def _crowded(self, claim: Claims) -> Message | None:
        hand, name = self._cards.hands[claim.seat], self._players[claim.seat]
        others = [rank for rank in RANKS if rank != claim.rank for _ in range(hand.low[rank - 1])]
        least, most = hand.sizes
        room = most - len(others)
        if room >= claim.count:
            return None
        size = message("cards" if least == most else "proof_at_most_cards", count=most)
        return message("proof_crowded", name=name, size=size, cards=spell(others), room=room, rank=claim.rank)

    def _out_of_reach(self, claim: Claims, places: list[_Place]) -> Message:
        """Some cards are in one of several places, and the claimer's hand is none of them."""
        cards, rank = self._cards, claim.rank
        most = min(claim.count - 1, cards.hands[claim.seat].high[rank - 1])
        facts, left = _count_off([place for place in places if not place.open], claim, cards.each)
        where = one_of([place.where for place in places if place.open] or [message("proof_elsewhere")])
        key = "proof_must_be.more" if facts else "proof_must_be"
        facts.append(message(key, count=left - most, rank=rank, where=where))
        went = [
            message("proof_last_saw", count=going[rank], rank=rank, name=self._players[seat])
            for seat, going in enumerate(cards.seen_going)
            if going[rank] and seat not in (claim.seat, self._me)
        ]
        limit = message("proof_so_at_most", facts=all_of(facts), name=self._players[claim.seat], most=most)
        return joined([limit, went[0] if went else message("proof_from_piles")])


def somebody_bluffed(claims: Sequence[Claims], me: int, mine: int, each: int, name: str) -> Message | None:
    """`claims` are those of one rank in the pile, and `mine` the cards of that rank that I have had."""
    rank, claimed = claims[-1].rank, sum(claim.count for claim in claims)
    theirs = [claim.count for claim in claims if claim.seat != me]
    if len(claims) > 1 and claimed > each:
        return message("proof_pile_bluff", claimed=claimed, rank=rank, count=each, name=name)
    if len(theirs) > 1 and sum(theirs) + mine > each:
        return message("proof_others_bluff", claimed=sum(theirs), rank=rank, mine=mine, name=name)
    return None


def recounted(has: Has, players: Sequence[str]) -> Message:
    return message("misfit_count", name=players[has.seat], count=has.size)


def contradiction(event: Event, players: Sequence[str], me: int, cards: Whereabouts | None) -> Message:
    """What is wrong with an entry that fits no layout."""
    seen: Sequence[Rank] = ()
    match event:
        case Takes(_, taken) if taken is not None:
            seen, what = taken, message("misfit_taken")
        case Shows(seat, shown):
            seen, what = shown or (), message("misfit_shown", name=players[seat])
            if cards and cards.claim and seat != me:
                truth = () if event.lie else (cards.claim.rank,) * cards.claim.count
                what = _with_mine(players[seat], shown or truth, cards.hands[me], cards.each) or what
        case Claims(seat, _, _, laid):
            seen, what = laid or (), message("misfit_laid", name=players[seat])
        case Holds(_, held):
            seen, what = held, message("misfit_hand")
        case Has():
            what = recounted(event, players)
        case Draws() | Starter():
            what = message("misfit_stock")
        case _:
            what = message("misfit_other")
    return (cards and _too_many(event, seen, cards)) or what


def _with_mine(name: str, shown: Sequence[Rank], mine: Packet, each: int) -> Message | None:
    for rank in sorted(set(shown)):
        if (count := shown.count(rank)) + (held := mine.low[rank - 1]) > each:
            facts = message(f"{_you_hold(mine, rank)}.again", count=held, rank=rank)
            return message(
                "misfit_shown_and_held", name=name, count=count, rank=rank, facts=facts, copies=each
            )
    return None


def _too_many(event: Event, seen: Sequence[Rank], cards: Whereabouts) -> Message | None:
    for rank in sorted(set(seen)):
        if seen.count(rank) > cards.each:
            return message("misfit_too_many", count=seen.count(rank), rank=rank, copies=cards.each)
    least, most = cards.sizes()[-1]
    if isinstance(event, Takes) and seen and least == most != len(seen):
        return message("misfit_pile_size", size=most, count=len(seen))
    return None
