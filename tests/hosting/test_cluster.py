"""One table whose players are on two servers."""

import asyncio

import pytest

from idoubtit.live.presence import GRACE_MS, NOTICE_MS
from idoubtit.live.room import RETRY_MS
from idoubtit.tables.deadlines import COVER_MS, TIE_MS
from tests.hosting.helpers import eventually, health, kinds, play_claim, spread, sql, stored
from tests.support.players import Player, until


async def dealt(http, cluster, *args, **settings):
    friends = await spread(http, cluster.servers, *args, **settings)
    await cluster.advance(1500, *friends)
    return friends


def presence(player):
    return [(member["present"], member["covered"]) for member in player.table["lineup"]]


def deafen(monkeypatch, server):
    monkeypatch.setattr(server.hub, "hear", lambda *_: None)


async def test_a_game_and_a_rematch_look_the_same_from_both(http, cluster):
    friends = await dealt(http, cluster, 4, rules={"hand-size": 3})
    watchers = [await Player(http, server, friends[0].code).connect() for server in cluster.servers]
    while not friends[0].game["over"]:
        await play_claim(friends)
    assert await friends[0].ask("deal", game=2) == "ok"
    await cluster.rest(*friends, *watchers)
    assert watchers[0].raw == watchers[1].raw and len(watchers[0].saw("claims")) == 9
    assert [friend.game["number"] for friend in friends] == [2] * 4


async def test_the_host_sees_and_sends_away_watchers_on_another_server(http, cluster):
    ann, _ = await dealt(http, cluster, 2)
    tv, stranger = [await Player(http, cluster.servers[1], ann.code).connect() for _ in range(2)]
    await tv.ask("watch", tv=True)
    await cluster.advance(NOTICE_MS, ann)
    assert ann.table["watchers"] == [{"id": tv.me, "tv": True, "present": True, "was": None}]
    assert ann.table["strangers"] == 1
    assert await ann.ask("send-away") == "ok"
    assert await stranger.until_bye() == "sent-away"
    await cluster.servers[1].stop()
    await until(ann, lambda: not ann.table["watchers"][0]["present"])
    assert ann.table["strangers"] == 0


@pytest.mark.parametrize("step", [3_600_000, -3_600_000])
async def test_servers_that_learn_of_a_new_date_in_turn_follow_it_once(http, serve, url, step):
    servers = [await serve(url), await serve(url, seed=2)]
    ann, ben, cy = await spread(http, servers)
    await ann.claim()
    for friend in (ben, cy):
        await until(friend, lambda friend=friend: friend.game["open"])
    servers[0].clock.jump(step)
    assert await cy.move("let-go") == "ok"
    await until(ben, lambda: ben.game["since"] == cy.game["since"])
    assert await ben.ask("react", reaction="wow") == "ok"
    servers[1].clock.jump(step)
    assert await ben.move("let-go") == "ok"
    last = (await stored(url, ann.code))[-4:]
    assert [entry["type"] for entry in last] == ["resumed", "letgo", "reacted", "stood"]
    assert {entry["at"] for entry in last} == {servers[0].clock.now()}


@pytest.mark.parametrize("at_once", [False, True])
async def test_a_tie_between_servers_goes_to_the_nearest(http, cluster, at_once):
    ann, ben, cy, di = await dealt(http, cluster, 4)
    await ann.claim()
    await cluster.rest(cy, di)
    if at_once:
        assert await asyncio.gather(di.move("call"), cy.move("call")) == ["ok", "ok"]
    else:
        assert await di.move("call") == "ok"
        await cluster.advance(TIE_MS - 1)
        assert await cy.move("call") == "ok"
    await cluster.advance(TIE_MS, ann, ben)
    for player in (ann, ben):
        assert [(call["seat"], call["tied"]) for call in player.saw("calls")] == [(2, [3])]


async def test_each_timeout_and_bot_move_happens_once(http, cluster):
    ann, ben = await dealt(http, cluster, 2, bots=["casual", "easy"], turn_clock=5, rules={"play-limit": 12})
    await cluster.advance(200_000, ann, ben)
    log = await kinds(cluster.db, ann.code)
    assert ann.game["over"] and ben.game == ann.game
    assert log.count("claimed") == log.count("stood") + log.count("called") == len(ben.saw("claims")) == 12
    assert sum(server.hub.store.counts.conflicts for server in cluster.servers) >= 12


async def test_one_request_sent_to_both_counts_once(http, cluster):
    ann, _ = await dealt(http, cluster, 2)
    tab = await ann.again(cluster.servers[1]).connect()
    assert await asyncio.gather(ann.claim(id="same"), tab.claim(id="same")) == ["ok", "ok"]
    assert ann.answer["seq"] == tab.answer["seq"]
    assert (await kinds(cluster.db, ann.code)).count("claimed") == 1


async def test_presence_covering_and_hosting(http, cluster):
    ann, ben = await dealt(http, cluster, 2, window=0)
    tab = await ann.again(cluster.servers[1]).connect()

    async def leave(player, left):
        await player.close()
        await eventually(lambda: len(player.server.hub.rooms[ann.code].audience.clients) == left)

    await leave(ann, 0)
    await cluster.advance(60_000, ben)
    assert presence(ben) == [(True, False), (True, False)]
    await leave(tab, 1)
    await cluster.advance(GRACE_MS + COVER_MS, ben)
    assert (presence(ben)[0], ben.table["host"]) == ((False, True), ben.me)
    ann = await ann.again().connect()
    await cluster.rest(ben)
    assert (presence(ben)[0], ben.table["host"]) == ((True, False), ann.me)


async def test_the_host_reaches_sockets_on_the_other_server(http, cluster):
    ann, ben, _ = await dealt(http, cluster)
    watcher = await Player(http, cluster.servers[1], ann.code).connect()
    assert await ann.ask("pause", on=True) == "ok"
    assert await ann.ask("lock", on=True) == "ok"
    assert await ann.ask("remove", member=ben.me) == "ok"
    await until(ben, lambda: ben.bye)
    await until(watcher, lambda: watcher.bye)
    assert (ben.table["paused"], ben.bye, watcher.bye) == (True, "removed", "locked")


async def test_missed_notifications_are_made_good(http, cluster):
    ann, ben = await dealt(http, cluster, 2)
    await cluster.servers[1].hub.store.listener.fetch("UNLISTEN *")
    await ann.claim()
    await until(ben, lambda: ben.game["open"])
    assert len(ben.saw("claims")) == 1


async def test_a_server_that_is_behind_catches_up_before_it_answers(http, cluster, monkeypatch):
    ann, ben = await dealt(http, cluster, 2, rules={"hand-size": 2})
    behind = cluster.servers[1]
    deafen(monkeypatch, behind)
    await ann.claim()
    assert await ben.move("let-go", prompt=ann.game["prompt"]) == "ok"
    assert await ben.claim() == "ok"
    await until(ann, lambda: ann.game["waiting"] == [0])
    await ann.move("let-go")
    assert (await Player(http, behind, ann.code).connect()).game["settled"] == 2
    await ann.claim()
    await ann.server.advance(8000)
    response = await http.get(f"{behind.url}/api/tables/{ann.code}/games/1/record")
    assert (response.status, (await response.text()).count(" claims ")) == (200, 3)


async def test_when_a_server_stops_its_players_get_a_fresh_window_on_the_other(http, cluster):
    ann, ben, _ = await dealt(http, cluster)
    await ann.claim()
    await cluster.advance(3900)
    await cluster.servers[1].stop()
    await until(ann, lambda: presence(ann)[1] == (False, False))
    await ann.server.advance(3000)
    ben = await ben.again(ann.server).connect()
    assert ben.game["until"] == cluster.clock.now() + 4000
    assert await ben.move("call") == "ok"


async def test_a_server_wrongly_taken_for_lost_comes_back_under_a_new_name(http, cluster):
    ann, ben = await dealt(http, cluster, 2)
    store, before = ben.server.hub.store, len(await kinds(cluster.db, ann.code))
    name = store.node
    await sql(cluster.db, f"DELETE FROM nodes WHERE node = '{name}'")
    await eventually(lambda: store.node != name)
    await cluster.rest(ann, ben)
    assert presence(ann) == [(True, False)] * 2
    await play_claim([ann, ben])
    assert len(await kinds(cluster.db, ann.code)) - before < 20


async def test_a_database_crash_pauses_play_and_heals(http, cluster, postgres):
    friends = ann, ben, cy = await dealt(http, cluster)
    await ann.claim()
    await cluster.advance(3000, ben, cy)
    await asyncio.to_thread(postgres.stop)
    try:
        for friend in friends:
            await until(friend, lambda friend=friend: friend.trouble)
        assert "cannot be reached" in ben.trouble
        assert await ben.move("call", id="call") == "unavailable"
        assert (await ben.again().connect()).bye == "unavailable"
        assert [await health(http, server) for server in cluster.servers] == [503, 503]
        await cluster.advance(60_000)
    finally:
        await asyncio.to_thread(postgres.start)
    assert [await health(http, server) for server in cluster.servers] == [200, 200]
    await cluster.advance(RETRY_MS, *friends)
    assert [friend.trouble for friend in friends] == [None] * 3
    assert ben.game["until"] >= cluster.clock.now() + 3000
    assert await ben.move("call", id="call") == "ok"
    assert not {"nodelost", "stood", "covered"} & set(await kinds(cluster.db, ann.code))


async def test_a_restored_backup_is_followed_and_not_written_past(http, cluster):
    ann, ben = await dealt(http, cluster, 2)
    backup = len(await kinds(cluster.db, ann.code))
    await play_claim([ann, ben])
    await sql(cluster.db, f"DELETE FROM entries WHERE seq > {backup}")
    await ben.socket.send_json({"type": "react", "id": "r", "reaction": "wow"})
    for player in (ann, ben):
        await until(player, lambda player=player: player.bye)
        assert player.bye == "restarting"
    await play_claim([await ann.again().connect(), await ben.again().connect()])
    assert (await kinds(cluster.db, ann.code)).count("claimed") == 1
