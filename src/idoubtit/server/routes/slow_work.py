"""Handing a request's slow work to the worker processes."""

import asyncio
from collections.abc import Callable

from aiohttp import web

from idoubtit.live.recent_answers import RecentAnswers
from idoubtit.server.jobs.coaching import Coach
from idoubtit.server.jobs.slow_jobs import SlowJobs
from idoubtit.server.jobs.thinkers import Bots
from idoubtit.server.jobs.worker import Args, T
from idoubtit.server.routes.limits import address_of

_JOBS = web.AppKey("slow_jobs", SlowJobs)
BOTS = web.AppKey("bots", Bots)
COACH = web.AppKey("coach", Coach)
RECENT = web.AppKey("recent_answers", RecentAnswers)


def setup(app: web.Application) -> None:
    app[_JOBS], app[BOTS], app[COACH] = SlowJobs(), Bots(), Coach()
    app[RECENT] = RecentAnswers()

    async def close(_: web.Application) -> None:
        await asyncio.gather(app[_JOBS].pool.close(), app[BOTS].pool.close(), app[COACH].pool.close())

    app.on_cleanup.append(close)


async def run(request: web.Request, function: Callable[[*Args], T], *args: *Args) -> T:
    """`function(*args)` in a worker. It is refused as unavailable if none can answer."""
    return await request.config_dict[_JOBS].run(address_of(request), function, *args)
