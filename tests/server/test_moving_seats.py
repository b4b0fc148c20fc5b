"""A seat goes to another device by a link that works once, and outlasts a browser's storage."""

import aiohttp

from idoubtit.server.routes.seats import MOST_COOKIES
from idoubtit.tables.moving_seats import OFFER_MS
from tests.support.players import Player, new_token, open_table, seat_friends


async def post(player, path, **body):
    async with player.http.post(
        f"{player.server.url}/page/tables/{player.code}/{path}", json=body
    ) as response:
        return await response.json()


async def offer(player):
    address, _, secret = (await post(player, "offer", token=player.token))["link"].partition("#seat=")
    assert secret not in address
    return secret


def stranger(player):
    return Player(player.http, player.server, player.code)


async def take(player, secret, sure=True):
    answer = await post(player, "seat", token=player.token, secret=secret, sure=sure)
    return answer.get("code") or answer["name"]


async def test_the_seat_moves_once_and_the_old_device_is_shut_out(http, server):
    ann, ben = await seat_friends(http, server, 2)
    assert await ann.ask("lock", on=True) == "ok"
    secret, tablet = await offer(ann), stranger(ann)
    assert await take(tablet, secret, sure=False) == "Ann"
    assert (await stranger(ann).connect()).bye == "locked"
    assert await take(ben, secret) == "seated"
    assert await take(tablet, new_token()) == "spent"
    assert await take(tablet, secret) == "Ann"
    await ann.until_bye()
    assert (ann.bye, await take(stranger(ann), secret)) == ("moved", "spent")

    await server.stop()
    await server.start()
    await tablet.connect()
    assert (tablet.you["hand"], tablet.table["host"]) == (ann.you["hand"], ann.me)
    assert await tablet.claim() == "ok"
    again = await ann.again().connect()
    assert (again.bye, again.you) == ("moved", None)
    assert (await post(ann, "offer", token=ann.token))["code"] == "not-seated"
    everything = " ".join([*await server.hub.store.read(ann.code), *ben.raw])
    assert secret not in everything
    assert tablet.token not in everything

    assert await take(ann, await offer(tablet)) == "Ann"
    assert (await ann.again().connect()).me == ann.me


async def test_every_link_works_until_it_runs_out(http, server):
    ann = await open_table(http, server)
    first, second = await offer(ann), await offer(ann)
    await server.advance(OFFER_MS - 1)
    assert [await take(stranger(ann), secret, sure=False) for secret in (first, second)] == ["Ann", "Ann"]
    await server.advance(1)
    assert await take(stranger(ann), second) == "spent"


async def why_not(player, secret):
    return (await post(player, "seat", token=new_token(), secret=secret))["words"]["key"]


async def test_a_link_that_does_not_work_says_truly_why(http, server):
    ann, ben = await seat_friends(http, server, 2, deal=False)
    old = await offer(ann)
    await server.advance(OFFER_MS)
    assert await why_not(ann, old) == "refused_link_old"
    first, second, bens = await offer(ann), await offer(ann), await offer(ben)
    assert await take(stranger(ann), first) == "Ann"
    assert [await why_not(ann, secret) for secret in (first, second)] == ["refused_link_used"] * 2
    assert await why_not(ann, bens[:-1]) == "refused_link_unknown"
    await ben.ask("leave")
    assert await why_not(ann, bens) == "refused_link_left"


async def test_cookies_keep_the_latest_seats_for_this_site_alone(server):
    async with aiohttp.ClientSession(server.url, cookie_jar=aiohttp.CookieJar(unsafe=True)) as http:
        codes = ["a" * (number + 1) for number in range(MOST_COOKIES + 3)]
        for code in codes:
            await server.advance(1)
            response = await http.post("/page/seats", json={"code": code, "token": "t" * 48, "mode": "solo"})
        cookie = response.cookies[f"seat.{code}"]
        assert (cookie["httponly"], cookie["samesite"], cookie["path"]) == (True, "Strict", "/page/seats")
        await http.post("/page/seats", json={"code": codes[-1]})
        http.cookie_jar.update_cookies({"seat.bad": "nonsense", "other": "1"})
        kept = await (await http.post("/page/seats/recall")).json()
        assert [seat["code"] for seat in kept] == codes[3:-1]
        assert (
            await http.post("/page/seats/recall", headers={"Origin": "https://example.org"})
        ).status == 403
        assert (await http.post("/page/seats", json={"code": "a;b", "token": "t" * 48})).status == 400
