"""Who a request is really from, and what it asked for, when it came through a proxy or a tunnel."""

import logging
from collections.abc import Sequence
from functools import cache
from ipaddress import IPv4Address, IPv6Address, ip_address

from aiohttp import web
from aiohttp.typedefs import Handler

from idoubtit.server.app_keys import CONFIG
from idoubtit.server.config import Network

log = logging.getLogger(__name__)


def _address(text: str) -> IPv4Address | IPv6Address | None:
    """As proxies write it: perhaps with a port, and then with brackets round an IPv6 address."""
    text = text.strip()
    if text.startswith("["):
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


def _trusted(address: IPv4Address | IPv6Address | None, proxies: Sequence[Network]) -> bool:
    return address is not None and any(address in network for network in proxies)


@web.middleware
async def forwarded(request: web.Request, handler: Handler) -> web.StreamResponse:
    if "X-Forwarded-For" not in request.headers and "X-Forwarded-Proto" not in request.headers:
        return await handler(request)
    proxies, sender = request.app[CONFIG].trusted_proxies, _address(request.remote or "")
    if not _trusted(sender, proxies):
        if sender is not None and sender.is_loopback:
            _warn_once()
        return await handler(request)
    # Each proxy adds on the right, so everything left of the first stranger is that stranger's invention.
    hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
    while hops and _trusted(sender, proxies) and (earlier := _address(hops.pop())) is not None:
        sender = earlier
    return await handler(request.clone(remote=str(sender), scheme=asked_scheme(request)))


@cache
def _warn_once() -> None:
    log.warning(
        "--trusted-proxy does not name the proxy or tunnel here, so its visitors share one set of limits"
    )


def _first(request: web.Request, header: str) -> str:
    return request.headers.get(header, "").partition(",")[0].strip()


def asked_host(request: web.Request) -> str:
    """As in the browser's address bar. Anybody's word will do for this and the scheme, since they only shape
    the answer to that same request.
    """
    return _first(request, "X-Forwarded-Host") or request.host


def asked_scheme(request: web.Request) -> str:
    return "https" if _first(request, "X-Forwarded-Proto").lower() == "https" else "http"
