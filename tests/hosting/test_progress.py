"""The server's copy of a player's progress, on both kinds of database."""

import asyncio
import json
import shutil
from pathlib import Path

import pytest

from idoubtit.server.progress import exchange
from idoubtit.server.progress.keys import Key
from idoubtit.server.routes import progress as routes
from idoubtit.server.stores.base import DAY_MS
from tests.hosting.helpers import idoubtit, sql
from tests.support.devices import ANYTHING, Device

KEPT = Path(__file__).parent / "kept"
GAMES = {"games/1": {"record": "Zoë 李 claims one Ace\n\u0000"}, "games/2": {"record": "'); --"}}


@pytest.fixture
async def phone(http, serve, db):
    device = Device(http, await serve(db))
    await device.exchange(GAMES)
    return device


@pytest.fixture
async def stranger(http, serve, file):
    return Device(http, await serve(file))


async def test_a_cookie_alone_brings_it_all_back_after_a_restart(phone, serve, db):
    await phone.exchange({"identity/": {"name": "Ann"}}, shelf="belongings")
    await phone.server.stop()
    server = await serve(db)
    assert await phone.found(server) == GAMES
    assert await phone.found(server, "belongings") == {"identity/": {"name": "Ann"}}
    assert await Device(phone.http, server).found() == {}


async def test_the_key_is_given_only_to_those_with_something_to_keep_and_no_script_can_read_it(
    stranger, file
):
    await stranger.exchange()
    assert (stranger.cookie, await sql(file, "SELECT * FROM progress")) == (None, [])
    await stranger.exchange(GAMES)
    assert not stranger.response.cookies
    stranger.server.clock.jump(DAY_MS)
    await stranger.exchange()
    cookie = stranger.response.cookies["progress"]
    assert [cookie[name] for name in ("httponly", "samesite", "path", "max-age")] == [
        True, "Strict", "/page/progress", str(400 * 86_400)
    ]  # fmt: skip
    assert (await stranger.post("code", Origin="https://example.org"))["code"] == "origin"


async def test_the_database_has_no_key_no_token_and_no_name(phone, db):
    token = "t0ken" * 8
    await phone.exchange({"seat/123-456-789": {"token": token, "others": ["Ben"]}}, shelf="belongings")
    stored = str(await sql(db, "SELECT * FROM progress") + await sql(db, "SELECT * FROM progress_rows"))
    assert [
        secret for secret in (token, "123-456", "claims", phone.cookie.split(".")[1]) if secret in stored
    ] == []
    bodies = await sql(db, "SELECT body FROM progress_rows")
    assert [Key.new().open(body) for (body,) in bodies] == [None] * 3


async def test_two_devices_merge_and_a_deletion_stays(phone):
    tablet = await phone.second()
    await tablet.exchange({"games/1": {"record": "another"}, "games/3": 3})
    await phone.exchange({"games/2": None}, ANYTHING)
    await tablet.exchange({"games/2": "amended"}, ["kept"])
    await (await phone.second()).exchange(GAMES)
    await phone.exchange()
    wanted = GAMES | {"games/2": None, "games/3": 3}
    assert phone.rows == tablet.rows == await phone.found() == wanted
    await tablet.exchange({"games/2": "undone"}, ["deleted"])
    await phone.exchange()
    assert phone.rows["games/2"] == "undone"


async def test_devices_that_write_at_once_on_two_servers_lose_nothing(http, cluster):
    first = Device(http, cluster.servers[0])
    devices = [await first.second(cluster.servers[number % 2]) for number in range(4)]

    async def play(number, device):
        for game in range(8):
            await device.exchange({f"games/{number}.{game}": game})

    await asyncio.gather(*(play(*each) for each in enumerate(devices)))
    for device in devices:
        await device.exchange()
        assert len(device.rows) == 32


async def test_six_thousand_games_go_and_come_in_pages(phone):
    for thousand in range(6):
        await phone.exchange({f"games/{thousand}.{n}": {"record": "Ann calls\n" * 60} for n in range(1000)})
    assert await phone.found() == phone.rows and len(phone.rows) == 6002


@pytest.mark.parametrize(
    "typed", [str.lower, lambda code: code.replace("-", " "), "https://old.example/games#code={}".format]
)
async def test_a_code_is_read_as_people_type_it_and_only_asks_until_they_are_sure(stranger, typed):
    await stranger.exchange({"identity/": {"name": "Ann"}}, shelf="belongings")
    given = await stranger.post("code")
    assert given["link"] == f"{stranger.server.url}/games#code={given['code']}"
    other = Device(stranger.http, stranger.server)
    assert await other.post("recover", {"code": typed(given["code"])}) == {
        "identity": {"name": "Ann"},
        "mine": False,
    }
    assert other.cookie is None


def test_letters_that_look_like_a_codes_own_are_read_as_them():
    assert Key.read("oIl01 – АВЕКМ\u200e ｎｐｑｒｓ tvwxy z2345\n").code == "01101ABEKMNPQRSTVWXYZ2345"
    assert [Key.read(text) for text in ("", "A" * 24, "A" * 26, "U" * 25)] == [None] * 4


async def test_a_wrong_code_says_what_is_wrong_and_changes_nothing(stranger):
    await stranger.exchange(GAMES)
    for code, cause in [("ABC", "five groups"), (Key.new().spelled, "nothing under that code")]:
        assert cause in (await stranger.post("recover", {"code": code, "sure": True}))["message"]
    assert await stranger.found() == GAMES


async def test_a_deleted_copy_is_gone_and_no_other_device_brings_it_back(phone, db):
    tablet, code = await phone.second(), (await phone.post("code"))["code"]
    await phone.post("delete")
    assert (await tablet.exchange(GAMES))["deleted"]
    assert "deleted" in (await Device(phone.http, phone.server).post("recover", {"code": code}))["message"]
    assert await sql(db, "SELECT * FROM progress_rows") == []
    assert phone.server.hub.copies.size == await phone.server.hub.copies.progress.size() == 0
    await phone.post("start")
    await phone.exchange(GAMES)
    assert await phone.found() == GAMES and (await phone.post("code"))["code"] != code


async def test_a_deletion_that_a_crash_cut_short_is_finished(phone, db):
    await sql(db, "UPDATE progress SET deleted = 1")
    await phone.server.hub.copies.tidy()
    assert await sql(db, "SELECT * FROM progress_rows") == []


@pytest.mark.parametrize(
    ("limit", "options", "code"),
    [
        ({"MOST_ROWS": 3}, {}, "too-large"),
        ({"MOST_MB": 1}, {}, "too-large"),
        ({}, {"max_progress_mb": 1}, "full"),
    ],
)
async def test_past_a_limit_nothing_is_added_or_lost_and_deleting_still_works(
    http, serve, file, monkeypatch, limit, options, code
):
    for name, value in limit.items():
        monkeypatch.setattr(exchange, name, value)
    phone = Device(http, await serve(file, **options))
    await phone.exchange(GAMES)
    assert (await phone.exchange({"games/3": "x" * 10**6, "games/4": 4}))["code"] == code
    assert (await phone.exchange({"games/1": None}, ANYTHING))["taken"]
    assert await phone.found() == GAMES | {"games/1": None}


async def test_what_is_malformed_too_large_or_too_often_is_refused(stranger):
    for body in ({}, {"shelf": "other"}, {"shelf": "results", "cursor": "x"}):
        assert (await stranger.post("exchange", body))["code"] == "malformed"
    assert (await stranger.exchange({"games/1": "x" * routes.MAX_BODY}))["code"] == "too-large"
    answers = [(await stranger.post("recover", {"code": ""}))["code"] for _ in range(601)]
    assert answers[-2:] == ["invalid", "slow-down"]


async def test_a_backup_and_a_copy_carry_it_and_a_device_notices_what_they_lack(
    http, serve, file, url, tmp_path
):
    phone, backup = Device(http, await serve(file)), str(tmp_path / "backup.db")
    await phone.exchange(GAMES)
    tablet = await phone.second()
    await tablet.exchange()
    assert "the progress of 1 player" in (await idoubtit("backup", backup, "--db", file)).stdout
    assert "the progress of 1 player" in (await idoubtit("copy", backup, url)).stdout
    assert "already has 1 of these players' keys" in (await idoubtit("copy", backup, url)).stderr
    await phone.exchange({"games/3": 3})
    for db in (backup, url):
        server = await serve(db)
        assert await phone.found(server) == GAMES
        # The tablet's rows take the numbers that the phone knew for others.
        other = Device(http, server, tablet.cookie)
        await other.exchange({"games/4": 4, "games/5": 5})
        back = await Device(http, server, phone.cookie).post(
            "exchange", {"shelf": "results", "cursor": phone.cursor}
        )
        assert back["afresh"] and back["older"] and len(back["rows"]) == 4
    await phone.post("delete")
    assert (await Device(http, server, phone.cookie).exchange())["deleted"]
    assert await sql(url, "SELECT * FROM progress_rows") == []


async def test_a_damaged_row_costs_only_itself(phone, db, caplog):
    await sql(db, "UPDATE progress_rows SET body = 'x' || body WHERE seq = 1")
    assert list(await phone.found()) == ["games/2"]
    assert "damaged" in caplog.text


async def test_a_kept_copy_opens_whole(http, serve, db, request):
    if db.startswith("postgresql://"):
        request.getfixturevalue("postgres").psql((KEPT / "progress-1.sql").read_text(encoding="utf-8"), db)
    else:
        shutil.copy(KEPT / "progress-1.sqlite", db)
    kept = json.loads((KEPT / "progress-1.json").read_text(encoding="utf-8"))
    phone = Device(http, await serve(db), kept["cookie"])
    assert {shelf: await phone.found(shelf=shelf) for shelf in kept["shelves"]} == kept["shelves"]
