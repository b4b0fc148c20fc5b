"""The address that friends can reach, and its QR code."""

import asyncio
import io
import ipaddress
import re
from dataclasses import dataclass
from typing import Literal, TypeAlias

import ifaddr
import segno
from aiohttp import web
from yarl import URL

from idoubtit.server.app_keys import CONFIG
from idoubtit.server.routes.limits import RateLimit
from idoubtit.server.routes.proxies import asked_host, asked_scheme
from idoubtit.server.routes.table_lookup import find_party, find_room

Reach: TypeAlias = Literal["here", "network", "anywhere"]

_HOME_NAMES = (".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain", ".fritz.box")
# Adapters of containers, virtual machines and VPNs: first as Unix names them, then as Windows describes them.
_VIRTUAL = re.compile(
    r"^(docker|podman|br-|bridge|veth|virbr|lx[cd]|incus|cni|flannel|vmnet|vmenet|vbox|vnic|"
    r"u?tun|tap|wg|zt|feth|ppp|ipsec|ham\d)"
    r"|virtual|vmware|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|nordlynx|anyconnect|loopback",
    re.IGNORECASE,
)
_SQUARES = RateLimit(burst=600, per_second=5)

routes = web.RouteTableDef()


@dataclass
class Wifi:
    """Whether other devices can get in just now. `listening.WifiSwitch` changes it."""

    everywhere: bool
    """It was started for more than this machine."""
    opened: list[str] | None = None
    """The addresses that it listens at, if it has been opened since."""
    key: Literal["ready", "away"] | None = None
    """The terminal's key for that, which is away while the server is a job in the background."""

    @property
    def is_open(self) -> bool:
        return self.everywhere or self.opened is not None

    def addresses(self) -> list[str]:
        return home_addresses() if self.everywhere else self.opened or []


WIFI = web.AppKey("wifi", Wifi)


def setup(app: web.Application) -> None:
    app[WIFI] = Wifi(everywhere=not is_loopback(app[CONFIG].host))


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


def invitation_link(request: web.Request, code: str, page: str = "t") -> tuple[str, dict[str, str]]:
    """The link, and for the page, from where it can be opened and what would let phones in."""
    wifi, url = request.app[WIFI], URL(site_address(request) or "http://localhost") / page / code
    if _is_at_the_server(request) and (addresses := wifi.addresses()):
        url = url.with_host(addresses[0])
    reach: dict[str, str] = {"reach": reach_of(url.host or "")}
    if reach["reach"] == "here" and _is_at_the_server(request) and (wifi.is_open or wifi.key == "ready"):
        reach["way"] = "no_network" if wifi.is_open else "key"
    return str(url), reach


def _is_at_the_server(request: web.Request) -> bool:
    host = URL(site_address(request)).host or "localhost"
    return request.app[CONFIG].public_url is None and is_loopback(host)


def qr_svg(link: str) -> bytes:
    drawing = io.BytesIO()
    segno.make(link, micro=False).save(drawing, kind="svg", border=3, light="#fff", omitsize=True)
    return drawing.getvalue()


async def _link_asked_for(request: web.Request) -> tuple[str, dict[str, str]]:
    if request.path.startswith("/page/parties/"):
        return invitation_link(request, (await find_party(request)).code, "p")
    return invitation_link(request, (await find_room(request)).code)


@routes.get("/page/tables/{code}/invitation")
@routes.get("/page/parties/{code}/invitation")
async def invitation(request: web.Request) -> web.Response:
    link, reach = await _link_asked_for(request)
    answer = {"link": link, **reach, "reachable": reach["reach"] != "here"}
    may_change = request.app[WIFI].key is not None and _is_at_the_server(request)
    return web.json_response(answer | {"may_change": True} if may_change else answer)


@routes.get("/page/tables/{code}/qr.svg")
@routes.get("/page/parties/{code}/qr.svg")
async def qr_code(request: web.Request) -> web.Response:
    _SQUARES.check(request)
    link, _ = await _link_asked_for(request)
    return web.Response(body=await asyncio.to_thread(qr_svg, link), content_type="image/svg+xml")
