"""A party from its log."""

import asyncio

from idoubtit.live.log_store import Damaged
from idoubtit.live.replay import decode_entry, kinds_of
from idoubtit.parties import client_state, entries
from idoubtit.parties.party import Party

_SLICE = 150
_KINDS = kinds_of(entries.Entry)


async def fold(bodies: list[str]) -> Party:
    """Raises `Damaged`."""
    opened = decode_entry(bodies[0], 1, entries.decode, _KINDS)
    assert isinstance(opened, entries.Opened)
    party = Party(opened)
    for body in bodies[1:]:
        follow(party, body)
        if party.seq % _SLICE == 0:
            await asyncio.sleep(0)  # A long log must not hold up the tables.
    try:
        client_state.party_state(party, party.changed_at)
    except Exception as error:
        raise Damaged("its entries make a party that cannot be shown") from error
    return party


def follow(party: Party, body: str) -> entries.Entry:
    """Raises `Damaged`."""
    number = party.seq + 1
    entry = decode_entry(body, number, entries.decode, _KINDS)
    try:
        party.apply(entry)
    except Exception as error:
        raise Damaged("an entry does not follow from those before it", number) from error
    return entry
