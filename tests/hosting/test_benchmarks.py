"""The benchmarks run, and the ledger that counts lost and duplicated moves can count above nought."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bench.common.ledger import Ledger
from tests.support.browser import find_chromium
from tests.support.runtime import runtime_folder

BENCH = Path(__file__).parents[2] / "bench"


def figures(script, arguments):
    command = [sys.executable, BENCH / script, *arguments.split(), "--json"]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout.splitlines()[-1])


def test_the_load_benchmark_runs():
    found = figures("tables.py", "--tables 5 --seconds 2 --then 2")
    assert (found["tables"], found["afterwards"]["tables"]) == (5, 2) and found["afterwards"]["claims"]
    assert found["claims_per_s"] > 0 and found["p99_ms"] > 0 and found["rss_mb"] > 0


@pytest.mark.parametrize(
    ("script", "arguments", "key"),
    [
        ("restart.py", "--tables 3", "all_playing_s"),
        ("solo.py", "--tables 2 --seconds 2 --coach", "neighbour_p99_ms"),
        ("relay.py", "--tables 5 --seconds 1", "relay_claims_per_s"),
        ("holdups.py", "--claims 500 --megabytes 1", "download_ms"),
    ],
)
def test_the_benchmarks_of_a_real_evening_run(script, arguments, key):
    found = figures(script, arguments)
    assert (found[key] > 0, found["errors"]) == (True, 0)


@pytest.mark.skipif(find_chromium() is None, reason="no Chromium on PATH (or set CHROMIUM)")
@pytest.mark.skipif(not all(map(shutil.which, ("caddy", "openssl"))), reason="no Caddy or OpenSSL on PATH")
def test_the_benchmark_of_the_first_card_runs():
    """The service worker fetches meanwhile, so the limit on bytes is in test_static_files.py."""
    found = figures("pages.py", "--visits 1")
    assert all(found[key] > 0 for key in ("first_card_s", "kb", "repeat_first_card_s", "repeat_kb"))


@pytest.mark.skipif(find_chromium() is None, reason="no Chromium on PATH (or set CHROMIUM)")
def test_a_device_fetches_under_eight_megabytes_before_its_first_card():
    runtime_folder()
    found = figures("device.py", "--visits 1 --moves 1")
    assert 0 < found["mb_to_first_card"] <= 8 < found["mb_in_all"]
    assert all(found[key] > 0 for key in ("first_card_s", "offline_first_card_s", "move_p99_ms", "memory_mb"))


def test_a_small_party_outlives_a_kill_with_every_score_right():
    found = figures("crowd.py", "--people 8 --rounds 1")
    assert [found[key] for key in ("scores_checked", "unseated", "wrong_scores", "errors")] == [8, 0, 0, 0]


def test_nothing_is_lost_in_a_few_kills():
    found = figures("crashes.py", "--kills 2 --tables 3")
    assert found["acknowledged"] > 0
    assert [found[key] for key in ("lost", "duplicated", "stuck_tables", "errors")] == [0, 0, 0, 0]


def rows(*commands):
    return [(seq, json.dumps({"command": command})) for seq, command in enumerate(commands, 1)]


@pytest.mark.parametrize(
    ("check", "lost", "duplicated"),
    [
        (lambda ledger: ledger.check_log(rows(None, "a")), 0, 0),
        (lambda ledger: ledger.check_log(rows(None)), 1, 0),
        (lambda ledger: ledger.check_log(rows(None, None, "a")), 1, 0),
        (lambda ledger: ledger.check_log(rows(None, "a", "a")), 0, 1),
        (lambda ledger: ledger.check_log(rows(None, "a", "refused")), 0, 1),
        (lambda ledger: ledger.acknowledge("a", 3), 0, 1),
        (lambda ledger: ledger.refuse("a"), 1, 0),
        (lambda ledger: ledger.show(1, 0, [{"n": 0}, {"n": 4}, {"n": 5}], True), 0, 0),
        (lambda ledger: ledger.show(1, 0, [{"n": 0}], True), 1, 0),
        (lambda ledger: ledger.show(1, 0, [{"n": 4}], False), 0, 1),
        (lambda ledger: ledger.check_record(1, "Ann claims two Aces with 7 A\n"), 0, 0),
        (lambda ledger: ledger.check_record(1, "Ann claims two Aces with A 8\n"), 1, 0),
    ],
)
def test_the_ledger_notices(check, lost, duplicated):
    ledger = Ledger()
    ledger.acknowledge("a", 2)
    ledger.refuse("refused")
    ledger.claims[1][0] = "a", "Ann", ["A", "7"]
    ledger.show(1, 0, [{"n": 0}, {"n": 4}], False)
    check(ledger)
    assert (len(ledger.lost), len(ledger.duplicated)) == (lost, duplicated)
