"""The way out of the sockets."""

import asyncio
from collections.abc import Callable, Iterable

from fastapi import WebSocket

from wordhall_gateway.socket.frames import framed_as_binary, framed_as_json
from wordhall_gateway.socket.protocol import protocol_of


class Courier:
    """Holds frames for a moment, so that all of a socket's go in one write.

    A write costs far more than the bytes in it. An acknowledgement and its update often share one,
    and so do the updates of a busy room.
    """

    def __init__(self, seconds: Callable[[], float]) -> None:
        self._seconds = seconds
        self._held: dict[asyncio.Transport, bytes] = {}

    def hold(self, transport: asyncio.Transport, framed: bytes) -> None:
        if not self._held:
            asyncio.get_running_loop().call_later(self._seconds(), self.deliver)
        self._held[transport] = self._held.get(transport, b"") + framed

    def deliver(self) -> None:
        held, self._held = self._held, {}
        for transport, framed in held.items():
            _write(transport, framed)


class Outgoing:
    """Sending never waits, so one slow phone can't hold up its room."""

    __slots__ = ("binary", "transport", "write")

    def __init__(self, websocket: WebSocket, binary: bool, courier: Courier | None = None) -> None:
        self.transport = protocol_of(websocket).transport
        self.binary = binary
        self.write = courier.hold if courier else _write

    def send(self, frame: bytes) -> None:
        framed = framed_as_binary(frame) if self.binary else framed_as_json(frame)
        self.write(self.transport, framed)


def send_to_all(sockets: Iterable[Outgoing], frame: bytes) -> None:
    binary = framed_as_binary(frame)
    for each in sockets:
        each.write(each.transport, binary if each.binary else framed_as_json(frame))


def _write(transport: asyncio.Transport, framed: bytes) -> None:
    if not transport.is_closing():
        transport.write(framed)
