"""The site on a home screen, and with no connection."""

import re
import struct

from playwright.sync_api import expect

from tests.pages.my_games import load, saved
from tests.support.driver import until
from tests.support.line import Line
from tests.support.unaided import PLAY_TO_THE_END, SHORT_GAME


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
        ("/", "#next-ladder", "Rung 2"),
        ("/rules", "h1", "play Cheat"),
        ("/rules?from=chat&kids=1", "h1", "play I Doubt It"),
        ("/tracker", "main button.primary:visible", "Start"),
        ("/family", "h1", "I Doubt It"),
        ("/review", "h1:visible", "Review"),
        ("/t/a-b-c", "main", "connection"),
        ("/puzzles", "#problem", "need a connection"),
        ("/puzzles#endless", "#problem", "that this device keeps"),
    ]:
        page.goto(line.url + path)
        expect(page.locator(selector)).to_contain_text(words)
    page.click("#yes")
    expect(page.locator("#why")).not_to_be_empty()


def test_a_metered_phone_is_offered_a_plane_and_its_game_there_joins_my_progress(
    site, new_page, offer_runtime
):
    page, line, fetched = new_page(service_workers="allow"), Line(site), []
    page.set_default_timeout(120_000)
    page.context.add_init_script("Object.defineProperty(navigator, 'connection', {value: {saveData: true}})")
    page.context.on("request", lambda request: request.url.endswith(".bin") and fetched.append(request.url))
    page.goto(line.url)
    page.wait_for_selector("body[data-kept]")
    expect(page.locator("#plane")).to_be_hidden()

    offer_runtime()
    page.reload()
    page.wait_for_selector("#plane-keep")
    expect(page.locator("#plane-keep")).to_have_text(re.compile(r"Keep for a plane \(\d+\.\d MB\)"))
    assert not fetched
    page.press("#plane-keep", "Enter")
    page.wait_for_selector("#plane[data-is=ready]")
    # As if the browser had cleared a page and a part of the runtime.
    page.evaluate("""async () => {
      for (const name of await caches.keys()) {
        const cache = await caches.open(name);
        for (const key of await cache.keys())
          if (/numpy\\.|page.table/.test(key.url)) await cache.delete(key);
      }
    }""")
    page.reload()
    page.press("#plane-keep:visible", "Enter")
    page.wait_for_selector("#plane[data-is=ready]")

    line.cut()
    page.goto(f"{line.url}/{SHORT_GAME}")
    for name, value in {"players": "2", "level": "easy", "pace": "fast"}.items():
        page.select_option(f"#setup [name={name}]", value, force=True)
    page.press("#setup button.primary", "Enter")
    page.wait_for_url("**/t/device-*")
    page.reload()
    page.wait_for_selector("#hand button")
    page.click("#open-menu")
    expect(page.locator("#move-seat")).to_be_hidden()
    page.keyboard.press("Escape")
    page.evaluate(f"() => {{{PLAY_TO_THE_END}}}")
    page.wait_for_selector("#progress a")
    line.mend()
    page.goto(f"{line.url}/games")
    page.wait_for_selector("#standing[data-standing=kept]")
    other = new_page()
    other.context.add_cookies(page.context.cookies())
    other.goto("/games")
    expect(other.locator("#list-title")).to_have_text("1 game")
