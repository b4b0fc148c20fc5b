"""The address that friends can reach, and its QR code."""

import io
import ipaddress

import ifaddr
import segno
from aiohttp import web

from idoubtit.server.keys import CONFIG

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "utun", "tun", "tailscale")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def home_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest home network first. No connection is made."""
    found = [
        (adapter.name.startswith(_VIRTUAL), not address.is_private, not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not (address := ipaddress.ip_address(ip.ip)).is_loopback
        and not address.is_link_local
    ]
    return [address for *_, address in sorted(found)]


def invitation_link(request: web.Request, code: str) -> tuple[str, bool]:
    """The link, and whether another device can open it."""
    config = request.app[CONFIG]
    if config.public_url is not None:
        return f"{config.public_url.rstrip('/')}/t/{code}", True
    url = request.url.origin() / "t" / code
    if not is_loopback(url.host or ""):
        return str(url), True
    addresses = [] if is_loopback(config.host) else home_addresses()
    return (str(url.with_host(addresses[0])), True) if addresses else (str(url), False)


def qr_svg(link: str) -> bytes:
    drawing = io.BytesIO()
    segno.make(link, micro=False).save(drawing, kind="svg", border=3, light="#fff", omitsize=True)
    return drawing.getvalue()
