"""Time follows the stakes, and the stakes follow from what everybody can see."""

import pytest

from idoubtit.bots.rivals.character import Character
from idoubtit.tables import commands, entries
from idoubtit.tables.client_state import game_state, seat_state
from idoubtit.tables.deadlines import next_deadline
from tests.tables.evening import Evening

RIVALS = ["hopper", "bongo", "duchess"]
FREE = {"last-call": "free"}


def claimed(*counts, remark=None, players=RIVALS, **settings):
    """Ann and then each bot claims so many cards in turn. All stand but the last, which is open."""
    evening = Evening(1, players, **{"first": "rotate", "window": 0} | settings)
    round = evening.table.round
    evening.now = round.since
    for number, count in enumerate(counts, 1):
        if round.game.open_claim:
            evening.add(entries.Stood(at=evening.now))
        cards, said = round.hands[round.game.turn][:count], remark if number == len(counts) else None
        evening.add(entries.Claimed(int(round.game.may_claim[0]), count, cards, remark=said, at=evening.now))
    return evening


def state(evening):
    return game_state(evening.table, evening.table.round)


def wait(evening):
    return next_deadline(evening.table) - evening.now


def acts(evening):
    return [look["act"] for look in state(evening).get("looks", [])]


@pytest.mark.parametrize("pace", ["relaxed", "normal", "fast"])
def test_my_claim_stays_open_at_least_twice_as_long_on_a_big_pile(pace):
    small, big = claimed(1, pace=pace), claimed(3, 3, 3, 3, 1, pace=pace)
    assert wait(big) >= 2 * wait(small)
    assert all(look["at"] < wait(big) for look in state(big)["looks"])


@pytest.mark.parametrize("counts", [(3,), (3, 3, 3, 3, 1)])
def test_on_a_bold_claim_or_a_big_pile_all_look_in_turn_and_one_wavers(counts):
    *looks, last = state(claimed(*counts))["looks"]
    assert [(look["seat"], look["act"]) for look in looks] == [(1, "look"), (2, "look"), (3, "look")]
    assert last["act"] == "waver"


def test_a_dare_is_answered_on_any_pile_by_somebody_who_may_call():
    assert acts(claimed(1)) == ["look"]
    assert acts(claimed(1, remark="call-it")) == ["dare", "look", "look", "look", "waver"]
    assert acts(claimed(1, remark="honest")) == ["promise", "look"]
    assert {
        each["seat"] for each in state(claimed(1, remark="dare", rules={"callers": "next"}))["looks"]
    } == {1}


def test_nobody_acts_at_a_bots_claim_or_at_cards_that_are_face_up():
    assert acts(claimed(3, 3)) == acts(claimed(3, face_up=True)) == []


@pytest.mark.parametrize(
    ("counts", "passes"),
    [
        *((counts, True) for counts in [(1, 1), (1, 3), (4, 4, 3)]),
        *((counts, False) for counts in [(1, 4), (4, 4, 3, 2), (4, 4, 4, 4, 1, 1)]),
    ],
)
def test_only_small_claims_pass_and_the_table_itself_never_hurries(counts, passes):
    evening = claimed(*counts)
    assert ("unasked" in state(evening)) == passes
    assert next_deadline(evening.table) is None


def test_no_claim_passes_near_the_end_with_a_clock_or_face_up():
    for settings in ({"rules": {"hand-size": 2}}, {"window": 4}, {"face_up": True}):
        assert "unasked" not in state(claimed(1, 1, **settings))


def test_children_and_the_coached_get_longer():
    usual, *learners = (
        state(claimed(1, 1, **how))["unasked"] for how in ({}, {"kids": True}, {"coach": True})
    )
    assert usual["ms"] > 1500
    assert [each["ms"] for each in learners] == [2 * usual["ms"]] * 2


def test_the_pause_does_not_count_my_hand_for_me():
    held, told = set(), set()
    for seed in range(30):
        evening = Evening(seed, RIVALS, first="rotate", window=0)
        round = evening.table.round
        evening.add(entries.Claimed(int(round.game.may_claim[0]), 1, round.hands[0][:1]))
        evening.add(entries.Stood())
        rank = round.game.may_claim[0]
        evening.add(entries.Claimed(int(rank), 3, round.hands[1][:3]))
        held.add(round.game.hand(0).count(rank))
        told.add(str(state(evening)))
    assert held >= {0, 1, 2}
    assert len(told) == 1


def test_i_am_told_when_the_next_turn_is_mine():
    tables = [claimed(*[1] * claims).table for claims in range(1, 5)]
    assert ["up_next" in seat_state(each, each.round, 0) for each in tables] == [False, False, False, True]


def test_a_free_last_call_is_a_showdown_and_one_that_counts_is_a_question():
    free, costly = (state(claimed(1, 2, rules={"hand-size": 2} | rules)) for rules in (FREE, {}))
    assert (free["match_point"], free["showdown"], free["unasked"]["move"]) == (1, True, "call")
    assert (costly["match_point"], "showdown" in costly, "unasked" in costly) == (1, False, False)
    assert "showdown" not in state(claimed(1, 2, rules={"hand-size": 2, "places": 2} | FREE))


def test_a_showdown_is_called_before_the_shortest_clock_runs_out():
    told = state(claimed(1, 2, rules={"hand-size": 2} | FREE, window=1, pace="relaxed"))
    assert told["since"] + told["unasked"]["ms"] < told["until"]


@pytest.mark.parametrize(("rules", "entry"), [(FREE, "called"), ({}, "stood")])
def test_even_bots_that_believe_everything_turn_over_a_showdown(monkeypatch, rules, entry):
    monkeypatch.setattr(Character, "call", lambda *_: False)
    evening = claimed(2, rules={"hand-size": 2} | rules)
    evening.wait()
    assert f'"type":"{entry}"' in evening.log[-1]


def test_a_program_may_still_let_a_showdown_go():
    evening = claimed(1, 2, players=RIVALS[:1], rules={"hand-size": 2} | FREE)
    evening.ask(commands.LetGo)
    assert evening.table.round.game.out == [1]
