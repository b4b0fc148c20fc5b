"""The least that aiohttp and SQLite can do for a table: save each message, and then send word of it.

It knows no rules. bench/relay.py starts it and says how long its messages are.
"""

import argparse
import asyncio
import gc
import os
import sqlite3
from collections import Counter, defaultdict

from aiohttp import web
from common.wire import run
from msgspec import json

SCHEMA = """
    PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;
    PRAGMA cache_size=-24000; PRAGMA wal_autocheckpoint=1000;
    CREATE TABLE entries (code TEXT, seq INTEGER, body TEXT, PRIMARY KEY (code, seq)) WITHOUT ROWID;
"""
INSERT = """
    INSERT INTO entries
    SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]'), json_extract(value, '$[2]')
    FROM json_each(?)
"""


class Relay:
    def __init__(self, db: str, size: int) -> None:
        self._db = sqlite3.connect(db, isolation_level=None, check_same_thread=False)
        self._db.executescript(SCHEMA)
        self._padding = "x" * (size - len('{"type":"state","seq":10,"padding":""}'))
        self._sockets: defaultdict[str, list[web.WebSocketResponse]] = defaultdict(list)
        self._seqs: Counter[str] = Counter()
        self._unsaved: list[tuple[tuple[str, int, str], web.WebSocketResponse]] = []
        self._news = asyncio.Event()

    async def socket(self, request: web.Request) -> web.WebSocketResponse:
        socket, code = web.WebSocketResponse(compress=False), request.match_info["code"]
        await socket.prepare(request)
        await socket.receive()
        self._sockets[code].append(socket)
        await socket.send_str('{"type": "state"}')
        async for message in socket:
            json.decode(message.data)
            self._seqs[code] += 1
            self._unsaved.append(((code, self._seqs[code], message.data), socket))
            self._news.set()
        self._sockets[code].remove(socket)
        return socket

    async def save_and_tell(self) -> None:
        """All that is waiting goes into one commit, as it does in the real server."""
        while await self._news.wait():
            self._news.clear()
            batch, self._unsaved = self._unsaved, []
            rows = [row for row, _ in batch]
            await asyncio.to_thread(self._db.execute, INSERT, [json.encode(rows).decode()])
            for (code, seq, _), sender in batch:
                text = json.encode({"type": "state", "seq": seq, "padding": self._padding})
                # A claim and its last answer concern everyone, and the other answers only their senders.
                for socket in self._sockets[code] if seq % 4 < 2 else [sender]:
                    await socket.send_frame(text, web.WSMsgType.TEXT)


async def serve(port: int, size: int) -> None:
    relay, app = Relay(os.environ["IDOUBTIT_DB"], size), web.Application()
    app.router.add_get("/api/tables/{code}/socket", relay.socket)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", port).start()
    gc.disable()
    print("ready", flush=True)
    await relay.save_and_tell()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, required=True)
    parser.add_argument("--size", type=int, required=True)
    options = parser.parse_args()
    run(serve(options.port, options.size))
