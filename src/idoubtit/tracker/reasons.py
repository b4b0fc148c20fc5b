"""Verdicts in words that a player can follow. Children read these, so nobody is called names."""

from collections.abc import Sequence
from typing import NamedTuple

from idoubtit.game import RANKS, Rank
from idoubtit.game.cards import card_count, count_word, listing, phrase, spell
from idoubtit.game.events import Claims, Draws, Event, Has, Holds, Shows, Starter, Takes
from idoubtit.tracker.packets import Packet
from idoubtit.tracker.whereabouts import Whereabouts

FIX = "Correct or undo the wrong entry, or enter your hand again to start afresh."
PAUSED = "Nothing is proved while the entries contradict each other."
WITHDRAWN = "A later correction shows that an entry was wrong, so nothing is proved about this claim."
RECOUNTED = "Proofs go on from your hand alone. Correct the wrong entry to get the others back."


def _sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def _at_most(name: str, most: int) -> str:
    return f"{name} can have {count_word(most)} at most" if most else f"{name} can have none"


def _you_hold(mine: Packet, rank: Rank) -> str:
    return "you hold at least" if mine.high[rank - 1] > mine.low[rank - 1] else "you hold"


class _Place(NamedTuple):
    known: int
    open: bool
    """It may hold more of the rank than is known."""
    where: str
    words: str
    """A clause about the known cards, with # for how many."""


def _count_off(places: list[_Place], claim: Claims, left: int) -> tuple[list[str], int]:
    """Name known cards until too few are left for the claim."""
    clauses: list[str] = []
    for place in places:
        if place.known and left >= claim.count:
            said = count_word(place.known) if clauses else phrase(place.known, claim.rank)
            clauses.append(place.words.replace("#", said, 1))
            left -= place.known
    return clauses, left


class Reasons:
    """`impossible` and `possible` are asked before the claim's cards leave the hand."""

    def __init__(self, cards: Whereabouts, players: Sequence[str], me: int) -> None:
        self._cards, self._players, self._me = cards, players, me

    def impossible(self, claim: Claims) -> str:
        cards, rank, name = self._cards, claim.rank, self._players[claim.seat]
        cards.layouts.tighten()
        if claim.count > cards.each:
            return f"There are only {phrase(cards.each, rank)} in the game."
        places = self._places(claim.seat, rank)

        def counted(places: list[_Place]) -> str | None:
            clauses, left = _count_off(places, claim, cards.each)
            return _sentence(f"{listing(clauses)}, so {_at_most(name, left)}") if left < claim.count else None

        # What a player saw for themselves is easier to follow than what has been worked out.
        return (
            counted([place for place in places if place.words.startswith("you")])
            or self._crowded(claim)
            or counted(places)
            or self._out_of_reach(claim, places)
        )

    def possible(self, claim: Claims) -> str:
        hand = self._cards.hands[self._me]
        name, wanted = self._players[claim.seat], phrase(claim.count, claim.rank)
        if self._cards.hands[claim.seat].low[claim.rank - 1] >= claim.count:
            return f"{name} had {wanted} to play, but may have laid other cards."
        if mine := hand.low[claim.rank - 1]:
            held = f"{_you_hold(hand, claim.rank)} {phrase(mine, claim.rank)}"
            return _sentence(f"{held}, and {name} could still have had {wanted}")
        return f"Nothing you have seen rules out {wanted}."

    def certain(self, claim: Claims) -> str:
        name = self._players[claim.seat]
        return f"From the cards you have seen, {name} had nothing but {claim.rank.plural} left to play."

    def _places(self, claimer: int, rank: Rank) -> list[_Place]:
        """Everywhere but the claimer's hand, the easiest to check first."""
        cards = self._cards

        def place(packets: Sequence[Packet], where: str, seen: int = 0, saw: str = "") -> _Place:
            least = sum(packet.low[rank - 1] for packet in packets)
            most = sum(packet.high[rank - 1] for packet in packets)
            return _Place(least, most > least, where, saw if least <= seen else f"# must be {where}")

        others = [seat for seat in range(len(self._players)) if seat not in (claimer, self._me)]
        return [
            place(
                [cards.hands[self._me]], "with you", cards.each, f"{_you_hold(cards.hands[self._me], rank)} #"
            ),
            place(cards.pile, "in this pile", cards.seen_in_pile[rank], "you saw # go into this pile"),
            *(
                place(
                    [cards.hands[seat]],
                    f"with {name}",
                    cards.seen_going[seat][rank],
                    f"you saw # go to {name}",
                )
                for seat in others
                for name in [self._players[seat]]
            ),
            place([cards.aside], "among the cards set aside"),
            place([cards.stock], "in the stock"),
        ]

    def _crowded(self, claim: Claims) -> str | None:
        hand, name = self._cards.hands[claim.seat], self._players[claim.seat]
        others = [rank for rank in RANKS if rank != claim.rank for _ in range(hand.low[rank - 1])]
        least, most = hand.sizes
        room = most - len(others)
        if room >= claim.count:
            return None
        size = card_count(most) if least == most else f"at most {card_count(most)}"
        rest = f"only {phrase(room, claim.rank)}" if room else f"no {claim.rank.word}"
        return f"{name} had {size} and must have held {spell(others)}, which leaves room for {rest}."

    def _out_of_reach(self, claim: Claims, places: list[_Place]) -> str:
        """Some cards are in one of several places, and the claimer's hand is none of them."""
        cards, rank = self._cards, claim.rank
        most = min(claim.count - 1, cards.hands[claim.seat].high[rank - 1])
        clauses, left = _count_off([place for place in places if not place.open], claim, cards.each)
        count = f"{count_word(left - most)} more" if clauses else phrase(left - most, rank)
        somewhere = listing([place.where for place in places if place.open] or ["elsewhere"], "or")
        clauses.append(f"{count} must be {somewhere}")
        went = [
            f"{phrase(going[rank], rank)} go to {self._players[seat]}"
            for seat, going in enumerate(cards.seen_going)
            if going[rank] and seat not in (claim.seat, self._me)
        ]
        because = f"You last saw {went[0]}." if went else "That follows from who has taken which pile."
        limit = _at_most(self._players[claim.seat], most)
        return _sentence(f"{listing(clauses)}, so {limit}") + f" {because}"


def somebody_bluffed(claims: Sequence[Claims], me: int, mine: int, each: int, name: str) -> str | None:
    """`claims` are those of one rank in the pile, and `mine` the cards of that rank that I have had."""
    rank, claimed = claims[-1].rank, sum(claim.count for claim in claims)
    theirs = [claim.count for claim in claims if claim.seat != me]
    ending = f"somebody bluffed, but that does not prove that {name} did this time"
    if len(claims) > 1 and claimed > each:
        said = phrase(claimed, rank)
        return _sentence(f"{said} have been claimed in this pile, and there are {count_word(each)}: {ending}")
    if len(theirs) > 1 and sum(theirs) + mine > each:
        said = phrase(sum(theirs), rank)
        return f"The others have claimed {said} in this pile, and you had {count_word(mine)}: {ending}."
    return None


def recounted(has: Has, players: Sequence[str]) -> str:
    return f"{players[has.seat]} cannot have {card_count(has.size)}, by the entries before."


def contradiction(event: Event, players: Sequence[str], me: int, cards: Whereabouts | None) -> str:
    """What is wrong with an entry that fits no layout."""
    seen: Sequence[Rank] = ()
    match event:
        case Takes(_, taken) if taken is not None:
            seen, what = taken, "The cards picked up do not fit what was laid in that pile."
        case Shows(seat, shown):
            seen, what = shown or (), f"What {players[seat]} showed does not fit the cards entered before."
            if cards and cards.claim and seat != me:
                truth = () if event.lie else (cards.claim.rank,) * cards.claim.count
                what = _with_mine(players[seat], shown or truth, cards.hands[me], cards.each) or what
        case Claims(seat, _, _, laid):
            seen, what = laid or (), f"{players[seat]} cannot have had these cards, by the entries before."
        case Holds(_, held):
            seen, what = held, "This hand does not fit the cards entered before."
        case Has():
            what = recounted(event, players)
        case Draws() | Starter():
            what = "That card cannot have been in the stock, by the entries before."
        case _:
            what = "This does not fit the entries before."
    return (cards and _too_many(event, seen, cards)) or what


def _with_mine(name: str, shown: Sequence[Rank], mine: Packet, each: int) -> str | None:
    for rank in sorted(set(shown)):
        if shown.count(rank) + (held := mine.low[rank - 1]) > each:
            said = f"{name} showed {phrase(shown.count(rank), rank)} and {_you_hold(mine, rank)}"
            return f"{said} {count_word(held)}, but there are only {count_word(each)}."
    return None


def _too_many(event: Event, seen: Sequence[Rank], cards: Whereabouts) -> str | None:
    for rank in sorted(set(seen)):
        if seen.count(rank) > cards.each:
            return f"That makes {phrase(seen.count(rank), rank)}, and there are {count_word(cards.each)}."
    least, most = cards.sizes()[-1]
    if isinstance(event, Takes) and seen and least == most != len(seen):
        return f"The pile had {card_count(most)} by the claims entered, not {len(seen)}."
    return None
