import contextlib
import functools

import pytest

from tests.browsers import faults
from tests.browsers.engines import ENGINES
from tests.browsers.network import Network
from tests.browsers.page import Page
from tests.support.browser import PHONE
from tests.support.site import Site


@pytest.fixture
def site(tmp_path, monkeypatch):
    monkeypatch.setattr("tests.support.site.make_app", faults.make_noting_app)
    with contextlib.closing(Site(tmp_path / "tables.db")) as running:
        yield running


@pytest.fixture(scope="session")
def network():
    with contextlib.closing(Network()) as running:
        yield running


@pytest.fixture(scope="session")
def engine_called(network, tmp_path_factory):
    """Each browser starts once. Every test's site has a new port, and so storage of its own."""
    with contextlib.ExitStack() as stack:
        yield functools.cache(lambda name: ENGINES[name](stack, tmp_path_factory.mktemp(name), network))


@pytest.fixture
def page_in(engine_called, network, site):
    """Gives a phone-sized page in the named engine. A script error or a CSP violation fails the test."""
    pages = []

    def make(name, lan=False):
        engine = engine_called(name)
        engine.resize(**PHONE)
        pages.append(Page(engine, network.serve(site) if lan else site.url))
        return pages[-1]

    yield make
    noted = [fault for page in pages for fault in faults.noted(page)]
    for page in pages:
        page.engine.open("about:blank")
    assert not noted
