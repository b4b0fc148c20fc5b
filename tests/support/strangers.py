"""Clients that tap Play people."""

from tests.support.players import Player, new_token


async def asks(http, server, token=None, **fields):
    """They have a table's code, and have yet to connect."""
    token = token or new_token()
    async with http.post(f"{server.url}/api/people", json={"token": token} | fields) as response:
        answer = await response.json()
        assert response.status == 200, answer
    return Player(http, server, answer["code"], token)


async def seeks(http, server, token=None, **fields):
    return await (await asks(http, server, token, **fields)).connect()
