"""Damage costs the tables that it touches and no others, is said to be damage, and is left as it is."""

import asyncio
import json
import os
import re
import sqlite3
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import pytest

from idoubtit.live import rooms
from idoubtit.live.log_store import Damaged, StoreError
from idoubtit.server.ops.logs import JsonLines
from tests.hosting.helpers import health, idoubtit, play_claim, spread, sql, stored
from tests.support.players import open_table, until

MANUAL = Path(__file__).parents[2] / "docs" / "hosting.md"
PAGE_BYTES = 4096
CLAIM = """body LIKE '{"type":"claimed"%'"""
DAMAGE = {
    "a missing row": "DELETE FROM entries WHERE seq = 4",
    "a missing row that the game can do without": """DELETE FROM entries WHERE body LIKE '%"letgo"%'""",
    "a missing first row": "DELETE FROM entries WHERE seq = 1",
    "no rows": "DELETE FROM entries WHERE true",
    "half a row": "UPDATE entries SET body = substr(body, 1, 30) WHERE seq = 2",
    "a row of the wrong shape": """UPDATE entries SET body = '{"type":"joined"}' WHERE seq = 2""",
    "a first row that opens nothing": """UPDATE entries SET body = '{"type":"stood"}' WHERE seq = 1""",
    "an illegal move": f"""UPDATE entries SET body = replace(body, '"rank":', '"rank":1') WHERE {CLAIM}""",
    "rules that are none": """UPDATE entries SET body = replace(body, '"up"', '"op"') WHERE seq = 1""",
    "a bot of no level": """UPDATE entries SET body = replace(body, '"easy"', '"eas9"') WHERE true""",
}
SQLITE_DAMAGE = {
    "a blob": "UPDATE entries SET body = x'00ff7b' WHERE seq = 4",
    "not UTF-8": "UPDATE entries SET body = body || CAST(x'ff' AS TEXT) WHERE seq = 4",
    "a number that is none": "UPDATE entries SET seq = 'four' WHERE seq = 4",
}


def logged(caplog):
    return [json.loads(JsonLines().format(record)) for record in caplog.records]


async def two_tables(http, serve, db):
    """Each is one claim into a game, and their server has stopped."""
    server = await serve(db)
    tables = []
    for _ in range(2):
        tables.append(await spread(http, [server], 2, bots=["easy"]))
        assert await tables[-1][0].claim() == "ok"
        await until(tables[-1][1], lambda: tables[-1][1].game["open"])
        assert await tables[-1][1].move("let-go") == "ok"
        assert await tables[-1][0].ask("react", reaction="hmm") == "ok"
        await server.advance(1)
    await server.stop()
    return tables[0][0], tables[1][0], server.clock


async def rows_of(db, code):
    body = "body" if db.startswith("postgresql://") else "hex(body)"
    return await sql(db, f"SELECT seq, at, {body} FROM entries WHERE code = '{code}' ORDER BY seq")


async def check_only_one_is_damaged(http, server, hurt, sound):
    before = await rows_of(server.db, hurt.code)
    for _ in range(2):
        tab = await hurt.again(server).connect()
        assert [(each["type"], each["code"]) for each in tab.messages] == [("bye", "damaged")]
    response = await http.get(f"{server.url}/api/tables/{hurt.code}/games/1/record")
    assert (response.status, (await response.json())["code"]) == (410, "damaged")
    assert await (await sound.again(server).connect()).ask("pause", on=True) == "ok"
    assert (await rows_of(server.db, hurt.code), await health(http, server)) == (before, 200)


@pytest.mark.parametrize("damage", DAMAGE)
async def test_a_damaged_table_says_so_and_is_logged_once(http, serve, db, damage, caplog):
    hurt, sound, clock = await two_tables(http, serve, db)
    await sql(db, f"{DAMAGE[damage]} AND code = '{hurt.code}'")
    await check_only_one_is_damaged(http, await serve(db, clock=clock), hurt, sound)
    (line,) = logged(caplog)
    assert line["message"] == "a table is damaged" and hurt.code not in str(line)
    query = re.search(r"SELECT code FROM tables WHERE [a-z_]+ = ", MANUAL.read_text(encoding="utf-8"))[0]
    assert await sql(db, f"{query}{line['opened_at']}") == [(hurt.code,)]


@pytest.mark.parametrize("damage", [*SQLITE_DAMAGE, "a missing row", "no rows"])
async def test_a_backup_and_a_copy_go_on_and_name_the_table(http, serve, file, url, damage, tmp_path, caplog):
    hurt, sound, clock = await two_tables(http, serve, file)
    await sql(file, f"{(DAMAGE | SQLITE_DAMAGE)[damage]} AND code = '{hurt.code}'")
    backup = str(tmp_path / "backup.db")
    for result in (await idoubtit("backup", backup, "--db", file), await idoubtit("copy", file, url)):
        assert (result.exit_code, result.stderr.count("\n")) == (0, 1) and hurt.code in result.stderr
    assert await stored(backup, sound.code) == await stored(url, sound.code) == await stored(file, sound.code)
    for db in (file, backup, url):
        await check_only_one_is_damaged(http, await serve(db, clock=clock), hurt, sound)
    assert [line["message"] for line in logged(caplog)] == ["a table is damaged"] * 3


async def test_a_table_in_memory_plays_on_over_damage_behind_it(http, serve, db):
    friends = await spread(http, [await serve(db)], 2)
    await sql(db, "DELETE FROM entries WHERE seq = 2")
    await play_claim(friends)
    assert [(friend.bye, friend.trouble, friend.game["settled"]) for friend in friends] == [
        (None, None, 1)
    ] * 2


async def test_a_mended_table_opens_again(http, serve, db):
    hurt, _, clock = await two_tables(http, serve, db)
    server = await serve(db, clock=clock)
    await sql(db, "UPDATE entries SET seq = -4 WHERE seq = 4")
    assert (await hurt.again(server).connect()).bye == "damaged"
    await sql(db, "UPDATE entries SET seq = 4 WHERE seq = -4")
    assert (await hurt.again(server).connect()).you["hand"] == hurt.you["hand"]


async def test_a_table_that_drops_off_the_list_in_play_fails_alone(http, serve, db, request):
    server = await serve(db)
    hurt, sound = await open_table(http, server), await open_table(http, server)
    delete = f"DELETE FROM tables WHERE code = '{hurt.code}'"
    if server.hub.store.shared:
        postgres = request.getfixturevalue("postgres")
        unchecked = "SET session_replication_role = replica; SET search_path = idoubtit"
        postgres.psql(f"{unchecked}; {delete}", postgres.url("cheat"))
    else:
        with closing(sqlite3.connect(db, isolation_level=None)) as other:
            other.execute(delete)
    await hurt.socket.send_json({"type": "add-bot", "id": "a"})
    assert await sound.ask("add-bot") == "ok"
    await until(hurt, lambda: hurt.bye)
    assert (await hurt.again().connect()).bye == "damaged" and sound.trouble is None


async def test_a_log_that_loses_its_end_in_play_goes_on_from_there_and_is_logged(http, serve, db, caplog):
    friends = ann, _ = await spread(http, [await serve(db)], 2)
    last = len(await stored(db, ann.code))
    assert await ann.claim() == "ok"
    await sql(db, f"DELETE FROM entries WHERE seq > {last}")
    await ann.socket.send_json({"type": "pause", "id": "p", "on": True})
    await until(ann, lambda: ann.bye)
    await play_claim([await friend.again().connect() for friend in friends])
    assert [(line["message"], line["entry"]) for line in logged(caplog)] == [("a table is damaged", last + 1)]


async def test_damage_met_in_a_write_ends_that_table_and_spares_its_batch(http, serve, db, monkeypatch):
    server = await serve(db)
    hurt, sound = await open_table(http, server), await open_table(http, server)
    store = server.hub.store
    insert = store.insert

    async def failing(batch):
        if hurt.code in batch:
            raise Damaged("the file is damaged")
        return await insert(batch)

    monkeypatch.setattr(store, "insert", failing)
    appends = [
        store.append(each.code, len(await stored(db, each.code)) + 1, 0, '{"type":"resumed"}')
        for each in (hurt, sound)
    ]
    assert [type(got) for got in await asyncio.gather(*appends, return_exceptions=True)] == [
        Damaged,
        type(None),
    ]
    await hurt.socket.send_json({"type": "add-bot", "id": "a"})
    await until(hurt, lambda: hurt.bye)
    assert (hurt.bye, hurt.trouble) == ("damaged", None)


async def test_a_log_that_refuses_its_next_entry_is_not_reloaded_for_ever(http, serve, file):
    ann = await open_table(http, await serve(file))
    await sql(file, "CREATE TRIGGER stuck BEFORE INSERT ON entries BEGIN SELECT RAISE(ABORT, 'no'); END")
    for bye in ("restarting", "damaged"):
        tab = await ann.again().connect()
        await tab.socket.send_json({"type": "add-bot", "id": "a"})
        assert await tab.until_bye() == bye


async def long_tables(http, serve, file):
    """Three, in the order of their codes, each over several pages of the file."""
    server = await serve(file)
    # The codes decide where one page ends and the next begins.
    with patch.object(rooms, "new_code", side_effect=["acorn-barn-cup", "lemon-map-nest", "taxi-wolf-zebra"]):
        hosts = [await open_table(http, server) for _ in range(3)]
    await server.stop()
    for host in hosts:
        body = json.dumps({"type": "resumed", "command": f"{host.code} " * 8})
        numbers = "WITH RECURSIVE n(seq) AS (VALUES (5) UNION SELECT seq + 1 FROM n WHERE seq < 150)"
        values = f"'{host.code}', seq, {server.clock.now()}, '{body}'"
        await sql(file, f"{numbers} INSERT INTO entries SELECT {values} FROM n")
    return hosts, server.clock


@pytest.mark.parametrize("which", [2, -1], ids=["middle", "last"])
async def test_an_overwritten_page_costs_one_table(http, serve, file, tmp_path, which, caplog):
    (first, hurt, last), clock = await long_tables(http, serve, file)
    data = bytearray(Path(file).read_bytes())
    pages = [slice(at, at + PAGE_BYTES) for at in range(0, len(data), PAGE_BYTES)]
    # The byte that a page begins with says whether it is a leaf.
    own = [page for page in pages if data[page][0] == 10 and data[page].count(hurt.code.encode()) > 100]
    own = [
        page for page in own if first.code.encode() not in data[page] and last.code.encode() not in data[page]
    ]
    data[own[which]] = b"\xa5" * PAGE_BYTES
    Path(file).write_bytes(data)
    server, backup = await serve(file, clock=clock), str(tmp_path / "backup.db")
    assert hurt.code in (await idoubtit("backup", backup, "--db", file)).stderr
    assert len(await rows_of(backup, hurt.code)) > 120
    for each in (server, await serve(backup, clock=clock)):
        assert [(await host.again(each).connect()).bye for host in (first, hurt, last)] == [
            None,
            "damaged",
            None,
        ]
    assert [line["opened_at"] for line in logged(caplog)] == [clock.now()] * 2


async def test_a_file_cut_short_is_refused_untouched_and_a_backup_saves_the_rest(http, serve, file, tmp_path):
    (first, _, last), clock = await long_tables(http, serve, file)
    os.truncate(file, Path(file).stat().st_size - 2 * PAGE_BYTES)
    before, backup = Path(file).read_bytes(), str(tmp_path / "backup.db")
    with pytest.raises(StoreError, match=r"the file is damaged.*idoubtit backup"):
        await serve(file)
    assert last.code in (await idoubtit("backup", backup, "--db", file)).stderr
    server = await serve(backup, clock=clock)
    assert [(await host.again(server).connect()).bye for host in (first, last)] == [None, "damaged"]
    assert Path(file).read_bytes() == before

    os.truncate(file, PAGE_BYTES + 100)
    result = await idoubtit("backup", tmp_path / "nothing.db", "--db", file)
    assert result.exit_code == 1 and "no table in it can be read" in result.stderr


async def test_a_file_cut_to_nothing_is_not_taken_for_a_new_one(http, serve, file, tmp_path):
    await two_tables(http, serve, file)
    os.truncate(file, 0)
    Path(f"{file}.lock").unlink(missing_ok=True)  # As on Windows.
    with pytest.raises(StoreError, match="the file is empty"):
        await serve(file)
    Path(f"{file}-wal").write_bytes(b"the last moves")
    assert "it is empty" in (await idoubtit("backup", tmp_path / "backup.db", "--db", file)).stderr
    with pytest.raises(StoreError, match="the file is empty"):
        await serve(file)
    assert (Path(file).read_bytes(), Path(f"{file}-wal").read_bytes()) == (b"", b"the last moves")


async def test_an_empty_file_that_no_server_has_used_is_taken_with_a_warning(http, serve, file, caplog):
    Path(file).touch()
    assert await health(http, await serve(file)) == 200
    assert "was empty" in logged(caplog)[0]["message"]
