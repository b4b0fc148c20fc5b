"""`idoubtit serve`'s flags, `idoubtit backup` and `idoubtit copy`."""

import logging
import socket
from ipaddress import ip_network
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

from bench.common.scratch_servers import free_port
from idoubtit.cli import app
from idoubtit.server import serving
from idoubtit.server.config import Config
from idoubtit.server.ops import logs
from tests.hosting.helpers import idoubtit, play_claim, spread, sql, stored


@pytest.fixture(autouse=True)
def leave_logging_alone(monkeypatch):
    monkeypatch.setattr(logs, "start", lambda as_json: None)


def refusal(result):
    assert (result.exit_code, type(result.exception)) == (1, SystemExit)
    (line,) = result.stderr.splitlines()
    return line


def serve_briefly(*arguments):
    """For what is refused as the server starts."""
    return refusal(CliRunner().invoke(app, ["serve", "--port", "0", *map(str, arguments)]))


async def test_every_flag_is_an_environment_variable(monkeypatch):
    configs = []
    monkeypatch.setattr(serving, "run", lambda config, ready: configs.append(config))
    given = {
        "db": "t.db", "host": "::1", "port": "9", "lan": "0", "public-url": "https://Cheat.example.org:443/",
        "trusted-proxy": "10.0.0.0/8, ::1", "keep-days": "2.5", "max-tables": "7", "max-progress-mb": "8",
        "metrics-host": "127.0.0.2", "metrics-port": "10", "log-format": "text", "no-play-people": "1",
    }  # fmt: skip
    assert {f"--{name}" for name in given} == {
        p.opts[0] for p in typer.main.get_command(app).commands["serve"].params
    }
    env = {f"IDOUBTIT_{name.upper().replace('-', '_')}": value for name, value in given.items()}
    await idoubtit("serve", **env)
    valued = (f"--{name}={value}" for name, value in given.items() if name not in ("lan", "no-play-people"))
    await idoubtit("serve", "--no-play-people", *valued)
    await idoubtit("serve", "--port", "11", IDOUBTIT_PORT="9", IDOUBTIT_LAN="1", IDOUBTIT_DB="t.db")
    expected = Config(
        db="t.db", host="::1", port=9, public_url="https://cheat.example.org", keep_days=2.5, max_tables=7,
        max_progress_mb=8, play_people=False,
        trusted_proxies=(ip_network("10.0.0.0/8"), ip_network("::1")),
        metrics_host="127.0.0.2", metrics_port=10,
    )  # fmt: skip
    assert configs == [expected, expected, Config(db="t.db", host="0.0.0.0", port=11)]


@pytest.mark.parametrize(
    ("flag", "value", "cause"),
    [
        ("--public-url", "cheat.example.org", "https://cheat.example.org"),
        ("--public-url", "https://example.org/cheat", "no path"),
        ("--public-url", "https://[", "must be like"),
        ("--trusted-proxy", "nginx", "not nginx"),
        ("--db", "mysql://ann:hunter2@127.0.0.1/cheat", "postgresql:// URL"),
        ("--db", "host=127.0.0.1 password=hunter2", "postgresql:// URL"),
        ("--db", ":memory:", "path of a SQLite file"),
        ("--db", "postgresql://ann:hunter2@127.0.0.1:port/cheat", "USER:PASSWORD@HOST"),
        ("--db", "postgresql://ann:hunter2/x@127.0.0.1/cheat", "percent-encode"),
        ("--db", "postgresql://ann:x@hunter2@127.0.0.1/cheat", "percent-encode"),
        ("--db", "postgresql://ann:5/hunter2@127.0.0.1/cheat", "percent-encode"),
        ("--db", "postgresql://ann:hunter2%zz@127.0.0.1/cheat", "percent-encode"),
        ("--db", f"{__file__}/tables.db", "is not a folder"),
    ],
)
def test_a_bad_setting_gets_one_line(flag, value, cause, file):
    line = serve_briefly("--db", file, flag, value)
    assert cause in line and "hunter2" not in line


def test_a_port_in_use_is_named(file):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is already in use" in serve_briefly("--db", file, "--port", port)
        assert "with --metrics-port" in serve_briefly("--db", file, "--metrics-port", port)


def test_a_postgres_that_cannot_be_used_is_explained_without_the_password(postgres, url):
    for wrong, cause in {
        url.replace(postgres.password, "hunter2"): "password authentication failed",
        postgres.url("missing"): '"missing" does not exist',
        postgres.url("postgres", "cheat"): "permission denied",
        url.replace(f":{postgres.port}/", f":{free_port()}/"): "Connection refused",
    }.items():
        line = serve_briefly("--db", wrong)
        assert cause in line and "hunter2" not in line and postgres.password not in line


async def test_a_backup_of_a_live_file_can_be_served(http, serve, file, tmp_path):
    friends = await spread(http, [await serve(file)])
    await play_claim(friends)
    backup = tmp_path / "a backup #1?.db"
    assert (await idoubtit("backup", backup, IDOUBTIT_DB=file)).stdout.startswith("Backed up 1 table to")
    then = list(friends[0].events)
    await play_claim(friends)
    assert "already exists" in refusal(await idoubtit("backup", backup, "--db", file))
    assert (await idoubtit("backup", tmp_path / "again.db", "--db", backup)).exit_code == 0
    assert backup.stat().st_mode & 0o777 == 0o600
    assert (await friends[0].again(await serve(backup)).connect(since=0)).events == then
    assert "no such file" in refusal(await idoubtit("backup", tmp_path / "nowhere" / "b.db", "--db", file))


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("missing.db", "no such file"),
        (__file__, "not a database"),
        (".", "a folder"),
        ("postgresql://", "pg_dump"),
    ],
)
async def test_a_backup_of_something_else_leaves_nothing_behind(source, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert cause in refusal(await idoubtit("backup", "b.db", "--db", source))
    assert not list(tmp_path.iterdir())


async def test_a_game_goes_on_after_a_copy_to_postgres(http, serve, file, url):
    server = await serve(file)
    friends = await spread(http, [server])
    await play_claim(friends)
    assert "stop it first" in refusal(await idoubtit("copy", file, url))
    await server.stop()
    log, bytes_before = await stored(file, friends[0].code), Path(file).read_bytes()
    assert "in that order" in refusal(await idoubtit("copy", url, file))
    assert (await idoubtit("copy", file, url)).stdout == f"Copied 1 table ({len(log)} entries).\n"
    assert "nothing was copied" in refusal(await idoubtit("copy", file, IDOUBTIT_DB=url))
    assert (await stored(url, friends[0].code), Path(file).read_bytes()) == (log, bytes_before)
    server = await serve(url, clock=server.clock)
    await play_claim([await friend.again(server).connect() for friend in friends])


async def test_a_copy_that_fails_midway_copies_nothing(http, serve, file, url):
    server = await serve(file)
    _friends = await spread(http, [server])
    await server.stop()
    await (await serve(url)).stop()
    await sql(url, "ALTER TABLE entries ADD CHECK (seq < 6)")
    assert "cannot use" in refusal(await idoubtit("copy", file, url))
    assert await sql(url, "SELECT count(*) FROM tables") == [(0,)]


@pytest.mark.parametrize("formatter", [logs.JsonLines(), logs.TextLines()])
def test_a_log_line_never_quotes_an_exception_or_a_library_s_arguments(formatter):
    error = KeyError("otter-lemon-drum")
    for message, arguments in [
        ("Failed on %s", ("otter-lemon-drum",)),
        (f"Failed in task({error})\n{error}", ()),
    ]:
        record = logging.LogRecord(
            "asyncio", logging.ERROR, "", 0, message, arguments, (KeyError, error, None)
        )
        line = formatter.format(record)
        assert "Failed" in line and "KeyError" in line and "otter" not in line and "\n" not in line
