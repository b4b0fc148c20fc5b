"""The Review page in Chromium."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.pages.my_games import load, saved
from tests.server.test_review import GAME, JOKERS
from tests.support.browser import DESKTOP, check_accessible

FINISHED = Path(__file__).parents[1] / "record/fixtures/format-1.txt"
SLOW = """\
hand-size: 10
players: Ann, Ben
Ann holds A A A A 3 3 3 3 5 7
Ben holds 2 4 6 8 8 9 9 10 J Q
Ann claims one Ace with A
Ben claims one Two with 2
Ann claims one Three with 3
"""
SIT_DOWN = """([url, token]) => new Promise(seated => {
    window.socket = new WebSocket(url);
    socket.onopen = () => socket.send(JSON.stringify({type: 'hello', protocol: 1, token}));
    socket.onmessage = () => seated();
})"""


def answered(page):
    """A worker starts at low priority, so on a busy machine it can outlast `expect`'s patience."""
    page.wait_for_selector("#review:visible, #problem:visible", timeout=60_000)
    page.wait_for_selector(
        "#judging:has-text('going through'), #proved-to:has-text('Checking')", state="hidden", timeout=60_000
    )


def paste(page, text):
    page.get_by_label("Or paste one").fill(text)
    page.get_by_role("button", name="Review it").click()
    answered(page)


def hand(page, seat):
    return [
        group.get_attribute("aria-label")
        for group in page.locator("#hands > li").nth(seat).locator(".group").all()
    ]


def test_a_pasted_game_is_stepped_through_by_keyboard(new_page):
    page = new_page()
    page.goto("/review")
    check_accessible(page)
    paste(page, GAME)
    expect(page.locator("#title")).to_be_focused()
    assert hand(page, 2) == ["three Aces", "three Twos", "one King"]
    assert page.locator("main .card:not(.suit-none, .back)").count() == 0

    page.keyboard.press("ArrowRight")
    expect(page.locator("#story")).to_contain_text("Ann claims one Three, truly.")
    for _ in range(20):
        if not page.locator("#next-bluff:focus").count():
            page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#story")).to_contain_text("Ben claims two Twos, bluffing with 3 4.")
    expect(page.locator("#hands")).to_contain_text("Cy could have proved it")
    page.locator("#proofs summary").press("Enter")
    check_accessible(page)

    page.get_by_role("slider").press("End")
    expect(page.locator("#story")).to_contain_text("Ben takes the pile: 7 cards. The record stops here")
    assert hand(page, 1)[:2] == ["two Threes", "two Fours"]
    page.get_by_role("button", name="Step 2: Ben’s two Twos").press("Enter")
    expect(page.get_by_role("slider")).to_have_value("2")


def test_jokers_discards_and_the_stock_are_shown(new_page):
    page = new_page()
    page.goto("/review")
    paste(page, JOKERS.replace("last-call: free\n", ""))
    expect(page.locator("#highlights")).to_contain_text(
        "You said “one Ace”, which was true with a wild Joker."
    )
    page.get_by_role("button", name="Open another").click()
    paste(page, JOKERS)
    assert hand(page, 0) == ["four Threes", "one King", "two Jokers, wild"]
    expect(page.locator("#highlights")).not_to_contain_text("“one Ace”, which was true")
    expect(page.locator("#elsewhere")).to_contain_text("Stock: 21 cards")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#played .stamp")).to_have_text("Discarded")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#story")).to_contain_text("Ann claims two Kings, truly, with a wild Joker.")
    expect(page.locator("#played .jester")).to_be_visible()
    page.get_by_role("slider").press("End")
    expect(page.locator("#story")).to_contain_text("the 2 cards that Ben picked up do not count")
    expect(page.locator("#in-discards").get_by_role("img", name="four Kings")).to_be_visible()
    check_accessible(page)


def test_the_chart_and_the_scores(new_page):
    page = new_page(DESKTOP)
    page.goto("/review")
    paste(page, GAME)
    expect(page.locator("#scores tr")).to_have_count(3)
    assert [row.split() for row in page.locator("#scores tr").all_inner_texts()] == [
        ["Ann", "1", "1", "0", "1", "0", "0"],
        ["Ben", "2", "1", "1", "0", "0", "0"],
        ["Cy", "1", "1", "0", "0", "0", "1"],
    ]
    marks = "lanes => lanes.map(lane => [...lane.querySelectorAll('.mark')].map(mark => mark.classList[1]))"
    assert page.locator(".lane").evaluate_all(marks) == [["away", "right"], ["away", "caught"], ["away"]]
    page.locator("#chart").click()
    expect(page.locator("#story")).to_contain_text("Step 3 of 6")
    check_accessible(page)


def test_the_story_does_not_wait_for_the_expert_and_no_moves_earn_no_praise(new_page):
    page = new_page()
    page.goto("/review")
    page.route("**/page/review/points/*", lambda route: route.abort(), times=1)
    paste(page, GAME[: GAME.index("Ann claims")])
    assert hand(page, 2) == ["three Aces", "three Twos", "one King"]
    page.locator("#judging").get_by_role("button", name="Try again").click()
    expect(page.locator("#habit")).to_contain_text(
        "You had nothing to decide in this record, so there is nothing to judge."
    )


def test_a_fault_names_its_line_and_keeps_the_text_and_then_a_file_opens(new_page):
    page = new_page()
    page.goto("/review")
    faulty = GAME.replace("Ann calls", "Ben calls")
    paste(page, faulty)
    expect(page.get_by_role("alert")).to_contain_text(
        "Line 12: Ben cannot call their own claim. It reads: “Ben calls”"
    )
    page.reload()
    expect(page.get_by_label("Or paste one")).to_have_value(faulty)

    name = "<img src=x>" + "W" * 50
    notepad = FINISHED.read_text(encoding="utf-8").replace("Mary Ann", name).encode("utf-16")
    page.set_input_files("#file", {"name": "game.txt", "mimeType": "text/plain", "buffer": notepad})
    answered(page)
    page.get_by_role("button", name="Go to the end").click()
    expect(page.locator("#scores tr").first).to_contain_text(f"{name} 1st")
    assert page.locator("main img").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_fault_in_a_file_is_one_tap_from_being_mended_and_a_reload_keeps_the_place(new_page):
    page = new_page()
    page.goto("/review")
    faulty = "# a comment\n" * 26 + GAME.replace("Ann calls", "Ben calls")
    page.set_input_files(
        "#file", {"name": "g.txt", "mimeType": "text/plain", "buffer": faulty.encode("utf-16")}
    )
    answered(page)
    expect(page.locator("#problem")).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Go to line 38").click()
    assert page.evaluate("text.scrollTop") > 0
    page.keyboard.type("Ann calls")
    page.get_by_role("button", name="Review it").click()
    page.get_by_role("button", name="Next bluff").click()
    page.reload()
    expect(page.locator("#story")).to_contain_text("Ben claims two Twos")


def test_one_seats_record_is_handed_to_the_tracker(new_page):
    page = new_page()
    page.goto("/review")
    paste(page, FINISHED.with_name("format-1-seat.txt").read_text(encoding="utf-8"))
    expect(page.locator("#problem")).not_to_contain_text("idoubtit track")
    page.get_by_role("button", name="Open it in the tracker").click()
    expect(page).to_have_url(re.compile("/tracker$"))


def test_a_tables_game_opens_only_once_it_is_over(new_page, site):
    page = new_page()
    players = [{"name": "Ann"}, {"bot": "easy"}]
    settings = {"window": 1, "turn_clock": 5, "rules": {"play-limit": 2}}
    table = {"token": "t" * 24, "mode": "solo", "players": players, "settings": settings}
    code = page.request.post("/api/tables", data=table).json()["code"]
    page.goto(f"/review?table={code}&game=1")
    answered(page)
    expect(page.get_by_role("alert")).to_contain_text("only to those who played in them")
    expect(page.get_by_role("link", name="Back to the table")).to_be_visible()
    page.evaluate(
        "([code, token]) => localStorage.setItem(`idoubtit.1.token.${code}`, JSON.stringify(token))",
        [code, table["token"]],
    )
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("once the game is over")

    # A table's clocks run only while somebody is there.
    page.evaluate(SIT_DOWN, [f"ws{site.url[4:]}/api/tables/{code}/socket", table["token"]])
    site.advance(60_000)
    page.reload()
    answered(page)
    expect(page.locator("#scores tr")).to_have_count(2)
    expect(page.locator("#scores")).to_contain_text("1st")
    kept = page.request.get(f"/page/tables/{code}/games/1", headers={"Seat-Token": table["token"]}).json()
    dealt = re.search("Ann holds (.*)", kept["record"])[1].split()
    faces = (
        "cards => cards.map(({className: kind}) => /rank-(\\w+)/.exec(kind)[1] + /suit-(.)/.exec(kind)[1])"
    )
    assert page.locator("#hands > li:first-child .card").evaluate_all(faces) == dealt


def test_the_lesson_leads_reads_each_earlier_game_once_and_links_to_its_drill(new_page):
    page, file, asked = new_page({"width": 360, "height": 560}), saved(games=3), []
    for game, record in zip(file["games"], file["records"], strict=True):
        game.update(me=0, players=game["players"][:2], places=[2, 1], stand_in=False)
        record["text"] = f"# {game['id']}\n{SLOW}"
    file["records"][0]["text"] = "junk"
    page.goto("/games")
    load(page, file)
    page.on("request", lambda request: "/sheet/" in request.url and asked.append(request))
    page.goto("/review?kept=2")
    for _ in range(2):
        answered(page)
        expect(page.locator("#habit h3")).to_have_text("You hold back true cards")
        expect(page.locator("#recent")).to_contain_text(
            "Your last 2 gamesThe same habit4 times", timeout=60_000
        )
        expect(page.locator("#recent")).to_be_in_viewport(ratio=1)
        assert len(asked) == 2
        page.reload()
    expect(page.locator("#points .cost").first).to_contain_text("Cost: about 3 cards")
    expect(page.locator("#figures thead")).to_contain_text("Same rules, 2 games")
    expect(page.locator("#basis")).to_contain_text("Your house rules were not measured")
    check_accessible(page)
    page.get_by_role("link", name="Practise with puzzles").click()
    page.locator("#choices .play").first.click()
    expect(page.locator("#verdict-title")).to_contain_text("The answer:")
    expect(page.locator("#to-drill")).to_have_attribute("aria-current", "page")


def test_the_example_in_childrens_words(new_page):
    page = new_page()
    page.goto("/review?kids=1")
    page.get_by_role("button", name="Try an example").click()
    answered(page)
    expect(page.locator("#title")).to_have_text("I Doubt It: Classic")
    every_step = """() => Array.from({length: Number(step.max)}, () => {
        document.getElementById('next').click();
        return document.querySelector('main').textContent;
    }).join(' ')"""
    seen = page.title() + page.evaluate(every_step)
    assert "The game is over" in seen
    assert not re.findall(r"(?i)\b(cheat\w*|liars?|lie[sd]?|lying)\b", seen)
