"""The tracker page's deeper proofs."""

import pytest

from idoubtit.api import tracking
from idoubtit.tracker.reading import TrackingReader

RECORD = "players: Ann, Ben, Cy, Di\nfirst: Ben\nme: Ann\nAnn holds A A 3 4 5 5 7 7 9 10 J Q K\n"


@pytest.fixture
def post(http, server):
    async def post(body):
        async with http.post(f"{server.url}/page/tracker/proofs", data=body) as response:
            return response.status, await response.json()

    return post


async def test_proofs_and_guesses_stay_apart(post):
    status, proved = await post(RECORD + "Ben claims three Aces")
    assert (status, proved["claim"]["verdict"], proved["guess"]) == (200, "impossible", None)
    assert proved["ranks"][0] == {"rank": "A", "claimed": 3, "in_hand": 2, "elsewhere": 0}
    assert proved["next"] == {"seat": 2, "most": {"2": 4}}
    _, open_to_doubt = await post(RECORD + "Ben claims two Aces")
    assert open_to_doubt["claim"]["verdict"] == "possible"
    assert 0 < open_to_doubt["guess"] < 1
    status, refused = await post(RECORD + "Cy claims two Aces")
    assert (status, refused["line"], refused["message"]) == (400, 5, "it is Ben's turn, not Cy's")
    status, refused = await post(b"\xff\x81")
    assert (status, refused["code"], refused["line"]) == (400, "record", 1)


async def test_size_and_rate_are_limited(post):
    assert (await post("#" * (tracking.MAX_BYTES + 1)))[0] == 413
    statuses = [(await post("\n" * (tracking.MAX_LINES + 1)))[0] for _ in range(601)]
    assert (statuses[0], statuses[-1]) == (413, 429)


def test_a_growing_record_is_read_once(monkeypatch):
    record = RECORD.replace("Di", "Dora") + "Ben claims one Ace\n"
    tracking.prove(record.encode())
    fed, feed = [], TrackingReader.feed
    monkeypatch.setattr(TrackingReader, "feed", lambda self, line: (fed.append(line), feed(self, line)))
    grown = tracking.prove(f"{record}Cy claims one Two\n".encode())
    assert fed == ["Cy claims one Two"]
    assert grown == tracking.prove(f"# Afresh\n{record}Cy claims one Two\n".encode())
    assert len(fed) > 6
