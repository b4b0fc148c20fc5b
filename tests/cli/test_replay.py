"""`idoubtit replay`, and the handling of files that it shares with `track`."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from idoubtit.cli import app
from idoubtit.cli.files import printable
from tests.server.test_review import JOKERS

RECORD = Path(__file__).parents[1] / "record/fixtures/format-1.txt"
COMMAND = [sys.executable, "-m", "idoubtit"]


def replay(*arguments, stdin=None):
    return CliRunner().invoke(app, ["replay", *map(str, arguments)], input=stdin)


def test_the_account_tells_every_move_and_the_places():
    result = replay(RECORD)
    assert result.exit_code == 0
    for line in [
        "   1. Zoë claims one Five, bluffing with 5 9.",
        "      Zoë takes the pile (3 cards): 4 5 9.",
        "   4. Zoë draws a card: King.",
        " 1st  Mary Ann, out",
        " 3rd  Zoë, 5 cards left: 4 5 6 9 K",
    ]:
        assert line in result.stdout.splitlines()


def test_an_unfinished_game_says_who_is_to_play():
    deal = RECORD.read_text(encoding="utf-8").partition("Zoë claims")[0]
    assert "Zoë is to claim Threes, Fours or Fives." in replay("-", stdin=deal.encode("utf-16")).stdout


def test_the_account_tells_discards_and_a_free_last_call():
    lines = replay("-", stdin=JOKERS).stdout.splitlines()
    assert {"Ann discards four Threes.", "      Ben discards four Kings."} < set(lines)
    assert lines[-3:] == [
        " 2nd  Ben, 7 cards left: A 4 5 6 7 Joker Joker",
        " 3rd  Cy, 6 cards left: A 2 4 5 6 J",
        "Doubting the winning play risks nothing, so the 2 cards that Ben picked up do not count.",
    ]
    unfinished = replay("-", stdin="decks: 2\n" + JOKERS.partition("Cy claims")[0]).stdout
    assert "Cy is to claim any rank." in unfinished
    assert "Discarded: four of the Threes and four of the Kings." in unfinished


def test_a_bad_file_does_not_stop_the_others(tmp_path):
    result = replay(tmp_path / "none.txt", "-", tmp_path, RECORD, "--json", stdin="\nrules: poker")
    missing, bad, folder, good = map(json.loads, result.stdout.splitlines())
    assert (result.exit_code, result.stderr) == (1, "")
    assert missing == {"file": str(tmp_path / "none.txt"), "line": None, "error": "there is no such file"}
    assert (bad["file"], bad["line"]) == ("-", 2)
    assert "folder" in folder["error"]
    assert (good["over"], good["turn"], good["may_claim"]) == (True, None, [])


def test_plain_errors_go_to_standard_error_with_no_escape_codes(tmp_path):
    result = replay("-", tmp_path / "\x1b[2J.txt", stdin="\nrules: poker")
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith("-: line 2: 'poker' is not a preset")
    assert r"\x1b[2J.txt: there is no such file" in result.stderr


def test_printable_keeps_names_and_disarms_the_rest():
    assert printable("小明 👩\u200d👧\n\x9b\u202e\udcff") == "小明 👩\u200d👧" + r"\n\x9b\u202e\udcff"


@pytest.mark.skipif(os.name != "posix", reason="needs /dev/zero")
def test_an_endless_stream_is_refused():
    with Path("/dev/zero").open("rb") as zeros:
        done = subprocess.run([*COMMAND, "replay", "-", "/dev/zero"], stdin=zeros, capture_output=True)
    assert (done.returncode, done.stderr.count(b"at most 16 MB")) == (1, 2)


def test_a_terminal_without_unicode_gets_escapes():
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run([*COMMAND, "replay", RECORD], capture_output=True, env=ascii_only)
    assert (done.returncode, done.stderr) == (0, b"")
    assert rb"Zo\xeb holds" in done.stdout


def test_a_closed_pipe_is_no_traceback():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*COMMAND, "replay", RECORD], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.parametrize("flag", ["--help", "--version"])
def test_help_and_version_import_nothing_heavy(flag):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "idoubtit", flag], capture_output=True, text=True
    )
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "idoubtit" in done.stdout
    assert imported & {"typer", "aiohttp", "numpy", "highspy", "jinja2", "rich.console"} == {"typer"}
