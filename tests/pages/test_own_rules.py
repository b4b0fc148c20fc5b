"""A family's own rules, kept under a name and shared as a link."""

import json

from playwright.sync_api import expect

from tests.support.browser import check_accessible
from tests.support.driver import open_page, room_of, set_up, unfold

NAME = "<b>Gran’s & ours"


def test_rules_are_kept_shared_played_and_forgotten(site, new_page):
    page = set_up(open_page(new_page))
    page.get_by_text("Verish’ ne verish’").dispatch_event("click")
    page.get_by_text("House rules", exact=True).press("Enter")
    page.select_option("[name=wild]", "jokers")
    page.select_option("[name=pack]", "36")
    page.fill("[name=rules-name]", NAME)
    method = page.context.new_cdp_session(page)
    method.send("Input.imeSetComposition", {"text": "かぞく", "selectionStart": 3, "selectionEnd": 3})
    page.keyboard.press("Enter")
    assert page.locator(".preset").count() == 6
    method.send("Input.imeSetComposition", {"text": "", "selectionStart": 0, "selectionEnd": 0})
    page.keyboard.press("Enter")
    expect(page.locator("#choice")).to_contain_text(f"{NAME}, against")
    link = page.input_value("[name=rules-link]")
    check_accessible(page)

    page.goto("/family")
    page.uncheck("[name=practice]")
    page.get_by_text("Other rules").press("Enter")
    page.get_by_text(NAME).dispatch_event("click")
    page.get_by_role("button", name="Start").click()
    page.click("#agree")
    expect(page.locator("#screen-game")).to_be_visible()
    rules = room_of(site, page).table.round.game.rules
    assert (rules.preset, rules.changes()) == ("verish", {"pack": 36, "wild": "jokers", "last-call": "free"})

    friend = open_page(new_page, link)
    expect(friend.locator(".preset:has(:checked)")).to_contain_text(f"{NAME}Shared with you")
    friend.get_by_text("House rules", exact=True).press("Enter")
    friend.get_by_role("button", name="Save").click()
    friend.goto("/")
    set_up(friend).locator("#setup").get_by_text(NAME).dispatch_event("click")
    expect(friend.locator("[data-sentence]")).to_contain_text("a pack of 36; Jokers are wild")
    friend.get_by_text("House rules", exact=True).press("Enter")
    friend.select_option("[name=pack]", "32")
    expect(friend.locator("#choice")).to_contain_text("Verish’ ne verish’ with house rules")
    friend.select_option("[name=pack]", "36")
    friend.get_by_role("button", name="Forget these rules").click()
    friend.reload()
    expect(friend.locator(".preset")).to_have_count(6)


def test_what_is_no_setting_in_a_link_is_passed_over(new_page):
    page = open_page(new_page, "/?rules=mentiroso&order=sideways&level=expert&utm_source=x&max-cards=2")
    expect(page.locator("[data-sentence]")).to_contain_text("same rank, up to two cards a play")
    expect(page.locator("[data-linked]")).to_contain_text("is left out: order=sideways.")
    assert page.input_value("[name=level]") == "rivals"
    unfold(page)
    page.select_option("[name=max-cards]", "3")
    page.reload()
    expect(page.locator("[data-sentence]")).to_contain_text("same rank, up to three cards a play")
    page.goto("/?rules=snap")
    expect(page.locator("[data-linked]")).to_contain_text("is left out: rules=snap.")


def test_saving_takes_no_other_set_away_unless_that_is_chosen(new_page):
    ours = {"name": "Ours", "preset": "classic", "changes": {"pack": "36"}}
    page = open_page(new_page, "/?rules=verish&name=Ours", {"idoubtit.1.rule-sets": json.dumps([ours])})
    names = page.locator("[data-own-rules] b")
    unfold(page)
    page.press("[data-save]", "Enter")
    expect(names).to_have_text(["Ours 2", "Ours"])
    page.get_by_role("button", name="Replace “Ours” instead").press("Enter")
    expect(page.locator("[data-own-rules] label")).to_contain_text(
        ["OursSaved on this device · Based on Verish"]
    )
    for pack in ("40", "32"):
        page.select_option("[name=pack]", pack)
        page.press("[data-save]", "Enter")
    expect(names).to_have_text(["Our house rules 2", "Our house rules", "Ours"])

    other_tab = page.context.new_page()
    other_tab.goto("/nowhere")
    many = [ours | {"name": f"Set {number}"} for number in range(22)]
    other_tab.evaluate("sets => localStorage['idoubtit.1.rule-sets'] = sets", json.dumps(many))
    expect(names).to_have_count(22)
    assert page.input_value("[name=pack]") == "32"
    page.press("[data-save]", "Enter")
    expect(page.locator("p[data-kept]")).to_have_text("There is room for 20 sets of rules. Forget 3 first.")


def test_a_short_deal_is_on_or_off_through_a_link_and_a_change_of_preset(site, new_page):
    page = open_page(new_page, "/family")
    place = page.locator("#add-bot").bounding_box()
    page.press("#add-bot", "Enter")
    assert page.locator("#add-bot").bounding_box() == place
    unfold(page)
    page.get_by_text("Verish’ ne verish’").dispatch_event("click")
    expect(page.locator("[data-sentence]")).to_contain_text("hands of seven")
    short = page.input_value("[name=rules-link]")
    page.uncheck("[name=short]")
    for link, deal in (
        (page.input_value("[name=rules-link]"), "one card is left out"),
        (short, "hands of seven"),
    ):
        page.goto(link)
        expect(page.locator("[data-sentence]")).to_contain_text(deal)
        expect(page.locator("[data-linked]")).to_have_text("Your link has chosen Verish’ ne verish’.")
    page.goto("/family")
    expect(page.locator("[name=short]")).not_to_be_checked()

    page.goto(short)
    page.uncheck("[name=practice]")
    page.get_by_role("button", name="Start").click()
    page.click("#agree")
    for each in ("#open-menu", "#menu-lobby", "#change-rules"):
        page.click(each)
    page.locator("#setup").get_by_text("Adjacent").dispatch_event("click")
    page.locator("#setup .primary").click()
    expect(page.locator("#lobby-preset")).to_have_text("Adjacent")
    assert room_of(site, page).table.settings.rules["hand-size"] == 7
