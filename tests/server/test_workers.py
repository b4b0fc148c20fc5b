"""A worker that dies, hangs or overruns is replaced, and one that is only slow is left to finish."""

import asyncio
import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from idoubtit.game import RulesError
from idoubtit.game.rules import check_preset
from idoubtit.server.jobs import slow_jobs, worker
from idoubtit.server.jobs.pool import Pool
from idoubtit.server.jobs.worker import Lost
from idoubtit.tables.refusal import Refusal
from tests.support.players import seat_friends

NICENESS = slow_jobs.NICENESS


@pytest.fixture(autouse=True)
def _quick_looks(monkeypatch):
    assert worker.LOOK_SECONDS * (worker.STILL_LOOKS + 2) < 3
    monkeypatch.setattr(worker, "LOOK_SECONDS", 0.02)
    monkeypatch.setattr(slow_jobs, "NICENESS", 0)


@pytest.fixture
async def jobs():
    jobs = slow_jobs.SlowJobs()
    yield jobs
    await jobs.pool.close()


def started_since(before):
    return [child for child in psutil.Process().children() if child not in before]


async def test_a_worker_outlasts_a_long_job_but_not_a_hang_which_is_no_backlog(jobs):
    taken = jobs.pool.take()
    assert await taken.run(sum, range(20_000_000))
    process = psutil.Process(await taken.run(os.getpid))
    process.suspend()
    job = taken.run(abs, -1)
    await asyncio.sleep(0)
    assert (taken.wait_seconds > 0, taken.backlog_seconds) == (True, 0)
    with pytest.raises(Lost):
        await asyncio.wait_for(job, 15)
    assert taken.broken and not process.is_running()


async def test_a_job_is_done_though_every_worker_of_the_pool_has_hung(jobs):
    hung = await asyncio.gather(jobs.run("a", os.getpid), jobs.run("b", os.getpid))
    for pid in hung:
        psutil.Process(pid).suspend()
    assert await jobs.run("a", os.getpid) not in hung
    assert not any(map(psutil.pid_exists, hung))


async def test_advice_comes_though_the_coach_has_hung(http, server):
    before = psutil.Process().children()
    ann, _ = await seat_friends(http, server, 2, coach=True)
    await ann.move("coach")
    (coach,) = started_since(before)
    coach.suspend()
    await ann.move("coach")
    assert "code" not in ann.answer and not coach.is_running()


async def test_a_pool_grows_as_its_workers_fill_at_low_priority_and_closing_leaves_nothing():
    before, pool = psutil.Process().children(), Pool(2, NICENESS, holders_each=2)
    taken = [pool.take() for _ in range(6)]
    first, second = pool.workers
    assert taken == [first, first, second, second, second, first]
    pool.give_back(second)
    assert pool.take() is second
    assert psutil.Process(await first.run(os.getpid)).nice() >= 10
    unanswered = second.run(time.sleep, 60)
    await pool.close()
    assert isinstance(unanswered.exception(), Lost) and not started_since(before)
    with pytest.raises(Lost):
        pool.take()


async def test_a_worker_is_reused_and_passes_errors_back(jobs):
    pid = await jobs.run("a", os.getpid)
    with pytest.raises(RulesError, match="not a preset"):
        await jobs.run("a", check_preset, "snap")
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        await jobs.run("a", divmod, 1, 0)
    assert await jobs.run("b", os.getpid) == pid != os.getpid()


async def test_the_pool_outlives_a_dead_worker_an_endless_one_and_one_that_cannot_start(jobs, monkeypatch):
    with pytest.raises(Lost):
        await jobs.run("a", signal.raise_signal, signal.SIGTERM)
    endless = await jobs.run("a", os.getpid)
    with monkeypatch.context() as patch:
        patch.setattr(worker, "JOB_SECONDS", 0.05)
        with pytest.raises(Refusal, match="in time"):
            await jobs.run("a", sum, range(10**12))
        assert not psutil.pid_exists(endless)
        patch.setattr(sys, "executable", os.devnull)
        with pytest.raises(Lost):
            await jobs.run("a", abs, -1)
    assert await jobs.run("a", abs, -1) == 1


async def test_one_address_cannot_fill_the_pool(jobs, monkeypatch):
    monkeypatch.setattr(worker, "STILL_LOOKS", 10**6)
    flood = [asyncio.create_task(jobs.run("a", time.sleep, 60)) for _ in range(slow_jobs.MAX_JOBS_EACH)]
    await asyncio.sleep(0)
    with pytest.raises(Refusal, match="busy"):
        await jobs.run("a", abs, -1)
    assert await jobs.run("b", abs, -1) == 1
    for job in flood:
        job.cancel()
    await asyncio.gather(*flood, return_exceptions=True)
    assert await jobs.run("a", abs, -1) == 1


def test_a_busy_worker_leaves_when_the_server_is_killed():
    script = """
import asyncio, os, time
from idoubtit.server.jobs.slow_jobs import SlowJobs
async def main():
    jobs = SlowJobs()
    pid = await jobs.run("a", os.getpid)
    asyncio.get_running_loop().call_later(0.05, lambda: print(pid, flush=True))
    await jobs.run("a", time.sleep, 60)
asyncio.run(main())
"""
    with subprocess.Popen(
        [sys.executable, "-c", script], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as server:
        assert psutil.Process(int(server.stdout.readline())).is_running()
        server.kill()
        # The worker shares the server's standard error, which therefore ends only when both are gone.
        server.communicate(timeout=15)
