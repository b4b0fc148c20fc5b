"""Noticing a connection that has died silently.

aiohttp's own heartbeat ties each socket into a reference cycle, which only a full collection frees.
"""

import asyncio
import time

from aiohttp import WSMsgType

from idoubtit.server.live.client import Client

QUIET_SECONDS = 5.0
"""A ping follows this much silence, and has half as long again for its answer."""


class Heartbeat:
    """It keeps real time, whatever the tables' clock says."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._listening_since: float | None = None

    def listening(self) -> None:
        self._listening_since = time.monotonic()

    def heard(self) -> None:
        """Until the server listens again, the silence is not the client's."""
        self._listening_since = None

    async def beat(self) -> None:
        while True:
            since = self._listening_since
            quiet = 0.0 if since is None else time.monotonic() - since
            if quiet < QUIET_SECONDS:
                await asyncio.sleep(max(QUIET_SECONDS - quiet, 0.001))
                continue
            self._client.send(b"", WSMsgType.PING)
            await asyncio.sleep(QUIET_SECONDS / 2)
            if self._listening_since == since:
                return self._client.drop()
