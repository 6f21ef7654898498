"""What every part of one simulation shares: its threads, its progress and its stop."""

import threading
from collections.abc import Callable, Sequence

from wordhall_solver.search.tables import Tables
from wordhall_solver.threads import Item, Result, Stop, spread

Progress = Callable[[str, int, int], None]
"""Told the stage, how much of it is done, and its size. Called from one thread at a time."""


class Run:
    def __init__(self, tables: Tables, threads: int, stop: Stop, progress: Progress | None) -> None:
        self.tables, self.threads, self.stop = tables, threads, stop
        self._progress = progress or (lambda *_: None)

    def each(
        self,
        stage: str,
        work: Callable[[Item], Result],
        items: Sequence[Item],
        size: Callable[[Item], int] = lambda _: 1,
    ) -> list[Result]:
        done, total, lock = 0, sum(map(size, items)), threading.Lock()

        def step(item: Item) -> Result:
            nonlocal done
            self.stop.check()
            result = work(item)
            with lock:
                done += size(item)
                self._progress(stage, done, total)
            return result

        self._progress(stage, 0, total)
        return spread(step, items, self.threads, self.stop)
