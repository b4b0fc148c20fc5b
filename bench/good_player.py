"""A good player's figures, for Review: python bench/good_player.py [--games N] [--write] [--json].

The expert plays each preset at each size of table, against the rivals of "Play now". Its games are counted
as Review counts a person's. With --write, the figures replace those in study/good_figures.py.
"""

import argparse
import json
from pathlib import Path
from random import Random

from idoubtit import Game, Rules
from idoubtit.bots.playing import play_out
from idoubtit.bots.registry import built_in
from idoubtit.bots.rivals.cast import USUAL_COMPANY
from idoubtit.game.rules import PRESETS
from idoubtit.study import good_figures
from idoubtit.study.good_player import FIGURES
from idoubtit.study.proofs import proofs_of
from idoubtit.study.sheet import Shares, pooled, shares_of

SIZES, MAX_MOVES, FEWEST = (2, 3, 4, 5, 6), 200, 30
HEAD = '''"""Written by `bench/good_player.py --write`."""

GAMES = {games}
PERCENT: dict[str, dict[int, tuple[int | None, ...]]] = {{
'''


def one_game(preset: str, players: int, seed: int) -> Shares:
    random = Random(f"{preset} {players} {seed}")
    game = Game(Rules(preset, last_call="free"), players, first=seed % players, seed=random.getrandbits(32))
    bots = [built_in(name, random.getrandbits(32)) for name in ("expert", *USUAL_COMPANY[: players - 1])]
    for _ in play_out(game, bots, MAX_MOVES):
        if 0 in game.out:
            break
    return shares_of(game, 0, proofs_of(game, 0))


def percentages(preset: str, players: int, games: int) -> tuple[int | None, ...]:
    total = pooled(one_game(preset, players, seed) for seed in range(games))
    return tuple(
        round(100 * count / of) if of >= FEWEST else None for count, of in map(total.__getitem__, FIGURES)
    )


def write(table: dict[str, dict[int, tuple[int | None, ...]]], games: int) -> None:
    text = HEAD.format(games=games)
    for preset, sizes in table.items():
        text += (
            f'    "{preset}": {{\n'
            + "".join(f"        {n}: {row},\n" for n, row in sizes.items())
            + "    },\n"
        )
    text += f'}}\n"""By preset and players: {", ".join(FIGURES)}."""\n'
    Path(good_figures.__file__).write_text(text, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=good_figures.GAMES)
    parser.add_argument("--write", action="store_true")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    table = {preset: {n: percentages(preset, n, options.games) for n in SIZES} for preset in PRESETS}
    if options.write:
        write(table, options.games)
    named = {f"{p}, {n}": dict(zip(FIGURES, row, strict=True)) for p in table for n, row in table[p].items()}
    print(json.dumps(named) if options.json else "\n".join(f"{k}: {v}" for k, v in named.items()))


if __name__ == "__main__":
    main()
