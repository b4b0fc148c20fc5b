"""The device's host, over a stand-in for IndexedDB. `test_safety.py` has the real one."""

import json
from random import Random

import pytest

from idoubtit.device import working
from idoubtit.device.host import Host
from idoubtit.live.room import RETRY_MS
from idoubtit.tables import round as round_module
from tests.device.ports import Device
from tests.support.clock import FakeClock

TOKEN = "t" * 24


class Browser:
    """One origin's storage, and the workers that share it."""

    def __init__(self):
        self.logs, self.workers, self.clock = {}, {}, FakeClock()
        self.fault, self.lands_anyway = None, False

    def start(self, node, load=None, random=None):
        self.workers[node] = Host(Storage(self, node), load, self.clock, random if load else Random(1))
        return Device(self.workers[node], self.clock)


class Storage:
    def __init__(self, browser, node):
        self._browser, self.node = browser, node

    async def write(self, code, seq, at, bodies):
        browser = self._browser
        if browser.fault and not browser.lands_anyway:
            return browser.fault
        log = browser.logs.setdefault(code, [])
        if seq != len(log) + 1:
            return "conflict"
        log += json.loads(bodies)
        for node, host in browser.workers.items():
            if node != self.node:
                host.hear(code, len(log))
        return browser.fault or "saved"

    async def read(self, code, after, count):
        return json.dumps(list(enumerate(self._browser.logs.get(code, []), 1))[after : after + count])

    async def living(self):
        return json.dumps(list(self._browser.workers))


async def open_solo(device, bot="casual"):
    players, settings = [{"name": "Ann"}, {"bot": bot}, {"bot": bot}], {"first": "rotate"}
    wanted = {"token": TOKEN, "mode": "solo", "players": players, "settings": settings}
    return json.loads((await device.ask("/api/tables", json.dumps(wanted)))[1])["code"]


async def until(port, kind):
    while (message := json.loads(await port.receive()))["type"] != kind:
        pass
    return message


async def sit(device, code):
    port = await device.connect(code)
    await port.send({"type": "hello", "protocol": 1, "token": TOKEN})
    return port, await until(port, "state")


def claim_in(state):
    game, cards = state["game"], state["you"]["hand"][:1]
    return {"type": "claim", "id": "1", "prompt": game["prompt"], "rank": game["ranks"][0], "cards": cards}


def claims_in(log):
    return sum(json.loads(body)["type"] == "claimed" for body in log)


async def test_two_workers_share_one_history():
    browser = Browser()
    first, second = browser.start("a"), browser.start("b")
    code = await open_solo(first)
    (here, state), (there, _) = await sit(first, code), await sit(second, code)
    await here.send(claim_in(state))
    await there.send(claim_in(state) | {"id": "2", "cards": state["you"]["hand"][-1:]})
    assert (await until(there, "refused"))["code"] == "late"
    assert claims_in(browser.logs[code]) == 1
    assert (await sit(second, code))[1]["you"]["hand"] == state["you"]["hand"][1:]


@pytest.mark.parametrize(
    ("fault", "lands"), [("storage_full", 0), ("storage_refused", 0), ("storage_refused", 1)]
)
async def test_a_move_is_not_shown_until_it_is_saved_and_then_counts_once(fault, lands):
    browser = Browser()
    device = browser.start("a")
    code = await open_solo(device)
    port, state = await sit(device, code)
    browser.fault, browser.lands_anyway = fault, lands
    await port.send(claim_in(state))
    assert json.loads(await port.receive())["words"]["values"] == {"cause": fault}
    browser.fault = None
    await device.advance(RETRY_MS)
    while (await until(port, "trouble"))["message"]:
        pass
    await port.send(claim_in(state))
    await device.advance(0)
    assert claims_in(browser.logs[code]) == 1


async def test_a_table_from_elsewhere_and_a_table_for_friends_are_refused():
    device = Browser().start("a")
    port = await device.connect("device-000000000000")
    await port.send({"type": "hello", "protocol": 1, "token": TOKEN})
    assert "not on this device" in (await until(port, "bye"))["message"]
    status, text = await device.ask("/api/tables", json.dumps({"token": TOKEN, "players": [{"name": "Ann"}]}))
    assert (status, json.loads(text)["message"]) == (400, "That needs a server.")
    assert port.closed


async def test_a_bot_waits_for_its_library_however_often_fetching_it_fails(monkeypatch):
    outcomes, make_bot = ["download", "download", "loaded"], round_module.make_bot

    async def load(name):
        assert name == "large"
        return outcomes.pop(0)

    def once_loaded(*given):
        if outcomes:
            raise ModuleNotFoundError(name="large.part")
        return make_bot(*given)

    monkeypatch.setattr(round_module, "make_bot", once_loaded)
    monkeypatch.setattr(working, "RETRY_SECONDS", 0)
    browser = Browser()
    device = browser.start("a", load)
    code = await open_solo(device)
    port, state = await sit(device, code)
    await port.send(claim_in(state))
    for _ in range(20):
        await device.advance(500)
    assert not outcomes
    assert claims_in(browser.logs[code]) > 1
