"""Compressing pages and long answers, for a server that has no proxy to do it."""

from aiohttp import web
from aiohttp.typedefs import Handler
from webob.acceptparse import create_accept_encoding_header

SMALLEST = 1400
"""Anything less fits in one packet anyway."""


def takes(request: web.Request, encoding: str) -> bool:
    taken = create_accept_encoding_header(request.headers.get("Accept-Encoding", ""))
    return bool(taken and taken.acceptable_offers([encoding]))


@web.middleware
async def compressed(request: web.Request, handler: Handler) -> web.StreamResponse:
    response = await handler(request)
    made_now = isinstance(response, web.Response) and "ETag" not in response.headers
    if made_now and (response.content_length or 0) >= SMALLEST and takes(request, "gzip"):
        response.enable_compression(web.ContentCoding.gzip)
    return response
