"""`idoubtit track`: judge the claims in a seat's record, or at a real table as they are made."""

import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from idoubtit.cli.files import AsJson, report_files, safe_output

if TYPE_CHECKING:
    from idoubtit.tracker import Tracker


def track(
    files: Annotated[
        list[str] | None,
        typer.Argument(metavar="[FILE]...", help="Seats' records; - is standard input. With none, a prompt."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Say which claims cannot be true, and why."""
    from idoubtit import tracker

    if files:
        report_files(files, as_json, tracker.track, _to_json, _to_lines)
    elif as_json:
        raise typer.BadParameter("name the records to read, or - for standard input", param_hint="--json")
    else:
        from idoubtit.cli.track_prompt import Prompt

        with safe_output():
            Prompt().run()


def _to_json(tracker: "Tracker") -> dict[str, object]:
    from msgspec import to_builtins

    return {
        "claims": [
            {
                "line": each.line,
                "verdict": each.verdict,
                "reason": each.reason,
                "words": to_builtins(each.words),
            }
            | ({"note": each.note, "note_words": to_builtins(each.note_words)} if each.note else {})
            for each in tracker.judgements
        ],
        "ranks": {
            str(rank): {"claimed": row.claimed, "in_hand": row.in_hand} for rank, row in tracker.ranks.items()
        },
        "elsewhere": {str(rank): row.elsewhere for rank, row in tracker.ranks.items()},
        "contradictions": [
            {key: value for key, value in to_builtins(each).items() if key != "event"}
            for each in tracker.contradictions
        ],
    }


def _to_lines(tracker: "Tracker") -> Iterator[str]:
    from rich.cells import cell_len, set_cell_size

    from idoubtit.cli.track_prompt import rank_table, wrapped
    from idoubtit.words import message

    def fitted(text: str, indent: int) -> list[str]:
        return wrapped(text, indent) if sys.stdout.isatty() else [text]

    judgements, players = tracker.judgements, tracker.view.players
    rows = [("Line", "Player", "Claim", "Verdict", "")]
    for each in judgements:
        why = " ".join(filter(None, [None if each.verdict == "possible" else each.reason, each.note]))
        said = str(message("phrase", count=each.count, rank=each.rank))
        rows.append((str(each.line), players[each.seat], said, each.verdict, why))
    widths = [max(cell_len(row[column]) for row in rows) for column in range(4)]
    if judgements:
        for *cells, reason in rows:
            row = "  ".join([*map(set_cell_size, cells, widths), reason]).rstrip()
            yield from fitted(row, sum(widths) + 8)
        yield ""
    yield from rank_table(tracker)
    yield ""
    for problem in tracker.contradictions:
        yield from fitted(f"Line {problem.line}: {problem.problem} {problem.fix}", 2)
    impossible = sum(each.verdict == "impossible" for each in judgements)
    yield f"Claims by the others: {len(judgements)}. Proved false: {impossible}."
