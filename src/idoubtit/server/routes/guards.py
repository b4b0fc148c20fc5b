"""What keeps strangers and floods out: origins, security headers and sizes."""

from typing import TypeVar

from aiohttp import web
from aiohttp.typedefs import Handler
from msgspec import json
from yarl import URL

from idoubtit import words
from idoubtit.api.bodies import MAX_BODY, decoded, too_large
from idoubtit.api.refusals import refused
from idoubtit.game import CheatError
from idoubtit.server.app_keys import CONFIG
from idoubtit.server.routes.proxies import asked_host
from idoubtit.tables.members import hash_token
from idoubtit.tables.refusal import Refusal
from idoubtit.web.policy import policy

T = TypeVar("T")

# A party's page has a table's in a frame.
_POLICY = f"{policy()}; frame-src 'self'; frame-ancestors 'self'"
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
}


def _same_site(request: web.Request) -> bool:
    origin = request.headers.get("Origin")
    if origin is None:
        return True  # Not a browser, so nobody's page is acting for them.
    public = request.app[CONFIG].public_url
    if public is not None and origin == str(URL(public).origin()):
        return True
    # A tunnel may put its own name aside. Another site's page cannot send that header without our leave.
    hosts = {request.host, asked_host(request)}
    return origin.lower() in (f"{scheme}://{host}".lower() for scheme in ("http", "https") for host in hosts)


@web.middleware
async def _guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        acts = request.method not in ("GET", "HEAD") or "Upgrade" in request.headers
        if acts and not _same_site(request):
            raise Refusal("origin", words.message("refused_origin"))
        return await handler(request)
    except Refusal as refusal:
        return refusal_response(refusal)


def refusal_response(error: CheatError) -> web.Response:
    status, body = refused(error)
    response = web.Response(status=status, body=body, content_type="application/json")
    if isinstance(error, Refusal) and error.retry_seconds is not None:
        response.headers["Retry-After"] = str(error.retry_seconds)
    return response


def json_response(answer: object, status: int = 200) -> web.Response:
    return web.Response(status=status, body=json.encode(answer), content_type="application/json")


def tokens_of(request: web.Request) -> list[str]:
    """Their hashes. The pages have a header of their own, since a sign-in proxy may use the usual one."""
    scheme, _, bearer = request.headers.get("Authorization", "").partition(" ")
    given = request.headers.get("Seat-Token", ""), bearer.strip() if scheme.lower() == "bearer" else ""
    return [hash_token(token) for token in given if token and token.isascii()]


async def read_body(request: web.Request, limit: int) -> bytes:
    """The request's body, refused as soon as it is known to be over `limit` bytes."""
    body = bytearray()
    if (request.content_length or 0) <= limit:
        async for chunk in request.content.iter_any():
            body += chunk
            if len(body) > limit:
                break
        else:
            return bytes(body)
    raise too_large(limit)


async def read_json(request: web.Request, kind: type[T], limit: int = MAX_BODY) -> T:
    return decoded(await read_body(request, limit), kind)


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Content-Security-Policy", _POLICY)
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers["Server"] = "idoubtit"


def setup(app: web.Application) -> None:
    app.middlewares.append(_guard)
    app.on_response_prepare.append(_add_headers)
