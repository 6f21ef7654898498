"""Applies the numbered .sql files in packages' `migrations` folders, each once and in order.

Statements end with a semicolon at the end of a line. A released file never changes.
"""

import re
from collections.abc import Iterable
from importlib import resources

from wordhall_chassis.clock import wall_clock
from wordhall_chassis.database import Database, Queryable, Sql
from wordhall_chassis.errors import UserError

CREATE_HISTORY = "CREATE TABLE IF NOT EXISTS migrations (name TEXT PRIMARY KEY, at BIGINT NOT NULL)"


async def migrate(database: Database, packages: Iterable[str]) -> list[str]:
    """Returns the names of the migrations that were new. Safe to run twice at once."""
    async with database.transaction(exclusive=True, slow=True) as transaction:
        await transaction.query(CREATE_HISTORY)
        done, known = await _applied(transaction), dict(scripts(packages))
        if unknown := done - known.keys():
            raise UserError(
                f"a newer Wordhall has used this database (it has {min(unknown)}), so nothing was"
                " changed. Upgrade, or restore a backup from before it"
            )
        new = {name: script for name, script in known.items() if name not in done}
        for name, script in new.items():
            await transaction.apply(
                *(
                    Sql(text)
                    for text in re.split(r";$", script, flags=re.MULTILINE)
                    if text.strip()
                ),
                Sql("INSERT INTO migrations VALUES ($1, $2)", [name, wall_clock()]),
            )
    return list(new)


async def is_behind(database: Database, packages: Iterable[str]) -> bool:
    return bool(dict(scripts(packages)).keys() - await _applied(database))


async def _applied(database: Queryable) -> set[str]:
    return {name for (name,) in await database.query("SELECT name FROM migrations")}


def scripts(packages: Iterable[str]) -> Iterable[tuple[str, str]]:
    """Each migration's name and SQL, in order."""
    for package in packages:
        folder = resources.files(package) / "migrations"
        for file in sorted(folder.iterdir(), key=lambda file: file.name):
            if file.name.endswith(".sql"):
                yield f"{package}/{file.name}", file.read_text(encoding="utf-8")
