"""Answering a call of `api/calls.py`, with no piece of its work done twice."""

from collections.abc import Callable, Coroutine, Iterable, Sequence
from functools import partial
from hashlib import sha256
from typing import TypeAlias

from idoubtit.api.calls import Call
from idoubtit.live.recent_answers import RecentAnswers

Run: TypeAlias = Callable[..., Coroutine[None, None, bytes]]
"""How the host does slow work, given a function and its arguments."""


async def answer(call: Call, posted: bytes, parts: Iterable[str], recent: RecentAnswers, run: Run) -> bytes:
    body = [posted] if call.method == "POST" else []
    # Only somebody who sends the same record gets a kept answer. A reload drops its last line break.
    digest = sha256(posted.rstrip()).digest()

    async def kept(function: Callable[..., bytes], *parts: str, earlier: Sequence[bytes] = ()) -> bytes:
        work = partial(run, function, *body, *parts, *earlier)
        return await recent.to((digest, function, *parts), work)

    earlier = [await kept(*stage) for stage in call.stages(*parts)]
    if call.kept:
        return await kept(call.function, *parts, earlier=earlier)
    given = *body, *parts, *earlier
    return await run(call.function, *given) if call.slow else call.function(*given)
