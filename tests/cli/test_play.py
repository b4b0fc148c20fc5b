"""`idoubtit play`, by a player who knows only what is on the screen."""

import os
import re
import signal
import subprocess
import sys
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from idoubtit import CheatError, Claim, Draw, Game, Pass, Rules
from idoubtit.bots import LEVELS
from idoubtit.cli import app
from idoubtit.cli.screen import Screen
from idoubtit.cli.typed import typed_move
from idoubtit.game.rules import PRESETS, SETTINGS
from idoubtit.record import read_game, read_view


def play(flags, *more, typed=""):
    return CliRunner().invoke(app, ["play", *flags.split(), *map(str, more)], input=typed)


@pytest.fixture
def newcomer(monkeypatch):
    """Lays the first card in hand as the first rank offered, and calls only a last play."""

    def ask(screen, prompt):
        shown = sys.stdout.buffer.getvalue()[-6000:].decode(errors="ignore")
        if "Call?" in prompt:
            return "c" if shown.endswith("NO CARDS LEFT.\n") else ""
        if "Your play" not in prompt:
            return "y" if "anyway" in prompt else "n"
        rank = re.findall(r"^Claim (\w+)", shown, re.MULTILINE)[-1]
        if rank == "any":
            rank = (re.findall(r"Ranks +(\w+)", shown) or ["K"])[-1]
        card = re.findall(r"Hand +\[?(\w+)", shown)[-1]
        return f"{card} as {rank}"

    monkeypatch.setattr(Screen, "ask", ask)


@pytest.mark.usefixtures("newcomer")
@pytest.mark.parametrize(
    "flags",
    [
        *(f"--rules {preset}" for preset in PRESETS),
        "--players 10 --set hidden-extras=2 --set callers=next --set places=9 --bots easy,casual",
        "--rules dynamic --set pack=32 --set wild=jokers --set discard=fours --set last-call=free",
        "--players 2 --rules dynamic --set hand-size=1",
        f"--players 5 --set hand-size=3 --bots {','.join(LEVELS)}",
    ],
)
def test_a_whole_game_is_played_and_saved(flags, tmp_path):
    result = play(f"{flags} --set play-limit=60 --seed 1 --save", tmp_path / "game.txt")
    assert result.exit_code == 0, result.output
    game = read_game((tmp_path / "game.txt").read_bytes())
    assert game.over
    assert re.search(rf"1st.? +{game.players[game.places.index(1)]}", result.stdout)
    assert not re.search(
        r"^(?!You)\w+ (claims .*(bluffing|truly)|draws a card:)", result.stdout, re.MULTILINE
    )


@pytest.mark.parametrize(
    ("flags", "line", "cards"),
    [
        ("--players 2", "9 cards each. Whoever wins a call leads any rank.", 9),
        ("--players 2 --set hand-size=all", "Whoever wins a call leads any rank.", 26),
        ("--players 2 --full-deal", None, 26),
        ("--players 4", None, 13),
    ],
)
def test_two_players_get_the_rules_for_two_and_are_told(flags, line, cards):
    said = play(f"{flags} --first 1", typed="quit\n").stdout
    assert f"Rules for two: {line}" in said if line else "Rules for two" not in said
    assert re.search(rf"\(you\) +{cards} cards", said)


@pytest.mark.usefixtures("newcomer")
def test_a_name_is_not_markup_and_may_be_a_bots():
    assert "[red]Al[/b], " in play("--set play-limit=1 --seed 1 --name [red]Al[/b]").stdout
    assert "Ben (casual)" in play("--players 2 --set play-limit=1 --name ann").stdout


def test_mistakes_are_explained_and_cost_no_turn():
    typed = "help\nzz\ndraw\ncall\n\nfour aces\nA A A A A\nrules\nhistory\ntable\nquit\n"
    result = play("--first 1 --seed 1", typed=typed)
    assert result.exit_code == 0
    for said in ["What to type", "'zz' is not a card", "nobody draw", "no claim to call", "to bluff, name"]:
        assert said in result.stdout
    assert "You claim" not in result.stdout


def test_a_false_face_up_last_play_gets_a_warning():
    flags = "--set hand-size=1 --set last-play=face-up --first 1 --seed 1"
    card = re.search(r"Hand +(\w+)", play(flags).stdout)[1]
    assert "You claim" not in play(flags, typed=f"{card}\nn\n").stdout
    assert "You take the pile" in play(flags, typed=f"{card}\ny\n").stdout


def test_leaving_saves_only_what_was_seen_and_overwrites_nothing(tmp_path):
    (tmp_path / "game.txt").write_text("precious")
    assert play("--first 2 --seed 1 --save", tmp_path / "game.txt").exit_code == 0
    assert (tmp_path / "game.txt").read_text() == "precious"
    saved = (tmp_path / "game-2.txt").read_text()
    assert (read_view(saved).claims_settled, saved.count("holds"), " with " in saved) == (1, 1, False)


def test_a_save_that_fails_leaves_the_game_running(tmp_path):
    result = play("--first 1", typed=f"save {tmp_path}/no/such.txt\nsave {tmp_path}/my game.txt\n")
    assert "Cannot save" in result.stdout
    assert read_view((tmp_path / "my game.txt").read_bytes()).me == 0


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--rules poker", "not a preset"),
        ("--players 1000000", "2 to 10 players"),
        ("--bots genius", "not a bot"),
        ("--bots easy,easy --players 2", "--players 3"),
        ("--set max-cards", "KEY=VALUE"),
        ("--set hand-size=20", "needs 80 cards"),
        ("--first 5", "from 1 (you) to 4"),
        ("--pace nan", "--pace"),
        ("--name a,b", "comma"),
        ("--save no/such/folder.txt", "cannot save"),
    ],
)
def test_bad_flags_get_one_line(flags, cause):
    result = play(flags)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr


@pytest.mark.skipif(os.name != "posix", reason="sends SIGINT")
def test_ctrl_c_is_clean():
    command = [sys.executable, "-m", "idoubtit", "play", "--first", "1"]
    with subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A job started in the background inherits an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as game:
        assert any(line.startswith(b"Claim Aces") for line in game.stdout)
        game.send_signal(signal.SIGINT)
        assert (game.wait(20), game.stderr.read()) == (130, b"")
        assert b"Thanks for playing" in game.stdout.read()


def view(preset):
    rules = Rules(preset, hand_size=7, opening="starter")
    hands = ["A 2 3 3 3 10 K", "4 4 4 5 5 5 6"]
    return Game(rules, ["Mary Ann", "Ben"], hands=hands, starter="2").view(0)


@pytest.mark.parametrize(
    ("preset", "typed", "move"),
    [
        ("classic", "3 k", Claim("3", "3 K")),
        ("classic", "2 3", Claim("3", "2 3")),
        ("classic", "a k", Claim("3", "A K")),
        ("classic", "AS, 10♥", Claim("3", "A 10")),
        ("classic", "play t", Claim("3", "10")),
        ("adjacent", "3 3", Claim("3", "3 3")),
        ("adjacent", "3 3s", Claim("3", "3 3 3")),
        ("adjacent", "an Ace", Claim("A", "A")),
        ("adjacent", "a three", Claim("3", "3")),
        ("adjacent", "K 10 as Twos", Claim("2", "10 K")),
        ("adjacent", "K as As", Claim("A", "K")),
        ("adjacent", "K 10 as one 2", Claim("2", "10 K", 1)),
        ("adjacent", "twos with K", Claim("2", "K")),
        ("adjacent", "claims two Aces with A K", Claim("A", "A K")),
        ("adjacent", "mary ann claims 2 3", Claim("3", "3 3")),
        ("dynamic", "I draw", Draw()),
        ("same-rank", "P", Pass()),
    ],
)
def test_typed_moves(preset, typed, move):
    assert typed_move(typed, view(preset)) == move


def wild_view(wild):
    rules = Rules("mentiroso", wild=wild, hand_size=6)
    return Game(rules, 2, hands=["A 2 7 7 K " + ("Joker" if wild == "jokers" else "2"), "3 3 4 4 5 5"]).view(
        0
    )


@pytest.mark.parametrize(
    ("wild", "typed", "move"),
    [
        ("jokers", "7 joker", Claim("7", "7 Joker")),
        ("jokers", "JK 7 7", Claim("7", "7 7 Joker")),
        ("jokers", "* as fives", Claim("5", "Joker")),
        ("jokers", "A Joker", Claim("A", "A Joker")),
        ("jokers", "two Sevens", Claim("7", "7 7")),
        ("jokers", "three Sevens", Claim("7", "7 7 Joker")),
        ("twos", "2 K", Claim("K", "2 K")),
        ("twos", "2 Ks", Claim("K", "2 K")),
        ("twos", "2 2 as Jacks", Claim("J", "2 2")),
    ],
)
def test_a_wild_card_takes_the_rank_of_the_cards_with_it(wild, typed, move):
    assert typed_move(typed, wild_view(wild)) == move


@pytest.mark.parametrize(("wild", "typed"), [("jokers", "*"), ("twos", "2 2"), ("twos", "2 7 K")])
def test_wild_cards_alone_name_no_rank(wild, typed):
    with pytest.raises(CheatError, match="say which rank"):
        typed_move(typed, wild_view(wild))


def test_a_last_play_of_wild_twos_is_true_and_the_ranks_that_have_gone_are_shown(monkeypatch):
    def dealt(rules, names, **_):
        return Game(rules, names, hands=["2 2 7 K K K K", "A A 3 3 4 4 5"])

    monkeypatch.setattr("idoubtit.cli.play.Game", dealt)
    flags = "--rules mentiroso --players 2 --set hand-size=7 --set last-play=face-up"
    shown = play(flags, typed="two Twos\none King\n2 2 7\n").stdout
    for said in [
        "You discard four Kings.",
        "Ranks  A 3 4 5 6 7 J Q ",
        "Gone   Kings",
        "Claim any rank still in play.",
        "never claimed by name",
        "All the Kings have been discarded.",
        "You claim three Sevens, truly, with two wild Twos.",
        "You win!",
    ]:
        assert said in shown


def test_the_help_lists_every_preset_and_setting():
    shown = play("--help").stdout
    assert all(name in shown for name in [*PRESETS, *(f" {key}: " for key in SETTINGS)])
    assert "wild: none, jokers, twos" in shown


def test_a_rank_is_never_guessed():
    with pytest.raises(CheatError, match="say which rank"):
        typed_move("3 K", view("adjacent"))


@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(
    st.text() | st.lists(st.sampled_from(["as", "with", "claims", "and", "a", "3s", "0", "i"])).map(" ".join)
)
def test_nothing_typed_crashes_the_game(text):
    with suppress(CheatError):
        assert isinstance(typed_move(text, view("adjacent")), Claim | Draw | Pass)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_game_can_be_played_by_typing_its_hints(preset, monkeypatch):
    def ask(screen, prompt):
        last = sys.stdout.buffer.getvalue().decode().splitlines()[-1]
        if last.startswith("Hint: "):
            hints.append(last)
            print()
            return last.removeprefix("Hint: ").partition(".")[0]
        return "n" if last == "The game is over." else "y" if "anyway" in prompt else "Hint?"

    hints = []
    monkeypatch.setattr(Screen, "ask", ask)
    result = play(f"--rules {preset} --players 2 --set play-limit=12 --seed 1")
    assert result.exit_code == 0 and "The game is over." in result.stdout
    assert len(re.findall(r"^You (claim|draw|pass|call)", result.stdout, re.MULTILINE)) == len(
        [hint for hint in hints if "let it go" not in hint]
    )
    assert any(" with " in hint for hint in hints)


@pytest.mark.parametrize(
    ("first", "typed", "said"),
    [
        (1, "Help!", "What to type"),
        (1, "undo", "cannot be taken back"),
        (1, "Cheat!", "no claim to call"),
        (1, "believe", "no claim to call"),
        (1, "shuffle", "Type help to see what else"),
        (2, "Liar!", "You call"),
        (2, "bluff", "You call"),
    ],
)
def test_words_that_people_type(first, typed, said):
    assert said in play(f"--first {first} --seed 1", typed=f"{typed}\n").stdout


@pytest.mark.skipif(os.name != "posix", reason="sends SIGTERM")
def test_sigterm_saves_the_game(tmp_path):
    command = [sys.executable, "-m", "idoubtit", "play", "--first", "1", "--save", tmp_path / "game.txt"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        assert any(line.startswith(b"Claim Aces") for line in game.stdout)
        game.terminate()
        assert game.wait(20) == 143
    assert len(read_view((tmp_path / "game.txt").read_bytes()).hand) == 13


@pytest.mark.usefixtures("newcomer")
def test_a_bot_of_your_own_takes_a_seat_and_answers_for_its_faults(tmp_path):
    source = (
        "from idoubtit import Claim\n"
        "class Mine:\n"
        "    def play(self, view): return Claim(view.may_claim[0], view.hand[:{}])\n"
        "    def call(self, view): return False\n"
    )
    (tmp_path / "Mine.py").write_text(source.format(1))
    (tmp_path / "greedy.py").write_text(source.format(5))
    flags = "--players 3 --set hand-size=5 --set play-limit=6 --seed 1 --first 2 --bots"
    played = play(flags, f"{tmp_path / 'Mine.py'}, Easy")
    assert (played.exit_code, "Ann claims one Ace" in played.stdout, "(easy)" in played.stdout) == (
        0,
        True,
        True,
    )
    forfeited = play(flags, tmp_path / "greedy.py")
    assert (forfeited.exit_code, "greedy.py forfeits: illegal" in forfeited.stderr) == (1, True)
    assert "there is no file" in play(flags, tmp_path / "missing.py").stderr


def test_the_ace_of_spades_begins_every_game(monkeypatch):
    again = iter("y" * 7 + "n")

    def ask(screen, prompt):
        if "Your play" in prompt:
            shown = sys.stdout.buffer.getvalue().decode()
            return re.findall(r"Hand +\[?(\w+)", shown)[-1]
        return "" if "Call?" in prompt else next(again)

    monkeypatch.setattr(Screen, "ask", ask)
    shown = play("--first ace-of-spades --seed 1 --players 3 --set hand-size=8 --set play-limit=1").stdout
    named = re.findall(r"(\w+) (?:was|were) dealt the Ace of Spades|the lot fell on (\w+)", shown)
    assert all(map(any, zip(*named, strict=True)))
    assert ["".join(each).title() for each in named] == re.findall(r"^(\w+) claims? ", shown, re.MULTILINE)
    assert len(named) == 8
