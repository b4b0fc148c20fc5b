"""Watchers and those who are out vote and react, and it helps nobody at the table."""

from random import Random

import aiohttp
import pytest

from idoubtit.live import gallery
from idoubtit.live.audience import MAX_WATCHERS
from idoubtit.live.gallery import CHEER_GAP_MS, STALE_MS
from idoubtit.live.presence import NOTICE_MS
from idoubtit.tables import decide
from idoubtit.tables.dealing import deal
from tests.support.players import Player, seat_friends, sync
from tests.support.site import Server

HANDS = [["AS", "AH", "AD"], ["2S", "5S", "5H"], ["9S", "9H", "9D"], ["4S", "KS", "KH"]]


@pytest.fixture(autouse=True)
def rigged(monkeypatch):
    def dealing(table, _):
        dealt = deal(table, Random(5))
        dealt.hands = HANDS[: len(dealt.hands)]
        return dealt

    monkeypatch.setattr(decide, "deal", dealing)


def heard(player, kind):
    return [message for message in player.messages if message["type"] == kind]


async def with_ann_out(http, server, watchers=2):
    """Ann has gone out, and Ben is on turn with a true Two. Cy has no Three."""
    rules = {"hand-size": 3, "places": 2}
    friends = await seat_friends(http, server, 4, window=0, rules=rules)
    crowd = [await Player(http, server, friends[0].code).connect() for _ in range(watchers)]
    await server.advance(NOTICE_MS)
    await friends[0].claim(id="out", cards=HANDS[0])
    await let_go(*friends[1:])
    await sync(*friends, *crowd)
    assert friends[0].game["out"] == [0]
    return friends, crowd


async def let_go(*players):
    for player in players:
        await player.sync()
        assert await player.move("let-go", id=f"go{player.game['prompt']}") == "ok"


async def call(caller, other, *listeners):
    await let_go(other)
    await caller.sync()
    assert await caller.move("call") == "ok"
    await caller.server.rest()
    await sync(caller, other, *listeners)


async def vote(voter, choice):
    await voter.sync()
    return await voter.move("vote", vote=choice)


async def sent_to_players(path, votes, reacts):
    """Every byte that the players and a TV are sent while Ben's claim stands and Cy's is open."""
    server = await Server(path).start()
    async with aiohttp.ClientSession() as http:
        (ann, ben, cy, di), (watcher, tv) = await with_ann_out(http, server)
        before = [len(each.raw) for each in (ben, cy, di, tv)]
        for claimer, others in ((ben, (cy, di)), (cy, (di,))):
            await claimer.sync()
            await claimer.claim(id="claim")
            await sync(ann, watcher)
            for voter in (ann, watcher):
                for choice in votes:
                    assert await vote(voter, choice) == "ok"
                if reacts and claimer is cy:
                    assert await voter.ask("react", reaction="hmm") == "ok"
            await server.advance(3000)
            await let_go(*others)
        returned = await ben.again().connect(since=0)
        await sync(ben, cy, di, tv, returned)
        log = await server.hub.store.read(ann.code)
    await server.stop()
    return (
        [each.raw[start:] for each, start in zip((ben, cy, di, tv), before, strict=True)],
        returned.raw,
        len(log),
    )


async def test_no_byte_tells_how_or_whether_the_crowd_has_voted_or_reacted(tmp_path):
    cases = [((), False), (("truth",), False), (("truth", "bluff"), True)]
    silent, *others = [await sent_to_players(tmp_path / f"{at}.db", *case) for at, case in enumerate(cases)]
    assert others == [silent, silent]


async def test_votes_come_with_the_reveal_and_each_voter_has_a_score(http, server):
    (ann, ben, cy, di), (eve, fay) = await with_ann_out(http, server)
    await ben.claim()
    for voter, choice in ((ann, "bluff"), (ann, "truth"), (eve, "truth"), (fay, "bluff")):
        assert await vote(voter, choice) == "ok"
    await eve.close()
    eve = await eve.again().connect()
    await eve.sync()
    assert heard(eve, "ballot") == [{"type": "ballot", "prompt": eve.game["prompt"], "vote": "truth"}]
    await call(di, cy, ann, ben, eve, fay)
    count = {
        "type": "votes",
        "game": 1,
        "n": ben.saw("shows")[0]["n"],
        "was": "truth",
        "truth": 2,
        "bluff": 1,
    }
    count["crowd"] = {"right": 1, "votes": 1}
    assert heard(ben, "votes") == [count]
    right = count | {"you": {"vote": "truth", "right": 1, "votes": 1, "place": 1, "among": 3}}
    assert heard(ann, "votes") == heard(eve, "votes") == [right]
    assert heard(fay, "votes")[0]["you"] == {"vote": "bluff", "right": 0, "votes": 1, "place": 3, "among": 3}
    await server.stop()
    await server.start()
    eve = await eve.again().connect()
    await eve.sync()
    assert heard(eve, "votes") == [right]


async def test_votes_on_a_claim_that_stood_are_not_counted_at_the_next_reveal(http, server):
    (_, ben, cy, di), (eve, fay) = await with_ann_out(http, server)
    await ben.claim()
    await vote(eve, "truth")
    await let_go(cy, di)
    await cy.sync()
    await cy.claim()
    await vote(fay, "bluff")
    await call(ben, di, eve)
    (count,) = heard(eve, "votes")
    assert (count["was"], count["truth"], count["bluff"], "you" in count) == ("bluff", 0, 1, False)


async def test_who_may_not_vote_is_told_why(http, server, monkeypatch):
    (ann, ben, cy, _), (eve, fay) = await with_ann_out(http, server)
    assert await vote(eve, "truth") == "late"
    await ben.claim()
    assert await eve.ask("vote", prompt=1, vote="truth") == "late"
    assert await vote(eve, "maybe") == "malformed"
    assert [await vote(each, "bluff") for each in (ben, cy)] == ["playing"] * 2
    assert await vote(await Player(http, server, ann.code).connect(token=None), "bluff") == "invalid"
    monkeypatch.setattr(gallery, "MAX_VOTERS", 1)
    assert [await vote(each, "bluff") for each in (eve, fay, eve)] == ["ok", "slow-down", "ok"]


async def test_reactions_wait_for_the_claim_to_be_settled_and_come_together(http, server):
    (ann, ben, cy, di), (eve, fay) = await with_ann_out(http, server)
    await ben.claim()
    await eve.ask("react", reaction="oops")
    assert await eve.ask("react", reaction="oops") == "slow-down"
    await fay.ask("react", reaction="sorry")
    await server.advance(STALE_MS)
    for each in (ann, eve):
        assert await each.ask("react", reaction="wow") == "ok"
    await let_go(cy, di)
    await server.rest()
    await ben.sync()
    assert heard(ben, "reactions") == [{"type": "reactions", "counts": {"wow": 2}}]
    assert await ann.ask("react", reaction="clap") == "ok"
    assert ann.answer["reaction"] == {"member": ann.me, "reaction": "clap"}


async def test_a_full_gallery_costs_the_log_little(http, server, monkeypatch):
    (ann, ben, cy, di), crowd = await with_ann_out(http, server, MAX_WATCHERS)
    assert (await Player(http, server, ann.code).connect()).bye == "crowded"
    await server.advance(NOTICE_MS)
    table = server.hub.rooms[ann.code].table
    before = table.seq
    for each in crowd:
        assert await each.ask("react", reaction="laugh") == "ok"
    await server.advance(CHEER_GAP_MS)
    await ben.claim()
    for each in crowd:
        assert await vote(each, "truth") == "ok"
    await call(di, cy, ben)
    assert [each["counts"]["laugh"] for each in heard(ben, "reactions")] == [1, MAX_WATCHERS - 1]
    assert heard(ben, "votes")[0]["truth"] == MAX_WATCHERS
    assert table.seq == before + 2 + 3 + 1
    monkeypatch.setattr(gallery, "MAX_CHEERS", 2)
    assert await crowd[0].ask("react", reaction="laugh") == "worn-out"
