"""Turns on, for one process, what its settings and the OTEL_* variables ask for."""

import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager

import prometheus_client

from wordhall_chassis.errors import UserError
from wordhall_chassis.settings import Settings
from wordhall_chassis.telemetry import metrics, tracing


@contextmanager
def telemetry(process: str, services: Iterable[str], settings: Settings) -> Iterator[None]:
    with ExitStack() as parts:
        if settings.metrics_listen:
            parts.enter_context(_serving_metrics(settings.metrics_listen))
            for service in services:
                metrics.RUNNING.labels(service).set(1)
        if _traces_are_wanted():
            from wordhall_chassis.telemetry.otlp import OtlpRecorder

            tracing.record_with(parts.enter_context(closing(OtlpRecorder(process))))
            parts.callback(tracing.record_with, None)
        yield


def _traces_are_wanted() -> bool:
    variable = os.environ.get
    return (
        any(variable(f"OTEL_EXPORTER_OTLP_{name}") for name in ("ENDPOINT", "TRACES_ENDPOINT"))
        and variable("OTEL_SDK_DISABLED", "").lower() != "true"
        and variable("OTEL_TRACES_EXPORTER", "").lower() != "none"
    )


@contextmanager
def _serving_metrics(listen: str) -> Iterator[None]:
    host, _, port = listen.rpartition(":")
    if not host or not port.isdecimal() or int(port) > 65535:
        raise UserError(f"WORDHALL_METRICS_LISTEN is {listen!r}, but must be host:port")
    prometheus_client.disable_created_metrics()  # type: ignore[no-untyped-call]
    try:
        server, _ = prometheus_client.start_http_server(int(port), host.strip("[]"))
    except OSError as error:
        raise UserError(f"can't serve metrics on {listen}: {error.strerror}") from None
    try:
        yield
    finally:
        server.shutdown()
        server.server_close()
