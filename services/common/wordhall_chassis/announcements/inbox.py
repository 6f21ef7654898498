"""The receiving side: hands each announcement to its handler, then sends the receipt."""

import logging
from base64 import b64encode
from collections.abc import Awaitable, Callable
from typing import Any, NoReturn, TypeVar

from google.protobuf.message import Message

from wordhall.streams.v1.envelope_pb2 import Envelope
from wordhall_chassis.announcements import receipts_subject
from wordhall_chassis.bus import Bus
from wordhall_chassis.clock import wall_clock
from wordhall_chassis.database import Database
from wordhall_chassis.errors import Unavailable

log = logging.getLogger(__name__)

Announced = TypeVar("Announced", bound=Message)

_TRIES = 3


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
        await self._bus.consume(self._recipient, self._receive)

    async def _receive(self, encoded: bytes) -> None:
        envelope = Envelope.FromString(encoded)
        for tries_left in reversed(range(_TRIES)):
            try:
                kind, handler = self._handlers[envelope.announcement.TypeName()]
                await handler(kind.FromString(envelope.announcement.value))
                break
            except Unavailable:
                raise
            except Exception as error:
                if not tries_left:
                    log.exception("announcement set aside", extra={"id": envelope.id})
                    await self._set_aside(envelope.id, encoded, error)
        await self._bus.publish(receipts_subject(envelope.sender), envelope.id.encode())

    async def _set_aside(self, name: str, encoded: bytes, error: Exception) -> None:
        await self._database.query(
            "INSERT INTO set_aside VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
            name,
            b64encode(encoded).decode(),
            repr(error),
            wall_clock(),
        )
