"""Compressing pages and long answers, for a server that has no proxy to do it."""

import re

from aiohttp import web
from aiohttp.typedefs import Handler

SMALLEST = 1400
"""Anything less fits in one packet anyway."""
_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))", re.IGNORECASE)


def takes_gzip(request: web.Request) -> bool:
    return _GZIP.search(request.headers.get("Accept-Encoding", "")) is not None


@web.middleware
async def compressed(request: web.Request, handler: Handler) -> web.StreamResponse:
    response = await handler(request)
    made_now = isinstance(response, web.Response) and "ETag" not in response.headers
    if made_now and (response.content_length or 0) >= SMALLEST and takes_gzip(request):
        response.enable_compression(web.ContentCoding.gzip)
    return response
