"""The cache of compiled code, on a tiny package that is laid out as ours is."""

import os
import shutil
import subprocess
import sys

import pytest

from idoubtit.sim import compiling

CALLER = """
import numpy as np
from tiny.game import rule
from tiny.sim.compiling import compiled, make_callable

make_callable(rule)

@compiled
def number(record):
    return record.number

@compiled
def ask(record):
    return rule.answer() + number(record)

def at(padding):
    record = np.zeros(1, [("padding", np.int64, padding), ("number", np.int64)])
    record["number"] = padding
    return ask(record[0])

def say(*paddings):
    print(*map(at, paddings), "compiled", len(ask.stats.cache_misses))
"""


@pytest.fixture
def tiny(tmp_path):
    class Tiny:
        cache, rule = tmp_path / "cache", tmp_path / "tiny/game/rule.py"

        def write(self, answer):
            self.rule.write_text(f"def answer():\n    return {answer}\n")
            for path in tmp_path.rglob("*.py"):
                os.utime(path, (0, 0))

        def start(self, code):
            return subprocess.Popen(
                [sys.executable, "-Bc", f"from tiny.sim.caller import say; {code}"],
                cwd=tmp_path,
                env=os.environ | {"NUMBA_CACHE_DIR": str(self.cache)},
                stdout=subprocess.PIPE,
                text=True,
            )

        def run(self, *programs):
            return sorted(each.communicate()[0].strip() for each in list(map(self.start, programs)))

    for layer in ("game", "sim"):
        (tmp_path / "tiny" / layer).mkdir(parents=True)
    shutil.copy(compiling.__file__, tmp_path / "tiny/sim")
    (tmp_path / "tiny/sim/caller.py").write_text(CALLER)
    Tiny().write(10)
    return Tiny()


def test_each_thing_is_compiled_once_and_what_two_processes_compiled_is_kept_apart(tiny):
    assert tiny.run("say(1)", "say(1)", "say(2)") == ["11 compiled 0", "11 compiled 1", "12 compiled 1"]
    assert tiny.run("say(1, 2)") == ["11 12 compiled 0"]


def test_a_change_in_a_file_that_is_called_is_never_missed(tiny):
    home = tiny.cache / "idoubtit/compiled"
    for age in range(compiling.FOLDERS_KEPT):
        (home / str(age)).mkdir(parents=True)
        os.utime(home / str(age), (age, age))
    edit = f"open({str(tiny.rule)!r}, 'w').write('def answer():\\n    return 20\\n')"
    # The second has loaded the old source, and must not cache it as the new.
    assert tiny.run("say(1)") == tiny.run(f"{edit}; say(1)") == ["11 compiled 1"]
    tiny.write(20)
    assert tiny.run("say(1)") == ["21 compiled 1"]
    kept = {path.name for path in home.iterdir()}
    assert (len(kept), kept & {"0", "1", "2"}) == (compiling.FOLDERS_KEPT, {"2"})


def test_with_nowhere_to_write_it_compiles_and_leaves_the_install_alone(tiny, tmp_path):
    tiny.cache.write_text("a file, so that no folder can be made")
    before = set(tmp_path.rglob("*"))
    assert tiny.run("say(1)") == ["11 compiled 1"]
    assert set(tmp_path.rglob("*")) == before
