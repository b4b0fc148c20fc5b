"""A real server on loopback, on a fake clock and a seeded shuffle."""

import asyncio
import threading
from random import Random

from aiohttp import web

from idoubtit.server.app import make_app
from idoubtit.server.config import Config
from idoubtit.server.hub import HUB
from tests.support.clock import FakeClock, rest


class Server:
    def __init__(self, db, clock=None, seed=1, **config):
        self.db, self.config = str(db), config
        self.clock = clock or FakeClock()
        self.random = Random(seed)
        self.port = 0

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def hub(self):
        return self.app[HUB]

    async def start(self):
        self.app = make_app(Config(db=self.db, **self.config), self.clock, self.random)
        self._runner = web.AppRunner(self.app, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def stop(self):
        await self._runner.cleanup()

    async def rest(self):
        await rest(self.hub)

    async def advance(self, ms):
        await self.clock.run_for(ms, self.hub)


async def _cancel_the_rest():
    others = asyncio.all_tasks() - {asyncio.current_task()}
    for task in others:
        task.cancel()
    await asyncio.gather(*others, return_exceptions=True)


class Site:
    """A `Server` in a thread of its own, for tests that drive a browser."""

    def __init__(self, db, **options):
        self.server = Server(db, **options)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self.run(self.server.start())
        self.url = self.server.url

    def run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(60)

    def advance(self, ms):
        self.run(self.server.advance(ms))

    def close(self):
        self.run(self.server.stop())
        self.run(_cancel_the_rest())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
