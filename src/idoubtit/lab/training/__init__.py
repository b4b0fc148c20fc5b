"""Training the expert and attacking it, with the `train` extra. `python -m idoubtit.lab.training` runs it."""

import os
from importlib.util import find_spec

from idoubtit.game import CheatError


def prepare() -> None:
    """Call this before importing the rest."""
    if not all(map(find_spec, ("numba", "jax", "optax"))):
        raise CheatError('training needs Numba, JAX and Optax: install idoubtit with the "train" extra')
    # The matrices are small: more threads only get in each other's way.
    for name in ("OPENBLAS_NUM_THREADS", "PJRT_NPROC"):
        os.environ.setdefault(name, "1")
    os.environ.setdefault("XLA_FLAGS", "--xla_cpu_multi_thread_eigen=false")
    os.environ.setdefault("JAX_CPU_ENABLE_ASYNC_DISPATCH", "false")
    os.environ.setdefault("JAX_PLATFORMS", "cpu")
