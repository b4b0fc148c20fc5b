"""`idoubtit` alone, and the key that opens it to the Wi-Fi. Here the Wi-Fi is another loopback address."""

import json
import os
import re
import select
import shlex
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection

import pytest
from aiohttp import ClientSession, web

from idoubtit.cli.opening import find_port
from idoubtit.server.listening import CannotServe, Listeners, WifiSwitch
from idoubtit.server.routes import invitation

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs a pseudo-terminal, and 127.0.0.2")
WIFI = "127.0.0.2"
PROGRAM = f"""
from idoubtit.cli import main
from idoubtit.server.routes import invitation
invitation.home_addresses = lambda: [{WIFI!r}]
invitation.is_loopback = lambda host: host == "127.0.0.1"
main()
"""


class Terminal:
    """A shell with job control which, unlike bash, never mends the terminal's modes."""

    def __init__(self, env):
        self.ours, self.theirs = os.openpty()
        self.unread = ""
        start = "import os; os.login_tty(0); os.execvp('sh', ['sh', '-i'])"
        self.shell = subprocess.Popen([sys.executable, "-I", "-S", "-c", start], stdin=self.theirs, env=env)

    def type(self, keys, until):
        os.write(self.ours, keys.encode())
        while not (found := re.search(until, self.unread, re.DOTALL)):
            assert select.select([self.ours], [], [], 60)[0], f"no {until!r} in {self.unread!r}"
            self.unread += os.read(self.ours, 65536).decode(errors="replace")
        self.unread = self.unread[found.end() :]
        return found

    def modes(self):
        import termios

        return termios.tcgetattr(self.theirs)

    def close(self):
        import psutil

        for process in psutil.Process(self.shell.pid).children(recursive=True):
            with suppress(psutil.Error):
                process.send_signal(signal.SIGKILL)
        self.shell.kill()
        self.shell.wait()
        os.close(self.ours)
        os.close(self.theirs)


def ask(connection, path, body=None):
    connection.request("POST" if body else "GET", path, body and json.dumps(body))
    return json.load(connection.getresponse())


def test_a_parent_starts_it_opens_it_to_the_wifi_and_gets_the_terminal_back(tmp_path):
    (tmp_path / "idoubtit_at_home.py").write_text(PROGRAM)
    (browser := tmp_path / "browser").write_text('#!/bin/sh\necho "browsing $1" >"$SCREEN"\n')
    browser.chmod(0o755)
    command = shlex.join([sys.executable, str(tmp_path / "idoubtit_at_home.py")])
    settings = {"IDOUBTIT_DB": str(tmp_path / "t.db"), "IDOUBTIT_PORT": "0", "BROWSER": str(browser)}
    with ExitStack() as stack:
        terminal = stack.enter_context(closing(Terminal(os.environ | settings | {"PS1": "prompt>"})))
        terminal.type("", "prompt>")
        modes = terminal.modes()
        port = int(terminal.type(f"SCREEN=$(tty) {command} &\n", r"browsing http://127.0.0.1:(\d+)/")[1])
        here, phone = (stack.enter_context(closing(HTTPConnection(at, port))) for at in ("127.0.0.1", WIFI))
        code = ask(here, "/api/tables", {"token": "t" * 22, "players": [{"name": "Ann"}]})["code"]
        lobby = f"/page/tables/{code}/invitation"
        closed = ask(here, lobby)
        assert closed["may_change"] and "way" not in closed and terminal.modes() == modes

        terminal.type("fg\n", "Press W to open")
        assert ask(here, lobby) == closed | {"way": "key"}
        with pytest.raises(ConnectionRefusedError):
            phone.connect()
        terminal.type("w", f"http://{WIFI}:{port}/.*█.*Press W to close")
        assert ask(here, lobby)["link"] == ask(phone, lobby)["link"] == f"http://{WIFI}:{port}/t/{code}"

        terminal.type("\x1a", "prompt>")
        assert terminal.modes() == modes
        terminal.type("bg\n", "prompt>")
        assert ask(phone, lobby)["reachable"]
        terminal.type("fg\n", "\n.*\n")
        terminal.type("W", "Closed.*Press W to open")
        assert ask(here, lobby) == closed | {"way": "key"}
        with pytest.raises(ConnectionError):
            ask(phone, lobby)
        with pytest.raises(ConnectionRefusedError):
            phone.connect()

        assert find_port("127.0.0.1", port) == (port, True)
        terminal.type("\x03", "prompt>")
        assert terminal.modes() == modes


def test_alone_and_away_from_a_terminal_it_only_shows_its_help():
    command = [sys.executable, "-m", "idoubtit"]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=60)
    assert "Commands:" in done.stdout + done.stderr


def test_another_programs_port_is_passed_over(monkeypatch):
    monkeypatch.setattr("idoubtit.cli.opening.ANSWER_SECONDS", 0.01)
    monkeypatch.setattr("idoubtit.cli.opening.SPARE_PORTS", 1)
    # On an address of its own, so that the next port is nobody's.
    with socket.create_server(("127.0.0.3", 0)) as silent:
        taken = silent.getsockname()[1]
        assert find_port("127.0.0.3", taken) == (taken + 1, False)


async def test_the_switch_follows_the_network_and_closes_what_was_started_open(monkeypatch):
    addresses = []
    monkeypatch.setattr(invitation, "home_addresses", lambda: addresses)
    runner = web.AppRunner(web.Application())
    await runner.setup()
    listeners = Listeners(runner, 0, "--port")
    await listeners.add("127.0.0.9")
    switch = WifiSwitch(listeners, invitation.Wifi(everywhere=True), "127.0.0.9")

    def hosts():
        return {host for host, _ in runner.addresses}

    await switch.close()
    assert hosts() == {"127.0.0.1"}
    with pytest.raises(CannotServe, match="no network"):
        await switch.open()
    addresses = [WIFI]
    with socket.create_server((WIFI, switch.port)), pytest.raises(CannotServe, match="in use"):
        await switch.open()
    assert not switch.wifi.is_open
    await switch.open()
    addresses = ["127.0.0.3"]
    await switch.follow()
    assert (hosts(), switch.wifi.addresses()) == ({"127.0.0.1", "127.0.0.3"}, ["127.0.0.3"])
    async with ClientSession() as http, http.get(f"http://127.0.0.3:{switch.port}/") as reply:
        assert reply.status == 404
    await runner.cleanup()
