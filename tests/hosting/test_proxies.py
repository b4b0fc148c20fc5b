"""Behind a proxy: whose word is taken for an address, and a game through the example nginx file."""

import os
import shutil
import ssl
import subprocess
from ipaddress import ip_network
from pathlib import Path
from types import SimpleNamespace

import pytest
from aiohttp import web
from aiohttp.test_utils import make_mocked_request

from bench.common.scratch_servers import free_port
from idoubtit.server.app_keys import CONFIG
from idoubtit.server.config import Config
from idoubtit.server.routes import limits, proxies
from idoubtit.server.routes.static_files import STATIC
from idoubtit.server.routes.table_lookup import WRONG_CODES
from tests.hosting.helpers import (
    eventually,
    is_listening,
    make_certificate,
    play_claim,
    spread,
    visitor,
)
from tests.support.players import until

EXAMPLE = Path(__file__).parents[2] / "deploy" / "nginx.conf"
NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")


@pytest.mark.parametrize(
    ("peer", "forwarded", "sender"),
    [
        ("10.0.0.1", ["192.0.2.7"], "192.0.2.7"),
        ("192.0.2.9", ["192.0.2.7"], "192.0.2.9"),
        ("10.0.0.1", ["192.0.2.1, 192.0.2.7, 10.0.0.2"], "192.0.2.7"),
        ("10.0.0.1", ["10.0.0.3", "192.0.2.7:5123"], "192.0.2.7"),
        ("::ffff:10.0.0.1", ["[2001:db8::1]:443"], "2001:db8::1"),
        ("10.0.0.1", ["192.0.2.7, unknown:a:b"], "10.0.0.1"),
        ("10.0.0.1", [], "10.0.0.1"),
    ],
)
async def test_a_forwarded_address_is_believed_only_from_a_named_proxy(peer, forwarded, sender):
    async def who(request):
        return request.remote, request.scheme

    app = web.Application()
    app[CONFIG] = Config(db="", trusted_proxies=(ip_network("10.0.0.0/8"),))
    headers = [("X-Forwarded-Proto", "https"), *(("X-Forwarded-For", each) for each in forwarded)]
    request = make_mocked_request("GET", "/", headers, app=app).clone(remote=peer)
    assert await proxies.forwarded(request, who) == (sender, "http" if peer == "192.0.2.9" else "https")


async def test_with_no_proxy_named_a_header_does_not_escape_a_limit(http, serve, file):
    server = await serve(file)
    for number in range(WRONG_CODES.burst + 1):
        path = f"{server.url}/page/tables/{number}/invitation"
        response = await http.get(path, headers={"X-Forwarded-For": f"192.0.2.{number}"})
    assert response.status == 429


async def test_an_address_is_forgotten_once_its_limits_have_recovered(http, serve, file):
    server = await serve(file, trusted_proxies=(ip_network("127.0.0.1"),))

    async def guess(number):
        path = f"{server.url}/page/tables/no-such-code/invitation"
        await http.get(path, headers={"X-Forwarded-For": f"192.0.2.{number}"})
        return len(server.app[limits.BUCKETS][WRONG_CODES])

    assert [await guess(number) for number in range(3)] == [1, 2, 3]
    await server.advance(21_000)
    assert await guess(3) == 1


async def test_invitations_use_the_public_url(http, serve, file):
    server = await serve(file, public_url="https://cheat.example.org")
    ann, _ = await spread(http, [server], 2)
    answer = await (await http.get(f"{server.url}/page/tables/{ann.code}/invitation")).json()
    assert answer["link"] == f"https://cheat.example.org/t/{ann.code}"


@pytest.fixture
async def front(serve, url, tmp_path):
    """nginx on the example file, with only its ports and certificate changed, before two servers."""
    if NGINX is None:
        pytest.skip("nginx is not installed")
    servers = [await serve(url, trusted_proxies=(ip_network("127.0.0.1"),))]
    servers.append(await serve(url, clock=servers[0].clock, **servers[0].config))
    certificate, _ = make_certificate(tmp_path)
    port, site = free_port(), EXAMPLE.read_text()
    for old, new in {
        "listen 80": f"listen 127.0.0.1:{free_port()}",
        "listen 443": f"listen 127.0.0.1:{port}",
        "127.0.0.1:8052": f"127.0.0.1:{servers[0].port}",
        "127.0.0.1:8053": f"127.0.0.1:{servers[1].port}",
        "/etc/letsencrypt/live/cheat.example.org": str(tmp_path),
        "/var/log/nginx": str(tmp_path),
    }.items():
        assert old in site
        site = site.replace(old, new)
    folders = "".join(f"{kind}_temp_path .;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    outer = "daemon off; master_process off; pid nginx.pid; events {}" + (" user root;" * (os.geteuid() == 0))
    logs = "access_log access.log; error_log error.log info;"
    (tmp_path / "nginx.conf").write_text(f"{outer} http {{ {logs} {folders}\n{site} }}")

    with subprocess.Popen([NGINX, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            await eventually(lambda: is_listening(nginx, port))
            tls = ssl.create_default_context(cafile=certificate)
            yield SimpleNamespace(url=f"https://127.0.0.1:{port}", servers=servers, tls=tls)
        finally:
            nginx.terminate()


async def test_a_game_through_nginx_outlives_a_server_and_its_code_is_in_no_log(front, tmp_path):
    async with visitor(front, "127.0.0.2") as http:
        friends = await spread(http, [front], 4, rules={"hand-size": 2})
        code = friends[0].code
        assert [len(server.hub.rooms[code].audience.clients) for server in front.servers] == [2, 2]
        answer = await (await http.get(f"{front.url}/page/tables/{code}/invitation")).json()
        assert answer["link"] == f"{front.url}/t/{code}"
        await play_claim(friends)
        await front.servers[0].stop()
        friends = [await friend.again().connect() for friend in friends]
        while not friends[0].game["over"]:
            await play_claim(friends)
        await until(friends[0], lambda: friends[0].table["round"]["results"])
        record = await (await http.get(f"{front.url}/api/tables/{code}/games/1/record")).text()
        assert record.count(" claims ") == 5
        await front.servers[1].stop()
        assert (await http.get(f"{front.url}/t/{code}")).status == 502
    await eventually(lambda: "status=502" in (tmp_path / "idoubtit.log").read_text())
    assert not [log.name for log in tmp_path.glob("*.log") if code in log.read_text()]


async def test_behind_nginx_each_visitor_has_limits_of_their_own(front):
    path = f"{front.url}/page/tables/no-such-code/invitation"
    async with visitor(front, "127.0.0.2") as guesser, visitor(front, "127.0.0.3") as neighbour:
        for number in range(2 * WRONG_CODES.burst + 4):
            guess = f"{front.url}/page/tables/{number}/invitation"
            response = await guesser.get(guess, headers={"X-Forwarded-For": f"192.0.2.{number % 250}"})
        assert (response.status, (await neighbour.get(path)).status) == (429, 404)
        elsewhere = await neighbour.post(f"{front.url}/api/tables", headers={"Origin": "https://example.org"})
        assert elsewhere.status == 403


async def test_through_nginx_scripts_and_styles_are_compressed_and_can_be_cached(front):
    paths = {
        "/worker.js": "text/javascript",
        f"{STATIC}/pages/table.js": "text/javascript",
        f"{STATIC}/pages/table.css": "text/css",
    }
    async with visitor(front, "127.0.0.2") as http:
        for path, kind in paths.items():
            response = await http.get(f"{front.url}{path}", headers={"Accept-Encoding": "gzip"})
            assert (response.content_type, response.headers["Content-Encoding"]) == (kind, "gzip")
            if path.startswith("/static/"):
                again = await http.get(response.url, headers={"If-None-Match": response.headers["ETag"]})
                assert again.status == 304
