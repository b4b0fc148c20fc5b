"""The coach's advice, and which seats it keeps to when it cannot follow them all."""

import time
from collections import Counter
from weakref import WeakKeyDictionary

from idoubtit.server.jobs import seats_apart
from idoubtit.server.jobs.thinkers import Thinker
from idoubtit.server.jobs.worker import Lost, Worker
from idoubtit.tables.round import Round

ADVICE_SECONDS, NEWCOMER_SECONDS = 0.6, 0.1
"""The longest queue that advice will join, and the same for a seat that the coach is not following."""
CATCHING_UP = 2
"""Addresses that a worker catches up on at once, and seats for each. The queue shows that cost late."""
SETTLING_SECONDS = 5.0
"""After dropping a seat, the coach takes on none that is far behind for this long."""


class Coach(Thinker):
    NICENESS, SLICE = 15, 60

    def __init__(self) -> None:
        super().__init__()
        self._asking: Counter[str] = Counter()
        self._catching_up: list[tuple[Worker, str]] = []
        self._turned_away: WeakKeyDictionary[Round, set[int]] = WeakKeyDictionary()
        self._full_until = 0.0

    def take_on(self, round: Round, seat: int, address: str) -> bool:
        """Accept a seat's question, or stop following the seat: its next advice would do the work saved.

        Those it is following come first, and whoever fills the queue is the first to be refused.
        """
        worker, far = self._game(round).worker, self._far_behind(round, seat)
        turned_away = self._turned_away.setdefault(round, set())
        following = not far and seat not in turned_away
        share = self._asking[address] / max(self._asking.total(), 1)
        patience = (ADVICE_SECONDS if following else NEWCOMER_SECONDS) * (1 - share / 2)
        if worker.wait_seconds <= patience and (not far or self._may_catch_up(worker, address)):
            turned_away.discard(seat)
            return True
        turned_away.add(seat)
        if following and share <= 0.5:
            self._full_until = time.monotonic() + SETTLING_SECONDS
        return False

    def _may_catch_up(self, worker: Worker, address: str) -> bool:
        addresses = [asker for its_worker, asker in self._catching_up if its_worker is worker]
        taken = max(len(set(addresses)), addresses.count(address))
        return taken < CATCHING_UP and time.monotonic() >= self._full_until

    async def advise(self, round: Round, prompt: int, seat: int, address: str) -> bytes:
        place, far = (self._game(round).worker, address), self._far_behind(round, seat)
        if far:
            self._catching_up.append(place)
        self._asking[address] += 1
        try:
            return await self._ask(round, prompt, [seat], seats_apart.coach)
        except Lost:
            return await self._ask(round, prompt, [seat], seats_apart.coach)
        finally:
            if far:
                self._catching_up.remove(place)
            self._asking[address] -= 1
            if not self._asking[address]:
                del self._asking[address]
