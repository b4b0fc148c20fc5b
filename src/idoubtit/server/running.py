"""Running the server as a process: listening, announcing itself, and stopping cleanly."""

import asyncio
import errno
import gc
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

from aiohttp import web

from idoubtit.server.app import make_app
from idoubtit.server.config import Config
from idoubtit.server.stores.base import StoreError


class CannotServe(Exception):
    """One line that says why."""


def run(config: Config, ready: Callable[[int], None]) -> None:
    """Serve until SIGTERM or Ctrl-C. `ready` is given the port."""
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
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=loop_factory) as runner:
        runner.run(_serve(config, ready))


async def _serve(config: Config, ready: Callable[[int], None]) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    # No access log: its paths would hold table codes.
    runner = web.AppRunner(make_app(config), access_log=None, shutdown_timeout=3)
    try:
        await runner.setup()
    except StoreError as error:
        raise CannotServe(str(error)) from error
    try:
        await _listen(runner, config)
        # A full collection over thousands of sockets pauses every table, so make collections rare.
        gc.freeze()
        gc.set_threshold(50_000, 20, 100)
        ready(runner.addresses[0][1])
        await stop.wait()
    finally:
        await runner.cleanup()


async def _listen(runner: web.AppRunner, config: Config) -> None:
    try:
        await web.TCPSite(runner, config.host, config.port, backlog=4096).start()
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        if number == errno.EADDRINUSE:
            raise CannotServe(f"port {config.port} is already in use: choose another with --port") from error
        cause = os.strerror(number) if number > 0 else "no such address"
        raise CannotServe(f"cannot listen on {config.host} port {config.port}: {cause}") from error
