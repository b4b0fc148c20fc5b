"""The tracker at a prompt. Short entries become lines of a seat's record, and undo drops the last."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from idoubtit.cli.files import printable
from idoubtit.game import CheatError, IllegalMove, View
from idoubtit.game.cards import listing, phrase
from idoubtit.game.events import Calls, Claims, Shows
from idoubtit.game.names import name_key
from idoubtit.game.rules import PRESETS
from idoubtit.record import RecordError
from idoubtit.record.header import HeaderReader
from idoubtit.record.source import content
from idoubtit.record.words import read_count, tokens
from idoubtit.tracker import Tracker
from idoubtit.tracker.outlook import outlook, settled
from idoubtit.tracker.reading import TrackingReader

HELP = """\
2                a claim of two; the player and the rank follow from the rules
2 9              two Nines, where there is a choice of rank
2 with 9 K       my claim, with the cards that I laid
call Ben         Ben calls; 'call' alone is my call
shows 9 K        the cards turned over; or just 'lie' or 'truth'
takes 3 9 9 K    the pile that I picked up (optional)
draw, draw 7, pass, starter 7
hand A A 3 10 K  my hand, at the start or as a correction
missed           some moves were not entered
on 9             some moves were not entered, and Nines are next
undo, table, record, save FILE, help, quit
Any line of a record works too, such as 'Ben claims two Nines' or 'Cy resumes on Nines'."""

_QUESTIONS = {
    "rules": f"Rules ({listing(PRESETS, 'or')}; or a setting such as 'decks: 2') [classic]: ",
    "players": "Players in order of play (names with commas between, or a number) [4]: ",
    "me": "Which of them are you? [the first]: ",
    "first": "Who plays first? [the first]: ",
}
_VERDICTS = {"impossible": "CANNOT BE TRUE", "certain": "Certainly true", "possible": "Possible"}


def rank_table(tracker: Tracker) -> Iterator[str]:
    ranks = tracker.ranks
    yield "Rank".ljust(16) + "".join(f"{rank:>4}" for rank in ranks)
    for title, counts in (
        ("Claimed in pile", [row.claimed for row in ranks.values()]),
        ("In my hand", [row.in_hand for row in ranks.values()]),
        ("Known elsewhere", [row.elsewhere for row in ranks.values()]),
    ):
        yield title.ljust(16) + "".join(f"{count or '.':>4}" for count in counts)


def _say(*lines: str) -> None:
    for line in lines:
        print(printable(line))


class Prompt:
    def __init__(self) -> None:
        self._header: dict[str, str] = {}
        self._entries: list[str] = []
        self._reader: TrackingReader | None = None
        self._saved = True

    def run(self) -> None:
        if sys.stdin is not None and sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401 - gives input() editing and history
        _say("Type 'help' for what to enter, 'undo' to take an entry back and 'quit' to stop.")
        with suppress(EOFError, KeyboardInterrupt):
            while sys.stdin is not None:
                try:
                    text = content(typed := input(self._question()))
                    if text.lower() in ("quit", "exit"):
                        break
                    if text or (not typed.strip() and self._reader is None):
                        self._obey(text)
                except UnicodeError:
                    _say("Not entered: that is not text that can be read.")
                except CheatError as error:
                    _say(f"Not entered: {error.cause if isinstance(error, RecordError) else error}.")
        print()
        if not self._saved:
            _say("The record so far:", "", *self._lines())

    def _question(self) -> str:
        if self._reader is None:
            return _QUESTIONS[self._missing()[0]]
        view = self._reader.view
        after = settled(view)
        if after.over:
            return "(game over) > "
        if after.turn is None:
            return "(shows?) > "
        ranks = "any rank" if len(after.may_claim) > 3 else listing((r.plural for r in after.may_claim), "or")
        return printable(f"({view.players[after.turn]}: {ranks}) > ")

    def _obey(self, text: str) -> None:
        command, _, rest = text.partition(" ")
        if text.lower() in ("help", "?"):
            print(HELP)
        elif text.lower() == "undo":
            self._undo()
        elif self._reader is None:
            self._set_up(text)
        elif text.lower() == "table":
            _say(*rank_table(self._reader.tracker))
        elif text.lower() == "record":
            _say(*self._lines())
        elif command.lower() == "save" and not self._names_a_player(text, self._reader.view):
            self._save(rest.strip())
        else:
            self._enter(text)

    def _missing(self) -> list[str]:
        return [key for key in _QUESTIONS if key not in self._header]

    def _set_up(self, text: str) -> None:
        """Answers fill the header in order. A pasted record's own header lines do as well."""
        key, header, move = self._missing()[0], dict(self._header), None
        names = [name.strip() for name in header.get("players", "").split(",")]
        if ":" in text and (probe := HeaderReader()).take(1, text):
            header[next(iter(probe.lines))] = text.partition(":")[2].strip()
        elif "players" in header and " " in text and name_key(text) not in map(name_key, names):
            header, move = {"rules": "classic", "me": names[0], "first": names[0]} | header, text
        elif key == "players" and (text or "4").isdecimal():
            header[key] = ", ".join(f"Player {seat + 1}" for seat in range(min(int(text[:3] or 4), 11)))
        elif key in ("me", "first") and text.isdecimal() and text not in names:
            header[key] = f"Player {text}"
        else:
            header[key] = text or ("classic" if key == "rules" else names[0])
        check = HeaderReader()
        for line in _header_lines(header):
            check.take(1, line)
        if "players" in header:
            check.finish()
        self._header = header
        if not self._missing():
            self._replay()
            if move is None:
                _say("Enter your hand if you like, as in 'hand A A 3 10 K'. Then a count for each claim.")
            else:
                self._enter(move)

    def _lines(self) -> list[str]:
        return [*_header_lines(self._header), "", *self._entries]

    def _replay(self) -> TrackingReader:
        reader = self._reader = TrackingReader()
        for line in self._lines():
            reader.feed(line)
        return reader

    def _undo(self) -> None:
        if self._entries:
            _say(f"Took back: {self._entries.pop()}")
            self._saved = not self._entries
            self._replay()
        elif self._header:
            _say("Took back: {}: {}".format(*self._header.popitem()))
            self._reader = None
            if not self._missing():
                self._replay()
        else:
            _say("There is nothing to undo.")

    def _save(self, name: str) -> None:
        if not name:
            raise CheatError("name a file, as in 'save friday.txt'")
        try:
            with Path(name).expanduser().open("x", encoding="utf-8") as file:
                file.write("\n".join([*self._lines(), ""]))
        except (OSError, ValueError, RuntimeError) as error:
            _say(f"Not saved: {getattr(error, 'strerror', None) or error}. Try another name.")
        else:
            self._saved = True
            _say(f"Saved to {name}.")

    def _enter(self, text: str) -> None:
        assert self._reader is not None
        reader = self._reader
        if not self._entries and ":" in text and HeaderReader().take(1, text):
            self._set_up(text)
            return
        line = self._in_full(text, reader.view)
        known = len(reader.tracker.contradictions)
        try:
            reader.feed(line)
        except RecordError:
            # A refused move may already have let the open claim stand.
            self._replay()
            raise
        self._entries.append(line)
        self._saved = False
        if line != text:
            _say(line)
        self._report(reader.tracker, known)

    def _report(self, tracker: Tracker, known: int) -> None:
        view, latest = tracker.view, tracker.latest
        for problem in tracker.contradictions[known:]:
            _say(f"  {problem.problem} {problem.fix}")
        if latest is not None and latest.event == len(view.events) - 1:
            _say(f"  {_VERDICTS[latest.verdict]}. {latest.reason}")
            if latest.note:
                _say(f"  {latest.note}")
        ahead = outlook(tracker)
        if ahead and len(ahead.most) <= 3:
            limit = view.rules.max_cards
            largest = 4 * view.decks if limit == "any" else limit
            if warning := ahead.warning(min(largest, view.sizes[ahead.seat])):
                _say(f"  {warning}")

    @staticmethod
    def _names_a_player(text: str, view: View) -> bool:
        said = name_key(text)
        verbs = ("holds", "claims", "calls", "shows", "takes", "draws", "passes", "has", "resumes")
        return any(said.startswith(f"{name_key(name)} {verb}") for name in view.players for verb in verbs)

    def _in_full(self, text: str, view: View) -> str:
        """The record's line for a short entry. Anything else is taken to be a line already."""
        if self._names_a_player(text, view):
            return text
        first, _, rest = text.partition(" ")
        first, names, after = first.lower(), view.players, settled(view)
        if first in ("hand", "holds"):
            return f"{names[view.me]} holds {rest}"
        if first in ("call", "calls"):
            who = f"Player {rest}" if rest.isdecimal() and rest not in names else rest
            return f"{who or names[view.me]} calls"
        if first in ("show", "shows", "lie", "truth"):
            shown = {"lie": "a lie", "truth": "the truth"}.get(first, rest)
            return f"{names[_open_claim(view).seat]} shows {shown}"
        if first in ("take", "takes"):
            return f"{names[_taker(view)]} takes {rest}".rstrip()
        if first in ("draw", "draws", "pass", "passes"):
            return f"{_on_turn(after)} {'draws' if first[0] == 'd' else 'passes'} {rest}".rstrip()
        try:
            count = read_count(first)
        except CheatError:
            return text
        name = _on_turn(after)
        if tokens(rest)[:1] not in ([], ["with"]):
            return f"{name} claims {text}"
        if len(after.may_claim) > 1:
            raise CheatError(f"there is a choice of rank, so name it, as in '{count} {after.may_claim[0]}'")
        return f"{name} claims {phrase(count, after.may_claim[0])} {rest}".rstrip()


def _header_lines(header: dict[str, str]) -> list[str]:
    return [f"{key}: {value}" for key, value in header.items()]


def _open_claim(view: View) -> Claims:
    if view.open_claim is None:
        raise IllegalMove("call", "there is no open claim")
    return view.open_claim


def _taker(view: View) -> int:
    claim, (before, shown) = _open_claim(view), [None, *view.events][-2:]
    if not isinstance(shown, Shows):
        raise IllegalMove("call", "the pile is taken only after cards are shown")
    return before.seat if isinstance(before, Calls) and not shown.lie else claim.seat


def _on_turn(after: View) -> str:
    if after.turn is None:
        raise CheatError("the game is over" if after.over else "enter the cards shown, or 'lie' or 'truth'")
    return after.players[after.turn]
