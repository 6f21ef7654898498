"""Reaching the data of `serve` or `up` from a tool, whether or not the server is running."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from pathlib import Path

from wordhall_chassis.database import Database, open_database
from wordhall_chassis.database.migrations import migrate
from wordhall_chassis.errors import Unavailable
from wordhall_chassis.tasks import when_available
from wordhall_cli.hosting.child import stop_together
from wordhall_cli.hosting.data_dir import DataDir, InUse
from wordhall_cli.hosting.services import load_service
from wordhall_cli.hosting.stack import private_postgres


@asynccontextmanager
async def database_url(data_dir: Path) -> AsyncIterator[str]:
    """WORDHALL_DATABASE_URL if it is set; otherwise that of whatever last ran in the folder."""
    if url := os.environ.get("WORDHALL_DATABASE_URL"):
        yield url
        return
    data = DataDir(data_dir)
    url = data.last_run().get("settings", {}).get("database_url", data.sqlite_url)
    if url.startswith("sqlite"):
        data.create()
        yield data.sqlite_url
        return
    async with AsyncExitStack() as cleanup:
        try:
            cleanup.enter_context(data.locked())
        except InUse:
            pass  # `up` or another tool is running, and so is its Postgres.
        else:
            postgres = private_postgres(data)
            postgres.child.start()
            cleanup.callback(stop_together, [postgres.child])
            url, run = postgres.url, data.last_run()
            data.record_run(run | {"settings": run["settings"] | {"database_url": url}})
            await _wait_for(url, data)
        yield url


@asynccontextmanager
async def service_database(url: str, service: str) -> AsyncIterator[Database]:
    """One service's tables, migrated."""
    async with aclosing(await open_database(url, service)) as database:
        await migrate(database, load_service(service).migrations)
        yield database


async def _wait_for(url: str, data: DataDir) -> None:
    try:
        async with asyncio.timeout(60):
            database = await when_available(lambda: open_database(url, "gameplay"))
    except TimeoutError:
        raise Unavailable(f"Postgres did not start; see {data.logs / 'postgres.log'}") from None
    await database.aclose()
