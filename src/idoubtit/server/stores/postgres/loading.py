"""Bringing tables and progress in from elsewhere."""

from idoubtit.live.log_store import StoreError
from idoubtit.server.stores.postgres.connecting import CANNOT_USE, Connection, cannot_use, connect, value_of
from idoubtit.server.stores.postgres.schema import migrate
from idoubtit.server.stores.salvage import Salvage

# They become the latest, so that no table that has come is taken for older than it is.
_DAYS = """
    INSERT INTO idoubtit.days
    SELECT day, turn + (SELECT coalesce(max(turn), 0) + 1 FROM idoubtit.days)
    FROM unnest($1::bigint[], $2::bigint[]) AS new (day, turn)
    ON CONFLICT (day) DO UPDATE SET turn = excluded.turn
"""


async def load(url: str, found: Salvage) -> int:
    """In one transaction, beside any tables already there. Returns the number of entries."""
    contents, written = found.contents(), {}
    days = dict(contents.pop("days"))
    try:
        async with await connect(url, "idoubtit copy") as connection:
            await migrate(connection)
            async with connection.transaction(), connection.cursor() as cursor:
                await _refuse_any_there(connection, "tables", "code", list(found.tables), "tables' codes")
                keys = [owner.key_hash for owner in found.owners]
                await _refuse_any_there(connection, "progress", "key_hash", keys, "players' keys")
                await cursor.execute(_DAYS, (list(days), list(days.values())))
                for table, rows in contents.items():
                    async with cursor.copy(f"COPY idoubtit.{table} FROM STDIN") as copying:
                        for row in rows:
                            await copying.write_row(row)
                    written[table] = cursor.rowcount
    except CANNOT_USE as error:
        raise cannot_use(error) from None
    return written["entries"]


async def _refuse_any_there(connection: Connection, table: str, key: str, keys: list[str], what: str) -> None:
    if taken := await value_of(
        connection, f"SELECT count(*) FROM idoubtit.{table} WHERE {key} = ANY($1)", keys
    ):
        raise StoreError(f"it already has {taken:,} of these {what}, so nothing was copied")
