"""One suite for both stores, and then what is peculiar to each."""

import asyncio
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock

import psycopg
import pytest

from idoubtit.live.clock import Clock
from idoubtit.live.log_store import PAGE, Conflict, StoreError
from idoubtit.server.stores import ages, base, store_for
from tests.hosting.helpers import eventually, sql


@pytest.fixture
async def connect():
    stores = []

    async def connect(db, clock=None):
        store = store_for(db, clock or Clock())
        store.subscriber = Mock(positions=dict)
        await store.open(store.subscriber)
        stores.append(store)
        return store

    async def close(store):
        stores.remove(store)
        await store.close()

    connect.close = close
    yield connect
    for store in stores:
        await store.close()


async def test_what_was_written_is_there_after_reopening(connect, db):
    bodies = ['{"name":"Zoë \\"\\\\u0000\\" 🦊"}', "'); DROP TABLE entries; --", "12", "x" * 20_000, "null"]
    store = await connect(db)
    await store.create("a-b-c", 1, bodies)
    for seq, body in enumerate(bodies, 6):
        await store.append("a-b-c", seq, 2, body)
    await connect.close(store)
    store = await connect(db)
    assert await store.read("a-b-c") == bodies * 2
    assert await store.read("a-b-c", after=8) == bodies[3:]
    assert (await store.read("a-b"), await store.count()) == ([], 1)


async def test_a_code_is_given_once(connect, db):
    store = await connect(db)
    await store.create("code", 1, ["first"])
    with pytest.raises(Conflict):
        await store.create("code", 1, ["second", "third"])
    assert await store.read("code") == ["first"]


@pytest.mark.parametrize(("code", "seq"), [("code", 1), ("code", 2), ("code", 4), ("other", 1), ("other", 3)])
async def test_only_the_next_number_of_a_table_is_taken(connect, db, code, seq):
    store = await connect(db)
    await store.create("code", 1, ["one", "two"])
    with pytest.raises(Conflict):
        await store.append(code, seq, 1, "stray")
    assert (await store.read("code"), await store.read("other")) == (["one", "two"], [])


async def test_one_commit_holds_many_tables_and_a_conflict_fails_alone(connect, db):
    store = await connect(db)
    codes = [f"code{number}" for number in range(30)]
    for code in codes:
        await store.create(code, 1, ["one"])
    appends = [store.append(code, 1 if code == "code7" else 2, 1, "two") for code in codes]
    outcomes = await asyncio.gather(*appends, return_exceptions=True)
    assert [(code, type(got)) for code, got in zip(codes, outcomes, strict=True) if got] == [
        ("code7", Conflict)
    ]
    assert (sum(store.counts.commits), store.counts.saved, store.counts.conflicts) == (1, 29, 1)
    assert await sql(db, "SELECT count(*) FROM entries") == [(59,)]


@pytest.mark.parametrize(("seq", "saved"), [(2, True), (1, False), (3, False)])
async def test_a_row_behind_another_shares_its_fate(connect, db, seq, saved):
    store = await connect(db)
    for code in ("code", "other"):
        await store.create(code, 1, ["one"])
    first, second = ("code", seq, 1, "two"), ("code", seq + 1, 1, "three")
    appends = asyncio.gather(store.append(*first), store.append("other", 2, 1, "two"), return_exceptions=True)
    await asyncio.sleep(0)
    assert not store.has_room_behind(("code", seq, 1, "another"))
    assert store.has_room_behind(first) is not store.shared
    if not store.shared:
        store.append_behind(second)
    assert [outcome is None for outcome in await appends] == [saved, True]
    assert not store.has_room_behind(second)
    assert await store.read("code") == ["one", "two", "three"][: 1 + saved * (2 - store.shared)]


@pytest.mark.parametrize(
    ("fault", "wanted"),
    [(None, [(15, 0), (7, 0), (4, 15), (4, 22)]), (StoreError("down"), [(15, 0), (15, 0)])],
)
async def test_a_long_queue_is_saved_in_halves_unless_saving_fails(connect, db, monkeypatch, fault, wanted):
    monkeypatch.setattr(base, "FULL_BATCH", 4)
    store, codes, told, commits = await connect(db), [f"code{number}" for number in range(30)], [], []
    for code in codes:
        await store.create(code, 1, ["one"])
    insert = store.insert

    async def counted(batch):
        commits.append((len(batch), len(told)))
        if fault:
            raise fault
        return await insert(batch)

    async def move(code):
        await store.append(code, 2, 1, "two")
        told.append(code)

    monkeypatch.setattr(store, "insert", counted)
    await asyncio.gather(*map(move, codes), return_exceptions=True)
    # Each commit's size, and how many had been told as it began.
    assert (commits, told) == (wanted, [] if fault else codes)
    assert await sql(db, "SELECT count(*) FROM entries") == [(30 + len(told),)]


async def test_a_race_for_one_number_has_one_winner(connect, db):
    stores = [await connect(db)]
    stores += [await connect(db) if stores[0].shared else stores[0] for _ in range(2)]
    codes = ["a", "b", "c", "d"]
    for code in codes:
        await stores[0].create(code, 1, ["one"])
    for seq in range(2, 22):
        tries = [(n, code) for n in range(3) for code in (codes if n % 2 else reversed(codes))]
        outcomes = await asyncio.gather(
            *(stores[n].append(code, seq, 1, str(n)) for n, code in tries), return_exceptions=True
        )
        assert sum(isinstance(got, Conflict) for got in outcomes) == 8
        for (n, code), got in zip(tries, outcomes, strict=True):
            assert (await stores[0].read(code, seq - 1) == [str(n)]) == (got is None)


@pytest.mark.parametrize("length", [PAGE, 2 * PAGE + 1])
async def test_a_long_log_is_read_whole(connect, db, length):
    store = await connect(db)
    await store.create("code", 1, bodies := [str(number) for number in range(length)])
    assert await store.read("code") == bodies


async def test_a_table_is_as_old_as_its_last_entry(connect, db, monkeypatch):
    store = await connect(db)
    monkeypatch.setattr(ages, "PAGE", 3)
    for code, at in {"a": 20, "b": 10, "c": 100, "d": 99, "e": 10, "f": 30}.items():
        await store.create(code, at, ["one"])
    await store.append("b", 2, 150, "two")
    assert {code async for page in ages.unused_since(store, 100) for _, code in page} == set("adef")
    oldest = await ages.longest_unused(store, 100)
    assert [code for _, code in oldest] == ["e", "a", "f"]
    await store.append("f", 2, 160, "two")
    assert [await ages.delete_unused(store, use) for use in oldest] == [True, True, False]
    assert await sql(db, "SELECT DISTINCT code FROM entries ORDER BY code") == [(code,) for code in "bcdf"]
    with pytest.raises(Conflict):
        await store.append("a", 2, 200, "too late")


async def test_a_server_that_has_stopped_is_lost(connect, db):
    earlier = await connect(db)
    await connect.close(earlier)
    store = await connect(db)
    assert await store.lost([earlier.node, store.node, "never-was"]) == [earlier.node, "never-was"]


async def test_a_database_from_a_newer_release_is_refused_untouched(connect, db):
    store = await connect(db)
    await store.create("code", 1, ["one"])
    await connect.close(store)
    await sql(db, "UPDATE about SET version = 99" if store.shared else "PRAGMA user_version=99")

    async def everything():
        if not store.shared:
            return Path(db).read_bytes()
        return [
            await sql(db, f"SELECT xmin, * FROM {name}") for name in ("about", "tables", "entries", "nodes")
        ]

    before = await everything()
    with pytest.raises(StoreError, match=r"newer release \(schema 99"):
        await connect(db)
    assert await everything() == before


async def test_a_second_server_on_one_file_is_refused_by_any_name(connect, file, tmp_path):
    first = await connect(file)
    (tmp_path / "link.db").symlink_to(file)
    for name in (file, str(tmp_path / "link.db")):
        with pytest.raises(StoreError, match="another idoubtit server"):
            await connect(name)
    await first.check()
    assert Path(file).stat().st_mode & 0o777 == 0o600


async def test_a_file_that_is_not_ours_is_refused_untouched(connect, tmp_path):
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE recipes (name)")
    shutil.copy(__file__, tmp_path / "text.db")
    for name, cause in {"other.db": "another program", "text.db": "not a database"}.items():
        before = (tmp_path / name).read_bytes()
        with pytest.raises(StoreError, match=cause):
            await connect(str(tmp_path / name))
        assert (tmp_path / name).read_bytes() == before
    with pytest.raises(StoreError, match="a folder"):
        await connect(str(tmp_path))


async def test_servers_that_start_together_migrate_once(connect, url):
    stores = await asyncio.gather(*(connect(url) for _ in range(6)))
    assert await sql(url, "SELECT version FROM about") == [(2,)]
    for store in stores:
        assert await store.lost([other.node for other in stores]) == []


async def test_others_hear_of_an_entry_and_of_a_long_one_without_its_body(connect, url):
    writer, other = await connect(url), await connect(url)
    await writer.create("code", 1, ["one"])
    await writer.append("code", 2, 1, "two words")
    await writer.append("code", 3, 1, "é" * 4000)
    await eventually(lambda: other.subscriber.hear.call_count == 2)
    assert [call.args for call in other.subscriber.hear.call_args_list] == [
        ("code", 2, "two words"),
        ("code", 3, None),
    ]
    assert not writer.subscriber.hear.called


async def test_another_role_cannot_learn_where_the_news_is(connect, postgres, url):
    await connect(url)
    ((channel,),) = await sql(url, "SELECT channel FROM about")
    postgres.psql(f"CREATE ROLE neighbour LOGIN PASSWORD '{postgres.password}'")
    neighbour = postgres.url(url.rpartition("/")[2], "neighbour")
    assert channel not in str(await sql(neighbour, "SELECT query FROM pg_stat_activity"))
    with pytest.raises(psycopg.errors.InsufficientPrivilege):
        await sql(neighbour, "SELECT channel FROM idoubtit.about")


async def test_a_server_keeps_the_time_of_the_database(connect, url):
    clock = Clock()
    clock.set(clock.now() - 3_600_000)
    await connect(url, clock)
    assert abs(clock.now() - time.time() * 1000) < 5000


async def test_commits_are_durable_even_where_the_default_is_not(connect, url):
    await sql(url, f"ALTER DATABASE {url.rpartition('/')[2]} SET synchronous_commit = off")
    store = await connect(url)
    assert (await store.writer.fetch("SHOW synchronous_commit"))[0][0] == "on"


async def test_a_running_server_stops_writing_once_a_newer_one_has_migrated(connect, url):
    store = await connect(url)
    await sql(url, "UPDATE about SET version = 99")
    with pytest.raises(StoreError, match="newer release"):
        await store.check()
    with pytest.raises(StoreError, match="newer release"):
        await store.create("code", 1, ["one"])
