"""The receiving side: hands each announcement to its handler, then sends the receipt."""

import logging
from base64 import b64decode, b64encode
from collections.abc import Awaitable, Callable
from contextlib import aclosing
from typing import Any, NoReturn, TypeVar

from google.protobuf.message import Message

from wordhall.streams.v1.envelope_pb2 import Envelope
from wordhall_chassis.announcements import receipts_subject
from wordhall_chassis.bus import Bus
from wordhall_chassis.clock import SECOND, wall_clock
from wordhall_chassis.database import Database
from wordhall_chassis.errors import Unavailable
from wordhall_chassis.tasks import Background, repeat
from wordhall_chassis.telemetry import metrics
from wordhall_chassis.telemetry.tracing import span

log = logging.getLogger(__name__)

Announced = TypeVar("Announced", bound=Message)

_TRIES = 3
_RETRY_POLL_SECONDS = 2


class Inbox:
    def __init__(self, recipient: str, database: Database, bus: Bus) -> None:
        self._recipient = recipient
        self._database = database
        self._bus = bus
        self._handlers: dict[str, tuple[type[Message], Callable[[Any], Awaitable[None]]]] = {}

    def on(self, kind: type[Announced], handler: Callable[[Announced], Awaitable[None]]) -> None:
        """The handler must cope with repeats and any order. Unavailable means "later"."""
        self._handlers[kind.DESCRIPTOR.full_name] = (kind, handler)

    async def run(self) -> NoReturn:
        async with aclosing(Background()) as background:
            background.spawn(repeat(self._retry_marked, _RETRY_POLL_SECONDS))
            await self._bus.consume(self._recipient, self._receive)

    async def _receive(self, encoded: bytes) -> None:
        envelope = Envelope.FromString(encoded)
        await self._handle(envelope)
        if envelope.created_at_ms:
            lag = (wall_clock() - envelope.created_at_ms) / SECOND
            metrics.CONSUMER_LAG.labels(self._recipient).observe(lag)
        await self._bus.publish(receipts_subject(envelope.sender), envelope.id.encode())

    async def _retry_marked(self) -> None:
        """Those that an operator has asked for, in the order in which they failed."""
        marked = await self._database.query(
            "SELECT id, envelope FROM set_aside WHERE retry ORDER BY at"
        )
        for name, encoded in marked:
            if await self._handle(Envelope.FromString(b64decode(encoded))):
                await self._database.query("DELETE FROM set_aside WHERE id = $1", name)

    async def _handle(self, envelope: Envelope) -> bool:
        """Returns False after setting it aside."""
        name = envelope.announcement.TypeName()
        with span(f"process {name}", "CONSUMER", envelope.traceparent) as attributes:
            for tries_left in reversed(range(_TRIES)):
                try:
                    kind, handler = self._handlers[name]
                    await handler(kind.FromString(envelope.announcement.value))
                    return True
                except Unavailable:
                    raise
                except Exception as error:
                    if not tries_left:
                        attributes["error.type"] = type(error).__name__
                        log.exception("announcement set aside", extra={"id": envelope.id})
                        await self._set_aside(envelope, error)
        return False

    async def _set_aside(self, envelope: Envelope, error: Exception) -> None:
        await self._database.query(
            "INSERT INTO set_aside (id, envelope, error, at) VALUES ($1, $2, $3, $4)"
            " ON CONFLICT (id) DO UPDATE SET error = excluded.error, retry = FALSE",
            envelope.id,
            b64encode(envelope.SerializeToString()).decode(),
            repr(error),
            wall_clock(),
        )
