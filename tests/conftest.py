import gc
import os
from contextlib import closing
from functools import partial
from random import Random

import pytest
from hypothesis import HealthCheck, settings

from idoubtit.bots import Bot
from idoubtit.server.jobs.coaching import Coach
from idoubtit.server.jobs.thinkers import Bots
from idoubtit.server.routes import static_files
from idoubtit.server.sockets import heartbeat
from idoubtit.words import catalogue
from tests.support.browser import PHONE, SHOTS, SILENT, UNPAINTED, SharedBrowser, find_chromium
from tests.support.runtime import runtime_folder
from tests.support.site import Site
from tests.support.static_host import StaticHost, shared_export
from tests.words import pseudo

# Compiling well would take far longer than the tests then run.
os.environ.setdefault("NUMBA_OPT", "0")
os.environ.setdefault("JAX_DISABLE_MOST_OPTIMIZATIONS", "1")
gc.set_threshold(50_000)

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

_chromium = SharedBrowser()


def has_pages(item):
    return "browser" in getattr(item, "fixturenames", ())


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("IDOUBTIT_NO_SKIPS") == "1":
        report.outcome = "failed"
        report.longrepr = f"No test may be skipped here: {report.longrepr}"
    return report


def pytest_collection_modifyitems(items):
    """The longest test starts at once, so that nobody waits for it. Tests of pages share a browser."""
    items.sort(key=lambda item: (item.name != "test_training", not has_pages(item)))
    for item in filter(has_pages, items):
        item.add_marker(pytest.mark.browser)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(nextitem):
    """Playwright keeps an event loop going, beside which async tests cannot run."""
    try:
        return (yield)
    finally:
        if not has_pages(nextitem):
            _chromium.close()


def pytest_collection_finish():
    """The collector need never look at all those modules again."""
    gc.freeze()


@pytest.fixture(autouse=True)
def seeded_bots(monkeypatch):
    """A server's seed reaches the shuffle, but not its bots' own choices."""
    monkeypatch.setattr(Bot, "random", Random(1))


@pytest.fixture(autouse=True)
def patient_heartbeat(monkeypatch):
    """It runs on the real clock, and a test's player answers it only while reading."""
    monkeypatch.setattr(heartbeat, "QUIET_SECONDS", 600)


@pytest.fixture(autouse=True)
def thinkers_at_full_priority(monkeypatch):
    """Other tests keep every core busy, and would leave a process of low priority next to no time."""
    for thinker in (Bots, Coach):
        monkeypatch.setattr(thinker, "NICENESS", 0)


@pytest.fixture(autouse=True)
def no_runtime_unless_asked(monkeypatch):
    """Or a test would go differently once the user's cache had one."""
    monkeypatch.setattr(static_files, "built", lambda: None)


@pytest.fixture
def offer_runtime(monkeypatch):
    """Once this is called, servers have the browser's Python."""
    folder = runtime_folder()
    return lambda: monkeypatch.setattr(static_files, "built", lambda: folder)


@pytest.fixture(scope="session")
def exported(tmp_path_factory, worker_id):
    """The folder that `idoubtit site` wrote, once for all workers."""
    own = tmp_path_factory.getbasetemp()
    return shared_export(own if worker_id == "master" else own.parent)


@pytest.fixture
def static_host(exported, tmp_path):
    """It has that site at `/cheat/`."""
    (folder := tmp_path / "host").mkdir()
    (folder / "cheat").symlink_to(exported)
    with closing(StaticHost(folder)) as host:
        yield host


@pytest.fixture
def site(tmp_path, request):
    """A live server at `site.url`. Its clock moves only by `site.advance(ms)`."""
    if "pseudo_language" in request.fixturenames:
        request.getfixturevalue("pseudo_language")
    public = request.node.get_closest_marker("public")
    running = Site(tmp_path / "tables.db", public_url="https://cheat.example.org" if public else None)
    yield running
    running.close()


@pytest.fixture
def browser():
    if find_chromium() is None:
        pytest.skip("no Chromium on PATH (or set CHROMIUM)")
    return _chromium.get()


@pytest.fixture
def new_page(browser, site, request):
    """Makes pages, each on a device of its own. A script error or a CSP violation fails the test."""
    contexts, faults = [], []

    def make(viewport=PHONE, **options):
        usual = {"reduced_motion": "reduce", "service_workers": "block"}
        context = browser.new_context(base_url=site.url, viewport=viewport, **usual | options)
        context.set_default_timeout(20_000)
        if not SHOTS:
            context.add_init_script(UNPAINTED)
        if not request.node.get_closest_marker("audible"):
            context.add_init_script(SILENT)
        context.on("weberror", lambda error: faults.append(error.error.stack))
        context.on(
            "console", lambda note: "Content Security Policy" in note.text and faults.append(note.text)
        )
        contexts.append(context)
        return context.new_page()

    yield make
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture(scope="session")
def pseudo_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("words")
    (folder / f"{pseudo.TAG}.ftl").write_text(pseudo.pseudo_catalogue(), encoding="utf-8")
    return folder


@pytest.fixture
def pseudo_language(pseudo_folder, monkeypatch):
    """A new language is one file. A server knows those that there were when it started."""
    monkeypatch.setattr(catalogue, "FOLDERS", [*catalogue.FOLDERS, pseudo_folder])


@pytest.fixture
def foreign_page(pseudo_language, site, new_page, monkeypatch):
    """Makes pages in the pseudo-language."""
    # Tables are opened here without the request that would give their language.
    open_table = site.server.hub.open
    monkeypatch.setattr(site.server.hub, "open", lambda wanted, tag=pseudo.TAG: open_table(wanted, tag))
    return partial(new_page, locale=pseudo.TAG)
