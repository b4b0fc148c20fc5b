"""The arena, with every kind of entrant, well and badly behaved."""

import json
import os
import shlex
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import psutil
import pytest
from typer.testing import CliRunner

from idoubtit import Claim, Rules
from idoubtit.bots import Bot
from idoubtit.cli import app
from idoubtit.lab import arena
from idoubtit.lab.arena import programs
from idoubtit.lab.arena.standings import interval
from idoubtit.record import read_game

MINE = """
import random
from idoubtit import Claim
from idoubtit.bots import Bot

class Mine(Bot):
    def __init__(self):
        print("chatter")

    def play(self, view):
        return Claim(view.may_claim[0], [random.choice(view.hand)])

    def call(self, view):
        {call}
"""


def command(*arguments):
    return CliRunner().invoke(app, ["arena", *map(str, arguments)])


def mine(folder, call="return self.random.random() < 0.1"):
    (folder / "my bot.py").write_text(MINE.format(call=call))
    return str(folder / "my bot.py")


def program(script):
    return shlex.join([sys.executable, "-S", "-c", script])


def test_each_deal_is_played_from_every_seat_and_saved(tmp_path):
    results = arena(["casual", "easy", "honest"], games=4, records=tmp_path / "games")
    texts = [path.read_text() for path in sorted((tmp_path / "games").iterdir())]
    games = [read_game(text) for text in texts]
    deals = [
        [line.partition(" holds ")[2] for line in text.splitlines() if "holds" in line] for text in texts
    ]
    assert results.games == len(games) == 6
    assert deals[0] == deals[1] == deals[2] != deals[3]
    assert {game.players[0] for game in games[:3]} == {"casual 1", "easy 2", "honest 3"}
    for each in results.standings:
        assert each.wins == sum(game.players[game.out[0]].startswith(each.name) for game in games if game.out)


def test_results_are_the_same_on_any_number_of_cores(tmp_path):
    line_up = [mine(tmp_path), "easy", "--games", 24, "--set", "hand-size=3", "--max-moves", 12, "--json"]
    one, two = (command(*line_up, "--jobs", jobs).stdout for jobs in (1, 2))
    assert one == two != command(*line_up, "--jobs", 1, "--seed", 1).stdout
    assert json.loads(one)["forfeited"] == 0


def test_a_dask_cluster_serves_as_the_executor():
    from distributed import Client, LocalCluster

    options = {"host": "127.0.0.1", "dashboard_address": None, "worker_dashboard_address": None}
    loopback = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(
            n_workers=2, processes=False, protocol="tcp", scheduler_kwargs=loopback, **options
        ) as cluster,
        Client(cluster) as client,
    ):
        spread = arena(["casual", "easy"], "dynamic", games=44, executor=client.get_executor(pure=False))
        listening = [each for each in psutil.Process().net_connections() if each.status == "LISTEN"]
    assert {each.laddr.ip for each in listening} == {"127.0.0.1"}
    assert spread == arena(["casual", "easy"], "dynamic", games=44)


def test_capped_games_are_nobodys_wins():
    results = arena(["casual", "easy"], games=4, max_moves=3)
    assert (results.capped, results.mean_moves, [each.wins for each in results.standings]) == (4, 3, [0, 0])


def test_a_tie_under_a_play_limit_is_shared():
    results = arena(["casual", "easy", "easy"], Rules(play_limit=3), games=30)
    assert sum(each.wins for each in results.standings) == pytest.approx(30)


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("import sys; sys.exit('out of ideas')", "crashed: out of ideas"),
        ("pass", "ended without answering"),
        ("import time; time.sleep(30)", "no answer within"),
        ("while True: print('claims one Ace with K K', flush=True)", "illegal: "),
        ("while True: print('x' * 9999, end='')", "illegal: "),
    ],
)
def test_a_faulty_program_forfeits_and_is_not_left_running(script, reason, monkeypatch):
    monkeypatch.setattr(programs, "START_SECONDS", 0.0 if "sleep" in script else 30.0)
    results = arena([program(script), "easy"], games=4, timeout=0.2)
    assert results.forfeited == sum(results.standings[0].forfeits.values()) == 4
    assert any(each.startswith(reason) for each in results.standings[0].forfeits)
    assert not [child for child in psutil.Process().children() if script in child.cmdline()]


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        ("return 1 / 0", "ZeroDivisionError: division by zero (my bot.py, line 14)"),
        ("while 1: 0", "no answer"),
    ],
)
def test_a_faulty_file_forfeits_with_the_reason(tmp_path, call, reason):
    result = command(mine(tmp_path, call), "easy", "--games", 2, "--jobs", 1, "--timeout", 1)
    assert result.exit_code == 0
    assert "forfeited 2: " in result.stdout
    assert reason in result.stdout


class Moody(Bot):
    """Plays most games properly."""

    def __init__(self, seed):
        super().__init__(seed)
        self.fault = self.random.choice(["hang", "crash", "cheat", None, None])

    def play(self, view):
        while self.fault == "hang":
            threading.Event().wait(0.01)
        if self.fault == "crash":
            raise SystemExit("enough")
        return "pass" if self.fault else Claim(view.may_claim[0], view.hand[:1])

    def call(self, view):
        return False


def test_a_class_forfeits_only_the_games_that_it_spoils():
    with ThreadPoolExecutor(1) as pool:
        results = arena([Moody, "easy"], "dynamic", games=12, timeout=0.5, executor=pool)
    assert {reason[:7] for reason in results.standings[0].forfeits} >= {"no answ", "crashed", "illegal"}
    assert 0 < results.forfeited < 12


def test_a_count_that_is_no_whole_number_forfeits():
    class Halves(Bot):
        def play(self, view):
            return Claim(view.may_claim[0], view.hand[:1], 0.5)

        def call(self, view):
            return False

    assert arena([Halves, "easy"], games=2).forfeited == 2


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("exprt easy", "'exprt' is not a bot"),
        ("gone.py easy", "there is no file 'gone.py'"),
        ("broken.py easy", "broken.py cannot be loaded: SyntaxError"),
        ("empty.py:Mine easy", "no class Mine with methods play and call"),
        ("game-1.txt easy", "'game-1.txt' cannot be run"),
        ("./ann's easy", "unclosed quote"),
        ("easy", "2 to 10 players, not 1"),
        ("easy easy easy --players 2", "3 bots do not fit 2 seats"),
        ("easy easy --set decks", "written like max-cards=any"),
        ("easy easy --set decks=9", "decks is auto or a number"),
        ("easy easy --games 0", "games is a number from 1"),
        ("easy easy --timeout nan", "timeout is more than 0"),
        ("easy easy --chart out.png", "ending in .svg"),
        ("easy easy --records empty.py", "cannot write empty.py"),
        ("easy easy --records .", "already holds the records"),
    ],
)
def test_a_run_that_cannot_start_gets_one_line(arguments, complaint, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {"broken.py": "def (", "empty.py": "", "game-1.txt": ""}.items():
        (tmp_path / name).write_text(text)
    result = command(*arguments.split(), "--jobs", 1)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert complaint in result.stderr


def test_an_older_file_is_kept_beside_the_one_that_replaces_it(tmp_path):
    (chart := tmp_path / "c.svg").write_text("precious")
    said = [command("easy", "easy", "--games", 2, "--jobs", 1, "--chart", chart).stderr for _ in range(2)]
    assert "c-old.svg" in said[0] and not said[1] and "<svg" in chart.read_text()
    assert (tmp_path / "c-old.svg").read_text() == "precious"


def test_the_chart_has_a_bar_for_each_entrant_and_keeps_names_as_text(tmp_path):
    odd = program("'<b>&'")
    result = command(odd, "easy", "--players", 3, "--games", 1, "--jobs", 1, "--chart", tmp_path / "c.svg")
    assert result.exit_code == 0
    texts = [each.text for each in ElementTree.parse(tmp_path / "c.svg").iter() if each.text]
    assert "easy" in texts
    assert any("<b>&" in text for text in texts)


@pytest.mark.parametrize("alike", [False, True])
def test_the_interval_holds_the_true_share_95_times_in_100(alike):
    random, held = Random(0), 0
    for _ in range(400):
        wins = [[random.random() < 0.3 for _ in range(1 if alike else 4)] for _ in range(60)]
        low, high = interval([sum(deal) / len(deal) for deal in wins], 240)
        held += low <= 0.3 <= high
    assert 0.92 <= held / 400 <= 0.985


def test_the_guides_bot_plays_legally(tmp_path):
    guide = (Path(__file__).parents[2] / "docs/bots.md").read_text(encoding="utf-8")
    (tmp_path / "mine.py").write_text(guide.split("```python\n")[1].split("```")[0])
    for preset in ("classic", "dynamic", "same-rank", "mentiroso"):
        assert arena([str(tmp_path / "mine.py"), "easy"], preset, games=2, max_moves=30).forfeited == 0


def script(path, body):
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


@pytest.mark.parametrize(
    ("entrant", "ran"),
    [
        ("./fibber v2", "fibber v2 with"),
        ("fibber v2", "fibber v2 with"),
        ("'./fibber' v2", "fibber with v2"),
        ("./fibber v3", "fibber with v3"),
        ("'./fibber v2' #1", "fibber v2 with #1"),
        ("./ann's", "ann's with"),
    ],
)
def test_the_program_that_is_named_is_the_one_that_runs(entrant, ran, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("fibber", "fibber v2", "ann's"):
        script(tmp_path / name, f'echo "{name} with $*" >&2')
    assert set(arena([entrant, "easy"], games=2).standings[0].forfeits) == {f"crashed: {ran}"}


def test_a_windows_command_loses_its_quotes_and_keeps_its_backslashes(monkeypatch):
    monkeypatch.setattr(programs, "WINDOWS", True)
    words = programs.split_command(r""" "C:\Program Files\node.exe" C:\O'Neil\bot.js --name="A B" """)
    assert words == [r"C:\Program Files\node.exe", r"C:\O'Neil\bot.js", "--name=A B"]


@pytest.mark.parametrize(
    ("number", "jobs", "whole_group"),
    [
        (signal.SIGTERM, 1, False),
        (signal.SIGTERM, 2, False),
        (signal.SIGTERM, 2, True),
        (signal.SIGINT, 2, True),
        (signal.SIGKILL, 2, False),
    ],
)
def test_a_stopped_arena_leaves_nothing_running(number, jobs, whole_group, tmp_path):
    os.mkfifo(tmp_path / "asked")
    script(tmp_path / "stuck", "read line; echo >asked; exec sleep 120")
    flags = f"-m idoubtit arena ./stuck easy --jobs {jobs} --timeout 100"
    with (
        os.fdopen(os.open(tmp_path / "asked", os.O_RDWR), "rb") as asked,
        subprocess.Popen(
            [sys.executable, *flags.split()],
            cwd=tmp_path,
            stderr=subprocess.PIPE,
            start_new_session=True,
            # A job started in the background inherits an ignored SIGINT.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as run,
    ):
        asked.read(jobs)
        family = psutil.Process(run.pid).children(recursive=True)
        try:
            (os.killpg if whole_group else os.kill)(run.pid, number)
            # The workers share this pipe, so it ends only when they all have.
            complaints = run.communicate(timeout=30)[1]
            assert len(family) >= jobs and not list(filter(is_alive, family))
            if number != signal.SIGKILL:
                assert (run.returncode, complaints.strip()) == (128 + number, b"")
        finally:
            for process in filter(is_alive, family):
                process.kill()
            run.kill()


def is_alive(process):
    """Python's own tracker of semaphores, which ends last and by itself, does not count."""
    try:
        return bool(command := process.cmdline()) and "resource_tracker" not in command[-1]
    except psutil.NoSuchProcess:
        return False
