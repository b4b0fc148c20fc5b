"""For `idoubtit` alone: finding the site's port, and opening a browser on it."""

import os
import socket
import subprocess
import sys
import threading
from contextlib import closing
from http.client import HTTPConnection, HTTPException

import typer

from idoubtit.cli.hosting import fail

SPARE_PORTS = 9
ANSWER_SECONDS = 3
_OPEN = "import sys, webbrowser; sys.exit(not webbrowser.open(sys.argv[1]))"


def find_port(host: str, first: int) -> tuple[int, bool]:
    """The port where the site is running already, or else the first that is free, and which of those it is.

    They are tried in order, since a browser keeps a player's games under the port's number.
    """
    ports = range(first, min(first + SPARE_PORTS, 65535) + 1) if first else range(1)
    free = [port for port in ports if _is_free(host, port)]
    for port in ports:
        if port not in free and _is_ours(host, port):
            return port, True
    if not free:
        fail(f"no port from {ports[0]} to {ports[-1]} is free on {host}: try idoubtit serve --port N")
    return free[0], False


def _is_free(host: str, port: int) -> bool:
    try:
        with socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET):
            return True
    except OSError:
        return False


def _is_ours(host: str, port: int) -> bool:
    try:
        with closing(HTTPConnection(host, port, timeout=ANSWER_SECONDS)) as connection:
            connection.request("HEAD", "/page/alive")
            return connection.getresponse().getheader("Server") == "idoubtit"
    except (OSError, HTTPException):
        return False


def open_browser(link: str) -> threading.Thread:
    """The thread that waits for it, which may be until the browser is closed."""
    # With no TERM, `webbrowser` leaves out text browsers, which cannot play and would take the terminal.
    # In a session of its own, the browser outlives Ctrl-C.
    opener = subprocess.Popen(
        [sys.executable, "-I", "-c", _OPEN, link],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env={name: value for name, value in os.environ.items() if name != "TERM"},
        start_new_session=True,
    )

    def wait() -> None:
        if opener.wait():
            typer.echo(f"No browser could be opened here, so go to {link} in one.")

    waiter = threading.Thread(target=wait, daemon=True)
    waiter.start()
    return waiter
