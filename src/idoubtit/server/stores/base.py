"""What the server needs of a database, and the group commit that both kinds share."""

import asyncio
import logging
import time
from abc import abstractmethod
from bisect import bisect_left
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple, TypeAlias, TypeVar

from idoubtit.live.log_store import Conflict, Damaged, LogStore, Row, StoreError, Unsure

log = logging.getLogger(__name__)

T = TypeVar("T")

Batch: TypeAlias = dict[str, list[Row]]
"""The next rows of each table in one commit, by its code."""
_Queued: TypeAlias = tuple[list[Row], asyncio.Future[None], float]
"""One table's next rows, the future that their writer awaits, and when the first joined the queue."""

LINGER_SECONDS, FULL_BATCH = 0.010, 96
"""How long a busy server lets a commit fill, and the tables beyond which it saves little by growing."""
COMMIT_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0)
DAY_MS = 86_400_000

_OPENED_AT = """
    SELECT coalesce(
        (SELECT opened_at FROM idoubtit.tables WHERE code = $1),
        (SELECT at FROM idoubtit.entries WHERE code = $1 AND seq = 1), 0
    )
"""


class Number(NamedTuple):
    value: int


def newer_schema(found: int, known: int) -> StoreError:
    return StoreError(f"the database is from a newer release (schema {found}; this one reads up to {known})")


@dataclass(slots=True)
class Counts:
    saved: int = 0
    conflicts: int = 0
    failed: int = 0
    commit_seconds: float = 0
    commits: list[int] = field(default_factory=lambda: [0] * (len(COMMIT_BUCKETS) + 1))
    """How many commits took up to each of `COMMIT_BUCKETS`, and how many longer."""

    def add(self, entries: int, fault: Exception | None) -> None:
        if fault is None:
            self.saved += entries
        elif isinstance(fault, Conflict):
            self.conflicts += entries
        else:
            self.failed += entries


class Store(LogStore):
    """A database, which has the players' progress too."""

    EACH_OF_JSON: str
    """The SQL function that gives each `value` of a JSON array."""

    def __init__(self) -> None:
        super().__init__()
        self.counts = Counts()
        self.damaged: set[str] = set()
        """The tables whose damage has been logged."""
        self._queue: dict[str, _Queued] = {}
        self._committer: asyncio.Task[None] | None = None
        self._checking: asyncio.Task[StoreError | None] | None = None
        self._failing = False

    async def close(self) -> None:
        for task in (self._committer, self._checking):
            if task is not None:
                await task

    async def append(self, code: str, seq: int, at: int, body: str) -> None:
        while code in self._queue:
            await asyncio.wait([self._queue[code][1]])
        saved: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._queue[code] = [(code, seq, at, body)], saved, time.monotonic()
        if self._committer is None:
            self._committer = asyncio.create_task(self._commit_batches())
        await saved

    def has_room_behind(self, waiting: Row) -> bool:
        """Never in a shared store, since another server might take the first number and leave the second."""
        queued = self._queue.get(waiting[0])
        return not self.shared and queued is not None and queued[0][-1] == waiting

    def append_behind(self, row: Row) -> None:
        self._queue[row[0]][0].append(row)

    @property
    def wait_seconds(self) -> float:
        """How long the first in the queue has waited for its commit to begin. An outage is no overload."""
        first = next(iter(self._queue.values()), None)
        return 0.0 if first is None or self._failing else time.monotonic() - first[2]

    async def _commit_batches(self) -> None:
        try:
            while self._queue:
                batch = self._next_batch()
                await self._commit(batch)
                # A commit costs much the same whatever it holds, so a busy server lets the next one fill.
                if len(batch) > 1 and len(self._queue) < FULL_BATCH // 2:
                    await asyncio.sleep(LINGER_SECONDS)
        finally:
            self._committer = None

    def _next_batch(self) -> dict[str, _Queued]:
        """Half of a long queue, so that the database saves the rest while that half's players are told.

        A failing database is given all of it, or the last would wait through every timeout.
        """
        most = None if self._failing else max(FULL_BATCH, len(self._queue) // 2)
        return {code: self._queue.pop(code) for code in list(islice(self._queue, most))}

    async def _commit(self, batch: dict[str, _Queued]) -> None:
        counts, began = self.counts, time.perf_counter()
        failure: StoreError | None = None
        refused: dict[str, Exception] = {}
        try:
            refused = await self._insert_apart({code: rows for code, (rows, _, _) in batch.items()})
        except StoreError as error:
            failure = error
        except Exception:
            log.exception("a commit went wrong")
            failure = Unsure("a fault in the server")
        self._note(failure)
        took = time.perf_counter() - began
        counts.commit_seconds += took
        counts.commits[bisect_left(COMMIT_BUCKETS, took)] += 1
        for code, (rows, saved, _) in batch.items():
            fault = type(failure)(*failure.args) if failure else refused.get(code)
            counts.add(len(rows), fault)
            if saved.done():
                continue
            if fault is None:
                saved.set_result(None)
            else:
                saved.set_exception(fault)

    async def _insert_apart(self, batch: Batch) -> dict[str, Exception]:
        """Why each table's rows were refused, if they were. One that spoils its batch must fail alone."""
        try:
            return {code: Conflict() for code in await self.insert(batch)}
        except (Conflict, Damaged) as error:
            if len(batch) == 1:
                return dict.fromkeys(batch, error)
        refused: dict[str, Exception] = {}
        try:
            for code, rows in batch.items():
                refused |= await self._insert_apart({code: rows})
        except StoreError as error:
            raise Unsure(*error.args) from error
        return refused

    def _note(self, failure: StoreError | None) -> None:
        """One line in the log when saving stops and one when it starts again, however many tables wait."""
        if failure is not None and not self._failing:
            log.warning("cannot save", extra={"cause": str(failure)})
        elif failure is None and self._failing:
            log.warning("saving again")
        self._failing = failure is not None

    @abstractmethod
    async def insert(self, batch: Batch) -> Collection[str]:
        """Commit those rows that are next in their logs, and return the codes of the others.

        Or commit none, and raise `Conflict` or `Damaged` without saying for which.
        """

    async def report(self, code: str, damage: Damaged) -> None:
        """Log it, once. The table goes by when it was opened, since even a hash would give its code away."""
        if code in self.damaged:
            return
        self.damaged.add(code)
        details = {"cause": str(damage), "entry": damage.entry, "opened_at": None}
        with suppress(StoreError):
            details["opened_at"] = (await self.select(Number, _OPENED_AT, code))[0].value or None
        log.error("a table is damaged", extra=details, exc_info=damage.__cause__)

    async def count(self) -> int:
        """How many tables there are."""
        return (await self.select(Number, "SELECT count(*) FROM idoubtit.tables"))[0].value

    @abstractmethod
    async def select(self, kind: type[T], query: str, *values: object) -> list[T]:
        """Rows as named tuples, in any order. The SQL is PostgreSQL's, as far as SQLite shares it."""

    @abstractmethod
    async def change(self, statement: str, *values: object) -> int:
        """Commit one such statement, and return how many rows it changed."""

    @abstractmethod
    async def write_progress(self, seq: int, owner: tuple[object, ...], rows: str) -> bool:
        """Replace an owner and these rows, given as JSON, unless the owner's number is no longer `seq`."""

    async def check(self) -> None:
        """Raise `StoreError` unless the database can be written to. Those who ask at once share one try."""
        if self._checking is None or self._checking.done():
            self._checking = asyncio.create_task(self._try_check())
        if (failure := await asyncio.shield(self._checking)) is not None:
            raise StoreError(*failure.args)

    async def _try_check(self) -> StoreError | None:
        try:
            await self._check()
        except StoreError as error:
            return error
        return None

    @abstractmethod
    async def _check(self) -> None: ...
