"""The call window, over real sockets."""

from tests.support.players import seat_friends, sync


async def test_a_claim_stays_open_for_the_whole_window(http, server):
    ann, ben, cy = await seat_friends(http, server)
    assert await ann.claim() == "ok"
    await ben.sync()
    assert await ben.claim() == "not-your-turn"
    assert await ben.move("let-go") == "ok"
    assert await ben.claim() == "not-your-turn"
    await server.advance(3999)
    await cy.sync()
    assert cy.game["open"]
    await server.advance(1)
    await cy.sync()
    assert (cy.game["open"], cy.game["turn"]) == (False, 1)


async def test_it_closes_once_everyone_has_let_go(http, server):
    ann, ben, cy = await seat_friends(http, server)
    await ann.claim()
    await sync(ben, cy)
    await ben.move("let-go")
    assert await ben.move("call") == "no-call"
    await cy.move("let-go")
    assert cy.game["turn"] == 1


async def test_an_untimed_window_waits_and_says_for_whom(http, server):
    ann, ben, _ = await seat_friends(http, server, window=0)
    await ann.claim()
    await ben.sync()
    await ben.move("let-go")
    await server.advance(600_000)
    await ann.sync()
    assert (ann.game["waiting"], ann.game["until"]) == ([2], None)


async def test_a_last_play_gets_twice_as_long(http, server):
    ann, _, _ = await seat_friends(http, server, rules={"hand-size": 1})
    await ann.claim()
    assert ann.game["until"] - server.clock.now() == 8000


async def test_a_tie_goes_to_the_nearest_on_the_left(http, server):
    ann, ben, cy, di = await seat_friends(http, server, 4)
    await ann.claim()
    await sync(ben, cy, di)
    assert await di.move("call") == "ok"
    await server.advance(300)
    await cy.sync()
    assert not cy.saw("calls")
    assert await cy.move("call") == "ok"
    await server.advance(30)
    assert await ben.move("call") == "late"
    await di.sync()
    assert [(call["seat"], call["tied"]) for call in di.saw("calls")] == [(2, [3])]


async def test_a_call_in_the_last_instant_counts(http, server):
    ann, _, cy = await seat_friends(http, server)
    await ann.claim()
    await server.advance(3990)
    await cy.sync()
    await cy.move("call")
    await server.advance(330)
    await ann.sync()
    assert [call["seat"] for call in ann.saw("calls")] == [2]


async def test_a_double_tap_never_lands_on_the_next_claim(http, server):
    ann, ben = await seat_friends(http, server, 2, rules={"next-after-call": "winner"})
    await ann.claim(cards=ann.you["hand"][:1], rank="A")
    await ben.sync()
    on_screen = ben.game["prompt"]
    assert await ben.ask("call", prompt=on_screen, id="tap") == "ok"
    await ann.sync()
    assert await (ann, ben)[ben.game["turn"]].claim() == "ok"
    await server.advance(80)
    assert await ben.ask("call", prompt=on_screen, id="tap") == "ok"
    assert await ben.ask("call", prompt=on_screen) == "late"
    assert len(ben.saw("calls")) == 1
    assert ben.game["open"]


async def test_a_claim_made_during_a_reveal_still_gets_its_whole_window(http, server):
    ann, ben = await seat_friends(http, server, 2)
    await ann.claim()
    await ben.sync()
    await ben.move("call")
    await ben.claim()
    assert ben.game["until"] - server.clock.now() == ben.table["reveal_ms"] + 4000


async def test_bots_call_only_after_the_people(http, server):
    ann, ben = await seat_friends(http, server, 2, bots=["casual"] * 2, rules={"max-cards": "any"})
    await ann.claim(cards=ann.you["hand"][:9])
    await server.advance(3999)
    await ben.sync()
    assert ben.game["open"]
    await server.advance(1)
    await ben.sync()
    assert ben.saw("calls")[0]["seat"] in (2, 3)


async def test_the_turn_clock_moves_for_a_slow_player(http, server):
    ann, _, _ = await seat_friends(http, server, turn_clock=15)
    await server.advance(14_999)
    await ann.sync()
    assert not ann.saw("claims")
    await server.advance(1)
    await ann.sync()
    assert [(claim["seat"], claim["timed_out"]) for claim in ann.saw("claims")] == [(0, True)]


async def test_a_pause_stops_the_clock_and_ends_with_a_fresh_window(http, server):
    ann, ben, _ = await seat_friends(http, server)
    await ann.claim()
    await server.advance(3000)
    assert await ben.ask("pause", on=True) == "not-host"
    await ann.ask("pause", on=True)
    await server.advance(60_000)
    assert await ben.move("call") == "paused"
    await ann.ask("pause", on=False)
    assert ann.game["open"]
    assert ann.game["until"] - server.clock.now() == 4000
