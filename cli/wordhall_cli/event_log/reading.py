"""Reads the logs of all services, a page at a time, so that memory stays flat."""

import re
from collections.abc import AsyncIterator, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from operator import itemgetter
from typing import Any

from wordhall_chassis.database import Queryable, Row
from wordhall_chassis.events.refusals import REFUSED
from wordhall_chassis.events.store import SELECT_RECORDS, Record
from wordhall_cli.event_log.replaying import known_kinds

_PAGE_SIZE = 2000
_NAMES_NOBODY = "data NOT LIKE '%________-____-____-____-____________%'"
_WORD_LIST = re.compile(r'"word_list":"([^"]+)"')


@dataclass(frozen=True)
class Selection:
    """The events that meet every condition."""

    streams: Collection[str] | None = None
    types: Collection[str] = ()
    player: str = ""
    """Events that they caused, that name them, or that like a room's closing name nobody."""
    since: int | None = None
    until: int | None = None
    holding: str = ""
    """Text in the event's JSON."""
    trace: str = ""
    """The start of its id."""

    def where(self) -> tuple[str, list[Any]]:
        """The condition in SQL, and its parameters."""
        used = [(text, value) for text, value in self._conditions() if value is not None]
        parts = [text.replace("?", f"${number}") for number, (text, _) in enumerate(used, 1)]
        return " AND ".join(parts) or "TRUE", [value for _, value in used]

    def _conditions(self) -> Iterator[tuple[str, Any]]:
        yield "stream = ANY(?)", None if self.streams is None else list(self.streams)
        yield "type = ANY(?)", list(self.types) or None
        yield f"(actor = ? OR data LIKE '%' || ? || '%' OR {_NAMES_NOBODY})", self.player or None
        yield "data LIKE '%' || ? || '%'", self.holding or None
        yield "trace_id >= ?", self.trace or None
        yield "trace_id < ?", f"{self.trace}g" if self.trace else None
        yield "at >= ?", self.since
        yield "at < ?", self.until


EVERYTHING = Selection()


class Log:
    def __init__(self, databases: Mapping[str, Queryable]) -> None:
        self.databases = databases
        with_streams = {known.service for known in known_kinds().values()}
        self._logs = [database for name, database in databases.items() if name in with_streams]

    def of_service(self, name: str) -> "Log":
        return Log({name: self.databases[name]})

    async def query(self, text: str, *parameters: Any) -> list[Row]:
        """The rows from every service that has a log."""
        return [row for each in self._logs for row in await each.query(text, *parameters)]

    async def count(self, selection: Selection = EVERYTHING) -> int:
        where, values = selection.where()
        counts = await self.query(f"SELECT COUNT(*) FROM events WHERE {where}", *values)
        return sum(count for (count,) in counts)

    async def pages(self, selection: Selection = EVERYTHING) -> AsyncIterator[list[Record]]:
        """Stream by stream, each in order."""
        where, values = selection.where()
        text = (
            f"{SELECT_RECORDS} WHERE {where}"
            f" AND (stream, version) > (${len(values) + 1}, ${len(values) + 2})"
            f" ORDER BY stream, version LIMIT {_PAGE_SIZE}"
        )
        for database in self._logs:
            last = ("", 0)
            while rows := await database.query(text, *values, *last):
                last = rows[-1][:2]
                yield list(map(Record._make, rows))

    async def streams(self, selection: Selection) -> AsyncIterator[list[Record]]:
        records: list[Record] = []
        async for page in self.pages(selection):
            for record in page:
                if records and record.stream != records[0].stream:
                    yield records
                    records = []
                records.append(record)
        if records:
            yield records

    async def records(self, stream: str) -> list[Record]:
        return [record async for page in self.pages(Selection([stream])) for record in page]

    async def latest(
        self, selection: Selection, limit: int, tables: Iterable[str] = ("events",)
    ) -> list[Record]:
        """Oldest first."""
        where, values = selection.where()
        columns, rest = ", ".join(Record._fields), f"ORDER BY at DESC, version DESC LIMIT {limit}"
        rows = [
            row
            for table in tables
            for row in await self.query(
                f"SELECT {columns} FROM {table} WHERE {where} {rest}", *values
            )
        ]
        return in_time_order(map(Record._make, rows))[-limit:]

    async def versions(self, streams: Collection[str] | None = None) -> dict[str, int]:
        """The latest version of each stream that exists. It reads indexes only."""
        where, values = Selection(streams).where()
        rows = await self.query(
            "SELECT stream, (SELECT MAX(version) FROM events WHERE stream = opening.stream)"
            f" FROM events AS opening WHERE version = 1 AND {where}",
            *values,
        )
        return dict(rows)

    async def tagged(self, name: str, values: Collection[str]) -> set[str]:
        rows = await self.query(
            "SELECT stream FROM tags WHERE name = $1 AND value = ANY($2)", name, list(values)
        )
        return {stream for (stream,) in rows}


def word_lists_in(record: Record) -> list[str]:
    return _WORD_LIST.findall(record.data)


def in_time_order(records: Iterable[Record]) -> list[Record]:
    """Replicas' clocks differ a little, but a stream's events always keep their own order."""
    timed, stream, clock = [], "", 0
    for record in sorted(records, key=lambda r: (r.stream, r.version, r.type == REFUSED, r.at)):
        clock = max(clock, record.at) if record.stream == stream else record.at
        stream = record.stream
        timed.append((clock, record))
    return [record for _, record in sorted(timed, key=itemgetter(0))]
