"""Tells the gateways about each commit, cut to its audiences and encoded once for each."""

import logging
from collections.abc import Mapping, Sequence

from google.protobuf.message import Message

from wordhall.socket.v1.socket_pb2 import ServerFrame
from wordhall.streams.v1.streams_pb2 import LiveUpdate
from wordhall_chassis.bus import Bus
from wordhall_chassis.events.capability import AnyCapability, InnerCapability
from wordhall_chassis.events.draft import Committed
from wordhall_chassis.streams import kind_of, live_subject
from wordhall_chassis.telemetry.tracing import start_span, trace_id_of

log = logging.getLogger(__name__)


class LivePublisher:
    def __init__(self, bus: Bus, capabilities: Mapping[str, AnyCapability]) -> None:
        self._bus = bus
        self._capabilities = capabilities

    async def __call__(self, steps: Sequence[Committed]) -> None:
        for step in steps:
            if isinstance(self._capabilities[kind_of(step.request.stream)], InnerCapability):
                continue
            stream = step.request.stream
            trace, end_span = start_span("publish live", "PRODUCER", step.request.traceparent)
            try:
                await self._bus.publish(live_subject(stream), self._encode(step, trace))
            except Exception:
                details = {"stream": stream, "trace_id": trace_id_of(trace)}
                log.exception("live update failed", extra=details)
            end_span({"wordhall.version": step.version})

    def _encode(self, step: Committed, traceparent: str) -> bytes:
        request, kind = step.request, kind_of(step.request.stream)
        views = self._capabilities[kind].views(step.state, step.events)

        def frame(view: Message, command_id: str = "") -> bytes:
            update = {
                "stream": request.stream,
                "after_version": step.version - len(step.events),
                "version": step.version,
                "snapshot": views.snapshot,
                "command_id": command_id,
                kind: view,
            }
            return ServerFrame(update=update).SerializeToString()  # type: ignore[arg-type]

        return LiveUpdate(
            traceparent=traceparent,
            version=step.version,
            for_everyone=frame(views.for_everyone),
            for_player={
                player: frame(view, request.command_id if player == request.actor else "")
                for player, view in views.for_player.items()
            },
        ).SerializeToString()
