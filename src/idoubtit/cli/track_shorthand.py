"""The short entries of the tracker's prompt, as lines of a seat's record."""

from contextlib import suppress

from idoubtit.game import CheatError, IllegalMove, Rank, View
from idoubtit.game.deck import SUITS
from idoubtit.game.events import (
    Calls,
    Claims,
    Discards,
    Draws,
    Has,
    Holds,
    Missed,
    Passes,
    Shows,
    Starter,
    Takes,
)
from idoubtit.game.names import name_key
from idoubtit.game.view import settled
from idoubtit.record.lines import LineReader, write_line
from idoubtit.record.words import read_cards, read_count, read_rank, tokens
from idoubtit.tracker.beliefs import MOVES
from idoubtit.words import message

_VERBS = ("holds", "claims", "calls", "shows", "takes", "draws", "passes", "discards", "has", "resumes")
_OUTCOMES = dict.fromkeys(("lie", "bluff", "false", "cheat"), "a lie") | dict.fromkeys(
    ("truth", "true"), "the truth"
)
_SHOW_FIRST = "say what was turned over: 'true', 'bluff', or the cards, as in 'shows 9 K'"


def names_a_player(text: str, view: View) -> bool:
    said = name_key(text)
    return any(said.startswith(f"{name_key(name)} {verb}") for name in view.players for verb in _VERBS)


def entered(text: str, entries: list[str], view: View) -> tuple[list[str], str]:
    """The entries with this one among them, and the lines that it has become."""
    discards = _discards(text, view)
    if discards is None:
        return [*entries, line := _in_full(text, view)], line
    lines, at = [str(write_line(each, view.players)) for each in discards], len(entries)
    if any(each.seat == view.me and view.hand.count(each.rank) < SUITS for each in discards):
        at = _before_my_hand(entries, view)
    return [*entries[:at], *lines, *entries[at:]], "\n".join(lines)


def my_sets(view: View) -> list[Rank]:
    """The rank of each four that I have still to discard."""
    ranks = () if view.over or view.rules.discard == "none" else view.ranks_in_play
    return [rank for rank in ranks for _ in range(view.hand.count(rank) // SUITS)]


def _discards(text: str, view: View) -> list[Discards] | None:
    """`discard`, `discard 9`, `discard Ben 9 K` or `Ben discards 9`. `None` for any other entry."""
    words = text.split()
    verbs = [at for at, word in enumerate(words) if word.lower() in ("discard", "discards")]
    if not verbs:
        return None
    words = words[: verbs[-1]] + words[verbs[-1] + 1 :]
    for seat, name in sorted(enumerate(view.players), key=lambda player: -len(player[1])):
        length = len(name.split())
        if name_key(" ".join(words[:length])) == name_key(name) and verbs[-1] in (0, length):
            in_full = verbs[-1] and len(words) == length + SUITS
            return None if in_full else _sets_of(seat, words[length:], view)
    if verbs[-1] or names_a_player(text, view):
        return None
    return _sets_of(None, words, view)


def _sets_of(seat: int | None, words: list[str], view: View) -> list[Discards]:
    if view.rules.discard == "none":
        raise IllegalMove("discard", message("no_discards"))
    said = tokens(" ".join(words))
    if len(said) == 2 and (said[0] == "four" or (said[0] == "4" and said[1].endswith("s"))):
        said = said[1:]
    ranks = [read_rank(word) for word in said]
    if len(ranks) == SUITS and len(set(ranks)) == 1:
        ranks = ranks[:1]
    mine = my_sets(view)
    if seat is None:
        seat = view.me if set(ranks) <= set(mine) else _last_to_gain(view)
    if not ranks and not (seat == view.me and mine):
        raise CheatError("name the rank, as in 'discard 9'")
    if seat is None:
        raise CheatError(f"say who discarded, as in 'discard {view.players[view.me - 1]} {ranks[0]}'")
    return [Discards(seat, rank) for rank in ranks or mine]


def _last_to_gain(view: View) -> int | None:
    """Who has picked up or drawn, if nobody has moved since."""
    for event in reversed(settled(view).events):
        if isinstance(event, Takes | Draws | Claims | Passes | Missed):
            return event.seat if isinstance(event, Takes | Draws) else None
    return None


def _before_my_hand(entries: list[str], view: View) -> int:
    """A hand that was entered with its fours already put away belongs after their discard."""
    lines = LineReader(view.players)
    for at in reversed(range(len(entries))):
        if not isinstance(event := lines.read(entries[at]), Holds | Discards | Has | Starter):
            break
        if isinstance(event, Holds):
            return at
    return len(entries)


def _in_full(text: str, view: View) -> str:
    """The record's line for a short entry. Anything else is taken to be a line already."""
    if names_a_player(text, view):
        return text
    first, _, rest = text.partition(" ")
    first, names, after = first.lower(), view.players, settled(view)
    if first in ("hand", "holds"):
        _check_size(len(read_cards(tokens(rest))), view)
        return f"{names[view.me]} holds {rest}"
    # Before any move there is none to have missed.
    if first == "jump" or (first == "on" and not _may_have_missed(view)):
        return f"jump to {rest.removeprefix('to ')}"
    if first in ("call", "calls"):
        who = f"Player {rest}" if rest.isdecimal() and rest not in names else rest
        return f"{who or names[view.callers[0] if len(view.callers) == 1 else view.me]} calls"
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
    claim = Claims(view.seat_of(name), after.may_claim[0], count)
    return f"{write_line(claim, names)} {rest}".rstrip()


def _may_have_missed(view: View) -> bool:
    awaits_starter = view.rules.opening == "starter" and not view.pile_size
    return awaits_starter or any(isinstance(event, (*MOVES, Missed)) for event in view.events)


def _check_size(count: int, view: View) -> None:
    """After a play without its cards, a hand that still has them in it would accuse honest players."""
    after, name = settled(view), view.players[view.me]
    most = after.sizes[view.me] + after.spare[view.me]
    if count > most and not view.hand_known and any(isinstance(event, MOVES) for event in view.events):
        raise CheatError(
            f"by the entries you hold {message('cards', count=most)}, not {count}: leave out those that you"
            f" have laid or, if the entries are wrong, first say '{name} has {count}'"
        )


def advice(refused: str, view: View) -> str:
    """The way back, where a claim was refused for a size or a rank that may have been entered wrongly."""
    with suppress(CheatError):
        after, claim = settled(view), LineReader(view.players).read(refused)
        if isinstance(claim, Claims) and claim.seat == after.turn:
            if claim.count > after.sizes[claim.seat] + after.spare[claim.seat]:
                return f"; if that is wrong, give the true size, as in '{view.players[claim.seat]} has 9'"
            if claim.rank in after.ranks_in_play and claim.rank not in after.may_claim:
                return f"; if the table is on that rank, first say 'jump {claim.rank}'"
    return ""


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
