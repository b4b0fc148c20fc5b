"""Long work that can be put down and taken up again, for a device whose one worker also runs a game."""

from collections.abc import Callable, Generator
from functools import wraps
from typing import Any, ParamSpec, TypeAlias, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
Pausing: TypeAlias = Generator[None, None, T]
"""Yields every few milliseconds, and returns its answer."""

_WORK: dict[Callable[..., Any], Callable[..., Pausing[Any]]] = {}


def pausable(work: Callable[P, Pausing[T]]) -> Callable[P, T]:
    """A plain function that does it all at once."""

    @wraps(work)
    def at_once(*given: P.args, **named: P.kwargs) -> T:
        going = work(*given, **named)
        try:
            while True:
                next(going)
        except StopIteration as end:
            answer: T = end.value
            return answer

    _WORK[at_once] = work
    return at_once


def with_pauses(function: Callable[P, T], *given: P.args, **named: P.kwargs) -> Pausing[T]:
    """Calls any function, pausing wherever it allows."""
    if function in _WORK:
        answer: T = yield from _WORK[function](*given, **named)
        return answer
    return function(*given, **named)
