"""When to collect garbage. A full collection over thousands of sockets pauses every table."""

import asyncio
import gc
import sys

LOOK_SECONDS = 30
GROWTH = 2
_NEVER = 2**30


async def collect_seldom() -> None:
    """Young objects are collected often, which is quick. Old ones are seldom in cycles, so they wait until
    memory has doubled, which bounds both the waste and the number of pauses.
    """
    gc.freeze()
    gc.set_threshold(5000, 3, _NEVER)
    least = sys.getallocatedblocks()
    while True:
        await asyncio.sleep(LOOK_SECONDS)
        if sys.getallocatedblocks() > GROWTH * least:
            gc.collect()
            least = sys.getallocatedblocks()
        least = min(least, sys.getallocatedblocks())
