"""A crowd whose phones are on two servers."""

from tests.hosting.test_cluster import dealt
from tests.server.test_crowd import heard, vote
from tests.support.players import Player, until


async def test_each_watcher_counts_once_by_their_latest_vote(http, cluster):
    ann, ben = await dealt(http, cluster, 2)
    eve, fay = [await Player(http, server, ann.code).connect() for server in cluster.servers]
    await ann.claim()
    await cluster.rest(ben, eve, fay)
    assert [await vote(each, "truth") for each in (eve, fay)] == ["ok"] * 2
    assert [await each.ask("react", reaction="hmm") for each in (eve, fay)] == ["ok"] * 2
    await eve.close()
    await cluster.advance(100, ben)
    eve = await eve.again(cluster.servers[1]).connect()
    assert await vote(eve, "bluff") == "ok"
    assert await ben.move("call") == "ok"
    for each in (ann, ben, eve):
        await until(each, lambda each=each: len(heard(each, "reactions")) == 2)
        count = heard(each, "votes")[-1]
        assert (count["truth"], count["bluff"], count["crowd"]) == (1, 1, {"right": 0, "votes": 0})
    mine = count["you"]
    assert (mine["vote"], mine["right"], mine["votes"]) == ("bluff", count["was"] == "bluff", 1)
