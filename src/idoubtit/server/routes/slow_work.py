"""Handing a request's slow work to the worker processes."""

import asyncio
from collections.abc import Callable

from aiohttp import web

from idoubtit.server.jobs.coaching import Coach
from idoubtit.server.jobs.recent_answers import RecentAnswers
from idoubtit.server.jobs.thinkers import Bots
from idoubtit.server.jobs.worker_pool import Args, Pool, T
from idoubtit.server.routes.limits import address_of

POOL = web.AppKey("workers", Pool)
BOTS = web.AppKey("bots", Bots)
COACH = web.AppKey("coach", Coach)
RECENT = web.AppKey("recent_answers", RecentAnswers)


def setup(app: web.Application) -> None:
    app[POOL], app[BOTS], app[COACH] = Pool(), Bots(), Coach()
    app[RECENT] = RecentAnswers()

    async def close(_: web.Application) -> None:
        await asyncio.gather(app[POOL].close(), app[BOTS].close(), app[COACH].close())

    app.on_cleanup.append(close)


async def run(request: web.Request, function: Callable[[*Args], T], *args: *Args) -> T:
    """`function(*args)` in a worker: a module-level function, with arguments and a result that pickle.

    A `CheatError` is raised again here. `Unavailable` is raised when the pool cannot answer.
    """
    return await request.config_dict[POOL].run(address_of(request), function, *args)
