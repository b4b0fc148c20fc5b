"""The coach inside a game. It is given one seat's record, and so knows only what that seat has seen."""

from typing import Any

from aiohttp import web

from idoubtit.server import workers
from idoubtit.server.coaching import advice_for


async def advise(request: web.Request, record: str) -> dict[str, Any]:
    """A `coaching.Advice`, as JSON would hold it. Raises `workers.Unavailable` if the server is too busy."""
    return await workers.run(request, advice_for, record)
