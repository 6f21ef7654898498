"""Lets everyone who wants the same slow result wait for one piece of work."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, Generic, TypeVar

Key = TypeVar("Key")
Result = TypeVar("Result")


class SharedWork(Generic[Key, Result]):
    def __init__(self) -> None:
        self._running: dict[Key, asyncio.Task[Result]] = {}

    def start(
        self, key: Key, work: Callable[[Key], Coroutine[Any, Any, Result]]
    ) -> asyncio.Task[Result]:
        """The task for this key. Await it shielded, so that giving up does not stop the others."""
        if key not in self._running:
            self._running[key] = asyncio.create_task(work(key))
            self._running[key].add_done_callback(lambda _: self._forget(key))
        return self._running[key]

    def _forget(self, key: Key) -> None:
        task = self._running.pop(key)
        if not task.cancelled():
            task.exception()  # It is for those who wait, and there may be none left.
