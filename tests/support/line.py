"""A connection that a test can cut."""

import asyncio
import contextlib


class Line:
    """A relay in front of the server, at `url`."""

    def __init__(self, site):
        self._site, self._open, self._cut = site, set(), False
        self._carrying = asyncio.Event()
        listener = site.run(asyncio.start_server(self._relay, "127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
        self.mend()

    def fall_silent(self):
        """As in a tunnel: nothing is closed, and all that was sent arrives once it is mended."""
        self._site.run(self._set(carrying=False, cut=False))

    def cut(self):
        """As when the server stops: every connection is closed."""
        self._site.run(self._set(carrying=True, cut=True))

    def mend(self):
        self._site.run(self._set(carrying=True, cut=False))

    async def _set(self, carrying, cut):
        self._cut = cut
        (self._carrying.set if carrying else self._carrying.clear)()
        for writer in list(self._open) if cut else ():
            writer.close()

    async def _relay(self, near_in, near_out):
        if self._cut:
            near_out.close()
            return
        far_in, far_out = await asyncio.open_connection("127.0.0.1", self._site.server.port)
        self._open |= {near_out, far_out}
        await asyncio.gather(
            self._carry(near_in, far_out), self._carry(far_in, near_out), return_exceptions=True
        )
        self._open -= {near_out, far_out}

    async def _carry(self, source, sink):
        with contextlib.closing(sink):
            while data := await source.read(65536):
                await self._carrying.wait()
                sink.write(data)
