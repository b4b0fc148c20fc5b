"""The coach at a live table, which follows each seat in a process of its own."""

import pytest
from msgspec import json

from idoubtit.server.jobs.coaching import Coach
from idoubtit.study.coach import advise
from idoubtit.tracker import Tracker
from tests.support.players import seat_friends, sync


@pytest.mark.parametrize("preset", ["classic", "dynamic", "same-rank"])
async def test_a_table_can_play_by_the_coach_alone(http, server, preset, monkeypatch):
    """It judges claims as a tracker does that reads the seat's whole game at once."""
    monkeypatch.setattr(Coach, "SLICE", 7)
    friends = await seat_friends(http, server, 3, preset=preset, coach=True, window=0)
    game = server.hub.rooms[friends[0].code].table.round.game

    async def follow_the_coach(seat):
        advice = (await friends[seat].move("coach"))["advice"]
        afresh, hint = json.decode(json.encode(advise(Tracker(game.view(seat))))), advice["hint"]
        assert (advice["claim"], advice["ranks"]) == (afresh["claim"], afresh["ranks"])
        fields = {}
        if hint["move"] == "claim":
            hand = [*friends[seat].you["hand"]]
            cards = [hand.pop([card[:-1] for card in hand].index(rank)) for rank in hint["cards"]]
            fields = {"rank": hint["rank"], "cards": cards}
        assert await friends[seat].move(hint["move"].replace("_", "-"), **fields) == "ok"

    while not game.over and game.claims_settled < 12:
        await sync(*friends)
        waiting = friends[0].game["waiting"]
        await follow_the_coach(waiting[0] if waiting else game.turn)
        await server.advance(5000)
    assert game.claims_settled > 5
