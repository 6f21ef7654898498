"""uvicorn's WebSocket protocol, with a direct way out.

Through ASGI, each socket would need a queue and a task to send without blocking its room, and each
recipient's copy would be framed anew. Most of a guess's cost is its fan-out, so frames go straight
to the transport instead. Its buffer is the bounded queue.
"""

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request

from wordhall_chassis.telemetry import metrics

EXTENSION = "wordhall.protocol"
"""Where the application finds the protocol, among its scope's extensions."""

_MOST_BYTES_WAITING = 1024 * 1024


class DirectProtocol(WebSocketsSansIOProtocol):
    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.transport.set_write_buffer_limits(high=_MOST_BYTES_WAITING)
            self.scope["extensions"][EXTENSION] = {"write": self.write}

    def write(self, framed: bytes) -> None:
        if not (self.close_sent or self.transport.is_closing()):
            self.transport.write(framed)

    def pause_writing(self) -> None:
        """The client can't keep up. It will reconnect, and start again from a snapshot."""
        metrics.SLOW_SOCKETS.inc()
        self.transport.abort()
