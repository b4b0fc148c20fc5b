"""The server's copy of my progress, from the pages. The exchange itself is for tests/hosting."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from idoubtit.server.stores.backups import back_up
from tests.pages.my_games import exported, load, saved
from tests.support.browser import check_accessible
from tests.support.driver import REST_MS, hand, open_page
from tests.support.seats import sit

TESTS = Path(__file__).parents[1]
ROWS = "#games a"
OURS = {"name": "Ours", "preset": "verish", "changes": {"max-cards": "2"}}
WAKE = "document.dispatchEvent(new Event('visibilitychange'))"


def stored(page, key):
    return json.loads(page.evaluate("key => localStorage[`idoubtit.1.${key}`] ?? 'null'", key))


def holding(**values):
    return {f"idoubtit.1.{key.replace('_', '-')}": json.dumps(value) for key, value in values.items()}


def in_step(page, standing="kept"):
    expect(page.locator("#standing")).to_have_attribute("data-standing", standing)


def press(page, selector):
    page.clock.run_for(REST_MS)
    page.locator(selector).first.click()


def wipe(page):
    """As Safari does: all but the cookies that a server has set."""
    page.goto("/healthz")
    page.evaluate(
        "localStorage.clear(), new Promise(done => indexedDB.deleteDatabase('idoubtit').onsuccess = done)"
    )


def link_of(page):
    press(page, "#show-code")
    expect(page.locator("#recovery-qr svg")).to_be_visible()
    return page.input_value("#recovery-link")


def test_everything_comes_back_after_the_browser_has_cleared_its_storage(site, new_page):
    page = sit(site, new_page)
    expect(page.locator("#hand button").first).to_be_visible()
    cards, table, me = hand(page), page.url, {"name": "Zoë", "avatar": "owl"}
    page.evaluate("values => Object.assign(localStorage, values)", holding(identity=me, rule_sets=[OURS]))
    page.goto("/games")
    load(page, saved(400))
    expect(page.locator("#list-title")).to_have_text("400 games")
    expect(page.locator("#form-won .course circle")).to_have_count(12)
    expect(page.locator(ROWS)).to_have_count(15)
    press(page, "#more")
    expect(page.locator(ROWS)).to_have_count(75)
    in_step(page)
    before = exported(page)
    assert "progress" not in page.evaluate("document.cookie")

    wipe(page)
    page.goto(table)
    expect(page.locator("#hand button").first).to_be_visible()
    assert hand(page) == cards
    page.goto("/games")
    in_step(page)
    assert (exported(page), stored(page, "identity"), stored(page, "rule-sets")) == (before, me, [OURS])


def test_a_code_joins_two_devices_which_then_stay_in_step(new_page):
    theirs = OURS | {"changes": {}}
    phone = open_page(
        new_page, "/games", holding(identity={"name": "Ann", "avatar": "fox"}, rule_sets=[OURS])
    )
    load(phone, saved())
    in_step(phone)
    link = link_of(phone)
    check_accessible(phone)
    phone.keyboard.press("Escape")
    tablet = open_page(new_page, link, holding(identity={"avatar": "cat"}, rule_sets=[theirs]))
    expect(tablet.locator("#whose-name")).to_have_text("Are you Ann?")
    check_accessible(tablet)
    assert tablet.locator(ROWS).count() == 0
    press(tablet, "#recover-yes")
    expect(tablet.locator(ROWS)).to_have_count(3)
    in_step(tablet)
    assert "#" not in tablet.url and stored(tablet, "identity")["name"] == "Ann"

    tablet.context.set_offline(True)
    press(tablet, "#games button.square")
    in_step(tablet, "behind")
    tablet.context.set_offline(False)
    in_step(tablet)
    phone.clock.run_for(40_000)
    expect(phone.locator(ROWS)).to_have_count(2)
    sets = [sorted(stored(each, "rule-sets"), key=str) for each in (phone, tablet)]
    assert sets[0] == sets[1] and [each["name"] for each in sets[0]] == ["Ours 2", "Ours"]

    press(tablet, "#games button[data-key]:not(.square)")
    expect(tablet.locator(ROWS)).to_have_count(3)
    in_step(tablet)
    press(phone, "#delete-all")
    press(phone, "#delete-yes")
    expect(phone.locator("#tended")).to_contain_text("deleted")
    in_step(phone)
    tablet.evaluate(WAKE)
    expect(tablet.locator("#no-games")).to_be_visible()


def test_a_deleted_copy_stays_deleted_until_it_is_asked_for_again(new_page):
    page = open_page(new_page, "/games")
    in_step(page, "empty")
    assert page.context.cookies() == []
    load(page, saved())
    in_step(page)
    press(page, "#delete-copy")
    press(page, "#delete-copy-yes")
    in_step(page, "off")
    page.reload()
    in_step(page, "off")
    expect(page.locator(ROWS)).to_have_count(3)
    press(page, "#start-copy")
    in_step(page)
    wipe(page)
    page.goto("/games")
    expect(page.locator(ROWS)).to_have_count(3)


def test_a_browser_that_drops_the_cookie_is_told_so(new_page):
    page = new_page()
    page.add_init_script(
        "const ask = fetch; fetch = (path, how) => ask(path, { ...how, credentials: 'omit' })"
    )
    page.goto("/games")
    load(page, saved())
    expect(page.locator("#standing")).to_contain_text("refusing the cookie")


@pytest.fixture
def kept_database(tmp_path):
    shutil.copy(TESTS / "hosting" / "kept" / "progress-1.sqlite", tmp_path / "tables.db")


def test_all_that_a_browser_and_its_server_kept_in_the_second_version_opens(kept_database, site, new_page):
    kept = json.loads((TESTS / "pages" / "kept" / "browser-2.json").read_text(encoding="utf-8"))
    kept["origins"][0]["origin"] = site.url
    page, found = new_page(storage_state=kept), []
    for _ in ("in the browser", "on the server"):
        page.goto("/games")
        in_step(page)
        expect(page.locator(ROWS)).to_have_count(2)
        seats = [
            (table["others"], stored(page, f"token.{table['code']}")) for table in stored(page, "unfinished")
        ]
        found.append([exported(page), stored(page, "identity"), stored(page, "rule-sets"), seats])
        wipe(page)
    assert found[0] == found[1] and all(found[0])


def test_joining_a_copy_deletes_nothing_from_it_and_a_lost_key_is_noticed(new_page):
    phone, tablet = (open_page(new_page, "/games", holding(rule_sets=[OURS])) for _ in range(2))
    for page in (phone, tablet):
        load(page, saved())
        in_step(page)
    phone.evaluate("values => Object.assign(localStorage, values)", holding(rule_sets=[]))
    phone.reload()
    in_step(phone)
    press(tablet, "#delete-all")
    press(tablet, "#delete-yes")
    expect(tablet.locator("#no-games")).to_be_visible()
    tablet.goto(link_of(phone))
    press(tablet, "#recover-yes")
    expect(tablet.locator(ROWS)).to_have_count(3)
    in_step(tablet)
    assert (exported(tablet), stored(tablet, "rule-sets")) == (saved(), [OURS])
    tablet.context.clear_cookies()
    tablet.reload()
    expect(tablet.locator("#key-lost")).to_contain_text("Enter your old code")


def test_a_restored_backup_undoes_nothing_that_the_browser_has_done_since(site, new_page, tmp_path):
    page = open_page(new_page, "/games", holding(identity={"name": "Ann"}))
    load(page, saved())
    press(page, "#games button.square")
    expect(page.locator(ROWS)).to_have_count(2)
    in_step(page)
    back_up(tmp_path / "tables.db", tmp_path / "backup.db")
    page.evaluate("values => Object.assign(localStorage, values)", holding(identity={"name": "Anna"}))
    press(page, "#delete-all")
    press(page, "#delete-yes")
    expect(page.locator("#no-games")).to_be_visible()
    wanted = saved() | {"ladder": [], "answers": []}
    load(page, wanted)
    in_step(page)
    site.run(site.server.stop())
    site.server.db = str(tmp_path / "backup.db")
    site.run(site.server.start())
    page.reload()
    in_step(page)
    wipe(page)
    page.goto("/games")
    in_step(page)
    assert (exported(page), stored(page, "identity")) == (wanted, {"name": "Anna"})


def test_what_was_deleted_after_an_answer_was_lost_does_not_come_back(new_page):
    def lose_the_answer(route):
        answer = route.fetch()
        route.abort() if "Ours" in route.request.post_data else route.fulfill(response=answer)

    page = open_page(new_page, "/games", holding(identity={"name": "Ann"}))
    in_step(page)
    page.route("**/exchange", lose_the_answer)
    for sets, standing in (([OURS], "behind"), ([], "kept")):
        page.evaluate("values => Object.assign(localStorage, values)", holding(rule_sets=sets))
        page.reload()
        in_step(page, standing)
        page.unroute_all(behavior="wait")
    assert stored(page, "rule-sets") == []
