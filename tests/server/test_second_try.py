"""Playing on from the middle of a record."""

from random import Random

import pytest
from msgspec import json

from idoubtit import Game, Rules
from idoubtit.api import second_try as module
from idoubtit.api.second_try import SecondTry, Sitter, new_log
from idoubtit.bots.playing import play_out
from idoubtit.bots.registry import built_in
from idoubtit.game.referee import facts, limit_plays
from idoubtit.live.replay import fold
from idoubtit.record import write
from idoubtit.record.writer import write_with_suits
from idoubtit.study.decisions import decisions
from idoubtit.tables.refusal import Refusal
from tests.game.model import random_table
from tests.server.test_review import GAME
from tests.support.players import Player, new_token
from tests.tables.evening import Evening


async def table_at(record, decision, seed=0):
    sitters = [Sitter("fox")] * len(decision.view.players)
    wanted = SecondTry(new_token(), record, decision.view.me, decision.fact, sitters)
    return await fold(new_log(json.encode(wanted), 0, seed, "en").decode().split("\n"), None)


@pytest.mark.parametrize("chosen", ["none", 50])
async def test_a_last_round_holds_only_from_where_it_was_called_and_for_no_later_game(chosen):
    game, bots = Game(Rules(play_limit=chosen), 3, seed=1), [built_in("casual", 1)] * 3
    list(play_out(game, bots, 6))
    limit_plays(game, 9)
    list(play_out(game, bots, 6))
    first, *_, last = decisions(game, 0)
    for decision, limit in ((first, chosen), (last, 9)):
        table = await table_at(write(game), decision)
        assert (table.round.game.play_limit, table.round.last_round) == (limit, limit == 9)
        assert table.settings.game_rules() == Rules(play_limit=chosen)


async def test_the_cards_keep_their_suits():
    evening = Evening(2, 3, preset="dynamic", rules={"play-limit": 12}, turn_clock=10)
    round = evening.table.round
    while not round.game.over:
        evening.wait()
    *_, last = decisions(round.game, 0)
    again = await table_at(write_with_suits(round.game, round.cards_of), last)
    assert again.round.cards_of == round.cards_of[: last.fact]


async def test_any_point_of_a_game_that_review_opens_will_do(monkeypatch):
    game = Game(Rules(hand_size=2), 2, hands=["A 2", "3 4"])
    while game.claims_settled < 5300:
        seat = game.turn
        game.claim(game.may_claim[0], [next(card for card in game.hand(seat) if card != game.may_claim[0])])
        game.call(1 - seat)
    *_, last = decisions(game, 0)
    assert len(facts((await table_at(write(game), last)).round.game)) == last.fact > 20_000
    monkeypatch.setattr(module, "MAX_STEPS", 5000)
    with pytest.raises(Refusal, match="too far into"):
        await table_at(write(game), last)


async def test_the_new_table_is_at_exactly_that_point_under_any_rules():
    tried = 0
    for seed in range(30):
        game = Game(*random_table(Random(seed)), seed=seed)
        list(play_out(game, [built_in("casual", seed) for _ in game.players], 20))
        for decision in list(decisions(game, 1))[-2:]:
            again = (await table_at(write(game), decision, seed)).round.game
            assert list(facts(again)) == list(facts(game)[: decision.fact])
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
    assert await try_again(fact=10**6) == (400, "invalid")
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
