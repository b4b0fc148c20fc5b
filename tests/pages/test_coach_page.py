"""The coach at a table, in Chromium."""

from playwright.sync_api import expect

from tests.support.driver import tap
from tests.support.seats import BOT, sit


def test_a_hint_to_hide_a_card_names_the_button_and_sets_it(site, new_page):
    page = sit(
        site,
        new_page,
        players=({"name": "Ann"}, BOT, BOT),
        coach=True,
        rules={"hidden-extras": 2, "hand-size": 6},
    )
    site.advance(3000)
    expect(page.locator("#guide-text")).to_contain_text("with “Hide extra: 1”, and say “one Ace”.")
    tap(page, "#open-coach")
    tap(page, "#coach-body .primary")
    expect(page.locator("#extras, #play-note")).to_have_text(["Hide extra: 1", "and 1 hidden"])
