"""The calls need no server: a few lines can answer them all, as the server does, and import little."""

import json
import subprocess
import sys

from idoubtit.api.calls import CALLS
from tests.server.test_review import GAME
from tests.server.test_tracker_calls import RECORD
from tests.support.players import new_token

HOST = """
import json, pkgutil, re, sys
from importlib import import_module

for package in map(import_module, ("idoubtit.api", "idoubtit.tables")):
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        import_module(module.name)
from idoubtit.api.calls import CALLS, PARTS
from idoubtit.api.refusals import refused
from idoubtit.game import CheatError

def answer(path, text):
    patterns = {name: f"({pattern})" for name, pattern in PARTS.items()}
    found = ((call, re.fullmatch(call.address.format_map(patterns), path)) for call in CALLS)
    [(call, parts)] = [(call, match.groups()) for call, match in found if match]
    body = [] if text is None else [text.encode()]
    try:
        earlier = [stage(*body, part) for stage, part in call.stages(*parts)]
        status, said = 200, call.function(*body, *parts, *earlier, *(0, 0, "en") * call.opens_table)
    except CheatError as error:
        status, said = refused(error)
    return call.address, status, said.decode()

at_first = list(sys.modules)
answers = [answer(*asked) for asked in json.load(sys.stdin)]
json.dump([at_first, answers, list(sys.modules)], sys.stdout)
"""
NEVER = {"aiohttp", "asyncio", "multiprocessing", "psutil", "numba", "idoubtit.server", "idoubtit.lab"}
WHEN_USED = {"numpy", "highspy", "babel", "subprocess", "concurrent"}

PLAYERS = [{"avatar": "fox"}] * 3
ASKED = [
    ("/page/rules", '{"preset": "classic", "rules": {"hand-size": 20}, "players": 4}', 200),
    ("/page/rules", '{"preset": "snap", "rules": {}, "players": 4}', 400),
    ("/page/rules", "{", 400),
    ("/page/tracker/proofs", RECORD + "Ben claims three Aces", 200),
    ("/page/tracker/import", RECORD + "Ben claims three Aces", 200),
    ("/page/tracker/import", RECORD + "Cy claims three Aces", 400),
    ("/page/puzzles/claim/1/ab", None, 200),
    ("/page/puzzles/daily/2026-02-30", None, 404),
    ("/page/puzzles/spares", None, 200),
    ("/page/review", GAME, 200),
    ("/page/review", RECORD, 400),
    ("/page/review/proofs/3", GAME, 200),
    ("/page/review/points/2", GAME, 200),
    ("/page/review/points/3", GAME, 400),
    ("/page/review/sheet/2", GAME, 200),
    ("/page/review/lesson", '{"sheets": []}', 200),
    ("/page/good-player", None, 200),
    ("/page/provable", json.dumps({"games": [[GAME, 2]]}), 200),
    (
        "/page/second-try",
        json.dumps({"token": new_token(), "record": GAME, "me": 1, "fact": 6, "players": PLAYERS}),
        400,
    ),
]


async def test_a_fresh_interpreter_answers_as_the_server_does(http, server):
    asked = json.dumps([each[:2] for each in ASKED]).encode()
    told = subprocess.check_output([sys.executable, "-c", HOST], input=asked)
    at_first, answers, at_last = json.loads(told)
    assert not (NEVER | WHEN_USED) & set(at_first)
    assert not NEVER & set(at_last)
    for (path, text, status), (_, *answer) in zip(ASKED, answers, strict=True):
        served = await http.request("GET" if text is None else "POST", server.url + path, data=text)
        assert [served.status, await served.text()] == answer
        assert served.status == status, path
    assert {call.address for call in CALLS} == {each[0] for each in answers}
