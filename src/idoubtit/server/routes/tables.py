"""The tables' HTTP routes."""

from aiohttp import web

from idoubtit.live.log_store import StoreError
from idoubtit.server.app_keys import LOAD
from idoubtit.server.hub import HUB
from idoubtit.server.routes.guards import read_json
from idoubtit.server.routes.languages import language_for
from idoubtit.server.routes.limits import RateLimit, check_all
from idoubtit.server.routes.static_files import RELEASE
from idoubtit.tables.commands import NewTable

_NEW_TABLES = RateLimit(burst=600, per_second=1)
_NEW_TABLES_A_DAY = RateLimit(burst=5000, per_second=1000 / 86_400)
"""Or one address could fill the server within the time that tables are kept."""

routes = web.RouteTableDef()


@routes.get("/healthz")
async def health(request: web.Request) -> web.Response:
    hub = request.app[HUB]
    if hub.draining:
        return web.Response(status=503, text="stopping\n")
    try:
        await hub.store.check()
    except StoreError as error:
        return web.Response(status=503, text=f"database: {error}\n")
    return web.Response(text="ok\n")


def allow_a_new_table(request: web.Request) -> None:
    request.app[LOAD].admit("tables")
    count_new_tables(request, 1)


def count_new_tables(request: web.Request, count: int) -> None:
    check_all(request, _NEW_TABLES, _NEW_TABLES_A_DAY, cost=count)


@routes.post("/api/tables")
async def open_table(request: web.Request) -> web.Response:
    wanted = await read_json(request, NewTable)
    allow_a_new_table(request)
    return web.json_response({"code": await request.app[HUB].open(wanted, language_for(request))}, status=201)


@routes.get("/page/alive")
async def alive(request: web.Request) -> web.Response:
    """What a page that has lost its socket waits for. Unlike `/healthz`, it costs the database nothing."""
    return web.json_response({"release": RELEASE}, status=503 if request.app[HUB].draining else 200)
