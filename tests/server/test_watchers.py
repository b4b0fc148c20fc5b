"""The host sees who is looking on, and can send them away."""

from idoubtit.live.presence import NOTICE_MS
from tests.server.test_coming_back import sent_away
from tests.support.players import Player, open_table, seat_friends


async def watching(host):
    """Each known watcher's name or kind, in brackets if it is not connected; and how many strangers."""
    await host.server.advance(NOTICE_MS)
    await host.sync()
    watchers = host.table["watchers"]
    names = [each["was"]["name"] if each["was"] else "tv" if each["tv"] else "watcher" for each in watchers]
    shown = [name if each["present"] else f"({name})" for name, each in zip(names, watchers, strict=True)]
    return shown, host.table["strangers"]


async def test_every_kind_of_watcher_is_seen(http, server):
    ann, ben, cy = await seat_friends(http, server, deal=False)
    tokenless = await Player(http, server, ann.code).connect(token=None)
    undecided, watcher = [await Player(http, server, ann.code).connect() for _ in range(2)]
    await watcher.ask("watch")
    await ann.ask("watch", token=Player(http, server, ann.code).token)
    await ann.ask("remove", member=ben.me)
    await cy.ask("leave")
    ben, cy = await sent_away(ben), await sent_away(cy)
    await ben.ask("watch")
    assert await watching(ann) == (["watcher", "(tv)", "Ben", "Cy"], 2)
    await undecided.ask("join", name="Di")
    for each in (tokenless, ben, cy):
        await each.close()
    assert await watching(ann) == (["watcher", "(tv)", "(Ben)"], 0)


async def test_whoever_is_sent_away_is_kept_out_by_a_lock(http, server):
    ann, ben, cy, di = await seat_friends(http, server, 4)
    await ann.ask("remove", member=ben.me)
    await cy.ask("leave")
    ben, cy = await sent_away(ben), await sent_away(cy)
    await ben.ask("watch")
    await ann.ask("lock", on=True)
    assert await watching(ann) == (["Ben", "Cy"], 0)
    assert await di.ask("send-away", member=ben.me) == "not-host"
    assert await ann.ask("send-away", member=di.me) == "late"
    for watcher, player in zip(ann.table["watchers"], (ben, cy), strict=True):
        assert await ann.ask("send-away", member=watcher["id"]) == "ok"
        assert await player.until_bye() == "sent-away"
    assert await watching(ann) == ([], 0)
    await server.stop()
    await server.start()
    assert [(await each.again().connect()).bye for each in (ben, cy)] == ["locked"] * 2


async def test_strangers_are_sent_away_together_and_nobody_else_with_them(http, server):
    ann = await open_table(http, server)
    watcher, *strangers = [await Player(http, server, ann.code).connect() for _ in range(3)]
    await watcher.ask("watch")
    assert await ann.ask("send-away") == "ok"
    assert [await each.until_bye() for each in strangers] == ["sent-away"] * 2
    assert await watching(ann) == (["watcher"], 0)


async def test_coming_and_going_does_not_fill_the_log_or_outlast_a_restart(http, server):
    ann = await open_table(http, server)
    before = len(await server.hub.store.read(ann.code))
    visitors = [await Player(http, server, ann.code).connect() for _ in range(20)]
    assert await watching(ann) == ([], 20)
    for visitor in visitors[1:]:
        await visitor.close()
        await (await visitor.again().connect()).close()
    assert await watching(ann) == ([], 1)
    assert len(await server.hub.store.read(ann.code)) == before + 2
    await server.stop()
    await server.start()
    assert await watching(await ann.again().connect()) == ([], 0)
