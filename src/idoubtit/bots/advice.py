"""The best bot's opinion, for people: hints, and the chance that a claim is a bluff. Guesses, not proofs."""

from dataclasses import dataclass, field
from threading import Lock
from weakref import WeakKeyDictionary

from idoubtit.bots.basics import DIRECTION, is_last_play, open_claim, too_many, true_ranks, wild_cards
from idoubtit.bots.expert import Expert
from idoubtit.bots.follower import Follower
from idoubtit.game import Claim, Draw, Move, View
from idoubtit.game.deck import SUITS
from idoubtit.words import Message, message

__all__ = ["Hint", "hint", "lie_chance"]


class _Adviser(Expert):
    """Always takes the expert's likeliest choice, so that asking twice gives one answer."""

    def __init__(self) -> None:
        super().__init__()
        # A person who asks can wait for a long game to be read from its start.
        self._follower = Follower(patience=10)

    def _nerve(self) -> float:
        return 0.4

    def _draw(self, odds: list[float]) -> int:
        return odds.index(max(odds))


_advisers: WeakKeyDictionary[View, _Adviser] = WeakKeyDictionary()
_lock = Lock()


@dataclass(frozen=True)
class Hint:
    """`move` is set on my turn and `call` when I may call. `reason` is a sentence for a child."""

    move: Move | None
    call: bool | None
    reason: str
    words: Message | None = field(default=None, compare=False)
    """The reason in no language yet."""


def _adviser(view: View) -> _Adviser:
    """One for each view, so that asking again reads only the new events."""
    if view not in _advisers:
        _advisers[view] = _Adviser()
    return _advisers[view]


def lie_chance(view: View) -> float:
    """The chance that another player's open claim is false. My own cards may be missing from the view."""
    open_claim(view)
    with _lock:
        return min(max(_adviser(view).lie_chance(view), 0.0), 1.0)


def hint(view: View) -> Hint:
    """What to do now, and why."""
    move, call, words = _opinion(view)
    return Hint(move, call, str(words), words)


def _opinion(view: View) -> tuple[Move | None, bool | None, Message]:
    if view.me in view.callers:
        with _lock:
            call = _adviser(view).call(view)
        return None, call, _why_call(view) if call else _why_believe(view)
    if view.turn != view.me:
        return None, None, message("hint_game_over" if view.over else "hint_nothing_to_decide")
    fewest = view.sizes[view.me] - view.rules.hidden_extras * len(view.pile_claims)
    if len(view.hand) < max(fewest, 1):
        return None, None, message("hint_needs_cards")
    with _lock:
        move = _adviser(view).play(view)
    return move, None, _why_claim(view, move) if isinstance(move, Claim) else _why_skip(view, move)


def _why_call(view: View) -> Message:
    if too_many(view):
        return _why_too_many(view)
    if is_last_play(view):
        return message("hint_last_play")
    if lie_chance(view) >= 0.5:
        return message("hint_looks_false")
    return message("hint_small_pile" if view.pile_size <= 5 else "hint_worth_the_risk")


def _why_too_many(view: View) -> Message:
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


def _why_believe(view: View) -> Message:
    if too_many(view):
        return message("hint_helps_others")
    return message("hint_looks_true" if lie_chance(view) < 0.5 else "hint_not_worth_it")


def _why_skip(view: View, move: Move) -> Message:
    if true_ranks(view):
        return message("hint_draw_saves" if isinstance(move, Draw) else "hint_pass_saves")
    return message("hint_draw_safer" if isinstance(move, Draw) else "hint_pass_safer")


def _why_claim(view: View, claim: Claim) -> Message:
    rank, left = claim.rank, len(view.hand) - len(claim.cards)
    if not view.deck.is_lie(rank, claim.count, claim.cards):
        if not left:
            return message("hint_last_cards")
        if view.deck.wild in claim.cards:
            return message("hint_wild_counts", rank=rank)
        return message("hint_really_have", count=claim.count, rank=rank)
    if rank in claim.cards:
        return message("hint_hide_among", rank=rank)
    if rank in view.hand:
        return message("hint_save_real", rank=rank)
    if wild := wild_cards(view):
        return message("hint_save_wild", count=len(wild))
    if view.rules.order in DIRECTION and left > 1:
        return message("hint_bluff_for_next_turns", rank=rank)
    return message("hint_bluff", rank=rank)
