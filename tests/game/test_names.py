"""Names as people paste them."""

import pytest

from idoubtit import Game
from idoubtit.game.errors import RulesError
from idoubtit.game.names import clean_name, seat_names
from idoubtit.record import read_game, write


@pytest.mark.parametrize(
    "pasted",
    ["{}\u200f", "\u200e{} \u200e", "\u202a{}\u202c", "\u2068{}\u2069", "\ufeff{}\u200b", "{}\u061c\u00ad"],
)
def test_what_comes_along_unseen_is_dropped(pasted):
    assert clean_name(pasted.format("שרה")) == "שרה"
    with pytest.raises(RulesError, match="שרה"):
        seat_names(["שרה", pasted.format("שרה")])
    with pytest.raises(RulesError):
        clean_name(pasted.format(""))
    text = write(Game("classic", ["שרה", "Ben"], seed=1))
    assert write(read_game(text.replace("שרה", pasted.format("שרה")).encode())) == text


def test_the_joiners_that_spell_a_name_stay():
    assert clean_name("علی\u200cرضا 👩\u200d👧\u200f") == "علی\u200cرضا 👩\u200d👧"
