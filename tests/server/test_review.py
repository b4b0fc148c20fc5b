"""What the Review page is told."""

import aiohttp
import pytest
from hypothesis import given, settings

from idoubtit import Game, Rules
from idoubtit.record import RecordError, read_game
from idoubtit.server.routes.review_page import MAX_RECORD
from idoubtit.study import review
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


def provable(review):
    return [(at, proof.seat) for at, step in enumerate(review.steps) for proof in step.proofs]


def test_a_provable_bluff_is_let_go_only_if_it_stood():
    review = review_of(read_game(GAME))
    assert provable(review) == [(2, 2)]
    assert "three Twos" in str(review.steps[2].proofs[0].reason)
    assert [(step.kind, step.bluff, step.caught) for step in review.steps[4:]] == [
        ("claim", True, False),
        ("claim", True, True),
        ("reveal", True, False),
    ]
    assert (review.places, review.proved_to) == (None, None)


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
            "Ann is out! The last call was free, so the 2 cards that Ben picked up do not count.",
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
    assert provable(review_of(read_game(game))) == [(1, 2)]
    assert provable(review_of(read_game("callers: next\n" + game))) == []


def test_when_time_runs_out_the_steps_are_whole_and_the_proofs_say_where_they_stop():
    review = review_of(read_game(GAME), seconds=-1)
    assert (len(review.steps), review.proved_to, provable(review)) == (7, 1, [])


def test_too_many_steps_are_refused(monkeypatch):
    monkeypatch.setattr(review, "MAX_STEPS", 5)
    with pytest.raises(RecordError, match="at most 5 steps"):
        review_of(read_game(GAME))


@settings(max_examples=60)
@given(models)
def test_the_steps_add_up_to_the_game_under_any_rules(model):
    game = played(model, turns=20)
    review = review_of(game)
    lying = {where: tuple(cards) for step in review.steps for where, cards in step.changed.items()}
    assert [lying[seat] for seat in range(model.count)] == [game.hand(seat) for seat in range(model.count)]
    assert lying.get("stock", ()) == game.stock
    assert lying.get("discards", ()) == tuple(sorted(game.discarded * 4))
    last = review.steps[-1]
    on_top = last.kind == "claim" or (last.kind == "reveal" and last.caller is None and not last.bluff)
    assert tuple(sorted(last.pile + last.cards * on_top)) == game.pile
    for seat, tally in enumerate(review.tallies):
        bluffs = [step for step in review.steps if step.kind == "claim" and step.seat == seat and step.bluff]
        assert (len(bluffs), sum(step.caught for step in bluffs)) == (tally.bluffs, tally.caught)
    assert all(told(step) for step in review.steps)
    assert all(review.steps[at].bluff for at, _ in provable(review))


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
