"""A worker that hangs is replaced, and one that is only slow is left to finish."""

import asyncio
import os
from contextlib import asynccontextmanager

import psutil
import pytest

from idoubtit.server.jobs import hangs, worker_pool
from idoubtit.server.jobs.lane import Lane
from idoubtit.server.jobs.processes import Lost
from tests.support.players import seat_friends


@pytest.fixture(autouse=True)
def _quick_looks(monkeypatch):
    assert hangs.LOOK_SECONDS * (hangs.STILL_LOOKS + 2) < 3
    monkeypatch.setattr(hangs, "LOOK_SECONDS", 0.02)
    monkeypatch.setattr(worker_pool, "NICENESS", 0)


@asynccontextmanager
async def closing(workers):
    try:
        yield workers
    finally:
        await workers.close()


def started_since(before):
    return [child for child in psutil.Process().children() if child not in before]


async def test_a_lane_outlasts_a_long_job_but_not_a_hang_which_is_no_backlog():
    async with closing(Lane(0)) as lane:
        assert await lane.run(sum, range(20_000_000))
        worker = psutil.Process(await lane.run(os.getpid))
        worker.suspend()
        job = lane.run(abs, -1)
        await asyncio.sleep(0)
        assert (lane.wait_seconds > 0, lane.backlog_seconds) == (True, 0)
        with pytest.raises(Lost):
            await asyncio.wait_for(job, 15)
        assert lane.broken and not worker.is_running()


async def test_a_job_is_done_though_every_worker_of_the_pool_has_hung():
    async with closing(worker_pool.Pool()) as pool:
        hung = await asyncio.gather(pool.run("a", os.getpid), pool.run("b", os.getpid))
        for pid in hung:
            psutil.Process(pid).suspend()
        assert await pool.run("a", os.getpid) not in hung
        assert not any(map(psutil.pid_exists, hung))


async def test_advice_comes_though_the_coach_has_hung(http, server):
    before = psutil.Process().children()
    ann, _ = await seat_friends(http, server, 2, coach=True)
    await ann.move("coach")
    (coach,) = started_since(before)
    coach.suspend()
    await ann.move("coach")
    assert "code" not in ann.answer and not coach.is_running()
