"""Clients of the socket protocol, for tests."""

import asyncio
import itertools
import secrets

import aiohttp

NAMES = ["Ann", "Ben", "Cy", "Di", "Eve", "Fay", "Gus", "Hal", "Ida", "Jo"]
# From anywhere, or a kept database would take a new request for the resend of one in its log.
_ids = itertools.count(secrets.randbelow(10**12))


def new_token():
    return secrets.token_urlsafe(24)


class Player:
    """One socket. It keeps the latest of everything, and every byte that it was sent."""

    def __init__(self, http, server, code, token=None):
        self.http, self.server, self.code, self.token = http, server, code, token or new_token()
        self.raw, self.messages, self.events = [], [], []
        self.table = self.game = self.you = self.me = self.bye = self.trouble = None

    async def connect(self, **hello):
        self.bye = None
        self.socket = await self.http.ws_connect(f"{self.server.url}/api/tables/{self.code}/socket")
        await self.socket.send_json({"type": "hello", "protocol": 1, "token": self.token} | hello)
        await self.until(lambda message: message["type"] in ("state", "bye"))
        return self

    def again(self, server=None):
        """Another tab of the same person."""
        return Player(self.http, server or self.server, self.code, self.token)

    async def until(self, wanted):
        async with asyncio.timeout(20):
            while True:
                frame = await self.socket.receive()
                assert frame.type is aiohttp.WSMsgType.TEXT, f"closed: {frame} after {self.bye}"
                message = frame.json()
                self._keep(frame.data, message)
                if wanted(message):
                    return message

    async def until_bye(self):
        await until(self, lambda: self.bye)
        return self.bye

    def _keep(self, text, message):
        self.raw.append(text)
        self.messages.append(message)
        if message["type"] == "state":
            self.table = message.get("table", self.table)
            self.game, self.you, self.me = message["game"], message["you"], message["me"]
            self.events += message["events"]
        elif message["type"] == "bye":
            self.bye = message["code"]
        elif message["type"] == "trouble":
            self.trouble = message["message"]

    async def sync(self):
        """Read all that has been sent so far."""
        await self.socket.send_json({"type": "ping"})
        await self.until(lambda message: message["type"] == "pong")

    async def ask(self, kind, **fields):
        """Send a request. Returns "ok", the refusal's code, or the answer if it is of another kind."""
        request = {"type": kind, "id": f"r{next(_ids)}"} | fields
        await self.socket.send_json(request)
        self.answer = await self.until(
            lambda message: request["id"] in (message.get("ack"), message.get("id"))
        )
        return "ok" if self.answer["type"] in ("state", "ack") else self.answer.get("code", self.answer)

    async def move(self, kind, **fields):
        return await self.ask(kind, **{"prompt": self.game["prompt"]} | fields)

    async def claim(self, **fields):
        return await self.move(
            "claim", **{"rank": self.game["ranks"][0], "cards": self.you["hand"][:1]} | fields
        )

    async def record(self, game=1):
        url = f"{self.server.url}/api/tables/{self.code}/games/{game}/record"
        return await self.http.get(url, headers={"Authorization": f"Bearer {self.token}"})

    async def close(self):
        await self.socket.close()

    def saw(self, kind):
        return [event for event in self.events if event["type"] == kind]


async def open_table(http, server, players=({"name": "Ann"},), mode="friends", **settings):
    token = new_token()
    body = {
        "token": token,
        "mode": mode,
        "players": list(players),
        "settings": {"first": "rotate"} | settings,
    }
    async with http.post(f"{server.url}/api/tables", json=body) as response:
        answer = await response.json()
        assert response.status == 201, answer
    return await Player(http, server, answer["code"], token).connect()


async def seat_friends(http, server, count=3, bots=(), deal=True, **settings):
    """Ann hosts and plays first."""
    friends = [await open_table(http, server, **settings)]
    for name in NAMES[1:count]:
        friends.append(await Player(http, server, friends[0].code).connect())
        assert await friends[-1].ask("join", name=name) == "ok"
    for level in bots:
        assert await friends[0].ask("add-bot", level=level) == "ok"
    if deal:
        assert await friends[0].ask("deal", game=1) == "ok"
        await server.advance(1500)
    await sync(*friends)
    return friends


async def sync(*players):
    for player in players:
        await player.sync()


async def until(player, condition):
    """Read on until it holds. It may already, since waiting for one thing reads everything before it."""
    if not condition():
        await player.until(lambda _: condition())
