"""Seeded games that any host can be put through. This file runs in a browser's Python too."""

import itertools
import json
from random import Random

from idoubtit.bots import Bot

TOKEN = "t" * 24
SHORT = {"hand-size": 5, "play-limit": 40}
ME, FAMILY = [{"name": "Zoë"}], [{"name": "Ann"}, {"avatar": "owl"}]


def _table(mode, people, bots, preset, rules=None, **settings):
    players = [*people, *({"bot": bot} for bot in bots)]
    rules = SHORT | (rules or {})
    return {"mode": mode, "players": players, "settings": {"preset": preset, "rules": rules, **settings}}


TABLES = [
    _table("solo", ME, ["pip", "rex", "bongo"], "classic", {"hand-size": 9}),
    _table("solo", ME, ["duchess", "mabel", "vesper"], "dynamic", window=0),
    _table("solo", ME, ["casual", "athena"], "adjacent", {"hidden-extras": 1}, turn_clock=5),
    _table("solo", ME, ["easy", "sharp", "hopper", "dozy"], "verish", pace="fast"),
    _table("family", FAMILY, ["biscuit"], "same-rank", kids=True),
    _table("family", FAMILY, ["pebble"], "mentiroso"),
    {"mode": "solo", "players": ME, "challenge": "daily-2027-01-15"},
]


class _Player:
    def __init__(self, socket, heard, seed):
        self._socket, self._heard, self._random = socket, heard, Random(seed)
        self._ids, self.state = itertools.count(), None

    async def read(self):
        """All that has been sent so far, of which it gives the answers to requests."""
        await self._socket.send({"type": "ping"})
        answers = []
        while (message := json.loads(text := await self._socket.receive()))["type"] != "pong":
            self._heard.append(text)
            if message["type"] == "state":
                self.state = message
            else:
                answers.append(message)
        return answers

    async def ask(self, kind, **fields):
        prompt = self.state["game"]["prompt"]
        await self._socket.send({"type": kind, "id": str(next(self._ids)), "prompt": prompt, **fields})
        return await self.read()

    async def act(self, people, shared):
        game, you, random = self.state["game"], self.state["you"], self._random
        if random.random() < 0.05:
            await self.ask("claim", rank="A", cards=["Joker"])
        elif game["turn"] in people:
            you = (await self.ask("peek"))[0]["you"] if shared else you
            cards = random.sample(you["hand"], random.choice(you["counts"][:2]))
            await self.ask("claim", rank=random.choice(game["ranks"]), cards=cards)
        elif game["waiting"] and random.random() < 0.25:
            await self.ask("call", **({"seat": game["waiting"][0]} if shared else {}))
        elif game["waiting"]:
            await self.ask("let-go")


async def play(host):
    """Everything that the host said, but for the tables' codes."""
    heard = []
    Bot.random = Random(7)
    for seed, table in enumerate(TABLES):
        status, opened = await host.ask("/api/tables", json.dumps({"token": TOKEN, **table}))
        assert status == 201, opened
        code, people = json.loads(opened)["code"], range(sum("bot" not in each for each in table["players"]))
        socket = await host.connect(code)
        await socket.send({"type": "hello", "protocol": 1, "token": TOKEN})
        player = _Player(socket, heard, seed)
        await player.read()
        game = f"/tables/{code}/games/1"
        heard.append(await host.ask(f"/page{game}", token=TOKEN))
        while not player.state["game"]["over"]:
            await player.act(people, table["mode"] == "family")
            await host.advance(2000)
            await player.read()
        heard += [await host.ask(f"/page{game}", token=token) for token in (TOKEN, "u" * 24)]
        heard.append(record := await host.ask(f"/api{game}/record", token=TOKEN))
        heard.append(await host.ask("/page/review", record[1]))
    heard.append(await host.ask("/page/review", "Ann claims the Moon"))
    heard.append(await host.ask("/page/rules", "x" * 9000))
    heard.append(await host.ask("/page/puzzles/claim/2/c0ffee"))
    return [each if isinstance(each, str) else f"{each[0]} {each[1]}" for each in heard]
