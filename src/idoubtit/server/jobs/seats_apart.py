"""Seats of live games, as a worker process keeps them for their bots and their coach.

A seat is sent only what it saw, and each event only once.
"""

from dataclasses import dataclass
from typing import NamedTuple

from idoubtit.api.coach import advice
from idoubtit.bots import Bot, make_bot
from idoubtit.bots.rivals.habits import Tone
from idoubtit.game import Rules, View
from idoubtit.game.events import Event
from idoubtit.study.analysis import SOLVER_SECONDS
from idoubtit.tables.bot_questions import Answer, answer
from idoubtit.tracker import Tracker


class Sitting(NamedTuple):
    """Sent with a seat's first events."""

    rules: Rules
    players: tuple[str, ...]
    seat: int
    first: int
    bot: str | None
    """`None` for a person who has the coach."""


class Sightings(NamedTuple):
    number: int
    events: list[Event]
    sitting: Sitting | None


@dataclass(slots=True)
class _Seat:
    view: View
    mind: Bot | Tracker


_seats: dict[int, _Seat] = {}


def _follow(sightings: Sightings) -> _Seat:
    if (sitting := sightings.sitting) is not None:
        view = View(sitting.rules, sitting.players, sitting.seat, first=sitting.first)
        mind = make_bot(sitting.bot) if sitting.bot else Tracker(view, seconds=SOLVER_SECONDS)
        _seats[sightings.number] = _Seat(view, mind)
    seat = _seats[sightings.number]
    for event in sightings.events:
        seat.view.see(event)
    return seat


def catch_up(sightings: Sightings) -> None:
    if isinstance(tracker := _follow(sightings).mind, Tracker):
        _ = tracker.latest


def decide(asked: list[Sightings], tone: Tone | None) -> Answer:
    seats = [_follow(sightings) for sightings in asked]
    return answer(((seat.mind, seat.view) for seat in seats if isinstance(seat.mind, Bot)), tone)


def coach(asked: list[Sightings]) -> bytes:
    tracker = _follow(asked[0]).mind
    assert isinstance(tracker, Tracker)
    return advice(tracker)


def forget(numbers: list[int]) -> None:
    for number in numbers:
        _seats.pop(number, None)
