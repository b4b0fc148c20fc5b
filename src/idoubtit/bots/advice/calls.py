"""Whether to call, and why. A reason is given only if it is so, and the choice would differ without it."""

from idoubtit.bots.advice import adviser as suppose
from idoubtit.bots.advice.adviser import Adviser
from idoubtit.bots.advice.stakes import call_is_free, hand_size, pile_size
from idoubtit.bots.basics import is_last_play, open_claim, too_many, wild_cards
from idoubtit.game import View
from idoubtit.game.deck import SUITS
from idoubtit.tracker import Verdict
from idoubtit.words import Message, message

SMALL_PILE, FEW_CARDS = 6, 5


def advise_call(adviser: Adviser, view: View, verdict: Verdict) -> tuple[bool, Message]:
    """Where the expert would go against a proof and no reason for that can be found, the proof wins."""
    verdict = "impossible" if too_many(view) else verdict
    if is_last_play(view) or call_is_free(view):
        return _about_last_play(adviser, view, verdict)
    calls = adviser.would_call(view, verdict)
    if verdict == "impossible":
        spared = None if calls else _why_spare_a_bluff(adviser, view, verdict)
        return (True, why_false(view)) if spared is None else (False, spared)
    if verdict == "certain":
        return (True, _wanting_the_pile(view, verdict)) if calls else (False, message("hint_proved_true"))
    if adviser.lie_chance(view) >= 0.5:
        return calls, message("hint_looks_false") if calls else _why_not_risk_it(adviser, view)
    return calls, _why_call_a_likely_truth(adviser, view) if calls else message("hint_looks_true")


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
    ahead = any(0 < hand_size(view, seat).most < left.least for seat in range(len(view.players)))
    if ahead and adviser.would_call(view, "impossible", suppose.they_are_nearly_out):
        return left.at_least("hint_not_the_leader", sure=sure)
    if pile.least <= SMALL_PILE and adviser.would_call(view, "impossible", suppose.the_pile_is_large):
        return pile.at_most("hint_little_to_take", sure=sure)
    return None


def _why_not_risk_it(adviser: Adviser, view: View) -> Message:
    if adviser.would_call(view, "impossible"):
        return pile_size(view, top_is_true=True).at_least("hint_too_risky")
    return _why_spare_a_bluff(adviser, view, "possible") or message("hint_little_to_gain")


def _wanting_the_pile(view: View, verdict: Verdict) -> Message:
    """Calling a truth takes the pile and, under some rules, changes what comes next."""
    key = "hint_take_to_restart" if view.rules.rank_after_call == "any" else "hint_take_the_cards"
    return message(key, sure=verdict == "certain")


def _why_call_a_likely_truth(adviser: Adviser, view: View) -> Message:
    def turns_on(supposing: suppose.Supposing) -> bool:
        return not adviser.would_call(view, "possible", supposing)

    left, if_wrong = hand_size(view, open_claim(view).seat), pile_size(view, top_is_true=True)
    if not turns_on(suppose.it_is_true):
        return _wanting_the_pile(view, "possible")
    if _right_call_wins_turn(view) and turns_on(suppose.a_call_wins_no_turn):
        return message("hint_win_the_turn", free=view.rules.rank_after_call == "any")
    if left.most <= FEW_CARDS and turns_on(suppose.they_are_far_from_out):
        return left.at_most("hint_stop_them")
    if if_wrong.least <= SMALL_PILE and turns_on(suppose.the_pile_is_large):
        return if_wrong.at_most("hint_small_pile")
    return pile_size(view).at_least("hint_worth_the_risk")


def _right_call_wins_turn(view: View) -> bool:
    """And is the only way to it, or to a free choice of rank."""
    mine_anyway = view.left_of(open_claim(view).seat) == view.me
    rule = view.rules.next_after_call
    wins = rule in ("caller-if-right", "winner") or (mine_anyway and rule != "loser")
    return wins and (not mine_anyway or view.rules.rank_after_call == "any")
