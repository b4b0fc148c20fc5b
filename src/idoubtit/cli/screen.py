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

from idoubtit.cli.files import fitted, left_to_right, printable
from idoubtit.cli.position_words import any_rank_goes, ranks_discarded, ranks_open
from idoubtit.game import RANKS, CheatError, Claim, Draw, Rank, View, events
from idoubtit.game.cards import spell
from idoubtit.record.source import MAX_LINE
from idoubtit.study.story import Line
from idoubtit.words import all_of, message

_WIDTH, _NARROW = 78, 46
_STYLES: dict[type[events.Event], str] = {
    events.Calls: "bold magenta",
    events.Shows: "bold",
    events.GoesOut: "bold green",
    events.Discards: "cyan",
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
    ("quit", "leave, as does Ctrl-C; the game is kept for next time"),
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
        line = Text(left_to_right(printable(text)), style)
        self._console.print(line, soft_wrap=not self._console.is_terminal)

    def aside(self, text: str) -> None:
        """What is no part of the game, and so is kept out of a script's output."""
        print(fitted(text), file=sys.stderr, flush=True)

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

    def tell(self, lines: Iterable[Line]) -> None:
        for (event, *_), said in lines:
            if not isinstance(event, events.Holds):
                self.say(str(said), _STYLES.get(type(event), ""))

    def box(self, title: str, *rows: Text | Table | str) -> None:
        width = min(_WIDTH, self._console.width)
        shown = [left_to_right(row) if isinstance(row, str) else row for row in rows]
        heading = Text(title, "bold not dim")
        self._console.print(
            Panel(
                Group(*shown), box.ROUNDED, title=heading, title_align="left", width=width, border_style="dim"
            )
        )

    def table(self, view: View, levels: Sequence[str]) -> None:
        rows = Table.grid(padding=(0, 2))
        rows.add_column(style="dim", no_wrap=True)
        rows.add_row("Seats", _seats(view, levels))
        rows.add_row("Pile", _pile(view))
        if view.rules.passing == "draw":
            rows.add_row("Stock", _cards(view.stock_size))
        if view.ranks_in_play != RANKS:
            rows.add_row("Ranks", spell(view.ranks_in_play))
        if view.discarded:
            rows.add_row("Gone", str(ranks_discarded(view)))
        if view.deck.wild:
            rows.add_row("Wild", view.deck.wild.plural)
        rows.add_row("", "")
        rows.add_row("Hand", _hand(view, min(_WIDTH, self._console.width) - 11))
        self.box("Your turn" if view.turn == view.me else "The table", rows)

    def options(self, view: View, may_draw: bool) -> None:
        legal = view.legal
        fewest, most = legal.counts[0], legal.counts[-1]
        if fewest > 1:
            counts = "exactly" if fewest == most else "between"
        else:
            counts = "any" if view.rules.max_cards == "any" and most == len(view.hand) else "at-most"
        instead = "draw" if may_draw else "pass" if legal.may_pass else "nothing"
        options = message(
            "terminal_options",
            ranks=ranks_open(view),
            counts=counts,
            fewest=fewest,
            most=most,
            instead=instead,
        )
        self.say(str(options), "bold")

    def doubt(self, view: View, claim: events.Claims) -> None:
        """What a player weighs before calling."""
        real, wild, left = view.hand.count(claim.rank), view.deck.wild, view.sizes[claim.seat]
        held = [message("phrase" if real else "terminal_none_of", count=real, rank=claim.rank)]
        if wild and wild in view.hand:
            held.append(message("story_wild_cards", wilds=view.hand.count(wild), wild=wild))
        name = view.players[claim.seat]
        said = message("terminal_doubt", held=all_of(held), pile=view.pile_size, name=name, left=left)
        self.say(f"  {said}", "dim" if left else "bold yellow")

    def hint(self, view: View) -> None:
        """With the words to type."""
        from idoubtit.bots.advice import hint

        advice = hint(view)
        if isinstance(move := advice.move, Claim):
            typed = str(
                message("terminal_typed_claim", count=move.count, rank=move.rank, cards=spell(move.cards))
            )
        elif move is not None:
            typed = "draw" if isinstance(move, Draw) else "pass"
        else:
            typed = {True: "call", False: "let it go", None: ""}[advice.call]
        self.say(f"Hint: {typed}. {advice.reason}" if typed else advice.reason, "cyan")

    def help(self, view: View) -> None:
        ways = [
            ("7 7", "lay these cards, as the rank that is due"),
            ("7 K as Sevens", "lay these cards, as a rank that you choose"),
            ("two Sevens with 7 K", "the same, as a record says it"),
        ]
        if wild := view.deck.wild:
            also = "; jk and * mean Joker too" if wild is Rank.JOKER else ""
            ways.append((f"7 {wild}", f"two true Sevens, since {wild.plural} are wild{also}"))
        if view.rules.hidden_extras:
            ways.append(("one Seven with 7 K", "slip in an extra card"))
        if view.rules.passing != "no":
            verb = "draw" if view.rules.passing == "draw" else "pass"
            ways.append((f"{verb[0]}, {verb}", f"{verb} instead of claiming"))
        rows = Table.grid(padding=(0, 3))
        rows.add_column(no_wrap=self._console.width >= _NARROW)
        for typed, meaning in (*ways, *_COMMANDS):
            if self._console.width < _NARROW:
                rows.add_row(Text.assemble((typed, "bold"), f": {meaning}"))
            else:
                rows.add_row(Text(typed, "bold"), meaning)
        self.box("What to type", rows)


def _cards(count: int) -> str:
    return str(message("cards", count=count))


def _seats(view: View, levels: Sequence[str]) -> Table:
    seats = Table.grid(padding=(0, 2))
    seats.add_column(overflow="fold")
    seats.add_column(justify="right", no_wrap=True)
    for seat, name in enumerate(view.players):
        size = view.sizes[seat]
        label = Text.assemble(
            (left_to_right(name), "bold" if seat == view.me else ""), (f" ({levels[seat]})", "dim")
        )
        if seat in view.out:
            seats.add_row(label, Text("out", "green"))
        else:
            size = len(view.hand) if seat == view.me else size
            seats.add_row(label, Text(_cards(size), "bold yellow" if size <= 3 else ""))
    return seats


def _pile(view: View) -> Text:
    if not view.pile_size:
        return Text("empty")
    claims = [str(message("phrase", count=claim.count, rank=claim.rank)) for claim in view.pile_claims]
    recent = ", ".join(claims if len(claims) <= 8 else ["...", *claims[-8:]])
    return Text.assemble(_cards(view.pile_size), (f": {recent}" if recent else "", "dim"))


def _hand(view: View, width: int) -> Text:
    """Grouped by rank, no group split between lines. Brackets mark the cards of a true claim."""
    hand, used, ranks = Text(), 0, view.legal.ranks
    marked = (*ranks, view.deck.wild) if ranks and not any_rank_goes(view) else ()
    for rank, cards in groupby(view.hand):
        faces = " ".join(map(str, cards))
        if used and used + len(faces) + 2 > width:
            hand.append("\n\n")
            used = 0
        colour = "yellow" if rank is view.deck.wild else "green" if rank in marked else "white"
        hand.append(f"[{faces}]" if rank in marked else f" {faces} ", f"bold black on bright_{colour}")
        hand.append(" ")
        used += len(faces) + 3
    return hand
