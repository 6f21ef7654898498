"""One call's trace and latency, from its arrival on the socket to its answer."""

import functools
import logging
import time

from prometheus_client import Histogram

from wordhall.socket.v1.socket_pb2 import ServerFrame
from wordhall.streams.v1.streams_pb2 import Call
from wordhall_chassis.telemetry import metrics
from wordhall_chassis.telemetry.tracing import start_span, trace_id_of

log = logging.getLogger(__name__)


def name_of(call: Call) -> str:
    """Such as `battle.guess`. It is made of the contract's field names, so there are few."""
    if call.look:
        return "subscribe"
    kind = call.command.WhichOneof("action")
    action = kind and getattr(call.command, kind).WhichOneof("action")
    return f"{kind}.{action}" if action else "unknown"


class TimedCall:
    __slots__ = ("_began", "_name", "_span", "call")

    def __init__(self, call: Call) -> None:
        self.call = call
        self._name = name_of(call)
        self._began = time.perf_counter()
        self._span = start_span(self._name, "SERVER")
        call.traceparent = self._span.traceparent

    def answered(self, frame: bytes) -> None:
        # A snapshot is too large to decode for this.
        refusal = "" if self.call.look else ServerFrame.FromString(frame).ack.refusal.code
        self._end("failed" if refusal == "internal" else "refused" if refusal else "accepted")

    def abandoned(self) -> None:
        self._end("abandoned")

    def _end(self, outcome: str) -> None:
        call = self.call
        _histogram(self._name, outcome).observe(time.perf_counter() - self._began)
        stream = call.look or call.command.stream
        self._span.end({"wordhall.stream": stream, "wordhall.outcome": outcome})
        if log.isEnabledFor(logging.DEBUG):
            trace_id = trace_id_of(call.traceparent)
            log.debug(
                outcome, extra={"command": self._name, "stream": stream, "trace_id": trace_id}
            )


@functools.cache
def _histogram(command: str, outcome: str) -> Histogram:
    return metrics.COMMAND_SECONDS.labels(command, outcome)
