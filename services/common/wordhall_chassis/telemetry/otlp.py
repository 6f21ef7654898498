"""The OpenTelemetry SDK behind `tracing`. Imported only when an OTLP endpoint is set."""

import os

from opentelemetry.context import Context
from opentelemetry.sdk.resources import SERVICE_NAME, Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor, SpanExporter
from opentelemetry.sdk.trace.sampling import ALWAYS_ON, Decision
from opentelemetry.trace import SpanKind, StatusCode
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

from wordhall_chassis.errors import UserError
from wordhall_chassis.telemetry.tracing import Attributes, Kind, Span

_DEFAULT_RATIO = "0.01"
# Short, because a process that stops waits this long for a collector that is away.
_DEFAULT_TIMEOUT_SECONDS = 2
_PROPAGATOR = TraceContextTextMapPropagator()


def otlp_variable(name: str) -> str:
    """The variable for traces alone, or else the one for all signals."""
    own, common = (os.environ.get(f"OTEL_EXPORTER_OTLP_{each}{name}") for each in ("TRACES_", ""))
    return own or common or ""


class OtlpRecorder:
    def __init__(self, process: str) -> None:
        if not os.environ.get("OTEL_TRACES_SAMPLER"):
            os.environ["OTEL_TRACES_SAMPLER"] = "parentbased_traceidratio"
            os.environ.setdefault("OTEL_TRACES_SAMPLER_ARG", _DEFAULT_RATIO)
        resource = Resource.create()
        if str(resource.attributes[SERVICE_NAME]).startswith("unknown_service"):
            resource = resource.merge(Resource({SERVICE_NAME: f"wordhall-{process}"}))
        self._provider = TracerProvider(resource=resource, shutdown_on_exit=False)
        # We ask the sampler before any span is made, which is what keeps the other moves cheap.
        self._sampler, self._provider.sampler = self._provider.sampler, ALWAYS_ON
        self._provider.add_span_processor(BatchSpanProcessor(_exporter()))
        self._tracer = self._provider.get_tracer("wordhall")
        self._no_parent = Context()

    def samples(self, trace_id: int) -> bool:
        result = self._sampler.should_sample(self._no_parent, trace_id, "")
        return result.decision is Decision.RECORD_AND_SAMPLE

    def start(self, name: str, kind: Kind, parent: str) -> Span:
        context = _PROPAGATOR.extract({"traceparent": parent}, self._no_parent)
        span = self._tracer.start_span(name, context, SpanKind[kind])

        def end(attributes: Attributes) -> None:
            span.set_attributes(attributes)
            if route := attributes.get("http.route"):  # It is known only after routing.
                span.update_name(f"{name} {route}")
            if "error.type" in attributes:
                span.set_status(StatusCode.ERROR)
            span.end()

        ids = span.get_span_context()
        return Span(f"00-{ids.trace_id:032x}-{ids.span_id:016x}-01", end)

    def close(self) -> None:
        self._provider.shutdown()


def _exporter() -> SpanExporter:
    timeout = None if otlp_variable("TIMEOUT") else _DEFAULT_TIMEOUT_SECONDS
    match otlp_variable("PROTOCOL") or "http/protobuf":
        case "http/protobuf":
            from opentelemetry.exporter.otlp.proto.http import trace_exporter as over_http

            return over_http.OTLPSpanExporter(timeout=timeout)
        case "grpc":
            from opentelemetry.exporter.otlp.proto.grpc import trace_exporter as over_grpc

            return over_grpc.OTLPSpanExporter(timeout=timeout)
        case other:
            raise UserError(f"OTEL_EXPORTER_OTLP_PROTOCOL is {other!r}; use http/protobuf or grpc")
