"""`idoubtit arena`: measure bots against each other."""

import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from idoubtit.bots import LEVELS
from idoubtit.cli.files import fitted, printable, safe_output
from idoubtit.cli.house_rules import house_rules
from idoubtit.game import CheatError
from idoubtit.game.rules import PRESETS

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from idoubtit.lab import Results

_BOTS = f"One a seat: {', '.join(LEVELS)}, a yardstick, FILE.py[:CLASS], FILE.npz, or a command in quotes."
_REASONS_SHOWN = 5


def arena(
    bots: Annotated[list[str], typer.Argument(metavar="BOT...", help=_BOTS)],
    rules: Annotated[str, typer.Option(help=f"One of {', '.join(PRESETS)}.")] = "classic",
    settings: Annotated[
        list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="A house rule; may be repeated.")
    ] = None,
    players: Annotated[
        int | None, typer.Option(min=2, max=10, help="Fill this many seats by repeating the last bot.")
    ] = None,
    games: Annotated[int, typer.Option(help="Rounded up, to play each deal from every seat.")] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same results.")] = 0,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=256, help="Processes; by default, one a core.")
    ] = None,
    max_moves: Annotated[int, typer.Option(help="Cap a game at this many claims, draws and passes.")] = 600,
    timeout: Annotated[float, typer.Option(help="Seconds for each answer by a file or a command.")] = 2.0,
    records: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Save every game here.")] = None,
    chart: Annotated[Path | None, typer.Option(metavar="FILE.svg", help="Draw the shares.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object, and nothing else.")] = False,
) -> None:
    """Play bots against each other, and give each one's share of the wins."""
    from concurrent.futures import BrokenExecutor

    from idoubtit import lab
    from idoubtit.cli.stopping import unwinding

    with safe_output(), unwinding():
        try:
            if players is not None and players < len(bots):
                raise CheatError(f"{len(bots)} bots do not fit {players} seats")
            if chart is not None and (chart.suffix.lower() != ".svg" or not chart.parent.is_dir()):
                raise CheatError(f"the chart needs a name ending in .svg, in a folder that exists: {chart}")
            with _workers(jobs) as executor, _progress_bar() as progress:
                results = lab.arena(
                    bots + bots[-1:] * ((players or 0) - len(bots)),
                    house_rules(rules, settings or []),
                    games=games,
                    seed=seed,
                    max_moves=max_moves,
                    timeout=timeout,
                    executor=executor,
                    records=records,
                    progress=progress,
                )
        except (CheatError, OSError) as error:
            raise _refusal(error) from None
        except BrokenExecutor:
            raise _refusal(CheatError("a worker process was killed: try fewer --jobs")) from None
        print(json.dumps(results.to_json()) if as_json else "\n".join(map(fitted, _table(results))))
        try:
            if chart is not None:
                _draw(results.to_svg(), chart)
        except (CheatError, OSError) as error:
            raise _refusal(error) from None


def _draw(picture: str, chart: Path) -> None:
    from idoubtit.lab.outputs import keep_older

    drawn = picture.encode()
    if not (chart.is_file() and chart.read_bytes() == drawn) and (kept := keep_older(chart)):
        print(printable(kept), file=sys.stderr)
    chart.write_bytes(drawn)


def _refusal(error: Exception) -> typer.Exit:
    cause = f"cannot write {error.filename}: {error.strerror}" if isinstance(error, OSError) else error
    print(printable(f"idoubtit arena: {cause}"), file=sys.stderr)
    return typer.Exit(1)


def _workers(jobs: int | None) -> AbstractContextManager["Executor | None"]:
    from idoubtit.cli.stopping import worker_processes

    jobs = jobs or (len(os.sched_getaffinity(0)) if sys.platform == "linux" else min(os.cpu_count() or 1, 60))
    return nullcontext() if jobs == 1 else worker_processes(jobs)


@contextmanager
def _progress_bar() -> Iterator[Callable[[int, int], None]]:
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bar:
        task = bar.add_task("Playing", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def _table(results: "Results") -> Iterator[str]:
    from rich.cells import cell_len, set_cell_size

    changes = "".join(f", {key}: {value}" for key, value in results.rules.changes().items())
    size = f"{results.players} players, {results.games:,} games"
    yield f"{results.rules.preset}{changes}, {size}, seed {results.seed}"
    yield ""
    width = max(3, *(cell_len(each.name) for each in results.standings))
    yield f"{'Bot':{width}}  Seats     Wins  Share a seat  95% interval"
    for each in sorted(results.standings, key=lambda each: -each.share):
        figures = f"{each.seats:5}  {each.wins:7,.0f}  {each.share:12.1%}  {each.low:.1%} to {each.high:.1%}"
        yield f"{set_cell_size(each.name, width)}  {figures}"
    yield ""
    yield (
        f"A fair share is {1 / results.players:.1%}. Capped: {results.capped:,}. "
        f"Forfeited: {results.forfeited:,}. Moves a game: {results.mean_moves:.0f}."
    )
    for each in results.standings:
        reasons = list(each.forfeits.items())
        for reason, count in reasons[:_REASONS_SHOWN]:
            yield f"{each.name} forfeited {count:,}: {reason}"
        if rest := sum(count for _, count in reasons[_REASONS_SHOWN:]):
            yield f"{each.name} forfeited {rest:,} for other reasons, which --json lists"
