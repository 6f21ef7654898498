"""Reads an export, and refuses the first line that is not sound. No database is involved."""

import codecs
import io
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Annotated, Any, NamedTuple

import msgspec

from wordhall_chassis.database.kept import KeptTable
from wordhall_chassis.errors import UserError
from wordhall_chassis.events.effects import Effect, Tag, Untag
from wordhall_chassis.events.lookups import Lookup
from wordhall_chassis.events.store import Record
from wordhall_chassis.streams import is_stream
from wordhall_cli.event_log.archive import lines
from wordhall_cli.event_log.archive.keys import Keys, Swap
from wordhall_cli.event_log.archive.lines import FORMAT, End, Event, Header, Line, TableRow
from wordhall_cli.event_log.archive.rewindable import Rewindable
from wordhall_cli.event_log.replaying import Fault, Replay
from wordhall_cli.launch.services import SERVICE_NAMES, load_service
from wordhall_dictionary.tables import LISTS

LONGEST_LINE = 16 * 2**20
_LONGEST_TAG = 200
_DEEPEST_DATA = 32
_HOW_TO_MAKE_ONE = "this is not an export, which `wordhall events export` begins with a header"
_Count = Annotated[int, msgspec.Meta(ge=0, le=lines.LARGEST_INTEGER)]


class BadLine(UserError):
    def __init__(self, number: int, reason: str) -> None:
        super().__init__(f"line {number}: {reason[:400]}")
        self.number = number


class Entry(NamedTuple):
    """An event, and what follows from it."""

    number: int
    record: Record
    effects: list[Effect]
    deadline: int | None


class History(NamedTuple):
    service: str
    stream: str
    entries: list[Entry]
    rows: set[Lookup]


class KeptRow(NamedTuple):
    number: int
    service: str
    table: KeptTable
    values: dict[str, Any]


@dataclass(frozen=True)
class Export:
    text: IO[str]

    def header(self) -> Header:
        self.text.seek(0)
        return next(line for _, line in _lines(self.text) if isinstance(line, Header))

    def keys(self) -> Keys:
        self.text.seek(0)
        return Keys(line.record() for _, line in _lines(self.text) if isinstance(line, Event))

    def contents(self, swap: Swap | None = None) -> Iterator[History | KeptRow]:
        """From the start, checking everything again, and holding one stream at a time."""
        self.text.seek(0)
        streams, keys = _Streams(), set[tuple[Any, ...]]()
        for number, line in _body(_lines(self.text)):
            if isinstance(line, TableRow):
                yield _kept_row(number, swap.row(line) if swap else line, keys)
            else:
                yield from streams.take(number, line, swap)
        yield from streams.finish()


@contextmanager
def checked_export(path: Path) -> Iterator[Export]:
    """A BadLine that is raised within gains the file's name."""
    try:
        with _open_text(path) as text:
            export = Export(text)
            for _ in export.contents():
                pass
            yield export
    except BadLine as error:
        raise UserError(f"{path}, {error}. Nothing was imported") from error


@contextmanager
def _open_text(path: Path) -> Iterator[IO[str]]:
    with ExitStack() as files:
        try:
            file: IO[bytes] = files.enter_context(path.open("rb"))
            if not file.seekable():  # A pipe can't be read twice.
                copy = files.enter_context(tempfile.TemporaryFile())
                file = io.BufferedReader(Rewindable(file, copy))
            start = file.read(2)
        except OSError as error:
            raise UserError(f"can't read {path}: {error.strerror}") from None
        if start in (b"\x1f\x8b", b"PK"):
            raise UserError(f"{path} is compressed: unpack it first")
        wide = start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
        encoding = {b"{\0": "utf-16-le", b"\0{": "utf-16-be"}.get(start, "utf-8-sig")
        # A stray byte becomes an escape that JSON lacks, so it is refused on its own line.
        yield io.TextIOWrapper(file, "utf-16" if wide else encoding, errors="backslashreplace")


def _lines(text: IO[str]) -> Iterator[tuple[int, Line]]:
    begun = False
    for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE), ""), 1):
        if len(line) == LONGEST_LINE:
            raise BadLine(number, f"it is longer than {LONGEST_LINE:,} characters")
        if line.strip():
            try:
                yield number, lines.decode_line(line)
            except (msgspec.DecodeError, RecursionError) as error:
                reason = str(error) if line.endswith("\n") else "the file is cut short here"
                is_ours = begun or line.startswith('{"line"')
                raise BadLine(number, reason if is_ours else _HOW_TO_MAKE_ONE) from None
            begun = True


def _body(numbered: Iterator[tuple[int, Line]]) -> Iterator[tuple[int, TableRow | Event]]:
    number, header = next(numbered, (1, None))
    if not isinstance(header, Header):
        raise BadLine(number, _HOW_TO_MAKE_ONE if header else "the file is empty")
    if not 1 <= header.format <= FORMAT:
        raise BadLine(number, f"it has format {header.format}, and this Wordhall reads {FORMAT}")
    found = End(rows=0, events=0)
    for number, line in numbered:
        if isinstance(line, Header):
            raise BadLine(number, "a second header: import each export by itself")
        if isinstance(line, End):
            if line != found:
                raise BadLine(
                    number,
                    f"{line.events} events and {line.rows} rows were exported,"
                    f" but the file has {found.events} and {found.rows}",
                )
            if surplus := next(numbered, None):
                raise BadLine(surplus[0], "it comes after the end: import each export by itself")
            return
        found.rows += isinstance(line, TableRow)
        found.events += isinstance(line, Event)
        yield number, line
    raise BadLine(number, "the file is cut short after this line")


class _Streams:
    def __init__(self) -> None:
        self._begun: set[str] = set()
        self._replay: Replay | None = None
        self._entries: list[Entry] = []

    def take(self, number: int, event: Event, swap: Swap | None) -> Iterator[History]:
        """Yields the stream before, if this event begins another."""
        if _is_deeper(event.data, _DEEPEST_DATA):
            raise BadLine(number, f"its data is nested more than {_DEEPEST_DATA} deep")
        record = swap.record(event.record()) if swap else event.record()
        try:
            if self._replay is None or self._replay.stream != record.stream:
                yield from self.finish()
                self._replay = self._begin(number, record.stream)
            self._entries.append(_entry(number, record, self._replay))
        except Fault as fault:
            raise BadLine(number, str(fault)) from None

    def finish(self) -> Iterator[History]:
        if replay := self._replay:
            try:
                yield History(replay.known.service, replay.stream, self._entries, replay.rows())
            except Fault as fault:
                raise BadLine(self._entries[-1].number, str(fault)) from None
        self._entries = []

    def _begin(self, number: int, stream: str) -> Replay:
        if not is_stream(stream):
            raise BadLine(number, f"{stream[:100]!r} can't name a stream")
        if stream in self._begun:
            raise BadLine(number, f"{stream} came earlier, and its events must stand together")
        self._begun.add(stream)
        return Replay(stream)


def _is_deeper(value: Any, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return not levels or any(_is_deeper(each, levels - 1) for each in inner)


def _entry(number: int, record: Record, replay: Replay) -> Entry:
    effects, deadline = replay.effects(replay.step(record)), replay.deadline()
    if deadline is not None and not 0 <= deadline <= lines.LATEST_TIME:
        raise replay.fault("it leads to a deadline that is no time")
    for effect in effects:
        if isinstance(effect, Tag | Untag) and (
            "\0" in effect.value or len(effect.value) > _LONGEST_TAG
        ):
            raise replay.fault(f"{effect.value[:40]!r} can't be a {effect.name}")
    return Entry(number, record, effects, deadline)


def _kept_row(number: int, row: TableRow, keys: set[tuple[Any, ...]]) -> KeptRow:
    """`keys` are those of the rows so far."""
    tables = load_service(row.service).kept_tables if row.service in SERVICE_NAMES else ()
    table = next((each for each in tables if each.name == row.table), None)
    if table is None:
        raise BadLine(number, f"{row.service[:40]!r} keeps no table {row.table[:40]!r}")
    values = {**table.defaults, **row.values}
    if values.keys() != table.columns.keys():
        raise BadLine(number, f"a row of {table.name} has the values {', '.join(table.columns)}")
    for column, value in values.items():
        if not _fits(value, table, column):
            raise BadLine(number, f"{value!r:.40} can't be the {column} in {table.name}")
    if table is LISTS and not _are_lengths(values["lengths"]):
        raise BadLine(number, "a list's lengths are rows of three counts, in JSON")
    for column, other in table.references.items():
        if (other.name, values[column]) not in keys:
            raise BadLine(number, f"no earlier row of {other.name} has this {column}")
    key = (table.name, *(values[column] for column in table.key))
    if key in keys:
        raise BadLine(number, f"this row of {table.name} came earlier")
    keys.add(key)
    return KeptRow(number, row.service, table, values)


def _are_lengths(text: str) -> bool:
    try:
        msgspec.json.decode(text, type=list[tuple[_Count, _Count, _Count]])
    except msgspec.DecodeError:
        return False
    return True


def _fits(value: Any, table: KeptTable, column: str) -> bool:
    if type(value) is not table.columns[column]:
        return False
    if isinstance(value, str):
        return "\0" not in value and not (column in table.key and len(value) > _LONGEST_TAG)
    most = lines.LATEST_TIME if column in table.times else lines.LARGEST_INTEGER
    return isinstance(value, int) and 0 <= value <= most
