"""The games that a browser keeps: how they get there, the page about them, and their file."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from idoubtit.tables import commands
from idoubtit.words.catalogue import languages
from tests.pages.my_games import exported, load, saved
from tests.support.browser import check_accessible
from tests.support.driver import REST_MS, room_of
from tests.support.seats import ANN, BEN, BOT, bring, deal, do, finish, go_out, sit

ROWS = "#games a"
FULL = """for (const name of ["add", "put"]) {
  const write = IDBObjectStore.prototype[name];
  IDBObjectStore.prototype[name] = function (row) {
    if (this.name === "records" && !localStorage.roomy) throw new DOMException("", "QuotaExceededError");
    return write.call(this, row);
  };
}"""


@pytest.fixture
def page(new_page):
    page = new_page()
    page.goto("/games")
    expect(page.locator("#no-games")).to_be_visible()
    return page


def test_a_finished_game_is_kept_once_and_opens_in_review_after_its_table_has_gone(site, new_page):
    page = sit(site, new_page, "solo", (ANN, BOT), rules={"hand-size": 1, "opening": "any"})
    finish(site, page, truly=True)
    expect(page.locator("#progress")).to_contain_text(re.compile(r"Rating 8\d\d \(\+\d+\)"))
    code = room_of(site, page).code
    page.reload()
    expect(page.locator("#progress")).to_contain_text("Rating")
    page.goto("/")
    expect(page.locator("#next-games")).to_contain_text("1 game · Your rating: 8")
    expect(page.locator("#choice")).to_contain_text("chosen for your rating of 8")
    expect(page.locator("#play-now")).to_be_in_viewport(ratio=1)
    expect(page.get_by_text("New here?")).to_be_hidden()

    page.context.route(f"**/tables/{code}/**", lambda route: route.fulfill(status=404))
    page.goto("/games")
    expect(page.locator(ROWS)).to_have_count(1)
    page.goto(page.get_attribute(ROWS, "href"))
    expect(page.locator("#ending")).to_contain_text("You won", timeout=60_000)


def test_a_game_won_as_i_left_is_kept_and_once_deleted_does_not_come_back(site, new_page):
    page = sit(site, new_page, "solo", (ANN, BOT), rules={"hand-size": 1, "opening": "any"})
    room, results = room_of(site, page), page.url
    (card,) = room.table.round.hands[0]
    do(site, room, page.token, commands.Claim, room.table.round.prompt, card[:-1], [card])
    with page.expect_response(lambda response: response.status == 409):
        page.goto("/games")
    site.advance(10_000)
    expect(page.locator(ROWS)).to_contain_text("Won against")
    assert page.evaluate("localStorage['idoubtit.1.unfinished']") == "[]"
    page.clock.run_for(REST_MS)
    page.click("#games button.square")
    expect(page.locator("#games")).to_contain_text("That game is deleted")
    page.goto(results)
    expect(page.locator("#progress")).to_contain_text("You deleted this game")
    page.goto("/games")
    expect(page.locator("#no-games")).to_be_visible()


def test_a_game_that_ended_while_i_was_away_is_fetched_on_my_next_visit(site, new_page):
    ann = sit(site, new_page, "friends", [ANN], rules={"hand-size": 1, "opening": "any"})
    ben = bring(site, new_page, ann, BEN)
    deal(site, ann, ben)
    ben.goto("/rules")
    go_out(site, ann, truly=True)
    ben.goto("/games")
    expect(ben.locator(ROWS)).to_contain_text("2nd against Ann")
    expect(ben.locator("#form-rating")).to_contain_text("from 0 games")


def test_a_game_that_storage_had_no_room_for_says_so_and_is_kept_once_there_is(site, new_page):
    def cramped(*args, **options):
        page = new_page(*args, **options)
        page.context.add_init_script(FULL)
        return page

    page = sit(site, cramped, "solo", (ANN, BOT), rules={"hand-size": 1, "opening": "any"})
    finish(site, page, truly=True)
    expect(page.locator("#progress")).to_contain_text("not been kept yet. This browser has no room")
    page.goto("/games")
    expect(page.locator("#problem")).to_contain_text("no room")
    assert "no room" in load(page, saved())
    expect(page.locator("#no-games")).to_be_visible()
    page.evaluate("localStorage.roomy = 1")
    page.reload()
    expect(page.locator(ROWS)).to_have_count(1)


@pytest.mark.parametrize("path", ["/games", "/ladder"])
def test_a_browser_that_refuses_storage_is_told_so(new_page, path):
    page = new_page()
    page.add_init_script("IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }")
    page.goto(path)
    expect(page.locator("#problem")).to_contain_text("refusing to store")


def test_the_first_versions_file_loads_whole_and_is_saved_again_the_same(page):
    assert load(page, saved()).startswith("3 games were added. Rungs and daily deals: 1. Puzzles: 5.")
    figures = {
        "won": "67%2 of 3 games",
        "bluffs": "26%20 of 76 plays",
        "through": "90%18 of 20 bluffs",
        "calls": "24%7 of 29 calls",
        "proofs": "20%2 of 10 bluffs",
    }
    for name, text in figures.items():
        expect(page.locator(f"#form-{name}")).to_contain_text(text)
    assert page.locator("#by-rules tr").inner_text().split() == ["Classic", "3", "67%", "90%", "24%"]
    check_accessible(page)
    assert load(page, saved()).startswith("0 games were added")
    assert exported(page) == saved()


def test_all_that_a_browser_kept_in_the_first_version_opens(site, new_page):
    kept = json.loads((Path(__file__).parent / "kept" / "browser-1.json").read_text(encoding="utf-8"))
    kept["origins"][0]["origin"] = site.url
    page = new_page(storage_state=kept)
    assert [seat["code"] for seat in page.request.post("/page/seats/recall").json()] == ["123-456-789"]
    page.goto("/games")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    found = exported(page)
    assert {name: len(found[name]) for name in ("games", "records", "ladder", "answers")} == {
        name: len(saved()[name]) for name in ("games", "records", "ladder", "answers")
    }
    assert all(record in found["records"] for record in saved()["records"])
    page.goto("/family")
    expect(page.get_by_text("Grandma's")).to_be_attached()


def test_provable_lies_are_counted_for_games_that_lack_the_count(page):
    file = saved()
    for game in file["games"]:
        game["provable"] = None
    load(page, file)
    expect(page.locator("#form-proofs")).to_contain_text("2 of 10 bluffs", timeout=60_000)


@pytest.mark.parametrize("tag", languages())
def test_the_results_by_rules_fit_a_narrow_phone_with_no_word_broken(new_page, tag):
    page = new_page({"width": 320, "height": 600}, locale=tag)
    page.goto("/games")
    load(page, saved())
    expect(page.locator("#by-rules th").first).to_be_visible()
    faults = """() => [...document.querySelectorAll(".by-rules th")].flatMap(({ firstChild: text }) =>
        [...text.data.matchAll(/\\p{L}+/gu)].filter(({ 0: word, index }) => {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            return range.getClientRects().length > 1 || range.getBoundingClientRect().right > innerWidth - 12;
        }).map(String))"""
    assert page.evaluate(faults) == []
    astray = """() => [...document.querySelectorAll("#games .faces")].filter(faces => {
        const [first, last] = [faces.firstChild, faces.lastChild].map(face => face.getBoundingClientRect());
        return first.left < faces.parentNode.getBoundingClientRect().left + 4
            || last.right > faces.nextSibling.getBoundingClientRect().left;
    }).length"""
    assert page.evaluate(astray) == 0


def test_a_file_that_an_editor_saved_again_reads_like_a_clean_one(page):
    text = json.dumps(saved(), indent=2).replace("\n", "\r\n")
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le"):
        assert "games were added" in load(page, text.encode(encoding))
    for version in ("1", None):
        assert "games were added" in load(page, saved() | {"version": version})
    assert exported(page) == saved()


def test_a_bad_file_is_refused_with_its_cause_and_adds_nothing(page):
    damaged = saved()
    damaged["games"][2]["me"] = 7
    for file, cause in [
        (b"", "not a whole file"),
        (b"rules: classic", "not a whole file"),
        (json.dumps(saved()).encode()[:-40], "cut short at line 1"),
        (json.dumps(saved(), indent=1).replace(",", ",,", 1).encode(), "line 2, character 29"),
        (saved() | {"version": "one"}, "“version” is not one"),
        (saved() | {"ladder": None}, "no list of “ladder”"),
        (saved() | {"version": 2}, "newer release"),
        (damaged, "damaged at entry 3 of “games”"),
    ]:
        assert cause in load(page, file)
    assert exported(page)["games"] == []


def test_names_in_a_file_stay_text(page):
    file = saved()
    file["games"][0]["players"][1] = {
        "name": "<img src=x>" + "W" * 80,
        "avatar": "../x",
        "bot": "constructor",
    }
    file["games"][0]["preset"] = "__proto__"
    load(page, file)
    expect(page.locator(ROWS).last).to_contain_text("<img src=x>")
    assert page.locator("main img").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_deleting_can_be_undone_and_two_tabs_agree(page):
    other = page.context.new_page()
    other.goto("/games")
    load(page, saved())
    expect(other.locator(ROWS)).to_have_count(3)
    for tab, row in ((page, 0), (other, -1)):
        tab.locator("#games button.square").nth(row).click()
    expect(page.locator(ROWS)).to_have_count(1)
    for tab in (page, other):
        tab.wait_for_timeout(REST_MS)
        tab.get_by_role("button", name="Undo").click()
    expect(page.locator(ROWS)).to_have_count(3)
    assert exported(page) == saved()

    other.click("#delete-all")
    other.click("#delete-yes")
    expect(page.locator("#no-games")).to_be_visible()
    assert [rows for rows in exported(page).values() if isinstance(rows, list)] == [[]] * 4
