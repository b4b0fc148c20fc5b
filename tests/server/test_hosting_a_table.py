"""Getting in, the host's powers, and what follows a game."""

import pytest

from idoubtit import record
from idoubtit.server.jobs import coaching
from idoubtit.server.routes import invitation
from tests.support.players import Player, new_token, open_table, seat_friends, sync
from tests.support.site import Server

ONE_CARD = {"hand-size": 1}


def names(player):
    return [member["name"] for member in player.table["lineup"]]


async def finish(*friends):
    """With one card each, the first to play goes out."""
    await sync(*friends)
    seated = [friend for friend in friends if friend.you]
    await seated[seated[0].game["turn"]].claim()
    await sync(*friends)
    for seat in seated[0].game["waiting"]:
        await seated[seat].move("let-go")
    await sync(*friends)
    assert friends[0].game["over"]


async def test_only_the_host_arranges_the_table(http, server):
    ann, ben = await seat_friends(http, server, 2, deal=False)
    commands = {
        "add-bot": {},
        "arrange": {"order": [ben.me, ann.me]},
        "remove": {"member": ann.me},
        "configure": {"settings": {}},
        "lock": {"on": True},
        "deal": {"game": 1},
    }
    for kind, fields in commands.items():
        assert await ben.ask(kind, **fields) == "not-host"
    assert await ann.ask("arrange", order=[ben.me, ann.me]) == "ok"
    assert await ann.ask("arrange", order=[ben.me, ben.me]) == "late"
    assert await ann.ask("add-bot", level="genius") == "invalid"
    assert (
        await ann.ask("configure", settings={"preset": "dynamic", "rules": {"hand-size": "all"}}) == "invalid"
    )
    assert "needs a stock" in ann.answer["message"]
    assert names(ann) == ["Ben", "Ann"]


async def test_a_removed_player_is_sent_away_and_a_bot_finishes_their_hand(http, server):
    ann, ben, cy = await seat_friends(http, server)
    await ann.ask("remove", member=ben.me)
    await ben.until_bye()
    assert ben.bye == "removed"
    await ann.claim()
    await server.advance(10_000)
    await cy.sync()
    assert 1 in [claim["seat"] for claim in cy.saw("claims")]
    assert names(cy) == ["Ann", "Cy"]


async def test_a_lock_keeps_out_strangers_but_not_players_or_screens(http, server):
    ann, ben = await seat_friends(http, server, 2)
    screen, stranger = [await Player(http, server, ann.code).connect() for _ in range(2)]
    await screen.ask("watch")
    await ann.ask("lock", on=True)
    await stranger.until_bye()
    assert (await stranger.again().connect()).bye == "locked"
    assert (await ben.again().connect()).you == ben.you
    assert (await screen.again().connect()).game["sizes"] == [26, 26]
    assert await screen.ask("pause", on=True) == "not-seated"


async def test_a_latecomer_watches_and_is_seated_at_the_rematch(http, server):
    ann, ben = await seat_friends(http, server, 2, rules=ONE_CARD)
    cy = await Player(http, server, ann.code).connect()
    await cy.ask("join", name="Cy")
    assert cy.you is None
    await finish(ann, ben, cy)
    assert await ann.ask("deal", game=2) == "ok"
    assert await ann.ask("deal", game=2) == "late"
    await finish(ann, ben, cy)
    assert cy.you["seat"] == 2
    assert [(member["wins"], member["points"]) for member in cy.table["lineup"]] == [(1, 1), (1, 2), (0, 0)]


@pytest.mark.parametrize(("first", "expected"), [("rotate", 1), ("winner", 0), ("loser", 1)])
async def test_the_rematch_starts_where_the_table_chose(http, server, first, expected):
    ann, ben = await seat_friends(http, server, 2, rules=ONE_CARD)
    await finish(ann, ben)
    await ann.ask("configure", settings={"rules": ONE_CARD, "first": first})
    await ann.ask("deal", game=2)
    assert ann.game["turn"] == expected


async def test_a_person_takes_a_bots_place_at_a_full_table(http, server):
    (ann,) = await seat_friends(http, server, 1, bots=["easy"] * 9, deal=False)
    assert await ann.ask("add-bot") == "full"
    ben = await Player(http, server, ann.code).connect()
    assert await ben.ask("join", name="Ben") == "ok"
    assert len(names(ben)) == 10
    assert names(ben)[-1] == "Ben"


async def test_the_record_is_given_only_once_its_game_is_over(http, server):
    ann, ben = await seat_friends(http, server, 2, rules=ONE_CARD)
    url = f"{server.url}/api/tables/{ann.code}/games/{{}}/record"
    assert (await http.get(url.format(1))).status == 409
    await finish(ann, ben)
    first = await (await http.get(url.format(1))).text()
    assert record.read_game(first).out == [0]
    await ann.ask("deal", game=2)
    assert await (await http.get(url.format(1))).text() == first
    assert [(await http.get(url.format(game))).status for game in (0, 2, 3)] == [404, 409, 404]


@pytest.mark.parametrize(
    "name", ["李 明", "نور", "Zoë O'Neil", "<b>&amp;", "Ann calls", "👩‍🚀", "'; DROP TABLE--"]
)
async def test_a_name_in_any_script_survives_to_the_record(http, server, name):
    ann = await open_table(http, server, rules=ONE_CARD)
    other = await Player(http, server, ann.code).connect()
    assert await other.ask("join", name=name) == "ok"
    await ann.ask("deal", game=1)
    await finish(ann, other)
    text = await (await http.get(f"{server.url}/api/tables/{ann.code}/games/1/record")).text()
    assert record.read_game(text).players == ("Ann", name)


@pytest.mark.parametrize(
    "name", ["", "  ", "a,b", "rules: x", "#1", "x" * 25, "a\x1b[2J", "a\u202eb", "a\x00"]
)
async def test_a_name_that_would_not_survive_is_refused(http, server, name):
    other = await Player(http, server, (await open_table(http, server)).code).connect()
    assert await other.ask("join", name=name) in ("name", "invalid")


async def test_the_nameless_are_marked_so_that_each_reader_has_their_own_word(http, server):
    players = [{"name": "Лев", "avatar": "lion"}, {"bot": "easy"}, {"bot": "pip"}]
    body = {"token": new_token(), "players": players, "settings": {"kids": True}}
    opened = await http.post(f"{server.url}/api/tables", json=body, headers={"Accept-Language": "ru"})
    code = (await opened.json())["code"]
    lev, other = [await Player(http, server, code, token).connect() for token in (body["token"], None)]
    assert await other.ask("join", avatar="cat") == "ok"
    assert [member["named"] for member in other.table["lineup"]] == [True, False, True, False]
    assert await lev.ask("deal", game=1) == "agreement"
    assert lev.answer["message"] == "Waiting for Cat to agree."
    for name, named in (("Kitty", True), (None, False)):
        assert await other.ask("rename", name=name) == "ok"
        assert other.table["lineup"][-1]["named"] is named


async def test_the_last_round_ends_the_game_and_its_record(http, server):
    friends = await seat_friends(http, server)
    await friends[0].ask("last-round", game=1)
    for friend in friends:
        await friend.sync()
        assert await friend.claim() == "ok"
        await server.advance(4000)
    await friends[0].sync()
    assert [result["place"] for result in friends[0].table["round"]["results"]] == [3, 1, 1]
    text = await (await http.get(f"{server.url}/api/tables/{friends[0].code}/games/1/record")).text()
    assert record.read_game(text).over


async def test_the_last_round_reaches_every_seats_view_and_record(http, server):
    ann, *_ = await seat_friends(http, server)
    round = server.hub.rooms[ann.code].table.round
    await ann.ask("last-round", game=1)
    assert round.game.view(1).play_limit == round.game.view(2).play_limit == 3


def test_a_record_with_names_that_only_look_alike_still_reads():
    text = "players: Ann, Ann\ufe0f\nhand-size: 1\nme: Ann\nAnn holds A"
    assert record.read_view(text).players == ("Ann", "Ann\ufe0f")


async def test_a_practice_round_needs_everybodys_agreement(http, server):
    ann, ben = await seat_friends(http, server, 2, deal=False)
    await ben.ask("agree")
    await ann.ask("configure", settings={"practice": True})
    assert await ann.ask("deal", game=1) == "agreement"
    assert "Ben" in ann.answer["message"]
    await ben.ask("agree")
    assert await ann.ask("deal", game=1) == "ok"
    assert ann.game["hands"][0] == ann.you["hand"]
    assert not ann.table["settings"]["practice"]


async def test_reactions_are_canned_and_paced(http, server):
    ann, ben = await seat_friends(http, server, 2)
    assert await ann.ask("react", reaction="you stink") == "malformed"
    assert await ann.ask("react", reaction="wow") == "ok"
    assert await ann.ask("react", reaction="wow") == "slow-down"
    told = await ben.until(lambda message: "reaction" in message)
    assert told["reaction"] == {"member": ann.me, "reaction": "wow"}


async def test_a_shared_device_is_sent_a_hand_only_on_its_turn_and_on_asking(http, server):
    device = await open_table(http, server, [{"name": "Ann"}, {"name": "Ben"}, {"bot": "easy"}], "family")
    hand = (await device.move("peek"))["you"]
    assert hand["seat"] == 0
    assert await device.move("claim", rank="A", cards=hand["hand"][:1]) == "ok"
    assert await device.move("peek") == "not-seated"
    await server.advance(600_000)
    assert await device.move("call", seat=0) == "no-call"
    assert await device.move("call", seat=1) == "ok"
    assert device.you is None
    assert [event["type"] for event in device.events if "cards" in event] == ["shows"]


async def test_the_coach_is_a_table_setting(http, server):
    ann, ben = await seat_friends(http, server, 2, rules={"max-cards": "any"})
    assert await ben.move("coach") == "invalid"
    await ann.ask("configure", settings={"coach": True})
    await ann.claim(cards=ann.you["hand"][:5])
    await ben.sync()
    advice = (await ben.move("coach"))["advice"]
    assert advice["claim"]["verdict"] == "impossible"
    assert sum(row["in_hand"] for row in advice["ranks"]) == 26


async def test_a_coach_that_fails_still_answers(http, server, monkeypatch):
    async def broken(*args):
        raise RuntimeError("a worker's job failed")

    monkeypatch.setattr(coaching.Coach, "advise", broken)
    ann, _ = await seat_friends(http, server, 2, coach=True)
    assert await ann.move("coach") == "invalid"
    assert await ann.claim() == "ok"


async def test_the_invitation_says_whether_a_phone_can_open_it(http, server, tmp_path, monkeypatch):
    async def invite(server):
        code = (await open_table(http, server)).code
        typed = code.upper().replace("-", " ")
        assert "<svg" in await (await http.get(f"{server.url}/page/tables/{code}/qr.svg")).text()
        return code, await (await http.get(f"{server.url}/page/tables/{typed}/invitation")).json()

    code, answer = await invite(server)
    assert answer == {"link": f"{server.url}/t/{code}", "reach": "here", "reachable": False}
    monkeypatch.setattr(invitation, "home_addresses", lambda: ["192.0.2.7"])
    # Set up as for the home network, though the test's listener stays on loopback.
    lan = await Server(tmp_path / "lan.db", host="0.0.0.0").start()
    code, answer = await invite(lan)
    await lan.stop()
    assert answer == {"link": f"http://192.0.2.7:{lan.port}/t/{code}", "reach": "network", "reachable": True}
