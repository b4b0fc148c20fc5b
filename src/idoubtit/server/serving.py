"""Running the server as a process: listening, announcing itself, and stopping cleanly."""

import asyncio
import logging
import signal
import sys
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack, suppress
from typing import TypeAlias

from aiohttp import web

from idoubtit.live.log_store import StoreError
from idoubtit.server.app import make_app
from idoubtit.server.app_keys import LOAD
from idoubtit.server.config import Config
from idoubtit.server.hub import HUB
from idoubtit.server.listening import CannotServe, Listeners, WifiSwitch
from idoubtit.server.ops.gc_timing import collect_gently
from idoubtit.server.routes.invitation import WIFI
from idoubtit.server.stores import is_postgres
from idoubtit.words.catalogue import language

log = logging.getLogger(__name__)

SWITCH_SECONDS = 0.0002
"""SQLite's thread needs the GIL several times in a commit, and would wait Python's usual 5 ms for each."""
KEEP_ALIVE_SECONDS = 620
"""A proxy must be the one to close an idle connection, or a request that it sends just then gets a 502.
Caddy waits 2 minutes, cloudflared 90 s and Google's load balancer 10 minutes."""

Attendant: TypeAlias = Callable[[WifiSwitch], Coroutine[None, None, None]]


def run(config: Config, ready: Callable[[int], None], attend: Attendant | None = None) -> None:
    """Serve until SIGTERM or Ctrl-C. `ready` is given the port, and then `attend` runs beside the server."""
    loop_factory = None
    if sys.platform != "win32":
        import resource

        import uvloop

        loop_factory = uvloop.new_event_loop
        # Each player is a file descriptor, and the usual soft limit is 1,024.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = 65536 if hard == resource.RLIM_INFINITY else min(hard, 65536)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    elif is_postgres(config.db):
        # psycopg refuses Windows' usual loop, and its selector loop cannot start a worker.
        import winloop

        loop_factory = winloop.new_event_loop
    sys.setswitchinterval(SWITCH_SECONDS)
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=loop_factory) as runner:
        runner.run(_serve(config, ready, attend))


async def _serve(config: Config, ready: Callable[[int], None], attend: Attendant | None) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    language().read_all()  # Every table's state has some English in it.
    async with AsyncExitStack() as running:
        try:
            app = make_app(config)
            site = await _listen(running, app, config.host, config.port, "--port")
        except StoreError as error:
            raise CannotServe(str(error)) from error
        started = {"port": site.port, "database": "postgresql" if app[HUB].store.shared else "sqlite"}
        if config.metrics_port is not None:
            from idoubtit.server.ops.metrics import make_metrics_app

            metrics = await _listen(
                running,
                make_metrics_app(app[HUB], app[LOAD]),
                config.metrics_host,
                config.metrics_port,
                "--metrics-port",
            )
            started["metrics_port"] = metrics.port
        for chore in (app[LOAD].watch(), collect_gently(lambda: app[HUB].idle)):
            running.callback(asyncio.create_task(chore).cancel)
        log.info("serving", extra=started)
        ready(site.port)
        if attend is not None:
            running.callback(asyncio.create_task(attend(WifiSwitch(site, app[WIFI], config.host))).cancel)
        await stop.wait()
        log.info("stopping")
    log.info("stopped")


async def _listen(
    running: AsyncExitStack, app: web.Application, host: str, port: int, flag: str
) -> Listeners:
    # No access log: its paths would hold table codes.
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=3, keepalive_timeout=KEEP_ALIVE_SECONDS)
    await runner.setup()
    running.push_async_callback(runner.cleanup)
    listeners = Listeners(runner, port, flag)
    await listeners.add(host)
    return listeners
