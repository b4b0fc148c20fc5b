"""Who a request is really from, when it came through a proxy that the server was told to trust."""

from collections.abc import Sequence
from ipaddress import IPv4Address, IPv6Address, ip_address

from aiohttp import web
from aiohttp.typedefs import Handler

from idoubtit.server.app_keys import CONFIG
from idoubtit.server.config import Network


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
    proxies, sender = request.app[CONFIG].trusted_proxies, _address(request.remote or "")
    if not _trusted(sender, proxies):
        return await handler(request)
    # Each proxy adds on the right, so everything left of the first stranger is that stranger's invention.
    hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
    while hops and _trusted(sender, proxies) and (earlier := _address(hops.pop())) is not None:
        sender = earlier
    secure = request.headers.get("X-Forwarded-Proto", "").partition(",")[0].strip().lower() == "https"
    return await handler(request.clone(remote=str(sender), scheme="https" if secure else "http"))
