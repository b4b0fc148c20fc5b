"""The arena: many games among the same entrants, over any executor."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future
from dataclasses import replace
from os import PathLike
from pathlib import Path

from idoubtit.game import CheatError, Rules
from idoubtit.game.rules import to_rules
from idoubtit.lab.arena.entrants import Entrant, check
from idoubtit.lab.arena.match import Block, Outcome, play_block
from idoubtit.lab.arena.standings import Results, sum_up

MAX_GAMES = 1_000_000
MAX_MOVES = 20_000
MAX_TIMEOUT = 3_600
DEALS_A_BLOCK = 10
"""Fixed, so that the games a program's process sees do not depend on the number of workers."""
_QUEUED_BLOCKS = 512


def arena(
    entrants: Sequence[Entrant],
    rules: Rules | str = "classic",
    *,
    games: int = 1000,
    seed: int = 0,
    max_moves: int = 600,
    timeout: float = 2.0,
    executor: Executor | None = None,
    records: str | PathLike[str] | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Results:
    """Seat one entrant in each place, and play each deal once from every seat.

    `games` is rounded up to whole deals. `records` is a folder for the games' full records, and
    `progress` is told how many games are done, and of how many.
    """
    rules = to_rules(rules)
    if isinstance(entrants, str):
        raise CheatError("entrants is a list, with one for each seat")
    rules.deal_sizes(len(entrants))
    for name, value, most in (("games", games, MAX_GAMES), ("max-moves", max_moves, MAX_MOVES)):
        if not 1 <= value <= most:
            raise CheatError(f"{name} is a number from 1 to {most:,}, not {value}")
    if not 0 < timeout <= MAX_TIMEOUT:
        raise CheatError(f"timeout is more than 0 and at most {MAX_TIMEOUT:,} seconds, not {timeout:g}")
    for entrant in dict.fromkeys(entrants):
        check(entrant)
    labels = _labels(entrants)
    names = tuple(f"{_short(label)} {number}" for number, label in enumerate(labels, 1))
    games += -games % len(entrants)
    size = DEALS_A_BLOCK * len(entrants)
    if records is not None:
        _prepare(Path(records))
    first = Block(tuple(entrants), names, rules, range(0), seed, max_moves, timeout, records is not None)
    blocks = (replace(first, numbers=range(at, min(at + size, games))) for at in range(0, games, size))
    outcomes: list[Outcome] = []
    for played in map(play_block, blocks) if executor is None else _in_order(executor, blocks):
        for outcome in played:
            if records is not None:
                _save(Path(records, f"game-{outcome.number + 1:0{len(str(games))}}.txt"), outcome, names)
            outcomes.append(replace(outcome, record=None))
        if progress is not None:
            progress(len(outcomes), games)
    return sum_up(rules, seed, labels, outcomes)


def _labels(entrants: Sequence[Entrant]) -> list[str]:
    labels: dict[Entrant, str] = {}
    for entrant in dict.fromkeys(entrants):
        label = entrant if isinstance(entrant, str) else entrant.__name__
        labels[entrant] = f"{label} ({len(labels) + 1})" if label in labels.values() else label
    return [labels[entrant] for entrant in entrants]


def _short(label: str) -> str:
    """Something of the label that any record can hold as a name."""
    words = re.findall(r"[A-Za-z][\w-]*", label.replace(".py", "").removesuffix(".npz"), re.ASCII)
    return "program" if " " in label or not words else str(words[-1][:40])


def _in_order(executor: Executor, blocks: Iterable[Block]) -> Iterator[list[Outcome]]:
    queued: deque[Future[list[Outcome]]] = deque()
    try:
        for block in blocks:
            queued.append(executor.submit(play_block, block))
            if len(queued) == _QUEUED_BLOCKS:
                yield queued.popleft().result()
        while queued:
            yield queued.popleft().result()
    finally:
        for future in queued:
            future.cancel()


def _prepare(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if any(folder.glob("game-*.txt")):
        raise CheatError(f"{folder} already holds the records of a run: name another folder")


def _save(path: Path, outcome: Outcome, names: Sequence[str]) -> None:
    note = "" if outcome.winners else f"# Capped at {outcome.moves} moves.\n"
    if outcome.forfeiter is not None:
        reason = "".join(letter if letter.isprintable() else " " for letter in outcome.reason)
        note = f"# {names[outcome.forfeiter]} forfeits: {reason}\n"
    path.write_text(f"{outcome.record}{note}", encoding="utf-8")
