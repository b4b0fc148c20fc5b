"""The libraries are built once, and a release adds only its own package to them."""

import shutil
from collections.abc import Callable
from functools import cache
from pathlib import Path
from tempfile import mkdtemp

from filelock import FileLock, Timeout
from msgspec import msgpack

from idoubtit.web.runtime import contents, shelves
from idoubtit.web.runtime.compiling import write_packs
from idoubtit.web.runtime.fetching import fetched, opened
from idoubtit.web.runtime.licences import LICENCES, licences
from idoubtit.web.runtime.packs import Files, Manifest, hash_of, read_manifest, write_manifest
from idoubtit.web.runtime.pins import ABI, PINS
from idoubtit.web.runtime.programs import CannotBuild, Report, program

SPARED = 3
"""So many builds are kept though nothing runs them, for going back to an earlier release."""
_RECIPE = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))]


def built() -> Path | None:
    """This release's folder, if it has been built. It stays for as long as this process runs."""
    return shelves.build_in(_release_slot())


def build(report: Report = lambda step: None) -> Path:
    """The same, after fetching and building whatever is missing. Raises `CannotBuild`."""
    if folder := built():
        return folder
    home = shelves.home()
    try:
        (home / "downloads").mkdir(parents=True, exist_ok=True)
        turn = FileLock(home / "building.lock")
        try:
            turn.acquire(blocking=False)
        except Timeout:
            report("Waiting for another build of the browser's Python")
            turn.acquire()
        try:
            return built() or _build_alone(home, report)
        finally:
            shutil.rmtree(home / "unfinished", ignore_errors=True)
            turn.release()
    except OSError as error:
        raise CannotBuild(f"the browser's Python cannot be built in {home}: {error}") from error


def _build_alone(home: Path, report: Report) -> Path:
    program("node")
    scratch = home / "unfinished"
    scratch.mkdir(exist_ok=True)

    @cache
    def package(name: str) -> Files:
        return opened(PINS[name], fetched(PINS[name], home / "downloads", scratch, report))

    libraries = shelves.build_in(_libraries_slot()) or _build_libraries(package, scratch, report)
    report("Compiling idoubtit for the browser")
    folder = shutil.copytree(libraries, Path(mkdtemp(dir=scratch), "new"))
    ours = write_packs(contents.of_ours(), package("pyodide"), folder, scratch)
    release = _finish(folder, Manifest(ABI, [*read_manifest(libraries).packs, *ours]), _release_slot())
    shelves.clear_out(home / "releases", SPARED)
    shelves.clear_out(home / "libraries", SPARED)
    shelves.clear_out(home / "downloads", 2 * len(PINS))
    return release


def _build_libraries(package: Callable[[str], Files], scratch: Path, report: Report) -> Path:
    wanted = contents.of_libraries(package)
    report("Compiling the libraries for the browser")
    folder = Path(mkdtemp(dir=scratch), "new")
    folder.mkdir()
    (folder / LICENCES).write_bytes(licences(package))
    packs = write_packs(wanted, package("pyodide"), folder, scratch)
    return _finish(folder, Manifest(ABI, packs), _libraries_slot())


def _finish(folder: Path, manifest: Manifest, slot: Path) -> Path:
    shelves.shelve(write_manifest(folder, manifest), slot)
    if finished := shelves.build_in(slot):
        return finished
    raise CannotBuild(f"what was written to {slot} did not read back the same")


def _libraries_slot() -> Path:
    return shelves.home() / "libraries" / hash_of(msgpack.encode([_RECIPE, contents.spoken()]))


def _release_slot() -> Path:
    return shelves.home() / "releases" / hash_of(msgpack.encode([_RECIPE, contents.of_ours()]))
