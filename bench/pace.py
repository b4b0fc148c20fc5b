"""How a game feels: python bench/pace.py [--games N] [--preset NAME] [--pace PACE] [--first-game] [--json].

The table of "Play now" runs on a fake clock. In the person's seat, `casual` takes 1.5 s for each decision,
and is told only what the page is told. It taps each card that it lays and then Play, and skips no reveal.
"""

import argparse
import json
from dataclasses import dataclass, field
from random import Random
from statistics import median, quantiles
from typing import Any

from idoubtit.bots import Bot
from idoubtit.bots.registry import built_in
from idoubtit.bots.rivals.cast import USUAL_COMPANY
from idoubtit.game import Claim, Draw
from idoubtit.game.rules import PRESETS
from idoubtit.game.suits import pick
from idoubtit.tables import commands, entries
from idoubtit.tables.client_state import game_state
from idoubtit.tables.deadlines import next_deadline, on_deadline
from idoubtit.tables.decide import decide
from idoubtit.tables.members import hash_token
from idoubtit.tables.seating import open_table
from idoubtit.tables.settings import PACES, Settings
from idoubtit.tables.table import Table
from idoubtit.web.templating import DEALT_HERE

TOKEN = "t" * 22
ME = 0
DECISION_MS = 1500
LONGEST_MS = 3_600_000
SMALL_PILE, BIG_PILE = 4, 12


@dataclass
class Played:
    ms: int = 0
    taps: int = 0
    idle_taps: int = 0
    passed: int = 0
    waits: list[tuple[int, int]] = field(default_factory=list)
    """For each of my claims, the size of the pile with it, and how long it stayed open."""


class Sitting:
    def __init__(self, settings: Settings, seed: int, first_game: bool) -> None:
        self.random, self.now, self.played, self.first_game = Random(seed), 0, Played(), first_game
        Bot.random = Random(f"rivals {seed}")
        self.me = built_in("casual", seed)
        players = [commands.NewPlayer("Ann"), *(commands.NewPlayer(bot=bot) for bot in USUAL_COMPANY[:3])]
        opened, *rest = open_table(commands.NewTable(TOKEN, players, settings, "solo"), 0, self.random)
        assert isinstance(opened, entries.Opened)
        self.table = Table(opened)
        for entry in rest:
            self.table.apply(entry)
        assert self.table.host is not None and self.table.round is not None
        self.table.apply(entries.Here(self.table.host.id, "bench"))
        self.round = self.table.round

    def send(self, after_ms: int, kind: type[commands.Move], *fields: Any) -> None:
        self.now = max(self.now, self.round.since) + after_ms
        command = kind(str(self.table.seq), self.round.prompt, *fields)
        self.table.apply(decide(self.table, hash_token(TOKEN), command, self.now, self.random))

    def wait(self) -> None:
        self.now = max(self.now, next_deadline(self.table) or 0)
        entry = on_deadline(self.table, self.now, self.random)
        assert entry is not None
        self.table.apply(entry)

    def take_turn(self) -> None:
        game, played = self.round.game, self.played
        move = self.me.play(game.view(ME))
        played.taps += 1
        if not isinstance(move, Claim):
            self.send(DECISION_MS, commands.Draw if isinstance(move, Draw) else commands.Pass)
            return
        played.taps += len(move.cards)
        cards = pick(self.round.layout[ME], move.cards, self.random)
        self.send(DECISION_MS, commands.Claim, str(move.rank), cards, move.count)
        if game.open_claim is not None:
            pile, laid_at = game.pile_size, self.now
            self.wait()
            played.waits.append((pile, self.now - laid_at))

    def answer(self, unasked: dict[str, Any] | None) -> None:
        played, calls = self.played, self.me.call(self.round.game.view(ME))
        showdown = unasked is not None and unasked["move"] == "call"
        if unasked is None or self.first_game:
            played.taps += 1
            played.idle_taps += showdown or not calls
            self.send(DECISION_MS, commands.Call if calls or showdown else commands.LetGo)
            return
        allowed = unasked["ms"] + unasked["reading_ms"] * (self.round.remark is not None)
        if showdown:
            self.send(allowed, commands.Call)
        elif calls:
            # If the claim would pass first, it takes a touch to hold it.
            played.taps += 1 + (allowed <= DECISION_MS)
            self.send(DECISION_MS, commands.Call)
        else:
            played.passed += 1
            self.send(allowed, commands.LetGo)

    def play(self) -> Played:
        """Until the results are on screen, or I am out and could skip to them."""
        game = self.round.game
        while not game.over and ME not in game.out and self.now < LONGEST_MS:
            told: dict[str, Any] = game_state(self.table, self.round)
            if told["turn"] == ME:
                self.take_turn()
            elif ME in told["waiting"]:
                self.answer(told.get("unasked"))
            else:
                self.wait()
        self.played.ms = max(self.now, self.round.since)
        return self.played


def summary(games: list[Played]) -> dict[str, float | None]:
    def wait_s(piles: range) -> float | None:
        waits = [ms for game in games for pile, ms in game.waits if pile in piles]
        return round(median(waits) / 1000, 2) if waits else None

    seconds = [game.ms / 1000 for game in games]
    return {
        "games": len(games),
        "median_seconds": round(median(seconds), 1),
        "p90_seconds": round(quantiles(seconds, n=10)[-1], 1),
        "median_taps": median(game.taps for game in games),
        "idle_tap_share": round(sum(game.idle_taps for game in games) / sum(game.taps for game in games), 3),
        "median_passed": median(game.passed for game in games),
        "small_claim_wait_s": wait_s(range(SMALL_PILE)),
        "big_claim_wait_s": wait_s(range(BIG_PILE + 1, 1000)),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400, help="at least two")
    parser.add_argument("--preset", choices=PRESETS, default="classic")
    parser.add_argument("--pace", choices=PACES, default="normal")
    parser.add_argument("--first-game", action="store_true", help="every claim waits for an answer")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    if options.games < 2:
        parser.error("--games must be at least 2")
    settings = Settings(options.preset, {**DEALT_HERE}, window=0, pace=options.pace)
    seeds = range(options.seed * options.games, (options.seed + 1) * options.games)
    found = summary([Sitting(settings, seed, options.first_game).play() for seed in seeds])
    print(json.dumps(found) if options.json else "\n".join(f"{key:20}{each}" for key, each in found.items()))


if __name__ == "__main__":
    main()
