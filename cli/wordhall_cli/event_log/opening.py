"""From a command's options to the open log."""

import asyncio
import os
import sqlite3
import sys
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterator
from contextlib import AsyncExitStack, aclosing, asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

import psycopg

from wordhall_chassis.database import Database, Queryable, open_database
from wordhall_chassis.database.migrations import is_behind
from wordhall_chassis.errors import NotFound, Unavailable, UserError
from wordhall_cli.event_log.archive.checking import checked_export
from wordhall_cli.event_log.archive.importing import Imported, import_export
from wordhall_cli.event_log.options import Source
from wordhall_cli.event_log.reading import Log
from wordhall_cli.event_log.text import printable
from wordhall_cli.launch.data_checks import require_games
from wordhall_cli.launch.data_dir import DataDir
from wordhall_cli.launch.services import SERVICE_NAMES, load_service
from wordhall_cli.launch.stored_data import database_url

Result = TypeVar("Result")


@contextmanager
def plain_failures() -> Iterator[None]:
    """Every failure leaves as one line that is safe to print."""
    try:
        yield
        sys.stdout.flush()
    except (UserError, Unavailable) as error:
        raise UserError(printable(str(error))) from None
    except (sqlite3.Error, psycopg.Error) as error:
        raise UserError(f"the database can't be used: {_first_line(error)}") from None
    except BrokenPipeError:
        raise  # Its reader, such as `head`, has had enough, and Typer ends quietly.
    except OSError as error:
        raise UserError(f"can't go on: {error}") from None


def run(work: Coroutine[Any, Any, Result]) -> Result:
    with plain_failures():
        return asyncio.run(work)


def with_log(
    source: Source, use: Callable[[Log], Awaitable[Result]], *, snapshot: bool = False
) -> Result:
    async def work() -> Result:
        async with open_log(source, snapshot=snapshot) as log:
            return await use(log)

    return run(work())


@asynccontextmanager
async def open_log(source: Source, *, snapshot: bool = False) -> AsyncIterator[Log]:
    """Creates nothing. With `snapshot`, each service is seen as it was at one moment."""
    async with AsyncExitStack() as cleanup:
        url = await cleanup.enter_async_context(existing_url(source))
        databases: dict[str, Database] = {}
        for service in map(load_service, SERVICE_NAMES):
            if service.kinds or service.kept_tables:
                with suppress(NotFound):  # It has not run there yet.
                    database = await open_database(url, service.name, create=False)
                    databases[service.name] = await cleanup.enter_async_context(aclosing(database))
        if not databases:
            raise NotFound("that database holds no Wordhall data")
        await cleanup.enter_async_context(_naming_old_tables(databases))
        readers: dict[str, Queryable] = dict(databases)
        if snapshot:
            for name, database in databases.items():
                moment = database.long_transaction(read_only=True)
                readers[name] = await cleanup.enter_async_context(moment)
        yield Log(readers)


@asynccontextmanager
async def _naming_old_tables(databases: dict[str, Database]) -> AsyncIterator[None]:
    """A reader must not migrate them: the earlier release may still be running on them."""
    try:
        yield
    except (sqlite3.OperationalError, psycopg.ProgrammingError) as error:
        for name, database in databases.items():
            if await is_behind(database, load_service(name).migrations):
                raise UserError(
                    f"the tables are an earlier Wordhall's ({_first_line(error)}). Start this"
                    " version on them once, which brings them up to date"
                ) from None
        raise


def _first_line(error: Exception) -> str:
    return printable(str(error).partition("\n")[0])


@asynccontextmanager
async def existing_url(source: Source) -> AsyncIterator[str]:
    if source.file:
        with tempfile.TemporaryDirectory(prefix="wordhall-") as folder:
            with checked_export(source.file) as export:
                await import_export(export, f"sqlite://{folder}", only_to_read=True)
            yield f"sqlite://{folder}"
        return
    if not source.database_url and (source.store or not os.environ.get("WORDHALL_DATABASE_URL")):
        require_games(DataDir(source.data_dir), source.store)
    async with _url(source) as url:
        yield url


async def load(file: Path, target: Source) -> Imported:
    """A damaged file is refused before the target is so much as created."""
    with checked_export(file) as export:
        async with _url(target) as url:
            return await import_export(export, url)


@asynccontextmanager
async def _url(source: Source) -> AsyncIterator[str]:
    if source.database_url:
        yield source.database_url
    else:
        async with database_url(source.data_dir, source.store) as url:
            yield url
