"""A party over real sockets."""

import csv
import io
import re

import pytest

from idoubtit.live.log_store import StoreError
from idoubtit.parties.deadlines import LAST_ROUND_MS
from idoubtit.parties.steering import ARRIVING_MS
from idoubtit.server.routes.table_lookup import WRONG_CODES
from tests.support.guests import Guest, arrive, gather, open_party, play_out, play_round, start, told
from tests.support.players import Player, new_token, open_table, until

CARD = re.compile(r'"(?:[2-9AJQK]|10)[SHDC]"')


async def test_a_whole_party_from_its_code_to_its_podium(http, server):
    host, guests = await gather(http, server, 7)
    tv = await Guest(http, server, host.code).connect()
    assert await tv.ask("watch") == "ok"
    await start(host, guests)
    assert [len(table["seats"]) for table in host.tables] == [4, 3]
    assert [each["sizes"] for each in host.progress] == [[2] * 4, [2] * 3]
    late = await arrive(host, "Late")
    assert late.row["table"] is None and (await late.at_table(0)).you is None
    await play_round(host, guests)
    assert host.party["phase"] == "between"
    guests.append(late)
    await start(host, guests)
    assert [len(table["seats"]) for table in host.tables] == [4, 4]
    await play_round(host, guests)
    leaders = {id for id, _ in host.standing[:3]}
    await start(host, guests)
    assert host.party["final"] and leaders < {seat["person"] for seat in host.tables[0]["seats"]}
    await play_round(host, guests)
    await tv.sync()
    fresh = await guests[0].again().connect()
    assert host.party["phase"] == "over" and late.row["scores"][0] is None
    for other in (tv, fresh, late):
        assert (other.people, other.standing, other.tables) == (host.people, host.standing, host.tables)
    assert [row["points"] - sum(filter(None, row["scores"])) for row in host.people.values()] == [0] * 8
    assert {row["scores"][0] for row in host.people.values()} == {100, 33, 25, None}
    assert {row["scores"][2] for row in host.people.values()} == {200, 67, None}
    assert not any(CARD.search(text) for each in (host, tv, *guests) for text in each.raw)

    sheet = await (await host.spreadsheet(**{"Accept-Language": "de"})).read()
    heading, *rows = csv.reader(io.StringIO(sheet.decode("utf-8-sig")))
    assert heading[:6] == ["Platz", "Name", "Punkte", "Runde 1", "Runde 2", "Finale"]
    assert [row[:3] for row in rows] == [
        [str(place), host.people[id]["name"], str(host.people[id]["points"])] for id, place in host.standing
    ]
    assert (await late.spreadsheet()).status == 403


async def test_a_host_alone_plays_children_s_mode_with_rivals(http, server):
    host = await open_party(http, server, {"kids": True, "window": 0, "face_up": True, "match": 3})
    assert await host.ask("join", name="Pip") == "ok"
    await start(host, [])
    seat = await host.at_table()
    settings = seat.table["settings"]
    assert seat.table["lineup"][0]["agreed"] and seat.table["lineup"][1]["name"] == "Pip 2"
    assert [each["rival"] for each in seat.table["lineup"]] == [None, "pip", "dozy"]
    assert [settings[key] for key in ("kids", "window", "turn_clock", "face_up", "match")] == [
        True,
        8,
        30,
        False,
        0,
    ]
    assert (seat.table["party"], seat.table["host"]) == (host.code, None)


async def test_a_party_s_table_is_arranged_only_by_its_party(http, server):
    host, guests = await gather(http, server, 3)
    await start(host, guests)
    seat, watcher = await guests[0].at_table(), await host.at_table(0)
    assert await watcher.ask("join") == await watcher.ask("watch") == "party"
    for kind, fields in (("leave", {}), ("rename", {}), ("pause", {"on": True}), ("last-round", {"game": 1})):
        assert await seat.ask(kind, **fields) == "party"
    offer = await http.post(f"{server.url}/page/tables/{seat.code}/offer", json={"token": seat.token})
    assert (await offer.json())["code"] == "party"
    assert not any(CARD.search(text) for text in watcher.raw)


async def test_renaming_leaving_and_removing_reach_the_table(http, server):
    host, (ann, ben, cy) = await gather(http, server, 3)
    await start(host, [ann, ben, cy])
    at_ann, at_ben, at_cy = [await each.at_table() for each in (ann, ben, cy)]
    hand = at_cy.you["hand"]
    assert await host.ask("rename", person=ann.me, name="Anna") == "ok"
    assert await host.ask("remove", person=ben.me) == await cy.ask("leave") == "ok"
    assert await ben.until_bye() == await at_ben.until_bye() == await at_cy.until_bye() == "removed"
    await told(server, at_ann, ann)
    seats = at_ann.table["round"]["seats"]
    assert [each["name"] for each in seats if not each["covered"]] == ["Anna"]
    assert "Ben" not in at_ann.raw[-1] + str(ann.people) and host.removed[0]["name"] == "Ben"
    assert ((await ben.connect()).bye, (await at_ben.connect()).bye) == ("removed", "locked")
    assert await cy.ask("join") == "ok"
    await server.rest()
    assert (await at_cy.connect()).you["hand"] == hand


async def test_a_lock_keeps_out_all_but_the_party_and_its_screens(http, server):
    host, (ann,) = await gather(http, server, 1)
    tv, stranger = [await Guest(http, server, host.code).connect() for _ in range(2)]
    assert await tv.ask("watch") == "ok" and await ann.ask("lock", on=True) == "not-host"
    assert await host.ask("lock", on=True) == "ok"
    assert await stranger.until_bye() == (await stranger.connect()).bye == await tv.ask("join") == "locked"
    assert (await ann.again().connect()).me == ann.me
    assert await host.ask("watch", token=stranger.token) == "ok"
    assert (await stranger.connect()).bye is None
    assert await host.ask("send-away") == "ok"
    assert await tv.until_bye() == "sent-away"


async def test_a_pause_stops_every_table_and_the_clock(http, server):
    host, guests = await gather(http, server, 6, size=3, minutes=1)
    await start(host, guests)
    seats = [await each.at_table() for each in guests]
    await server.advance(5000)
    assert await host.ask("pause", on=True) == "ok"
    await told(server, host, *seats, after=70_000)
    assert all(seat.table["paused"] and not seat.saw("claims") for seat in seats)
    assert (host.party["until"], host.party["left_ms"]) == (None, 55_000)
    assert await host.ask("pause", on=False) == "ok"
    await told(server, *seats)
    assert host.party["until"] == server.clock.now() + 55_000 and not any(s.table["paused"] for s in seats)


async def test_time_ends_a_slow_table_by_last_round_and_bots_end_one_that_dawdles(http, server):
    host, guests = await gather(http, server, 6, {"turn_clock": 600}, size=3, minutes=1)
    await start(host, guests)
    slow, idle = [[await each.at_table() for each in guests if each.row["table"] == at] for at in (0, 1)]
    await told(server, host, *slow, after=60_000)
    assert host.party["last_round"] and slow[0].table["round"]["last_round"]
    await play_out(slow)
    assert len(slow[0].saw("claims")) == 3
    await told(server, host, *idle, after=LAST_ROUND_MS)
    assert host.party["phase"] == "between" and idle[0].game["over"]
    assert [sum(each["points"] for each in table["results"]) for table in host.tables] == [150, 0]
    assert (await idle[0].record()).status == 200


async def test_a_table_where_nobody_comes_does_not_hold_up_the_others(http, server):
    host, guests = await gather(http, server, 6, size=3)
    await start(host, guests)
    assert not any(each["stalled"] for each in host.progress)
    await play_out([await each.at_table() for each in guests if each.row["table"] == 0])
    await told(server, host, after=ARRIVING_MS)
    assert host.progress[0] is None and host.progress[1]["stalled"]
    await told(server, host, after=60_000)
    assert host.party["phase"] == "between" and all(each["played_for"] for each in host.tables[1]["results"])


async def test_a_code_that_is_taken_is_never_told(http, server, monkeypatch):
    other = await open_table(http, server)
    host, guests = await gather(http, server, 6, size=3)
    codes = iter([other.code, host.code])
    monkeypatch.setattr("idoubtit.server.parties.room.new_code", lambda: next(codes))
    await start(host, guests)
    assert all([(await each.at_table()).you for each in guests])
    assert (
        not any(other.code in text for text in host.raw) and len(await server.hub.store.read(host.code)) < 30
    )


async def test_one_code_space_and_no_way_round_the_limit_on_guessing(http, server):
    host, table = await open_party(http, server), await open_table(http, server)
    assert (await Guest(http, server, table.code).connect()).bye == "table"
    server.hub.forget(host.code)
    for _ in ("from the log", "from memory"):
        assert (await Player(http, server, host.code).connect()).bye == "party"
        invitation = await (await http.get(f"{server.url}/page/parties/{host.code}/invitation")).json()
    assert invitation["link"].endswith(f"/p/{host.code}")
    for number in range(WRONG_CODES.burst):
        assert (await http.get(f"{server.url}/page/parties/{number}/invitation")).status == 404
    for kind, code in ((Player, host.code), (Guest, host.code), (Guest, table.code)):
        assert (await kind(http, server, code).connect()).bye == "slow-down"
    assert (await host.connect()).bye is None


async def test_a_resend_changes_nothing_and_only_changes_are_sent(http, server):
    host, guests = await gather(http, server, 4)
    assert await host.ask("start", id="once", round=1) == await host.ask("start", id="once", round=1) == "ok"
    assert host.answer["type"] == "ack" and host.party["round"] == 1
    await told(server, host)
    await guests[0].ask("rename", name="Anna")
    await told(server, host)
    assert set(host.messages[-2]) == {"type", "seq", "now", "me", "host", "people"}
    assert [row["name"] for row in host.messages[-2]["people"]] == ["Anna"]


async def test_presence_outlasts_a_reload_and_an_empty_party_leaves_memory(http, server):
    host, (ann,) = await gather(http, server, 1)
    await ann.close()
    await told(server, host, after=2000)
    assert host.people[ann.me]["present"]
    await told(server, host, after=2000)
    assert not host.people[ann.me]["present"]
    await host.close()
    await server.advance(80_000)
    assert not server.hub.parties.rooms


async def test_tables_that_cannot_be_saved_are_said_so_and_made_later(http, server, monkeypatch):
    host, guests = await gather(http, server, 3)

    async def full(*_):
        raise StoreError("the disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(server.hub.store, "create", full)
        await start(host, guests)
        await until(host, lambda: host.trouble)
        assert "the disk is full" in host.trouble and host.tables[0]["code"] is None
        await server.advance(600_000)
    await told(server, host, *guests, after=500)
    seat = await guests[0].at_table()
    assert host.trouble is None and seat.you["hand"] and not host.party["last_round"]


@pytest.mark.parametrize(
    "body",
    [
        {"plan": {"size": 7}},
        {"plan": {"rounds": 1}},
        {"settings": {"preset": "no"}},
        {"token": "x"},
        {"a": 1},
    ],
)
async def test_a_party_that_cannot_be_is_refused(http, server, body):
    response = await http.post(f"{server.url}/api/parties", json={"token": new_token()} | body)
    assert response.status == 400 and (await response.json())["message"]


async def test_nonsense_gets_an_answer(http, server):
    host, (ann,) = await gather(http, server, 1)
    assert await host.ask("claim") == await host.ask("remove", person="x") == "malformed"
    assert await host.ask("remove", person=999) == "late" and await host.ask("leave") == "not-seated"
    assert await (await Guest(http, server, host.code).connect(token=None)).ask("join") == "invalid"
    assert await ann.ask("rename", name="a:b") == "invalid"


@pytest.mark.parametrize(("body", "bye"), [("{", "damaged"), ('{"type":"encore"}', "newer")])
async def test_a_log_that_cannot_be_followed_says_why(http, server, body, bye):
    host = await open_party(http, server)
    await server.rest()
    await server.hub.store.append(host.code, server.hub.parties.rooms[host.code].party.seq + 1, 0, body)
    await host.socket.send_json({"type": "lock", "id": "1", "on": True})
    assert await host.until_bye() == "restarting"
    assert (await host.connect()).bye == bye
