"""Each person reads, hears and types in a language of their own."""

import pytest
from playwright.sync_api import expect

from idoubtit.words import message
from idoubtit.words.catalogue import language, languages
from tests.support.driver import play_until, room_of
from tests.support.line import Line
from tests.support.scripts import run_script
from tests.support.seats import ANN, BOT, sit

NAMES = ("Ann", "José", "Zoé", "Jürgen", "Бабушка")


def said(tag, key, **values):
    return language(tag).say(message(key, **values))


def speaking(new_page, tag):
    return lambda *args, **options: new_page(*args, locale=tag, **options)


def switch(page, tag):
    page.locator("[data-language]:visible").select_option(tag)
    expect(page.locator("html")).to_have_attribute("lang", tag)


def test_a_page_follows_the_browser(new_page):
    page = new_page().request.get("/rules", headers={"Accept-Language": "FR-ca", "Cookie": "language=../x"})
    assert '<html lang="fr"' in page.text()


def test_a_name_neither_reorders_a_sentence_nor_is_translated_in_it(new_page):
    page = new_page()
    page.goto("/nowhere")
    said = page.evaluate("""async () => {
      const { listing, say } = await import("/static/js/common/words.js");
      const { card } = await import("/static/js/common/cards.js");
      const calls = say("calls", { name: "C.J.", shout: "CxJx" });
      const others = say("choice_of_rivals", { rules: "", names: listing(["Pip", say("bot")]) });
      document.querySelector("main").replaceChildren(calls, card("AS"), others);
      return [say("labelled", { label: "שרה", text: 1 }), listing(["علي", "שרה"])];
    }""")
    assert said == ["\u2068שרה\u2069: 1", "\u2068علي\u2069 and \u2068שרה\u2069"]
    assert page.locator("main [translate=no]").all_text_contents() == ["C.J.", "A", "Pip"]
    assert page.text_content("main") == "C.J. calls “CxJx”A, against Pip and bot."


def test_a_choice_outlasts_the_page_and_only_that_language_is_fetched(new_page):
    page, fetched = new_page(locale="de-AT"), set()
    page.goto("/rules")
    page.goto("/")
    page.fill("#by-code input", "482 91")
    page.press("#change", "Enter")
    page.press("#own-game details:has([name=practice]) summary", "Enter")
    page.press("[name=practice]", "Space")
    switch(page, "ru")
    expect(page.locator("#by-code input")).to_have_value("482 91")
    expect(page.locator("[name=practice]:visible")).to_be_checked()
    page.reload()
    expect(page.locator("#choice")).not_to_be_empty()
    assert not page.is_checked("[name=coach]"), "it came with the practice round, and nobody chose it"
    page.on(
        "request", lambda request: "/words/" in request.url and fetched.add(request.url.split("/")[-1][:2])
    )
    page.go_back()
    expect(page.locator("html")).to_have_attribute("lang", "ru")
    page.goto("/tracker")
    expect(page.locator("#quick-title")).to_have_text(said("ru", "quick_title"))
    assert fetched == {"ru"}
    assert page.request.post("/page/language", data={"tag": "xx"}).status == 400


def test_the_chosen_language_is_the_one_kept_for_a_time_with_no_connection(site, new_page):
    page, line = new_page(service_workers="allow"), Line(site)
    page.goto(f"{line.url}/rules")
    page.wait_for_selector("body[data-kept]", timeout=90_000)
    switch(page, "fr")
    page.wait_for_selector("html[lang=fr] body[data-kept]", timeout=90_000)
    line.cut()
    page.goto(f"{line.url}/tracker")
    expect(page.locator("#quick-title")).to_have_text(said("fr", "quick_title"))
    control = page.locator("[data-language]:visible")
    control.select_option("de")
    expect(control).to_have_js_property("validationMessage", said("fr", "no_server"))
    expect(control).to_have_value("fr")


def test_one_table_has_five_languages(site, new_page):
    host = sit(site, new_page, "friends", [ANN])
    room, pages = room_of(site, host), {"en": host}
    for tag, name in zip(("es", "fr", "de", "ru"), NAMES[1:], strict=True):
        page = pages[tag] = new_page()
        page.goto(f"/t/{room.code}")
        expect(page.locator("#screen-join")).to_be_visible()
        page.fill("#join-form [name=name]", name)
        animal = page.locator("#join-form [name=avatar]:enabled:not(:checked)").first.get_attribute("value")
        page.press(f"#join-form [value={animal}]", "Space")
        switch(page, tag)
        expect(page.locator("#join-form [name=name]")).to_have_value(name)
        expect(page.locator(f"#join-form [value={animal}]")).to_be_checked()
        page.press("#join-form [name=name]", "Enter")
        expect(page.locator("#screen-lobby")).to_be_visible()
    host.click("#deal")
    play_until(site, host, "turn")
    host.locator("#hand button").last.click()
    host.click("#play")
    for tag, page in pages.items():
        expect(page.locator("#what")).to_contain_text(said(tag, "rank", rank=1))
        assert set(page.locator(".seat .name").all_inner_texts()) <= set(NAMES)
    pages["ru"].click("#open-menu")
    switch(pages["ru"], "de")
    expect(pages["ru"].locator("#hand button").first).to_be_visible()


def test_the_coach_names_coming_turns_as_the_cards_do(site, new_page):
    page = sit(site, speaking(new_page, "ru"), "solo", [ANN, BOT, BOT, BOT], coach=True)
    expect(page.locator("#coach-body")).to_contain_text("Т, 5, 9, К, 4", timeout=60_000)


def test_nameless_bots_go_by_the_language_of_whoever_opens_the_table(site, new_page):
    table = {"token": "t" * 32, "players": [ANN, BOT, BOT], "mode": "solo"}
    opened = new_page().request.post("/api/tables", data=table, headers={"Accept-Language": "ru"})
    bots = site.run(site.server.hub.room(opened.json()["code"])).table.lineup[1:]
    assert [bot.name for bot in bots] == [said("ru", f"animal_{bot.avatar}") for bot in bots]


@pytest.mark.parametrize(
    ("tag", "key", "code", "meant"),
    [
        ("en", "q", "KeyQ", "Q"),
        ("en", "й", "KeyQ", "Q"),
        ("en", "с", "KeyC", "call"),
        ("fr", "d", "KeyD", "Q"),
        ("fr", "é", "Digit2", "2"),
        ("fr", "a", "KeyQ", "A"),
        ("de", "b", "KeyB", "J"),
        ("de", "q", "KeyQ", ""),
        ("ru", "д", "KeyL", "Q"),
        ("ru", "l", "KeyL", "let_go"),
        ("es", "*", "Digit8", "Joker"),
    ],
)
def test_a_key_means_what_it_shows(tag, key, code, meant):
    asking = "async event => (await from('common/keyboard.js')).meantBy(event)"
    assert run_script(asking, {"key": key, "code": code}, tag) == meant


@pytest.mark.parametrize("tag", languages())
def test_no_key_has_two_meanings(tag):
    keys = [said(tag, f"shortcut.{move}") for move in ("play", "call", "let_go", "let_all_go", "draw")]
    keys += ["T", *(said(tag, "card_index", rank=rank) for rank in range(1, 15))]
    assert len(set(keys)) == len(keys)
