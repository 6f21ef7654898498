"""uvicorn's WebSocket protocol, with a direct way in and a direct way out.

Through ASGI, each message would wake a task and pause its socket, each socket would need a queue
and a task to send without blocking its room, and each recipient's copy would be framed anew. So
frames go straight to the transport, whose buffer is the bounded queue, and ordinary messages go
straight to the application. The handshake, control frames and every fault still take uvicorn's way.
"""

import asyncio
import contextlib
import math
from collections.abc import Callable, Iterator

from fastapi import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.http11 import Request

from wordhall_chassis.telemetry import metrics
from wordhall_gateway.socket.wire import payload_bounds, plain_message

EXTENSION = "wordhall.protocol"
"""Where the application finds the protocol, among its scope's extensions."""

Shortcut = Callable[[bytes | str], bool]
"""Is offered a message, and says whether it took it."""

_MOST_BYTES_WAITING = 1024 * 1024


class DirectProtocol(WebSocketsSansIOProtocol):
    _shortcut: Shortcut | None = None
    _partial_frame = b""
    _heard_at = -math.inf

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.transport.set_write_buffer_limits(high=_MOST_BYTES_WAITING)
            self.scope["extensions"][EXTENSION] = {"write": self.write, "protocol": self}

    @contextlib.contextmanager
    def offering(self, shortcut: Shortcut) -> Iterator[None]:
        """Goes around a wait in `receive`, which gets only what the shortcut declines."""
        self._shortcut = shortcut
        try:
            yield
        finally:
            self._shortcut = None

    def data_received(self, data: bytes) -> None:
        if not self.handshake_initiated:
            super().data_received(data)
            return
        data, start = self._partial_frame + data, 0
        while start < len(data) and not self.transport.is_closing():
            begins, ends = payload_bounds(data, start)
            if ends - begins > self.config.ws_max_size:
                super().data_received(data[start:])  # It refuses the frame by its header.
                return
            if ends > len(data):
                break
            if not self._take_shortcut(plain_message(data, start, begins, ends)):
                super().data_received(data[start:ends])
            start = ends
        self._partial_frame = data[start:]

    def _take_shortcut(self, message: bytes | str | None) -> bool:
        # A queued message, or the fragments of one, must not be overtaken.
        if message is None or not self._shortcut or self.read_paused or self.frames:
            return False
        self._heard_at = self.loop.time()
        return self._shortcut(message)

    def handle_cont(self, event: Frame) -> None:
        if event.data or event.fin:  # Empty ones would pile up without reaching the limit on size.
            super().handle_cont(event)

    def write(self, framed: bytes) -> None:
        if not (self.close_sent or self.transport.is_closing()):
            self.transport.write(framed)

    def send_keepalive_ping(self) -> None:
        """Only a client that has been silent for the whole interval need be asked."""
        wait = self._heard_at + (self.ping_interval or 0) - self.loop.time()
        if wait > 0:
            self.ping_timer = self.loop.call_later(wait, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()

    def pause_writing(self) -> None:
        """The client can't keep up. It will reconnect, and start again from a snapshot."""
        metrics.SLOW_SOCKETS.inc()
        self.transport.abort()

    def on_task_complete(self, task: asyncio.Task[None]) -> None:
        """Undoes cycles, so that a closed socket is freed without waiting for a full collection."""
        super().on_task_complete(task)
        self.scope["extensions"].pop(EXTENSION)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.conn.parser.close()  # A cycle too.


def protocol_of(websocket: WebSocket) -> DirectProtocol:
    protocol: DirectProtocol = websocket.scope["extensions"][EXTENSION]["protocol"]
    return protocol
