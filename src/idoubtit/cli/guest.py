"""A bot at a table in the browser: a client of the socket protocol that keeps a `View` for it."""

import asyncio
import re
import secrets
from collections.abc import Callable
from typing import Any, TypeAlias

import aiohttp
from yarl import URL

from idoubtit.bots.playing import blaming
from idoubtit.game import CheatError, Claim, Draw, Move, Pass, Rank, Rules, View, events
from idoubtit.game.cards import Cards, to_rank
from idoubtit.game.errors import quoted
from idoubtit.lab.arena.entrants import Seat

Json: TypeAlias = dict[str, Any]

RETRIES = (0.5, 1, 2, 4, 8, 15, 30)
"""The seconds to wait before each try at connecting again."""
_COME_BACK = ("restarting", "unavailable", "slow-down")
_TRY_AGAIN = ("paused", "unavailable", "slow-down")
_OVERTAKEN = ("late", "not-your-turn", "no-call", "playing")


def socket_address(link: str) -> URL:
    found = re.fullmatch(r"(https?://[^\s?#]+?)/t/([\w-]+)(?:/watch)?/?(?:[?#].*)?", link.strip())
    try:
        if found is not None and (site := URL(found[1])).host:
            return site / "api/tables" / found[2] / "socket"
    except ValueError:
        pass
    raise CheatError(f"{quoted(link)} is not a table's link, such as http://localhost:8052/t/482-915-037")


def _rank(card: str) -> Rank:
    return to_rank(card if card == "Joker" else card[:-1])


def _event(told: Json) -> events.Event | None:
    """`None` for what a view works out for itself, and for what a later release may send."""
    seat: Any = told.get("seat")
    cards: Cards = tuple(sorted(map(_rank, told.get("cards", ()))))
    match told["type"]:
        case "holds":
            return events.Holds(seat, cards)
        case "starter":
            return events.Starter(cards[0])
        case "claims":
            return events.Claims(seat, to_rank(told["rank"]), told["count"], cards or None)
        case "shows":
            return events.Shows(seat, cards, told["lie"])
        case "takes":
            return events.Takes(seat, cards or None)
        case "draws":
            return events.Draws(seat, cards[0] if cards else None)
        case "discards":
            return events.Discards(seat, to_rank(told["rank"]))
        case "has":
            return events.Has(seat, told["size"])
        case "calls" | "stands" | "passes" as kind:
            return {"calls": events.Calls, "stands": events.Stands, "passes": events.Passes}[kind](seat)
    return None


def _request(move: Move, hand: list[str]) -> Json:
    if isinstance(move, Draw | Pass):
        return {"type": "draw" if isinstance(move, Draw) else "pass"}
    if not isinstance(move, Claim):
        raise CheatError(f"a move is a Claim, a Draw or a Pass, not {type(move).__name__}")
    cards = [
        card
        for rank in set(move.cards)
        for card in [each for each in hand if _rank(each) is rank][: move.cards.count(rank)]
    ]
    if len(cards) < len(move.cards):
        raise CheatError("it laid cards that it does not hold")
    return {"type": "claim", "rank": str(move.rank), "cards": cards, "count": int(move.count)}


class Guest:
    """Joins as a person would, and plays until `games` are over. A fault of the bot raises `Forfeit`."""

    def __init__(
        self, bot: Seat, name: str, games: int | None, pace: float, say: Callable[[str], object]
    ) -> None:
        self._bot, self._name, self._games_left, self._pace, self._say = bot, name, games, pace, say
        self._token = secrets.token_urlsafe(24)
        self._table: Json = {}
        self._seated = self._coming_back = False
        self._view: View | None = None
        self._game = self._finished = 0
        self._read = -1
        self._answer: Json = {}
        """To the latest prompt. It is kept, so that the bot is asked once however often it must be sent."""
        self._sent: dict[str, str] = {}
        """The id of each type of request that is out or accepted."""

    async def visit(self, link: str) -> None:
        address, failures = socket_address(link), 0
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(None, sock_connect=10)) as http:
            while True:
                try:
                    async with http.ws_connect(address, heartbeat=20) as socket:
                        self._sent, self._coming_back, failures = {}, False, 0
                        if await self._stay(socket):
                            return
                except (aiohttp.ClientError, OSError) as error:
                    if not self._seated:
                        raise CheatError(f"cannot reach a table at {link}: {error}") from None
                if not self._seated or failures == len(RETRIES):
                    raise CheatError("the connection to the table was lost")
                await asyncio.sleep(RETRIES[failures])
                failures += 1

    async def _stay(self, socket: aiohttp.ClientWebSocketResponse) -> bool:
        """True once it has played its games; false if it should connect again."""
        await socket.send_json({"type": "hello", "protocol": 1, "token": self._token, "since": 0})
        try:
            async for frame in socket:
                if frame.type is aiohttp.WSMsgType.TEXT:
                    for request in await self._hear(frame.json()):
                        self._sent[request["type"]] = secrets.token_hex(8)
                        await socket.send_json(request | {"id": self._sent[request["type"]]})
                if self._games_left == 0:
                    return True
        finally:
            # A seat that is left is played by the table's own bot at once, so nobody is kept waiting.
            if self._seated and not socket.closed and not self._coming_back:
                await socket.send_json({"type": "leave", "id": secrets.token_hex(8)})
        return False

    async def _hear(self, message: Json) -> list[Json]:
        if message["type"] == "state":
            return await self._see(message)
        if message["type"] == "refused" and message["code"] in _TRY_AGAIN:
            self._sent = {kind: number for kind, number in self._sent.items() if number != message["id"]}
        elif message["type"] == "refused" and message["code"] not in _OVERTAKEN:
            raise CheatError(f"the table refused: {message['message']}")
        elif message["type"] == "bye":
            self._coming_back = message["code"] in _COME_BACK
            if not self._coming_back:
                self._seated = False
                raise CheatError(message["message"])
        return []

    async def _see(self, state: Json) -> list[Json]:
        table = self._table = state.get("table", self._table)
        me = next((each for each in table["lineup"] if each["id"] == state["me"]), None)
        if me is None and self._seated:
            self._seated = False
            raise CheatError("the host has removed this player from the table")
        if me is None:
            return [] if "join" in self._sent else [{"type": "join", "name": self._name}]
        if not self._seated:
            self._seated = True
            self._say(f"{me['name']} has joined, and plays from the next deal.")
        game, you = state["game"], state["you"]
        if game is not None and you is not None:
            await asyncio.to_thread(self._follow, state)
            if not game["over"]:
                return await self._respond(game, you)
        asked = any(table["settings"][each] for each in ("kids", "practice", "face_up"))
        if me["agreed"]:
            self._sent.pop("agree", None)
        return [{"type": "agree"}] if asked and not me["agreed"] and "agree" not in self._sent else []

    def _follow(self, state: Json) -> None:
        game, round, seat = state["game"], self._table["round"], state["you"]["seat"]
        if self._view is None or game["number"] != self._game:
            moves = (
                each["seat"] for each in state["events"] if each["type"] in ("claims", "draws", "passes")
            )
            rules, names = Rules(round["preset"], **round["rules"]), [each["name"] for each in round["seats"]]
            self._view = View(rules, names, seat, first=next(moves, game["turn"] or 0))
            self._game, self._read, self._answer = game["number"], -1, {}
            with blaming(seat):
                self._bot.begin(self._view, secrets.randbits(31))
        for told in state["events"]:
            if told["n"] > self._read and (event := _event(told)) is not None:
                self._view.see(event)
                self._read = told["n"]
        if game["over"] and self._finished != self._game:
            self._finished = self._game
            self._games_left = self._games_left and self._games_left - 1
            self._say(f"Game {self._game}: place {round['results'][seat]['place']} of {len(round['seats'])}.")

    async def _respond(self, game: Json, you: Json) -> list[Json]:
        if self._table["paused"] or you["seat"] not in (game["turn"], *game["waiting"]):
            return []
        if self._answer.get("prompt") != game["prompt"]:
            # The pause hides how long the bot thinks, and lets people reach for the button first.
            answer, _ = await asyncio.gather(
                asyncio.to_thread(self._decide, game, you), asyncio.sleep(self._pace)
            )
            self._answer = answer | {"prompt": game["prompt"]}
            self._sent.pop(answer["type"], None)
        return [] if self._answer["type"] in self._sent else [self._answer]

    def _decide(self, game: Json, you: Json) -> Json:
        assert self._view is not None
        lesson = game.get("lesson")
        with blaming(you["seat"]):
            if game["turn"] is None:
                calls = lesson["caller"] == you["seat"] if lesson else self._bot.call(self._view)
                return {"type": "call" if calls else "let-go"}
            if lesson and lesson["play"]:
                return _request(Claim(lesson["play"]["rank"], [lesson["play"]["card"]]), you["hand"])
            return _request(self._bot.play(self._view), you["hand"])
