"""Caddy on loopback in front of a server, for the HTTPS and HTTP/2 by which a public site is reached."""

import base64
import hashlib
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .scratch_servers import PATIENCE, free_port

_SITE = """{
    admin off
    auto_https off
    servers {
        protocols h1 h2
    }
}
https://:%d {
    bind 127.0.0.1
    tls certificate.pem key.pem
    reverse_proxy 127.0.0.1:%d
}
"""


def _openssl(command: str, folder: Path) -> bytes:
    return subprocess.run(["openssl", *command.split()], cwd=folder, check=True, capture_output=True).stdout


def make_certificate(folder: Path) -> str:
    """Gives the flag by which Chromium trusts it. One that is merely let past turns its cache off."""
    key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem"
    _openssl(
        f"req -x509 {key} -out certificate.pem -subj /CN=bench -addext subjectAltName=IP:127.0.0.1", folder
    )
    digest = hashlib.sha256(_openssl("pkey -in key.pem -pubout -outform der", folder)).digest()
    return f"--ignore-certificate-errors-spki-list={base64.b64encode(digest).decode()}"


@contextmanager
def caddy(behind: int, folder: Path) -> Iterator[int]:
    """From the server's port to Caddy's. The folder holds the certificate."""
    program = shutil.which("caddy") or sys.exit("This needs Caddy (Debian: apt-get install caddy).")
    port = free_port()
    site, log = folder / f"{port}.caddyfile", folder / f"{port}.caddy.log"
    site.write_text(_SITE % (port, behind))
    command = [program, "run", "--config", str(site), "--adapter", "caddyfile"]
    home = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    with (
        log.open("w") as errors,
        subprocess.Popen(command, cwd=folder, env=os.environ | home, stderr=errors) as process,
    ):
        try:
            deadline = time.monotonic() + PATIENCE
            while "serving initial configuration" not in log.read_text():
                if process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"Caddy did not start:\n{log.read_text()}")
                time.sleep(0.02)
            yield port
        finally:
            process.kill()
