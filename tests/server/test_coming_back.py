"""Leaving, being removed and watching, and the ways back to a seat."""

from tests.server.test_hosting_a_table import ONE_CARD, finish, names
from tests.support.players import Player, new_token, open_table, seat_friends, sync


def scores(player):
    return {member["name"]: (member["wins"], member["points"]) for member in player.table["lineup"]}


async def sent_away(player):
    await player.until_bye()
    return await player.again().connect()


async def test_a_removed_player_is_told_and_keeps_their_score_across_a_restart(http, server):
    ann, ben = await seat_friends(http, server, 2, rules=ONE_CARD)
    await finish(ann, ben)
    await ann.ask("deal", game=2)
    await finish(ann, ben)
    await ann.ask("remove", member=ben.me)
    ben = await sent_away(ben)
    assert ben.messages[0]["former"] == "removed"
    assert "former" not in (await Player(http, server, ann.code).connect()).messages[0]
    assert await ben.ask("join", name="Ben") == "ok"
    await server.stop()
    await server.start()
    ann = await ann.again().connect()
    assert scores(ann) == {"Ann": (1, 1), "Ben": (1, 1)}
    assert ann.table["host"] == ann.me


async def test_only_its_own_token_gets_a_seat_back_and_a_lock_stops_that(http, server):
    ann, ben, _ = await seat_friends(http, server)
    await ann.ask("remove", member=ben.me)
    stranger = await Player(http, server, ann.code).connect()
    assert await stranger.ask("join", name="Ben") == "name"
    await ann.ask("lock", on=True)
    ben = await sent_away(ben)
    assert ben.bye == "locked"
    assert ben.messages[0]["message"].startswith("You were taken off this table.")


async def test_a_host_who_chose_to_leave_comes_back_to_their_hand_but_not_as_host(http, server):
    ann, ben = await seat_friends(http, server, 2)
    await ann.ask("leave")
    back = await ann.again().connect()
    assert back.messages[0]["former"] == "left"
    assert await back.ask("join", name="Ann") == "ok"
    assert (back.you["hand"], back.table["host"]) == (ann.you["hand"], ben.me)
    assert await back.claim() == "ok"


async def test_a_guest_who_is_added_again_has_their_hand_and_score_back(http, server):
    device = await open_table(http, server, [{"name": "Ann"}, {"name": "Ben"}], "family", rules=ONE_CARD)
    for game in (1, 2):
        await device.ask("remove", member=device.table["round"]["seats"][0]["id"])
        assert await device.ask("join", name="ann") == "ok"
        if game == 1:
            await device.move("claim", rank="A", cards=(await device.move("peek"))["you"]["hand"])
            await device.move("let-go")
    assert scores(device) == {"Ben": (0, 0), "ann": (1, 1)}


async def test_whoever_left_a_locked_table_empty_can_come_back_and_nobody_else(http, server):
    ann = await open_table(http, server, [{"name": "Ann"}, {"bot": "easy"}], "solo")
    await ann.ask("leave")
    assert (await Player(http, server, ann.code).connect()).bye == "locked"
    back = await ann.again().connect()
    assert await back.ask("join", name="Ann") == "ok"
    assert back.you["hand"] == ann.you["hand"]


async def test_a_lock_lets_back_whoever_left_but_never_the_removed(http, server):
    ann, ben, cy = await seat_friends(http, server)
    await ann.ask("lock", on=True)
    await ben.ask("leave")
    await ann.ask("remove", member=cy.me)
    assert [seat["former"] for seat in ann.table["round"]["seats"]] == [None, "left", "removed"]
    assert ann.table["removed"] == [cy.me]
    back = await sent_away(ben)
    assert await back.ask("join", name="Ben") == "ok"
    assert back.you == ben.you
    for player in (ann, back):
        assert await player.ask("leave") == "ok"
    assert (await sent_away(cy)).bye == "locked"


async def test_a_seat_keeps_the_name_that_it_was_dealt_to(http, server):
    ann = await open_table(http, server, [{"avatar": "cat"}, {"bot": "easy"}], "solo")
    await ann.ask("leave")
    back = await sent_away(ann)
    await back.ask("join", name="Kitty")
    seen = [back.table["round"]["seats"][0], back.table["lineup"][-1]]
    assert [(each["name"], each["avatar"], each["named"]) for each in seen] == [
        ("Cat", "cat", False),
        ("Kitty", "cat", True),
    ]
    assert seen[0]["now"] == {"name": "Kitty", "avatar": "cat", "named": True}
    await back.ask("lock", on=False)
    assert await (await Player(http, server, ann.code).connect()).ask("join", name="Cat") == "name"


async def test_a_watcher_can_take_a_seat_once_and_only_while_the_table_is_open(http, server):
    ann = await open_table(http, server)
    watcher = await Player(http, server, ann.code).connect()
    await watcher.ask("watch")
    await ann.ask("lock", on=True)
    assert await watcher.ask("join", name="Ben") == "locked"
    await ann.ask("lock", on=False)
    for _ in range(2):
        assert await watcher.ask("join", name="Ben", id="resent") == "ok"
    await sync(ann)
    assert names(ann) == ["Ann", "Ben"]


async def test_only_the_host_lets_a_screen_past_the_lock(http, server):
    ann, ben = await seat_friends(http, server, 2)
    await ann.ask("lock", on=True)
    token = new_token()
    assert await ben.ask("watch", token=token) == "not-host"
    assert await ann.ask("watch", token=ben.token) == "invalid"
    assert (await Player(http, server, ann.code, token).connect()).bye == "locked"
    assert await ann.ask("watch", token=token) == "ok"
    screen = await Player(http, server, ann.code, token).connect()
    assert (screen.game["sizes"], screen.you) == ([26, 26], None)


async def test_a_screen_at_a_shared_table_can_neither_peek_nor_seat_anybody(http, server):
    device, token = await open_table(http, server, [{"name": "Ann"}, {"name": "Ben"}], "family"), new_token()
    await device.ask("watch", token=token)
    screen = await Player(http, server, device.code, token).connect()
    assert await screen.move("peek") == "not-seated"
    assert await screen.ask("join", name="Cy") == "locked"
