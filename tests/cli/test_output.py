"""Every command in an old encoding and at a narrow terminal, and the address that `--lan` shows."""

import os
import re
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import connect

import ifaddr
import pytest
import segno
from typer.testing import CliRunner

from idoubtit.cli import app
from idoubtit.cli.files import fitted
from idoubtit.server import serving
from idoubtit.server.ops import logs
from idoubtit.server.routes import invitation
from idoubtit.server.stores.sqlite import migrate

FIXTURES = Path(__file__).parents[1] / "record" / "fixtures"


def adapter(name, address, description=None, friendly=None):
    return ifaddr.Adapter(name, description or name, [ifaddr.IP(address, 24, friendly or name)])


@pytest.fixture
def lan(monkeypatch):
    """`serve` announces itself, and listens nowhere."""
    monkeypatch.setattr(logs, "start", lambda as_json: None)
    monkeypatch.setattr(serving, "run", lambda config, ready: ready(8052))
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter("wlan0", "192.168.1.7")])


@pytest.mark.parametrize(
    "virtual",
    [
        adapter("{0A}", "192.168.56.2", "VirtualBox Host-Only Ethernet Adapter", "Ethernet 2"),
        adapter("{0B}", "192.168.0.2", "VMware Virtual Ethernet Adapter for VMnet8"),
        adapter("{0C}", "192.168.0.2", "Carte Ethernet", "vEthernet (WSL)"),
        adapter("{0D}", "10.0.0.2", "TAP-Windows Adapter V9"),
        adapter("bridge100", "192.168.64.2"),
        adapter("docker0", "172.17.0.1"),
        adapter("wg0", "10.0.0.2"),
        adapter("unheard-of0", "192.168.0.1"),
    ],
    ids=lambda each: each.nice_name,
)
@pytest.mark.parametrize("home", ["192.168.86.20", "10.0.0.20"])
def test_the_home_network_comes_before_a_virtual_one(virtual, home, monkeypatch):
    real = adapter("{0E}", home, "Intel(R) Wi-Fi 6 AX201", "Wi-Fi")
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter("lo", "127.0.0.1"), virtual, real])
    assert invitation.home_addresses() == [home, virtual.ips[0].ip]


@pytest.mark.usefixtures("lan")
@pytest.mark.parametrize("encoding", ["cp1252", "ascii", "utf-8", "cp437"])
def test_the_qr_code_is_drawn_in_any_encoding(encoding):
    result = CliRunner(charset=encoding).invoke(app, ["serve", "--lan"])
    code = segno.make("http://192.168.1.7:8052/", micro=False)
    rows = result.stdout.splitlines()[2:]
    assert result.exit_code == 0
    if encoding in ("utf-8", "cp437"):
        assert len(rows) == (code.symbol_size()[1] + 1) // 2 and set("".join(rows)) == set(" ▀▄█")
    else:
        runs = [re.findall(r"\x1b\[(7|49)m( +)", row) for row in rows]
        dark = [[int(colour == "49") for colour, spaces in row for _ in spaces[::2]] for row in runs]
        assert dark == [list(row) for row in code.matrix_iter()]


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (["replay", FIXTURES / "format-1.txt"], 0, "Mary Ann"),
        (["track", FIXTURES / "format-1-seat.txt"], 0, "Proved false"),
        (["play", "--name", "山田", "--first", 1], 0, "Your turn"),
        (["arena", "山田", "easy", "--jobs", 1], 1, "is not a bot"),
        (["bot", "山田"], 2, "Invalid value"),
        (["backup", "山田.db", "--db", "tables.db"], 0, "Backed up 0 tables"),
        (["copy", "山田.db", "postgresql://"], 1, "no such file"),
        (["serve", "--trusted-proxy", "山田"], 1, "takes an address"),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else "",
)
def test_no_command_fails_on_what_its_output_cannot_encode(
    encoding, arguments, status, said, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    with closing(connect("tables.db")) as db:
        migrate(db)
    result = CliRunner(charset=encoding).invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == status and said in result.output


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("  山田太郎 and 山田花子 tie", "  山田太郎 and\n  山田花子 tie"),
        ("Zoe\u0308 and Zoe\u0308 and Zoe\u0308", "Zoe\u0308 and Zoe\u0308 and Zoe\u0308"),
        ("דָּנָה לוי, 3 cards", "דָּנָה לוי\u200e, 3 cards"),
    ],
)
def test_names_in_any_script_are_laid_out_as_a_terminal_draws_them(line, shown, monkeypatch):
    assert fitted(line) == line
    monkeypatch.setenv("COLUMNS", "19")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert fitted(line) == shown


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(
    "arguments",
    [["play", "--first", "1", "--seed", "1"], ["replay", FIXTURES / "format-1.txt"]],
    ids=["play", "replay"],
)
@pytest.mark.parametrize("width", [30, 50])
def test_a_terminal_is_never_left_to_break_a_word(arguments, width):
    ours, theirs = os.openpty()
    command, shown = [sys.executable, "-m", "idoubtit", *arguments], b""
    env = os.environ | {"COLUMNS": str(width), "TERM": "xterm", "PYTHONIOENCODING": "utf-8"}
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=theirs, env=env) as run:
        os.close(theirs)
        run.stdin.write(b"help\nshuffle\nhint\nhistory\n")
        run.stdin.close()
        with suppress(OSError), os.fdopen(ours, "rb", buffering=0) as screen:
            while chunk := screen.read(4096):
                shown += chunk
    text = re.sub(r"\x1b\[[0-9;]*m", "", shown.decode())
    assert run.returncode == 0 and "…" not in text
    assert width - 10 < max(map(len, text.splitlines())) <= width
