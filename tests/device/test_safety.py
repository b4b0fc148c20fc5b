"""A table on the device loses nothing, in a real worker over the real IndexedDB."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.driver import hand

KEPT = json.loads((Path(__file__).parent / "kept" / "tables-1.json").read_text(encoding="utf-8"))
SOLO, FAMILY = (table["code"] for table in KEPT["tables"])
MY_HAND = ["A", "2", "2", "2", "3", "4", "5", "7", "7", "8", "8", "8", "10", "J", "J", "Q", "K"]

_STORE = """async ({version, tables, entries}) => {
  for (const {code} of tables) localStorage[`idoubtit.1.token.${code}`] = JSON.stringify("t".repeat(24));
  const request = indexedDB.open("idoubtit-tables", version);
  request.onupgradeneeded = () => {
    const logs = request.result.createObjectStore("entries", {keyPath: ["code", "seq"]});
    const listed = request.result.createObjectStore("tables", {keyPath: "code"});
    listed.createIndex("used", "used");
    entries.forEach(entry => logs.add(entry));
    tables.forEach(table => listed.add(table));
  };
  await new Promise(resolve => request.onsuccess = resolve);
  request.result.close();
}"""
_KINGS_LAID = """async code => {
  const got = request => new Promise(resolve => request.onsuccess = () => resolve(request.result));
  const db = await got(indexedDB.open("idoubtit-tables"));
  const rows = await got(db.transaction("entries").objectStore("entries").getAll());
  db.close();
  return rows.filter(row => row.code === code && JSON.parse(row.body).cards?.includes("KS")).length;
}"""
# All that the worker tells the page.
_LISTEN = """window.heard = [];
  for (const name of ["Worker", "SharedWorker"].filter(name => name in window))
    window[name] = class extends window[name] {
      constructor(...given) {
        super(...given);
        (this.port ?? this).addEventListener("message", ({data}) => data.text && heard.push(data.text));
      }
    };"""
# For the worker. Chromium takes half a minute to notice a real change in its quota.
_FILLS_UP = b"""{
  const put = IDBObjectStore.prototype.put;
  const refuse = () => { throw new DOMException("", "QuotaExceededError"); };
  new BroadcastChannel("full").onmessage = ({data}) => IDBObjectStore.prototype.put = data ? refuse : put;
}"""
MY_TURN = "#me.acting ~ #hand:not(.pending)"


@pytest.fixture
def device(new_page, static_host):
    """A browser that has the tables which the format's first version stored."""
    page = new_page()
    page.goto(f"{static_host.url}/cheat/release.txt")
    page.evaluate(_STORE, KEPT)
    return page.context


def at_table(device, code):
    page = device.new_page()
    page.add_init_script(_LISTEN)
    page.goto(device.pages[0].url.replace("release.txt", f"table/?code={code}"))
    expect(page.locator("#screen-game")).to_be_visible(timeout=60_000)
    return page


def press(page, selector):
    expect(page.locator(selector).first).not_to_have_attribute("data-resting", "")
    page.locator(selector).first.press("Enter")


def lay_a_king(page):
    page.wait_for_selector(MY_TURN)
    if not page.locator('#hand [data-rank="K"][aria-pressed="true"]').count():
        press(page, '#hand [data-rank="K"]')
    press(page, "#play")


def acknowledged(page):
    page.wait_for_function("() => heard.some(text => text.includes('\"ack\"'))")


@pytest.mark.parametrize("shared", [True, False])
def test_two_tabs_a_killed_tab_and_a_reload(device, shared):
    if not shared:
        device.add_init_script("delete window.SharedWorker")
    first, second = at_table(device, SOLO), at_table(device, SOLO)
    assert set(hand(first)) == set(hand(second)) == set(MY_HAND)

    lay_a_king(first)
    acknowledged(first)
    assert first.evaluate(_KINGS_LAID, SOLO) == 1
    first.close()
    second.wait_for_function('() => heard.some(text => text.includes(\'"cards":["KS"]\'))')

    second.reload()
    second.wait_for_function("() => heard.length")
    events = json.loads(second.evaluate("heard[0]"))["events"]
    assert [each["cards"][0] for each in events if each["type"] == "claims" and each["seat"] == 0][1:] == [
        "KS"
    ]


def test_full_storage_pauses_the_game_until_there_is_room(device, static_host):
    static_host.rewrite = lambda content: _FILLS_UP + content if b"idoubtit-tables" in content else content
    page = at_table(device, SOLO)
    page.evaluate("new BroadcastChannel('full').postMessage(true)")
    lay_a_king(page)
    expect(page.locator("#banner")).to_contain_text("This device has no room left")
    assert page.evaluate(_KINGS_LAID, SOLO) == 0
    expect(page.locator('#hand [data-rank="K"]')).to_be_visible()

    page.evaluate("new BroadcastChannel('full').postMessage(false)")
    expect(page.locator("#banner")).to_be_hidden()
    lay_a_king(page)
    acknowledged(page)
    assert page.evaluate(_KINGS_LAID, SOLO) == 1


def test_a_covered_hand_is_never_sent_to_the_page(device):
    bodies = [json.loads(entry["body"]) for entry in KEPT["entries"] if entry["code"] == FAMILY]
    hands = next(body["hands"] for body in bodies if body["type"] == "dealt")
    page = at_table(device, FAMILY)

    def known():
        told = "".join(page.evaluate("heard"))
        return [any(f'"{card}"' in told for card in cards) for cards in hands]

    expect(page.locator("#show-hand")).to_be_visible()
    assert known() == [False, False, False]
    expect(page.locator("#show-hand")).to_have_attribute("aria-disabled", "false")
    press(page, "#show-hand")
    expect(page.locator("#own")).to_be_visible()
    assert known() == [True, False, False]
