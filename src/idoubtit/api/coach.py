"""The coach's advice. It comes by a table's socket, and so has no address."""

from msgspec import json

from idoubtit.tracker import Tracker


def advice(tracker: Tracker) -> bytes:
    """The host keeps a tracker for each seat, so that only what is new costs time."""
    from idoubtit.study.coach import advise

    return json.encode(advise(tracker))
