"""Seats, and the way back to them."""

from playwright.sync_api import expect

from idoubtit.tables import commands
from tests.support.browser import check_accessible
from tests.support.driver import hand, open_page, room_of, until, wind
from tests.support.line import Line
from tests.support.seats import ANN, BEN, BOT, CY, bring, deal, do, finish, sit


def member(room, name):
    return next(each for each in room.table.lineup if each.name == name)


def test_home_leads_back_to_a_finished_table_and_its_score(site, new_page):
    ann = sit(site, new_page, "friends", [ANN], rules={"hand-size": 1})
    ben = bring(site, new_page, ann, BEN)
    deal(site, ann, ben)
    finish(site, ann, ben)
    ann.click(".bar .brand")
    expect(ann.locator("#tables a")).to_contain_text("With BenClassic · 1 game played")
    ann.click("#tables a")
    expect(ann.locator("#places .mine")).to_contain_text("1 win")


def test_five_unfinished_games_are_all_there_and_can_be_told_apart(site, new_page):
    page = open_page(new_page)
    for _ in range(5):
        page.press("#play-now", "Enter")
        expect(page.locator("#screen-game")).to_be_visible()
        page.goto("/")
    for each in ("#tables a >> nth=0", "#more-tables-count", "#play-now"):
        expect(page.locator(each)).to_be_in_viewport(ratio=1)
    page.click("#more-tables-count")
    assert len(set(page.locator("#resume a").all_inner_texts())) == 5
    check_accessible(page)
    page.click("#tables button >> nth=0")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#resume a")).to_have_count(5)


def test_a_host_removed_by_their_stand_in_gets_everything_back(site, new_page):
    ann = sit(site, new_page, "friends", [ANN], rules={"hand-size": 1})
    ben, room, url = bring(site, new_page, ann, BEN), room_of(site, ann), ann.url
    deal(site, ann, ben)
    finish(site, ann, ben)
    ann.goto("/rules")
    until(lambda: len(room.audience.clients) == 1, ben)
    site.advance(23_000)
    for each in ("#result-lobby", "[aria-label='Remove Ann']", "#confirm-yes", "#lock"):
        ben.click(each)
    until(lambda: room.table.locked, ben)
    ann.goto(url)
    expect(ann.locator("#join-former")).to_be_visible()
    for each in ("#just-watch", "#result-lobby", "#take-seat"):
        ann.click(each)
    ann.get_by_role("button", name="Sit down").click()
    expect(ann.locator("#places .mine")).to_contain_text("1 point1 win")
    expect(ann.locator("#rematch")).to_be_visible()
    expect(ben.locator("#toast")).to_have_text("Ann is back. Ann is now the host.")


def test_somebody_removed_while_offline_is_told_and_can_have_their_name_and_hand_back(site, new_page):
    line = Line(site)
    ann = sit(site, new_page, "friends", [ANN])
    ben, room = bring(site, new_page, ann, BEN, line), room_of(site, ann)
    deal(site, ann, ben)
    cards = hand(ben)
    line.cut()
    do(site, room, ann.token, commands.Remove, member(room, "Ben").id)
    line.mend()
    expect(ben.locator("#join-former")).to_contain_text("You were taken off this table.")
    expect(ben.locator("#toast")).to_be_empty()
    expect(ben.locator("#join-form [name=name]")).to_have_value("Ben")
    ben.get_by_role("button", name="Sit down").click()
    expect(ben.locator("#own")).to_be_visible()
    assert hand(ben) == cards


def test_a_lock_keeps_watchers_lets_the_hosts_tv_in_and_opens_again(site, new_page):
    ann = sit(site, new_page, "friends", [ANN, BOT])
    room = room_of(site, ann)
    watcher, latecomer = (open_page(new_page, f"/t/{room.code}") for _ in range(2))
    watcher.click("#just-watch")
    until(lambda: len(room.table.members) == 3, ann)
    ann.click("#lock")
    expect(latecomer.locator("#waiting-text")).to_have_text("The host has locked this table.")
    until(lambda: len(room.table.members) == 4, ann)
    tv = open_page(new_page, ann.get_attribute("#tv-link", "href"))
    expect(tv.locator("#screen-lobby")).to_be_visible()
    site.advance(1000)
    expect(ann.locator("#watchers li")).to_have_text(["a visitor", "a TV"])
    deal(site, ann, watcher, tv)
    assert not hand(tv)

    for each in ("#open-menu", "#menu-lobby", "#back-to-game"):
        watcher.click(each)
    expect(watcher.locator("#onlooker")).to_have_text("You are watching.", use_inner_text=True)
    do(site, room, ann.token, commands.Lock, False)
    latecomer.clock.run_for(3000)
    expect(latecomer.locator("#screen-join")).to_be_visible()
    watcher.click("#watcher-join")
    watcher.fill("#join-form [name=name]", "Di")
    watcher.get_by_role("button", name="Sit down").click()
    expect(watcher.locator("#onlooker")).to_contain_text("a seat in the next game")

    do(site, room, ann.token, commands.Lock, True)
    for each in ("#open-menu", "#menu-lobby", "[aria-label='Send away: a TV']"):
        ann.press(each, "Enter")
    expect(tv.locator("#waiting-text")).to_contain_text("stop watching")
    expect(ann.locator("#tv-link")).not_to_have_attribute("href", tv.url)
    tv.reload()
    expect(tv.locator("#waiting-text")).to_contain_text("locked")


def test_a_player_who_is_reading_something_else_is_told_that_the_table_waits(site, new_page):
    ann = sit(site, new_page, "friends", [ANN])
    ben, room = bring(site, new_page, ann, BEN), room_of(site, ann)
    deal(site, ann, ben)
    ben.click("#open-menu")
    ben.click("#menu-lobby")
    expect(ben.locator("#nudge")).to_be_hidden()
    round = room.table.round
    do(site, room, ann.token, commands.Claim, round.prompt, "A", round.hands[0][:1])
    expect(ben.locator("#nudge")).to_contain_text("Ann says “one Ace”")
    wind(site, [ben], 6000)
    ben.click("#open-history")
    ben.get_by_role("button", name="Your turn: back to the game").click()
    expect(ben.locator("#own")).to_be_visible()
    expect(ben.locator("#nudge:visible, dialog[open]")).to_have_count(0)


def test_an_animal_is_one_persons_and_the_host_hears_which_bot_made_way(site, new_page):
    ann = sit(site, new_page, "friends", [ANN, *[BOT] * 9])
    room = room_of(site, ann)
    last_bot = room.table.lineup[-1].name
    guest = open_page(new_page, f"/t/{room.code}")
    expect(guest.locator("#join-form [value=fox]")).to_be_disabled()
    do(site, room, "c" * 22, commands.Join, **CY | {"avatar": "fox"})
    expect(ann.locator("#toast")).to_have_text(f"Cy takes the seat of the bot {last_bot}.")
    assert len({each.avatar for each in room.table.lineup}) == 10


def test_leaving_coming_back_renamed_and_being_removed_and_sent_away(site, new_page):
    ann = sit(site, new_page, "friends", [ANN])
    cy, room = bring(site, new_page, ann, CY), room_of(site, ann)
    deal(site, ann, cy)
    do(site, room, ann.token, commands.Lock, True)
    url, cards = cy.url, hand(cy)
    for each in ("#open-menu", "#leave", "#confirm-yes"):
        cy.press(each, "Enter")
    expect(cy.locator("#play-now")).to_be_visible()
    expect(ann.locator("#toast")).to_have_text("Cy has left the table.")
    expect(ann.locator("#seat-1")).to_contain_text("bot playing")
    cy.goto(url)
    cy.fill("#join-form [name=name]", "Kitty")
    cy.keyboard.press("Enter")
    expect(ann.locator("#toast")).to_have_text("Cy is back, as Kitty.")
    expect(ann.locator("#seat-1 .name")).to_have_text("Kitty")
    expect(cy.locator("#own")).to_be_visible()
    assert hand(cy) == cards

    do(site, room, ann.token, commands.Lock, False)
    do(site, room, ann.token, commands.Remove, member(room, "Kitty").id)
    expect(ann.locator("#toast")).to_have_text("Kitty was taken off the table.")
    expect(ann.locator("#seat-1 .name")).to_have_text("Kitty")
    cy.click("#just-watch")
    expect(cy.locator("#onlooker")).to_be_visible()
    site.advance(1000)
    expect(ann.locator("#toast")).to_have_text("Now watching: Kitty.")
    for each in ("#open-menu", "#menu-lobby"):
        ann.press(each, "Enter")
    ann.press("#lock", "Space")
    until(lambda: room.table.locked, ann)
    expect(ann.locator("#watchers li")).to_have_text(["Kittywas taken off the table"])
    check_accessible(ann)
    ann.get_by_role("button", name="Send away: Kitty").press("Enter")
    expect(cy.locator("#waiting-text")).to_contain_text("stop watching")
    cy.reload()
    expect(cy.locator("#waiting-text")).to_contain_text("locked")


def test_what_a_bot_did_for_me_is_never_told_as_mine(site, new_page):
    line = Line(site)
    ann = sit(site, new_page, "friends", [ANN], line, rules={"hand-size": 1, "opening": "any"})
    ben, room = bring(site, new_page, ann, BEN), room_of(site, ann)
    deal(site, ann, ben)
    line.cut()
    until(lambda: ann.clock.run_for(300) or ann.locator("#banner").is_visible(), ann)
    for each in ("#hand button", "#play"):
        ann.press(each, "Enter")
    until(lambda: site.advance(500) or room.table.round.game.open_claim, ben)
    expect(ben.locator("#announcer")).to_contain_text("The bot playing for Ann claims")
    expect(ben.locator("#at-stake")).to_have_text("Match point")
    line.mend()
    expect(ann.locator("#toast")).to_contain_text("Your move was taken back.")
    expect(ann.locator("#toast")).to_contain_text("While you were away: The bot playing for you claims")
    expect(ann.locator("#who")).to_have_text("The bot playing for you says")
    site.advance(10_000)
    expect(ann.locator("#result-title")).to_have_text("A bot wins for you!")
    expect(ben.locator("#places .first")).to_contain_text("A bot played for Ann.")
