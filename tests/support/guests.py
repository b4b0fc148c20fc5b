"""Clients of a party's socket, for tests."""

from tests.support.players import NAMES, Player, new_token, sync, until

QUICK = {"rules": {"hand-size": 2}, "pace": "fast"}


class Guest(Player):
    """One socket on a party, with the parts of its state merged as the manual says."""

    async def connect(self, **hello):
        self.bye = None
        self.socket = await self.http.ws_connect(f"{self.server.url}/api/parties/{self.code}/socket")
        await self.socket.send_json({"type": "hello", "protocol": 1, "token": self.token} | hello)
        await self.until(lambda message: message["type"] in ("state", "bye"))
        return self

    def again(self, server=None):
        return Guest(self.http, server or self.server, self.code, self.token)

    def _keep(self, text, message):
        if message["type"] != "state":
            super()._keep(text, message)
            return
        self.raw.append(text)
        self.messages.append(message)
        if message.get("first"):
            self.people, self._tables = {}, {}
        self.me = message["me"]
        self.people |= {row["id"]: row for row in message.get("people", ())}
        self._tables |= {row["index"]: row for row in message.get("tables", ())}
        for part in ("party", "standing", "progress", "removed"):
            if part in message:
                setattr(self, part, message[part])

    @property
    def tables(self):
        return [self._tables[index] for index in range(self.party["tables"])]

    @property
    def row(self):
        return self.people[self.me]

    async def at_table(self, index=None):
        """A socket on that table, or on their own."""
        index = self.row["table"] if index is None else index
        await until(self, lambda: self.tables[index]["code"])
        return await Player(self.http, self.server, self.tables[index]["code"], self.token).connect()

    async def spreadsheet(self, **headers):
        url = f"{self.server.url}/api/parties/{self.code}/standings.csv"
        return await self.http.get(url, headers={"Seat-Token": self.token} | headers)


async def open_party(http, server, settings=QUICK, **plan):
    token = new_token()
    body = {"token": token, "settings": settings, "plan": plan}
    async with http.post(f"{server.url}/api/parties", json=body) as response:
        answer = await response.json()
        assert response.status == 201, answer
    return await Guest(http, server, answer["code"], token).connect()


async def arrive(host, name, server=None):
    guest = await Guest(host.http, server or host.server, host.code).connect()
    assert await guest.ask("join", name=name) == "ok"
    return guest


async def gather(http, server, count, settings=QUICK, **plan):
    """A host who does not play, and the guests."""
    host = await open_party(http, server, settings, **plan)
    guests = [await arrive(host, name) for name in NAMES[:count]]
    await told(server, host, *guests)
    return host, guests


async def told(server, *sockets, after=0):
    await server.advance(after)
    await sync(*sockets)


async def start(host, guests):
    assert await host.ask("start", round=host.party["round"] + 1) == "ok"
    await told(host.server, host, *guests)


async def play_out(seats):
    """At one table, everybody lays one card at a time and nobody calls."""
    await sync(*seats)
    while not seats[0].game["over"]:
        moved = False
        for seat in seats:
            await seat.sync()
            if seat.game["turn"] == seat.you["seat"]:
                moved = await seat.claim() == "ok"
            elif seat.you["seat"] in seat.game["waiting"]:
                moved |= await seat.move("let-go") == "ok"
        await seats[0].server.advance(500 if moved else 1000)
        await sync(*seats)


async def play_round(host, guests):
    for table in host.tables:
        await play_out([await each.at_table() for each in guests if each.row["table"] == table["index"]])
    await told(host.server, host, *guests, after=500)
