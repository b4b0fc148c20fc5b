"""The address that friends can reach, and its QR code."""

import io
import ipaddress
import re
from typing import Literal, TypeAlias

import ifaddr
import segno
from aiohttp import web
from yarl import URL

from idoubtit.server.app_keys import CONFIG
from idoubtit.server.routes.proxies import asked_host, asked_scheme

Reach: TypeAlias = Literal["here", "network", "anywhere"]

_HOME_NAMES = (".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain", ".fritz.box")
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
        return host.rpartition(".")[2] == "localhost"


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
        return str(URL(f"{asked_scheme(request)}://{asked_host(request)}").origin())
    except ValueError:
        return ""


def reach_of(host: str) -> Reach:
    if is_loopback(host):
        return "here"
    try:
        return "anywhere" if ipaddress.ip_address(host).is_global else "network"
    except ValueError:
        return "network" if "." not in host or host.endswith(_HOME_NAMES) else "anywhere"


def invitation_link(request: web.Request, code: str) -> tuple[str, Reach]:
    """The link, and from where it can be opened."""
    config, url = request.app[CONFIG], URL(site_address(request) or "http://localhost") / "t" / code
    listens_widely = config.public_url is None and not is_loopback(config.host)
    if listens_widely and is_loopback(url.host or "") and (addresses := home_addresses()):
        url = url.with_host(addresses[0])
    return str(url), reach_of(url.host or "")


def qr_svg(link: str) -> bytes:
    drawing = io.BytesIO()
    segno.make(link, micro=False).save(drawing, kind="svg", border=3, light="#fff", omitsize=True)
    return drawing.getvalue()
