"""Which language a visitor gets. Each is read once, off the event loop, and English holds nobody up."""

import asyncio
import threading

import pytest

from idoubtit.server.routes.languages import negotiated
from idoubtit.words.catalogue import Language


@pytest.mark.parametrize(
    ("header", "tag"),
    [
        ("de;q=0, en", "en"),
        ("RU", "ru"),
        ("es-MX,en", "es"),
        ("en;q=0.5, de ; Q=0.9", "de"),
        ("ja,es-419;q=0.8", "es"),
        ("de-CH, de;q=0.0, ru;q=0.1", "ru"),
        ("fr-CA,de-CH;q=0.9,de;q=0.8", "de"),
        ("es-MX,en-US;q=0.9,en;q=0.8", "es"),
        ("*", "en"),
        ("*, ru;q=0.5", "ru"),
        ("PT-br", "pt-BR"),
        ("de;q=much, ;, ru_RU", "en"),
        ("ja", "en"),
        ("", "en"),
    ],
)
def test_the_browsers_wishes_are_weighed(header, tag):
    assert negotiated(header, frozenset({"en", "de", "es", "ru", "pt-BR"})) == tag


async def test_a_crowd_waits_for_one_reading_of_each_language(http, server, monkeypatch):
    readings = []
    monkeypatch.setattr(Language, "read_all", lambda each: readings.append((each.tag, threading.get_ident())))
    crowd = [
        http.get(f"{server.url}/healthz", headers={"Accept-Language": tag}) for tag in ["de", "en", "fr"] * 8
    ]
    assert {answer.status for answer in await asyncio.gather(*crowd)} == {200}
    assert sorted(tag for tag, _ in readings) == ["de", "fr"]
    assert threading.get_ident() not in [thread for _, thread in readings]
