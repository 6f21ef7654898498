"""Time, in milliseconds since the epoch."""

import mmap
import time
from collections.abc import Callable
from pathlib import Path

Clock = Callable[[], int]

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR


def wall_clock() -> int:
    return time.time_ns() // 1_000_000


def shifted_clock(offset_file: Path) -> Clock:
    """The wall clock plus the 64-bit integer in a file, by which a test moves many processes."""
    with offset_file.open("rb") as file:
        offset = memoryview(mmap.mmap(file.fileno(), 8, access=mmap.ACCESS_READ)).cast("q")
    return lambda: wall_clock() + offset[0]
