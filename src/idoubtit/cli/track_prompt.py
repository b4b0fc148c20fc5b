"""The tracker at a prompt. It keeps the lines of a seat's record, and says what follows from each."""

import re
import shutil
import sys
import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from idoubtit.cli.files import printable
from idoubtit.cli.track_shorthand import advice, entered, my_sets, names_a_player, taker
from idoubtit.game import CheatError, View
from idoubtit.game.deck import SUITS
from idoubtit.game.events import Claims
from idoubtit.game.names import name_key
from idoubtit.game.rules import PRESETS
from idoubtit.game.turns import most_true
from idoubtit.game.view import settled
from idoubtit.record import RecordError
from idoubtit.record.header import HeaderReader
from idoubtit.record.lines import LineReader
from idoubtit.record.source import content
from idoubtit.record.words import tokens
from idoubtit.tracker import Contradiction, Judgement, Tracker
from idoubtit.tracker.next_claim import next_claim
from idoubtit.tracker.reading import TrackingReader
from idoubtit.words import all_of, message, one_of

HELP = """\
2                a claim of two; the player and the rank follow from the rules
2 9              two Nines, where there is a choice of rank
2 with 9 K       my claim, with the cards that I laid
with 9 K         the cards of my last claim, added or corrected
call Ben         Ben calls; 'call' alone is mine, or the only caller's
shows 9 K        the cards turned over; or just 'true' or 'bluff'
takes 3 9 9 K    the pile that I picked up (optional)
discard 9        four Nines, by whoever just picked up or drew
discard Ben 9 K  Ben's sets, after the deal or late; 'discard' alone is mine
draw, draw 7, pass, starter 7
hand A A 3 10 K  my hand, at the start or as a correction
Ben has 3        a hand's true size
missed           some moves were not entered
on 9             the same, with Nines next; before any move, only the rank
jump 9           Nines are next, and nothing was missed
first: Ben       a correction of who starts, a name or a rule
undo, redo, table, record, save FILE, help, quit
Any line of a record works too, such as 'Cy resumes on Nines'."""

_QUESTIONS = {
    "rules": f"Rules ({one_of(PRESETS)}) [classic]: ",
    "players": "Players in order of play (names with commas between, or a number) [4]: ",
    "me": "Which of them are you? [the first]: ",
    "first": "Who plays first? [the first]: ",
}
_UNDO_FIRST = "; the entries so far must fit the change, so undo those that do not"
_VERDICTS = {"impossible": "CANNOT BE TRUE", "certain": "Certainly true", "possible": "Possible"}
# Not the word in a player's name, which comes before the verb.
_WITH = re.compile(r"\s+with\b(?!.*\bclaims\b).*", re.IGNORECASE)


def wrapped(text: str, indent: int = 0) -> list[str]:
    """Lines that fit the terminal, which would otherwise break them in the middle of a word."""
    width = max(shutil.get_terminal_size().columns - 1, indent + 20)
    return textwrap.wrap(
        text, width, subsequent_indent=" " * indent, break_long_words=False, break_on_hyphens=False
    ) or [""]


def rank_table(tracker: Tracker) -> Iterator[str]:
    ranks = tracker.ranks
    widths = [max(4, len(str(rank)) + 1) for rank in ranks]
    yield "Rank".ljust(16) + "".join(map(str.rjust, map(str, ranks), widths))
    for title, counts in (
        ("Claimed in pile", [row.claimed for row in ranks.values()]),
        ("In my hand", [row.in_hand for row in ranks.values()]),
        ("Known elsewhere", [row.elsewhere for row in ranks.values()]),
    ):
        yield title.ljust(16) + "".join(map(str.rjust, (str(count or ".") for count in counts), widths))


def _say(*sentences: str) -> None:
    for text in sentences:
        _print(*wrapped(printable(text), len(text) - len(text.lstrip())))


def _print(*lines: str) -> None:
    for line in lines:
        print(printable(line))


def _ask(question: str) -> str:
    *before, last = wrapped(printable(question))
    _print(*before)
    return input(f"{last} ")


class _Draft(NamedTuple):
    header: dict[str, str]
    entries: list[str]

    @property
    def lines(self) -> list[str]:
        return [*_header_lines(self.header), "", *self.entries]


class Prompt:
    def __init__(self) -> None:
        self._header: dict[str, str] = {}
        self._entries: list[str] = []
        self._undo_to: list[_Draft] = []
        self._redo_to: list[_Draft] = []
        self._reader: TrackingReader | None = None
        self._saved = True

    def run(self) -> None:
        if sys.stdin is not None and sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401 - gives input() editing and history
        _say(
            "Type 'help' for what to enter, 'undo' to take an entry back and 'quit' to stop.",
            "You may also give a setting, such as 'decks: 2'.",
        )
        with suppress(EOFError, KeyboardInterrupt):
            while sys.stdin is not None:
                try:
                    text = content(typed := _ask(self._question()))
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
            _print("The record so far:", "", *self._lines())

    def _question(self) -> str:
        if self._reader is None:
            return _QUESTIONS[self._missing()[0]]
        view = self._reader.view
        after = settled(view)
        if after.over:
            return "(game over) > "
        if after.turn is None:
            return "(shows?) > "
        ranks = one_of(message("ranks", rank=rank) for rank in after.may_claim)
        return f"({view.players[after.turn]}: {'any rank' if len(after.may_claim) > 3 else ranks}) > "

    def _obey(self, text: str) -> None:
        command, _, rest = text.partition(" ")
        if text.lower() in ("help", "?"):
            print(HELP)
        elif text.lower() == "undo":
            self._undo()
        elif self._reader is None:
            self._set_up(text)
        elif text.lower() == "redo":
            self._redo()
        elif text.lower() == "table":
            _print(*rank_table(self._reader.tracker))
        elif text.lower() == "record":
            _print(*self._lines())
        elif command.lower() == "save" and not names_a_player(text, self._reader.view):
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
                if self._replay().view.rules.discard != "none":
                    _say("First enter any fours discarded after the deal, as in 'discard Ben 9'.")
            else:
                self._enter(move)

    def _draft(self) -> _Draft:
        return _Draft(self._header, self._entries)

    def _lines(self) -> list[str]:
        return self._draft().lines

    def _replay(self) -> TrackingReader:
        reader = self._reader = TrackingReader()
        for line in self._lines():
            reader.feed(line)
        return reader

    def _undo(self) -> None:
        if self._undo_to:
            earlier = self._undo_to.pop()
            self._redo_to.append(self._draft())
            self._become(earlier, f"Took back: {_changed(earlier.lines, self._lines())}")
        elif self._header:
            self._redo_to.clear()
            _say("Took back: {}: {}".format(*self._header.popitem()))
            self._reader = None
            if not self._missing():
                self._replay()
        else:
            _say("There is nothing to undo.")

    def _redo(self) -> None:
        if not self._redo_to:
            _say("There is nothing to redo.")
            return
        later, earlier = self._redo_to[-1], self._draft()
        self._become(later, f"Put back: {_changed(earlier.lines, later.lines)}")
        self._redo_to.pop()
        self._undo_to.append(earlier)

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
        header, entries, line = dict(self._header), list(self._entries), text
        if ":" in text and (probe := HeaderReader()).take(1, text):
            if not entries:
                self._redo_to.clear()
                self._set_up(text)
                return
            header[next(iter(probe.lines))] = text.partition(":")[2].strip()
        elif tokens(text)[:1] == ["with"]:
            at = self._my_last_claim()
            line = entries[at] = f"{_WITH.sub('', entries[at])} {text}"
        else:
            entries, line = entered(text, entries, self._reader.view)
        before = self._draft()
        try:
            self._become(_Draft(header, entries), line if line != text else None)
        except RecordError as error:
            way_back = _UNDO_FIRST if header != before.header else advice(line, self._reader.view)
            raise CheatError(f"{error.cause}{way_back}") from None
        self._undo_to.append(before)
        self._redo_to.clear()

    def _my_last_claim(self) -> int:
        assert self._reader is not None
        view = self._reader.view
        lines = LineReader(view.players)
        for at in reversed(range(len(self._entries))):
            if isinstance(event := lines.read(self._entries[at]), Claims) and event.seat == view.me:
                return at
        raise CheatError("'with' gives the cards of your last claim, and you have made none")

    def _become(self, draft: _Draft, echo: str | None) -> None:
        """Make this the record, unless it cannot be played, and say what follows from it."""
        assert self._reader is not None
        reader, before = self._reader, self._draft()
        known, judged = reader.tracker.contradictions, reader.tracker.latest
        self._header, self._entries = draft
        read = len(before.lines)
        try:
            if len(draft.lines) > read and draft.lines[:read] == before.lines:
                for entry in draft.lines[read:]:
                    reader.feed(entry)
            else:
                reader = self._replay()
            news = list(_news(reader.tracker, known, judged))
        except RecordError:
            # A refused move may already have let the open claim stand.
            self._header, self._entries = before
            self._replay()
            raise
        self._saved = not draft.entries
        if echo:
            _say(*echo.splitlines())
        _say(*(f"  {line}" for line in news))


def _news(tracker: Tracker, known: Sequence[Contradiction], judged: Judgement | None) -> Iterator[str]:
    """What has changed since the contradictions were `known` and the latest claim was `judged`."""
    view, latest = tracker.view, tracker.latest
    last = view.events[-1] if view.events else None
    yield from (f"{each.problem} {each.fix}" for each in tracker.contradictions if each not in known)
    if latest and latest != judged and view.open_claim and view.open_claim.seat != view.me:
        yield f"{_VERDICTS[latest.verdict]}. {latest.reason}"
        if latest.note:
            yield latest.note
    if isinstance(last, Claims) and last.seat == view.me and last.cards is None:
        yield "Only the cards that you are sure to hold now count. Add those you laid, as in 'with 9 K'."
    if (seat := taker(view)) is not None:
        mine = "You take the pile. Add its cards if you like, as in 'takes 3 9 K'."
        yield mine if seat == view.me else f"{view.players[seat]} takes the pile."
        if view.rules.discard != "none" and not settled(view).over:
            yield "Enter any four that are now discarded, as in 'discard 9'."
    if sets := my_sets(view):
        ranks = all_of(message("phrase", count=SUITS, rank=rank) for rank in sets)
        yield f"You hold {ranks}. Put them out of the game and type 'discard'."
        return
    ahead = next_claim(tracker)
    if ahead and len(ahead.most) <= 3:
        warning = ahead.warning(min(_largest_true_claim(view), view.sizes[ahead.seat]))
        if warning is not None:
            yield str(warning)


def _largest_true_claim(view: View) -> int:
    """That more cannot be true is no news."""
    deck, limit = view.deck, view.rules.max_cards
    wild = deck.copies[deck.wild] if deck.wild else 0
    return most_true(view.coded, deck.copies[deck.ranks[0]], wild) if limit == "any" else limit


def _changed(earlier: list[str], later: list[str]) -> str:
    return "; ".join((Counter(later) - Counter(earlier)).elements()) or later[-1]


def _header_lines(header: dict[str, str]) -> list[str]:
    return [f"{key}: {value}" for key, value in header.items()]
