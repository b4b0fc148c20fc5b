"""PostgreSQL URLs as hosted databases give them, and a server whose home folder is sealed."""

import asyncio
import os
import re
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest
from yarl import URL

from bench.common.scratch_servers import Postgres
from idoubtit.live.clock import Clock
from idoubtit.live.log_store import StoreError
from idoubtit.server.stores import store_for
from idoubtit.server.stores.postgres import connecting
from tests.hosting.helpers import make_certificate

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def no_settings(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in [name for name in os.environ if name.startswith("PG")]:
        monkeypatch.delenv(name)


@pytest.fixture(scope="module")
def secure(postgres):
    """The URL of a database with TLS, and its certificate, which names 127.0.0.1 and is its own authority."""
    with tempfile.TemporaryDirectory() as folder:
        certificate, key = make_certificate(Path(folder))
        if os.geteuid() == 0:
            for path in (folder, key):
                shutil.chown(path, "nobody")
        tls = "--ssl=on", f"--ssl_cert_file={certificate}", f"--ssl_key_file={key}"
        with Postgres("--fsync=off", *tls) as running:
            yield running.url(), certificate


async def encrypted(url):
    """Whether a server that opens this database does so over TLS."""
    store = store_for(url, Clock())
    await store.open(None)
    try:
        return (await store.writer.fetch("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"))[0][0]
    finally:
        await store.close()


@pytest.mark.parametrize(
    "query",
    [
        "sslmode=require&connect_timeout=10&channel_binding=prefer",
        "ssl=true&gssencmode=disable&sslsni=1&target_session_attrs=read-write",
        "keepalives=1&keepalives_idle=30&client_encoding=LATIN1&application_name=x&fallback_application_name=y",
        "options=-c%20work_mem%3D8MB",
        "sslmode=verify-full&sslrootcert={root}",
        "sslmode=verify-ca&sslrootcert={root}",
        "sslmode=require&channel_binding=require",
    ],
)
async def test_libpq_s_parameters_are_taken(secure, query):
    assert await encrypted(f"{secure[0]}?{query.format(root=secure[1])}")


@pytest.mark.parametrize("query", ["sslmode=verify-full", "sslrootcert=system"])
async def test_a_certificate_is_checked_against_the_system_s_authorities(
    secure, query, monkeypatch, tmp_path
):
    url, root = f"{secure[0]}?{query}", secure[1]
    monkeypatch.setenv("SSL_CERT_FILE", str(make_certificate(tmp_path)[0]))
    with pytest.raises(StoreError, match="certificate verify failed"):
        await encrypted(url)
    monkeypatch.setenv("SSL_CERT_FILE", str(root))
    assert await encrypted(url)
    with pytest.raises(StoreError, match='does not match host name "localhost"'):
        await encrypted(url.replace("127.0.0.1", "localhost"))


async def test_a_root_certificate_at_home_comes_before_the_system_s(secure, tmp_path):
    (tmp_path / ".postgresql").mkdir()
    shutil.copy(secure[1], tmp_path / ".postgresql" / "root.crt")
    assert await encrypted(f"{secure[0]}?sslmode=verify-full")


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("sslmode=require", "does not support SSL"),
        ("channel_binding=require", "channel binding required"),
        ("sslmode=verify", "invalid sslmode"),
        ("connect_timeout=soon", "connect_timeout"),
        ("pgbouncer=true", "pgbouncer"),
    ],
)
async def test_what_cannot_be_honoured_is_refused_by_name(url, query, cause):
    with pytest.raises(StoreError, match=cause):
        await encrypted(f"{url}?{query}")


async def setting(url, name):
    async with await connecting.connect(url, "test") as connection:
        return await connecting.value_of(connection, "SELECT current_setting($1)", name)


async def test_the_url_comes_before_a_service_and_that_before_a_variable(url, monkeypatch, tmp_path):
    monkeypatch.setenv("PGOPTIONS", "-c work_mem=5MB")
    assert await setting(url, "work_mem") == "5MB"
    given = URL(url)
    (tmp_path / ".pg_service.conf").write_text(
        f"[cheat]\nhost={given.host}\nport={given.port}\nuser={given.user}\npassword={given.password}\n"
        f"dbname={given.name}\noptions=-c work_mem=6MB\n"
    )
    monkeypatch.setenv("PGSERVICE", "cheat")
    assert await setting("postgresql://", "work_mem") == "6MB"
    assert await setting("postgresql://?options=-c%20work_mem%3D7MB", "work_mem") == "7MB"


@pytest.mark.parametrize(
    ("variable", "value", "cause"),
    [
        ("PGSSLMODE", "require", "does not support SSL"),
        ("PGCHANNELBINDING", "require", "channel binding required"),
        ("PGCONNECT_TIMEOUT", "soon", "connect_timeout"),
        ("PGSERVICE", "other", 'service "other" not found'),
    ],
)
async def test_each_variable_is_read_as_its_parameter_is(url, monkeypatch, variable, value, cause):
    with monkeypatch.context() as patch, pytest.raises(StoreError, match=cause):
        patch.setenv(variable, value)
        await encrypted(url)


async def test_connect_timeout_bounds_the_first_connection(monkeypatch):
    monkeypatch.setattr(connecting, "FIRST_SECONDS", 600)
    with socket.create_server(("127.0.0.1", 0)) as silent, pytest.raises(StoreError, match="timeout"):
        url = f"postgresql://ann@127.0.0.1:{silent.getsockname()[1]}/cheat?connect_timeout=1"
        await asyncio.wait_for(encrypted(url), 30)


def test_a_server_starts_though_its_home_is_sealed(url, launch, tmp_path, monkeypatch):
    (tmp_path / "home").mkdir(0)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    if os.geteuid() == 0:
        # Without these two powers, root is kept out like anybody else.
        weakened = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"]
        start = subprocess.Popen
        monkeypatch.setattr(subprocess, "Popen", lambda command, **how: start([*weakened, *command], **how))
    assert '"serving"' in launch(url).log.read_text()


def test_the_unit_and_the_manual_agree_on_a_home_that_the_server_can_read():
    unit, manual = (
        (ROOT / name).read_text("utf-8") for name in ("deploy/idoubtit@.service", "docs/hosting.md")
    )
    state = "/var/lib/" + re.search(r"^StateDirectory=(.*)", unit, re.MULTILINE)[1]
    assert re.search(r"\bHOME=(\S+)", unit)[1] == re.search(r"useradd .*--home-dir (\S+)", manual)[1] == state
