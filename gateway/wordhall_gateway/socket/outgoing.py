"""The frames waiting to go out on one socket."""

import asyncio
import contextlib
from collections import deque
from collections.abc import Callable

from fastapi import WebSocket, WebSocketDisconnect

from wordhall_chassis.telemetry import metrics
from wordhall_gateway.socket.frames import as_json

_MOST_WAITING = 512


class Outgoing:
    """Sending never waits, so one slow phone can't hold up its room."""

    def __init__(self, websocket: WebSocket, binary: bool, on_overflow: Callable[[], None]) -> None:
        self._websocket = websocket
        self._binary = binary
        self._on_overflow = on_overflow
        self._waiting: deque[bytes] = deque()
        self._any_waiting = asyncio.Event()
        self._closed = False

    def send(self, frame: bytes) -> None:
        if self._closed:
            return
        if len(self._waiting) >= _MOST_WAITING:
            self.close()
            metrics.SLOW_SOCKETS.inc()
            self._on_overflow()
        else:
            self._waiting.append(frame)
            self._any_waiting.set()

    def close(self) -> None:
        self._closed = True

    async def send_now(self, frame: bytes) -> None:
        if self._binary:
            await self._websocket.send_bytes(frame)
        else:
            await self._websocket.send_text(as_json(frame))

    async def run(self) -> None:
        # uvicorn raises RuntimeError once it has itself begun to close the socket.
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):
            while True:
                await self._any_waiting.wait()
                while self._waiting:
                    await self.send_now(self._waiting.popleft())
                self._any_waiting.clear()
