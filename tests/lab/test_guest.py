"""A bot that joins a table by its link sees what its seat sees, and plays like anybody else."""

import asyncio
from unittest.mock import Mock

import aiohttp
import pytest
from typer.testing import CliRunner

from idoubtit import CheatError
from idoubtit.cli import app, guest
from idoubtit.cli.guest import Guest
from idoubtit.lab.arena.entrants import open_seat
from idoubtit.record import read_game
from tests.support.players import open_table, until
from tests.support.site import Server


@pytest.fixture
async def server(tmp_path):
    running = await Server(tmp_path / "tables.db").start()
    yield running
    await running.stop()


async def host_until_over(ann, server, visit):
    async with asyncio.timeout(60):
        while not ann.game["over"]:
            assert not visit.done() or visit.result() is None
            if ann.game["turn"] == ann.you["seat"]:
                step = (ann.game.get("lesson") or {}).get("play")
                card = step and [each for each in ann.you["hand"] if each[:-1] == step["card"]][:1]
                await ann.claim(**({"rank": step["rank"], "cards": card} if step else {}))
            elif ann.you["seat"] in ann.game["waiting"] and await ann.move("let-go") == "lesson":
                await ann.move("call")
            await server.advance(1000)
            await ann.sync()


@pytest.mark.parametrize(
    "settings",
    [
        {"preset": "dynamic", "rules": {"hidden-extras": 1, "wild": "jokers", "play-limit": 12}},
        {"preset": "mentiroso", "rules": {"play-limit": 12}},
        {"practice": True},
        {"face_up": True, "rules": {"hand-size": 3}},
    ],
)
async def test_a_bot_plays_a_game_through_a_restart_and_leaves(server, settings, monkeypatch):
    monkeypatch.setattr(guest, "RETRIES", (0.05,) * 100)
    async with aiohttp.ClientSession() as http:
        ann, said = await open_table(http, server, window=0, **settings), []
        seat = open_seat("sharp", 1)
        monkeypatch.setattr(seat, "begin", Mock(wraps=seat.begin))
        robot = Guest(seat, "Robot", 1, 0, said.append)
        visit = asyncio.create_task(robot.visit(f"{server.url}/t/{ann.code}"))
        await until(ann, lambda: len(ann.table["lineup"]) == 2)
        while await ann.ask("deal", game=1) == "agreement":
            await asyncio.sleep(0.01)
        await ann.close()
        await server.stop()
        await server.start()
        await host_until_over(await ann.connect(), server, visit)
        await asyncio.wait_for(visit, 20)
        game = read_game(await (await http.get(f"{server.url}/api/tables/{ann.code}/games/1/record")).text())
        assert seat.begin.call_args.args[0].events == game.view("Robot").events
        assert said[-1] == f"Game 1: place {game.places[game.seat_of('Robot')]} of 2."
        await until(ann, lambda: len(ann.table["lineup"]) == 1)


async def test_a_table_that_is_locked_or_not_there_is_explained(server):
    async with aiohttp.ClientSession() as http:
        ann = await open_table(http, server)
        await ann.ask("lock", on=True)
        for code, cause in ((ann.code, "locked"), ("no-such-table", "no table")):
            with pytest.raises(CheatError, match=f"(?i){cause}"):
                await Guest(open_seat("easy", 1), "Robot", 1, 0, print).visit(f"{server.url}/t/{code}")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("otter-lemon-drum easy", "is not a table's link"),
        ("http://127.0.0.1:1/t/otter-lemon-drum missing.py", "there is no file"),
        ("http://127.0.0.1:1/t/otter-lemon-drum easy --pace 99", "--pace is from 0"),
    ],
)
def test_the_command_refuses_bad_input_before_it_connects(arguments, cause):
    result = CliRunner().invoke(app, ["join", *arguments.split()])
    assert (result.exit_code, cause in result.stderr) == (1, True)
