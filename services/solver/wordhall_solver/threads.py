"""Work spread over the cores, and a way to stop it. Kernels release the GIL, so threads do."""

import os
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar
from weakref import WeakSet

import numpy as np

Item = TypeVar("Item")
Result = TypeVar("Result")

CORES = min(4, os.cpu_count() or 1)
"""The most threads that one call uses. Each holds a table, so more would cost memory."""


class Stopped(Exception):
    """The work was stopped before it had a result."""


class Stop:
    """A flag that any thread may set, and that a running search sees."""

    def __init__(self) -> None:
        self.flag = np.zeros(1, np.uint8)
        self._children: WeakSet[Stop] = WeakSet()
        self._lock = threading.Lock()

    def child(self) -> "Stop":
        """One that is set with this one, and may also be set alone."""
        child = Stop()
        with self._lock:
            self._children.add(child)
        if self.flag[0]:
            child.set()
        return child

    def set(self) -> None:
        self.flag[0] = 1
        with self._lock:
            for child in self._children:
                child.set()

    def check(self) -> None:
        if self.flag[0]:
            raise Stopped

    @contextmanager
    def after(self, seconds: float | None) -> Iterator[None]:
        """Set the flag if the block is still running after `seconds`."""
        if seconds is not None and seconds <= 0:
            self.set()
        if seconds is None or seconds <= 0:
            yield
            return
        timer = threading.Timer(seconds, self.set)
        timer.start()
        try:
            yield
        finally:
            timer.cancel()


def spread(
    work: Callable[[Item], Result], items: Sequence[Item], threads: int, stop: Stop | None = None
) -> list[Result]:
    """`work` on each item, in order. A failure or Ctrl-C sets `stop`, to end the rest early.

    With a `stop`, even one item gets a thread: a thread inside a kernel can't hear Ctrl-C.
    """
    if threads == 1 and stop is None:
        return [work(item) for item in items]
    pool = ThreadPoolExecutor(threads, "solver")
    try:
        return list(pool.map(work, items))
    except Stopped:
        raise
    except BaseException:
        if stop:
            stop.set()
        raise
    finally:
        pool.shutdown(cancel_futures=True)
