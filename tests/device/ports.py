"""The device's host as a page reaches it. This file runs in a browser's Python too."""

import asyncio
import itertools
import json

_sockets = itertools.count(1)


class Port:
    def __init__(self, host, code):
        self._host, self._number, self._heard, self.closed = host, next(_sockets), asyncio.Queue(), False
        host.connect(self._number, code, self._heard.put_nowait, lambda: setattr(self, "closed", True))

    async def send(self, message):
        self._host.receive(self._number, json.dumps(message))

    async def receive(self):
        return await asyncio.wait_for(self._heard.get(), 20)

    async def close(self):
        self._host.disconnect(self._number)


class Device:
    def __init__(self, host, clock):
        self.host, self.clock = host, clock

    async def ask(self, path, body=None, token=""):
        answer = asyncio.get_running_loop().create_future()
        method, posted = ("GET", b"") if body is None else ("POST", body.encode())
        self.host.ask(method, path, posted, token, "en", lambda *said: answer.set_result(said))
        status, _, text = await answer
        return status, text

    async def connect(self, code):
        return Port(self.host, code)

    async def advance(self, ms):
        await self.clock.run_for(ms, self.host.rooms)
