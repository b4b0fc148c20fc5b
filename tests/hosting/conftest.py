import itertools
from contextlib import ExitStack

import aiohttp
import pytest

from bench.common.scratch_servers import Node, Postgres, postgres_programs
from tests.hosting.helpers import Cluster
from tests.support.site import Server

_numbers = itertools.count()


def pytest_collection_modifyitems(items):
    for item in items:
        if "postgres" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.postgres)


@pytest.fixture(scope="session")
def postgres():
    if postgres_programs() is None:
        pytest.skip("PostgreSQL's server programs are not installed")
    # These tests end processes, not the machine, so they need not wait for the disk.
    with Postgres("--fsync=off") as running:
        running.psql(
            f"CREATE ROLE cheat LOGIN PASSWORD '{running.password}'; CREATE DATABASE cheat OWNER cheat;"
        )
        yield running


@pytest.fixture
def url(postgres):
    """An empty PostgreSQL database, owned by a role with no other rights."""
    url = postgres.url("cheat", "cheat")
    postgres.psql("DROP SCHEMA IF EXISTS idoubtit CASCADE; ALTER DATABASE cheat RESET ALL;", url)
    return url


@pytest.fixture
def file(tmp_path):
    return str(tmp_path / "tables.db")


@pytest.fixture(params=["file", pytest.param("url", marks=pytest.mark.postgres)], ids=["sqlite", "postgres"])
def db(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
async def http():
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        yield session


@pytest.fixture
async def serve(http):
    """Starts servers in this process, on a fake clock."""
    servers = []

    async def start(db, **options):
        servers.append(await Server(db, **options).start())
        return servers[-1]

    yield start
    await http.close()
    for server in servers:
        if not server.hub.draining:
            await server.stop()


@pytest.fixture
async def cluster(serve, url):
    first = await serve(url)
    return Cluster(first, await serve(url, clock=first.clock, seed=2))


@pytest.fixture
def launch(tmp_path):
    """Starts servers as processes of their own, on the real clock."""
    with ExitStack() as running:
        yield lambda db, *flags: running.enter_context(Node(db, tmp_path / f"{next(_numbers)}.log", *flags))
