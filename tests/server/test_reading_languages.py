"""A language is read once, off the event loop, and English holds nobody up."""

import asyncio
import threading

from idoubtit.words.catalogue import Language


async def test_a_crowd_waits_for_one_reading_of_each_language(http, server, monkeypatch):
    readings = []
    monkeypatch.setattr(Language, "read_all", lambda each: readings.append((each.tag, threading.get_ident())))
    crowd = [
        http.get(f"{server.url}/rules", headers={"Accept-Language": tag}) for tag in ["de", "en", "fr"] * 8
    ]
    assert {answer.status for answer in await asyncio.gather(*crowd)} == {200}
    assert sorted(tag for tag, _ in readings) == ["de", "fr"]
    assert threading.get_ident() not in [thread for _, thread in readings]
