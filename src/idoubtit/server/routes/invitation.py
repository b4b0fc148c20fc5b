"""The address that friends can reach, and its QR code."""

import io
import ipaddress
import re

import ifaddr
import segno
from aiohttp import web

from idoubtit.server.app_keys import CONFIG

# Adapters of containers, virtual machines and VPNs: first as Unix names them, then as Windows describes them.
_VIRTUAL = re.compile(
    r"^(docker|podman|br-|bridge|veth|virbr|lx[cd]|incus|cni|flannel|vmnet|vmenet|vbox|vnic|"
    r"u?tun|tap|wg|zt|feth|ppp|ipsec|ham\d)"
    r"|virtual|vmware|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|nordlynx|anyconnect|loopback",
    re.IGNORECASE,
)


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def home_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest home network first. No connection is made."""
    found = [
        (_unlikeliness(ip.ip, adapter.name, adapter.nice_name, ip.nice_name), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not (address := ipaddress.ip_address(ip.ip)).is_loopback
        and not address.is_link_local
    ]
    return [address for _, address in sorted(found)]


def _unlikeliness(address: str, *names: str) -> tuple[bool, ...]:
    return (
        any(map(_VIRTUAL.search, names)),
        not ipaddress.ip_address(address).is_private,
        # At home that is the router's. A machine that has it has made the network itself, by whatever name.
        address.endswith(".1"),
        not address.startswith("192.168."),
    )


def site_address(request: web.Request) -> str:
    """Without a slash at the end. It is empty if the request's host is no address at all."""
    if (public := request.app[CONFIG].public_url) is not None:
        return public.rstrip("/")
    try:
        return str(request.url.origin())
    except ValueError:
        return ""


def invitation_link(request: web.Request, code: str) -> tuple[str, bool]:
    """The link, and whether another device can open it."""
    config = request.app[CONFIG]
    if config.public_url is not None:
        return f"{site_address(request)}/t/{code}", True
    url = request.url.origin() / "t" / code
    if not is_loopback(url.host or ""):
        return str(url), True
    addresses = [] if is_loopback(config.host) else home_addresses()
    return (str(url.with_host(addresses[0])), True) if addresses else (str(url), False)


def qr_svg(link: str) -> bytes:
    drawing = io.BytesIO()
    segno.make(link, micro=False).save(drawing, kind="svg", border=3, light="#fff", omitsize=True)
    return drawing.getvalue()
