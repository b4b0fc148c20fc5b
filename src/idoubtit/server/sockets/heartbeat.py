"""Noticing a connection that has died silently.

aiohttp's own heartbeat ties each socket into a reference cycle, which only a full collection frees.
"""

import asyncio
import time

from aiohttp import WSMsgType

from idoubtit.server.sockets.client import SocketClient

QUIET_SECONDS = 5.0
"""A ping follows this much silence, and has half as long again for its answer."""


class Heartbeat:
    """It keeps real time, whatever the tables' clock says."""

    __slots__ = ("_client", "_listening_since", "_timer")

    def __init__(self, client: SocketClient) -> None:
        self._client = client
        self._listening_since: float | None = None
        self._look_in(QUIET_SECONDS)

    def listening(self) -> None:
        self._listening_since = time.monotonic()

    def heard(self) -> None:
        """Until the server listens again, the silence is not the client's."""
        self._listening_since = None

    def stop(self) -> None:
        self._timer.cancel()

    def _look_in(self, seconds: float, pinged: float | None = None, last: bool = False) -> None:
        self._timer = asyncio.get_running_loop().call_later(max(seconds, 0.001), self._look, pinged, last)

    def _look(self, pinged: float | None, last: bool) -> None:
        """`pinged` is when the silence began that a ping has been sent to end."""
        since = self._listening_since
        quiet = 0.0 if since is None else time.monotonic() - since
        if quiet < QUIET_SECONDS:
            self._look_in(QUIET_SECONDS - quiet)
        elif since != pinged:
            self._client.send(b"", WSMsgType.PING)
            self._look_in(QUIET_SECONDS * 0.4, since)
        elif not last:
            # After a pause of the server's own, timers fire before the answers that came in it are read.
            self._look_in(QUIET_SECONDS * 0.1, since, last=True)
        else:
            self._client.drop()
