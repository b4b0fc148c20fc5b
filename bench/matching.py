"""Whether "Play now" gives a fair share: python bench/matching.py [PLAYER...] [--rules R...] [--json].

Each player begins as a newcomer, and plays game after game at the table that the home page would offer. The
page's own scripts, in Node.js, work out the rating and choose the rivals.
"""

import argparse
import json
import subprocess
from importlib.resources import files
from pathlib import Path
from statistics import fmean

from common.rival_games import watch

from idoubtit.bots.rivals.cast import CAST, RATINGS, USUAL_COMPANY
from idoubtit.game.rules import PRESETS

PLAYERS = ("easy", "casual", "honest", "sharp", "expert")
SETTLED_AFTER = 40
_PROGRESS = Path(str(files("idoubtit.web") / "static/js/common/progress")).as_uri()
_PAGE = f"""
import {{ createInterface }} from "node:readline";
globalThis.document = {{ getElementById: () => ({{ textContent: process.argv[1] }}) }};
globalThis.MutationObserver = class {{ observe() {{}} }};
const {{ rivalsNear }} = await import("{_PROGRESS}/matching.js");
const {{ ratingsAfter }} = await import("{_PROGRESS}/rating.js");
for await (const line of createInterface(process.stdin)) {{
  const games = JSON.parse(line);
  console.log(JSON.stringify([rivalsNear(games, 3, false, []), ratingsAfter(games).at(-1)?.rating]));
}}
"""


def career(player: str, preset: str, seeds: range) -> dict[str, float]:
    animals = {name: {"avatar": rival.avatar} for name, rival in CAST.items()}
    cast = json.dumps({"cast": animals, "order": list(CAST), "usual": USUAL_COMPANY, "ratings": RATINGS})
    games: list[dict[str, object]] = []
    won, ratings, tables = [], [], set()
    command = ["node", "--input-type=module", "--eval", _PAGE, cast]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as page:
        assert page.stdin and page.stdout
        for seed in seeds:
            print(json.dumps(games), file=page.stdin, flush=True)
            bots, rating = json.loads(page.stdout.readline())
            winner = watch(preset, (player, *bots), seed)[1]
            places = [1 if seat == winner else 2 for seat in range(len(bots) + 1)]
            players = [{"bot": bot} for bot in (None, *bots)]
            games.append({"at": seed * 654_321, "me": 0, "players": players, "places": places})
            if len(games) > SETTLED_AFTER:
                won.append(winner == 0)
                ratings.append(rating)
                tables.add(frozenset(bots))
    return {"wins": round(fmean(won), 3), "rating": round(fmean(ratings)), "tables": len(tables)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs="*", default=PLAYERS, metavar="PLAYER")
    parser.add_argument("--rules", nargs="+", choices=PRESETS, default=["classic", "dynamic", "same-rank"])
    parser.add_argument("--games", type=int, default=100, help=f"counted, after the first {SETTLED_AFTER}")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    length = SETTLED_AFTER + options.games
    found: dict[str, dict[str, dict[str, float]]] = {}
    for player in options.players:
        for preset in options.rules:
            figures = career(player, preset, range(options.seed * length, (options.seed + 1) * length))
            found.setdefault(player, {})[preset] = figures
            print(
                f"{player:8}{preset:10}", *(f"{key} {each:<6g}" for key, each in figures.items()), flush=True
            )
    if options.json:
        print(json.dumps(found))


if __name__ == "__main__":
    main()
