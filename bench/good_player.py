"""A good player's figures, for Review: python bench/good_player.py [--games N] [--write] [--json].

The expert plays each preset at each size of table, against the rivals of "Play now". Its games are counted
as Review counts a person's. With --write, the figures replace those in study/good_figures.py.
"""

import argparse
import json
from pathlib import Path
from random import Random
from typing import TypeAlias

from idoubtit import Game, Rules
from idoubtit.bots.playing import play_out
from idoubtit.bots.registry import built_in
from idoubtit.bots.rivals.cast import USUAL_COMPANY
from idoubtit.game.rules import PRESETS
from idoubtit.game.two_players import for_two
from idoubtit.study import good_figures
from idoubtit.study.good_player import FIGURES
from idoubtit.study.proofs import proofs_of
from idoubtit.study.sheet import Shares, pooled, shares_of

Row: TypeAlias = tuple[int | None, ...]

SIZES, MAX_MOVES, FEWEST = (2, 3, 4, 5, 6), 200, 30
HEAD = '''"""Written by `bench/good_player.py --write`."""

GAMES = {games}
PERCENT: dict[str, dict[int, tuple[int | None, ...]]] = {{
'''


def one_game(rules: Rules, players: int, seed: int) -> Shares:
    random = Random(f"{rules.preset} {players} {seed}")
    game = Game(rules, players, first=seed % players, seed=random.getrandbits(32))
    bots = [built_in(name, random.getrandbits(32)) for name in ("expert", *USUAL_COMPANY[: players - 1])]
    for _ in play_out(game, bots, MAX_MOVES):
        if 0 in game.out:
            break
    return shares_of(game, 0, proofs_of(game, 0))


def percentages(rules: Rules, players: int, games: int) -> Row:
    total = pooled(one_game(rules, players, seed) for seed in range(games))
    return tuple(
        round(100 * count / of) if of >= FEWEST else None for count, of in map(total.__getitem__, FIGURES)
    )


def write(table: dict[str, dict[int, Row]], offered: dict[str, Row], games: int) -> None:
    text = HEAD.format(games=games)
    for preset, sizes in table.items():
        text += (
            f'    "{preset}": {{\n'
            + "".join(f"        {n}: {row},\n" for n, row in sizes.items())
            + "    },\n"
        )
    text += f'}}\n"""By preset and players: {", ".join(FIGURES)}."""\n'
    text += "FOR_TWO: dict[str, tuple[int | None, ...]] = {\n"
    text += "".join(f'    "{preset}": {row},\n' for preset, row in offered.items())
    text += '}\n"""The same, with the rules for two."""\n'
    Path(good_figures.__file__).write_text(text, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=good_figures.GAMES)
    parser.add_argument("--write", action="store_true")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    dealt = {preset: Rules(preset, last_call="free") for preset in PRESETS}
    table = {preset: {n: percentages(dealt[preset], n, options.games) for n in SIZES} for preset in PRESETS}
    offered = {preset: percentages(for_two(dealt[preset]), 2, options.games) for preset in PRESETS}
    if options.write:
        write(table, offered, options.games)
    named = {f"{p}, {n}": dict(zip(FIGURES, row, strict=True)) for p in table for n, row in table[p].items()}
    named |= {f"{p}, for two": dict(zip(FIGURES, row, strict=True)) for p, row in offered.items()}
    print(json.dumps(named) if options.json else "\n".join(f"{k}: {v}" for k, v in named.items()))


if __name__ == "__main__":
    main()
