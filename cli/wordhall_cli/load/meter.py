"""What the bots measure, kept second by second."""

import time
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable

import numpy as np

_PERCENTILES = {"p50": 50, "p90": 90, "p99": 99, "p999": 99.9, "max": 100}


class Delays:
    """Every sample is kept, in four bytes, so percentiles are exact."""

    def __init__(self) -> None:
        self.by_second: defaultdict[int, array[float]] = defaultdict(lambda: array("f"))

    def add(self, due: float, now: float) -> None:
        """Filed under the second in which it was due, which is where a stall belongs."""
        self.by_second[int(due)].append(now - due if now > due else 0)

    def count(self, second: int) -> int:
        return len(self.by_second.get(second, ()))

    def milliseconds(self, seconds: Iterable[int] | None = None) -> dict[str, float | None]:
        """Percentiles of some seconds or of all. Each is None if there is no sample."""
        chosen = self.by_second if seconds is None else seconds
        parts = [self.by_second[second] for second in chosen if second in self.by_second]
        if not parts:
            return dict.fromkeys(_PERCENTILES)
        ranks = list(_PERCENTILES.values())
        values = np.percentile(np.concatenate(parts), ranks, method="inverted_cdf")
        return {
            name: round(float(value) * 1000, 2)
            for name, value in zip(_PERCENTILES, values, strict=True)
        }


class Meter:
    def __init__(self) -> None:
        self.started = time.monotonic()
        self.moves = Delays()
        """From when a move was due to its acknowledgement."""
        self.rivals = Delays()
        """From when a move was due to its update reaching each rival."""
        self.room_commands = Delays()
        self.lag = Delays()
        """From when a move was due to the generator getting round to it."""
        self.commands = self.acknowledged = self.resent = self.resubscribed = 0
        self.connected = self.reconnects = self.idle_turns = self.bytes_received = 0
        self.refusals: Counter[str] = Counter()
        self.errors: Counter[str] = Counter()
        self.connected_by_second: dict[int, int] = {}

    def now(self) -> float:
        """Seconds into the run. The event loop's own clock stands still while callbacks run."""
        return time.monotonic() - self.started
