"""Putting the server together."""

from collections import Counter
from collections.abc import AsyncIterator
from random import Random, SystemRandom

from aiohttp import web

from idoubtit.server.app_keys import CLOCK, CONFIG
from idoubtit.server.clock import Clock
from idoubtit.server.config import Config
from idoubtit.server.live.hub import HUB, Hub
from idoubtit.server.ops.gc_timing import SocketGarbage
from idoubtit.server.routes import (
    guards,
    installing,
    pages,
    proxies,
    puzzles_page,
    rendering,
    review_page,
    rules_page,
    seats,
    slow_work,
    sockets,
    static_files,
    tables,
    tracker_page,
)
from idoubtit.server.stores import store_for


def make_app(config: Config, clock: Clock | None = None, random: Random | None = None) -> web.Application:
    app = web.Application()
    app[CONFIG] = config
    app[CLOCK] = clock or Clock()
    app[HUB] = Hub(config, store_for(config.db, app[CLOCK]), app[CLOCK], random or SystemRandom())
    app[sockets.OPEN_SOCKETS] = Counter()
    app[sockets.GARBAGE] = SocketGarbage()
    if config.trusted_proxies:
        app.middlewares.append(proxies.forwarded)
    guards.setup(app)
    rendering.setup(app)
    app.middlewares.append(pages.not_found)
    app.cleanup_ctx.append(_run_hub)
    app.on_shutdown.append(_drain)
    for module in (
        pages,
        tables,
        sockets,
        seats,
        tracker_page,
        rules_page,
        review_page,
        puzzles_page,
        installing,
    ):
        app.add_routes(module.routes)
    for module in (slow_work, puzzles_page, static_files):
        module.setup(app)
    return app


async def _run_hub(app: web.Application) -> AsyncIterator[None]:
    await app[HUB].start()
    yield
    await app[HUB].stop()


async def _drain(app: web.Application) -> None:
    await app[HUB].drain()
