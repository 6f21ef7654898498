"""Waiting on conditions. The limit only ends a run that would hang; it measures nothing."""

import asyncio
import inspect
import time
from collections.abc import Callable

PATIENCE_SECONDS = 60


class Stuck(Exception):
    pass


async def until(condition: Callable[[], object], what: str) -> None:
    """The condition may be async. Raises Stuck."""
    give_up_at = time.monotonic() + PATIENCE_SECONDS
    while not (await value if inspect.isawaitable(value := condition()) else value):
        if time.monotonic() > give_up_at:
            raise Stuck(f"waited {PATIENCE_SECONDS} s for {what}")
        await asyncio.sleep(0.1)
