"""Two games that differ only in cards that a seat has not seen send that seat the same bytes."""

import json
from random import Random

import aiohttp
import pytest

from idoubtit.bots.rivals.character import Character
from idoubtit.tables import decide
from idoubtit.tables.dealing import deal
from tests.support.players import Player, seat_friends, sync
from tests.support.site import Server


async def overheard(path, monkeypatch, rules, swapped):
    """All that Ann and a watcher are sent. Ben and Cy trade hands, and Ben may slip in a card."""

    def rigged(table, _):
        dealt = deal(table, Random(5))
        if swapped:
            dealt.hands[1], dealt.hands[2] = dealt.hands[2], dealt.hands[1]
        return dealt

    monkeypatch.setattr(decide, "deal", rigged)
    server = await Server(path).start()
    async with aiohttp.ClientSession() as http:
        ann, ben, cy = await seat_friends(http, server, **rules)
        watcher = await Player(http, server, ann.code).connect()
        start = len(ann.raw)
        await ann.claim(id="mine")
        await server.advance(4000)
        for player in (ben, cy):
            await player.sync()
            extra = swapped and player.you["extras"] > 0
            assert await player.claim(cards=player.you["hand"][: 1 + extra], count=1) == "ok"
            await server.advance(4000)
        await ann.sync()
        for number, face in enumerate(["AS", "7H", "KD", "2C"]):
            await ann.claim(id=f"probe{number}", cards=[face] * 5)
        await ann.claim(id="again")
        await ben.sync()
        await ben.move("call")
        await server.advance(329)
        await sync(ann, watcher)
        returned = await ann.again().connect(since=0)
    await server.stop()
    return [ann.raw[start:], watcher.raw, returned.raw], ben.you["hand"]


@pytest.mark.parametrize(
    "rules",
    [{"rules": {"hand-size": 9}}, {"preset": "dynamic"}, {"rules": {"hand-size": 9, "hidden-extras": 2}}],
)
async def test_unseen_cards_change_no_byte(tmp_path, monkeypatch, rules):
    one, hand = await overheard(tmp_path / "one.db", monkeypatch, rules, swapped=False)
    other, other_hand = await overheard(tmp_path / "other.db", monkeypatch, rules, swapped=True)
    assert hand != other_hand
    assert one == other


async def staged(path, monkeypatch, lying, called):
    """What a watcher is sent and when, until Ann's bold claim is settled, and the scene that she is sent."""

    def rigged(table, _):
        dealt = deal(table, Random(5))
        aces = ["AS", "AH", "AD"]
        rest = [card for hand in dealt.hands for card in hand if card not in aces]
        cards = rest[:20] + aces + rest[20:] if lying else aces + rest
        dealt.hands = [cards[at : at + 13] for at in range(0, 52, 13)]
        return dealt

    monkeypatch.setattr(decide, "deal", rigged)
    monkeypatch.setattr(Character, "call", lambda *_: called)
    server = await Server(path).start()
    async with aiohttp.ClientSession() as http:
        (ann,) = await seat_friends(http, server, 1, bots=["hopper", "bongo", "duchess"], window=0)
        watcher = await Player(http, server, ann.code).connect()
        cards = sorted(ann.you["hand"], key=lambda card: card[0] != "A")[:3]
        assert all(card[0] == "A" for card in cards) != lying
        await ann.claim(cards=cards, remark="call-it")
        scene = ann.game
        while ann.game["open"]:
            await server.advance(server.clock.next_timer() - server.clock.now())
            await ann.sync()
        await watcher.sync()
    await server.stop()
    *before, settled = [raw for raw in watcher.raw if json.loads(raw)["type"] == "state"]
    assert [look["act"] for look in scene["looks"]] == ["dare", "look", "look", "look", "waver"]
    assert bool(ann.saw("calls")) == called
    return (before, scene, json.loads(settled)["now"]), settled


async def test_neither_a_lie_nor_a_coming_call_changes_the_wait_or_the_acting(tmp_path, monkeypatch):
    games = {
        (lying, called): await staged(tmp_path / f"{lying}{called}.db", monkeypatch, lying, called)
        for lying in (False, True)
        for called in (False, True)
    }
    assert all(waiting == games[False, False][0] for waiting, _ in games.values())
    assert games[True, False] == games[False, False]
