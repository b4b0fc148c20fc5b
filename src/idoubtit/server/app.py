"""Putting the server together."""

from collections.abc import AsyncIterator
from random import Random, SystemRandom

from aiohttp import web

from idoubtit.live.clock import Clock
from idoubtit.server.app_keys import CLOCK, CONFIG, LOAD
from idoubtit.server.config import Config
from idoubtit.server.hub import HUB, Hub
from idoubtit.server.load import Load
from idoubtit.server.routes import (
    calls,
    compressing,
    finished_games,
    guards,
    installing,
    invitation,
    languages,
    limits,
    pages,
    parties,
    people,
    progress,
    proxies,
    seats,
    slow_work,
    sockets,
    static_files,
    table_lookup,
    tables,
)
from idoubtit.server.stores import store_for


def make_app(config: Config, clock: Clock | None = None, random: Random | None = None) -> web.Application:
    """Given its `random`, it repeats itself, so its bots think in this process."""
    app = web.Application()
    app[CONFIG] = config
    app[CLOCK] = clock or Clock()
    slow_work.setup(app)
    bots = app[slow_work.BOTS]
    store, think = store_for(config.db, app[CLOCK]), None if random else bots.answer
    app[LOAD] = Load(lambda: store.wait_seconds, lambda: bots.wait_seconds)
    app[HUB] = Hub(config, store, app[CLOCK], random or SystemRandom(), think)
    app.middlewares.append(proxies.forwarded)
    app.middlewares.append(compressing.compressed)
    guards.setup(app)
    languages.setup(app)
    app.middlewares.append(pages.not_found)
    app.cleanup_ctx.append(_run_hub)
    app.on_shutdown.append(_drain)
    for module in (
        pages,
        invitation,
        tables,
        people,
        finished_games,
        sockets,
        parties,
        seats,
        progress,
        calls,
        installing,
        languages,
        static_files,
    ):
        app.add_routes(module.routes)
    for module in (invitation, limits, table_lookup, sockets, static_files):
        module.setup(app)
    people.setup(app, random or SystemRandom())
    return app


async def _run_hub(app: web.Application) -> AsyncIterator[None]:
    await app[HUB].start()
    yield
    await app[HUB].stop()


async def _drain(app: web.Application) -> None:
    await app[HUB].drain()
