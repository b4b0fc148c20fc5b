"""The best bot's opinion, for people: hints, and the chance that a claim is a bluff. Guesses, not proofs."""

from dataclasses import dataclass, field
from threading import Lock
from weakref import WeakKeyDictionary, proxy

from idoubtit.bots.advice.adviser import Adviser
from idoubtit.bots.advice.calls import advise_call
from idoubtit.bots.advice.moves import advise_move, why_move
from idoubtit.bots.basics import open_claim
from idoubtit.game import Move, View
from idoubtit.tracker import Tracker
from idoubtit.words import Message, message

__all__ = ["Hint", "hint", "lie_chance"]

# One of each for a view, so that asking again reads only the new events.
_advisers: WeakKeyDictionary[View, Adviser] = WeakKeyDictionary()
_trackers: WeakKeyDictionary[View, Tracker] = WeakKeyDictionary()
_lock = Lock()


@dataclass(frozen=True)
class Hint:
    """`move` is set on my turn and `call` when I may call. `reason` is a sentence for a child."""

    move: Move | None
    call: bool | None
    reason: str
    words: Message | None = field(default=None, compare=False)
    """The reason in no language yet."""


def _adviser(view: View) -> Adviser:
    if view not in _advisers:
        _advisers[view] = Adviser()
    return _advisers[view]


def lie_chance(view: View) -> float:
    """The chance that another player's open claim is false. My own cards may be missing from the view."""
    open_claim(view)
    with _lock:
        return min(max(_adviser(view).lie_chance(view), 0.0), 1.0)


def hint(view: View) -> Hint:
    """What to do now, and why."""
    with _lock:
        if view not in _trackers:
            # A tracker that held its view would keep it alive for ever.
            _trackers[view] = Tracker(proxy(view))
        tracker = _trackers[view]
    return hint_with(view, tracker)


def hint_with(view: View, tracker: Tracker) -> Hint:
    """For a caller that has this view's tracker already."""
    with _lock:
        move, call, words = _opinion(view, tracker)
    return Hint(move, call, str(words), words)


def _opinion(view: View, tracker: Tracker) -> tuple[Move | None, bool | None, Message]:
    if view.legal.may_call:
        latest = tracker.latest
        return None, *advise_call(_adviser(view), view, latest.verdict if latest else "possible")
    if view.turn != view.me:
        return None, None, message("hint_game_over" if view.over else "hint_nothing_to_decide")
    fewest = view.sizes[view.me] - view.rules.hidden_extras * len(view.pile_claims)
    if not view.hand or (len(view.hand) < fewest and not view.hand_known):
        return None, None, message("hint_needs_cards")
    move = advise_move(_adviser(view), view)
    return move, None, why_move(view, move)
