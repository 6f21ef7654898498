"""Drives the relay with a plan's rooms, ramp and pace."""

import asyncio
import struct
from random import Random

from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

from benchmarks.capacity.relay import ACK
from wordhall_cli.load.limits import make_room_for
from wordhall_cli.load.meter import Meter
from wordhall_cli.load.plan import Plan

_DUE = struct.Struct("d")
_GUESS_BYTES = 100
"""About the size of a Battle's update."""


class _Player(WSListener):
    def __init__(self, meter: Meter) -> None:
        self._meter = meter

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        message = frame.get_payload_as_bytes()
        self._meter.bytes_received += len(message)
        if frame.msg_type == WSMsgType.BINARY and len(message) < _GUESS_BYTES:
            self._meter.acknowledged += 1
            self._meter.moves.add(_DUE.unpack_from(message, len(ACK))[0], self._meter.now())


class RelayRun:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.meter = Meter()
        self._sockets: list[WSTransport] = []

    async def play(self) -> None:
        plan, meter, chance = self.plan, self.meter, Random(self.plan.seed)
        make_room_for(plan.players)
        try:
            async with asyncio.TaskGroup() as arrivals:
                for number in range(plan.players):
                    await asyncio.sleep(plan.ramp_seconds * number / plan.players - meter.now())
                    room, phase = number // plan.room_size, chance.uniform(0, plan.pace)
                    arrivals.create_task(self._arrive(room, phase))
            await asyncio.sleep(plan.ramp_seconds + plan.duration - meter.now())
            async with asyncio.timeout(plan.patience):
                while True:
                    await asyncio.sleep(0.1)
                    if meter.acknowledged == meter.commands:
                        break
        finally:
            for transport in self._sockets:
                transport.disconnect(graceful=False)

    async def _arrive(self, room: int, phase: float) -> None:
        transport, _ = await ws_connect(
            lambda: _Player(self.meter),
            f"{self.plan.url.replace('http', 'ws', 1)}/ws/{room}",
            websocket_handshake_timeout=self.plan.patience,
            read_buffer_init_size=2048,
        )
        self._sockets.append(transport)
        self.meter.connected += 1
        self._schedule(transport, self.meter.now() + phase)

    def _schedule(self, transport: WSTransport, due: float) -> None:
        if due < self.plan.ramp_seconds + self.plan.duration:
            wait = due - self.meter.now()
            asyncio.get_running_loop().call_later(wait, self._guess, transport, due)

    def _guess(self, transport: WSTransport, due: float) -> None:
        self.meter.lag.add(due, self.meter.now())
        self.meter.commands += 1
        transport.send(WSMsgType.BINARY, _DUE.pack(due).ljust(_GUESS_BYTES))
        self._schedule(transport, due + self.plan.pace)
