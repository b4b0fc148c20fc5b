"""Whether a server wears with use: python bench/endurance.py [--claims N] [--minutes M] [--json].

First the CPU of a claim through games that never end, then the memory as tables come and go.
"""

import argparse
import asyncio
import time

from common.scratch_servers import Node, cpu_seconds, site
from common.wire import Message, positive, report, run
from tables import Table, Tally, come_to_rest, seat_all

ENDLESS_TABLES = 40
CLAIM_SECONDS = 0.04
"""As fast as the limit on a socket's messages allows."""
STRETCHES = 5
VISITS_A_SECOND = 20


class Endless(Table):
    """One card at a time, and a lie that is called whenever a hand gets small."""

    def choose(self, state: Message) -> tuple[dict[str, object], int | None]:
        game, you = state.game, state.you
        assert game and you
        card = min(you.hand, key=lambda card: card[:-1] == game.ranks[0])
        claim = {"type": "claim", "prompt": game.prompt, "rank": game.ranks[0], "cards": [card]}
        return claim, (you.seat + 1) % 4 if len(you.hand) < 8 else None


async def long_games(node: Node, claims: int) -> dict[str, object]:
    tally, costs = Tally(), []
    tables: list[Table] = [Endless(number, tally) for number in range(ENDLESS_TABLES)]
    await seat_all(tables, [node])
    for _ in range(STRETCHES):
        cpu, tally.waits = cpu_seconds(node.process.pid), []
        for _ in range(max(1, claims // STRETCHES)):
            for table in tables:
                table.owe(1)
            await asyncio.sleep(CLAIM_SECONDS)
            while any(table.owed for table in tables) and not tally.errors:
                await asyncio.sleep(0.002)
        await come_to_rest(tables)
        costs.append(round((cpu_seconds(node.process.pid) - cpu) * 1e6 / max(1, len(tally.waits))))
    return {
        "claims_a_game": claims,
        "cpu_us_per_claim_by_fifth": costs,
        "long_games_ended": tally.games,
        "long_game_errors": dict(tally.errors),
    }


async def comings_and_goings(node: Node, minutes: int) -> dict[str, object]:
    tally, sizes, visits = Tally(), [], 0

    async def visit(number: int) -> None:
        table = Table(number, tally)
        await seat_all([table], [node])
        table.owe(3)
        await come_to_rest([table])
        table.leave()

    began = time.monotonic()
    async with asyncio.TaskGroup() as group:
        for minute in range(1, minutes + 1):
            while visits < minute * 60 * VISITS_A_SECOND:
                visits += 1
                group.create_task(visit(visits))
                await asyncio.sleep(began + visits / VISITS_A_SECOND - time.monotonic())
            sizes.append(round(node.rss_mb(), 1))
    return {"tables_come_and_gone": visits, "rss_mb_by_minute": sizes, "visit_errors": dict(tally.errors)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--claims", type=positive, default=2500, help="in each long game")
    parser.add_argument("--minutes", type=positive, default=8, help="of tables coming and going")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    with site(1) as ((node,), _):
        figures = run(long_games(node, options.claims))
    with site(1) as ((node,), _):
        figures |= run(comings_and_goings(node, options.minutes))
    report(figures, options.json)


if __name__ == "__main__":
    main()
