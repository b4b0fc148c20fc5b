"""Whether the server is past its capacity, and what it then turns away: advice first, and then new tables."""

import asyncio
import logging
import math
import time
from collections import Counter
from collections.abc import Callable
from typing import Literal, TypeAlias

from idoubtit import words
from idoubtit.tables.refusal import Refusal

log = logging.getLogger(__name__)

Work: TypeAlias = Literal["advice", "tables"]

SHED_ABOVE: dict[Work, float] = {"advice": 0.4, "tables": 1.0}
"""The strain beyond which each is refused."""
LOOP_SECONDS, SAVING_SECONDS, BOTS_SECONDS = 0.1, 0.2, 1.5
"""A strain of 1: the event loop runs this late, or moves to be saved or bots' questions wait this long."""
LOOK_SECONDS, MEMORY_SECONDS = 0.1, 3.0
RETRY_SECONDS = 30
_SAID_EVERY_SECONDS = 60


class Load:
    """It keeps real time, whatever the tables' clock says."""

    def __init__(self, saving_wait: Callable[[], float], bots_wait: Callable[[], float]) -> None:
        self.strain = 0.0
        self.shed: Counter[Work] = Counter()
        self._saving_wait, self._bots_wait = saving_wait, bots_wait
        self._said_at: dict[Work, float] = {}

    async def watch(self) -> None:
        while True:
            began = time.monotonic()
            await asyncio.sleep(LOOK_SECONDS)
            self.note(time.monotonic() - began - LOOK_SECONDS)

    def note(self, late: float) -> None:
        worst = max(
            late / LOOP_SECONDS, self._saving_wait() / SAVING_SECONDS, self._bots_wait() / BOTS_SECONDS
        )
        now = min(worst, 3.0)  # One long pause, as when a laptop wakes, is no overload.
        self.strain += (now - self.strain) * min((LOOK_SECONDS + late) / MEMORY_SECONDS, 0.1)

    def admit(self, work: Work, has_room: bool = True) -> None:
        if has_room and self.strain <= SHED_ABOVE[work]:
            return
        self.shed[work] += 1
        if time.monotonic() - self._said_at.get(work, -math.inf) >= _SAID_EVERY_SECONDS:
            self._said_at[work] = time.monotonic()
            log.warning("too busy, so turning work away", extra={"cause": work})
        raise Refusal("unavailable", words.message(f"refused_shed_{work}"), RETRY_SECONDS)
