"""A slow line to a server on loopback. A browser's own throttling would let its service worker past."""

import asyncio
import contextlib
import threading
import time
from asyncio import StreamReader, StreamWriter

PACKET = 1460


class _Direction:
    """All connections share it, and their packets queue in the order in which they come."""

    def __init__(self, delay_s: float, bytes_a_second: float) -> None:
        self._delay_s, self._rate, self._free_at = delay_s, bytes_a_second, 0.0
        self.delivered: list[tuple[float, int]] = []

    def _deliver(self, sink: StreamWriter, packet: bytes) -> None:
        if not sink.is_closing():
            self.delivered.append((time.time(), len(packet)))
            sink.write(packet)

    async def carry(self, source: StreamReader, sink: StreamWriter) -> None:
        loop = asyncio.get_running_loop()
        with contextlib.suppress(ConnectionError):
            while packet := await source.read(PACKET):
                self._free_at = max(self._free_at, loop.time()) + len(packet) / self._rate
                loop.call_at(self._free_at + self._delay_s, self._deliver, sink, packet)
                await asyncio.sleep(self._free_at - loop.time() - 2 * PACKET / self._rate)
        await asyncio.sleep(max(0, self._free_at - loop.time()) + self._delay_s)
        sink.close()


class SlowLine:
    """A relay at `port`. The rates are in bytes a second."""

    def __init__(self, far_port: int, round_trip_s: float, bytes_down: float, bytes_up: float) -> None:
        self._far_port = far_port
        self._down, self._up = (_Direction(round_trip_s / 2, rate) for rate in (bytes_down, bytes_up))
        self._loop = asyncio.new_event_loop()
        self._listener = self._loop.run_until_complete(asyncio.start_server(self._relay, "127.0.0.1", 0))
        self.port: int = self._listener.sockets[0].getsockname()[1]

    def __enter__(self) -> "SlowLine":
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._loop.call_soon_threadsafe(self._listener.close)

    def downloaded(self, since: float, until: float) -> int:
        """The bytes between two times of `time.time`."""
        return sum(size for at, size in self._down.delivered if since <= at <= until)

    async def _relay(self, near_in: StreamReader, near_out: StreamWriter) -> None:
        far_in, far_out = await asyncio.open_connection("127.0.0.1", self._far_port)
        await asyncio.gather(self._up.carry(near_in, far_out), self._down.carry(far_in, near_out))
