"""What a move does, told by the parts that the expert chose: the rank, the real cards, the strays."""

from idoubtit.bots.advice.adviser import Adviser
from idoubtit.bots.basics import held_ranks, true_ranks, truth, wild_cards
from idoubtit.game import Claim, Draw, Move, View
from idoubtit.words import Message, message


def advise_move(adviser: Adviser, view: View) -> Move:
    """The expert's, unless that is a bluff which is sure to be shown and there is a way round it."""
    move = adviser.play(view)
    last = isinstance(move, Claim) and len(move.cards) == len(view.hand)
    if not (last and view.rules.last_play == "face-up" and is_bluff(view, move)):
        return move
    truths = (truth(view, rank) for rank in true_ranks(view))
    return next((each for each in truths if each.count in view.legal.counts), view.legal.skip or move)


def is_bluff(view: View, move: Move) -> bool:
    return isinstance(move, Claim) and view.deck.is_lie(move.rank, move.count, move.cards)


def why_move(view: View, move: Move) -> Message:
    if not isinstance(move, Claim):
        if true_ranks(view):
            return message("hint_draw_saves" if isinstance(move, Draw) else "hint_pass_saves")
        return message("hint_draw_safer" if isinstance(move, Draw) else "hint_pass_safer")
    return _why_bluff(view, move) if is_bluff(view, move) else _why_truth(view, move)


def _why_truth(view: View, claim: Claim) -> Message:
    if len(claim.cards) == len(view.hand):
        return message("hint_last_cards")
    if view.deck.wild in claim.cards:
        return message("hint_wild_counts", rank=claim.rank)
    key = (
        "hint_keep_some" if view.hand.count(claim.rank) > claim.count < view.max_count else "hint_really_have"
    )
    return message(key, count=claim.count, rank=claim.rank)


def _why_bluff(view: View, claim: Claim) -> Message:
    rank, laid = claim.rank, claim.cards
    if len(laid) == len(view.hand):
        return message("hint_last_bluff_shown" if view.rules.last_play == "face-up" else "hint_last_bluff")
    if len(view.deck.matching(rank, laid)) == len(laid):
        return message("hint_slip_in_more", count=len(laid) - claim.count)
    if rank in laid:
        return message("hint_hide_among", rank=rank)
    if rank in view.hand:
        return message("hint_save_real", rank=rank)
    if playable := held_ranks(view):
        if kept := [each for each in playable if each not in laid]:
            return message("hint_save_other", rank=max(kept, key=view.hand.count))
        return message("hint_change_the_rank", rank=playable[0])
    if view.deck.wild in laid:
        return message("hint_hide_by_wild")
    if wild := wild_cards(view):
        return message("hint_save_wild", count=len(wild))
    if len(view.legal.ranks) > 1:
        return message("hint_nothing_fits")
    return message("hint_bluff", rank=rank)
