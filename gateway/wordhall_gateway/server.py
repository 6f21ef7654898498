"""Runs the gateway on uvicorn."""

import asyncio
import contextlib
import socket
from collections.abc import AsyncIterator, Iterator

import uvicorn

from wordhall_chassis.bus import Bus
from wordhall_chassis.settings import Settings
from wordhall_gateway.app import create_app
from wordhall_gateway.gateway import Gateway
from wordhall_gateway.socket.protocol import DirectProtocol

_LARGEST_FRAME = 16 * 1024


class _Server(uvicorn.Server):
    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # The process decides when to stop, because it may host services too.


@contextlib.asynccontextmanager
async def running(settings: Settings, bus: Bus, listener: socket.socket) -> AsyncIterator[None]:
    async with contextlib.aclosing(Gateway(settings, bus)) as gateway:
        server = _Server(
            uvicorn.Config(
                create_app(gateway),
                lifespan="off",
                ws=DirectProtocol,
                ws_max_size=_LARGEST_FRAME,
                ws_per_message_deflate=False,  # It multiplies the memory that a socket takes.
                ws_ping_interval=15,
                ws_ping_timeout=15,
                proxy_headers=False,
                server_header=False,
                access_log=False,
                log_config=None,
                timeout_graceful_shutdown=3,
            )
        )
        serving = asyncio.create_task(server.serve([listener]))
        try:
            yield
        finally:
            server.should_exit = True
            await serving
