import aiohttp
import pytest

from tests.support.site import Server


@pytest.fixture
async def server(tmp_path):
    running = await Server(tmp_path / "tables.db").start()
    yield running
    await running.stop()


@pytest.fixture
async def http(server):
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        yield session
