"""Hints and the chance of a lie, at a live table and at a real one."""

from statistics import fmean

import pytest

from idoubtit import Game, Rules, View, events
from idoubtit.bots.advice import hint, lie_chance
from idoubtit.bots.advice.calls import why_false
from idoubtit.bots.advice.stakes import hand_size, pile_size
from idoubtit.bots.registry import built_in
from idoubtit.record.seat import SeatReader
from tests.bots.test_levels import turns


def seen(text):
    reader = SeatReader()
    for line in f"players: Ann, Ben, Cy, Di\nme: Ann\n{text}".splitlines():
        reader.feed(line)
    return reader.view


def test_a_hint_with_nothing_to_decide_says_so():
    advice = hint(Game(seed=0).view(2))
    assert (advice.move, advice.call) == (None, None)


def test_a_claim_that_my_hand_disproves_is_certainly_a_bluff():
    view = seen("first: Ben\nAnn holds A A A 2 3 4 5 6 7 8 9 10 J\nBen claims two Aces")
    assert lie_chance(view) == 1
    assert str(why_false(view)) == "You hold three Aces, so this must be a bluff."
    assert "must be a bluff" in hint(view).reason


@pytest.mark.parametrize(
    ("settings", "hand", "most", "reason"),
    [
        ("wild: jokers", "A A 3", 4, "You hold two Aces"),
        ("wild: jokers", "A Joker 3", 4, "You hold one Ace and one Joker"),
        ("wild: twos", "2 2 2", 5, "You hold three Twos"),
        ("wild: jokers", "3 4 5", 6, "There are not that many Aces and wild cards"),
        ("discard: fours", "3 4 5", 3, "No hand keeps four Aces"),
        (
            "discard: fours\nwild: jokers",
            "3 4 5",
            5,
            "No hand keeps four Aces and there are too few wild cards",
        ),
        (
            "discard: fours\ndecks: 2\nDi discards four Aces",
            "A A 3",
            2,
            "The discards leave them too few Aces",
        ),
    ],
)
def test_too_many_allows_for_wild_cards_and_discards(settings, hand, most, reason):
    def after(count):
        header = f"first: Ben\nhand-size: 8\nmax-cards: any\n{settings}"
        return seen(f"{header}\nAnn holds {hand} 6 7 8 9 10\nBen claims {count} Aces")

    assert lie_chance(after(most)) < 1 == lie_chance(after(most + 1))
    assert str(why_false(after(most + 1))) == f"{reason}, so this must be a bluff."
    assert "must be" not in hint(after(most)).reason


def test_players_who_were_counted_out_can_come_back_in():
    lines = ["hand-size: 1", "places: 3", "Ann claims one Ace"]
    for name, after, rank in (
        ("Ben", "Ann", "Two"),
        ("Cy", "Ben", "Three"),
        ("Di", "Cy", "Four"),
        ("Ann", "Di", "Five"),
    ):
        lines += [f"{name} claims one {rank}", f"{after} has 3"]
    view = seen("\n".join([*lines, "Ben claims one Six"]))
    assert sum(isinstance(event, events.GoesOut) for event in view.events) == len(view.players)
    assert 0 < lie_chance(view) < 1


@pytest.mark.parametrize(
    "before",
    [
        "Ann claims one Ace",
        "Ann claims two Aces\nDi calls\nAnn shows a lie",
        "Ann claims one Ace with K\nBen claims one Two\nAnn calls\nBen shows the truth\nmissed some",
        "Ann claims four Aces\nBen resumes on Twos",
    ],
)
def test_a_real_table_with_gaps_still_gets_a_guess(before):
    one, four = (lie_chance(seen(f"{before}\nBen claims {count} Twos")) for count in (1, 4))
    assert 0 < one < four < 1


def test_an_event_of_a_later_release_is_ignored():
    class Novelty(events.Event, frozen=True):
        pass

    plain, odd = (seen("Ann claims one Ace\nBen claims three Twos") for _ in range(2))
    odd.events.insert(1, Novelty())
    assert lie_chance(odd) == lie_chance(plain)


def test_no_hint_is_made_up_for_a_hand_that_was_not_entered():
    assert hint(View("classic", 4, 0)).move is None


@pytest.mark.parametrize("rivals", [("casual",) * 3, ("honest", "decoy", "casual"), ("expert",) * 3])
def test_the_guess_beats_the_base_rate_and_is_about_right_on_average(rivals):
    guesses = []
    for seed in range(12):
        game = Game(Rules(("classic", "adjacent", "dynamic", "same-rank")[seed % 4], places=1), 4, seed=seed)
        bots = [built_in(name, seed) for name in ("sharp", *rivals)]
        for move in turns(game, bots, 60):
            if 0 in game.callers:
                guesses.append((lie_chance(game.view(0)), move.lie))
    base = fmean(lie for _, lie in guesses)
    assert fmean(chance for chance, _ in guesses) == pytest.approx(base, abs=0.12)
    assert fmean((chance - lie) ** 2 for chance, lie in guesses) < 0.85 * base * (1 - base)


def _guess_after(reveals, claim, hand):
    """At Ben's last claim, when Ann has turned over each of his others."""
    lines = ["rules: same-rank", "decks: 2", "players: Ann, Ben", "me: Ann", "first: Ben", "hand-size: 12"]
    lines += ["next-after-call: left", *(["Ann holds A A A A 2 2 2 2 3 3 3 3"] if hand else [])]
    for rank, shown in reveals:
        lines += [f"Ben claims one {rank}", "Ann calls", f"Ben shows {shown}"]
        lines += [f"Ann takes {shown}" if shown == rank else "Ben takes"]
        lines += [
            "Ann claims one King" + " with A" * hand,
            "Ben calls",
            "Ann shows A",
            "Ann takes" + " A" * hand,
        ]
    reader = SeatReader()
    for line in (*lines, f"Ben claims {claim}"):
        reader.feed(line)
    return lie_chance(reader.view)


@pytest.mark.parametrize("hand", [True, False])
def test_the_guess_learns_that_somebody_always_lies(hand):
    ranks = ("5", "6", "7", "8", "9", "10", "J")
    fresh, honest = (_guess_after([(rank, rank) for rank in some], "one Queen", hand) for some in ((), ranks))
    liar = _guess_after([(rank, "4") for rank in ranks], "one Queen", hand)
    assert honest < fresh < 0.6 and liar > 0.9


@pytest.mark.parametrize("liar", ["decoy", "liar"])
def test_a_constant_liar_is_seldom_trusted_with_a_lie_after_five_reveals(liar):
    lies = []
    for seed, preset in enumerate(("classic", "adjacent", "same-rank") * 8):
        game = Game(Rules(preset), 3, seed=seed)
        for move in turns(game, [built_in(name, seed) for name in ("casual", "calls-often", liar)], 120):
            view = game.view(0)
            shown = sum(isinstance(event, events.Shows) and event.seat == 2 for event in view.events)
            if 0 in game.callers and view.open_claim.seat == 2 and shown >= 5 and move.lie:
                lies.append(lie_chance(view))
    assert len(lies) > 100 and fmean(chance < 0.2 for chance in lies) < 0.01


def test_sizes_under_hidden_extras_count_mine_and_allow_for_the_others():
    game = Game(Rules(hidden_extras=2), 3, seed=0)
    for seat, (laid, said) in enumerate([(6, 4), (2, 2), (4, 4)]):
        game.settle()
        game.claim(game.may_claim[0], game.hand(seat)[:laid], said)
    view = game.view(0)
    assert str(pile_size(view, top_is_true=True).at_least("hint_too_risky")).endswith(
        "a wrong call takes at least 12 cards."
    )
    assert (pile_size(view, top_is_true=True), pile_size(view)) == ((12, 14), (12, 16))
    assert [hand_size(view, seat) for seat in range(3)] == [(12, 12), (13, 15), (11, 13)]


def test_a_hint_comes_after_my_extras_have_left_with_a_pile_that_was_put_aside():
    game = Game(Rules("same-rank", hidden_extras=2), 2, seed=0)
    game.claim("A", game.hand(0)[:3], 1)
    game.settle()
    game.pass_turn()
    game.pass_turn()
    assert hint(game.view(0)).move is not None
