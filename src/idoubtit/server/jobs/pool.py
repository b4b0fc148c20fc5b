"""A few workers of one priority, which start when they are needed and are replaced when they break.

Neither `ProcessPoolExecutor` nor Pebble: both break for good if an idle worker dies, and neither notices
one that stalls before it has taken up its job.
"""

import asyncio

from idoubtit.server.jobs.worker import Lost, Worker


class Pool:
    """Another worker starts only when each has `holders_each`, so a small server runs one."""

    def __init__(self, size: int, niceness: int, holders_each: int = 1) -> None:
        self._size, self._niceness, self._holders_each = size, niceness, holders_each
        self._holders: dict[Worker, int] = {}
        self._closed = False

    @property
    def workers(self) -> list[Worker]:
        return [worker for worker in self._holders if not worker.broken]

    def take(self) -> Worker:
        """The least busy and, of those, the last to be used, since its caches are warm."""
        if self._closed:
            raise Lost
        workers = self.workers
        if len(workers) < self._size and all(self._holders[each] >= self._holders_each for each in workers):
            worker = Worker(self._niceness)
            worker.life.add_done_callback(lambda _: self._holders.pop(worker))
        else:
            worker = min(reversed(workers), key=self._holders.__getitem__)
        self._holders[worker] = self._holders.get(worker, 0) + 1
        return worker

    def give_back(self, worker: Worker) -> None:
        if not worker.broken:
            self._holders[worker] = self._holders.pop(worker) - 1

    def stop_idle(self) -> None:
        for worker in self.workers:
            if not self._holders[worker]:
                worker.stop()

    async def close(self) -> None:
        self._closed = True
        for worker in self.workers:
            worker.stop()
        await asyncio.gather(*(worker.life for worker in self._holders), return_exceptions=True)
