"""Telling a worker that has hung from one that is only slow.

Silence would not do: on a busy machine a worker of low priority is silent for long, and a new one no faster.
"""

import asyncio
from collections.abc import Callable

import psutil

LOOK_SECONDS = 0.25
STILL_LOOKS = 6
"""Looks are counted, not seconds, so that a pause of the server's own is not held against a worker."""
_AT_WORK = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)


async def until_hung(pid: int, owed: Callable[[], object]) -> None:
    """Returns once the process has owed one job for a while, and has neither run nor been waiting to.

    `owed` gives the job that it should be doing, or `None`.
    """
    job, used, still = None, 0.0, 0
    while still < STILL_LOOKS:
        await asyncio.sleep(LOOK_SECONDS)
        earlier, job = job, owed()
        if job is None:
            continue
        try:
            process = psutil.Process(pid)
            at_work, now_used = process.status() in _AT_WORK, sum(process.cpu_times()[:2])
        except psutil.NoSuchProcess:
            return
        still = 0 if at_work or now_used > used or job is not earlier else still + 1
        used = now_used
