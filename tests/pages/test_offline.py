"""Only a move waits for a connection. Anything else is refused at once, in sight, and never done later."""

import pytest
from playwright.sync_api import expect

from idoubtit.live import conversation
from idoubtit.tables import entries
from tests.support.driver import hand, play_until, room_of, stop_clock, tap, until
from tests.support.line import Line
from tests.support.seats import ANN, BEN, CY, bring, deal, log_of, sit

NOT_DONE = "There is no connection, so that was not done."


def lose(line, page):
    line.cut()
    until(lambda: page.clock.run_for(200) or page.locator("#banner").is_visible(), page)


def regain(line, page):
    line.mend()
    until(lambda: page.clock.run_for(500) or page.locator("#banner").is_hidden(), page)


def test_a_cover_tapped_offline_does_not_lift_by_itself(site, new_page):
    line = Line(site)
    page = sit(site, new_page, "family", (ANN, BEN, CY), line)
    lose(line, page)
    tap(page, "#show-hand")
    expect(page.locator("#toast")).to_have_text(NOT_DONE)
    regain(line, page)
    page.click("#open-history")
    assert not hand(page)


def test_a_shared_hand_is_covered_at_play_though_the_move_must_wait(site, new_page):
    line = Line(site)
    page = sit(site, new_page, "family", (ANN, BEN, CY), line)
    play_until(site, page, "turn")
    lose(line, page)
    tap(page, "#hand button")
    tap(page, "#play")
    assert not hand(page)
    expect(page.locator("#cover-title")).to_have_text("Sending…")
    regain(line, page)
    expect(page.locator("#who")).to_have_text("Ann says")


@pytest.mark.parametrize("noticed", [True, False])
def test_a_hosts_taps_are_refused_and_no_control_shows_what_is_not_so(site, new_page, noticed):
    line = Line(site)
    ann = sit(site, new_page, "friends", [ANN], line)
    deal(site, ann, bring(site, new_page, ann, BEN))
    before = len(log_of(site, ann))
    stop_clock(ann)
    lose(line, ann) if noticed else line.fall_silent()
    tap(ann, "#open-menu")
    ann.select_option("#preferences [name=pace]", "fast")
    for each in ("#pause", "#open-menu", "#menu-lobby", "#add-bot", "#add-bot"):
        tap(ann, each)
    ann.locator("#lock").evaluate("box => box.click()")
    assert ann.locator("#lock").evaluate("box => box.indeterminate || !box.checked")
    until(lambda: ann.clock.run_for(200) or ann.locator("#banner").is_visible(), ann)
    expect(ann.locator("#toast")).to_have_text(NOT_DONE)
    expect(ann.locator("#lock")).not_to_be_checked()
    assert ann.input_value("#preferences [name=pace]") == "normal"
    regain(line, ann)
    ann.locator("#lock").evaluate("box => box.click()")
    until(lambda: room_of(site, ann).table.locked, ann)
    assert [type(entry) for entry in log_of(site, ann)[before:]] == [entries.Locked]


def test_a_refusal_shows_in_front_of_an_open_dialog(site, new_page):
    line = Line(site)
    page = sit(site, new_page, line=line)
    lose(line, page)
    page.click("#open-menu")
    page.click("#preferences [name=coach]")
    expect(page.locator("dialog[open] #toast")).to_have_text(NOT_DONE)
    expect(page.locator("#preferences [name=coach]")).not_to_be_checked()


def test_no_socket_is_tried_until_the_server_answers(site, new_page):
    line = Line(site)
    page = sit(site, new_page, line=line)
    tried, polls = [], []
    page.on("websocket", lambda socket: tried.append(socket))
    page.on("requestfailed", lambda request: polls.append(request))
    lose(line, page)
    until(lambda: page.clock.run_for(1000) or len(polls) > 5, page)
    assert not tried
    regain(line, page)
    assert len(tried) == 1


def test_a_page_whose_hello_was_held_up_too_long_tries_again(site, new_page, monkeypatch):
    line = Line(site)
    page = sit(site, new_page, line=line)
    stop_clock(page)
    lose(line, page)
    page.evaluate("""() => {
      const send = WebSocket.prototype.send;
      WebSocket.prototype.send = () => void (WebSocket.prototype.send = send);
    }""")
    with monkeypatch.context() as patch, page.expect_websocket() as opened:
        patch.setattr(conversation, "HELLO_SECONDS", 0.2)
        line.mend()
        until(lambda: opened.is_done() or page.clock.run_for(50), page)
        until(opened.value.is_closed, page)
    regain(line, page)
    play_until(site, page, "turn")
