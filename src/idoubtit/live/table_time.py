"""The time at one table. It runs evenly, and follows a step in the date only by way of the table's log."""

from idoubtit.live.clock import Clock
from idoubtit.tables import entries

STEP_MS = 250
"""A smaller change is drift, or the error in reading a database's clock, and is followed as it comes."""
PATIENCE_MS = 3000
"""Servers that share a database read its clock twice a second, so each learns of a step at its own time."""
_ROUNDING_MS = 2


class TableTime:
    """So no deadline that was set by one date is ever judged by another."""

    __slots__ = ("_clock", "_offset", "_patient_until")

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._offset = clock.now() - clock.steady()
        self._patient_until = 0

    def now(self) -> int:
        return self._clock.steady() + self._offset

    def at(self, steady: int) -> int:
        return steady + self._offset

    def steady_at(self, when: int) -> int:
        return when - self._offset

    def step(self, steady: int) -> int:
        """How far the date has stepped without the table, or 0."""
        gap = self._clock.now() - steady - self._offset
        if abs(gap) <= _ROUNDING_MS or steady < self._patient_until:
            return 0
        # Read again, in case the process was only held up between the two readings.
        gap = self._clock.now() - self.now()
        if abs(gap) >= STEP_MS:
            return gap
        self._offset += gap
        return 0

    def follow(self, resumed: entries.Resumed) -> None:
        """A step is in the log. If another server wrote it, this one's clock may have yet to learn of it."""
        now, steady = self._clock.now(), self._clock.steady()
        if abs(now - resumed.at) < abs(resumed.stepped) / 2:
            self._offset = now - steady
        else:
            self._offset += resumed.stepped
            self._patient_until = steady + PATIENCE_MS
