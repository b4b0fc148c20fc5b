"""When to collect garbage. A full collection would pause a thousand tables for a third of a second.

Tables and sockets leave no reference cycles, and a test holds them to that. So it is enough to look often at
the newest objects alone, where a failed request may have left some.
"""

import asyncio
import gc
import sys
import time
from collections.abc import Callable

YOUNG_SECONDS, LOOKS_APART = 0.2, 25
IN_VAIN = 0.01
"""The most of the server's time that may go on looks that find nothing."""
MOST_WASTE = 4_000_000
"""In blocks of memory, which is about 400 MB."""


def is_due(blocks: int, least: int, idle: bool) -> bool:
    """A full collection waits until memory has doubled, and then for a time when it troubles nobody."""
    return blocks > 2 * least and (idle or blocks > least + MOST_WASTE)


async def collect_gently(idle: Callable[[], bool]) -> None:
    gc.freeze()
    gc.disable()
    least, rest_until = sys.getallocatedblocks(), 0.0
    while True:
        for _ in range(LOOKS_APART):
            await asyncio.sleep(YOUNG_SECONDS)
            began = time.monotonic()
            if began < rest_until:
                gc.freeze()  # Set aside unseen, so that the next look is no longer than the last.
            elif not gc.collect(0):
                rest_until = began + (time.monotonic() - began) / IN_VAIN
        blocks = sys.getallocatedblocks()
        if is_due(blocks, least, idle()):
            gc.unfreeze()
            gc.collect()
            least = sys.getallocatedblocks()
        least = min(least, blocks)
