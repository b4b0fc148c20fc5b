"""What keeps strangers and floods out: origins, security headers and rates."""

import ipaddress
from collections import OrderedDict
from typing import TypeVar

from aiohttp import web
from aiohttp.typedefs import Handler
from msgspec import DecodeError, json
from yarl import URL

from idoubtit import words
from idoubtit.server.app_keys import CLOCK, CONFIG
from idoubtit.tables.refusal import Refusal

T = TypeVar("T")

MAX_ADDRESSES = 50_000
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
    "origin": 403, "locked": 403, "no-table": 404, "no-game": 404, "playing": 409, "damaged": 410,
    "too-large": 413, "slow-down": 429, "unavailable": 503, "full": 503, "restarting": 503,
}  # fmt: skip


class Bucket:
    """Allows `burst` at once, and `per_second` from then on."""

    __slots__ = ("_at", "_burst", "_left", "_per_ms")

    def __init__(self, burst: int, per_second: float, now: int) -> None:
        self._burst, self._per_ms = burst, per_second / 1000
        self._left, self._at = float(burst), now

    def take(self, now: int, cost: int = 1) -> bool:
        """With a `cost` of 0, only asks whether one more would be allowed."""
        self._left = min(self._burst, self._left + max(0, now - self._at) * self._per_ms)
        self._at = now
        if self._left < 1:
            return False
        self._left -= cost
        return True

    def is_full(self, now: int) -> bool:
        return self._left + (now - self._at) * self._per_ms >= self._burst


class RateLimit:
    """A `Bucket` for each address. Make one at import; each server keeps its own counts."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second

    def allows(self, request: web.Request, cost: int = 1) -> bool:
        buckets, key = request.app[_BUCKETS], (self, address_of(request))
        now = request.app[CLOCK].now()
        # A full bucket is as good as none, so addresses that have come and gone cost no memory.
        while buckets and (len(buckets) > MAX_ADDRESSES or next(iter(buckets.values())).is_full(now)):
            buckets.popitem(last=False)
        if key not in buckets:
            buckets[key] = Bucket(self._burst, self._per_second, now)
        buckets.move_to_end(key)
        return buckets[key].take(now, cost)

    def check(self, request: web.Request) -> None:
        """Count this request, or refuse it with a 429."""
        if not self.allows(request):
            raise Refusal("slow-down", words.message("refused_too_many_requests"))


_BUCKETS = web.AppKey("buckets", OrderedDict[tuple[RateLimit, str], Bucket])


def address_of(request: web.Request) -> str:
    """Who is asking. An IPv6 household has a whole /64, which counts as one."""
    remote = request.remote or ""
    if ":" not in remote:
        return remote
    address = ipaddress.IPv6Address(remote)
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


def _same_site(request: web.Request) -> bool:
    origin = request.headers.get("Origin")
    if origin is None:
        return True  # Not a browser, so nobody's page is acting for them.
    public = request.app[CONFIG].public_url
    if public is not None and origin == str(URL(public).origin()):
        return True
    return origin.lower() in (f"{scheme}://{request.host}".lower() for scheme in ("http", "https"))


@web.middleware
async def _guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        acts = request.method not in ("GET", "HEAD") or "Upgrade" in request.headers
        if acts and not _same_site(request):
            raise Refusal("origin", words.message("refused_origin"))
        return await handler(request)
    except Refusal as refusal:
        status = _STATUS.get(refusal.code, 400)
        return json_response({"code": refusal.code, "message": str(refusal), "words": refusal.words}, status)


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
    app[_BUCKETS] = OrderedDict()
    app.middlewares.append(_guard)
    app.on_response_prepare.append(_add_headers)
