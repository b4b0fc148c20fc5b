"""A seat follows its player to another device, and outlasts the clearing of a browser's storage."""

from playwright.sync_api import expect

from tests.support.browser import check_accessible
from tests.support.driver import REST_MS, hand, tap, until
from tests.support.seats import sit


def link_from(page):
    tap(page, "#open-menu")
    page.clock.run_for(REST_MS)
    tap(page, "#move-seat")
    expect(page.locator("#seat-qr svg")).to_be_visible()
    return page.input_value("#seat-link")


def test_a_link_moves_the_seat_once_and_is_in_no_address_that_the_server_sees(site, new_page):
    phone = sit(site, new_page)
    expect(phone.locator("#hand button").first).to_be_visible()
    cards, link = hand(phone), link_from(phone)
    check_accessible(phone)
    phone.keyboard.press("Escape")
    assert link_from(phone) != link  # A second link leaves the first good.
    tablet, late, asked = new_page(), new_page(), []
    tablet.on("request", lambda request: asked.append(f"{request.url} {request.headers}"))
    for page in (tablet, late):
        page.goto(link)
        expect(page.locator("#take-title")).to_contain_text("Ann")
    tablet.click("#move-here")
    expect(tablet.locator("#hand button").first).to_be_visible()
    assert hand(tablet) == cards
    assert link.partition("#seat=")[2] not in " ".join([*asked, tablet.url])
    expect(phone.locator("main")).to_contain_text("another device")
    expect(phone.locator("#hand button:visible")).to_have_count(0)
    late.click("#move-here")
    expect(late.locator("#take-problem")).to_contain_text("has already moved")


def test_a_seat_comes_back_when_the_browser_has_cleared_what_scripts_stored(site, new_page):
    page = sit(site, new_page)
    expect(page.locator("#hand button").first).to_be_visible()
    cards, address = hand(page), page.url
    # The seat takes a few round trips to reach the server's copy.
    until(lambda: "seat/" in page.evaluate("localStorage['idoubtit.1.copy'] ?? ''"), page)
    for way_back in (address, "/"):
        page.goto("/nowhere")
        page.evaluate("localStorage.clear()")
        page.goto(way_back)
        if way_back == "/":
            page.goto(page.locator("#resume a").first.get_attribute("href"))
        expect(page.locator("#hand button").first).to_be_visible()
        assert hand(page) == cards
