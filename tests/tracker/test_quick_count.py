"""The quick count's proofs, against real games, the tracker, and a search of every layout."""

import json
from collections import Counter
from functools import cache
from itertools import product
from pathlib import Path
from random import Random

from playwright.sync_api import expect

from bench.common.tracker_games import TABLES, play
from idoubtit.api.tracking import for_script
from idoubtit.game import Rank
from idoubtit.game.deck import deck_of
from idoubtit.game.events import Claims, Discards, Draws, Holds, Reshuffles, SetAside, Takes
from idoubtit.tracker import Tracker
from tests.support.browser import check_accessible
from tests.support.driver import open_page
from tests.support.scripts import run_script
from tests.tracker.tapping import Tapper

HERE = Path(__file__).parent
CLASSIC = {"order": "up", "decks": 1, "max-cards": 4, "wild": "none", "pack": 52}


def in_node(function, games):
    source = f'async (games) => games.map((await from("../../../../../tests/tracker/quick.js")).{function})'
    return run_script(source, games, elements={"decks": for_script(frozenset({"en"}))})


def ranks(cards):
    return [f"rank-{int(card)}" for card in cards]


def claim(count, rank):
    return [*ranks([rank]), f"count-{count}"]


def hand(*cards):
    return [*ranks(cards), "done"]


def taps_for(view, random=None):
    """A list for each event. With `random` the player is busy, and misses claims and cards that come in."""

    def some(cards):
        return [card for card in cards if not random or random.random() < 0.8]

    laid, held = [], Counter()
    for event in view.events:
        mine, taps = getattr(event, "seat", None) == view.me, []
        match event:
            case Holds(_, cards):
                held.update(entered := some(cards))
                taps = hand(*entered)
            case Claims(_, rank, count, cards) if mine:
                start = ["mine", *claim(len(cards), rank)]
                if random and random.random() < 0.3:
                    start = [*claim(len(cards), rank), "own-up"]
                taps, laid, held = [*start, *ranks(cards)], [*laid, *cards], held - Counter(cards)
            case Claims(_, rank, count):
                taps = claim(count, rank) if some([rank]) else []
            case Takes(_, cards) if mine:
                entered = some((Counter(cards) - Counter(laid)).elements())
                taps, held = ["took", *hand(*entered)], held + Counter([*entered, *laid])
            case Takes() | SetAside() | Reshuffles():
                taps = ["pile"]
            case Draws(_, card) if mine:
                taps, held = ["hand", *hand(card)], held + Counter([card])
                laid = list((Counter(laid) - Counter([card])).elements())
            case Discards(_, rank) if mine:
                gone = [rank] * min(4, held[rank])
                taps, held = ["hand", "remove", *hand(*gone)], held - Counter(gone)
        laid = [] if isinstance(event, Takes | SetAside | Reshuffles) else laid
        yield taps


def test_in_real_games_it_accuses_only_what_the_tracker_proves_and_keeps_my_hand():
    played = [play(*table, seed, 40) for seed, table in enumerate(TABLES)]
    games = [
        {
            "rules": view.rules.settings() | {"decks": view.decks, "max-cards": "any"},
            "moves": list(taps_for(view, Random(seed) if seed % 2 else None)),
        }
        for seed, (view, _) in enumerate(played)
    ]
    proved, hands = 0, 0
    for at, ((view, lies), game, screens) in enumerate(
        zip(played, games, in_node("follow", games), strict=True)
    ):
        for judgement, lie in zip(Tracker(view).judgements, lies, strict=True):
            if game["moves"][judgement.event] and screens[judgement.event]["word"]["look"] == "impossible":
                assert (lie, judgement.verdict) == (True, "impossible"), view.rules
                proved += 1
        held = Counter({Rank(int(rank)): tally["held"] for rank, tally in screens[-1]["ranks"].items()})
        assert held <= Counter(view.hand) if at % 2 else held == Counter(view.hand), view.rules
        hands += bool(view.hand)
    assert min(proved, hands) > 15


@cache
def can_all_be_true(claims, left, wilds):
    """By trying every number of wild cards in each claim. `left` is how many the others have of each rank."""
    for split in product(*(range(min(count, wilds) + 1) for _, count in claims)):
        real = Counter()
        for (rank, count), wild in zip(claims, split, strict=True):
            real[rank] += count - wild
        if sum(split) <= wilds and real <= Counter(dict(left)):
            return True
    return False


def story_of(steps):
    """My cards, the others' claims in this pile, and whether my hand was corrected while it grew."""
    held, laid, claims, edited = Counter(), Counter(), [], False
    for step in steps:
        match step:
            case {"type": "add" | "remove" as kind, "card": card}:
                held[card] += 1 if kind == "add" else -1
                edited |= bool(claims or laid)
            case {"type": "play", "cards": cards}:
                edited |= not Counter(cards) <= held
                held, laid = held - Counter(cards), laid + Counter(cards)
            case {"type": "claim", "rank": rank, "count": count}:
                claims.append((rank, count))
            case {"type": kind}:
                held, laid, claims = held + laid if kind == "took" else held, Counter(), []
                edited &= kind == "took"
    return held + laid, claims, edited


def test_whatever_is_tapped_each_proof_holds_and_none_is_missed():
    tables = [("none", 52, 1, 4), ("twos", 40, 1, "any"), ("jokers", 32, 1, 6), ("jokers", 36, 2, "any")]
    games = [
        {
            "rules": {"order": order, "decks": decks, "max-cards": most, "wild": wild, "pack": pack},
            "seed": seed + 1,
            "taps": 120,
        }
        for seed, (order, (wild, pack, decks, most)) in enumerate(product(("up", "up-down", "same"), tables))
    ]
    seen = Counter()
    for game, screens in zip(games, in_node("monkey", games), strict=True):
        deck = deck_of(*(game["rules"][key] for key in ("pack", "wild", "decks")))
        for screen in screens:
            assert screen["undoes"]
            if screen["mode"] != "claim" or [step["type"] for step in screen["steps"][-1:]] != ["claim"]:
                continue
            mine, claims, edited = story_of(screen["steps"])
            left = Counter(deck.cards) - mine
            pool = tuple(left.items()), left[deck.wild]
            # A search of a long pile would take too long.
            alone, together = can_all_be_true(tuple(claims[-1:]), *pool), None
            if len(claims) <= 4 and not edited:
                together = can_all_be_true(tuple(claims), *pool)
            overfull = sum(each["count"] for each in screen["pile"]) > len(deck.cards)
            accused = screen["word"]["look"] == "impossible"
            assert accused != alone or (not accused and (edited or overfull)), screen
            if together is not None and not overfull:
                assert any(tally["over"] for tally in screen["ranks"].values()) != together, screen
            seen[alone, together] += 1
    assert min(seen[True, True], seen[True, False], seen[False, False]) > 10


SAID = [
    (
        {},
        [hand(9, 9), claim(3, 9)],
        "Cannot be true. You hold two Nines, so anybody else has two at most.",
    ),
    (
        {},
        [hand(9, 9), ["mine", *claim(1, 1), "rank-9"], claim(3, 9)],
        "Cannot be true. You laid one Nine in this pile and you hold one, so anybody else has two at most.",
    ),
    ({}, [hand(9, 9), ["mine", *claim(2, 9), "truth", "pile"], claim(4, 9)], "Possible. Counting your"),
    ({}, [hand(9, 9), ["mine", *claim(2, 9), "truth", "took", "done"], claim(3, 9)], "Cannot be true"),
    # The pile came back by way of "My hand", so those Nines are the ones that I laid.
    ({}, [hand(9, 9), ["mine", *claim(2, 9), "truth", "hand", *hand(9, 9)], claim(2, 9)], "Possible"),
    (
        {},
        [hand(9), claim(2, 9), claim(2, 9)],
        "Possible. The others have claimed four Nines, and had three at most. Somebody bluffed, but",
    ),
    (
        {"wild": "jokers"},
        [hand(), claim(4, 9), claim(2, 9), claim(4, 5), claim(1, 5)],
        "Possible. The claims",
    ),
    (
        {"max-cards": "any"},
        [hand(), claim(12, 1)],
        "Cannot be true. There are only four Aces in the game.",
    ),
    # Older steps than Undo can reach still count.
    ({}, [hand(9, 9), ["pile"] * 320, claim(3, 9)], "Cannot be true"),
]


def test_what_is_said():
    games = [{"rules": CLASSIC | changes, "moves": moves} for changes, moves, _ in SAID]
    for (*_, said), screens in zip(SAID, in_node("follow", games), strict=True):
        word = screens[-1]["word"]
        assert f"{word['heading']}. {word['lines'][0]}".startswith(said)


def test_cards_that_come_later_accuse_no_earlier_claim_and_a_hidden_hand_shows_nothing():
    moves = [hand(), claim(3, 9), ["hand", *hand(9, 9, 9)]]
    assert in_node("follow", [{"rules": CLASSIC, "moves": moves}])[0][-1]["pile"][0]["look"] == ""
    games = [[*hand(*[card] * 4), "mine", *claim(1, 9), f"rank-{card}", *claim(2, 9)] for card in (9, 5)]
    nines, fives = in_node("covered", [{"rules": CLASSIC, "ids": ids} for ids in games])
    assert nines == fives


def test_on_a_phone_it_asks_nothing_and_neither_tracker_loses_the_other(new_page):
    page, asked = new_page(viewport={"width": 360, "height": 560}), []
    page.on("request", lambda request: request.method == "POST" and asked.append(request.url))
    page.goto("/tracker")
    check_accessible(page)
    page.press("#quick-deal", "Enter")
    page.keyboard.type("aa229k\n1m2\n")
    page.keyboard.press("ArrowLeft")
    page.keyboard.type("3")
    verdict = "Cannot be truethree TwosYou laid two Twos in this pile, so anybody else has two at most."
    expect(page.locator("#quick-word")).to_contain_text(verdict)
    assert page.evaluate("document.documentElement.scrollHeight") == 560
    check_accessible(page)
    assert asked == []

    page.get_by_role("button", name="Full tracker").press("Enter")
    page.press("#start", "Enter")
    expect(page.locator("#game")).to_be_visible()
    Tapper(page).cards("A 2 3 4 5 6 7 8 9 10 J Q K")
    page.reload()
    Tapper(page).menu("Quick count")
    other = page.context.new_page()
    other.goto("/tracker")
    expect(other.locator("#quick-word")).to_contain_text(verdict)
    other.keyboard.type("u")
    expect(page.locator("#quick-claims li")).to_have_count(2)
    page.get_by_role("button", name="Full tracker").press("Enter")
    assert Tapper(page).lines() == ["You hold A 2 3 4 5 6 7 8 9 10 J Q K"]


def test_a_count_that_was_stored_opens_whole_and_a_broken_one_gives_way(new_page):
    kept = (HERE / "quick-1.json").read_text(encoding="utf-8")
    page = open_page(new_page, "/tracker", {"idoubtit.1.quick-count": kept})
    expect(page.locator("#quick-word")).to_contain_text("1 of 2 cards")
    page.keyboard.type("9")
    expect(page.locator("#quick-word")).to_contain_text("You now hold 3 cards")
    expect(page.locator("#quick-claims .sr-only")).to_have_text(
        ["two Queens, by me", "five Kings, which cannot be true"]
    )
    broken = json.dumps(json.loads(kept) | {"steps": 7})
    page.evaluate("broken => localStorage.setItem('idoubtit.1.quick-count', broken)", broken)
    page.reload()
    expect(page.locator("#quick-deal")).to_have_text("Start counting")
