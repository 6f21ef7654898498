"""The bus inside one process. Its queues die with it, and the outbox then fills them again."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from typing import NoReturn

from wordhall_chassis.bus import Handler, Listener
from wordhall_chassis.bus.listeners import Listeners

_RETRY_SECONDS = 0.5


class LocalBus:
    connected = True

    def __init__(self) -> None:
        self._listeners = Listeners()
        self._queues: dict[str, asyncio.Queue[tuple[str, bytes]]] = defaultdict(asyncio.Queue)
        self._waiting: set[str] = set()

    async def publish(self, subject: str, message: bytes) -> None:
        self._listeners.deliver(subject, message)

    def listen(self, subject: str, listener: Listener) -> Callable[[], None]:
        return self._listeners.add(subject, listener)

    async def enqueue(self, queue: str, message_id: str, message: bytes) -> None:
        if message_id not in self._waiting:
            self._waiting.add(message_id)
            self._queues[queue].put_nowait((message_id, message))

    async def consume(self, queue: str, handler: Handler) -> NoReturn:
        async def deliver(message_id: str, message: bytes) -> None:
            try:
                await handler(message)
                self._waiting.discard(message_id)
            except Exception:
                await asyncio.sleep(_RETRY_SECONDS)
                self._queues[queue].put_nowait((message_id, message))

        async with asyncio.TaskGroup() as deliveries:
            while True:
                deliveries.create_task(deliver(*await self._queues[queue].get()))
        raise AssertionError("a task group is left only by an exception")

    async def aclose(self) -> None:
        self._queues.clear()
