"""Traces and metrics. `tracing` and `metrics` are for call sites; `startup` turns them on."""
