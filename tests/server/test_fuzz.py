"""Whatever one socket sends, it gets one answer and nobody else is harmed."""

import asyncio
import json
import logging
import tempfile
from pathlib import Path
from typing import get_args

import aiohttp
from hypothesis import given, settings
from hypothesis import strategies as st

from idoubtit.game.suits import RANK_OF
from idoubtit.tables import commands, entries
from tests.support.players import seat_friends
from tests.support.site import Server

# All but `leave`, after which there would be no conversation.
REQUESTS = [kind for kind in get_args(commands.Command) if kind is not commands.Leave]
TYPES = [*(kind.__struct_config__.tag for kind in REQUESTS), "peek", "hello"]
FIELDS = sorted({field for kind in REQUESTS for field in kind.__struct_fields__} - {"id"})

anything = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 14) | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=8), inner, max_size=3),
    max_leaves=5,
)
plausible = st.fixed_dictionaries(
    {
        "type": st.sampled_from(TYPES),
        "prompt": st.just("current"),
        "rank": st.sampled_from(["A", "2", "", "1", "T"]),
        "cards": st.just("mine") | st.lists(st.sampled_from([*RANK_OF, "", "ZZ"]), max_size=5),
        "count": st.none() | st.integers(-1, 3) | st.integers(),
        "seat": st.none() | st.integers(-1, 3),
        "name": st.text(st.characters(), max_size=30),
        "reaction": st.just("wow"),
        "game": st.integers(0, 2),
        "member": st.integers(-1, 3) | st.integers(min_value=99),
        "order": st.lists(st.integers(0, 12), max_size=3),
        "on": st.booleans(),
        "settings": st.fixed_dictionaries(
            {}, optional={"preset": anything, "rules": anything, "window": anything}
        ),
    }
)
mangled = st.builds(
    lambda good, bad: good | bad, plausible, st.dictionaries(st.sampled_from(FIELDS), anything, max_size=2)
)
noise = st.binary(max_size=40) | st.text(max_size=40) | anything.map(json.dumps) | st.just("[" * 3000)


async def converse(messages, folder):
    server = await Server(Path(folder) / "tables.db").start()
    try:
        async with aiohttp.ClientSession() as http:
            ann, ben = await seat_friends(http, server, 2)
            hand = ben.you["hand"]
            for number, message in enumerate(messages):
                heard, before = len(ann.messages), server.hub.rooms[ann.code].table.seq
                if isinstance(message, dict):
                    known = {"current": ann.game["prompt"], "mine": ann.you["hand"][:1]}
                    filled = {
                        key: known.get(value, value) if isinstance(value, str) else value
                        for key, value in message.items()
                    }
                    message = json.dumps(filled | {"id": str(number)})
                await (ann.socket.send_bytes if isinstance(message, bytes) else ann.socket.send_str)(message)
                await ann.sync()
                answers = [each for each in ann.messages[heard:] if "id" in each or "ack" in each]
                assert len(answers) == 1
                if answers[0]["type"] == "refused":
                    assert answers[0]["message"]
                    assert server.hub.rooms[ann.code].table.seq == before
            await ben.sync()
            assert ben.you["hand"] == hand
            log = [entries.decode(body) for body in await server.hub.store.read(ann.code)]
            assert (await server.hub.replay(ann.code)).seq == len(log)
    finally:
        await server.stop()


@settings(max_examples=25)
@given(st.lists(plausible | mangled | noise, min_size=15, max_size=30))
def test_any_message_gets_one_answer(messages):
    errors = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = errors.append
    logging.getLogger().addHandler(handler)
    try:
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(converse(messages, folder))
    finally:
        logging.getLogger().removeHandler(handler)
    assert not errors
