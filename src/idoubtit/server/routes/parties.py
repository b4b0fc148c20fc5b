"""A party's routes and its socket."""

from aiohttp import web

from idoubtit import words
from idoubtit.live import messages
from idoubtit.parties import entries
from idoubtit.parties.commands import NewParty
from idoubtit.parties.decide import open_party
from idoubtit.parties.spreadsheet import standings_csv
from idoubtit.server.app_keys import CLOCK
from idoubtit.server.hub import HUB
from idoubtit.server.parties.messages import decode
from idoubtit.server.routes.guards import read_json, tokens_of
from idoubtit.server.routes.languages import language_for
from idoubtit.server.routes.limits import RateLimit
from idoubtit.server.routes.sockets import SocketConversation, serve_socket
from idoubtit.server.routes.table_lookup import find_party
from idoubtit.server.routes.tables import allow_a_new_table, count_new_tables
from idoubtit.tables.commands import Request
from idoubtit.tables.refusal import Refusal
from idoubtit.words.catalogue import language

_SHEETS = RateLimit(burst=100, per_second=1)

routes = web.RouteTableDef()


@routes.post("/api/parties")
async def new_party(request: web.Request) -> web.Response:
    opened = open_party(await read_json(request, NewParty), request.app[CLOCK].now(), language_for(request))
    allow_a_new_table(request)
    return web.json_response({"code": await request.app[HUB].open_with([entries.encode(opened)])}, status=201)


@routes.get("/api/parties/{code}/standings.csv")
async def standings(request: web.Request) -> web.Response:
    _SHEETS.check(request)
    tokens = tokens_of(request)
    room = await find_party(request, tokens[0] if tokens else None)
    if room.party.host not in tokens:
        raise Refusal("not-host", words.message("refused_not_host"))
    return web.Response(
        body=standings_csv(room.party, language(language_for(request)).say),
        content_type="text/csv",
        charset="utf-8",
        headers={"Content-Disposition": f'attachment; filename="standings-{room.code}.csv"'},
    )


@routes.get("/api/parties/{code}/socket")
async def party_socket(request: web.Request) -> web.WebSocketResponse:
    return await serve_socket(request, _PartyConversation)


class _PartyConversation(SocketConversation):
    async def _attend(self, hello: messages.Hello) -> None:
        client = self._client
        room = await find_party(self._request, client.token_hash)
        try:
            await room.enter(client)
            while (data := await self._receive()) is not None:
                if isinstance(message := decode(data), Request):
                    await room.command(client, message, self._allow)
                else:
                    self._reply(message, self._clock.now())
        finally:
            room.exit(client)

    def _allow(self, entry: entries.Entry) -> None:
        """A round's tables count against the host's address."""
        if isinstance(entry, entries.Started):
            count_new_tables(self._request, len(entry.tables))
