"""A whole game on the exported site in each engine, and another dealt once its host has gone."""

import pytest

from tests.browsers import faults, page
from tests.support.browser import PHONE
from tests.support.unaided import PLAY_TO_THE_END, SHORT_GAME

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("name", ["chromium", "firefox", "webkit"])
def test_a_whole_game_and_then_a_plane(static_host, engine_called, name, monkeypatch):
    monkeypatch.setattr(page, "PATIENCE", 120)
    faults.note_on(static_host)
    engine = engine_called(name)
    engine.resize(**PHONE)
    phone = page.Page(engine, f"{static_host.url}/cheat")
    phone.open(f"/{SHORT_GAME}")
    phone.choose(players=2, level="easy", pace="fast")
    phone.sees("#setup", "first out wins")  # The sentence moves the button, which then rests.
    phone.tap("#setup button.primary")
    phone.sees("#hand button")
    phone.run(PLAY_TO_THE_END)
    phone.sees("#screen-results")
    phone.sees("#progress a")
    phone.open("/games/")
    phone.sees("#list-title", "1 game")
    phone.sees("#plane", "Ready for a plane")

    static_host.reachable = False
    phone.open("/")
    phone.tap("#play-now")
    phone.sees("#hand button")
    noted = faults.noted(phone)
    engine.open("about:blank")
    assert (noted, static_host.not_found) == ([], [])
