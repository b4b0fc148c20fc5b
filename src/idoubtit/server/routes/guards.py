"""What keeps strangers and floods out: origins, security headers and sizes."""

from typing import TypeVar

from aiohttp import web
from aiohttp.typedefs import Handler
from msgspec import DecodeError, json
from yarl import URL

from idoubtit import words
from idoubtit.server.app_keys import CONFIG
from idoubtit.server.routes.proxies import asked_host
from idoubtit.tables.refusal import Refusal

T = TypeVar("T")

MAX_BODY = 8000

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
}
_STATUS = {
    "origin": 403, "locked": 403, "no-table": 404, "no-game": 404, "no-copy": 404, "playing": 409,
    "damaged": 410, "too-large": 413, "slow-down": 429, "unavailable": 503, "full": 503, "restarting": 503,
}  # fmt: skip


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
        answer = {"code": refusal.code, "message": str(refusal), "words": refusal.words}
        response = json_response(answer, _STATUS.get(refusal.code, 400))
        if refusal.retry_seconds is not None:
            response.headers["Retry-After"] = str(refusal.retry_seconds)
        return response


def json_response(answer: object, status: int = 200) -> web.Response:
    return web.Response(status=status, body=json.encode(answer), content_type="application/json")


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
    raise Refusal("too-large", words.message("refused_too_large", size=limit // 1000))


async def read_json(request: web.Request, kind: type[T], limit: int = MAX_BODY) -> T:
    try:
        return json.decode(await read_body(request, limit), type=kind)
    except (DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal("malformed", words.verbatim(str(error)[:200])) from error


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers["Server"] = "idoubtit"


def setup(app: web.Application) -> None:
    app.middlewares.append(_guard)
    app.on_response_prepare.append(_add_headers)
