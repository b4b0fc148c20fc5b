"""The notebook is told what each rival said and laid, and the page's notes of a game under way agree."""

import msgspec
import pytest

from idoubtit.api.keepsake import keepsake
from idoubtit.tables import client_state
from idoubtit.tables.notebook import notes_of
from tests.support.scripts import run_script
from tests.tables.evening import Evening
from tests.tables.test_evening import play_out

REVEALED = "async (given) => (await from('common/progress/notes.js')).revealed(...given)"


@pytest.mark.parametrize("preset", ["dynamic", "same-rank"])
def test_a_finished_game_gives_every_claim_of_a_rival_and_the_reveals_are_among_them(preset):
    evening = Evening(1, ["pip", "rex", "casual", "bongo"], turn_clock=10, preset=preset)
    assert notes_of(evening.table.round) == []
    play_out(evening)
    round, told = evening.table.round, keepsake(evening.table, evening.table.round)
    events, rivals = client_state.events_since(round, 0, None), [member.rival for member in round.seats]
    claims = [each for each in events if each["type"] == "claims" and rivals[each["seat"]]]
    said = [f"{note.rival}-{note.line}" if note.line else None for note in told.notes]
    assert said == [claim.get("remark") for claim in claims]
    for seat, rival in enumerate(rivals):
        bluffs = sum(note.bluff for note in told.notes if note.rival == rival)
        assert bluffs == (told.tallies[seat].bluffs if rival else 0)

    turned_over = [
        note
        for note, claim in zip(told.notes, claims, strict=True)
        if next(each for each in events if each["n"] > claim["n"])["type"] in ("calls", "shows")
    ]
    assert 0 < len(turned_over) < len(claims)
    assert run_script(REVEALED, [events, rivals]) == msgspec.to_builtins(turned_over)
