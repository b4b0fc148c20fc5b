"""Whole games in Firefox and WebKit: against bots, and between the two as phones on a home network."""

import pytest

from tests.browsers.playing import choose_a_short_game, play_out, room_of

pytestmark = pytest.mark.browser


def winner_of(site):
    game = room_of(site).table.round.game
    return game.players[game.places.index(1)]


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_a_whole_game_its_review_and_a_rematch(site, page_in, engine):
    page = page_in(engine)
    choose_a_short_game(page, players=3, level="easy")
    page.tap("#setup button.primary")
    page.sees("#hand button")
    (reveals,) = play_out(site, [page])
    assert any("You call" in reveal for reveal in reveals)
    winner = winner_of(site)
    assert page.texts("#places bdi")[0] == winner
    review = page.run("return document.getElementById('review').getAttribute('href')")

    page.tap("#rematch")
    page.sees("#hand button")
    assert room_of(site).table.round.number == 2
    page.open(review)
    page.sees("#scores", winner)
    page.open("/games")
    page.sees("#list-title", "1 game")
    page.open("/puzzles")
    page.tap("#yes")
    page.sees("#why", ".")
    page.open("/tracker?rules=classic")
    page.tap("#start")
    page.sees("#tray-count", "0 of 13")


@pytest.mark.parametrize(("hosts", "joins"), [("firefox", "webkit"), ("webkit", "firefox")])
def test_friends_over_plain_http_by_the_copied_link(site, page_in, hosts, joins):
    ann, ben = page_in(hosts, lan=True), page_in(joins, lan=True)
    choose_a_short_game(ann)
    assert ann.run("return [isSecureContext, 'clipboard' in navigator]") == [False, False]
    ann.tap("#play-friends")
    ann.fill("#who-form [name=name]", "Ann")
    ann.tap("#who-form button.primary")
    ann.sees("#link", "/t/")
    path = f"/t/{room_of(site).code}"
    ann.until(lambda: ann.run("return document.getElementById('qr').naturalWidth"), "the QR code")
    ann.tap("#share")
    ann.sees("#toast", "copied")
    assert ann.clipboard() == ann.origin + path
    assert not ann.texts("#only-here")

    ben.open(path)
    assert ben.run("return isSecureContext") is False
    ben.fill("#join-form [name=name]", "Ben")
    ben.tap("#join-form button.primary")
    ann.sees("#lineup", "Ben")
    ann.tap("#deal")
    for page in (ann, ben):
        page.sees("#hand button")
    assert all(play_out(site, [ann, ben]))
    assert ann.texts("#places bdi")[0] == ben.texts("#places bdi")[0] == winner_of(site)


_LONG_READ = """
  import("/static/js/common/indexed-db.js").then(({ got, transact }) =>
    transact("readonly", async ({ answers }) => {
      for (window.reading = true; window.reading; ) await got(answers.count());
    }).catch(() => {}), // Leaving aborts it.
  );
  addEventListener("pageshow", () => (window.reading = false));
"""


def test_a_page_that_is_left_in_mid_transaction_does_not_lock_the_store(page_in):
    """WebKit keeps such a page for Back."""
    page = page_in("webkit")
    page.open("/ladder")
    page.run(_LONG_READ)
    page.until(lambda: page.run("return window.reading"), "the transaction")
    page.open("/puzzles")
    page.tap("#yes")
    page.sees("#why", ".")
