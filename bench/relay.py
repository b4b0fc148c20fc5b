"""Our CPU for a claim, beside a bare relay's: python bench/relay.py --tables N --seconds S [--json].

The load of bench/tables.py goes to our server, and then to a relay that saves four entries for each claim
and sends as many messages as ours does, of the same mean length.
"""

import argparse
import asyncio
import sys
import time
from functools import partial
from pathlib import Path
from typing import cast

from common.scratch_servers import Node, site
from common.wire import Message, Socket, positive, report, run
from tables import Table, measure


class RelayNode(Node):
    PROGRAM = (sys.executable, str(Path(__file__).with_name("relay_server.py")))


class RelayedTable(Table):
    """The first of every four entries is a claim, and the others are its answers."""

    _claims = _seq = 0

    async def sit_down(self, ports: list[int]) -> None:
        for seat in range(4):
            self._seated = asyncio.Event()
            self.sockets.append(Socket(str(self.number), {}, partial(self._hear, seat)))
            await self.sockets[seat].connect(ports[0], self.number)
            await self._seated.wait()

    @property
    def resting(self) -> bool:
        return self._seq == 4 * self._claims and not self.unseen

    def _play(self) -> None:
        if self.owed and self.resting:
            self.owed, self._claims = self.owed - 1, self._claims + 1
            self.unseen[0, self._claims] = time.perf_counter(), {0, 1, 2, 3}
            self._ask(
                self._claims % 4, {"type": "claim", "prompt": self._seq, "rank": "7", "cards": ["7H", "2S"]}
            )

    def _hear(self, seat: int, message: Message | None) -> None:
        if message is None:
            self.tally.errors["closed"] += 1
        elif not message.seq:
            self._seated.set()
        elif message.seq % 4 == 1:
            self._see((0, self._claims), seat)
            if seat != self._claims % 4:
                self._ask(seat, {"type": "let-go", "prompt": message.seq})
        else:
            self._seq = max(self._seq, message.seq)
            self._play()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=positive, default=750)
    parser.add_argument("--seconds", type=positive, default=30)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    with site(1) as ([node], _):
        ours = run(measure([node], [], None, options.tables, options.seconds))
        node.kill()
        size = str(ours["message_bytes"])
        with RelayNode(f"{node.db}.relay", node.log.with_name("relay.log"), "--size", size) as relay:
            bare = run(measure([relay], [], None, options.tables, options.seconds, RelayedTable))
    keys = (
        "claims_per_s",
        "p99_ms",
        "messages_per_claim",
        "message_bytes",
        "server_cpu_us_per_claim",
        "errors",
    )
    cost, least = (cast(int, each["server_cpu_us_per_claim"]) for each in (ours, bare))
    figures = {key: ours[key] for key in keys} | {f"relay_{key}": bare[key] for key in keys}
    report(figures | {"cpu_ratio": round(cost / max(least, 1), 2)}, options.json)


if __name__ == "__main__":
    main()
