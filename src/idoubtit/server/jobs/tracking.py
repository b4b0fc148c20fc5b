"""Until the tracker page's tests read `idoubtit.api.tracking`."""

from msgspec import json

from idoubtit.api import tracking


def prove(body: bytes) -> object:
    return json.decode(tracking.prove(body))


def read_entries(body: bytes) -> object:
    return json.decode(tracking.read_entries(body))
