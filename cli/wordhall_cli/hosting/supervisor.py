"""Keeps groups of child processes running, and stops them in order."""

import logging
import signal
import time
from collections.abc import Callable, Sequence
from types import FrameType

from wordhall_chassis.errors import UserError
from wordhall_cli.hosting.child import Child, stop_together

log = logging.getLogger(__name__)

_POLL_SECONDS = 0.1
_SECONDS_BETWEEN_STARTS = 1
_FAILURES_BEFORE_READY = 5


class Supervisor:
    def __init__(self, groups: Sequence[Sequence[Child]], on_change: Callable[[], None]) -> None:
        """Each group stops before the one in front of it, on which it depends."""
        self._groups = groups
        self._children = [child for group in groups for child in group]
        self._on_change = on_change
        self._starts: dict[str, tuple[int, float]] = {}
        self._stopping = False

    def run(self, is_ready: Callable[[], bool], on_ready: Callable[[], None]) -> None:
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, self._stop)
        ready = False
        try:
            while not self._stopping:
                if [child for child in self._children if self._revive(child, give_up=not ready)]:
                    self._on_change()
                if not ready and (ready := is_ready()):
                    on_ready()
                time.sleep(_POLL_SECONDS)
        finally:
            for group in reversed(self._groups):
                stop_together(group)

    def _stop(self, number: int, frame: FrameType | None) -> None:
        self._stopping = True

    def _revive(self, child: Child, give_up: bool) -> bool:
        starts, started_at = self._starts.get(child.name, (0, -_SECONDS_BETWEEN_STARTS))
        if child.running or time.monotonic() < started_at + _SECONDS_BETWEEN_STARTS:
            return False
        if give_up and starts >= _FAILURES_BEFORE_READY:
            raise UserError(f"{child.name} keeps failing; see {child.log or 'its output above'}")
        if child.process:
            log.warning("restarting", extra={"child": child.name, "exit": child.process.returncode})
        child.start()
        self._starts[child.name] = (starts + 1, time.monotonic())
        return True
