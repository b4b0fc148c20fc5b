"""A table's finished game, from memory or from the log."""

from collections.abc import Awaitable, Callable

from idoubtit import words
from idoubtit.api.keepsake import Keepsake, check_may_keep, keepsake
from idoubtit.live.room import Room
from idoubtit.live.rooms import Rooms
from idoubtit.tables.refusal import Refusal

SHORT = 1500
"""So many entries or facts are quick to go through."""


async def finished_game(
    rooms: Rooms,
    room: Room,
    number: int,
    token_hashes: list[str],
    if_long: Callable[[], Awaitable[Keepsake | None]] | None = None,
) -> Keepsake:
    """`if_long` finds it elsewhere, for a host that has other tables to keep going."""
    table, round = room.table, room.table.round
    check_may_keep(table, number, token_hashes)
    if round is None or not 1 <= number <= table.games:
        game = None
    elif round.number == number and len(round.cards_of) <= SHORT:
        game = keepsake(table, round)
    elif if_long is not None and table.seq > SHORT:
        game = await if_long()
    else:
        then = await rooms.replay(room.code, number)
        game = keepsake(then, then.round) if then and then.round and then.games == number else None
    if game is None:
        raise Refusal("no-game", words.message("refused_no_such_game", number=number))
    return game
