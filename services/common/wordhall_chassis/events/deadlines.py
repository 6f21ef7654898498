"""Wakes streams whose deadline has come. Deadlines are rows, so any replica can."""

import asyncio
import contextlib
from collections.abc import Sequence
from typing import NoReturn

from wordhall_chassis.clock import SECOND, Clock
from wordhall_chassis.database import Database
from wordhall_chassis.errors import Unavailable
from wordhall_chassis.events.draft import Committed, Request
from wordhall_chassis.events.runner import Runner
from wordhall_chassis.streams import kind_of
from wordhall_chassis.tasks import Background, repeat
from wordhall_chassis.telemetry.tracing import span

_POLL_SECONDS = 0.2
_MOST_AT_ONCE = 64
# The row changes only with the events that it causes. If its claimant dies, another takes over.
_CLAIM_FOR = 3 * SECOND
_CLAIM = """
    UPDATE deadlines SET claimed_until = $2
    WHERE stream IN (
        SELECT stream FROM deadlines WHERE due_at <= $1 AND claimed_until <= $1
        ORDER BY claimed_until, due_at LIMIT $3 FOR UPDATE SKIP LOCKED
    )
    RETURNING stream
"""


class Deadlines:
    def __init__(self, database: Database, runner: Runner, clock: Clock) -> None:
        self._database = database
        self._runner = runner
        self._clock = clock
        self._waking: set[str] = set()
        self._background = Background()
        self._more_is_due = asyncio.Event()
        self._backlog = False
        runner.observe(self._hurry_if_due)

    async def run(self) -> NoReturn:
        async with contextlib.aclosing(self._background):
            await repeat(self._claim, _POLL_SECONDS, self._more_is_due)

    async def _claim(self) -> None:
        now, room = self._clock(), _MOST_AT_ONCE - len(self._waking)
        claimed = await self._database.query(_CLAIM, now, now + _CLAIM_FOR, room)
        self._backlog = len(claimed) == room
        for (stream,) in claimed:
            if stream not in self._waking:
                self._waking.add(stream)
                self._background.spawn(self._wake(stream))

    async def _wake(self, stream: str) -> None:
        try:
            with contextlib.suppress(Unavailable), span(f"{kind_of(stream)}.deadline", "INTERNAL"):
                capability = self._runner.capabilities[kind_of(stream)]
                command = await capability.on_deadline(stream, await self._runner.read(stream))
                # From here on the stream may be claimed for its next deadline.
                self._waking.discard(stream)
                await self._runner.submit(Request(stream, command))
        finally:
            self._waking.discard(stream)
            if self._backlog:
                self._more_is_due.set()

    async def _hurry_if_due(self, steps: Sequence[Committed]) -> None:
        """A deadline of "now" is how rules ask for slow follow-up work."""
        now = self._clock()
        for step in steps:
            decider = self._runner.capabilities[kind_of(step.request.stream)].decider
            deadline = decider.deadline(step.state)
            if deadline is not None and deadline <= now:
                self._more_is_due.set()
