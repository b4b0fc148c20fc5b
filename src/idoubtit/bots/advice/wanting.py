"""Why a pile can be worth picking up, in terms of cards that the seat can point to."""

from collections.abc import Iterator

from idoubtit.bots.advice.stakes import plays_in_pile
from idoubtit.bots.basics import DIRECTION, is_last_play, open_claim, ranks_due, wild_cards
from idoubtit.game import Rank, View
from idoubtit.game.deck import SUITS
from idoubtit.words import Message, message

TURNS_AHEAD = 3


def why_want_the_pile(view: View) -> Message | None:
    ending = is_last_play(view) or view.claims_settled + 1 == view.play_limit
    return None if ending else next(_reasons(view), None)


def _reasons(view: View) -> Iterator[Message]:
    if view.rules.discard == "fours":
        for rank in sorted(
            set(view.hand) - {view.deck.wild}, key=lambda rank: (-view.hand.count(rank), rank)
        ):
            held = view.hand.count(rank)
            if held + _laid_by_me(view, rank) + _claimed_by_others(view, rank) >= SUITS:
                yield message("hint_completes_a_set", count=held, rank=rank)
    for turns, rank in enumerate(_my_next_ranks(view), 1):
        if rank in view.hand:
            continue
        if laid := _laid_by_me(view, rank):
            yield message("hint_need_what_you_laid", rank=rank, count=laid, turns=turns)
        elif 0 < (claimed := _claimed_by_others(view, rank)) <= view.deck.copies[rank]:
            yield message("hint_need_what_was_claimed", rank=rank, count=claimed, turns=turns)
    if _spares_me_a_bluff(view):
        yield message("hint_or_you_must_bluff", rank=view.may_claim[0])


def _laid_by_me(view: View, rank: Rank) -> int:
    return sum((claim.cards or ()).count(rank) for claim in plays_in_pile(view) if claim.seat == view.me)


def _claimed_by_others(view: View, rank: Rank) -> int:
    return sum(claim.count for claim in view.pile_claims if claim.seat != view.me and claim.rank is rank)


def _my_next_ranks(view: View) -> list[Rank]:
    """None, unless the rules fix them whatever anybody does."""
    rules, claim = view.rules, open_claim(view)
    steady = (rules.next_after_call, rules.rank_after_call, rules.passing, rules.discard)
    if rules.order not in DIRECTION or steady != ("left", "continue", "no", "none"):
        return []
    seat, rank = claim.seat, claim.rank
    while seat != view.me:
        seat, rank = view.left_of(seat), view.ranks_after(rank)[0]
    return ranks_due(view, rank)[:TURNS_AHEAD]


def _spares_me_a_bluff(view: View) -> bool:
    """I am next, with nothing that fits and no way out, and a call would begin a new pile."""
    stuck = view.rules.passing == "no" and len(view.may_claim) == 1 and view.may_claim[0] not in view.hand
    mine = view.left_of(open_claim(view).seat) == view.me
    return stuck and mine and view.hand_known and not wild_cards(view) and view.rules.rank_after_call == "any"
