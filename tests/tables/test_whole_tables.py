"""Whole games at a table, under any rules, with no sockets and no clock."""

from collections import Counter

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from idoubtit import CheatError, record
from idoubtit.game.movements import Place
from idoubtit.game.rules import PRESETS, SETTINGS
from idoubtit.game.suits import ranks_of, with_suits
from idoubtit.study.tally import Tallier, Tally
from idoubtit.tables import client_state, commands, entries
from idoubtit.tables.awards import awards
from idoubtit.tables.moves import set_lesson
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.settings import Settings
from idoubtit.tables.table import Table
from tests.tables.evening import Evening, told

house_rules = st.fixed_dictionaries(
    {"play-limit": st.just(40)},
    optional={
        key: st.sampled_from([*each.words, *each.numbers[:4]])
        for key, each in SETTINGS.items()
        if key != "play-limit"
    },
)


def test_a_log_names_every_setting():
    opened, *_, dealt, _ = map(entries.decode, Evening(0, 3).log)
    assert list(opened.settings.rules) == list(dealt.rules) == list(SETTINGS)


def evening_for(*args, **chosen):
    try:
        return Evening(*args, **chosen)
    except CheatError:
        assume(False)


@settings(max_examples=60)
@given(st.integers(), st.integers(2, 10), st.sampled_from(list(PRESETS)), house_rules)
def test_suits_follow_the_referee_and_the_log_gives_the_same_table(seed, players, preset, rules):
    evening = evening_for(seed, players, preset=preset, rules=rules, turn_clock=10)
    round = evening.table.round
    while not round.game.over:
        evening.wait()
        layout, game = round.layout, round.game
        pile, stock = layout[Place.LAST_PLAY] + layout[Place.BENEATH], layout[Place.STOCK]
        assert [tuple(ranks_of(hand)) for hand in round.hands] == [game.hand(seat) for seat in range(players)]
        assert (tuple(sorted(ranks_of(pile))), tuple(ranks_of(stock))) == (game.pile, game.stock)
        in_play = Counter(card for place in (*round.hands, pile, stock) for card in place)
        assert in_play <= Counter(with_suits(game.deck))
    assert told(evening.reloaded()) == told(evening.table)
    counts = round.tallier.read_on()
    assert counts == Tallier(game).read_on()
    for mine, award in zip(counts, awards(counts), strict=True):
        assert mine.bluffs == mine.caught + mine.got_away
        assert award.name == "took_part" or getattr(mine, award.name) == award.times > 0


@settings(max_examples=60)
@given(st.integers(), st.integers(2, 10), st.sampled_from(list(PRESETS)), house_rules)
def test_practice_has_a_forced_bluff_and_a_call_each_way(seed, players, preset, rules):
    evening = evening_for(seed, players, preset=preset, rules=rules, practice=True)
    round = evening.table.round
    while (step := set_lesson(round)) is not None:
        game = round.game
        if game.turn == 0:
            assert (step.name == "bluff") == set(game.hand(0)).isdisjoint(game.may_claim)
            face = next(face for face in round.hands[0] if ranks_of([face]) == list(step.claim.cards))
            evening.ask(commands.Claim, rank=str(step.claim.rank), cards=[face])
        elif 0 in round.waiting():
            right, wrong = (commands.Call, commands.LetGo)[:: 1 if step.caller == 0 else -1]
            with pytest.raises(Refusal, match="step of the practice"):
                evening.ask(wrong)
            evening.ask(right)
        else:
            evening.wait()
    shown = [event for event in client_state.events_since(round, 0, None) if event["type"] == "shows"]
    assert [event["lie"] for event in shown] == [True, False]
    assert shown[0]["seat"] == 0


def test_a_bots_timing_does_not_depend_on_the_cards():
    def delays(seed):
        evening = Evening(seed, 3, first="rotate", turn_clock=10)
        evening.wait()
        claimed, count = evening.now, evening.table.round.game.pile_size
        evening.wait()
        return count, claimed, evening.now

    found = {delays(seed) for seed in range(20)}
    assert len(found) == len({count for count, *_ in found})


def test_a_log_from_a_newer_release_is_refused():
    with pytest.raises(Refusal, match="newer release"):
        Table(entries.Opened(entries.LOG_FORMAT + 1, Settings(), False, False))


def test_the_tally_counts_a_known_game():
    game = record.read_game(
        """hand-size: 3
        players: Ann, Ben
        Ann holds A 5 6
        Ben holds 7 8 K
        Ann claims one Ace with A
        Ben calls
        Ben claims two Twos with 7 8
        Ann claims one Three with 5
        Ben calls"""
    )
    assert Tallier(game).read_on() == [
        Tally(truths=1, bluffs=1, caught=1, doubted_wrongly=1, biggest_pile=3, cards_played=2),
        Tally(
            bluffs=1,
            got_away=1,
            calls_right=1,
            calls_wrong=1,
            biggest_bluff=2,
            biggest_pile=1,
            cards_played=2,
        ),
    ]
