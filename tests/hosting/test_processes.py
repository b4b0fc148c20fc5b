"""Real server processes: killed, stopped, frozen and starved of disk."""

import asyncio
import json
import resource
import signal
from pathlib import Path

from prometheus_client.parser import text_string_to_metric_families

from tests.hosting.helpers import eventually, health, kinds, play_claim, spread, sql, stored
from tests.support.players import until


async def test_kill_then_sigterm_lose_nothing(http, launch, file):
    node = launch(file)
    friends = await spread(http, [node], window=0)
    for settled, number in enumerate((signal.SIGKILL, signal.SIGTERM), 1):
        await play_claim(friends)
        node.process.send_signal(number)
        if number == signal.SIGTERM:
            await asyncio.gather(*(until(friend, lambda friend=friend: friend.bye) for friend in friends))
            assert [friend.bye for friend in friends] == ["restarting"] * 3
            assert await asyncio.to_thread(node.process.wait) == 0
            assert not Path(f"{file}-wal").exists()
        node.kill()
        node.start()
        before, friends = friends, [await friend.again().connect(since=0) for friend in friends]
        assert [friend.events for friend in friends] == [friend.events for friend in before]
        assert friends[0].game["settled"] == settled
    assert not node.errors_logged()


async def test_a_disk_that_takes_no_more_refuses_the_move_and_recovers(http, launch, file):
    node = launch(file)
    friends = ann, _, _ = await spread(http, [node], window=0)
    limits = resource.prlimit(node.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(node.process.pid, resource.RLIMIT_FSIZE, (Path(f"{file}-wal").stat().st_size, limits[1]))
    assert await ann.claim() == "unavailable"
    assert "disk is full" in ann.answer["message"] and "nothing is lost" in ann.trouble
    assert await health(http, node) == 503
    resource.prlimit(node.process.pid, resource.RLIMIT_FSIZE, limits)
    await until(ann, lambda: ann.trouble is None)
    await play_claim(friends)
    assert (await kinds(file, ann.code)).count("claimed") == 1
    assert await health(http, node) == 200


async def test_a_frozen_server_holds_nobody_up_and_changes_nothing_on_waking(http, launch, url):
    awake, frozen = await asyncio.gather(*(asyncio.to_thread(launch, url) for _ in range(2)))
    ann, ben = await spread(http, [awake, frozen], 2, bots=["casual"], window=1, turn_clock=1, pace="fast")
    await ann.claim()
    await until(ben, lambda: ben.game["open"])
    frozen.process.send_signal(signal.SIGSTOP)
    # This waits in the frozen server's socket, and that server's timer for the window runs out too.
    await ben.socket.send_json({"type": "call", "id": "stale", "prompt": ben.game["prompt"]})
    await until(ann, lambda: not ann.table["lineup"][1]["present"] and ann.game["settled"] >= 2)
    listeners = "SELECT FROM pg_stat_activity WHERE application_name = 'idoubtit listener'"

    async def one_listener():
        return len(await sql(url, listeners)) == 1

    await eventually(one_listener)
    before = await stored(url, ann.code)
    frozen.process.send_signal(signal.SIGCONT)
    await until(ann, lambda: ann.table["lineup"][1]["present"])
    ben = await ben.again().connect(since=0)
    assert await ann.ask("pause", on=True) == "ok"
    await until(ben, lambda: ben.table["paused"])
    log = await stored(url, ann.code)
    assert log[: len(before)] == before and "stale" not in [entry.get("command") for entry in log]
    assert [entry["type"] for entry in log].count("nodelost") == 1
    assert ben.game == ann.game and not awake.errors_logged() + frozen.errors_logged()


async def test_logs_and_metrics_tell_of_play_and_hold_no_secret(http, launch, url, postgres):
    node = launch(url, "--metrics-port", "0")
    friends = await spread(http, [node])
    await play_claim(friends)
    reader, writer = await asyncio.open_connection("127.0.0.1", node.port)
    writer.write(f"GET /t/{friends[0].code} HTTP/9 {friends[0].token}\r\n\r\n".encode())
    assert b" 400 " in await reader.read()
    writer.close()

    assert (await http.get(f"{node.url}/metrics")).status == 404
    port = json.loads(node.log.read_text().splitlines()[0])["metrics_port"]
    text = await (await http.get(f"http://127.0.0.1:{port}/metrics")).text()
    samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]
    values = {(sample.name, *sample.labels.values()): sample.value for sample in samples}
    appended = len(await kinds(url, friends[0].code)) - 3
    assert values["idoubtit_entries_total", "saved"] == appended
    assert values["idoubtit_commit_seconds_bucket", "+Inf"] == appended
    assert [values[f"idoubtit_{name}",] for name in ("sockets", "tables_playing", "database_up")] == [3, 1, 1]
    assert values["process_resident_memory_bytes",] > 0

    for friend in friends:
        await friend.close()
    node.process.terminate()
    node.process.wait()
    log = node.log.read_text()
    assert [json.loads(line)["message"] for line in log.splitlines()] == ["serving", "stopping", "stopped"]
    assert not [
        secret for secret in (friends[0].code, friends[0].token, postgres.password) if secret in log + text
    ]
