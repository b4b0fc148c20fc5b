"""Rivals, talk, matches, skipping and face-up games, at a table with no sockets and no clock."""

from collections import Counter

import pytest

from idoubtit import record
from idoubtit.bots.rivals.talk import telling_remarks
from idoubtit.record.writer import write_with_suits
from idoubtit.study.highlights import Highlight, Highlighter
from idoubtit.tables import client_state, commands, deadlines, entries
from idoubtit.tables.decide import decide
from idoubtit.tables.members import hash_token
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.settings import Settings
from tests.tables.evening import TOKEN, Evening, told


def command(evening, kind, *fields):
    request = kind(str(len(evening.log)), *fields)
    evening.add(decide(evening.table, hash_token(TOKEN), request, evening.now, evening.random))


def play_out(evening):
    while evening.table.playing:
        evening.wait()


def test_a_rival_keeps_its_name_and_face_and_a_namesake_gets_a_number():
    lineup = Evening(0, ["pip", "athena", "athena", "casual"]).table.lineup[1:]
    assert [(each.name, each.avatar, each.level, each.rival) for each in lineup[:3]] == [
        ("Pip", "rabbit", "easy", "pip"),
        ("Athena", "owl", "expert", "athena"),
        ("Athena 2", "owl", "expert", "athena"),
    ]
    assert (lineup[3].name.lower(), lineup[3].rival) == (lineup[3].avatar, None)


def test_remarks_are_logged_moves_and_only_a_tell_comes_twice_in_a_game():
    evening = Evening(1, ["pip", "rex", "vesper"], turn_clock=10, first="rotate")
    evening.ask(commands.Claim, rank="A", cards=evening.table.round.hands[0][:1], remark="call-it")
    for number in (2, 3, 4):
        play_out(evening)
        said = [
            each["remark"]
            for each in client_state.events_since(evening.table.round, 0, None)
            if "remark" in each
        ]
        for remark, times in Counter(said).items():
            tell = set(telling_remarks(remark.split("-")[0])) if times > 1 else set()
            assert times == 1 or (remark in tell and tell <= set(said))
        assert len(said) > 3
        assert ("call-it" in said) == (number == 2)
        assert told(evening.reloaded()) == told(evening.table)
        command(evening, commands.Deal, number)


def test_a_match_ends_and_the_next_deal_begins_another():
    evening = Evening(2, ["pip", "rex"], turn_clock=10, match=2, rules={"hand-size": 3})
    table = evening.table
    play_out(evening)
    while not table.match.winners:
        assert max(member.match_wins for member in table.lineup) == 1
        command(evening, commands.Deal, table.games + 1)
        play_out(evening)
    (champion,) = table.match.winners
    assert (champion.match_wins, table.match.games) == (2, table.games)
    assert client_state.table_state(evening.reloaded())["match"]["winners"] == [champion.id]
    command(evening, commands.Deal, table.games + 1)
    assert (table.match.winners, champion.match_wins, champion.wins) == ([], 0, 2)


@pytest.mark.parametrize(("wins", "kept"), [(5, 1), (1, 0), (0, 0)])
def test_a_new_target_keeps_the_wins_unless_it_has_been_reached(wins, kept):
    evening = Evening(2, ["pip", "rex"], turn_clock=10, match=3, rules={"hand-size": 3})
    play_out(evening)
    command(evening, commands.Configure, Settings(match=wins))
    command(evening, commands.Deal, 2)
    assert sum(member.match_wins for member in evening.table.lineup) == kept


def once_i_am_out():
    for seed in range(100):
        evening = Evening(seed, ["pip"] * 3, preset="verish", turn_clock=10)
        with pytest.raises(Refusal, match="while a person is still in"):
            command(evening, commands.Skip, 1)
        while evening.table.playing and not evening.table.round.game.out:
            evening.wait()
        if evening.table.round.game.out == [0]:
            return evening
    raise AssertionError("Ann never won")


def test_a_skipped_game_is_played_out_in_no_time():
    evening = once_i_am_out()
    command(evening, commands.Skip, 1)
    with pytest.raises(Refusal, match="already ending"):
        command(evening, commands.Skip, 1)
    before = evening.now
    play_out(evening)
    assert (evening.now, len(evening.table.round.game.out)) == (before, 3)


def test_and_cannot_go_on_for_ever(monkeypatch):
    monkeypatch.setattr(deadlines, "SKIPPED_CLAIMS", 1)
    evening = once_i_am_out()
    command(evening, commands.Skip, 1)
    before = evening.table.round.game.claims_settled
    play_out(evening)
    assert evening.table.round.game.claims_settled == before + 1 + 3


def test_a_face_up_game_is_whole_shows_every_hand_and_hurries_nobody():
    table = Evening(0, 4, face_up=True, turn_clock=10).table
    state = client_state.game_state(table, table.round)
    assert ([len(hand) for hand in state["hands"]], state["lesson"], state["until"]) == ([13] * 4, None, None)
    hidden = Evening(0, 4).table
    assert "hands" not in client_state.game_state(hidden, hidden.round)


def test_a_log_names_the_newer_settings_only_where_they_are_used():
    assert not {"shout", "match", "face_up"} & set(entries.encode(entries.Configured(Settings())).split('"'))


def test_the_highlights_of_a_known_game():
    game = record.read_game(
        """hand-size: 5
        players: Ann, Ben
        Ann holds A 5 5 6 9
        Ben holds 7 8 K K Q
        Ann claims one Ace with A
        Ben claims two Twos with 7 8
        Ann claims one Three with 6
        Ben claims one Four with K
        Ann calls
        Ann claims two Fives with 5 5
        Ben calls"""
    )
    assert Highlighter(game).read_on() == [
        Highlight("bluff", play=4, caller=None, pile=3),
        Highlight("catch", play=8, caller=0, pile=5),
        Highlight("trap", play=12, caller=1, pile=2),
    ]


@pytest.mark.parametrize("preset", ["classic", "dynamic", "mentiroso"])
def test_a_last_round_called_at_any_moment_ends_the_game_for_every_bot_and_changes_no_rules(preset):
    for waits in range(1, 5):
        evening = Evening(waits, ["pip", "athena", "sharp"], preset=preset, turn_clock=10)
        for _ in range(waits):
            evening.wait()
        command(evening, commands.LastRound, 1)
        play_out(evening)
        round, rules = evening.table.round, evening.table.settings.game_rules()
        views = [round.game.view(seat) for seat in range(4)]
        assert all(view.over and view.rules == rules for view in views)
        assert (
            client_state.table_state(evening.table)["round"]["rules"]["play-limit"] == round.game.play_limit
        )
        assert record.read_game(write_with_suits(round.game, round.cards_of)).places == round.game.places
        assert told(evening.reloaded()) == told(evening.table)
