"""Train the expert from nothing, or a best response to the shipped one."""

import argparse
import os
from pathlib import Path


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m idoubtit.lab.training", description=__doc__)
    parser.add_argument("out", type=Path, help="where to write the weights (.npz)")
    parser.add_argument("--steps", type=int, default=7000, help="batches of 8,192 decisions (default 7,000)")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--best-response", action="store_true", help="start from the shipped expert, and play three of it"
    )
    options = parser.parse_args()
    if options.steps < 1 or options.seed < 0:
        parser.error("--steps is at least 1, and --seed at least 0")
    if options.out.is_dir() or not os.access(options.out.parent, os.W_OK):
        parser.error(f"cannot write {options.out}")
    # The matrices are small: more threads only get in each other's way.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        from idoubtit.lab.training.run import train

        train(options.out, options.steps, options.seed, options.best_response)
    except ImportError:
        parser.exit(1, 'Training needs Numba: install idoubtit with the "sim" extra.\n')
    except KeyboardInterrupt:
        parser.exit(130)


if __name__ == "__main__":
    main()
