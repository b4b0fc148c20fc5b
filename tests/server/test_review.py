"""What the Review page is told."""

import asyncio

import aiohttp
import pytest
from hypothesis import given, settings

from idoubtit import Game, Rules
from idoubtit.api.review import MAX_RECORD, story
from idoubtit.game.cards import spell
from idoubtit.game.referee import limit_plays
from idoubtit.live.recent_answers import RecentAnswers
from idoubtit.record import RecordError, read_game, write
from idoubtit.record.full import read_with_suits
from idoubtit.server.routes import slow_work
from idoubtit.study import review
from idoubtit.study.proofs import Proofs, proofs_of
from idoubtit.study.review import review_of
from tests.game.model import models, played
from tests.support.site import Server

# Cy holds three Twos and three Aces, and so can prove two of Ben's claims false.
GAME = """\
rules: adjacent
hand-size: 7
players: Ann, Ben, Cy
Ann holds 3 4 5 6 7 8 9
Ben holds 3 4 5 6 J Q K
Cy holds A A A 2 2 2 K
Ann claims one Three with 3
Ben claims two Twos with 3 4
Cy claims one Two with K
Ann claims one Ace with 4
Ben claims two Aces with 5 6
Ann calls
"""
# Ann discards after the deal and Ben after a wrong call, which turns over a Joker. Ben's last call is free.
JOKERS = """\
rules: mentiroso
wild: jokers
last-call: free
hand-size: 7
players: Ann, Ben, Cy
Ann holds 3 3 3 3 K Joker Joker
Ben holds A 4 5 6 K K K
Cy holds A 2 4 5 6 7 J
Ann claims two Kings with K Joker
Ben calls
Cy claims one Ace with 7
Ann claims one Ace with Joker
Ben calls
"""


def told(step):
    return " ".join(map(str, step.says))


def provable(game):
    """The move and the seat of each bluff that could be proved and was let go."""
    return [
        (move, seat)
        for seat in range(len(game.players))
        for move, proof in proofs_of(game, seat).of_moves.items()
        if proof.verdict == "impossible" and not proof.called
    ]


def test_a_provable_bluff_is_let_go_only_if_it_stood():
    review = review_of(game := read_game(GAME))
    assert provable(game) == [(1, 2)]
    assert "three Twos" in str(proofs_of(game, 2).of_moves[1].reason)
    assert [(step.kind, step.bluff, step.caught) for step in review.steps[4:]] == [
        ("claim", True, False),
        ("claim", True, True),
        ("reveal", True, False),
    ]
    assert (review.places, proofs_of(game, 2).stopped_at) == (None, None)


def test_wild_cards_discards_and_a_free_last_call_are_told():
    review = review_of(read_game(JOKERS))
    assert [(step.kind, told(step)) for step in review.steps] == [
        ("deal", "The cards are dealt. Ann begins."),
        ("discard", "Ann discards four Threes."),
        ("claim", "Ann claims two Kings, truly, with a wild Joker."),
        (
            "reveal",
            "Ben calls! Ann shows K Joker: the truth, since Jokers are wild. Ben takes the pile: 2 cards.",
        ),
        ("discard", "Ben discards four Kings."),
        ("claim", "Cy claims one Ace, bluffing with 7."),
        ("claim", "Ann claims one Ace, truly, with a wild Joker."),
        (
            "reveal",
            "Ben calls! Ann shows Joker: the truth, since Jokers are wild. Ben takes the pile: 2 cards. "
            "Ann is out! Doubting the winning play risks nothing, "
            "so the 2 cards that Ben picked up do not count.",
        ),
    ]
    assert (review.places, [tally.bluffs for tally in review.tallies]) == ((1, 2, 3), [0, 0, 1])


@pytest.mark.parametrize(("places", "begins"), [(1, ""), (2, " Ben begins.")])
def test_a_player_may_go_out_by_discards_before_any_claim(places, begins):
    hands = ["3 3 3 3 K K K K", "A A 2 2 4 4 5 5", "A A 2 2 4 4 5 5"]
    game = Game(Rules(discard="fours", hand_size=8, places=places), ["Ann", "Ben", "Cy"], hands=hands)
    deal, discard = review_of(game).steps
    assert told(deal) == f"The cards are dealt.{begins}"
    assert told(discard) == "Ann discards four Threes and four Kings. Ann is out!"
    assert (len(deal.changed[0]), discard.changed[0], len(discard.cards)) == (8, [], 8)


def test_a_game_ends_when_only_wild_cards_are_left():
    hands = ["A 7 8 9 " * 4 + "Joker", "10 J Q K " * 4 + "Joker"]
    review = review_of(Game(Rules(pack=32, wild="jokers", discard="fours"), 2, hands=hands))
    assert told(review.steps[-1]).endswith("four Queens and four Kings. Every rank has been discarded.")
    assert (len(review.steps), review.places) == (3, (1, 1))


def test_a_player_who_may_not_call_lets_nothing_go():
    deal = "hand-size: 3\nplayers: A, B, C\nA holds 2 3 4\nB holds 5 6 7\nC holds A A A\n"
    game = deal + "A claims 2 Aces with 2 3"
    assert provable(read_game(game)) == [(0, 2)]
    assert provable(read_game("callers: next\n" + game)) == []


def test_when_time_runs_out_the_proofs_say_where_they_stop():
    assert proofs_of(read_game(GAME), 2, seconds=-1) == Proofs({}, 0)


def test_cards_have_the_records_suits_or_none():
    record = "hand-size: 2\nplayers: Ann, Ben\nAnn holds AS AD\nBen holds 2H 9C\n"
    record += "Ann claims one Ace with AD\nBen calls"
    deal, claim, reveal = review_of(*read_with_suits(record)).steps
    assert (deal.changed[0], claim.cards, reveal.changed[1]) == (["AS", "AD"], ["AD"], ["AD", "2H", "9C"])
    assert review_of(*read_with_suits(GAME)).steps[0].changed[2] == ["A", "A", "A", "2", "2", "2", "K"]


def test_a_last_round_is_told_as_one_and_not_as_a_rule():
    game = read_game(GAME)
    limit_plays(game, 6)
    game.claim(game.may_claim[0], game.hand(game.turn)[:1])
    review = review_of(read_game(write(game)))
    assert told(review.steps[-1]).endswith("The game was brought to an end there.")
    assert review.rules == review_of(read_game(GAME)).rules


def test_too_many_steps_are_refused(monkeypatch):
    monkeypatch.setattr(review, "MAX_STEPS", 5)
    with pytest.raises(RecordError, match="at most 5 steps"):
        review_of(read_game(GAME))


@settings(max_examples=60)
@given(models)
def test_the_steps_add_up_to_the_game_under_any_rules(model):
    game = played(model, turns=20)
    review = review_of(game)
    lying = {where: " ".join(cards) for step in review.steps for where, cards in step.changed.items()}
    assert [lying[seat] for seat in range(model.count)] == [
        spell(game.hand(seat)) for seat in range(model.count)
    ]
    assert lying.get("stock", "") == spell(game.stock)
    assert lying.get("discards", "") == spell(sorted(game.discarded * 4))
    last = review.steps[-1]
    on_top = last.kind == "claim" or (last.kind == "reveal" and last.caller is None and not last.bluff)
    assert sorted(last.pile + last.cards * on_top) == sorted(map(str, game.pile))
    for seat, tally in enumerate(review.tallies):
        bluffs = [step for step in review.steps if step.kind == "claim" and step.seat == seat and step.bluff]
        assert (len(bluffs), sum(step.caught for step in bluffs)) == (tally.bluffs, tally.caught)
    assert all(told(step) for step in review.steps)
    for move, proof in proofs_of(game, len(review.steps) % model.count).of_moves.items():
        assert proof.verdict != "impossible" or review.steps[review.moves[move]].bluff


async def test_the_route_reads_any_encoding_and_keeps_to_its_limits(tmp_path):
    server = await Server(tmp_path / "tables.db").start()
    try:
        async with aiohttp.ClientSession(server.url) as session:

            async def post(body):
                async with session.post("/page/review", data=body) as reply:
                    return reply.status, await reply.json()

            status, review = await post(GAME.encode("utf-16"))
            assert (status, review["players"]) == (200, ["Ann", "Ben", "Cy"])
            status, fault = await post(GAME.replace("Ann calls", "Ben calls").encode())
            assert (status, fault["line"], fault["message"]) == (400, 12, "Ben cannot call their own claim")
            assert fault["words"] == {"key": "calls_own_claim", "values": {"name": "Ben"}}
            assert (await post("#" * (MAX_RECORD + 1)))[0] == 413
            assert [(await post(b""))[0] for _ in range(598)] == [400] * 597 + [429]
            await server.advance(5000)
            assert (await post(GAME))[0] == 200
    finally:
        await server.stop()


async def test_nothing_is_worked_out_twice_and_only_for_whoever_sends_the_record(http, server, monkeypatch):
    jobs = []

    async def run(_, function, *given):
        jobs.append((function, *given[1:2]))
        await asyncio.sleep(0)
        return function(*given)

    async def post(path, body=GAME):
        async with http.post(f"{server.url}/page/review{path}", data=body) as reply:
            return reply.status, await reply.json()

    monkeypatch.setattr(slow_work, "run", run)
    await post("")
    assert jobs == [(story,)]
    paths = ("", "/points/2", "/proofs/3", "/points/0")
    answers = await asyncio.gather(*(post(path) for path in paths * 2))
    assert answers == [await post(path) for path in paths] * 2
    assert len(jobs) == len(set(jobs)) == 6
    assert [proof["called"] for proof in answers[2][1][2]["of_moves"].values()] == [False]
    assert answers[1][1]["sheet"]["shares"]["proofs"] == [0, 1]
    assert (await post("", GAME.replace("Cy", "Di")))[1]["players"] == ["Ann", "Ben", "Di"]
    for path, body in (("/points/3", GAME), ("/proofs/4", GAME), ("/points/0", ""), ("/proofs/2", "junk")):
        status, refusal = await post(path, body)
        assert (status, refusal["code"]) == (400, "invalid")


async def test_recent_answers_keep_within_their_room_and_keep_no_failure():
    recent, worked = RecentAnswers(max_bytes=25_000), []

    async def ask(question):
        async def work():
            worked.append(question)
            return bytes(10_000 // question)

        return await recent.to(question, work)

    for question in (1, 2, 1, 3, 4, 5, 1, 2):
        await ask(question)
    assert worked == [1, 2, 3, 4, 5, 2]
    for _ in range(2):
        with pytest.raises(ZeroDivisionError):
            await ask(0)
    assert worked[-2:] == [0, 0]
