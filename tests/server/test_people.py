"""Play people: the waiting room, the deal, and what strangers cannot do to each other."""

import asyncio

import pytest

from idoubtit.live.codes import tidy_code
from idoubtit.server.matching import COUNT_MS, FIRST, code_after
from idoubtit.server.routes.invitation import WIFI
from idoubtit.tables.deadlines import HURRIED_SECONDS
from idoubtit.tables.decide import STRANGERS_REACTION_GAP_MS
from idoubtit.tables.gathering import HOLD_MS, TURN_SECONDS, WAIT_MS
from tests.support.players import Player, new_token, sync, until
from tests.support.site import Server
from tests.support.strangers import asks, seeks


async def home(http, server, **headers):
    await server.advance(COUNT_MS)
    return await (await http.get(f"{server.url}/api/people", headers=headers)).json()


async def goes(server, player):
    """The tab is closed, and no time passes."""
    room = server.hub.rooms[player.code]
    before = len(room.audience.clients)
    await player.close()
    while len(room.audience.clients) == before:
        await asyncio.sleep(0)
    await server.advance(0)


def kinds(player):
    return [seat["kind"] for seat in player.table["round"]["seats"]]


def test_codes_count_up_and_survive_tidying():
    assert [code_after(code) for code in (FIRST, "people-aaabzz")] == ["people-aaaaab", "people-aaacaa"]
    assert tidy_code(FIRST) == FIRST


async def test_the_fourth_is_dealt_in_at_once_and_the_fifth_waits(http, server):
    people = [await seeks(http, server, avatar="fox") for _ in range(5)]
    await sync(*people)
    first, fifth = people[0], people[4]
    assert kinds(first) == ["person"] * 4 and first.table["host"] is None
    assert len({seat["avatar"] for seat in first.table["lineup"]}) == 4
    assert not any(seat["named"] for seat in first.table["lineup"])
    assert fifth.code != first.code and fifth.game is None
    assert (await home(http, server))["waiting"] == 1


async def test_rivals_fill_up_once_the_longest_waiting_has_waited_enough(http, server):
    early = await seeks(http, server)
    await server.advance(5000)
    ann, ben = await seeks(http, server, avatar="frog"), await seeks(http, server)
    assert await early.ask("leave") == "ok"
    await server.advance(WAIT_MS - 1)
    await ann.sync()
    assert ann.game is None and ann.table["gathers"] == {"seats": 4, "until": server.clock.now() + 1}
    await server.advance(1)
    await sync(ann, ben)
    assert kinds(ann) == ["person", "person", "bot", "bot"]
    assert all(seat["rival"] and seat["avatar"] != "frog" for seat in ann.table["lineup"][2:])


async def test_those_who_have_gone_or_never_came_are_not_counted_or_dealt_in(http, server):
    ann, closed = await seeks(http, server), await seeks(http, server)
    await server.advance(WAIT_MS - 2000)
    never = await asks(http, server)
    await goes(server, closed)
    assert (await home(http, server))["waiting"] == 1
    await server.advance(1000)
    await ann.sync()
    assert kinds(ann) == ["person", "bot", "bot", "bot"]
    assert [(await each.connect()).bye for each in (closed, never)] == ["locked"] * 2


async def test_a_seat_is_held_while_a_page_loads_but_not_for_ever(http, server):
    loading = [await asks(http, server) for _ in range(4)]
    assert (await asks(http, server)).code != FIRST
    await server.advance(HOLD_MS)
    ann = await seeks(http, server)
    await server.advance(0)
    await ann.sync()
    assert ann.code == loading[0].code and len(ann.table["lineup"]) == 1


async def test_two_tabs_share_a_seat_and_a_game_under_way_is_gone_back_to(http, server):
    token = new_token()
    tabs = await asyncio.gather(*(seeks(http, server, token) for _ in range(2)))
    assert tabs[0].me == tabs[1].me and (await home(http, server))["waiting"] == 1
    await goes(server, tabs[1])
    others = [await seeks(http, server) for _ in range(12)]
    assert others[-1].code > code_after(FIRST)
    assert (await asks(http, server, token, last=FIRST)).code == FIRST
    assert await tabs[0].ask("leave") == "ok"
    assert (await asks(http, server, token, last=FIRST)).code == others[-1].code


async def test_a_game_that_everybody_left_is_not_gone_back_to(http, server):
    ann = await seeks(http, server)
    await server.advance(WAIT_MS)
    await goes(server, ann)
    await server.advance(3000)
    assert (await asks(http, server, ann.token, last=ann.code)).code != ann.code


async def test_no_name_gets_in_and_nobody_arranges_the_table(http, server):
    response = await http.post(f"{server.url}/api/people", json={"token": new_token(), "name": "Rude"})
    assert response.status == 400
    ann, ben = await seeks(http, server), await seeks(http, server)
    requests = {
        "rename": {"name": "Rude"}, "join": {"name": "Rude"}, "watch": {"token": new_token()}, "agree": {},
        "add-bot": {}, "deal": {"game": 1}, "pause": {"on": True}, "lock": {"on": False},
        "remove": {"member": ben.me}, "configure": {"settings": {}}, "last-round": {"game": 1},
    }  # fmt: skip
    for _ in ("waiting", "playing"):
        assert {await ann.ask(kind, **fields) for kind, fields in requests.items()} == {"locked"}
        assert (await Player(http, server, ann.code).connect()).bye == "locked"
        await server.advance(WAIT_MS)
    assert await ann.ask("react", reaction="wow") == "ok"
    await server.advance(STRANGERS_REACTION_GAP_MS - 1)
    assert await ann.ask("react", reaction="wow") == "slow-down"
    assert await ann.ask("leave") == "ok"
    assert (await ann.again().connect()).bye == "locked"


async def test_an_idler_is_hurried_and_the_game_ends_without_them(http, server):
    ann = await seeks(http, server)
    await server.advance(WAIT_MS)
    table, turns = server.hub.rooms[ann.code].table, {}
    while table.playing:
        await ann.sync()
        if ann.game["turn"] == ann.you["seat"]:
            turns[ann.game["prompt"]] = (ann.game["until"] - ann.game["since"]) / 1000
        await server.advance(4000 if len(turns) < 3 else 200_000)
    assert list(turns.values())[:3] == [TURN_SECONDS, HURRIED_SECONDS, HURRIED_SECONDS]
    assert (await ann.record()).status == 200
    assert (await Player(http, server, ann.code).record()).status == 403
    assert (await asks(http, server, ann.token, last=ann.code)).code != ann.code


async def test_a_restart_counts_only_those_who_come_back(http, server):
    ann, _ = await seeks(http, server), await seeks(http, server)
    await server.stop()
    await server.start()
    await server.advance(60_000)
    assert (await home(http, server))["waiting"] == 0
    await ann.connect()
    assert ann.game is None
    await server.advance(WAIT_MS)
    await until(ann, lambda: ann.game)
    assert kinds(ann) == ["person", "bot", "bot", "bot"]


async def test_a_damaged_table_does_not_stop_the_next(http, server):
    await server.hub.store.create(FIRST, 0, ["not an entry"])
    assert (await seeks(http, server)).code == code_after(FIRST)


async def test_it_is_offered_only_where_somebody_else_could_come(http, server):
    assert not (await home(http, server))["offered"]
    for header in ({"Host": "cheat.example"}, {"X-Forwarded-For": "192.0.2.1"}):
        assert (await home(http, server, **header))["offered"]
    server.app[WIFI].opened = ["192.0.2.7"]
    assert (await home(http, server))["offered"]


@pytest.mark.parametrize("on", [True, False])
async def test_the_operator_can_turn_it_off(http, tmp_path, on):
    server = await Server(tmp_path / "own.db", public_url="https://cheat.example", play_people=on).start()
    try:
        assert (await home(http, server))["offered"] is on
        response = await http.post(f"{server.url}/api/people", json={"token": new_token()})
        assert response.status == (200 if on else 403)
    finally:
        await server.stop()
