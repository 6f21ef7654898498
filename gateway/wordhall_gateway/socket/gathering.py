"""How long calls and frames are gathered, to share what a batch or a write costs.

A batch costs about as much CPU as ten of its calls do. A quiet gateway can afford that for every
call and answers at once; a busy one waits longer, and spreads the cost over more calls.
"""

import math
import time
from collections.abc import Callable

_FULL_LOAD = 2000
"""Calls a second at which the waits are longest."""
_FOR_MOVES_SECONDS = 0.04
_FOR_ROOMS_SECONDS = 0.1  # Nobody races in a lobby, and its batches cost more.
_FOR_FRAMES_SECONDS = 0.02


class Gathering:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._rate = self._counted_at = 0.0

    def count(self, calls: int) -> None:
        self._rate, self._counted_at = self._calls_a_second() + calls, self._clock()

    def for_moves(self) -> float:
        return _FOR_MOVES_SECONDS * math.pow(self._load(), 1.5)

    def for_rooms(self) -> float:
        return _FOR_ROOMS_SECONDS * self._load()

    def for_frames(self) -> float:
        return _FOR_FRAMES_SECONDS * self._load() ** 2

    def _load(self) -> float:
        return min(1, self._calls_a_second() / _FULL_LOAD)

    def _calls_a_second(self) -> float:
        """A moving average over about a second."""
        return self._rate * math.exp(self._counted_at - self._clock())
