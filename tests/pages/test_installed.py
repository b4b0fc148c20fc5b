"""The site on a home screen, and with no connection."""

import struct

from playwright.sync_api import expect

from tests.pages.my_games import load, saved
from tests.support.driver import until
from tests.support.line import Line


def test_the_manifest_has_icons_of_the_sizes_that_it_states(new_page):
    request = new_page().request
    manifest = request.get("/page/manifest").json()
    assert 'href="/page/manifest" crossorigin="use-credentials"' in request.get("/").text()
    assert (manifest["start_url"], manifest["display"]) == ("/", "standalone")
    pictures = [icon for icon in manifest["icons"] if icon["type"] == "image/png"]
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in pictures}
    for icon in pictures:
        assert "{}x{}".format(*struct.unpack(">II", request.get(icon["src"]).body()[16:24])) == icon["sizes"]


def test_after_one_visit_my_games_the_rules_the_tracker_and_puzzles_open_with_no_connection(site, new_page):
    page, line = new_page(service_workers="allow"), Line(site)
    # The first visit is over before any timer could run, and the worker goes on without its page.
    with page.context.expect_event("serviceworker") as started:
        page.goto(line.url)
    page.goto("about:blank")
    until(lambda: started.value.evaluate("registration.active?.state === 'activated'"), page)
    page.goto(f"{line.url}/games")
    load(page, saved())
    page.wait_for_selector("body[data-kept]", timeout=90_000)
    line.cut()
    for path, selector, words in [
        ("/games", "#list-title", "3 games"),
        ("/", "#next-ladder", "Dozy"),
        ("/rules", "h1", "play Cheat"),
        ("/rules?from=chat&kids=1", "h1", "play I Doubt It"),
        ("/tracker", "main button.primary:visible", "Start"),
        ("/t/a-b-c", "main", "connection"),
        ("/puzzles", "#problem", "need a connection"),
        ("/puzzles#endless", "#problem", "that this device keeps"),
    ]:
        page.goto(line.url + path)
        expect(page.locator(selector)).to_contain_text(words)
    page.click("#yes")
    expect(page.locator("#why")).not_to_be_empty()
