"""The rules page, on a phone, on a desktop and on paper."""

import re

import pytest
from playwright.sync_api import expect

from idoubtit.game.rules import PRESETS, SETTINGS
from idoubtit.words import message
from idoubtit.words.catalogue import languages
from tests.support.browser import DESKTOP, PHONE, check_accessible
from tests.support.driver import unfold

CLIPPED = """() => [...document.querySelectorAll('.picture')].filter(picture => {
    const frame = picture.getBoundingClientRect();
    return [...picture.querySelectorAll('.card, .bubble, .labelled, .pack')].some(part => {
        const box = part.getBoundingClientRect();
        return box.left < frame.left || box.right > frame.right
            || box.top < frame.top || box.bottom > frame.bottom;
    });
}).map(picture => picture.ariaLabel)"""
BROKEN_HEADINGS = """() => [...document.querySelectorAll('.deals thead th')].filter(heading => {
    const range = document.createRange();
    range.selectNodeContents(heading);
    return range.getClientRects().length > heading.textContent.split(' ').length
        || heading.getBoundingClientRect().right > document.documentElement.clientWidth;
}).map(heading => heading.textContent)"""


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_it_is_accessible_and_its_pictures_fit(new_page, viewport):
    page = new_page(viewport)
    page.goto("/rules")
    assert page.locator(".picture .card").count() > 40
    assert page.evaluate(CLIPPED) == []
    check_accessible(page)


@pytest.mark.parametrize("tag", languages())
def test_its_pictures_fit_in_every_language_at_every_width(new_page, tag):
    page, clipped = new_page(locale=tag), {}
    page.goto("/rules")
    for width in (320, 360, 390, 700, 780, 860, 1280):
        page.set_viewport_size({"width": width, "height": 700})
        clipped[width] = page.evaluate(CLIPPED) + page.evaluate(BROKEN_HEADINGS)
    assert {width: pictures for width, pictures in clipped.items() if pictures} == {}


def test_text_twice_the_size_fits_a_phone_here_and_in_the_forms(new_page):
    page = new_page(locale="de")
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    for path in ("/rules", "/", "/family"):
        page.goto(path)
        unfold(page)
        widths = page.evaluate(
            "[getComputedStyle(document.body).fontSize, document.documentElement.scrollWidth]"
        )
        assert widths == ["32px", PHONE["width"]], path


def test_it_needs_no_script_and_its_links_lead_somewhere(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("/rules")
    links = [link.get_attribute("href") for link in page.locator("main a").all()]
    assert {f"{path}?rules={preset}" for preset in PRESETS for path in ("/", "/tracker")} <= set(links)
    assert [link for link in links if link.startswith("#") and not page.locator(link).count()] == []
    deals = [" ".join(row.split()) for row in page.locator(".deals tbody tr").all_inner_texts()]
    assert len(deals) == 9
    assert deals[1] == "3 one gets 18, two get 17 two get 35, one gets 34"
    assert deals[6] == "8 four get 7, four get 6 13 each"
    assert "second deck from 9 players" in page.inner_text("#classic")
    assert "Russia" in page.inner_text("#verish") and "Spain" in page.inner_text("#mentiroso")
    assert page.inner_text("#presets h2") == "Six ways to play"
    for key in SETTINGS:
        assert str(message(f"rule_{key}.help")) in page.inner_text(f"#rule-{key}")
    assert page.inner_text("#rule-last-call .usual") == "Risks nothing"
    assert page.locator("#rule-max-cards li").all_inner_texts() == ["Any number", "1", "…", "4", "…", "8"]


def test_nobody_is_called_a_cheat_or_a_liar(new_page):
    page = new_page()
    page.goto("/rules?kids=1")
    assert page.inner_text("h1") == "How to play I Doubt It"
    links = page.locator("main a[href^='/?']").evaluate_all("links => links.map(link => link.search)")
    assert len(links) > 6 and all("kids=1" in link for link in links)
    assert not re.findall(r"(?i)\b(cheat\w*|liars?|lie[sd]?|lying)\b", page.title() + page.inner_html("main"))


def test_it_prints_on_a_few_pages_without_felt_or_buttons(new_page):
    page = new_page({"width": 690, "height": 1000}, color_scheme="dark")
    page.goto("/rules")
    page.emulate_media(media="print")
    assert page.locator(".button:visible, nav:visible").count() == 0
    assert page.evaluate(CLIPPED) == []
    assert page.evaluate("getComputedStyle(document.querySelector('.picture')).backgroundImage") == "none"
    assert 2 <= len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4"))) <= 8


def test_a_house_rule_is_one_tap_from_being_tried(new_page):
    page = new_page()
    page.goto("/rules")
    page.get_by_role("link", name="Try it: Wild cards").click()
    expect(page.locator("[data-sentence]").first).to_contain_text("Jokers are wild")
    expect(page.locator("[data-linked]")).to_contain_text("Wild cards: Two Jokers a deck")
    expect(page.locator("[data-linked]")).to_be_in_viewport()
