"""`events import`: adds what a database lacks, in one transaction for each service.

Tags, look-ups, deadlines and announcements are written as the runner would have written them, so
running games carry on, and the leaderboard fills as soon as a server runs.
"""

from contextlib import AsyncExitStack
from dataclasses import dataclass

from wordhall_chassis.bus.local import LocalBus
from wordhall_chassis.clock import wall_clock
from wordhall_chassis.database import Conflict, Insert, Queryable
from wordhall_chassis.errors import UserError
from wordhall_chassis.events.effects import Tag, Untag
from wordhall_chassis.events.lookups import deletions
from wordhall_chassis.events.store import SELECT_RECORDS, Append, EventStore, Record
from wordhall_cli.event_log.archive.checking import BadLine, Entry, Export, History, KeptRow
from wordhall_cli.event_log.archive.keys import Keys, keys_to_import
from wordhall_cli.event_log.archive.lines import event_line
from wordhall_cli.event_log.reading import Log
from wordhall_cli.launch.data_checks import notify
from wordhall_cli.launch.services import SERVICE_NAMES, load_service
from wordhall_cli.launch.stored_data import service_database
from wordhall_dictionary.tables import LISTS, count_as_uploads

_EVENTS_AT_ONCE = 2000


@dataclass
class Imported:
    events: int = 0
    rows: int = 0
    known: int = 0
    """Events and rows that were there already."""


async def import_export(export: Export, url: str, *, only_to_read: bool = False) -> Imported:
    """No service commits until all have taken all of their part."""
    imported, swap, new_keys = Imported(), None, 0
    try:
        async with AsyncExitStack() as databases, AsyncExitStack() as transactions:
            writers, logs = {}, {}
            for service in map(load_service, SERVICE_NAMES):
                if service.kinds or service.kept_tables:
                    opening = service_database(url, service.name)
                    database = await databases.enter_async_context(opening)
                    beginning = database.long_transaction(read_only=False)
                    transaction = await transactions.enter_async_context(beginning)
                    writers[service.name] = _Writer(
                        service.store(database, LocalBus()), transaction, imported
                    )
                    logs[service.name] = transaction
            if not only_to_read:
                own_keys = await Keys.of(Log(logs))
                swap, new_keys = keys_to_import(export.header(), export.keys(), own_keys)
            for part in export.contents(swap):
                if isinstance(part, History):
                    await writers[part.service].add_history(part)
                else:
                    await writers[part.service].add_row(part)
            for writer in writers.values():
                await writer.finish()
    except Conflict:
        raise UserError(
            "a running server wrote to the same games meanwhile. Nothing was imported: try again"
        ) from None
    if new_keys:
        notify(
            "the export has no keys, so invitations, links and rooms' codes are new here, and"
            " pupils need new cards. If the site is private, give it a password with"
            " `wordhall admin private`"
        )
    return imported


class _Writer:
    def __init__(self, store: EventStore, transaction: Queryable, imported: Imported) -> None:
        self._store = store
        self._transaction = transaction
        self._imported = imported
        self._waiting: list[History] = []
        self._waiting_events = 0
        self._new_lists: list[str] = []
        self._sole_tags: dict[tuple[str, str, str], int] = {}
        """Each with its line. They go in last, since a later stream may yet give one up."""

    async def add_history(self, history: History) -> None:
        self._waiting.append(history)
        self._waiting_events += len(history.entries)
        if self._waiting_events >= _EVENTS_AT_ONCE:
            await self._write_waiting()

    async def add_row(self, row: KeptRow) -> None:
        table = row.table
        where = " AND ".join(f"{column} = ${n}" for n, column in enumerate(table.key, 1))
        key = [row.values[column] for column in table.key]
        stored = await self._transaction.query(
            f"SELECT {', '.join(table.columns)} FROM {table.name} WHERE {where}", *key
        )
        if not stored:
            await self._transaction.apply(Insert(table.name, [row.values]))
            self._imported.rows += 1
            if table is LISTS:
                self._new_lists.append(row.values["id"])
            return
        for column, value in table.values(stored[0]).items():
            if value != row.values[column] and column not in table.labels:
                reason = f"the database's {table.name} has {key[0]!r} with another {column}"
                raise BadLine(row.number, reason)
        self._imported.known += 1

    async def finish(self) -> None:
        await self._write_waiting()
        if self._new_lists:
            await self._transaction.apply(count_as_uploads(self._new_lists, wall_clock()))
        for (name, value, stream), number in self._sole_tags.items():
            holders = await self._transaction.query(
                "SELECT stream FROM tags WHERE name = $1 AND value = $2 AND sole", name, value
            )
            if not holders:
                row = {"name": name, "value": value, "stream": stream, "sole": True}
                await self._transaction.apply(
                    Insert("tags", [row], "(name, value, stream) DO NOTHING")
                )
            elif holders != [(stream,)]:
                raise BadLine(
                    number, f"{stream} needs the {name} {value}, which {holders[0][0]} has"
                )

    async def _write_waiting(self) -> None:
        histories, self._waiting, self._waiting_events = self._waiting, [], 0
        if not histories:
            return
        rows = await self._transaction.query(
            f"{SELECT_RECORDS} WHERE stream = ANY($1)", [each.stream for each in histories]
        )
        stored = {row[:2]: Record._make(row) for row in rows}
        appends = [self._append(history, stored) for history in histories]
        new = [append for append in appends if append.records]
        outdated = deletions(self._store.lookups, [append.stream for append in new])
        await self._transaction.apply(*outdated, *self._store.statements(new))

    def _append(self, history: History, stored: dict[tuple[str, int], Record]) -> Append:
        """The database may have the stream's beginning, all of it, or more."""
        append = Append(history.stream, deadline=history.entries[-1].deadline, rows=history.rows)
        for entry in history.entries:
            known = stored.get(entry.record[:2])
            if known is None:
                self._extend(append, entry)
            elif known == entry.record or event_line(known) == event_line(entry.record):
                append.deadline_before = entry.deadline
                self._imported.known += 1
            else:
                reason = f"the database has another version {known.version} of {known.stream}"
                raise BadLine(entry.number, reason)
        return append

    def _extend(self, append: Append, entry: Entry) -> None:
        append.records.append(entry.record)
        self._imported.events += 1
        for effect in entry.effects:
            if isinstance(effect, Tag) and effect.sole:
                self._sole_tags[effect.name, effect.value, append.stream] = entry.number
                continue
            if isinstance(effect, Untag):
                self._sole_tags.pop((effect.name, effect.value, append.stream), None)
            append.effects.append(effect)
