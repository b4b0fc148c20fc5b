"""Two servers that match strangers at once."""

import asyncio
from collections import Counter

from idoubtit.tables.gathering import WAIT_MS
from tests.support.players import new_token
from tests.support.strangers import seeks


async def test_a_rush_on_both_fills_each_table_and_seats_nobody_twice(http, cluster):
    tokens = [new_token() for _ in range(22)]
    # The first six have a tab on each server.
    taps = [(token, cluster.servers[number % 2]) for number, token in enumerate(tokens)]
    taps += [(token, cluster.servers[1 - number % 2]) for number, token in enumerate(tokens[:6])]
    taps.sort(key=lambda tap: tokens.index(tap[0]))
    tabs = await asyncio.gather(*(seeks(http, server, token) for token, server in taps))
    await cluster.rest(*tabs)
    seats = {(tab.token, tab.code, tab.me) for tab in tabs}
    assert len(seats) == len(tokens)
    assert sorted(Counter(code for _, code, _ in seats).values()) == [2, 4, 4, 4, 4, 4]
    for server in cluster.servers:
        assert (await (await http.get(f"{server.url}/api/people")).json())["waiting"] == 2
    await cluster.advance(WAIT_MS, *tabs)
    assert {(tab.game["number"], len(tab.game["sizes"])) for tab in tabs} == {(1, 4)}
    lineups = {tab.code: tab.table["lineup"] for tab in tabs}
    assert sum(seat["kind"] == "bot" for lineup in lineups.values() for seat in lineup) == 2
