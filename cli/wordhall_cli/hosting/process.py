"""Hosts services or the gateway in this process, until it is told to stop."""

import asyncio
import gc
import signal
import socket
from collections.abc import Callable
from contextlib import AsyncExitStack, aclosing

import uvloop

from wordhall_chassis.bus import Bus
from wordhall_chassis.bus.local import LocalBus
from wordhall_chassis.rpc.server import RpcServer
from wordhall_chassis.settings import Settings
from wordhall_chassis.tasks import when_available
from wordhall_chassis.telemetry import metrics
from wordhall_chassis.telemetry.startup import telemetry
from wordhall_cli.hosting.network import LOOPBACK, allow_many_sockets, listen
from wordhall_cli.hosting.services import GATEWAY, SERVICE_NAMES, load_service


def run_everything(
    settings: Settings, listener: socket.socket, on_ready: Callable[[], None]
) -> None:
    """The same services as ever, over loopback gRPC and a bus in memory."""
    from wordhall_gateway import server as gateway

    async def host() -> None:
        async with AsyncExitStack() as parts:
            bus = LocalBus()
            servers = {name: RpcServer(f"{LOOPBACK}:0") for name in SERVICE_NAMES}
            addresses = {f"{name}_address": server.address for name, server in servers.items()}
            wired = settings.model_copy(update=addresses)
            for name, server in servers.items():
                await parts.enter_async_context(load_service(name).running(wired, bus, server))
            await parts.enter_async_context(gateway.running(wired, bus, listener))
            await _serve_until_signalled(on_ready)

    allow_many_sockets()
    with telemetry("serve", (*SERVICE_NAMES, GATEWAY), settings):
        uvloop.run(host())


def run_one(name: str, settings: Settings) -> None:
    from wordhall_chassis.bus.nats import NatsBus

    async def host() -> None:
        async with AsyncExitStack() as parts:
            bus = NatsBus(settings.require("nats_url"), settings.nats_replicas)
            await parts.enter_async_context(aclosing(bus))
            metrics.NATS_CONNECTED.labels(name).set_function(lambda: bus.connected)
            await (_start_gateway if name == GATEWAY else _start_service)(
                parts, name, settings, bus
            )
            await _serve_until_signalled()

    allow_many_sockets()
    with telemetry(name, [name], settings):
        uvloop.run(host())


async def _start_service(parts: AsyncExitStack, name: str, settings: Settings, bus: Bus) -> None:
    service, server = load_service(name), RpcServer(settings.listen)
    await when_available(lambda: parts.enter_async_context(service.running(settings, bus, server)))


async def _start_gateway(parts: AsyncExitStack, name: str, settings: Settings, bus: Bus) -> None:
    from wordhall_gateway import server as gateway

    if settings.listen_fd is None:
        host, _, port = settings.listen.rpartition(":")
        listener = listen(host.strip("[]"), int(port))
    else:
        listener = socket.socket(fileno=settings.listen_fd)
    await parts.enter_async_context(gateway.running(settings, bus, listener))


async def _serve_until_signalled(on_ready: Callable[[], None] = lambda: None) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    gc.freeze()  # What start-up made lives for ever, so no collection need look at it again.
    # A full collection of thousands of sockets pauses every game, so make those rare.
    gc.set_threshold(10_000, 5, 40)
    on_ready()
    await stop.wait()
