"""When to collect garbage. With thousands of sockets, even a young collection pauses every table."""

import asyncio
import gc
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from aiohttp import web

LOOK_SECONDS = 5
CALM = 0.2
"""The share of a core below which a pause troubles few."""
MOST_WASTE = 4_000_000
"""In blocks of memory, which is about 400 MB."""
FEWEST_CLOSED = 500


class Litter:
    """A closed socket leaves about 15 kB in reference cycles, inside aiohttp."""

    def __init__(self) -> None:
        self.open = self.closed = 0

    @contextmanager
    def socket(self) -> Iterator[None]:
        self.open += 1
        try:
            yield
        finally:
            self.open -= 1
            self.closed += 1

    @property
    def piled_up(self) -> bool:
        """Waiting until as many have closed as are open bounds both the waste and the pauses."""
        return self.closed >= max(FEWEST_CLOSED, self.open)


LITTER = web.AppKey("litter", Litter)


def is_due(blocks: int, least: int, busy: float) -> bool:
    """Play makes no cycles, so little is lost by waiting until memory has doubled and the server is calm."""
    return blocks > 2 * least and (busy < CALM or blocks > least + MOST_WASTE)


async def collect_seldom(litter: Litter) -> None:
    gc.freeze()
    gc.disable()
    least = sys.getallocatedblocks()
    while True:
        cpu = time.process_time()
        await asyncio.sleep(LOOK_SECONDS)
        blocks = sys.getallocatedblocks()
        if litter.piled_up or is_due(blocks, least, (time.process_time() - cpu) / LOOK_SECONDS):
            gc.collect()
            litter.closed = 0
            least = sys.getallocatedblocks()
        least = min(least, blocks)
