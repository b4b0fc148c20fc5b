"""What the worker's script calls. Every method returns at once, and answers through the functions given."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Coroutine
from random import Random, SystemRandom

from idoubtit import words
from idoubtit.api.refusals import refused
from idoubtit.device.browser_logs import BrowserLogs, Storage
from idoubtit.device.ports import PortClient, PortConversation
from idoubtit.device.routes import Request, Response, Routes
from idoubtit.device.working import Load, Working
from idoubtit.game import CheatError
from idoubtit.live.clock import Clock
from idoubtit.live.rooms import Rooms
from idoubtit.tables.refusal import Refusal

log = logging.getLogger(__name__)


class _DeviceRooms(Rooms):
    def _new_code(self) -> str:
        """Nobody types it, but a game is known by it on all of a player's devices."""
        return f"device-{secrets.token_hex(6)}"


class Host:
    def __init__(
        self, storage: Storage, load: Load, clock: Clock | None = None, random: Random | None = None
    ) -> None:
        """Given its `random`, it repeats itself, as the server does."""
        clock, self._working = clock or Clock(), Working(load)
        think = None if random else self._working.think
        self.rooms = _DeviceRooms(BrowserLogs(storage), clock, random or SystemRandom(), think)
        self._routes = Routes(self.rooms, self._working, clock)
        self._clients: dict[int, PortClient] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._start(self.rooms.start())

    def ask(
        self,
        method: str,
        path: str,
        body: memoryview,
        token: str,
        language: str,
        reply: Callable[[int, str, str], object],
    ) -> None:
        """`reply` is given the status, the type and the body."""

        async def answer(request: Request) -> None:
            response = await self._respond(request)
            reply(response.status, response.type, response.body.decode())

        self._start(answer(Request(method, path, bytes(body), token, language)))

    def connect(
        self, socket: int, code: str, send: Callable[[str], object], closed: Callable[[], object]
    ) -> None:
        client = self._clients[socket] = PortClient(send)

        async def converse() -> None:
            try:
                await PortConversation(client, code, self.rooms, self._working).run()
            finally:
                del self._clients[socket]
                closed()

        self._start(converse())

    def receive(self, socket: int, text: str) -> None:
        if socket in self._clients:
            self._clients[socket].unread.put_nowait(text)

    def disconnect(self, socket: int) -> None:
        if socket in self._clients:
            self._clients[socket].close()

    def hear(self, code: str, seq: int) -> None:
        """Another worker has added an entry."""
        self.rooms.hear(code, seq, None)

    async def _respond(self, request: Request) -> Response:
        try:
            return await self._routes.answer(request)
        except CheatError as error:
            status, body = refused(error)
        except Exception:
            log.exception("a request went wrong")
            status, body = 500, refused(Refusal("invalid", words.message("refused_fault")))[1]
        return Response(body, status)

    def _start(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
