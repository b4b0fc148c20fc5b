"""Playing on from the middle of a record."""

from random import Random

from idoubtit import Game
from idoubtit.bots.registry import built_in
from idoubtit.game.referee import facts
from idoubtit.lab.playing import play_out
from idoubtit.record import write
from idoubtit.server.live.replay import fold
from idoubtit.study.decisions import decisions
from idoubtit.tables.second_try import SecondTry, Sitter, second_try
from tests.game.model import random_table
from tests.server.test_review import GAME
from tests.support.players import Player, new_token


async def test_the_new_table_is_at_exactly_that_point_under_any_rules():
    tried = 0
    for seed in range(30):
        game = Game(*random_table(Random(seed)), seed=seed)
        list(play_out(game, [built_in("casual", seed) for _ in game.players], 20))
        for fact in [decision.fact for decision in decisions(game, [1])][-2:]:
            wanted = SecondTry(new_token(), write(game), 1, fact, [Sitter("fox")] * len(game.players))
            again = (await fold(second_try(wanted, 0, seed), None)).round.game
            assert list(facts(again)) == list(facts(game)[:fact])
            tried += 1
    assert tried > 50


async def test_it_is_played_out_against_bots_and_not_scored(http, server):
    async def try_again(**changes):
        async with http.post(f"{server.url}/page/second-try", json=wanted | changes) as response:
            return response.status, (await response.json())["code"]

    players = [{"avatar": "fox", "bot": "rex"}, {"avatar": "owl", "bot": "nobody"}, {"avatar": "cat"}]
    record = ("play-limit: 5\n" + GAME).replace("Ann", "Ann" * 12)
    wanted = {"token": new_token(), "record": record, "me": 2, "fact": 6, "players": players}
    for changes in ({"me": 1}, {"me": 3}, {"record": "junk"}, {"players": players[:2]}):
        assert await try_again(**changes) == (400, "invalid")
    assert await try_again(fact=10**6) == (413, "too-large")
    cy = await Player(http, server, (await try_again())[1], wanted["token"]).connect()
    assert (cy.game["claims"][-1], cy.game["waiting"]) == ([1, "2", 2], [2])
    assert [each["rival"] or each["level"] for each in cy.table["lineup"]] == ["rex", "casual", None]
    await server.advance(15_000)
    assert await cy.move("call") == "ok"
    while not cy.game["over"]:
        await server.advance(5000)
        await cy.sync()
        if cy.game["turn"] == 2:
            await cy.claim()
        elif 2 in cy.game["waiting"]:
            await cy.move("let-go")
    assert cy.saw("calls")[0]["seat"] == 2
    assert {(each["wins"], each["points"]) for each in cy.table["lineup"]} == {(0, 0)}
