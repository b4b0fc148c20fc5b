"""A refusal comes when the choice is made, where the reader is looking, with the remedy one tap away."""

from playwright.sync_api import expect

from tests.support.browser import check_accessible
from tests.support.driver import open_page, room_of, set_up
from tests.support.seats import ANN, BEN, BOT, bring, sit

SMALL = {"width": 360, "height": 560}
_ON_TOP = """place => {
  const { left, top, bottom } = place.getBoundingClientRect();
  return [top + 4, bottom - 4].every(y => place.contains(document.elementFromPoint(left + 14, y)));
}"""


def in_sight(page, selector, text):
    expect(page.locator(selector)).to_contain_text(text)
    assert page.locator(selector).evaluate(_ON_TOP)


def test_play_now_and_a_code_offline(new_page):
    page = open_page(new_page, viewport=SMALL)
    page.context.set_offline(True)
    page.click("#play-now")
    in_sight(page, "#problem", "The server cannot be reached")
    page.fill("#by-code input", "otter lemon drum")
    page.keyboard.press("Enter")
    in_sight(page, "#by-code [data-error]", "The server cannot be reached")
    page.context.set_offline(False)
    expect(page.get_by_text("The server cannot be reached")).to_have_count(0)
    expect(page.locator("#play-now")).to_be_attached()


def test_play_now_with_remembered_rules_that_cannot_be_dealt(site, new_page):
    page = open_page(new_page, viewport=SMALL)
    setup = {"settings": {"preset": "classic", "rules": {"hand-size": 13}}, "players": 5, "level": "easy"}
    page.evaluate("setup => localStorage['idoubtit.1.setup'] = JSON.stringify(setup)", setup)
    page.reload()
    expect(page.locator("#choice")).to_contain_text("Classic with house rules")
    page.click("#play-now")
    in_sight(page, "#problem", "13 cards each for 5 players takes 65 cards, and there are 52.")
    check_accessible(page)
    page.get_by_role("button", name="Cards each: 10").click()
    expect(page.locator("#problem")).to_be_hidden()
    page.click("#play-now")
    expect(page.locator("#hand button")).to_have_count(10)


def test_a_house_rule_that_cannot_be_dealt_is_not_offered_and_says_why(new_page):
    page = set_up(open_page(new_page, viewport=SMALL))
    page.get_by_text("House rules").press("Enter")
    draw = page.locator("[name=passing] [value=draw]")
    expect(draw).to_have_text("Draw a card (no cards left to draw)")
    expect(draw).to_be_disabled()
    page.select_option("[name=hand-size]", "12")
    expect(draw).to_have_text("Draw a card")
    expect(page.locator("[name=players] option:enabled")).to_have_text(["2", "3", "4"])


def test_linked_rules_that_cannot_be_dealt_are_refused_beside_the_form(new_page):
    page = open_page(new_page, "/?rules=dynamic&hand-size=13", viewport=SMALL)
    in_sight(page, "#setup [data-error]", "To start from a turned-up card, one must be left over")
    page.get_by_role("button", name="Cards each: 12").click()
    expect(page.locator("[data-sentence]")).to_contain_text("hands of twelve")


def test_two_equal_names_on_the_family_page(new_page):
    page = open_page(new_page, "/family", viewport={"width": 375, "height": 667})
    page.get_by_label("Name of player 1").fill("Ann")
    page.get_by_label("Name of player 3").fill("ann ")
    page.get_by_role("button", name="Start").click()
    in_sight(page, "[data-error]", "Somebody here is already called Ann.")
    expect(page.locator("#pact")).to_be_hidden()
    page.get_by_role("button", name="Change the name").click()
    expect(page.get_by_label("Name of player 3")).to_be_focused()
    page.keyboard.type("B")
    expect(page.locator("[data-error]")).to_be_hidden()
    typed = page.get_by_label("Name of player 3").input_value()
    page.reload()
    expect(page.get_by_label("Name of player 3")).to_have_value(typed)
    page.get_by_role("button", name="Start").click()
    expect(page.locator("#pact")).to_be_visible()


def test_an_eighth_player_for_seven_cards_each(site, new_page):
    ann = sit(site, new_page, "friends", [ANN, *[BOT] * 6], viewport=SMALL, rules={"hand-size": 7})
    ben = bring(site, new_page, ann, BEN)
    in_sight(ann, "#lobby-clash", "7 cards each for 8 players takes 56 cards, and there are 52.")
    expect(ann.locator("#deal")).to_be_disabled()
    expect(ben.locator("#lobby-clash")).to_contain_text("56 cards")
    expect(ben.locator("#lobby-clash button")).to_have_count(0)
    ann.get_by_role("button", name="Decks: 2").click()
    ann.click("#deal")
    expect(ben.locator("#hand button")).to_have_count(7)


def test_thirteen_cards_each_for_five_cannot_be_chosen_or_saved(site, new_page):
    ann = sit(site, new_page, "friends", [ANN, *[BOT] * 3], viewport=SMALL)
    ann.click("#change-rules")
    ann.get_by_text("House rules", exact=True).press("Enter")
    ann.select_option("[name=hand-size]", "13")
    bring(site, new_page, ann, BEN)
    expect(ann.locator("#lineup li")).to_have_count(5)
    ann.click("#setup button.primary")
    in_sight(ann, "#setup [data-error]", "13 cards each for 5 players")
    assert room_of(site, ann).table.settings.rules["hand-size"] == "all"
    ann.get_by_role("button", name="Cards each: 10").click()
    expect(ann.locator("[name=hand-size] [value='13']")).to_have_text("13 (not enough cards)")
    ann.click("#setup button.primary")
    expect(ann.locator("#lobby-sentence")).to_contain_text("hands of ten")


def test_a_browser_that_is_too_old_is_told_so(new_page):
    page = new_page(service_workers="block")
    page.goto("/tracker")
    expect(page.locator(".old-browser")).to_be_hidden()
    # To this browser an unknown function is what color-mix() is to an old one.
    page.route(
        "**/pages/*.css",
        lambda route: route.fulfill(
            content_type="text/css", body=route.fetch().text().replace("color-mix(", "unheard-of(")
        ),
    )
    for path in ("/", "/tracker", "/t/some-old-code"):
        page.goto(path)
        in_sight(page, ".old-browser", "Safari 16.4, Firefox 128, Chrome 111")
