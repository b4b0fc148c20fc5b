"""A seat goes to another device by a link that works once, and outlasts a browser's storage."""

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


async def test_seats_that_were_kept_in_cookies_are_recalled_for_this_site_alone(http, server):
    url, cookies = (
        f"{server.url}/page/seats/recall",
        {"Cookie": f"seat.a={'t' * 48}.solo.123; seat.b=nonsense"},
    )
    kept = await (await http.post(url, headers=cookies)).json()
    assert kept == [{"code": "a", "token": "t" * 48, "mode": "solo", "at": 123}]
    assert (await http.post(url, headers=cookies | {"Origin": "https://example.org"})).status == 403
