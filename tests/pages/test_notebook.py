"""The notebook fills from reveals and then from the finished game, once, and is kept like the games."""

import json
from pathlib import Path

from playwright.sync_api import expect

from idoubtit.tables.notebook import notes_of
from tests.pages.my_games import exported, load
from tests.pages.test_my_copy import in_step, wipe
from tests.support.browser import DESKTOP, check_accessible
from tests.support.driver import play_out, play_until, room_of, tap
from tests.support.seats import ANN, sit

KEPT = Path(__file__).parent / "kept"
COUNTS = """rival => [0, 1].map(column => [...document.querySelectorAll(`[data-rival=${rival}] tbody tr`)]
    .reduce((sum, row) => sum + Number(row.cells[column + 1].textContent), 0))"""


def counted(page, rival):
    """Its bluffs and its truths."""
    expect(page.locator(f"[data-rival={rival}] table")).to_be_visible()
    return page.evaluate(COUNTS, rival)


def test_a_reveal_is_noted_at_once_and_the_finished_game_takes_its_place(site, new_page):
    rules = {"hand-size": 4, "play-limit": 6}
    page = sit(site, new_page, "solo", ({"bot": "pip"}, ANN), viewport=DESKTOP, window=0, rules=rules)
    play_until(site, page, "call")
    tap(page, "#call")
    play_until(site, page, "turn")
    page.reload()
    play_until(site, page, "turn")
    tap(page, "#open-notebook")
    so_far = counted(page, "pip")
    check_accessible(page)
    page.keyboard.press("Escape")
    play_out(site, [page])
    notes = notes_of(room_of(site, page).table.round)
    assert so_far == [notes[0].bluff, not notes[0].bluff] and len(notes) > 1
    page.reload()
    expect(page.locator("#progress")).not_to_be_empty()
    page.goto("/notebook")
    assert counted(page, "pip") == [sum(note.bluff is lie for note in notes) for lie in (True, False)]
    expect(page.locator("#leaves .leaf")).to_have_count(1)
    check_accessible(page)


def test_the_third_version_of_a_browsers_store_opens_and_its_notebook_outlives_it(site, new_page):
    kept, file = (json.loads((KEPT / name).read_bytes()) for name in ("browser-3.json", "notebook-1.json"))
    kept["origins"][0]["origin"] = site.url
    page = new_page(storage_state=kept)
    page.goto("/games")
    in_step(page)
    wipe(page)
    page.goto("/games")
    in_step(page)
    assert exported(page) == file
    load(page, file)
    page.goto("/notebook")
    assert counted(page, "duchess") == [2, 2]
    page.get_by_label("8 or more").check()
    assert counted(page, "duchess") == [0, 1]
