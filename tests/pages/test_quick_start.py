"""The short cuts on the way to a table: a page that the browser keeps, and a socket that opens early."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.driver import hand, open_page, room_of, stop_clock, until


def play_now(page):
    """The paths of the pages that it goes through."""
    visited = []
    page.on("request", lambda request: request.is_navigation_request() and visited.append(request.url))
    page.press("#play-now", "Enter")
    expect(page.locator("#screen-game")).to_be_visible()
    return [url.split("/")[3] for url in visited]


def test_the_kept_page_takes_the_tables_address_for_reload_back_and_forward(site, new_page):
    page = open_page(new_page)
    assert play_now(page) == ["page"]
    address, cards = f"{site.url}/t/{room_of(site, page).code}", hand(page)
    page.go_back()
    expect(page.locator("#tables a")).to_have_count(1)
    for step in (page.go_forward, page.reload):
        step()
        expect(page.locator("#screen-game")).to_be_visible()
        assert (page.url, hand(page)) == (address, cards)


def test_whoever_types_no_name_is_the_same_animal_at_each_table(site, new_page):
    page, seats = open_page(new_page), set()
    for _ in range(3):
        play_now(page)
        me = room_of(site, page).table.lineup[0]
        seats.add((me.name, me.avatar))
        page.goto("/")
    assert len(seats) == 1


def test_a_page_from_before_an_upgrade_asks_the_server_for_the_table(new_page):
    page = open_page(new_page)
    page.route("**/page/alive", lambda route: route.fulfill(json={"release": "0123456789"}))
    assert play_now(page) == ["t"]


@pytest.mark.parametrize(("loading_ms", "wanted"), [(0, 1), (6000, 2)])
def test_the_early_socket_is_used_unless_the_page_was_slow_to_load(new_page, loading_ms, wanted):
    page = open_page(new_page)
    play_now(page)
    stop_clock(page)
    held, sockets = [], []
    page.route("**/pages/table.js", lambda route: held.append(route))
    page.on("websocket", lambda socket: sockets.append(socket))
    page.reload(wait_until="commit")
    until(lambda: held and sockets, page)
    page.clock.run_for(loading_ms)
    held[0].continue_()
    expect(page.locator("#screen-game")).to_be_visible()
    assert len(sockets) == wanted


def test_the_copy_gives_way_to_a_table_that_is_opening_but_for_only_a_second(new_page):
    page, sent, held = new_page(), [], []
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.route_web_socket(
        "**/socket", lambda socket: socket.on_message(lambda text: held.append((socket, text)))
    )
    page.add_init_script("addEventListener('DOMContentLoaded', () => self['play-now']?.click())")
    page.on("request", lambda request: "/page/progress" in request.url and sent.append(request.post_data))
    page.goto("/", wait_until="commit")
    until(lambda: held, page)
    page.wait_for_load_state()
    page.clock.run_for(900)
    assert not sent
    page.clock.run_for(100)
    until(lambda: sent, page)
    socket, hello = held[0]
    socket.connect_to_server().send(hello)
    until(lambda: json.loads(hello)["token"] in "".join(sent), page)
