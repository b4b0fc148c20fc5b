"""A game on the tracker in Firefox and WebKit, from the deal until somebody is out."""

import pytest

pytestmark = pytest.mark.browser


def press(page, *keys):
    page.tap(*(f'#controls [data-key="{key}"]' for key in keys))


def claim(page, words):
    page.tap(f'#pad [data-claims="{words}"]')


def check_verdict(page, heading):
    page.sees("#source[data-source=server]")
    page.sees("#verdict h2", heading)


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_a_tracked_game_with_a_proof_a_call_and_a_reload(page_in, engine):
    """Over plain HTTP. With a service worker, it is opened in test_table.py."""
    page = page_in(engine, lan=True)
    page.open("/tracker?rules=classic")
    assert page.run("return isSecureContext") is False
    page.sees("#start:enabled")
    page.choose(players=3, first=1, hand_size=4)
    page.tap("#start")
    page.sees("#tray-count", "0 of 4")
    press(page, "card-A", "card-A", "card-3", "card-6", "done")

    claim(page, "three Aces")
    check_verdict(page, "Cannot be true")
    page.sees("#verdict", "You hold two Aces")
    press(page, "call", "caller-2", "lie")
    claim(page, "one Two")
    check_verdict(page, "Possible")
    claim(page, "one Three")
    press(page, "card-3")
    page.sees("#ahead", "Fours")

    page.open("/tracker")
    claim(page, "four Fours")
    check_verdict(page, "Possible")
    page.sees("#ahead", "the game is over")
