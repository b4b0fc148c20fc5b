"""What is wrong with an entry that fits no layout of the cards."""

from collections.abc import Sequence

from idoubtit.game import Rank
from idoubtit.game.deck import SUITS
from idoubtit.game.events import Claims, Discards, Draws, Event, Has, Holds, Shows, Starter, Takes
from idoubtit.tracker.packets import lane_of
from idoubtit.tracker.reasons import again, you_hold
from idoubtit.tracker.whereabouts import Whereabouts
from idoubtit.words import Message, message


def misfit(event: Event, players: Sequence[str], me: int, cards: Whereabouts | None) -> Message:
    seen: Sequence[Rank] = ()
    match event:
        case Takes(_, taken) if taken is not None:
            seen, what = taken, message("misfit_taken")
        case Shows(seat, shown):
            seen, what = shown or (), message("misfit_shown", name=players[seat])
            if cards and cards.claim and seat != me:
                truth = () if event.lie or cards.deck.wild else (cards.claim.rank,) * cards.claim.count
                what = _with_mine(players[seat], shown or truth, me, cards) or what
        case Discards(seat, rank):
            what = message("misfit_discarded", name=players[seat], rank=rank)
            if cards and seat != me:
                what = _with_mine(players[seat], event.cards, me, cards) or what
        case Claims(seat, _, _, laid):
            seen, what = laid or (), message("misfit_laid", name=players[seat])
        case Holds(_, held):
            seen, what = held, message("misfit_hand")
        case Has(seat, size):
            what = message("misfit_count", name=players[seat], count=size)
        case Draws() | Starter():
            what = message("misfit_stock")
        case _:
            what = message("misfit_other")
    return (cards and _too_many(event, seen, cards)) or what


def kept_four(players: Sequence[str], cards: Whereabouts | None) -> Message:
    """For entries that fit only if a discard was not made."""
    for seat, name in enumerate(players):
        for rank in cards.deck.ranks if cards else ():
            if cards and cards.hand(seat).low[lane_of(rank)] >= SUITS:
                return message("misfit_kept_four", name=name, rank=rank)
    return message("misfit_kept_four.somebody")


def _with_mine(name: str, shown: Sequence[Rank], me: int, cards: Whereabouts) -> Message | None:
    mine = cards.hand(me)
    for rank in sorted(set(shown)):
        count, copies = shown.count(rank), cards.deck.copies[rank]
        if count + mine.low[lane_of(rank)] > copies:
            facts = again(you_hold(mine, rank))
            return message(
                "misfit_shown_and_held", name=name, count=count, rank=rank, facts=facts, copies=copies
            )
    return None


def _too_many(event: Event, seen: Sequence[Rank], cards: Whereabouts) -> Message | None:
    for rank in sorted(set(seen)):
        if seen.count(rank) > (copies := cards.deck.copies[rank]):
            return message("misfit_too_many", count=seen.count(rank), rank=rank, copies=copies)
    least, most = cards.sizes()[-1]
    if isinstance(event, Takes) and seen and least == most != len(seen):
        return message("misfit_pile_size", size=most, count=len(seen))
    return None
