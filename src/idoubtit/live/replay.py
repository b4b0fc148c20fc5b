"""A table from its log, and what its players are told when the log will not give one."""

import asyncio
import zlib
from collections.abc import Callable
from contextlib import nullcontext
from typing import TypeVar, get_args

from msgspec import DecodeError, Struct, json

from idoubtit import words
from idoubtit.api.keepsake import Keepsake, keepsake
from idoubtit.bots.registry import OPPONENTS
from idoubtit.live.log_store import Damaged
from idoubtit.tables import client_state, entries
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.table import Table

_SLICE, _A_TURN = 150, 1500
_A_PARCEL = 1000

T = TypeVar("T")


def kinds_of(union: object) -> set[str]:
    return {kind.__struct_config__.tag for kind in get_args(union)}


_KINDS = kinds_of(entries.Entry)


class _Kind(Struct):
    type: str


class _Unknown(Damaged):
    """A sound entry, of a kind that a later release may have added."""


def refusal_for_damage(damage: Damaged) -> Refusal:
    if isinstance(damage, _Unknown):
        why = words.message("refused_newer_or_damaged")
        return Refusal("newer", why)
    return Refusal("damaged", words.message("refused_damaged"))


async def fold(bodies: list[str], games: int | None, turn: asyncio.Lock | None = None) -> Table:
    """With `games`, only up to the end of that game. Raises `Damaged`.

    Logs that share a `turn` are read in order, so that after a restart the first does not wait for the last.
    """
    opened = decode_entry(bodies[0], 1, entries.decode, _KINDS)
    if not isinstance(opened, entries.Opened):
        raise Damaged("an entry does not follow from those before it", 1)
    table = Table(opened)
    for first in range(1, len(bodies), _A_TURN):
        async with turn or nullcontext():
            for number, body in enumerate(bodies[first : first + _A_TURN], first + 1):
                if table.games == games and not table.playing:
                    break
                _follow(table, body, number)
                if number % _SLICE == 0:
                    await asyncio.sleep(0)  # A long log must not hold up the other tables.
    try:
        # Settings are not looked into until they are shown, and by then the table would have been written to.
        client_state.table_state(table)
    except Exception as error:
        raise Damaged("its entries make a table that cannot be shown") from error
    return table


async def packed(bodies: list[str]) -> list[bytes]:
    """A log for a worker process. Even copying a long one in one go would hold up the other tables."""
    parcels = []
    for first in range(0, len(bodies), _A_PARCEL):
        parcels.append(zlib.compress(json.encode(bodies[first : first + _A_PARCEL]), 1))
        await asyncio.sleep(0)
    return parcels


def game_from_log(parcels: list[bytes], number: int) -> Keepsake | Damaged | None:
    """For a worker process."""
    bodies = [body for parcel in parcels for body in json.decode(zlib.decompress(parcel))]
    try:
        table = asyncio.run(fold(bodies, number))
    except Damaged as damage:
        return damage
    return keepsake(table, table.round) if table.round and table.games == number else None


def _follow(table: Table, body: str, number: int) -> None:
    entry = decode_entry(body, number, entries.decode, _KINDS)
    if isinstance(entry, entries.Joined) and not {entry.level, entry.rival} <= {None, *OPPONENTS}:
        raise Damaged("an entry seats a bot of no known level", number)
    try:
        table.apply(entry)
    except Exception as error:
        raise Damaged("an entry does not follow from those before it", number) from error


def decode_entry(body: str, number: int, decode: Callable[[str], T], kinds: set[str]) -> T:
    try:
        return decode(body)
    except (DecodeError, RecursionError):
        if _is_of_unknown_kind(body, kinds):
            raise _Unknown("an entry is of a kind that this release does not know", number) from None
        raise Damaged("an entry cannot be read", number) from None


def _is_of_unknown_kind(body: str, kinds: set[str]) -> bool:
    try:
        return json.decode(body, type=_Kind).type not in kinds
    except (DecodeError, RecursionError):
        return False
