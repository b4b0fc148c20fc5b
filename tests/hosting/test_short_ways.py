"""The short ways onto the internet: Caddy, and a stand-in for a tunnel."""

import asyncio
import os
import re
import shutil
import ssl
import subprocess
from contextlib import suppress
from ipaddress import ip_network
from pathlib import Path
from types import SimpleNamespace

import aiohttp
import pytest

from bench.common.scratch_servers import free_port
from idoubtit.server.routes.invitation import reach_of
from idoubtit.server.routes.table_lookup import WRONG_CODES
from tests.hosting.helpers import eventually, is_listening, make_certificate, play_claim, spread, visitor

LOOPBACK = (ip_network("127.0.0.1"),)
PUBLIC = "quiet-river.tunnel.example"
EXAMPLE = Path(__file__).parents[2] / "deploy" / "Caddyfile"


async def play_a_game(http, front):
    """Gives the lobby's invitation."""
    friends = await spread(http, [front], 3, rules={"hand-size": 2})
    while not friends[0].game["over"]:
        await play_claim(friends)
    code = friends[0].code
    assert " claims " in await (await http.get(f"{front.url}/api/tables/{code}/games/1/record")).text()
    return code, await (await http.get(f"{front.url}/page/tables/{code}/invitation")).json()


async def check_limits_are_apart(guesser, neighbour, front):
    for number in range(WRONG_CODES.burst + 1):
        path = f"{front.url}/page/tables/{number}/invitation"
        response = await guesser.get(path, headers={"X-Forwarded-For": f"192.0.2.{number}"})
    assert (response.status, (await neighbour.get(path)).status) == (429, 404)
    elsewhere = await neighbour.post(f"{front.url}/api/tables", headers={"Origin": "https://example.org"})
    assert elsewhere.status == 403


@pytest.fixture
async def caddy(serve, file, tmp_path):
    """The example file, but kept to loopback and with a certificate of the test's own."""
    if shutil.which("caddy") is None:
        pytest.skip("Caddy is not installed")
    server, port = await serve(file, trusted_proxies=LOOPBACK), free_port()
    certificate, _ = make_certificate(tmp_path)
    site = EXAMPLE.read_text()
    for old, new in {
        "\n{\n": "\n{\n admin off\n auto_https off\n",
        "cheat.example.org {": f"https://:{port} {{\n bind 127.0.0.1\n tls fullchain.pem privkey.pem",
        "127.0.0.1:8052": f"127.0.0.1:{server.port}",
    }.items():
        assert site.count(old) == 1
        site = site.replace(old, new)
    (tmp_path / "Caddyfile").write_text(site)
    home = {name: str(tmp_path) for name in ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME")}
    with (
        (log := tmp_path / "caddy.log").open("w") as errors,
        subprocess.Popen(["caddy", "run"], cwd=tmp_path, env=os.environ | home, stderr=errors) as process,
    ):
        try:
            await eventually(lambda: is_listening(process, port))
            tls = ssl.create_default_context(cafile=certificate)
            yield SimpleNamespace(url=f"https://127.0.0.1:{port}", tls=tls, server=server, log=log)
        finally:
            process.kill()


async def test_through_caddy(caddy):
    async with visitor(caddy, "127.0.0.2") as http, visitor(caddy, "127.0.0.3") as neighbour:
        code, invitation = await play_a_game(http, caddy)
        assert invitation["link"] == f"{caddy.url}/t/{code}"
        await check_limits_are_apart(http, neighbour, caddy)
        await caddy.server.stop()
        secrets = {"Seat-Token": "a-token", "Referer": f"{caddy.url}/t/{code}"}
        assert (await http.get(f"{caddy.url}/t/{code}", headers=secrets)).status == 502
    await eventually(lambda: '"status":502' in caddy.log.read_text())
    assert not [secret for secret in (code, "a-token") if secret in caddy.log.read_text()]


async def start_tunnel(server, keeps_host):
    """Tunnels end TLS far away and add the usual headers. Some keep `Host`, and some move it aside."""

    async def pour(reader, writer):
        with suppress(OSError):
            while data := await reader.read(65536):
                writer.write(data)
        writer.close()

    async def carry(reader, writer):
        head, sender = (await reader.readuntil(b"\r\n\r\n")).decode(), writer.get_extra_info("peername")[0]
        earlier = re.findall(r"X-Forwarded-For: (.*)\r\n", head)
        lines = [line for line in head.split("\r\n") if line and not line.startswith(("Host", "X-Forwarded"))]
        lines += [f"X-Forwarded-For: {', '.join([*earlier, sender])}", "X-Forwarded-Proto: https"]
        lines += (
            [f"Host: {PUBLIC}"] if keeps_host else ["Host: localhost:8052", f"X-Forwarded-Host: {PUBLIC}"]
        )
        if "Upgrade: websocket" not in lines:
            lines.append("Connection: close")
        inner_reader, inner_writer = await asyncio.open_connection("127.0.0.1", server.port)
        inner_writer.write("\r\n".join([*lines, "", ""]).encode())
        await asyncio.gather(pour(reader, inner_writer), pour(inner_reader, writer))

    return await asyncio.start_server(carry, "127.0.0.1", 0)


@pytest.mark.parametrize("keeps_host", [True, False])
async def test_through_a_tunnel(serve, file, keeps_host):
    def far_away(address):
        connector = aiohttp.TCPConnector(local_addr=(address, 0))
        return aiohttp.ClientSession(connector=connector, headers={"Origin": f"https://{PUBLIC}"})

    tunnel = await start_tunnel(await serve(file, trusted_proxies=LOOPBACK), keeps_host)
    front = SimpleNamespace(url=f"http://127.0.0.1:{tunnel.sockets[0].getsockname()[1]}")
    async with far_away("127.0.0.2") as http, far_away("127.0.0.3") as neighbour:
        code, invitation = await play_a_game(http, front)
        assert (invitation["link"], invitation["reach"]) == (f"https://{PUBLIC}/t/{code}", "anywhere")
        await check_limits_are_apart(http, neighbour, front)
    tunnel.close()


@pytest.mark.parametrize(
    ("host", "reach"),
    [
        ("localhost", "here"),
        ("::1", "here"),
        ("192.168.1.20", "network"),
        ("100.64.0.9", "network"),
        ("kitchen.local", "network"),
        ("kitchen", "network"),
        ("cheat.example.org", "anywhere"),
    ],
)
def test_how_far_a_link_reaches(host, reach):
    assert reach_of(host) == reach
