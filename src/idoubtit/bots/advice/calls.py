"""Whether to call, and why. Advice against the odds is given only with a reason that is on the table."""

from idoubtit.bots.advice import adviser as suppose
from idoubtit.bots.advice.adviser import Adviser
from idoubtit.bots.advice.stakes import hand_size, pile_size
from idoubtit.bots.advice.wanting import why_want_the_pile
from idoubtit.bots.basics import is_last_play, open_claim, too_many, wild_cards
from idoubtit.game import View
from idoubtit.game.deck import SUITS
from idoubtit.game.position import call_is_free
from idoubtit.tracker import Verdict
from idoubtit.words import Message, message

SMALL_PILE, BIG_PILE, FEW_CARDS = 4, 8, 5
FAIR_CHANCE = 0.2
"""Below this, the hope of catching a bluff is no reason to call."""


def advise_call(adviser: Adviser, view: View, verdict: Verdict) -> tuple[bool, Message]:
    """Where the expert would go against the odds and no reason for that can be shown, the odds win."""
    verdict = "impossible" if too_many(view) else verdict
    if is_last_play(view) or call_is_free(view):
        return _about_last_play(adviser, view, verdict)
    calls, chance = adviser.would_call(view, verdict), adviser.chance_given(view, verdict)
    if chance >= 0.5:
        if not calls and (spared := _why_spare_a_bluff(adviser, view, verdict)):
            return False, spared
        return True, why_false(view) if verdict == "impossible" else message("hint_looks_false")
    if calls and (worth := _why_call_a_likely_truth(adviser, view, chance)):
        return True, worth
    return False, message("hint_proved_true" if verdict == "certain" else "hint_looks_true")


def _about_last_play(adviser: Adviser, view: View, verdict: Verdict) -> tuple[bool, Message]:
    if verdict != "possible":
        return (True, why_false(view)) if verdict == "impossible" else (False, message("hint_proved_true"))
    if not is_last_play(view):
        return True, message("hint_free_call")
    if adviser.call(view) or adviser.lie_chance(view) >= 0.5:
        return True, message("hint_last_play")
    return False, message("hint_looks_true")


def why_false(view: View) -> Message:
    if not too_many(view):
        return message("hint_proved_false")
    claim, deck = open_claim(view), view.deck
    rank, real, wild = claim.rank, view.hand.count(claim.rank), wild_cards(view)
    if claim.count + real + len(wild) <= len(deck.matching(rank, deck.cards)):
        # My hand alone does not show it, so the discards do.
        unseen = deck.copies[rank] - real - SUITS * view.discarded.count(rank)
        key = "hint_no_hand_keeps_four" if unseen >= SUITS else "hint_too_few_left"
        return message(key, rank=rank, with_wild=bool(deck.wild))
    if real and wild:
        return message("hint_you_hold_both", count=real, rank=rank, wild_count=len(wild), wild_rank=wild[0])
    if real or wild:
        return message("hint_you_hold", count=real or len(wild), rank=rank if real else wild[0])
    return message("hint_not_that_many", rank=rank, with_wild=bool(deck.wild))


def _why_spare_a_bluff(adviser: Adviser, view: View, verdict: Verdict) -> Message | None:
    left, pile, sure = hand_size(view, open_claim(view).seat), pile_size(view), verdict == "impossible"
    if sure and pile.least >= BIG_PILE:
        return None
    if_wrong = pile_size(view, top_is_true=True)
    if not sure and if_wrong.least > SMALL_PILE and adviser.would_call(view, "impossible"):
        return if_wrong.at_least("hint_too_risky")
    ahead = any(0 < hand_size(view, seat).most < left.least for seat in range(len(view.players)))
    if ahead and adviser.would_call(view, "impossible", suppose.they_are_nearly_out):
        return left.at_least("hint_not_the_leader", sure=sure)
    if pile.least <= SMALL_PILE:
        return pile.at_most("hint_little_to_take", sure=sure)
    return None


def _why_call_a_likely_truth(adviser: Adviser, view: View, chance: float) -> Message | None:
    def turns_on(supposing: suppose.Supposing) -> bool:
        return not adviser.would_call(view, "possible", supposing)

    wanted = why_want_the_pile(view)
    if chance < FAIR_CHANCE or (wanted and not turns_on(suppose.it_is_true)):
        return wanted
    left, if_wrong = hand_size(view, open_claim(view).seat), pile_size(view, top_is_true=True)
    if _right_call_wins_turn(view) and turns_on(suppose.a_call_wins_no_turn):
        return message("hint_win_the_turn", free=view.rules.rank_after_call == "any")
    if left.most <= FEW_CARDS and turns_on(suppose.they_are_far_from_out):
        return left.at_most("hint_stop_them")
    if if_wrong.least <= SMALL_PILE:
        return if_wrong.at_most("hint_small_pile")
    return wanted


def _right_call_wins_turn(view: View) -> bool:
    """And is the only way to it, or to a free choice of rank."""
    mine_anyway = view.left_of(open_claim(view).seat) == view.me
    rule = view.rules.next_after_call
    wins = rule in ("caller-if-right", "winner") or (mine_anyway and rule != "loser")
    return wins and (not mine_anyway or view.rules.rank_after_call == "any")
