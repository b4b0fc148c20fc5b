"""Answers to a claim that come while the disk is busy are saved together, and mean what they would apart."""

import asyncio
from contextlib import asynccontextmanager
from itertools import product

import pytest

from idoubtit.live.log_store import StoreError, Unsure
from idoubtit.live.room import RETRY_MS, Room
from idoubtit.tables.deadlines import TIE_MS
from tests.hosting.helpers import eventually, hold_commits, kinds, stored
from tests.support.players import open_table, seat_friends, sync


@pytest.fixture
async def server(serve, file):
    return await serve(file)


async def facing_a_claim(http, server, **more):
    ann, *others = await seat_friends(http, server, 4, **more)
    assert await ann.claim() == "ok"
    await sync(*others)
    return others


@asynccontextmanager
async def busy_disk(http, server, monkeypatch, commit=None):
    """Gives a way to send moves one by one. `commit` then stands in for the store's own."""
    neighbour, moves, in_hand, command = await open_table(http, server), [], [], Room.command

    async def counted(room, client, request):
        in_hand.append(request)
        await command(room, client, request)
        in_hand.remove(request)

    async def send(player, kind, **fields):
        before = len(in_hand)
        moves.append(asyncio.create_task(player.move(kind, **fields)))
        await eventually(lambda: len(in_hand) > before)
        return moves[-1]

    with monkeypatch.context() as patch:
        patch.setattr(Room, "command", counted)
        begun, free = hold_commits(patch, server.hub.store, commit)
        locking = asyncio.create_task(neighbour.ask("lock", on=True))
        await begun.wait()
        yield send
        assert not any(move.done() for move in moves)
        free.set()
        await locking
        await eventually(lambda: not in_hand)


async def answers_in(file, code):
    entries = await stored(file, code)
    after_claim = entries[[entry["type"] for entry in entries].index("claimed") + 1 :]
    return [{key: entry[key] for key in entry.keys() - {"at", "command"}} for entry in after_claim]


@pytest.mark.parametrize("bots", [(), ("easy",)])
async def test_together_they_are_one_commit_and_the_same_entries(http, server, file, monkeypatch, bots):
    commits = []

    async def counted(insert, batch):
        commits.append([len(rows) for rows in batch.values()])
        return await insert(batch)

    for answers in product(("let-go", "call"), repeat=3):
        apart, together = [await facing_a_claim(http, server, bots=bots) for _ in range(2)]
        for player, kind in zip(reversed(apart), answers, strict=True):
            assert await player.move(kind) == "ok"
        async with busy_disk(http, server, monkeypatch, counted) as send:
            moves = [await send(*each) for each in zip(reversed(together), answers, strict=True)]
        assert await asyncio.gather(*moves) == ["ok"] * 3
        assert await answers_in(file, together[0].code) == await answers_in(file, apart[0].code)
    assert commits == [[3]] * 8


async def test_a_second_tab_neither_answers_twice_nor_loses_its_answer(http, server, file, monkeypatch):
    ben, cy, _di = await facing_a_claim(http, server)
    tabs = [await cy.again().connect() for _ in range(2)]
    async with busy_disk(http, server, monkeypatch) as send:
        moves = [await send(ben, "let-go"), await send(cy, "let-go", id="once")]
        moves += [await send(tabs[0], "let-go", id="once"), await send(tabs[1], "call")]
    assert await asyncio.gather(*moves) == ["ok", "ok", "ok", "no-call"]
    assert tabs[0].answer == cy.answer
    assert (await kinds(file, ben.code))[-3:] == ["claimed", "letgo", "letgo"]


async def test_if_another_entry_took_the_number_each_is_decided_again(http, server, file, monkeypatch):
    async def beaten(insert, batch):
        ((code, rows),) = batch.items()
        if len(rows) == 3 and (await kinds(file, code))[-1] == "claimed":
            await insert({code: [(*rows[0][:3], f'{{"type":"resumed","at":{rows[0][2]}}}')]})
        return await insert(batch)

    players = await facing_a_claim(http, server)
    async with busy_disk(http, server, monkeypatch, beaten) as send:
        moves = [await send(player, "let-go") for player in players]
    assert await asyncio.gather(*moves) == ["ok"] * 3
    assert (await kinds(file, players[0].code))[-4:] == ["resumed", "letgo", "letgo", "stood"]


async def test_a_slow_disk_does_not_stretch_a_tie(http, server, monkeypatch):
    ben, cy, di = await facing_a_claim(http, server)
    async with busy_disk(http, server, monkeypatch) as send:
        moves = [await send(di, "call")]
        server.clock.advance(TIE_MS - 1)
        moves.append(await send(cy, "call"))
        server.clock.advance(1)
        moves.append(await send(ben, "call"))
    assert await asyncio.gather(*moves) == ["ok", "ok", "late"]
    assert [(call["seat"], call["tied"]) for call in ben.saw("calls")] == [(2, [3])]


async def test_when_the_commit_fails_each_is_refused(http, server, file, monkeypatch):
    async def full(insert, batch):
        raise StoreError("the disk is full")

    players = await facing_a_claim(http, server)
    async with busy_disk(http, server, monkeypatch, full) as send:
        moves = [await send(player, "let-go") for player in players]
    assert await asyncio.gather(*moves) == ["unavailable"] * 3
    assert (await kinds(file, players[0].code))[-1] == "claimed"
    assert [await player.move("let-go") for player in players] == ["ok"] * 3


@pytest.mark.parametrize("landed", [True, False])
async def test_when_it_is_in_doubt_each_is_answered_once_that_is_settled(
    http, server, file, monkeypatch, landed
):
    async def cut_off(insert, batch):
        if landed and [len(rows) for rows in batch.values()] == [3]:
            await insert(batch)
        raise Unsure("the line went dead")

    players = await facing_a_claim(http, server)
    async with busy_disk(http, server, monkeypatch, cut_off) as send:
        moves = [await send(player, "let-go", id="mine") for player in players]
    await server.advance(RETRY_MS)
    assert await asyncio.gather(*moves) == ["ok"] * 3
    await sync(*players)
    for player in players:
        assert sum("mine" in (each.get("id"), each.get("ack")) for each in player.messages) == 1
    answers = [kind for kind in await kinds(file, players[0].code) if kind in ("letgo", "stood")]
    assert answers == ["letgo", "letgo", "stood"]
