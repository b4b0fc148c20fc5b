"""One line of a record, to an event and back."""

import re
from collections.abc import Callable, Sequence

from idoubtit.game.cards import Cards, spell
from idoubtit.game.errors import quoted
from idoubtit.game.events import (
    Calls,
    Claims,
    Discards,
    Draws,
    Event,
    Has,
    Holds,
    Jumps,
    Missed,
    Passes,
    Shows,
    Starter,
    Takes,
)
from idoubtit.game.moves import Claim, Draw, Move, Pass
from idoubtit.game.names import name_key
from idoubtit.record.errors import Unreadable
from idoubtit.record.words import phrase, read_cards, read_claim, read_count, read_rank, tokens
from idoubtit.words import all_of, message, one_of

_VERDICTS = {"a lie": True, "lie": True, "the truth": False, "truth": False}


def _claims(seat: int, words: list[str]) -> Event:
    count, rank, cards = read_claim(words)
    return Claims(seat, rank, count, cards)


def _shows(seat: int, words: list[str]) -> Event:
    lie = _VERDICTS.get(" ".join(words))
    # With the cards given, whoever follows the game works out whether they are a lie.
    return Shows(seat, read_cards(words), False) if lie is None else Shows(seat, None, lie)


def _takes(seat: int, words: list[str]) -> Event:
    return Takes(seat, None if words in ([], ["the", "pile"]) else read_cards(words))


def _draws(seat: int, words: list[str]) -> Event:
    if words in ([], ["a", "card"]):
        return Draws(seat)
    return Draws(seat, _one_card(words[1:] if len(words) == 2 and words[0] in ("a", "an") else words)[0])


def _discards(seat: int, words: list[str]) -> Event:
    if len(words) == 2 and words[0] in ("four", "4"):
        return Discards(seat, read_rank(words[1]))
    cards = read_cards(words)
    if not cards or cards != Discards(seat, cards[0]).cards:
        raise Unreadable(message("discard_is_four"))
    return Discards(seat, cards[0])


def _has(seat: int, words: list[str]) -> Event:
    if not words or words[1:] not in ([], ["card"], ["cards"]):
        raise Unreadable(message("record_bad_has"))
    return Has(seat, read_count(words[0]))


def _resumes(seat: int, words: list[str]) -> Event:
    if not words:
        return Missed(seat)
    if len(words) != 2 or words[0] not in ("on", "with", "at"):
        raise Unreadable(message("record_bad_resumes"))
    return Missed(seat, read_rank(words[1]))


def _gap(words: list[str]) -> Event | None:
    """`missed some` or `now on Nines`, however they are said."""
    said = [word for word in words if word not in ("i", "we", "are", "we're", "now", "some")]
    if said == ["missed"]:
        return Missed()
    return Missed(None, read_rank(said[1])) if len(said) == 2 and said[0] == "on" else None


def _one_card(words: list[str]) -> Cards:
    cards = read_cards(words)
    if len(cards) != 1:
        raise Unreadable(message("record_not_one_card", count=len(cards)))
    return cards


def _alone(event: Event, verb: str, words: list[str]) -> Event:
    if words:
        raise Unreadable(message("record_nothing_follows", verb=verb, given=quoted(" ".join(words))))
    return event


_VERBS: dict[str, Callable[[int, list[str]], Event]] = {
    "holds": lambda seat, words: Holds(seat, read_cards(words)),
    "claims": _claims,
    "calls": lambda seat, words: _alone(Calls(seat), "calls", words),
    "shows": _shows,
    "takes": _takes,
    "draws": _draws,
    "passes": lambda seat, words: _alone(Passes(seat), "passes", words),
    "discards": _discards,
    "has": _has,
    "resumes": _resumes,
}
# A name may hold a verb, but what follows a verb never does: so the last verb ends the name.
_MOVE = re.compile(rf"(.*\S)\s+({'|'.join(_VERBS)})(?![^\s:.!,])[:,]?(.*)", re.IGNORECASE | re.ASCII)


class LineReader:
    """Reads the lines of one table, whose players' names it knows."""

    def __init__(self, players: Sequence[str]) -> None:
        self._players = players
        self._seats = {name_key(name): seat for seat, name in enumerate(players)}
        self._as_written = {name: seat for seat, name in enumerate(players)}

    def read(self, text: str) -> Event:
        found = _MOVE.fullmatch(" ".join(text.split()))
        if found:
            name, verb, rest = found.groups()
            return _VERBS[verb.lower()](self._seat(name), tokens(rest))
        words = tokens(text.replace(":", " "))
        if words[:1] == ["starter"]:
            return Starter(_one_card(words[1:])[0])
        if words[:2] == ["jump", "to"] and len(words) == 3:
            return Jumps(None if words[2] == "any" else read_rank(words[2]))
        if gap := _gap(words):
            return gap
        if ":" in text:
            raise Unreadable(message("record_header_too_late", given=quoted(text)))
        raise Unreadable(message("record_not_a_line", given=quoted(text), verbs=one_of(_VERBS)))

    def _seat(self, name: str) -> int:
        seat = self._as_written.get(name)
        if seat is None:
            seat = self._seats.get(name_key(name.rstrip(":")))
        if seat is None:
            raise Unreadable(
                message("record_not_a_player", given=quoted(name), players=all_of(self._players))
            )
        return seat


def write_line(event: Event, players: Sequence[str]) -> str | None:
    """The event's line, or `None` for one that follows from the rules."""
    match event:
        case Claims(seat, rank, count, cards):
            return f"{players[seat]} claims {phrase(count, rank)}{_listed(cards, ' with')}"
        case Calls(seat):
            return f"{players[seat]} calls"
        case Shows(seat, None, lie):
            return f"{players[seat]} shows {'a lie' if lie else 'the truth'}"
        case Shows(seat, cards):
            return f"{players[seat]} shows{_listed(cards)}"
        case Takes(seat, cards):
            return f"{players[seat]} takes{_listed(cards)}"
        case Draws(seat, card):
            return f"{players[seat]} draws{_listed(None if card is None else (card,))}"
        case Passes(seat):
            return f"{players[seat]} passes"
        case Discards(seat):
            return f"{players[seat]} discards{_listed(event.cards)}"
        case Has(seat, size):
            return f"{players[seat]} has {size}"
        case Holds(seat, cards):
            return f"{players[seat]} holds{_listed(cards)}"
        case Starter(card):
            return f"starter {card}"
        case Jumps(rank):
            return f"jump to {'any' if rank is None else rank.plural}"
        case Missed(None, rank):
            return "missed some" if rank is None else f"now on {rank.plural}"
        case Missed(int(seat), rank):
            return f"{players[seat]} resumes" + ("" if rank is None else f" on {rank.plural}")
    return None


def _listed(cards: Cards | None, lead: str = "") -> str:
    return f"{lead} {spell(cards)}" if cards else ""


def read_move(text: str) -> Move:
    """A move with no name: `claims two Aces with A 7`, `draws` or `passes`."""
    words = tokens(text)
    if words in (["draws"], ["draw"]):
        return Draw()
    if words in (["passes"], ["pass"]):
        return Pass()
    if words[:1] not in (["claims"], ["claim"]):
        raise Unreadable(message("record_not_a_move", given=quoted(text.strip())))
    count, rank, cards = read_claim(words[1:])
    if cards is None:
        raise Unreadable(message("record_no_cards_laid"))
    return Claim(rank, cards, count)


def write_move(move: Move) -> str:
    if isinstance(move, Claim):
        return f"claims {phrase(move.count, move.rank)} with {spell(move.cards)}"
    return "draws" if isinstance(move, Draw) else "passes"
