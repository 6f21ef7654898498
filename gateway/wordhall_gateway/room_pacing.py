"""Lets new rooms open only as fast as a strained server can feel their weight.

A room's load comes seconds after it opens. Were a crowd let in until games were late, those already
on their way would make them far later.
"""

import time
from collections.abc import Callable

from wordhall_gateway.overload import BUSY, Busy, Overload

_MOST_A_SECOND = 16
_MORE_EACH_SECOND = 1
"""How the rate climbs back from nothing, after the server has been busy."""
_SECONDS_SAVED_UP = 3


class RoomPacing:
    def __init__(self, overload: Overload, seconds: Callable[[], float] = time.monotonic) -> None:
        self._overload = overload
        self._seconds = seconds
        self._allowance = 0.0
        self._counted_at = seconds() - _SECONDS_SAVED_UP

    def admit(self) -> None:
        """Raises Busy."""
        self._overload.check()
        now = self._seconds()
        rate = min(_MOST_A_SECOND, 1 + _MORE_EACH_SECOND * self._overload.seconds_since_busy)
        earned, self._counted_at = rate * (now - self._counted_at), now
        self._allowance = min(self._allowance + earned, rate * _SECONDS_SAVED_UP)
        if self._allowance >= 1:
            self._allowance -= 1
        elif self._overload.strain:
            raise Busy(BUSY)
