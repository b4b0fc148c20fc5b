"""Whether the attacker is a real one: python bench/old_expert.py [--rules R] [--players N] [--minutes M].

The expert of an earlier commit chose from a short menu, and lost to the decoy: claim cards that you hold, lay
junk, and play the real ones next. This trains the attacker of `idoubtit exploit` against that expert, from
random weights, and says how much it wins and how often it plays a decoy. It needs a clone with its history.
"""

import argparse
import subprocess
import sys
from importlib import import_module
from io import BytesIO
from math import exp
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from types import FunctionType, SimpleNamespace
from typing import Any

import numpy as np

from idoubtit import Rules
from idoubtit.lab.training import prepare

COMMIT = "430b580"
MODULES = ("memory", "beliefs", "memory_updates", "plans", "feature_names", "features")
OLD_CONTEXT = 16


def _from_history(path: str) -> bytes:
    command = ["git", "show", f"{COMMIT}:src/idoubtit/bots/{path}"]
    return subprocess.run(command, cwd=Path(__file__).parent, check=True, capture_output=True).stdout


def _old_reasoning() -> Any:
    with TemporaryDirectory() as folder:
        for name in MODULES:
            source = _from_history(f"reasoning/{name}.py").replace(
                b"idoubtit.bots.reasoning", b"old_reasoning"
            )
            Path(folder, "old_reasoning").mkdir(exist_ok=True)
            Path(folder, "old_reasoning", f"{name}.py").write_bytes(source)
        sys.path.append(folder)
        return SimpleNamespace(**{name: import_module(f"old_reasoning.{name}") for name in MODULES})


def seat_old_expert(rules: Rules, players: int) -> None:
    """In the place of `sharp`, with its own memory beside each new one. Its stalemate rule is left out."""
    from idoubtit.lab.training import compiling, following, hall, rollout, thinking
    from idoubtit.lab.training.compiling import lean
    from idoubtit.lab.training.scripts import luck

    old = _old_reasoning()
    compiling.make_callable(*vars(old).values())
    stored = np.load(BytesIO(_from_history("expert.npz")))
    first, second, heads, option, score = (
        stored[name].astype("f") for name in ("first", "second", "heads", "option", "score")
    )
    layers = {
        "x": len(first) - 1,
        "first": first.shape[1],
        "second": second.shape[1],
        "heads": heads.shape[1],
        "row": len(option),
        "hidden": len(score),
    }
    blank = compiling.as_record(old.memory.Memory(rules, players, 0))
    extra = [
        ("old", blank.dtype),
        ("plan", compiling.as_record(old.plans.Plan()).dtype),
        ("chance", "d", old.plans.MAX_OPTIONS),
    ]
    both = np.dtype(
        [
            *((name, compiling.MEMORY[name]) for name in compiling.MEMORY.names or ()),
            *extra,
            *((name, "f", size) for name, size in layers.items()),
        ],
        align=True,
    )
    memory = np.zeros(1, both)
    memory[list(compiling.MEMORY.names or ())], memory["old"] = compiling.blank_memory(rules, players), blank
    see_new: Any = following._see
    see_old = lean(
        FunctionType(see_new.py_func.__code__, vars(following) | {"memory_updates": old.memory_updates})
    )
    dense, dot, draw = thinking._dense, thinking._dot, rollout._draw
    features, plans, updates, follow_deal = old.features, old.plans, old.memory_updates, following.follow_deal

    @lean
    def see(t: Any, m: Any, event: Any, caller: int, guesses: bool) -> None:
        if m.me:
            see_old(t, m.old, event, caller, guesses)
        see_new(t, m, event, caller, guesses and not m.me)

    @lean
    def deal(t: Any, news: Any, styles: Any, memories: Any) -> None:
        for me in range(t.players):
            m = memories[me].old
            m.me, m.sizes[m.stock] = me, t.total - t.dealt
            for seat in range(t.players):
                m.sizes[seat] = news.events[seat].count
            updates.see_deal(m)
        follow_deal(t, news, styles, memories)

    @lean
    def read(m: Any, live: Any) -> None:
        m.x.fill(0)
        features.describe_position(m.old, m.plan, m.x)
        dense(m.x[:], first, first[-1], m.first[:], live, 0.0)
        dense(m.first[:], second, second[-1], m.second[:], live, 0.0)
        dense(m.second[:], heads, heads[-1], m.heads[:], live, -1e9)

    @lean
    def call(t: Any, m: Any, work: Any) -> bool:
        read(m, work.thought.live[:])
        return bool(m.sizes[m.claimer] == 0 or luck(t) * (1 + exp(-m.heads[0])) < 1)

    @lean
    def play(t: Any, m: Any, work: Any, may_skip: bool) -> None:
        plan, d, live = m.plan, work.draft, work.thought.live[:]
        plans.list_options(m.old, plan, may_skip)
        read(m, live)
        for each in range(plan.options):
            m.row.fill(0)
            features.describe_option(m.old, plan, each, m.row)
            dense(m.row[:], option, m.heads[OLD_CONTEXT:], m.hidden[:], live, 0.0)
            m.chance[each] = exp(dot(m.hidden[:], score))
        chosen = draw(t, m.chance, plan.options)
        d.rank, d.count = plan.ranks[chosen], plan.counts[chosen]
        for kind in range(len(d.laid)):
            d.laid[kind] = plan.laid[chosen][kind]

    vars(following).update(_see=see)
    vars(rollout).update(follow_deal=deal, sharp_call=call, sharp_play=play)
    vars(hall).update(MEMORY=both, blank_memory=lambda *_: memory[0])


def decoys(attack: Any, turns: int) -> str:
    """Read from the choices that the attacker makes as it plays on."""
    from idoubtit.bots.reasoning.feature_names import Option
    from idoubtit.lab.training.batches import OPTIONS, PLAYS

    b = attack._hall.batches
    b.used[0] = 0
    while b.used[0, PLAYS] < turns:
        attack._play(0, learning=True)
    options = b.options[0, : b.used[0, OPTIONS]]
    chosen = options["features"][options["chosen"] > 0]
    held = chosen[chosen[:, Option.REAL] > 0]
    share = fmean(held[:, Option.NONE_TRUE])
    return f"lays none of them in {share:.0%} of {len(held):,} claims of a rank that it holds"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--rules", choices=("classic", "adjacent", "dynamic", "same-rank"), default="same-rank"
    )
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--minutes", type=float, default=3)
    parser.add_argument("--out", type=Path, help="save the attacker, to seat it in the arena")
    options = parser.parse_args()
    prepare()
    from idoubtit.bots.expert.network import save
    from idoubtit.lab.training.attack import Attack
    from idoubtit.lab.training.hall import Setting

    setting = Setting(Rules(options.rules), options.players)
    seat_old_expert(*setting)
    attack = Attack({setting: None}, None, seed=0)
    attack.train(lambda line: print(line, flush=True), seconds=60 * options.minutes)
    print(f"The attacker {attack.measure(2000)[0]}, and {decoys(attack, 3000)}.")
    if options.out:
        save(attack.weights, options.out)


if __name__ == "__main__":
    main()
