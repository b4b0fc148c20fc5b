"""What the terminal game shows, drawn from the player's view alone, and how it asks."""

import io
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import groupby

from rich import box
from rich.console import Console, Group
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from idoubtit.cli.files import printable
from idoubtit.game import CheatError, Claim, Draw, View, events
from idoubtit.game.cards import card_count, phrase, spell
from idoubtit.record.source import MAX_LINE
from idoubtit.study.story import ranks_open, sentence

_WIDTH = 78
_STYLES: dict[type[events.Event], str] = {
    events.Calls: "bold magenta",
    events.Shows: "bold",
    events.GoesOut: "bold green",
    events.Draws: "dim",
    events.Passes: "dim",
}
_COMMANDS = (
    ("c, call", "doubt the claim just made; Enter lets it go"),
    ("hint", "ask what the best bot would do in your place"),
    ("table", "show the table and your hand"),
    ("history", "show every move so far"),
    ("rules", "show this table's rules"),
    ("save [FILE]", "save the record: what you have seen or, at the end, every card"),
    ("quit", "leave the game, as does Ctrl-C"),
)


class Screen:
    def __init__(self) -> None:
        self._console = Console(markup=False, highlight=False, emoji=False)
        self.live = sys.stdin is not None and sys.stdin.isatty() and self._console.is_terminal
        """Whether a person is at the keyboard."""
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        if self.live:
            with suppress(ImportError):
                import readline  # noqa: F401 - importing it gives input() editing and history

    def say(self, text: str = "", style: str = "") -> None:
        self._console.print(Text(printable(text), style), soft_wrap=not self._console.is_terminal)

    def ask(self, prompt: str) -> str:
        """One typed line. Raises `EOFError` at the end of input."""
        if self.live:
            return input(prompt)[:MAX_LINE].strip()
        print(prompt, end="", flush=True)
        line = sys.stdin.readline(MAX_LINE + 1) if sys.stdin else ""
        if not line:
            raise EOFError
        print()
        if len(line.rstrip("\n")) > MAX_LINE:
            raise CheatError(f"a line has at most {MAX_LINE:,} characters")
        return line.strip().lstrip("\ufeff")

    def tell(self, happened: Iterable[events.Event], view: View) -> None:
        for event in happened:
            if not isinstance(event, events.Holds) and (said := sentence(event, view.players, view.me)):
                self.say(said, _STYLES.get(type(event), ""))

    def box(self, title: str, *rows: Text | Table | str) -> None:
        width = min(_WIDTH, self._console.width)
        heading = Text(title, "bold not dim")
        self._console.print(
            Panel(
                Group(*rows), box.ROUNDED, title=heading, title_align="left", width=width, border_style="dim"
            )
        )

    def table(self, view: View, levels: Sequence[str]) -> None:
        rows = Table.grid(padding=(0, 2))
        rows.add_column(style="dim", no_wrap=True)
        rows.add_row("Seats", _seats(view, levels))
        rows.add_row("Pile", _pile(view))
        if view.rules.passing == "draw":
            rows.add_row("Stock", card_count(view.stock_size))
        rows.add_row("", "")
        rows.add_row("Hand", _hand(view, min(_WIDTH, self._console.width) - 11))
        self.box("Your turn" if view.turn == view.me else "The table", rows)

    def options(self, view: View, may_draw: bool) -> None:
        most = "" if view.rules.max_cards == "any" else f" (at most {card_count(view.max_count)})"
        other = ", or draw" if may_draw else ", or pass" if view.may_pass else ""
        self.say(f"Claim {ranks_open(view.may_claim)}{most}{other}.", "bold")

    def doubt(self, view: View, claim: events.Claims) -> None:
        """What a player weighs before calling."""
        held, left = view.hand.count(claim.rank), view.sizes[claim.seat]
        mine = phrase(held, claim.rank) if held else f"no {claim.rank.plural}"
        line = f"  You hold {mine}; the pile has {view.pile_size}; {view.players[claim.seat]} has "
        self.say(line + (f"{left} left." if left else "NO CARDS LEFT."), "dim" if left else "bold yellow")

    def hint(self, view: View) -> None:
        """With the words to type."""
        from idoubtit.bots.advice import hint

        advice = hint(view)
        if isinstance(move := advice.move, Claim):
            typed = f"{phrase(move.count, move.rank)} with {spell(move.cards)}"
        elif move is not None:
            typed = "draw" if isinstance(move, Draw) else "pass"
        else:
            typed = {True: "call", False: "let it go", None: ""}[advice.call]
        self.say(f"Hint: {typed}. {advice.reason}" if typed else advice.reason, "cyan")

    def help(self, view: View) -> None:
        rows = Table.grid(padding=(0, 3))
        rows.add_column(style="bold", no_wrap=True)
        rows.add_row("7 7", "lay these cards, as the rank that is due")
        rows.add_row("7 K as Sevens", "lay these cards, as a rank that you choose")
        rows.add_row("two Sevens with 7 K", "the same, as a record says it")
        if view.rules.hidden_extras:
            rows.add_row("one Seven with 7 K", "slip in an extra card")
        if view.rules.passing != "no":
            verb = "draw" if view.rules.passing == "draw" else "pass"
            rows.add_row(f"{verb[0]}, {verb}", f"{verb} instead of claiming")
        for typed, meaning in _COMMANDS:
            rows.add_row(typed, meaning)
        self.box("What to type", rows)


def _seats(view: View, levels: Sequence[str]) -> Table:
    seats = Table.grid(padding=(0, 2))
    seats.add_column(overflow="fold")
    seats.add_column(justify="right", no_wrap=True)
    for seat, name in enumerate(view.players):
        size = view.sizes[seat]
        label = Text.assemble((name, "bold" if seat == view.me else ""), (f" ({levels[seat]})", "dim"))
        if seat in view.out:
            seats.add_row(label, Text("out", "green"))
        else:
            size = len(view.hand) if seat == view.me else size
            seats.add_row(label, Text(card_count(size), "bold yellow" if size <= 3 else ""))
    return seats


def _pile(view: View) -> Text:
    if not view.pile_size:
        return Text("empty")
    claims = [phrase(claim.count, claim.rank) for claim in view.pile_claims]
    recent = ", ".join(claims if len(claims) <= 8 else ["...", *claims[-8:]])
    return Text.assemble(card_count(view.pile_size), (f": {recent}" if recent else "", "dim"))


def _hand(view: View, width: int) -> Text:
    """Grouped by rank, no group split between lines. Brackets mark the cards of a true claim."""
    hand, used = Text(), 0
    for rank, cards in groupby(view.hand):
        faces = " ".join(map(str, cards))
        if used and used + len(faces) + 2 > width:
            hand.append("\n\n")
            used = 0
        if view.turn == view.me and rank in view.may_claim and len(view.may_claim) < 13:
            hand.append(f"[{faces}]", "bold black on bright_green")
        else:
            hand.append(f" {faces} ", "bold black on bright_white")
        hand.append(" ")
        used += len(faces) + 3
    return hand
