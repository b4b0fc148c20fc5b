"""Which tables are deleted, and when."""

import pytest

from idoubtit.live.log_store import Damaged
from idoubtit.server.retention import SAFE_DAYS, SEARCH_MS, SWEEP_MS
from idoubtit.server.stores.base import DAY_MS
from tests.hosting.helpers import idoubtit, sql
from tests.support.clock import START, FakeClock
from tests.support.players import Player, new_token, open_table, until


async def run_for(server, days):
    for _ in range(days):
        await server.hub.retention.tidy()
        server.clock.advance(DAY_MS)
    await server.hub.retention.tidy()


async def left(http, server):
    """The code of a table that nobody is at."""
    wanted = {"token": new_token(), "mode": "solo", "players": [{"name": "Cy"}, {"bot": "easy"}]}
    answer = await (await http.post(f"{server.url}/api/tables", json=wanted)).json()
    return answer["code"]


async def codes(db):
    return {code for (code,) in await sql(db, "SELECT code FROM tables")}


async def test_a_table_stays_until_its_room_is_needed_and_the_longest_unused_goes_first(http, serve, db):
    server = await serve(db, max_tables=3)
    used, oldest = await open_table(http, server), await left(http, server)
    await run_for(server, 1)
    old = await left(http, server)
    await run_for(server, SAFE_DAYS - 2)
    assert await left(http, server) == "full"
    await run_for(server, 10)
    assert await used.ask("add-bot") == "ok"
    assert await codes(db) == {used.code, oldest, old}
    first = await left(http, server)
    assert await codes(db) == {used.code, old, first}
    second = await left(http, server)
    assert await left(http, server) == "full"
    assert await codes(db) == {used.code, first, second}
    assert (await Player(http, server, oldest).connect()).bye == "no-table"


async def test_a_host_can_set_an_expiry(http, serve, db):
    server = await serve(db, keep_days=2)
    old, used = await open_table(http, server), await open_table(http, server)
    await run_for(server, 2)
    assert await used.ask("add-bot") == "ok"
    assert await codes(db) == {old.code, used.code}
    server.clock.advance(SWEEP_MS)
    await until(old, lambda: old.bye)
    assert (old.bye, await codes(db)) == ("no-table", {used.code})


@pytest.mark.parametrize("wrong_days", [-20_000, -31, 40, 3650])
@pytest.mark.parametrize("restarts", [False, True], ids=["stepped", "restarted"])
async def test_a_wrong_clock_deletes_nothing(http, serve, file, wrong_days, restarts):
    options = {"keep_days": 30, "max_tables": 2}
    server = await serve(file, **options)
    await run_for(server, 35)
    made = set()
    for days in (0, wrong_days, -wrong_days):
        server.clock.jump(days * DAY_MS)
        if restarts:
            await server.stop()
            server = await serve(file, clock=server.clock, **options)
        server.clock.advance(SWEEP_MS)
        await server.hub.retention.tidy()
        made.add(await left(http, server))
    assert await codes(file) | {"full"} == made and len(made) == 3
    await run_for(server, 32)
    assert len(await codes(file)) == int(wrong_days > 0)


async def test_an_old_backup_and_its_copy_open_whole_under_an_expiry(http, serve, file, url, tmp_path):
    server, backup = await serve(file), str(tmp_path / "backup.db")
    code = await left(http, server)
    await idoubtit("backup", backup, "--db", file)
    await idoubtit("copy", backup, url)
    for db in (backup, url):
        await run_for(await serve(db, clock=FakeClock(START + 500 * DAY_MS), keep_days=30), 1)
        assert await codes(db) == {code}


async def test_a_table_that_cannot_be_read_or_deleted_holds_up_no_other(http, serve, file, monkeypatch):
    server = await serve(file, max_tables=3)
    unreadable, stuck, sound = [await left(http, server) for _ in range(3)]
    await run_for(server, SAFE_DAYS + 1)
    store = server.hub.store
    select, change = store.select, store.change

    async def reading(kind, query, *values):
        if "BETWEEN" in query and values[0] <= unreadable <= values[1]:
            raise Damaged("the file is damaged")
        return await select(kind, query, *values)

    async def deleting(statement, *values):
        if stuck in values:
            raise Damaged("the file is damaged")
        return await change(statement, *values)

    monkeypatch.setattr(store, "select", reading)
    monkeypatch.setattr(store, "change", deleting)
    assert await left(http, server) != "full"
    server.clock.advance(SEARCH_MS)
    assert await left(http, server) == "full"
    assert sound not in await codes(file) and store.damaged == {unreadable, stuck}
