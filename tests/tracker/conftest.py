import pytest

from tests.tracker.model import scripts


@pytest.fixture(scope="module")
def new_model():
    with scripts() as opener:
        yield opener


@pytest.fixture
def model(new_model):
    return new_model()
