"""Looking at a hand on a shared device."""

import pytest

from idoubtit.tables import commands
from idoubtit.tables.deadlines import next_deadline
from idoubtit.tables.members import hash_token
from idoubtit.tables.peeking import peek
from idoubtit.tables.refusal import Refusal
from tests.tables.evening import TOKEN, Evening


def family(seed=1, **chosen):
    """Ann, a bot and two more people, with Ann to play."""
    return Evening(seed, ["casual", None, None], mode="family", first="rotate", **chosen)


def look(evening, seat, token=TOKEN, ago=0):
    try:
        return peek(evening.table, hash_token(token), evening.table.round.prompt - ago, seat)
    except Refusal as refusal:
        return refusal.code


def claim(evening, count=1):
    round = evening.table.round
    evening.ask(commands.Claim, rank=str(round.game.may_claim[0]), cards=round.hands[0][:count])


def test_on_a_turn_only_its_player_is_shown():
    evening = family()
    assert list(look(evening, None)) == ["you"]
    assert look(evening, 0) == look(evening, None) | {"count": None}
    assert [look(evening, seat) for seat in (1, 2, 3)] == ["not-seated"] * 3


def test_an_open_claim_waits_while_any_person_looks():
    evening = family()
    claim(evening)
    for seat in (0, 2, 3):
        assert look(evening, seat)["you"]["hand"] == evening.table.round.hands[seat]
    assert look(evening, 0)["count"] is None
    assert next_deadline(evening.table) is None
    assert [look(evening, seat) for seat in (None, 1, -1, 4)] == ["not-seated"] * 4
    assert look(evening, 2, token="stranger") == "not-seated"
    assert look(evening, 2, ago=1) == "late"


def test_a_seat_of_ones_own_shows_no_other():
    evening = Evening(1, 3, first="rotate")
    claim(evening)
    assert look(evening, 0)["you"] == look(evening, None)["you"]
    assert look(evening, 1) == "not-seated"


@pytest.mark.parametrize(
    ("rules", "counting", "exist"),
    [
        ({}, "A", 4),
        ({"wild": "jokers"}, ("A", "Joker"), 6),
        ({"wild": "twos"}, ("A", "2"), 8),
        ({"decks": 2}, "A", 8),
    ],
)
def test_the_count_takes_in_wild_cards_and_every_deck(rules, counting, exist):
    for seed in range(10):
        evening = family(seed, rules=rules)
        claim(evening, 4)
        shown = look(evening, 2)
        held = sum(card.startswith(counting) for card in shown["you"]["hand"])
        assert shown["count"] == {"held": held, "claimed": 4, "exist": exist, "too_many": held + 4 > exist}
