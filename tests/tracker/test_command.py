"""`idoubtit track`, on files and at its prompt."""

import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from idoubtit.cli import app
from idoubtit.cli.track_prompt import Prompt
from idoubtit.tracker import track

CASE = Path(__file__).parent / "cases" / "000.txt"
SET_UP = ["", "Ann, Ben, Cy, Di", "", "Ben", "hand A A 2 2 2 3 5 5 7 9 9 10 J"]


def run(*args, typed=()):
    return CliRunner().invoke(app, ["track", *map(str, args)], input="".join(f"{line}\n" for line in typed))


def record_in(output):
    return output.partition("The record so far:")[2].strip().splitlines()


def test_json_has_one_object_a_file_and_goes_on_after_a_bad_one(tmp_path):
    (bad := tmp_path / "bad.txt").write_text("players: Ann, Ben\nme: Ann\nBen claims one Ace\n")
    result = run(bad, CASE, "-", "--json", typed=CASE.read_text().splitlines())
    failed, good, piped = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 1
    assert failed == {"file": str(bad), "line": 3, "error": "it is Ann's turn, not Ben's"}
    assert piped == good | {"file": "-"}
    assert list(good["ranks"]) == ["A", *map(str, range(2, 11)), "J", "Q", "K"]
    assert set(good["ranks"]["A"]) == {"claimed", "in_hand"}
    assert [(claim["line"], claim["verdict"], claim["reason"]) for claim in good["claims"]] == [
        (each.line, each.verdict, each.reason) for each in track(CASE.read_text()).judgements
    ]


def test_the_table_is_readable():
    lines = run(CASE).stdout.splitlines()
    assert lines[0].split() == ["Line", "Player", "Claim", "Verdict"]
    assert any(line.startswith("66 ") and "impossible" in line and "You hold" in line for line in lines)
    assert lines[-1] == "Claims by the others: 60. Proved false: 13."


def test_the_prompt_infers_warns_judges_and_undoes():
    entries = [
        "3",
        "undo",
        "1",
        "2",
        "call",
        "shows 2 K",
        "1",
        "2 with 5 5",
        "call ben",
        "lie",
        "takes 5 5 3",
    ]
    output = run(typed=SET_UP + entries).stdout
    assert "Aces next: more than two cannot be true." in output
    assert "CANNOT BE TRUE. You hold two Aces, so Ben can have two at most." in output
    assert record_in(output)[6:] == [
        "Ben claims one Ace",
        "Cy claims two Twos",
        "Ann calls",
        "Cy shows 2 K",
        "Di claims one Three",
        "Ann claims two Fours with 5 5",
        "ben calls",
        "Ann shows a lie",
        "Ann takes 5 5 3",
    ]


def test_a_refused_entry_leaves_the_claim_open_to_a_call():
    output = run(typed=[*SET_UP, "1", "9", "what?", "call", "truth"]).stdout
    assert output.count("Not entered") == 2
    assert record_in(output)[-2:] == ["Ann calls", "Ben shows the truth"]


@pytest.mark.parametrize(
    ("said", "taken"),
    [
        ("bluff", "Ben takes the pile."),
        ("A bluff", "Ben takes the pile."),
        ("shows 9", "Ben takes the pile."),
        ("true", "You take the pile."),
        ("shows true", "You take the pile."),
        ("maybe", "Not entered: say what was turned over: 'true', 'bluff', or the cards"),
    ],
)
def test_the_prompt_takes_a_result_as_it_is_said_and_says_who_takes_the_pile(said, taken):
    assert taken in run(typed=[*SET_UP, "1", "call", said]).stdout


def test_the_prompt_breaks_its_lines_between_words(monkeypatch, capsys):
    monkeypatch.setenv("COLUMNS", "80")
    typed = iter([*SET_UP, "help", "3", "call", "true", "quit"])
    monkeypatch.setattr("builtins.input", lambda question: print(question) or next(typed))
    Prompt().run()
    output = capsys.readouterr().out
    assert max(map(len, output.splitlines())) <= 80
    assert "or enter your hand again to start afresh." in " ".join(output.split())


def test_the_prompt_judges_the_open_claim_again_after_a_correction_and_after_redo():
    hand = SET_UP[-1].replace("A A", "A K")
    first, corrected, undone, redone = re.split(
        "Ann holds A K", run(typed=[*SET_UP, "3", hand, "undo", "redo"]).stdout
    )[:4]
    assert ["CANNOT BE TRUE" in part for part in (first, corrected, undone, redone)] == [True, False] * 2
    assert "Possible. You hold one Ace" in corrected


def test_my_claim_without_its_cards_says_so_and_they_can_be_added():
    output = run(typed=[*SET_UP, "1", "1", "1", "2", "1", "with 9 J", "table", "with K K"]).stdout
    assert "Only the cards that you are sure to hold now count." in output
    [row] = [line for line in output.splitlines() if line.startswith("In my hand")]
    assert "".join(row.split()[3:]) == "231.2.1.11..."
    assert "Not entered: Ann lays cards not in their hand" in output
    assert record_in(output)[-2:] == ["Ann claims two Fours with 9 J", "Ben claims one Five"]


def test_a_hand_that_still_has_my_last_play_in_it_is_refused():
    output = run(typed=[*SET_UP, "1", "1", "1", "2", SET_UP[-1], "hand A A 2 2 2 3 7 9 9 10 J"]).stdout
    assert "by the entries you hold 11 cards, not 13" in output
    assert record_in(output)[-2:] == ["Ann claims two Fours", "Ann holds A A 2 2 2 3 7 9 9 10 J"]


@pytest.mark.parametrize("entries", [["on 2"], ["1", "1", "jump 2"]])
def test_another_rank_keeps_my_hand_and_the_sizes(entries):
    tracker = track("\n".join(record_in(run(typed=[*SET_UP, *entries, "2"]).stdout)))
    assert (tracker.latest.verdict, tracker.view.spare) == ("impossible", (0, 0, 0, 0))


def test_who_starts_is_corrected_after_my_hand_and_a_refusal_names_the_way_back():
    entries = ["first: Di", "undo", "first: Cy", "first: Eve", "1 9", "Cy has 1", "2", "1", "first: Ben"]
    output = run(typed=[*SET_UP, *entries]).stdout
    for said in ("Took back: first: Di", "first say 'jump 9'", "as in 'Cy has 9'", "undo those that do not"):
        assert said in " ".join(output.split())
    assert (record_in(output)[3], record_in(output)[-1]) == ("first: Cy", "Cy claims one Ace")


def test_a_record_can_be_pasted_in_and_saved_but_never_over_a_file(tmp_path):
    saved = tmp_path / "friday.txt"
    output = run(typed=[*CASE.read_text().splitlines(), f"save {saved}", f"save {saved}", "quit"]).stdout
    assert output.count("CANNOT BE TRUE") == 13
    assert "Not saved: File exists" in output
    assert [each.verdict for each in track(saved.read_text()).judgements] == [
        each.verdict for each in track(CASE.read_text()).judgements
    ]


MENTIROSO = ["mentiroso", "Ann, Ben, Cy", "", "Ben"]


def test_discards_are_entered_by_rank_and_the_prompt_knows_whose_they_are():
    deal = ["hand A 2 2 3 5 7 7 J Q K K K K", "1 5", "discard", "discard 6", "discard ben 6 4"]
    output = run(
        typed=[*MENTIROSO, *deal, "2 A", "call", "true", "discard 3", "undo", "Cy discards J"]
    ).stdout
    assert "You hold four Kings. Put them out of the game and type 'discard'." in output
    assert "Not entered: Ann holds four Kings, which must be discarded first" in output
    assert "Not entered: say who discarded" in output
    assert "Took back: Cy discards 3 3 3 3" in output
    assert record_in(output)[6:] == [
        "Ann discards K K K K",
        "Ben discards 6 6 6 6",
        "Ben discards 4 4 4 4",
        "Ben claims 2 A",
        "Cy calls",
        "Ben shows the truth",
        "Cy discards J J J J",
    ]


def test_my_hand_may_be_entered_with_its_four_already_put_away():
    record = record_in(run(typed=[*MENTIROSO, "hand A 2 2 3 5 7 7 J Q", "discard Ann K", "5 7"]).stdout)
    assert record[5:7] == ["Ann discards K K K K", "Ann holds A 2 2 3 5 7 7 J Q"]
    tracker = track("\n".join(record))
    assert (tracker.contradictions, tracker.latest.verdict) == ((), "impossible")


def test_json_has_the_ranks_of_the_pack_and_the_words_of_each_reason():
    record = ["pack: 32", "wild: jokers", "players: Ann, Ben", "first: Ben", "me: Ann", "Ben claims one Ace"]
    told = json.loads(run("-", "--json", typed=record).stdout)
    assert list(told["ranks"]) == list(told["elsewhere"]) == ["A", *"789", "10", *"JQK", "Joker"]
    assert told["claims"][0]["words"] == {"key": "proof_not_ruled_out", "values": {"count": 1, "rank": 1}}
