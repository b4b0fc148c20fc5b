"""What one big job does to everybody else: python bench/holdups.py [--claims N] [--megabytes M] [--json].

A very old table is loaded, sent whole, handed to bots and downloaded, while a probe asks the server for
nothing as fast as it can: its longest wait is the longest that the event loop was held. Then a large
database is backed up while a friends' table plays.
"""

import argparse
import asyncio
import sys
import time
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

import tables as friends
from common.long_games import TOKENS, code_of, friends_log, store
from common.scratch_servers import Node, site
from common.wire import Message, Socket, http, percentile_ms, positive, report, run
from solo import keep_playing

PATIENCE_SECONDS = 120


async def longest_hold_ms(port: int, job: Awaitable[object]) -> float:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    doing, waits = asyncio.ensure_future(job), []
    while not doing.done():
        began = time.perf_counter()
        writer.write(b"GET /page/alive HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
        await reader.readuntil(b'"}')
        waits.append(time.perf_counter() - began)
        await asyncio.sleep(0.001)
    writer.close()
    await doing
    return percentile_ms(waits, 100)


class Host:
    """The one person who has come back to the old table. Bots soon stand in for the other three."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._states: asyncio.Queue[Message | None] = asyncio.Queue()

    async def arrive(self, **hello: object) -> None:
        self._states = asyncio.Queue()
        self.socket = Socket(code_of(0), {"token": TOKENS[0], **hello}, self._states.put_nowait)
        await self.socket.connect(self._port, 0)
        await self.play_until(lambda _: True)

    async def play_until(self, enough: Callable[[Message], bool]) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while (state := await self._states.get()) and state.type != "bye":
                if not (state.game and state.you):
                    continue
                game, move = state.game, {"id": f"move-{state.game.prompt}", "prompt": state.game.prompt}
                if game.turn == state.you.seat:
                    self.socket.send(
                        move | {"type": "claim", "rank": game.ranks[0], "cards": state.you.hand[:1]}
                    )
                elif state.you.seat in game.waiting:
                    self.socket.send(move | {"type": "let-go"})
                if enough(state):
                    return
        raise ConnectionError(f"the table was lost: {state}")


async def old_table(node: Node, claims: int) -> dict[str, object]:
    async def download() -> None:
        status, record = await http(node.port, 0, f"/api/tables/{code_of(0)}/games/1/record")
        assert status == 200 and record.count(b" claims ") >= claims

    host, hold = Host(node.port), partial(longest_hold_ms, node.port)
    figures: dict[str, object] = {"old_table_claims": claims, "load_ms": await hold(host.arrive())}
    host.socket.close()
    figures["whole_history_ms"] = await hold(host.arrive(since=0))
    figures["bots_first_moves_ms"] = await hold(
        host.play_until(lambda state: bool(state.game and state.game.settled >= claims + 4))
    )
    host.socket.send({"type": "last-round", "id": "last", "game": 1})
    figures["results_ms"] = await hold(host.play_until(lambda state: bool(state.game and state.game.over)))
    figures["download_ms"] = await hold(download())
    return figures | {"errors": node.errors_logged()}


async def backup(node: Node) -> dict[str, object]:
    neighbour = friends.Table(1, friends.Tally())
    await friends.seat_all([neighbour], [node])
    playing = asyncio.create_task(keep_playing(neighbour))
    began, command = time.monotonic(), ["-m", "idoubtit", "backup", "--db", node.db, f"{node.db}.copy"]
    copying = await asyncio.create_subprocess_exec(
        sys.executable, *command, stdout=asyncio.subprocess.DEVNULL
    )
    assert await copying.wait() == 0
    took = time.monotonic() - began
    await asyncio.sleep(1)
    playing.cancel()
    return {
        "backup_mb": round(Path(node.db).stat().st_size / 1e6),
        "backup_s": round(took, 1),
        "longest_move_in_backup_ms": percentile_ms(neighbour.tally.waits, 100),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--claims", type=positive, default=20_000)
    parser.add_argument("--megabytes", type=positive, default=116)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    with site(1, partial(store, [friends_log(options.claims, 0)], 1)) as ([node], _):
        figures = run(old_table(node, options.claims))
    log = friends_log(500, 0)
    count = options.megabytes * 10**6 // sum(len(body) + 40 for body in log)
    with site(1, partial(store, [log], count)) as ([node], _):
        report(figures | run(backup(node)), options.json)


if __name__ == "__main__":
    main()
