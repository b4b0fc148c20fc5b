"""The best bot's opinion, for people: hints, and the chance that a claim is a bluff. Guesses, not proofs."""

from dataclasses import dataclass
from threading import Lock
from weakref import WeakKeyDictionary

from idoubtit.bots.basics import DIRECTION, held_ranks, is_last_play, open_claim, too_many
from idoubtit.bots.expert import Expert
from idoubtit.bots.follower import Follower
from idoubtit.game import Claim, Draw, Move, View
from idoubtit.game.cards import phrase, without

__all__ = ["Hint", "hint", "lie_chance"]


class _Adviser(Expert):
    """Always takes the expert's likeliest choice, so that asking twice gives one answer."""

    def __init__(self) -> None:
        super().__init__()
        # A person who asks can wait for a long game to be read from its start.
        self._follower = Follower(patience=10)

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
    if view.me in view.callers:
        with _lock:
            call = _adviser(view).call(view)
        return Hint(None, call, _why_call(view) if call else _why_believe(view))
    if view.turn != view.me:
        return Hint(None, None, "The game is over." if view.over else "There is nothing to decide just now.")
    if not view.hand or len(view.hand) < view.sizes[view.me] - view.rules.hidden_extras * len(
        view.pile_claims
    ):
        return Hint(None, None, "A hint needs to know all your cards.")
    with _lock:
        move = _adviser(view).play(view)
    return Hint(move, None, _why_play(view, move))


def _why_call(view: View) -> str:
    claim = open_claim(view)
    if too_many(view):
        if held := view.hand.count(claim.rank):
            return f"You hold {phrase(held, claim.rank)}, so this must be a bluff."
        return f"There are not that many {claim.rank.plural}, so this must be a bluff."
    if is_last_play(view):
        return "That is their last play, so they go out unless it is caught as a bluff."
    if lie_chance(view) >= 0.5:
        return "Going by the cards so far, this looks like a bluff."
    if view.pile_size <= 5:
        return "It may be true, but the pile is small, so a call risks little."
    return "It may be true, but a call looks worth the risk here."


def _why_believe(view: View) -> str:
    if too_many(view):
        return "This must be a bluff, but calling it may help the others more than you."
    if lie_chance(view) < 0.5:
        return "This looks true, and a wrong call takes the whole pile."
    return "This may be a bluff, but a call does not look worth it just now."


def _why_play(view: View, move: Move) -> str:
    if not isinstance(move, Claim):
        action = "Drawing a card" if isinstance(move, Draw) else "Passing"
        if held_ranks(view):
            return f"{action} saves your cards for a better moment."
        return f"You have no card that fits, and {action.lower()} is safer than a bluff."
    left = without(view.hand, move.cards)[0]
    if not move.lie:
        if not left:
            return "These are your last cards and they are true, so nobody can stop you."
        return f"You really have {phrase(move.count, move.rank)}, so nobody can catch you out."
    if move.rank in move.cards:
        return f"Try a bluff: hide what you can spare among your real {move.rank.plural}."
    if move.rank in view.hand:
        return f"Try a bluff, and save your real {move.rank.plural} for later."
    if view.rules.order in DIRECTION and len(left) > 1:
        return f"You have no {move.rank.plural}, so bluff with what you can best spare for your next turns."
    return f"You have no {move.rank.plural}, so try a bluff with what you can best spare."
