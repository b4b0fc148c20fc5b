"""Bringing tables in from elsewhere."""

from collections.abc import Iterable

from idoubtit.server.stores.base import Row, StoreError
from idoubtit.server.stores.postgres.link import CANNOT_USE, cannot_use, connect
from idoubtit.server.stores.postgres.schema import migrate
from idoubtit.server.stores.postgres.url import read_url


async def load(url: str, tables: list[tuple[str, int]], rows: Iterable[Row]) -> int:
    """In one transaction, beside any tables already there. Returns the number of entries."""
    try:
        url, patience = read_url(url)
        connection = await connect(url, "idoubtit copy", patience)
        try:
            await migrate(connection)
            async with connection.transaction():
                taken = await connection.fetchval(
                    "SELECT count(*) FROM idoubtit.tables WHERE code = ANY($1)", [code for code, _ in tables]
                )
                if taken:
                    raise StoreError(
                        f"it already has {taken:,} of these tables' codes, so nothing was copied"
                    )
                await connection.copy_records_to_table("tables", schema_name="idoubtit", records=tables)
                status = await connection.copy_records_to_table(
                    "entries", schema_name="idoubtit", records=rows
                )
        finally:
            connection.terminate()
    except CANNOT_USE as error:
        raise cannot_use(error) from None
    return int(status.split()[1])
