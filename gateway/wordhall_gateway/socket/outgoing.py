"""The way out of one socket."""

from collections.abc import Callable

from fastapi import WebSocket

from wordhall_gateway.socket.frames import framed_as_binary, framed_as_json
from wordhall_gateway.socket.protocol import EXTENSION


class Outgoing:
    """Sending never waits, so one slow phone can't hold up its room."""

    def __init__(self, websocket: WebSocket, binary: bool) -> None:
        self._write: Callable[[bytes], None] = websocket.scope["extensions"][EXTENSION]["write"]
        self._framed = framed_as_binary if binary else framed_as_json

    def send(self, frame: bytes) -> None:
        self._write(self._framed(frame))
