"""Gauges that are read from a service's database, and so survive restarts."""

from typing import NoReturn

from prometheus_client import Gauge

from wordhall_chassis.clock import SECOND, Clock, wall_clock
from wordhall_chassis.database import Database
from wordhall_chassis.tasks import repeat
from wordhall_chassis.telemetry import metrics

_EVERY_SECONDS = 5


class Readings:
    def __init__(self, service: str, database: Database) -> None:
        self._service = service
        self._database = database
        self._queries: list[tuple[Gauge, str, Clock | None]] = []

    def count(self, gauge: Gauge, query: str) -> None:
        self._queries.append((gauge, query, None))

    def age(self, gauge: Gauge, query: str, clock: Clock = wall_clock) -> None:
        """The seconds since the time that the query selects, or 0 if it is NULL or yet to come."""
        self._queries.append((gauge, query, clock))

    async def run(self) -> NoReturn:
        await repeat(self.read, _EVERY_SECONDS)

    async def read(self) -> None:
        reached = False
        try:
            await self._database.query("SELECT 1")
            for gauge, query, clock in self._queries:
                ((value,),) = await self._database.query(query)
                if clock:
                    value = 0 if value is None else max(0, clock() - value) / SECOND
                gauge.labels(self._service).set(value)
            reached = True
        finally:
            metrics.DATABASE_UP.labels(self._service).set(reached)
