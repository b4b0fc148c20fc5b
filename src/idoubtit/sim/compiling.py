"""Numba's `njit`, with a cache that processes share.

Numba's own cache looks only at a function's file, and so goes stale when something that it calls changes.
Ours is in a folder that is named after all the source, and is no part of the install.
"""

import os
import shutil
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import cache
from hashlib import sha256
from importlib import import_module
from inspect import getmembers, isfunction
from itertools import count
from pathlib import Path
from secrets import randbits
from types import ModuleType
from typing import Any, TypeVar, cast

import numpy as np
import psutil
from filelock import FileLock
from platformdirs import user_cache_path

try:
    import numba
    from numba.core import bytecode, caching, compiler_lock, imputils, registry, types
    from numba.extending import register_jitable
except ImportError as error:
    raise ImportError('the simulator needs Numba: install idoubtit with the "sim" extra') from error

_F = TypeVar("_F", bound=Callable[..., Any])

FOLDERS_KEPT = 6
_PACKAGE = Path(__file__).parents[1]
_LAYERS = "game", "record", "tracker", "bots", "sim", "lab", "env"
_SOURCES = sorted(path for layer in _LAYERS for path in (_PACKAGE / layer).rglob("*.py"))
_STARTED = psutil.Process().create_time()
_CONFIG: Any = numba.config
_LEAN = {"_nrt": False, "no_cfunc_wrapper": True}

# Machine code is named by this count. If every process began at 1, what two had cached could share a name.
bytecode.FunctionIdentity._unique_ids = count(randbits(48))

if not _CONFIG.OPT:
    # Unoptimised code, as in the tests, holds each callee's unused address, and so could not be cached.
    import_module("numba.experimental.function_type")
    imputils.lower_constant(types.Dispatcher)(lambda context, *_: context.get_dummy_value())  # type: ignore[no-untyped-call]


@cache
def _folder() -> Path:
    tools = sys.version, numba.__version__, np.__version__, repr(_CONFIG.OPT), _CONFIG.BOUNDSCHECK
    digest = sha256(repr(tools).encode() + b"\0".join(map(Path.read_bytes, _SOURCES)))
    home = Path(_CONFIG.CACHE_DIR or user_cache_path()) / "idoubtit" / "compiled"
    folder = home / digest.hexdigest()[:20]
    folder.mkdir(parents=True, exist_ok=True)
    os.utime(folder)
    for old in sorted(home.iterdir(), key=os.path.getmtime)[:-FOLDERS_KEPT]:
        shutil.rmtree(old, ignore_errors=True)
    return folder


class _Locator(caching.UserWideCacheLocator):
    def get_cache_path(self) -> str:
        return str(_folder())


class _Files(caching.CompileResultCacheImpl):
    _locator_classes = [_Locator]  # noqa: RUF012


class _Cache(caching.FunctionCache):
    _impl_class = _Files

    def save_overload(self, sig: Any, data: Any) -> None:
        with suppress(OSError):
            super().save_overload(sig, data)  # type: ignore[no-untyped-call]


class _Function(registry.CPUDispatcher):
    def get_call_template(self, args: Any, kws: Any) -> Any:
        """Numba would compile it again for each constant that it is called with."""
        return super().get_call_template(tuple(map(types.unliteral, args)), kws)

    def compile(self, sig: Any) -> Any:
        if sig in self.overloads:
            return super().compile(sig)
        with compiler_lock.global_compiler_lock, ExitStack() as held:
            self._cache: Any = caching.NullCache()
            # With nowhere to write, nothing is cached.
            with suppress(OSError, RuntimeError):
                # After an edit, there is no telling whether this process runs the old source or the new.
                if max(map(os.path.getmtime, _SOURCES)) < _STARTED:
                    # Wait for any other process that is compiling this.
                    held.enter_context(
                        FileLock(_folder() / f"{self.__module__}.{self.py_func.__name__}.lock")
                    )
                    files = _Cache(self.py_func)  # type: ignore[no-untyped-call]
                    # The user may have told Numba to put every cache somewhere else.
                    if files.cache_path == str(_folder()):
                        self._cache = files
            return super().compile(sig)


def compiled(function: _F, **options: bool) -> _F:
    if _CONFIG.DISABLE_JIT:
        return function
    return cast(_F, _Function(function, targetoptions={"nopython": True, "error_model": "numpy", **options}))


def lean(function: _F, fastmath: bool = False) -> _F:
    """Compile a function that allocates nothing, so that Numba need count no references."""
    return compiled(function, fastmath=fastmath, **_LEAN)


def make_callable(*modules: ModuleType, fastmath: bool = False) -> None:
    """Let compiled code call these modules' plain functions, which allocate nothing."""
    for module in modules:
        for _, function in getmembers(module, isfunction):
            if function.__module__ == module.__name__:
                register_jitable(error_model="numpy", fastmath=fastmath, **_LEAN)(function)
