"""Seeded sessions at the page, under rules of every kind, and what must hold after every tap.

Set IDOUBTIT_SESSIONS to hunt through more than usual.
"""

import os
from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from bench.common.tracker_games import TABLES, leave_out, play, random_table
from idoubtit.game import IllegalMove
from idoubtit.game.events import Calls, Claims, Draws, Holds, Shows, Takes
from idoubtit.game.view import settled
from idoubtit.record import write
from idoubtit.record.seat import SeatReader
from tests.tracker.slips import entries_of, view_of
from tests.tracker.tapping import as_entered

SEEDS = range(int(os.environ.get("IDOUBTIT_SESSIONS", "0"))) or [2, 10, 12, 15, 19, 20, 23]
"""As a rule, one table for each preset, and one with wild cards, discards and hidden extras together."""


def table_for(seed):
    return TABLES[seed] if seed < len(TABLES) else random_table(Random(seed))


def as_the_server_reads(record):
    reader = SeatReader()
    for line in record.splitlines():
        reader.feed(line)
    return settled(reader.view)


def check(model, rules, players):
    """The numbers on the screen can be, and each dead key has its reason."""
    assert all(key["press"] is True or key["press"]["why"] for key in model.keys.values())
    assert any(key["press"] is True for key in model.keys.values())
    if model.screen["word"]["look"] in ("wrong", "changing") or any(
        row["wrong"] for row in model.screen["log"]
    ):
        return
    sizes = [int(size.lstrip("~")) if size[-1].isdigit() else None for size in model.sizes()]
    in_play = len(rules.deck_for(players).cards) - 4 * model.export().count(" discards ")
    assert sum(filter(None, sizes)) <= in_play, model.sizes()
    if model.screen["ranks"]["rows"][1]["cells"] and sizes[0] is not None:
        assert model.in_hand() <= sizes[0]


def any_tap(model, random, players):
    """Does anything that the page lets one do. True if that was to take a fix which it offered."""
    kind, live = random.randrange(100), [key for key in model.keys if model.is_live(key)]
    if ("Not changed" in model.title and {"shift", "cut"} & set(model.offers)) or "keep" in model.offers:
        model.offer(random.choice([key for key in model.offers if key != "entries"]))
        return True
    if fixes := [key for key in live if key.startswith("slip-")]:
        model.tap(random.choice([*fixes, "done"]))
        return True
    if kind < 4 and model.screen["log"]:
        model.change(random.choice(model.screen["log"])["at"])
    elif kind < 8:
        model.run(random.choice(["edit-hand", "edit-hand", "who-starts", "add-discard", "hide"]))
    elif kind < 12 and model.screen["word"]["look"] != "changing":
        seat, rank = random.randrange(players), random.choice([None, 1, 7, 13])
        size = random.randrange(random.choice([3, 15, 30]))
        model.do(
            *random.choice([("count", seat, size)] * 4 + [("gap", seat, rank, True), ("jump", seat, rank)])
        )
    elif kind < 13:
        model.read(model.export())
    elif kind < 20 and model.screen["tray"] and model.tray():
        model.put_back(random.choice(model.tray()))
    elif kind < 26 and model.offers:
        model.offer(random.choice(model.offers))
    elif kind < 50:
        model.do("tap", "keys", random.choice(model.controls["actions"])["id"])
    else:
        at_the_end = model.screen["word"]["look"] != "changing"
        model.do("tap", "keys", random.choice(list(model.keys)))
        assert not (at_the_end and "Not changed" in model.title and not model.offers)
    return False


@pytest.mark.parametrize("seed", SEEDS)
def test_whatever_is_tapped_the_page_stays_true_to_itself(model, seed):
    (rules, players), random = table_for(seed), Random(seed)
    view = leave_out(play(rules, players, seed, random.choice([0, 4, 12]))[0], seed, 0.15)
    model.read(write(view))
    for _ in range(150):
        before = model.export()
        if any_tap(model, random, players):
            assert "Not changed" not in model.title
        check(model, rules, players)
        if model.export() != before:
            after = as_the_server_reads(model.export())
            assert [seat["next"] for seat in model.screen["seats"]] == [
                at == after.turn for at in range(players)
            ]


@pytest.mark.parametrize("seed", SEEDS)
def test_with_cards_skipped_and_hands_checked_no_true_claim_is_accused(model, seed):
    (rules, players), random = table_for(seed), Random(seed)
    game, lies = play(rules, players, seed, 25)
    true = as_entered(entries_of(game))
    busy = [
        replace(event, cards=None) if isinstance(event, Claims | Takes) and random.random() < 0.4 else event
        for event in true
    ]
    lie = dict(
        zip(
            (at for at, event in enumerate(true) if isinstance(event, Claims) and event.seat),
            lies,
            strict=True,
        )
    )
    entered = []
    for at, event in enumerate(busy):
        entered.append(event)
        if at not in lie or random.random() < 0.6:
            continue
        model.read(write(view_of(game, entered)))
        if hand := view_of(game, true[: at + 1]).hand:
            model.edit_hand(hand)
            assert model.screen["tray"] is None, model.title
            if model.title == "Which entry was wrong?":
                model.tap("done")
            assert model.in_hand() == len(hand)
        for _ in ("offline", "online"):
            check(model, rules, players)
            assert model.heading() != "These entries do not fit"
            assert lie[at] or model.heading() != "Cannot be true"
            model.answered()


@pytest.mark.parametrize("seed", SEEDS)
def test_after_a_missed_call_counting_each_hand_brings_the_page_back(model, seed):
    rules, players = table_for(seed)
    game, _ = play(rules, players, seed, 12)
    true = as_entered(entries_of(game))
    ends = [at + 3 for at, event in enumerate(true[:-2]) if isinstance(event, Calls) and true[at + 2].seat]
    for end in ends:
        real = view_of(game, true[:end])
        if real.over or real.out or rules.hidden_extras:
            continue
        model.read(write(view_of(game, true[: end - 3])))
        for seat in range(1, players):
            model.do("count", seat, real.sizes[seat])
            check(model, rules, players)
        assert model.sizes()[:-1] == list(map(str, real.sizes))


def with_other_cards(game, entries, random):
    """The same game as the table saw it, with two kinds changed round in all my cards that nobody saw."""
    one, other = random.sample(list(game.deck.ranks), 2)
    swap = {one: other, other: one}
    changed = []
    for at, event in enumerate(entries):
        seen = isinstance(event, Claims) and any(isinstance(each, Shows) for each in entries[at + 1 : at + 3])
        if isinstance(event, Holds | Claims | Takes) and event.cards and not seen:
            event = replace(event, cards=tuple(sorted(swap.get(card, card) for card in event.cards)))
        elif isinstance(event, Draws) and event.card:
            event = replace(event, card=swap.get(event.card, event.card))
        changed.append(event)
    return changed


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_shown_or_sent_depends_on_a_hidden_hand(new_model, seed):
    (rules, players), random = table_for(seed), Random(seed)
    game, _ = play(rules, players, seed, 10)
    true, compared = as_entered(entries_of(game)), 0
    for end in range(1, len(true) + 1):
        try:
            views = [view_of(game, each) for each in (true[:end], with_other_cards(game, true[:end], random))]
        except IllegalMove:
            continue
        if rules.discard != "none" and any(
            max(Counter(view.hand).values(), default=0) >= 4 for view in views
        ):
            continue
        pair = [new_model().read(write(view)).do("run", "hide") for view in views]
        as_the_server_reads(pair[0].told["asked"])
        for _ in range(3):
            assert pair[0].screen == pair[1].screen
            assert pair[0].told["asked"] == pair[1].told["asked"]
            # A play that is turned over is for all to see.
            shows = (
                "show",
                "call",
                "truth",
                "lie",
                *(("card", "done") if rules.last_play == "face-up" else ()),
            )
            key = random.choice([key for key in pair[0].keys if not key.startswith(shows)])
            for each in pair:
                each.do("tap", "keys", key)
        compared += views[0].hand != views[1].hand
    assert compared
