"""When to collect garbage. With thousands of sockets, even a young collection pauses every table."""

import asyncio
import gc
import sys
import time

LOOK_SECONDS = 5
CALM = 0.2
"""The share of a core below which a pause troubles few."""
MOST_WASTE = 4_000_000
"""In blocks of memory, which is about 400 MB."""


def is_due(blocks: int, least: int, busy: float) -> bool:
    """Play makes no cycles, so little is lost by waiting until memory has doubled and the server is calm."""
    return blocks > 2 * least and (busy < CALM or blocks > least + MOST_WASTE)


async def collect_seldom() -> None:
    gc.freeze()
    gc.disable()
    least = sys.getallocatedblocks()
    while True:
        cpu = time.process_time()
        await asyncio.sleep(LOOK_SECONDS)
        blocks = sys.getallocatedblocks()
        if is_due(blocks, least, (time.process_time() - cpu) / LOOK_SECONDS):
            gc.collect()
            least = sys.getallocatedblocks()
        least = min(least, blocks)
