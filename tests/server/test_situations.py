"""What happens to connections on a real evening."""

import pytest

from idoubtit.live import audience
from tests.support.players import Player, open_table, seat_friends, sync

GRACE, COVER = 3000, 20_000


def seats(player, field):
    return [seat[field] for seat in player.table["round"]["seats"]]


async def test_a_reload_keeps_the_seat_and_disturbs_nobody(http, server):
    ann, ben, _ = await seat_friends(http, server)
    heard = len(ann.raw)
    await ben.close()
    await server.advance(1000)
    reloaded = await ben.again().connect()
    await server.advance(60_000)
    await ann.sync()
    assert reloaded.you == ben.you
    assert [message["type"] for message in ann.messages[heard:]] == ["pong"]


async def test_a_player_is_present_while_any_tab_lives(http, server):
    ann, ben, _ = await seat_friends(http, server)
    second = await ben.again().connect()
    await second.close()
    await server.advance(60_000)
    await ann.claim()
    await ben.sync()
    assert seats(ann, "present") == [True] * 3
    assert await ben.move("let-go") == "ok"


async def test_a_sleeping_phone_keeps_its_seat_and_is_told_what_it_missed(http, server):
    ann, ben, cy = await seat_friends(http, server)
    await cy.close()
    await ann.claim()
    await server.advance(5000)
    await sync(ann, ben)
    assert seats(ann, "present") == [True, True, False]
    await ben.claim()
    back = await cy.again().connect(since=cy.events[-1]["n"] + 1)
    assert [event["type"] for event in back.events] == ["claims", "stands", "claims"]
    assert back.you["hand"] == cy.you["hand"]
    assert await back.move("call") == "ok"


async def test_a_host_who_vanishes_on_their_turn_is_covered_and_hosting_moves(http, server):
    ann, ben, _ = await seat_friends(http, server)
    await ann.close()
    await server.advance(GRACE + COVER - 1)
    await ben.sync()
    assert (ben.table["host"], ben.saw("claims")) == (ann.me, [])
    await server.advance(1000)
    await ben.sync()
    assert ben.table["host"] == ben.me
    assert seats(ben, "covered") == [True, False, False]
    assert [claim["seat"] for claim in ben.saw("claims")] == [0]
    assert await ben.ask("pause", on=True) == "ok"

    back = await ann.again().connect()
    assert seats(back, "covered") == [False] * 3
    assert len(back.you["hand"]) == len(ann.you["hand"]) - ben.saw("claims")[0]["count"]
    assert back.table["host"] == ann.me


async def test_a_host_who_leaves_hands_over_at_once(http, server):
    ann, ben, _ = await seat_friends(http, server)
    assert await ann.ask("leave") == "ok"
    await server.advance(1000)
    await ben.sync()
    assert ben.table["host"] == ben.me
    assert ben.saw("claims")
    assert (await ann.again().connect()).you is None


async def test_an_untimed_window_does_not_wait_for_ever_on_someone_gone(http, server):
    ann, ben = await seat_friends(http, server, 2, window=0)
    await ann.claim()
    await ben.close()
    await server.advance(GRACE + COVER + 1000)
    await ann.sync()
    assert ann.game["settled"] >= 1


async def test_a_table_with_nobody_there_stands_still(http, server):
    ann = await open_table(http, server, [{"name": "Ann"}, {"bot": "easy"}, {"bot": "easy"}], "solo")
    await ann.close()
    await server.advance(3_600_000)
    assert not server.hub.rooms
    back = await ann.again().connect()
    assert (back.game["turn"], back.you) == (0, ann.you)


@pytest.mark.parametrize("places", [1, 2])
@pytest.mark.parametrize("how", ["gone", "paused", "restarted"])
async def test_a_last_card_wins_with_nobody_there(http, server, how, places):
    players = [{"name": "Ann"}, {"bot": "easy"}, {"bot": "easy"}]
    rules = {"hand-size": 1, "opening": "any", "places": places}
    ann = await open_table(http, server, players, "solo", rules=rules, pace="relaxed")
    await ann.claim(rank=ann.you["hand"][0][:-1])
    if how == "paused":
        await ann.ask("pause", on=True)
    await ann.close()
    if how == "restarted":
        await server.stop()
        server.clock.jump(-3_600_000)
        await server.start()
        assert (await ann.record()).status == 409
    await server.advance(15_000)
    assert (await ann.record()).status == 200
    back = await ann.again().connect()
    assert (back.table["round"]["results"][0]["place"], back.table["paused"]) == (1, False)


async def test_bots_do_not_finish_a_game_that_its_player_may_come_back_to(http, server):
    ann = await open_table(http, server, [{"name": "Ann"}, {"bot": "easy"}, {"bot": "easy"}], "solo")
    await ann.ask("leave")
    await server.advance(600_000)
    assert (await ann.again().connect()).game == ann.game


async def test_what_a_stand_in_did_is_marked(http, server):
    ann, ben = await seat_friends(http, server, 2, rules={"max-cards": "any", "hand-size": 6})
    await ben.close()
    await server.advance(GRACE + COVER)
    await ann.claim(cards=ann.you["hand"][:5])
    while not ann.game["over"]:
        await server.advance(1000)
        await ann.sync()
        if ann.game["turn"] == 0:
            await ann.claim(cards=ann.you["hand"][1:] or ann.you["hand"])
    moves = [*ann.saw("claims"), *ann.saw("calls")]
    assert {(move["type"], move["seat"], move.get("covered")) for move in moves} == {
        ("claims", 0, None),
        ("claims", 1, True),
        ("calls", 1, True),
    }
    assert [result["played_for"] for result in ann.table["round"]["results"]] == [False, True]


async def test_a_long_games_earlier_events_come_on_asking(http, server, monkeypatch):
    monkeypatch.setattr(audience, "RECENT_EVENTS", 4)
    monkeypatch.setattr(audience, "HISTORY_EVENTS", 5)
    friends = ann, *_ = await seat_friends(http, server)
    for friend in friends * 2:
        await friend.sync()
        await friend.claim()
        await server.advance(4000)
    for token in (ann.token, None):
        whole = await Player(http, server, ann.code, token).connect(since=0)
        reloaded = await Player(http, server, ann.code, token).connect()
        assert (whole.messages[0].get("earlier"), reloaded.messages[0]["earlier"]) == (None, True)
        events, more = reloaded.events, True
        while more:
            answer = await reloaded.ask("history", game=1, before=events[0]["n"])
            events, more = answer["events"] + events, answer["more"]
        assert events == whole.events
    assert await ann.ask("history", game=2, before=9) == "late"


async def test_a_seated_players_name_gets_neither_seat_nor_cards(http, server):
    ann, ben, _ = await seat_friends(http, server)
    await ben.close()
    await server.advance(GRACE + COVER)
    stranger = await Player(http, server, ann.code).connect()
    for name in (
        "Ben",
        " BEN ",
        "Ｂｅｎ",
        "B\u200den",
        "Ben\ufe0f",
        "Ben\u3164",
        "B\u034fen",
        "\u2800Ben",
        "Веn",
    ):
        assert await stranger.ask("join", name=name) == "name"
    assert await stranger.move("call") == "not-seated"
    assert await stranger.move("peek") == "not-seated"
    assert stranger.you is None
    assert not any('"cards"' in text for text in stranger.raw)


async def test_a_move_resent_on_a_new_connection_changes_nothing(http, server):
    ann, ben, _ = await seat_friends(http, server)
    move = {"id": "once", "prompt": ann.game["prompt"], "rank": "A", "cards": ann.you["hand"][:1]}
    assert await ann.ask("claim", **move) == "ok"
    await server.stop()
    await server.start()
    again = await ann.again().connect()
    assert await again.ask("claim", **move) == "ok"
    assert len((await ben.again().connect()).saw("claims")) == 1


async def test_a_restart_resumes_with_a_fresh_window(http, server):
    friends = await seat_friends(http, server)
    await friends[0].claim()
    await server.advance(3900)
    await server.stop()
    await friends[1].until_bye()
    assert friends[1].bye == "restarting"
    server.clock.advance(600_000)
    await server.start()
    for friend in friends:
        back = await friend.again().connect()
        assert back.you["hand"] == friend.you["hand"]
        assert back.game["open"]
        assert back.game["until"] - server.clock.now() == 4000
        await server.advance(1000)
    assert await back.move("call") == "ok"
