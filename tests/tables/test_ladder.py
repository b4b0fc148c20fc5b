"""Rungs and their goals, the daily deal, and matches from before rungs had goals."""

from datetime import date
from hashlib import sha256
from pathlib import Path

import pytest
from msgspec import structs

from idoubtit import Game, Rules
from idoubtit.api.keepsake import keepsake
from idoubtit.bots.basics import true_ranks
from idoubtit.bots.rivals.cast import CAST
from idoubtit.game.rules import PRESETS
from idoubtit.record.full import read_with_suits
from idoubtit.tables import client_state, commands, entries
from idoubtit.tables.decide import decide
from idoubtit.tables.ladder.goals import Attempt, Goal
from idoubtit.tables.ladder.rungs import RUNGS
from idoubtit.tables.members import hash_token
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.seating import open_table
from idoubtit.tables.table import Table
from idoubtit.words import message
from tests.tables.evening import TOKEN, Evening, told

DAY_MS = 86_400_000


def standing(goal, moves, mine="A A 3 5 5 9", theirs="2 4 4 7 8 K", **rules):
    """Each move is a rank, the cards laid, and `!` if it is called."""
    hands = [mine.split(), theirs.split()]
    game, attempt = Game(Rules(hand_size=len(hands[0]), **rules), 2, hands=hands), Attempt(goal)
    for move in moves.split(", "):
        assert attempt.verdict is None
        rank, *cards = move.rstrip("!").split()
        game.claim(rank, cards)
        before = attempt.done
        attempt.follow(game)
        assert attempt.done == before
        game.call(game.callers[0]) if move.endswith("!") else game.settle()
        attempt.follow(game)
    return attempt.done, attempt.slips, attempt.verdict


@pytest.mark.parametrize(
    ("goal", "moves", "expected"),
    [
        (Goal("catch", 2, 1, slips=1), "A A A, 2 K!, 3 3, 4 8!", (2, 0, "met")),
        (Goal("catch", 2, 1, slips=1), "A 9!, 2 K, 3 3, 4 4 4!", (0, 1, "slips")),
        (Goal("bait", 2, plays=3), "A A A!, 2 2, 3 3!", (2, 0, "met")),
        (Goal("bait", 2, plays=3), "A A A, 2 2, 3 9!", (0, 1, "plays")),
        (Goal("shed", 3, slips=1), "A A 9, 2 2, 3 5 5", (3, 0, "met")),
        (Goal("shed", 3, slips=1), "A A 9, 2 2, 3 5 5!", (1, 1, "slips")),
        (Goal("row", 2, finish="win"), "A A A 9, 2 2, 3 3, 4 4, 5 5 5!", (0, 0, "too-soon")),
        (Goal("row", 2, finish="win"), "A A A 9, 2 2, 3 3 5, 4 4, 5 5!", (2, 0, "met")),
        (Goal(finish="truth"), "A A A 9, 2 2, 3 3, 4 4, 5 5 5!", (0, 0, "met")),
        (Goal(finish="truth"), "A A A 5 5, 2 2, 3 3 9", (0, 0, "wrong-finish")),
        (Goal(slips=1, finish="win"), "A A, 2 2 7 8 K, 3 3, 4 4 4!", (0, 0, "beaten")),
        (Goal(slips=1, finish="win"), "A A, 2 2!", (0, 1, "slips")),
    ],
)
def test_a_goal_is_judged_as_each_claim_is_settled(goal, moves, expected):
    assert standing(goal, moves) == expected


def test_only_a_wild_card_in_the_last_play_is_a_wild_finish():
    for moves, verdict in [("A A, 3 K, 4 2!", "met"), ("A 2, 3 K, 4 A", "wrong-finish")]:
        assert standing(Goal(finish="wild"), moves, "A 2", "K K", wild="twos")[2] == verdict


def test_a_standing_does_not_depend_on_unseen_cards():
    assert {standing(Goal("catch", 2, 1, slips=1), f"A A, 2 {card}") for card in "2K"} == {(0, 0, None)}


def test_the_rungs_meet_every_rival_and_every_preset_and_have_their_words():
    assert list(RUNGS) == [*CAST, "experts"]
    assert {RUNGS[rival].preset for rival in CAST} == set(PRESETS)
    for name, rung in RUNGS.items():
        assert name in (*rung.rivals, "experts")
        assert rung.goal.rival is None or rung.rivals[rung.goal.rival - 1] == name
        assert str(message(f"rung_{name}.lesson")) and str(message(f"ladder_rules_{rung.preset}"))


def play(evening, calls=lambda round: False, restart=False):
    """One card at a time, and a true one if there is any."""
    for seat in range(1, len(evening.table.lineup)):
        evening.table.round.bot(seat).random = evening.random
    while (round := evening.table.playing) is not None:
        if round.game.turn == 0:
            ranks, hand = true_ranks(round.game.view(0)) or round.game.may_claim, round.hands[0]
            card = next((each for each in hand if each[:-1] == str(ranks[0])), hand[0])
            if round.game.may_draw and round.game.claims_settled % 5 == 4:
                evening.ask(commands.Draw)
            else:
                evening.ask(commands.Claim, rank=str(ranks[0]), cards=[card])
            if restart and round.game.claims_settled % 3 == 0:
                evening.table = evening.reloaded()
        elif round.waiting():
            evening.ask(commands.Call if calls(round) else commands.LetGo)
        else:
            evening.wait()
    return evening.table.round


def is_a_bluff(round):
    return any(card[:-1] != str(round.game.open_claim.rank) for card in round.laid)


def every_third(round):
    return round.game.claims_settled % 3 == 1


@pytest.mark.parametrize("rung", CAST)
def test_a_rung_ends_with_its_verdict_and_its_log_and_record_agree(rung):
    evening = Evening(1, [], challenge=rung, coach=True, rules={"hand-size": 1})
    round = play(evening, every_third)
    kept = keepsake(evening.table, round)
    assert (kept.helped, kept.preset, kept.challenge.id) == (False, RUNGS[rung].preset, rung)
    assert round.attempt.verdict is not None
    assert (kept.rung == rung) == (round.attempt.verdict == "met")
    assert read_with_suits(kept.record)[0].places == round.game.places
    assert told(evening.reloaded()) == told(evening.table)


def test_the_first_rung_needs_calls_and_ends_on_the_third_catch():
    assert play(Evening(2, [], challenge="pip"), lambda round: not round.game.sizes[1]).attempt.done == 0
    evening = Evening(2, [], challenge="pip")
    round = play(evening, is_a_bluff)
    assert (round.tallier.read_on()[0].calls_right, round.game.out) == (3, [])
    assert keepsake(evening.table, round).rung == "pip"
    for kind, *fields in [(commands.Leave,), (commands.Join, "Ann"), (commands.Deal, 2)]:
        evening.add(host(evening, kind, *fields))
    assert evening.table.round.game.players == ("Ann", "Pip")
    assert client_state.seat_state(evening.table, evening.table.round, 0)["goal"]["done"] == 0


def test_a_claim_that_the_goal_turns_on_waits_for_an_answer():
    def passes(round):
        assert "unasked" not in client_state.game_state(evening.table, round)
        return is_a_bluff(round)

    evening = Evening(2, [], challenge="pip", window=0)
    assert play(evening, passes).attempt.verdict == "met"


def host(evening, kind, *fields):
    return decide(evening.table, hash_token(TOKEN), kind("id", *fields), 0, evening.random)


def daily(seed, day, **options):
    now = (date.fromisoformat(day) - date(1970, 1, 1)).days * DAY_MS
    return Evening(seed, [], challenge=f"daily-{day}", now=now, **options)


@pytest.mark.parametrize("day", [f"2027-03-0{day}" for day in range(1, 7)])
def test_the_same_moves_meet_the_same_replies_whatever_the_host_and_however_often_it_restarts(day):
    games = []
    for seed, pace in enumerate(("normal", "fast")):
        evening = daily(seed, day, pace=pace)
        round = play(evening, every_third, restart=bool(seed))
        games.append((round.cards_of, round.notes, round.game.players[1:]))
    assert games[0] == games[1]


def test_a_days_deal_is_the_same_in_every_release():
    rounds = [daily(0, f"2027-03-0{day}").table.round for day in range(1, 7)]
    assert {round.game.rules.preset for round in rounds} == set(PRESETS)
    deals = repr([(round.game.rules.preset, round.game.players[1:], round.cards_of) for round in rounds])
    assert sha256(deals.encode()).hexdigest()[:16] == "da431b931ad6e082"


def test_a_second_try_has_the_same_cards_and_does_not_count():
    first, again = (daily(0, "2027-03-01", again=each).table.round for each in (False, True))
    assert (first.hands, first.second_try, again.second_try) == (again.hands, False, True)


@pytest.mark.parametrize(
    ("wanted", "why"),
    [
        ({"challenge": "daily-1970-01-03"}, "today is 1970-01-01"),
        ({"challenge": "daily-19700101"}, "no daily deal"),
        ({"challenge": "wren"}, "not a rung"),
        ({"challenge": "daily-1970-01-01", "mode": "friends"}, "one person alone"),
        ({"challenge": "daily-1970-01-01", "mode": "family"}, "one person alone"),
        (
            {"challenge": "pip", "players": [commands.NewPlayer(), commands.NewPlayer(bot="easy")]},
            "own rivals",
        ),
    ],
)
def test_what_cannot_be_opened(wanted, why):
    request = commands.NewTable(TOKEN, **{"players": [commands.NewPlayer()], "mode": "solo"} | wanted)
    with pytest.raises(Refusal, match=why):
        open_table(request, 0, None)


def test_nobody_else_can_sit_at_a_daily_deal_and_only_its_pace_can_change():
    evening = daily(0, "2027-03-01")
    settings = evening.table.settings
    for refused in [
        (commands.Lock, False),
        (commands.AddBot,),
        (commands.Remove, evening.table.lineup[1].id),
        (commands.LastRound, 1),
        *((commands.Configure, structs.replace(settings, **{each: True})) for each in ("coach", "face_up")),
    ]:
        with pytest.raises(Refusal, match="keeps its own rules"):
            host(evening, *refused)
    with pytest.raises(Refusal, match="locked"):
        decide(evening.table, hash_token("b" * 22), commands.Join("id", "Ben"), 0, evening.random)
    evening.add(host(evening, commands.Configure, structs.replace(settings, pace="fast", window=2)))
    play(evening)
    with pytest.raises(Refusal, match="dealt once"):
        host(evening, commands.Deal, 2)


def from_log(name, change=lambda line: line):
    lines = (Path(__file__).parent / name).read_text(encoding="utf-8").splitlines()
    opened, *rest = (entries.decode(change(line)) for line in lines)
    table = Table(opened)
    for entry in rest:
        table.apply(entry)
    return keepsake(table, table.round)


def test_a_stored_rung_is_judged_by_the_goal_that_it_was_played_for():
    assert from_log("rung.log.jsonl").rung == "pip"


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("", "", ("pip", None)),
        ('"match":2', '"match":2,"coach":true', (None, "helped")),
        ('"max-cards":4', '"max-cards":5', (None, "rules")),
        ('"match":2', '"match":1', (None, None)),
        ('"locked":true', '"locked":true,"ladder":2', (None, None)),
    ],
)
def test_a_match_from_the_first_ladder_counts_as_it_did(before, after, expected):
    kept = from_log("first-ladder.log.jsonl", lambda line: line.replace(before, after))
    assert (kept.rung, kept.bar) == expected
