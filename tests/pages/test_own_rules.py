"""A family's own rules, kept under a name and shared as a link."""

from playwright.sync_api import expect

from tests.support.browser import check_accessible
from tests.support.driver import open_page, room_of

NAME = "<b>Gran’s & ours"


def test_rules_are_kept_shared_played_and_forgotten(site, new_page):
    page = open_page(new_page)
    page.get_by_text("Verish’ ne verish’").click()
    page.get_by_text("House rules", exact=True).click()
    page.select_option("[name=wild]", "jokers")
    page.select_option("[name=pack]", "36")
    page.fill("[name=rules-name]", NAME)
    page.keyboard.press("Enter")
    expect(page.locator("#choice")).to_contain_text(f"{NAME}, against")
    link = page.input_value("[name=rules-link]")
    check_accessible(page)

    page.goto("/family")
    page.uncheck("[name=practice]")
    page.get_by_text("Other rules").click()
    page.get_by_text(NAME).click()
    page.get_by_role("button", name="Start").click()
    page.click("#agree")
    expect(page.locator("#screen-game")).to_be_visible()
    rules = room_of(site, page).table.round.game.rules
    assert (rules.preset, rules.changes()) == ("verish", {"pack": 36, "wild": "jokers", "last-call": "free"})

    friend = open_page(new_page, link)
    expect(friend.locator(".preset:has(:checked)")).to_contain_text(f"{NAME}Shared with you")
    friend.get_by_text("House rules", exact=True).click()
    friend.get_by_role("button", name="Save").click()
    friend.goto("/")
    friend.get_by_text(NAME).click()
    expect(friend.locator("[data-sentence]")).to_contain_text("a pack of 36; Jokers are wild")
    friend.get_by_text("House rules", exact=True).click()
    friend.select_option("[name=pack]", "32")
    expect(friend.locator("#choice")).to_contain_text("Verish’ ne verish’ with house rules")
    friend.select_option("[name=pack]", "36")
    friend.get_by_role("button", name="Forget these rules").click()
    friend.reload()
    expect(friend.locator(".preset")).to_have_count(6)


def test_what_is_no_setting_in_a_link_is_passed_over(new_page):
    page = open_page(new_page, "/?rules=mentiroso&order=sideways&level=expert&utm_source=x&max-cards=2")
    expect(page.locator("[data-sentence]")).to_contain_text("same rank, up to two cards a play")
    assert page.input_value("[name=level]") == "rivals"
    page.goto("/?rules=snap")
    expect(page.locator("#choice")).to_contain_text("Classic, against")
