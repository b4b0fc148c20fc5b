"""Answers that took a worker some time, kept so that nobody waits for the same one twice."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Coroutine, Hashable

MAX_BYTES = 32_000_000
_OVERHEAD = 500
"""Counted for each answer besides its bytes, so that tiny ones are bounded too."""


class RecentAnswers:
    """The least recently used go first. Those who ask at the same time share one piece of work."""

    def __init__(self, max_bytes: int = MAX_BYTES) -> None:
        self._room = max_bytes
        self._kept: OrderedDict[Hashable, bytes] = OrderedDict()
        self._under_way: dict[Hashable, asyncio.Task[bytes]] = {}

    async def to(self, question: Hashable, work: Callable[[], Coroutine[None, None, bytes]]) -> bytes:
        """A failure is not kept."""
        if question in self._kept:
            self._kept.move_to_end(question)
            return self._kept[question]
        if question not in self._under_way:
            self._under_way[question] = asyncio.create_task(self._work_out(question, work))
        return await asyncio.shield(self._under_way[question])

    async def _work_out(self, question: Hashable, work: Callable[[], Coroutine[None, None, bytes]]) -> bytes:
        try:
            answer = await work()
        finally:
            del self._under_way[question]
        self._kept[question] = answer
        self._room -= len(answer) + _OVERHEAD
        while self._room < 0:
            self._room += len(self._kept.popitem(last=False)[1]) + _OVERHEAD
        return answer
