"""Seats of live games, as a worker process keeps them for their bots and their coach.

A seat is sent only what it saw, and each event only once.
"""

from dataclasses import dataclass
from typing import NamedTuple

from msgspec import json

from idoubtit.bots import Bot, make_bot
from idoubtit.bots.rivals.habits import Tone
from idoubtit.game import Rules, View
from idoubtit.game.events import Event
from idoubtit.tables.bot_questions import Answer, answer
from idoubtit.tracker import Tracker

SOLVER_SECONDS = 0.5


class Sitting(NamedTuple):
    """Sent at first, and again if the rules change."""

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


def _follow(news: Sightings) -> _Seat:
    if (sitting := news.sitting) is not None:
        if news.number not in _seats:
            view = View(sitting.rules, sitting.players, sitting.seat, first=sitting.first)
            mind = make_bot(sitting.bot) if sitting.bot else Tracker(view, seconds=SOLVER_SECONDS)
            _seats[news.number] = _Seat(view, mind)
        _seats[news.number].view.rules = sitting.rules
    seat = _seats[news.number]
    for event in news.events:
        seat.view.see(event)
    return seat


def catch_up(news: Sightings) -> None:
    if isinstance(tracker := _follow(news).mind, Tracker):
        _ = tracker.latest


def decide(asked: list[Sightings], tone: Tone | None) -> Answer:
    seats = [_follow(news) for news in asked]
    return answer(((seat.mind, seat.view) for seat in seats if isinstance(seat.mind, Bot)), tone)


def coach(asked: list[Sightings]) -> bytes:
    from idoubtit.study.coach import advise

    tracker = _follow(asked[0]).mind
    assert isinstance(tracker, Tracker)
    return json.encode(advise(tracker))


def forget(numbers: list[int]) -> None:
    for number in numbers:
        _seats.pop(number, None)
