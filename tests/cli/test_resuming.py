"""However `idoubtit play` is left, the game can be carried on."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from typer.testing import CliRunner

from idoubtit import Game
from idoubtit.bots.playing import play_out
from idoubtit.bots.registry import built_in
from idoubtit.cli import app, kept_games
from idoubtit.cli.kept_games import KeptGame, games_folder, kept_files
from idoubtit.cli.screen import Screen
from idoubtit.record import read_game, write
from tests.game.model import random_table

DEAL = "--players 2 --full-deal --first 1 --seed 1 --bots easy"


def play(flags="", typed=""):
    return CliRunner().invoke(app, ["play", "--pace", "0", *flags.split()], typed, catch_exceptions=False)


def last_hand(result):
    return re.findall(r"Hand .*", result.stdout)[-1]


def first_card():
    card = re.search(r"Hand +\[?(\w+)", play(DEAL).stdout)[1]
    shutil.rmtree(games_folder())
    return card


def kept_game(path):
    with closing(KeptGame.take(path)) as kept:
        return kept.game


@pytest.fixture
def at_a_terminal(monkeypatch):
    start = Screen.__init__
    monkeypatch.setattr(Screen, "__init__", lambda screen: (start(screen), setattr(screen, "live", True))[0])


@pytest.mark.parametrize("seed", range(12))
def test_a_kept_game_is_the_game_at_every_move(seed):
    game = Game(*random_table(Random(seed)), seed=seed)
    kept = KeptGame.begin(game, ["easy"] * (len(game.players) - 1), piped=False)
    kept.keep()
    for _ in play_out(game, [built_in("random", seed)] * len(game.players), 12):
        kept.keep()
        again = kept_games.replayed(*kept_games.read_log(kept.path))
        assert (write(again), again.open_claim) == (write(game), game.open_claim)
    kept.close()


@pytest.mark.usefixtures("at_a_terminal")
@pytest.mark.parametrize("leaving", ["quit\n", "q\n", ""])
def test_a_game_that_was_left_is_offered_and_goes_on_at_the_same_question(leaving):
    left = play(DEAL, f"{first_card()}\n{leaving}")
    question = re.findall(r"You hold .*", left.stdout)[-1]
    again = play("--rules verish", "\nquit\n")
    assert "Classic against easy, 2 players" in again.stdout and "Cheat: Classic" in again.stdout
    assert question in again.stdout and len(kept_files()) == 1
    assert not re.search(r"Ann (holds|claims .*(bluffing|truly))", again.stdout)


@pytest.mark.usefixtures("at_a_terminal")
def test_a_new_game_loses_no_older_one_and_only_the_player_deletes_one():
    older = play("--first 1 --seed 1")
    newer = play("--first 1 --seed 2", "what\nn\n")
    assert "Carry on?" not in play("--new").stdout and len(kept_files()) == 3
    assert last_hand(play(typed="d 1\n2\n")) == last_hand(older) != last_hand(newer)
    assert len(kept_files()) == 2


@pytest.mark.usefixtures("at_a_terminal")
def test_a_finished_game_is_kept_as_a_record_and_offered_no_more():
    play(f"{DEAL} --set play-limit=2", f"{first_card()}\n")
    assert "Saved the full record" in play("--resume", "\nn\n").stdout
    (record,) = games_folder().iterdir()
    assert read_game(record.read_bytes()).over


def test_a_script_is_asked_nothing_and_crowds_out_no_person_s_game(monkeypatch):
    monkeypatch.setattr(kept_games, "MAX_PIPED", 2)
    with closing(KeptGame.begin(Game(), ["easy"] * 3, piped=False)) as mine:
        mine.keep()
    runs = [play(DEAL, "history\n") for _ in range(3)]
    assert len({run.stdout for run in runs}) == 1 and "--resume" in runs[0].stderr
    assert mine.path in kept_files() and len(kept_files()) == 3


def test_two_terminals_never_share_a_game():
    play(DEAL)
    with closing(KeptGame.take(kept_files()[0])):
        assert "another terminal" in play("--resume").stderr
        assert play(DEAL).stderr == ""
    assert len(kept_files()) == 2


@pytest.mark.skipif(os.name != "posix", reason="sends signals")
@pytest.mark.parametrize("name", ["SIGKILL", "SIGHUP"])
def test_a_game_outlives_its_process(name):
    command = [sys.executable, "-m", "idoubtit", "play", "--first", "2"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
        question = next(line for line in game.stdout if "You hold" in line)
        game.send_signal(getattr(signal, name))
        game.stdin.close()
        game.wait(20)
    assert question in play("--resume").stdout


def test_a_line_cut_short_is_passed_over_and_a_damaged_file_is_left_alone():
    card = first_card()
    play(DEAL)
    (path,) = kept_files()
    path.write_bytes(path.read_bytes() + b'["claims",{"se')
    play("--resume", f"{card}\n")
    assert kept_game(path).claims_settled == 1
    path.write_text('{"version": 2}\n')
    assert "from a newer release" in play(DEAL).stderr and path.exists()


@pytest.mark.usefixtures("at_a_terminal")
def test_with_nowhere_to_keep_it_the_game_is_played_and_saved_here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "home").write_text("not a folder")
    left = play(DEAL, "quit\n")
    assert (left.exit_code, left.stderr.count("cannot be kept")) == (0, 1)
    assert last_hand(play("cheat.txt")) == last_hand(left)


def test_a_saved_record_goes_on_with_the_true_cards_if_they_are_kept_and_else_with_others(tmp_path):
    early, late, card = tmp_path / "early.txt", tmp_path / "late.txt", first_card()
    play(f"{DEAL} --save {late}", f"save {early}\n{card}\n")
    (path,) = kept_files()
    true = write(kept_game(path))
    assert "Call?" in play(f"{late}").stdout and kept_files() == [path]
    play(f"{early}")
    (copy,) = set(kept_files()) - {path}
    assert true.startswith(write(kept_game(copy))) and write(kept_game(path)) == true
    shutil.rmtree(games_folder())
    again = play(f"--resume {late}").stdout
    assert "dealt again" in again and "Call?" in again


def test_a_bot_of_your_own_is_run_only_from_its_folder(tmp_path, monkeypatch):
    with closing(KeptGame.begin(Game(players=2), ["mine.py"], piped=False)) as kept:
        kept.keep()
    monkeypatch.chdir(tmp_path)
    assert "from the folder" in play("--resume").stderr


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--resume", "no unfinished game"),
        ("--resume --new", "cannot go with"),
        ("gone.txt", "no such file"),
        (str(Path(__file__).parents[1] / "record/fixtures/format-1.txt"), "not a game saved in mid-play"),
    ],
)
def test_what_cannot_be_carried_on_gets_one_line(flags, cause):
    result = play(flags)
    assert (result.exit_code, result.stderr.count("\n"), cause in result.stderr) == (2, 1, True)


def test_a_kept_game_of_version_1_still_opens():
    games_folder().mkdir(parents=True)
    shutil.copy(Path(__file__).with_name("version-1.unfinished"), games_folder())
    game = kept_game(kept_files()[0])
    assert (game.rules.preset, game.claims_settled, game.open_claim.seat) == ("dynamic", 14, 0)
