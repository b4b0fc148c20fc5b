"""Train the expert, from the shipped weights or a checkpoint, or a best response to it."""

import argparse
import os
import sys
from pathlib import Path

from idoubtit.bots.expert.network import load
from idoubtit.bots.expert.shipped import SPECIALITIES
from idoubtit.game import CheatError
from idoubtit.lab.outputs import keep_older
from idoubtit.lab.training import prepare


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m idoubtit.lab.training", description=__doc__)
    parser.add_argument("out", type=Path, help="where to write the weights (.npz)")
    parser.add_argument(
        "--steps", type=int, default=7000, help="batches of 8,192 decisions, in all (default 7,000)"
    )
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--specialist",
        choices=SPECIALITIES,
        help="start from the shipped network for this preset, and play no other",
    )
    parser.add_argument("--from-scratch", action="store_true", help="start from random weights")
    parser.add_argument(
        "--attacker",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="an attacker saved by `idoubtit exploit --out`, to train against; may be repeated",
    )
    start = parser.add_mutually_exclusive_group()
    start.add_argument(
        "--checkpoint",
        type=Path,
        metavar="FILE",
        help="keep the run's state here, and go on from it if it exists",
    )
    start.add_argument(
        "--best-response", action="store_true", help="start from the shipped expert, and play three of it"
    )
    options = parser.parse_args()
    if options.steps < 1 or options.seed < 0:
        parser.error("--steps is at least 1, and --seed at least 0")
    if options.best_response and (options.specialist or options.attacker or options.from_scratch):
        parser.error("--best-response cannot go with --specialist, --attacker or --from-scratch")
    for path in filter(None, (options.out, options.checkpoint)):
        if path.is_dir() or not os.access(path.parent, os.W_OK):
            parser.error(f"cannot write {path}")
    if options.checkpoint is not None and options.checkpoint.resolve() == options.out.resolve():
        parser.error("the weights and the checkpoint need a file each")
    try:
        attackers = [load(path) for path in options.attacker]
        if kept := keep_older(options.out):
            print(kept, file=sys.stderr)
        prepare()
        from idoubtit.lab.training.attack import respond_to_shipped
        from idoubtit.lab.training.run import begin, train

        if options.best_response:
            respond_to_shipped(options.out, options.steps, options.seed)
        else:
            state = begin(options.checkpoint, options.specialist, options.from_scratch, options.seed)
            train(options.out, state, options.steps, options.seed, options.checkpoint, attackers)
    except CheatError as error:
        parser.exit(1, f"{parser.prog}: {error}\n")
    except KeyboardInterrupt:
        parser.exit(130)


if __name__ == "__main__":
    main()
