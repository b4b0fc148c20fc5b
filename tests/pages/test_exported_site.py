"""What an exported site does in place of a server: languages, upgrades, and sharing an origin."""

import shutil
from hashlib import sha256

import pytest
from playwright.sync_api import expect

from tests.support.browser import check_accessible
from tests.support.driver import hand, until
from tests.support.static_host import FRIENDS

NEXT = "0123456789"
READY = "#plane[data-is=ready]"
NO_PYTHON = "delete self.WebAssembly"
OUR_CACHES = "async () => (await caches.keys()).filter(name => name.startsWith('idoubtit /cheat/ ')).length"


def upgrade(host):
    """Puts another release in place of the whole site, and gives the folder of its runtime."""
    top = host.folder / "cheat"
    before = top.resolve()
    top.unlink()
    release, (runtime,) = (before / "release.txt").read_text(), (before / "runtime").iterdir()
    manifest = (runtime / "manifest.json").read_bytes() + b" "
    renamed = sha256(manifest).hexdigest()[: len(runtime.name)]
    shutil.copytree(before, top)
    (top / "static" / release).rename(top / "static" / NEXT)
    folder = (top / "runtime" / runtime.name).rename(top / "runtime" / renamed)
    (folder / "manifest.json").write_bytes(manifest)
    for path in (*top.rglob("*.html"), top / "worker.js", top / "release.txt"):
        text = path.read_bytes().replace(release.encode(), NEXT.encode())
        path.write_bytes(
            text.replace(runtime.name.encode(), renamed.encode()).replace(b'"name":"', b'"name":"2')
        )
    return folder


def release_of(page):
    return page.get_attribute("html", "data-release")


def test_the_browsers_language_comes_first_and_then_the_chosen_one(static_host, new_page):
    top, page = f"{static_host.url}/cheat", new_page(locale="es-MX")
    page.goto(f"{top}/rules?kids=1#main", wait_until="commit")
    expect(page.locator("html[lang=es] body[data-kids] h1")).to_contain_text("Lo Dudo")
    page.wait_for_url(f"{top}/es/rules/kids/?kids=1#main")
    page.select_option("[data-language]", "en")
    page.wait_for_url(f"{top}/rules/kids/?kids=1#main")
    page.goto(f"{top}/ru/games/", wait_until="commit")
    page.wait_for_url(f"{top}/games/")
    expect(page.locator("#no-games")).to_be_visible()
    assert "code" not in page.inner_text("main") and "server" not in page.inner_text("main")
    assert not static_host.not_found


def test_a_browser_without_python_is_told_and_still_counts(static_host, new_page):
    page = new_page()
    page.context.add_init_script(NO_PYTHON)
    page.goto(f"{static_host.url}/cheat/")
    expect(page.locator("#plane")).to_contain_text("cannot run the game")
    expect(page.get_by_role("link", name="Play with friends")).to_have_attribute("href", FRIENDS)
    page.click("#play-now")
    expect(page.locator("#problem")).to_contain_text("cannot run the game")
    page.goto(f"{static_host.url}/cheat/tracker/?rules=classic")
    page.click("#start")
    expect(page.locator("#tray-count")).to_contain_text("0 of 13")
    assert not [path for path in static_host.asked if "/runtime/" in path]


def test_loading_is_shown_and_announced_by_the_quarter(new_page):
    page = new_page()
    page.goto("/page/offline")
    tell = "detail => dispatchEvent(new CustomEvent('device-progress', {detail}))"
    page.evaluate(tell, {"loaded": 1_500_000, "total": 5_000_000})
    expect(page.locator("#device-loading")).to_be_visible()
    page.evaluate(tell, {"loaded": 2_000_000, "total": 5_000_000})
    expect(page.locator("#loading-size")).to_have_text("2.0 of 5.0 MB")
    expect(page.locator("#loading-bar")).to_have_attribute("value", "0.4")
    expect(page.locator("#loading-said")).to_contain_text("1.5 of 5.0 MB")
    check_accessible(page)
    page.evaluate(tell, {"ready": True})
    expect(page.locator("#device-loading")).to_be_hidden()
    expect(page.locator("#loading-said")).to_have_text("Ready.")
    page.evaluate(tell, {"failed": "download"})
    expect(page.locator("#loading-again")).to_be_visible()


@pytest.mark.parametrize("gone", ["its scripts", "only its runtime"])
def test_a_cached_page_of_a_release_that_the_host_has_dropped_is_replaced(static_host, new_page, gone):
    address, page = f"{static_host.url}/cheat/rules/?from=chat#main", new_page()
    stale = (static_host.folder / "cheat/rules/index.html").read_bytes()
    if gone == "its scripts":
        upgrade(static_host)
        page.route("**/rules/?from=chat", lambda route: route.fulfill(body=stale, content_type="text/html"))
        page.goto(address, wait_until="commit")
    else:
        page.goto(address)
        upgrade(static_host)
        page.evaluate("dispatchEvent(new CustomEvent('device-progress', {detail: {failed: 'download'}}))")
    expect(page.locator("html")).to_have_attribute("data-release", NEXT)
    expect(page).to_have_url(address)


def test_an_upgrade_in_mid_game_takes_over_only_when_whole_and_harms_no_neighbour(static_host, new_page):
    top, page = f"{static_host.url}/cheat", new_page(service_workers="allow")
    page.set_default_timeout(90_000)
    page.goto(f"{top}/games/")
    theirs = ["blog", "idoubtit /cheat/2/ a", "runtime /cheat/2/runtime/", f"idoubtit-{NEXT}-en"]
    page.evaluate("names => Promise.all(names.map(name => caches.open(name)))", theirs)
    page.wait_for_selector(READY)
    table = page.context.new_page()
    table.goto(f"{top}/")
    table.click("#play-now")
    table.wait_for_selector("#hand button", timeout=90_000)
    dealt = hand(table)
    first, runtime = release_of(page), upgrade(static_host)
    update = """async () => {
      const ours = await navigator.serviceWorker.getRegistration();
      await ours.update();
      const coming = ours.installing;
      while (coming && !/activated|redundant/.test(coming.state))
        await new Promise(resolve => coming.onstatechange = resolve);
    }"""
    held_up = runtime.rename(runtime.with_name("uploading"))
    page.evaluate(update)
    page.reload()
    page.wait_for_selector(READY)
    assert release_of(page) == first

    held_up.rename(runtime)
    static_host.asked.clear()
    until(lambda: page.evaluate(update) or (page.reload() and release_of(page) == NEXT), page)
    assert not [path for path in static_host.asked if path.endswith(".bin")], "the large files are the same"
    static_host.reachable = False
    assert (release_of(table), page.evaluate(OUR_CACHES)) == (first, 2)
    address = table.url
    table.close()
    page.goto(address)
    page.wait_for_selector("#hand button")
    assert (release_of(page), hand(page)) == (NEXT, dealt)
    page.goto(f"{top}/fr/games")
    page.wait_for_selector(READY)
    assert (release_of(page), page.evaluate(OUR_CACHES)) == (NEXT, 1)
    assert {*theirs} < {*page.evaluate("caches.keys()")}
