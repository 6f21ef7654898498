from contextlib import aclosing

import pytest

from wordhall_chassis.database import open_database
from wordhall_chassis.database.migrations import migrate
from wordhall_chassis.service import ANNOUNCEMENT_TABLES, EVENT_TABLES
from wordhall_chassis.tasks import Background


@pytest.fixture
async def database(database_url):
    async with aclosing(await open_database(database_url, "counters")) as database:
        await migrate(database, [EVENT_TABLES, ANNOUNCEMENT_TABLES])
        yield database


@pytest.fixture
async def background(database):
    """Its tasks stop before the database closes."""
    async with aclosing(Background()) as background:
        yield background
