"""The short entries of the tracker's prompt, as lines of a seat's record."""

from idoubtit.game import CheatError, IllegalMove, View
from idoubtit.game.cards import phrase
from idoubtit.game.events import Calls, Claims, Shows
from idoubtit.game.names import name_key
from idoubtit.game.view import settled
from idoubtit.record.words import read_count, tokens

_VERBS = ("holds", "claims", "calls", "shows", "takes", "draws", "passes", "has", "resumes")
_OUTCOMES = dict.fromkeys(("lie", "bluff", "false", "cheat"), "a lie") | dict.fromkeys(
    ("truth", "true"), "the truth"
)
_SHOW_FIRST = "say what was turned over: 'true', 'bluff', or the cards, as in 'shows 9 K'"


def names_a_player(text: str, view: View) -> bool:
    said = name_key(text)
    return any(said.startswith(f"{name_key(name)} {verb}") for name in view.players for verb in _VERBS)


def in_full(text: str, view: View) -> str:
    """The record's line for a short entry. Anything else is taken to be a line already."""
    if names_a_player(text, view):
        return text
    first, _, rest = text.partition(" ")
    first, names, after = first.lower(), view.players, settled(view)
    if first in ("hand", "holds"):
        return f"{names[view.me]} holds {rest}"
    if first in ("call", "calls"):
        who = f"Player {rest}" if rest.isdecimal() and rest not in names else rest
        return f"{who or names[view.me]} calls"
    if first in ("show", "shows") or _outcome(text):
        return f"{names[_open_claim(view).seat]} shows {_outcome(text) or rest}"
    if first in ("take", "takes"):
        if (seat := taker(view)) is None:
            raise IllegalMove("call", "the pile is taken only after cards are shown")
        return f"{names[seat]} takes {rest}".rstrip()
    if first in ("draw", "draws", "pass", "passes"):
        return f"{_on_turn(after)} {'draws' if first[0] == 'd' else 'passes'} {rest}".rstrip()
    try:
        count = read_count(first)
    except CheatError:
        if after.open_claim is not None and not {"missed", "on", *_VERBS} & set(tokens(text)):
            raise CheatError(_SHOW_FIRST) from None
        return text
    name = _on_turn(after)
    if tokens(rest)[:1] not in ([], ["with"]):
        return f"{name} claims {text}"
    if len(after.may_claim) > 1:
        raise CheatError(f"there is a choice of rank, so name it, as in '{count} {after.may_claim[0]}'")
    return f"{name} claims {phrase(count, after.may_claim[0])} {rest}".rstrip()


def taker(view: View) -> int | None:
    """Who is about to pick up the pile, if cards have just been turned over."""
    before, shown = [None, None, *view.events][-2:]
    if not isinstance(shown, Shows) or view.open_claim is None:
        return None
    return before.seat if isinstance(before, Calls) and not shown.lie else shown.seat


def _outcome(text: str) -> str | None:
    words = [word for word in tokens(text) if word not in ("show", "shows", "it", "was", "a", "the")]
    return _OUTCOMES.get(" ".join(words))


def _open_claim(view: View) -> Claims:
    if view.open_claim is None:
        raise IllegalMove("call", "there is no open claim")
    return view.open_claim


def _on_turn(after: View) -> str:
    if after.over:
        raise CheatError(f"the game is over; if cards are left, say so, as in '{_last_out(after)} has 1'")
    if after.turn is None:
        raise CheatError(_SHOW_FIRST)
    return after.players[after.turn]


def _last_out(view: View) -> str:
    return view.players[view.out[-1] if view.out else view.me]
