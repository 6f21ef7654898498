"""Waiting on conditions. The limit only ends a test that would hang; it measures nothing."""

import asyncio
import inspect
import time

PATIENCE_SECONDS = 90


def wait_until(condition):
    """Returns the condition's first true value."""
    give_up_at = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        assert time.monotonic() < give_up_at, "the condition never came true"
        time.sleep(0.02)
    return value


async def eventually(condition):
    """`wait_until` for async tests. The condition may be async too."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        while True:
            value = condition()
            if value := (await value if inspect.isawaitable(value) else value):
                return value
            await asyncio.sleep(0.02)
