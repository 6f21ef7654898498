"""`events export`: streams, then the word lists that go with them."""

from collections.abc import AsyncIterator, Collection
from typing import Any, BinaryIO, NamedTuple

from wordhall_chassis.clock import wall_clock
from wordhall_chassis.database import Queryable
from wordhall_chassis.database.kept import KeptTable
from wordhall_chassis.events.store import Record
from wordhall_cli.backup import deletions
from wordhall_cli.event_log.archive.anonymizing import Anonymizer
from wordhall_cli.event_log.archive.keys import Keys, Swap, stand_ins
from wordhall_cli.event_log.archive.lines import (
    FIRST_FORMAT,
    FORMAT,
    End,
    Header,
    TableRow,
    encode_line,
    event_line,
)
from wordhall_cli.event_log.reading import Log, Selection, word_lists_in
from wordhall_cli.launch.services import load_service
from wordhall_dictionary.tables import GLOSSES, LISTS, PIECES
from wordhall_words.languages import language_of_list

_DICTIONARY = "dictionary"
_ROWS_AT_ONCE = 20
"""A piece of a word list is large."""


class LeftOut(NamedTuple):
    streams: int
    keys: bool


async def export(
    log: Log,
    streams: Collection[str] | None,
    output: BinaryIO,
    *,
    anonymize: bool = False,
    with_keys: bool = False,
) -> LeftOut:
    """With no `streams` and not anonymized, it has every kept table too."""
    # A snapshot begins at its first read. So every game's room is seen, and every game's list.
    for database in reversed([*log.databases.values()]):
        await database.query("SELECT COUNT(*) FROM migrations")
    if session := log.databases.get("session"):
        await deletions.require_done(session)
    withhold = not (with_keys or anonymize)
    swap = stand_ins(await Keys.of(log) if withhold else Keys())
    header = Header(FORMAT if withhold else FIRST_FORMAT, wall_clock(), anonymize, withhold)
    output.write(encode_line(header))
    end, anonymizer, lists_used = End(rows=0, events=0), Anonymizer(wall_clock()), set[str]()
    async for records in _streams(log, streams, swap):
        if anonymize:
            lines = anonymizer.lines(records)
        else:
            lines = [event_line(swap.record(record)) for record in records]
        if lines:
            output.writelines(map(encode_line, lines))
            end.events += len(lines)
            lists_used.update(*map(word_lists_in, records))
    is_whole = streams is None and not anonymize
    async for row in _all_rows(log) if is_whole else _custom_lists(log, lists_used, anonymize):
        output.write(encode_line(swap.row(row)))
        end.rows += 1
    output.write(encode_line(end))
    return LeftOut(anonymizer.secrets_left_out, bool(swap.makers))


async def _streams(
    log: Log, streams: Collection[str] | None, swap: Swap
) -> AsyncIterator[list[Record]]:
    """Then the streams that made their keys, by which an import knows the stand-ins."""
    done: set[str] = set()
    while True:
        async for records in log.streams(Selection(streams)):
            yield records
        if streams is None:
            return
        done.update(streams)
        if not (streams := swap.makers - done):
            return


async def _all_rows(log: Log) -> AsyncIterator[TableRow]:
    for service, database in log.databases.items():
        for table in load_service(service).kept_tables:
            async for values in _rows(database, table):
                yield TableRow(service, table.name, values)


async def _custom_lists(log: Log, used: set[str], anonymize: bool) -> AsyncIterator[TableRow]:
    """With the lists that they were made from, but for the built-in ones that every server has."""
    if _DICTIONARY not in log.databases:
        return
    database = log.databases[_DICTIONARY]
    found = await database.query(
        "SELECT id, base_id, original_id FROM lists"
        " WHERE (custom OR original_id <> '') AND id = ANY($1)",
        list(used),
    )
    ids = [list_id for row in found for list_id in row if not language_of_list(list_id)]
    for table in (LISTS, PIECES, GLOSSES):
        async for values in _rows(database, table, ids):
            if anonymize and values.get("custom"):
                values |= dict.fromkeys(table.labels, "custom")
            yield TableRow(_DICTIONARY, table.name, values)


async def _rows(
    database: Queryable, table: KeptTable, among: list[str] | None = None
) -> AsyncIterator[dict[str, Any]]:
    """All, or those whose key begins with one of the values."""
    key = ", ".join(table.key)
    where, given = ("TRUE", []) if among is None else (f"{table.key[0]} = ANY($1)", [among])
    places = ", ".join(f"${len(given) + n}" for n, _ in enumerate(table.key, 1))
    after: list[Any] = []
    while rows := await database.query(
        f"SELECT {', '.join(table.columns)} FROM {table.name} WHERE {where}"
        f" {f'AND ({key}) > ({places})' if after else ''} ORDER BY {key} LIMIT {_ROWS_AT_ONCE}",
        *given,
        *after,
    ):
        for row in rows:
            values = table.values(row)
            after = [values[column] for column in table.key]
            # So a row that needs none of the later columns reads as it always did.
            yield {
                name: value for name, value in values.items() if value != table.defaults.get(name)
            }
