"""Origins, headers and limits."""

import asyncio
import socket
from pathlib import Path

import aiohttp
import pytest

from idoubtit.server.routes import sockets
from idoubtit.server.sockets import client as client_module
from tests.support.players import Player, new_token, open_table, seat_friends

ELSEWHERE = {"Origin": "https://elsewhere.example"}


def new_table(**changes):
    return {"token": new_token(), "players": [{"name": "Ann"}]} | changes


async def test_another_sites_page_can_neither_post_nor_connect(http, server):
    url = f"{server.url}/api/tables"
    for origin in (ELSEWHERE, {"Origin": "null"}, {"Origin": "http://127.0.0.1:1"}):
        assert (await http.post(url, json=new_table(), headers=origin)).status == 403
    created = await http.post(url, json=new_table(), headers={"Origin": server.url})
    with pytest.raises(aiohttp.WSServerHandshakeError) as refused:
        await http.ws_connect(f"{url}/{(await created.json())['code']}/socket", headers=ELSEWHERE)
    assert refused.value.status == 403


@pytest.mark.parametrize("path", ["/", "/family", "/rules", "/tracker", "/review", "/t/a-b-c", "/nowhere"])
async def test_every_page_has_a_strict_policy(http, server, path):
    response = await http.get(server.url + path)
    policy = response.headers["Content-Security-Policy"]
    assert response.status == (404 if path == "/nowhere" else 200)
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    assert "built-in method" not in await response.text()


async def test_a_token_is_neither_stored_nor_sent(http, server):
    friends = await seat_friends(http, server)
    stored = b"".join(path.read_bytes() for path in Path(server.db).parent.iterdir())
    assert b"Ben" in stored
    for friend in friends:
        assert friend.token.encode() not in stored
        assert not any(friend.token in text for other in friends for text in other.raw)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"token": "short"}, "token"),
        ({"mode": "solo"}, "2 to 10 players"),
        ({"players": [{"bot": "easy"}]}, "one person"),
        ({"players": [{"name": "Al"}, {"name": "AL"}], "mode": "family"}, "already called"),
        ({"settings": {"preset": "snap"}}, "not a preset"),
        ({"settings": {"window": -1}}, "window"),
        ({"settings": {"rules": {"decks": 9}}}, "1 to 4"),
        ({"settings": {"rules": {"self": 9}}}, "not a setting"),
    ],
)
async def test_a_bad_table_is_refused_with_the_cause(http, server, changes, cause):
    response = await http.post(f"{server.url}/api/tables", json=new_table(**changes))
    assert response.status == 400
    assert cause in (await response.json())["message"]


async def test_a_large_body_is_refused(http, server):
    assert (await http.post(f"{server.url}/api/tables", data=b" " * 9000)).status == 413


async def test_new_tables_are_limited_for_a_time(http, server):
    statuses = [(await http.post(f"{server.url}/api/tables", json=new_table())).status for _ in range(601)]
    assert statuses == [201] * 600 + [429]
    await server.advance(10_000)
    assert (await http.post(f"{server.url}/api/tables", json=new_table())).status == 201


async def test_guessing_codes_is_cut_off_but_the_seated_still_get_in(http, server):
    ann = await open_table(http, server)
    farewells = [(await Player(http, server, number).connect()).bye for number in range(251)]
    assert farewells == ["no-table"] * 250 + ["slow-down"]
    assert (await Player(http, server, ann.code).connect()).bye == "slow-down"
    assert (await http.get(f"{server.url}/api/tables/{ann.code}/games/1/record")).status == 429
    assert (await ann.again().connect()).me == ann.me


async def test_watchers_and_tabs_are_limited(http, server):
    ann = await open_table(http, server)
    watchers = [await Player(http, server, ann.code).connect() for _ in range(251)]
    assert [watcher.bye for watcher in watchers] == [None] * 250 + ["crowded"]
    tabs = [await ann.again().connect() for _ in range(8)]
    await ann.until_bye()
    assert (ann.bye, tabs[-1].me) == ("replaced", ann.me)


async def test_a_flood_or_a_huge_message_ends_only_that_socket(http, server):
    ann, ben, cy = await seat_friends(http, server)
    for _ in range(125):
        await ben.socket.send_json({"type": "ping"})
    await ben.until_bye()
    assert ben.bye == "slow-down"
    await cy.socket.send_str("x" * 5000)
    assert (await cy.socket.receive()).data == 1009
    assert await ann.claim() == "ok"


@pytest.mark.parametrize(
    ("hello", "code"),
    [({"protocol": 2}, "protocol"), ({"type": "ping"}, "malformed"), ({"token": "x"}, "malformed")],
)
async def test_a_bad_hello_is_told_why(http, server, hello, code):
    ann = await open_table(http, server)
    assert (await ann.again().connect(**hello)).bye == code


async def test_a_slow_reader_is_dropped_and_can_resync(http, server, monkeypatch):
    def with_a_small_buffer(websocket, transport):
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        return client_module.SocketClient(websocket, transport)

    monkeypatch.setattr(sockets, "SocketClient", with_a_small_buffer)
    monkeypatch.setattr(client_module, "MAX_BACKLOG", 16_000)
    ann, ben = await seat_friends(http, server, 2, bots=["easy"] * 8)
    room = server.hub.rooms[ann.code]
    slow = room.audience.clients[1]
    ben.socket.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    for turn in range(2000):
        await ann.ask("lock", on=turn % 2 == 0)
        server.clock.advance(40)
        await asyncio.sleep(0)
        if slow not in room.audience.clients:
            break
    assert slow not in room.audience.clients
    assert (await ben.again().connect()).you["hand"] == ben.you["hand"]


async def test_a_message_of_any_length_arrives_whole(http, server):
    ann, _ = await seat_friends(http, server, 2)
    client = server.hub.rooms[ann.code].audience.clients[0]
    for size in (125, 126, 65535, 65536):
        text = '{"type":"long","text":""}'
        padding = "." * (size - len(text))
        client.send(text.replace('""', f'"{padding}"').encode())
        assert (await ann.until(lambda message: message["type"] == "long"))["text"] == padding
