"""What is said, and what is left, when the browser's Python cannot be built; and how builds are kept."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from idoubtit.web import runtime
from idoubtit.web.runtime import CannotBuild, building, packs, shelves
from idoubtit.web.runtime.licences import LICENCES
from idoubtit.web.runtime.pins import PINS
from tests.support.runtime import runtime_folder


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setattr(shelves, "home", lambda: tmp_path / "cache")
    return tmp_path / "cache"


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """Puts shell scripts on an otherwise empty PATH."""
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(**scripts):
        for name, script in scripts.items():
            (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
            (tmp_path / name).chmod(0o755)

    return install


@pytest.mark.parametrize(
    ("scripts", "said"),
    [
        ({}, "node, which was not found: install Node.js"),
        ({"node": ""}, "npm, which was not found: install Node.js"),
        ({"node": "", "npm": "echo ENOTFOUND >&2; exit 1"}, r"(?s)fetch pyodide 314.*no network.*ENOTFOUND"),
        ({"node": "", "npm": ""}, "npm gave no file for pyodide"),
        ({"node": "", "npm": "echo other > pyodide.tgz"}, f"wrong hash.*should be {PINS['pyodide'].sha256}"),
    ],
)
def test_what_is_lacking_is_named_and_nothing_is_left(home, programs, scripts, said):
    programs(**scripts)
    with pytest.raises(CannotBuild, match=said):
        runtime.build()
    assert runtime.built() is None
    assert {path.name for path in home.rglob("*")} <= {"downloads", "building.lock"}


def test_a_cache_that_cannot_be_written_is_named(home):
    home.write_text("a file")
    assert runtime.built() is None
    with pytest.raises(CannotBuild, match=f"cannot be built in {home}"):
        runtime.build()


@pytest.fixture
def compiled(home, programs, monkeypatch):
    """Builds without fetching or compiling, and lists the packs that it made."""
    made = []

    def write_packs(wanted, pyodide, folder, scratch):
        made.extend(wanted)
        return [packs.write_pack(folder, label, *each) for label, each in wanted.items()]

    programs(node="")
    monkeypatch.setattr(building, "write_packs", write_packs)
    monkeypatch.setattr(building, "fetched", lambda *given: None)
    monkeypatch.setattr(building, "opened", lambda *given: {})
    monkeypatch.setattr(building.contents, "of_libraries", lambda package: {"python": ({"a": b"1"}, [])})
    release(monkeypatch, 1)
    return made


def release(monkeypatch, number):
    ours = {"idoubtit": building.contents.Contents({"/b.py": b"%d" % number}, [])}
    monkeypatch.setattr(building.contents, "of_ours", lambda: ours)


def test_a_new_release_builds_only_our_own_package(compiled, monkeypatch):
    first = runtime.build()
    assert runtime.built() == runtime.build() == first
    release(monkeypatch, 2)
    assert runtime.built() is None
    second = runtime.build()
    assert compiled == ["python", "idoubtit", "idoubtit"]
    shared = [path for path in first.iterdir() if (second / path.name).exists()]
    assert {path.name.split(".")[0] for path in shared} == {"LICENCES", "manifest", "python"}


def test_a_damaged_build_is_made_again(compiled):
    folder = runtime.build()
    next(folder.glob("python.*")).write_bytes(b"half")
    assert runtime.built() is None
    assert runtime.build() == runtime.built() == folder


def test_a_second_build_waits_for_the_first(compiled):
    begun, waiting = Event(), Event()
    with ThreadPoolExecutor() as threads:
        first = threads.submit(runtime.build, lambda step: (begun.set(), waiting.wait(20)))
        begun.wait(20)
        assert runtime.built() is None
        assert runtime.build(lambda step: step.startswith("Waiting") and waiting.set()) == first.result()
    assert waiting.is_set() and compiled == ["python", "idoubtit"]


def test_old_builds_go_but_not_from_under_a_running_server(tmp_path):
    shelf = tmp_path / "releases"
    slots = [shelf / name for name in ("served", "stopped", "unused", "latest")]
    for slot in slots:
        slot.mkdir(parents=True)
    shelves.build_in(slots[0])
    claim = "import sys, pathlib, idoubtit.web.runtime.shelves as s; s.build_in(pathlib.Path(sys.argv[1]))"
    subprocess.run([sys.executable, "-c", claim, slots[1]], check=True)
    for age, slot in enumerate(slots):
        os.utime(slot, (age, age))
    shelves.clear_out(shelf, spared=1)
    assert sorted(path.name for path in shelf.iterdir()) == ["latest", "served"]


def test_the_real_build_is_small_enough_and_has_its_licences():
    folder = runtime_folder()
    assert sum(pack.size for pack in packs.read_manifest(folder).packs if not pack.wanted_for) < 7_000_000
    licences = (folder / LICENCES).read_text(encoding="utf-8")
    assert all(str(pin) in licences for pin in PINS.values())
