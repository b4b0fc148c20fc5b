"""Every database that a release has ever written must still open, whole."""

import json
import shutil
import sqlite3
from contextlib import closing
from typing import get_args

import pytest

from idoubtit.server.stores import sqlite
from idoubtit.server.stores.postgres import schema
from idoubtit.tables import entries
from tests.hosting.helpers import play_claim, sql
from tests.hosting.keep import KEPT, look
from tests.support.clock import START, FakeClock
from tests.support.players import Player, until

NAMES = sorted(path.stem for path in KEPT.glob("*.jsonl"))


def holds(found, kept):
    """Later releases may add fields, and comments to a record, but what was there must be the same."""
    if isinstance(kept, str) and kept.startswith("rules: "):
        return [line for line in found.split("\n") if line in kept or line[0] != "#"] == kept.split("\n")
    if isinstance(kept, dict):
        return all(key in found and holds(found[key], value) for key, value in kept.items())
    if isinstance(kept, list):
        return len(found) == len(kept) and all(map(holds, found, kept))
    return found == kept


@pytest.mark.parametrize("name", NAMES)
async def test_a_kept_database_opens_whole_and_plays_on(http, serve, db, name, request):
    if db.startswith("postgresql://"):
        request.getfixturevalue("postgres").psql((KEPT / f"{name}.sql").read_text(encoding="utf-8"), db)
    else:
        shutil.copy(KEPT / f"{name}.sqlite", db)
    before = await sql(db, "SELECT code, seq, body FROM entries")
    server = await serve(db, clock=FakeClock(START + 86_400_000))
    seats = [json.loads(line) for line in (KEPT / f"{name}.jsonl").read_text().splitlines()]
    for seat in seats:
        found = await look(http, server, seat["code"], seat["token"])
        assert holds(found, seat["finds"]), found
    friends = [await Player(http, server, seat["code"], seat["token"]).connect() for seat in seats[:3]]
    await server.advance(6000)
    for friend in friends:
        await until(friend, lambda friend=friend: not friend.game["open"])
    await play_claim(friends)
    assert set(before) < set(await sql(db, "SELECT code, seq, body FROM entries"))


def test_every_kind_of_entry_and_every_schema_is_kept():
    kinds, versions = set(), set()
    for name in NAMES:
        with closing(sqlite3.connect(f"{(KEPT / f'{name}.sqlite').as_uri()}?immutable=1", uri=True)) as db:
            kinds |= {type(entries.decode(body)) for (body,) in db.execute("SELECT body FROM entries")}
            versions.add(sqlite.schema_version(db))
    dumps = [(KEPT / f"{name}.sql").read_text(encoding="utf-8") for name in NAMES]
    assert kinds == set(get_args(entries.Entry))
    assert versions == set(range(1, len(sqlite.MIGRATIONS) + 1))
    assert {
        int(dump.partition("COPY idoubtit.about")[2].splitlines()[1].split()[0]) for dump in dumps
    } == set(range(1, len(schema.MIGRATIONS) + 1))
