import asyncio
import inspect
import json
import shutil
import socket
import sqlite3
import subprocess
from contextlib import closing, suppress

import aiohttp
import psycopg
import pytest
from typer.testing import CliRunner

from idoubtit.cli import app
from tests.support.players import NAMES, Player, open_table, sync, until


async def idoubtit(*arguments, **env):
    return await asyncio.to_thread(CliRunner().invoke, app, list(map(str, arguments)), env=env)


def make_certificate(folder):
    """For 127.0.0.1, and its own authority. Gives its file and its key's."""
    if shutil.which("openssl") is None:
        pytest.skip("openssl is not installed")
    make = (
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout privkey.pem -out fullchain.pem"
    )
    name = "-subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(f"openssl {make} {name}".split(), cwd=folder, check=True, capture_output=True)
    return folder / "fullchain.pem", folder / "privkey.pem"


def is_listening(process, port):
    assert process.poll() is None
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True


def visitor(front, address):
    connector = aiohttp.TCPConnector(ssl=front.tls, local_addr=(address, 0))
    return aiohttp.ClientSession(connector=connector, headers={"Origin": front.url})


async def sql(db, statement):
    """On either kind of database, from outside the server."""
    if not db.startswith("postgresql://"):
        with closing(sqlite3.connect(db, isolation_level=None)) as file:
            file.execute("PRAGMA foreign_keys=ON")
            return file.execute(statement).fetchall()
    options = {"autocommit": True, "options": "-c search_path=idoubtit"}
    async with await psycopg.AsyncConnection.connect(db, **options) as connection:
        cursor = await connection.execute(statement)
        return await cursor.fetchall() if cursor.rownumber is not None else []


async def stored(db, code):
    rows = await sql(db, f"SELECT seq, body FROM entries WHERE code = '{code}' ORDER BY seq")
    assert [seq for seq, _ in rows] == list(range(1, len(rows) + 1))
    return [json.loads(body) for _, body in rows]


async def kinds(db, code):
    return [entry["type"] for entry in await stored(db, code)]


async def eventually(condition, seconds=30):
    """For what a database or another process does in its own time."""
    async with asyncio.timeout(seconds):
        while True:
            result = condition()
            if result := await result if inspect.isawaitable(result) else result:
                return result
            await asyncio.sleep(0.01)


def hold_commits(patch, store, later=None):
    """Gives two events: the next commit has begun, and it may go on. `later` stands in for those after it."""
    insert, begun, free = store.insert, asyncio.Event(), asyncio.Event()

    async def held(batch):
        if begun.is_set() and later:
            return await later(insert, batch)
        begun.set()
        await free.wait()
        return await insert(batch)

    patch.setattr(store, "insert", held)
    return begun, free


async def health(http, server):
    async with http.get(f"{server.url}/healthz") as response:
        return response.status


async def spread(http, servers, count=3, bots=(), **settings):
    """Friends who take the servers in turn, dealt in. Ann hosts and plays first."""
    friends = [await open_table(http, servers[0], **settings)]
    for seat in range(1, count):
        friends.append(await Player(http, servers[seat % len(servers)], friends[0].code).connect())
        assert await friends[-1].ask("join", name=NAMES[seat]) == "ok"
    # Being present is an entry of its own, which follows the answer to `join`.
    await until(
        friends[0], lambda: [each["present"] for each in friends[0].table["lineup"]] == [True] * count
    )
    for level in bots:
        assert await friends[0].ask("add-bot", level=level) == "ok"
    assert await friends[0].ask("deal", game=1) == "ok"
    for friend in friends:
        await until(friend, lambda friend=friend: friend.game)
    return friends


async def play_claim(friends):
    """One card from whoever is on turn, which the others let go."""
    settled, claimer = friends[0].game["settled"], friends[friends[0].game["turn"]]
    assert await claimer.claim() == "ok"
    for friend in friends:
        if friend is not claimer:
            await until(friend, lambda friend=friend: friend.game["open"])
            assert await friend.move("let-go") == "ok"
    for friend in friends:
        await until(friend, lambda friend=friend: friend.game["settled"] > settled)


class Cluster:
    """Servers on one database and one fake clock."""

    def __init__(self, *servers):
        self.servers, self.clock, self.db = servers, servers[0].clock, servers[0].db

    async def rest(self, *players):
        """Until every server has heard what the others did, and these players too."""

        async def agreed():
            for server in self.servers:
                await server.rest()
            seen = {}
            rooms = [room for server in self.servers for room in server.hub.rooms.values() if not room.closed]
            return all(
                seen.setdefault(room.code, room.table.seq) == room.table.seq and not room.busy
                for room in rooms
            )

        await eventually(agreed)
        await sync(*players)

    async def advance(self, ms, *players):
        end = self.clock.now() + ms
        await self.rest()
        while (due := self.clock.next_timer()) is not None and due <= end:
            self.clock.advance(max(0, due - self.clock.now()))
            await self.rest()
        self.clock.advance(end - self.clock.now())
        await sync(*players)
