"""The proofs route, and the worker processes behind it."""

import asyncio
import os
import subprocess
import sys
import time

import aiohttp
import psutil
import pytest

from idoubtit.game import RulesError
from idoubtit.game.rules import check_preset
from idoubtit.server.jobs import tracking, worker_pool
from idoubtit.server.routes import tracker_page
from idoubtit.tracker.reading import TrackingReader
from tests.support.site import Server

RECORD = "players: Ann, Ben, Cy, Di\nfirst: Ben\nme: Ann\nAnn holds A A 3 4 5 5 7 7 9 10 J Q K\n"


@pytest.fixture
async def post(tmp_path):
    server = await Server(tmp_path / "tables.db").start()
    async with aiohttp.ClientSession(server.url) as session:

        async def post(body):
            async with session.post("/page/tracker/proofs", data=body) as response:
                return response.status, await response.json()

        yield post
    await server.stop()


@pytest.fixture
async def pool():
    pool = worker_pool.Pool()
    yield pool
    await pool.close()


async def test_proofs_and_guesses_stay_apart(post):
    status, proved = await post(RECORD + "Ben claims three Aces")
    assert (status, proved["claim"]["verdict"], proved["guess"]) == (200, "impossible", None)
    assert proved["ranks"][0] == {"rank": "A", "claimed": 3, "in_hand": 2, "elsewhere": 0}
    assert proved["next"] == {"seat": 2, "most": {"2": 4}}
    _, open_to_doubt = await post(RECORD + "Ben claims two Aces")
    assert open_to_doubt["claim"]["verdict"] == "possible"
    assert 0 < open_to_doubt["guess"] < 1
    status, refused = await post(RECORD + "Cy claims two Aces")
    assert (status, refused["line"], refused["message"]) == (400, 5, "it is Ben's turn, not Cy's")


async def test_size_and_rate_are_limited(post):
    assert (await post("#" * (tracker_page.MAX_BYTES + 1)))[0] == 413
    statuses = [(await post("\n" * (tracker_page.MAX_LINES + 1)))[0] for _ in range(601)]
    assert (statuses[0], statuses[-1]) == (413, 429)


@pytest.fixture(autouse=True)
def _forget_records():
    tracking._kept.clear()


def test_a_growing_record_is_read_once(monkeypatch):
    tracking.prove(f"{RECORD}Ben claims one Ace\n".encode())
    fed, feed = [], TrackingReader.feed
    monkeypatch.setattr(TrackingReader, "feed", lambda self, line: (fed.append(line), feed(self, line)))
    grown = tracking.prove(f"{RECORD}Ben claims one Ace\nCy claims one Two\n".encode())
    assert fed == ["Cy claims one Two"]
    tracking._kept.clear()
    assert grown == tracking.prove(f"{RECORD}Ben claims one Ace\nCy claims one Two\n".encode())


async def test_a_worker_is_reused_runs_at_low_priority_and_passes_errors_back(pool):
    pid = await pool.run("a", os.getpid)
    with pytest.raises(RulesError, match="not a preset"):
        await pool.run("a", check_preset, "snap")
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        await pool.run("a", divmod, 1, 0)
    assert await pool.run("b", os.getpid) == pid != os.getpid()
    assert psutil.Process(pid).nice() >= 10


async def test_the_pool_outlives_a_dead_worker_and_a_stuck_one(pool):
    with pytest.raises(worker_pool.Unavailable):
        await pool.run("a", os._exit, 1)
    stuck = await pool.run("a", os.getpid)
    pool._job_seconds = 0.05
    with pytest.raises(worker_pool.Unavailable, match="in time"):
        await pool.run("a", time.sleep, 60)
    pool._job_seconds = worker_pool.JOB_SECONDS
    assert not psutil.pid_exists(stuck)
    assert await pool.run("a", abs, -1) == 1


async def test_one_address_cannot_fill_the_pool(pool):
    flood = [asyncio.create_task(pool.run("a", time.sleep, 60)) for _ in range(worker_pool.MAX_JOBS_EACH)]
    await asyncio.sleep(0)
    with pytest.raises(worker_pool.Unavailable, match="busy"):
        await pool.run("a", abs, -1)
    assert await pool.run("b", abs, -1) == 1
    for job in flood:
        job.cancel()
    await asyncio.gather(*flood, return_exceptions=True)


def test_a_busy_worker_leaves_when_the_server_is_killed():
    script = """
import asyncio, os, time
from idoubtit.server.jobs.worker_pool import Pool
async def main():
    pool = Pool()
    pid = await pool.run("a", os.getpid)
    asyncio.get_running_loop().call_later(0.05, lambda: print(pid, flush=True))
    await pool.run("a", time.sleep, 60)
asyncio.run(main())
"""
    with subprocess.Popen(
        [sys.executable, "-c", script], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as server:
        worker = psutil.Process(int(server.stdout.readline()))
        assert worker.is_running()
        server.kill()
        # The worker shares the server's standard error, which therefore ends only when both are gone.
        server.communicate(timeout=15)
