"""The pinned packages, through npm and pip as this machine has set them up."""

import tarfile
from hashlib import sha256
from pathlib import Path
from tempfile import mkdtemp
from zipfile import ZipFile

from idoubtit.web.runtime.packs import Files
from idoubtit.web.runtime.pins import ABI, PYTHON, Pin
from idoubtit.web.runtime.programs import CannotBuild, Report, run

_PACK = "pack --ignore-scripts --loglevel error --fetch-retries 1 --fetch-retry-mintimeout 1000"
_DOWNLOAD = (
    "download --quiet --disable-pip-version-check --no-input --retries 1 --no-deps --only-binary :all: "
    f"--platform pyemscripten_{ABI}_wasm32 --python-version {PYTHON}"
)


def fetched(pin: Pin, downloads: Path, scratch: Path, report: Report) -> Path:
    """The archive, which is fetched unless a sound one is in `downloads`."""
    kept = downloads / f"{pin.name}-{pin.version}"
    if kept.exists() and _hash(kept) == pin.sha256:
        kept.touch()
        return kept
    report(f"Fetching {pin} with {pin.client}")
    into = Path(mkdtemp(dir=scratch))
    if pin.client == "npm":
        arguments = [*_PACK.split(), "--pack-destination", str(into), f"{pin.name}@{pin.version}"]
    else:
        arguments = [*_DOWNLOAD.split(), "--dest", str(into), f"{pin.name}=={pin.version}"]
    run(pin.client, *arguments, folder=into, purpose=f"fetch {pin}")
    if (came := next(into.iterdir(), None)) is None:
        raise CannotBuild(f"{pin.client} gave no file for {pin}")
    if (found := _hash(came)) != pin.sha256:
        raise CannotBuild(
            f"{pin.client} gave a {pin} with the wrong hash, so it was not used: "
            f"its SHA-256 is {found}, and should be {pin.sha256}"
        )
    return came.replace(kept)


def opened(pin: Pin, archive: Path) -> Files:
    if pin.client == "pip":
        with ZipFile(archive) as wheel:
            return {name: wheel.read(name) for name in wheel.namelist() if not name.endswith("/")}
    with tarfile.open(archive) as package:
        files = ((each.name, package.extractfile(each)) for each in package)
        return {name.removeprefix("package/"): file.read() for name, file in files if file}


def _hash(path: Path) -> str:
    return sha256(path.read_bytes()).hexdigest()
