"""Notices that the server is falling behind, so that newcomers can wait and games need not."""

import asyncio
import math
import time
from collections.abc import Callable
from typing import NamedTuple, NoReturn

from wordhall_chassis.errors import Unavailable

BUSY = "The server is busy; try again in a moment"

_LATE_IN_A_ROW = 5
_LATE_FOR_SECONDS = 1
_BUSY_FOR_SECONDS = 2
_FORGET_AFTER_SECONDS = 10
_PROBE_SECONDS = 0.1


class Busy(Unavailable):
    pass


class _Streak(NamedTuple):
    since: float
    latest: float
    length: int


class Overload:
    """A burst or one long pause clears by itself. Only a delay that stays is overload."""

    def __init__(self, limit_seconds: float, seconds: Callable[[], float] = time.monotonic) -> None:
        self._limit = limit_seconds
        self._seconds = seconds
        self._late: dict[str, _Streak] = {}
        self._busy_until = -math.inf

    @property
    def busy(self) -> bool:
        return self._seconds() < self._busy_until

    def check(self) -> None:
        if self.busy:
            raise Busy(BUSY)

    def observe(self, queue: str, delay: float) -> None:
        if delay < self._limit:
            self._late.pop(queue, None)
            return
        now = self._seconds()
        streak = self._late.get(queue)
        if streak is None or now - delay > streak.latest + _FORGET_AFTER_SECONDS:
            streak = _Streak(now, now, 0)
        streak = self._late[queue] = _Streak(streak.since, now, streak.length + 1)
        if streak.length >= _LATE_IN_A_ROW and now - streak.since >= _LATE_FOR_SECONDS:
            # The next observation may take as long to come as this one did.
            self._busy_until = now + max(_BUSY_FOR_SECONDS, min(delay, _FORGET_AFTER_SECONDS))

    async def run(self) -> NoReturn:
        """The event loop is a queue too."""
        while True:
            due = self._seconds() + _PROBE_SECONDS
            await asyncio.sleep(_PROBE_SECONDS)
            self.observe("event loop", max(0, self._seconds() - due))
