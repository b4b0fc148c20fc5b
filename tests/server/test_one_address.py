"""A school or a party shares one address. All of it must get by, at the default settings."""

import asyncio

import pytest

from idoubtit.live.codes import DIGITS, tidy_code
from idoubtit.server.routes.table_lookup import WRONG_CODES
from tests.support.players import Player, new_token, open_table

CROWD = 200
GAME = "players: Ann, Ben\nhand-size: 1\nAnn holds A\nBen holds 2\nAnn claims one Ace with A\n"


async def statuses(request, count=CROWD):
    async def status():
        async with request() as response:
            return response.status

    return set(await asyncio.gather(*(status() for _ in range(count))))


def play_now(http, server):
    table = {"token": new_token(), "mode": "solo", "players": [{"name": "Ann"}, {"bot": "easy"}]}
    return http.post(f"{server.url}/api/tables", json=table)


async def test_everyone_can_play_now_see_a_qr_code_and_open_review(http, server):
    assert await statuses(lambda: play_now(http, server), 2 * CROWD) == {201}
    code = (await open_table(http, server)).code
    assert await statuses(lambda: http.get(f"{server.url}/page/tables/{code}/qr.svg")) == {200}
    assert await statuses(lambda: http.post(f"{server.url}/page/review", data=GAME)) == {200}


async def test_when_everyone_mistypes_the_code_the_right_one_still_works(http, server):
    ann = await open_table(http, server)
    for wrong in ["000-000-000"] * 2 * CROWD + [f"{number:09}" for number in range(1, CROWD)]:
        assert (await http.get(f"{server.url}/page/tables/{wrong}/invitation")).status == 404
    assert (await Player(http, server, ann.code).connect()).bye is None


def test_guessing_from_one_address_finds_one_of_a_thousand_tables_once_in_months():
    a_day = WRONG_CODES.burst + WRONG_CODES.per_second * 86_400
    assert 10**DIGITS / 1000 / a_day > 180


@pytest.mark.parametrize("typed", ["482915037", " 482 915 037 ", "482.915.037", "٤٨٢٩١٥٠٣٧", "48-29-15-037"])
def test_a_code_can_be_typed_in_any_way(typed):
    assert tidy_code(typed) == "482-915-037"


@pytest.mark.parametrize("kind", ["tables", "guesses"])
async def test_retry_after_is_neither_too_soon_nor_late(http, server, kind):
    numbers = iter(range(10_000))

    def ask():
        guess = f"{server.url}/page/tables/{next(numbers)}/invitation"
        return play_now(http, server) if kind == "tables" else http.get(guess)

    while (response := await ask()).status != 429:
        response.release()
    await server.advance((int(response.headers["Retry-After"]) - 2) * 1000 if kind == "guesses" else 0)
    assert (await ask()).status == 429
    await server.advance(2000)
    assert (await ask()).status != 429
