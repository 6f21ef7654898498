"""Postgres behind the database seam: a pool of connections confined to one schema."""

import re
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Any, Self

import msgspec
import psycopg
from psycopg import AsyncConnection, AsyncRawCursor, sql
from psycopg_pool import AsyncConnectionPool

from wordhall_chassis.database import Conflict, Insert, Queryable, Row, Sql, Statement
from wordhall_chassis.errors import NotFound, Unavailable

_CONNECTION_OPTIONS: dict[str, Any] = {
    "autocommit": True,
    "cursor_factory": AsyncRawCursor,
    "connect_timeout": 3,
    "keepalives_idle": 10,
    "keepalives_interval": 2,
    "tcp_user_timeout": 10_000,
}
_LOCK = "SELECT pg_advisory_xact_lock(hashtext($1))"


def _unavailable(error: psycopg.Error) -> Unavailable:
    return Unavailable(f"Postgres: {' '.join(str(error).split())}")


class _Connection:
    def __init__(self, connection: AsyncConnection) -> None:
        self._connection = connection

    async def query(self, text: str, *parameters: Any) -> list[Row]:
        cursor = await self._connection.execute(text, parameters or None)
        return await cursor.fetchall() if cursor.description else []

    async def apply(self, *statements: Statement) -> None:
        for statement in statements:
            await self.apply_as_one([statement])

    async def apply_as_one(self, statements: Sequence[Statement]) -> None:
        texts: list[str] = []
        parameters: list[Any] = []
        for each in statements:
            if isinstance(each, Sql):
                texts.append(_renumbered(each.text, after=len(parameters)))
                parameters += each.parameters
            elif each.rows:
                # One JSON parameter: the text stays the same for any number of rows, so it is
                # planned once, and no value is adapted in Python.
                parameters.append(msgspec.json.encode(each.rows).decode())
                texts.append(
                    f"{each.head()} SELECT {', '.join(each.rows[0])} FROM"
                    f" json_populate_recordset(NULL::{each.table}, ${len(parameters)})"
                    f" {each.tail()}"
                )
        if texts:
            # Postgres runs these after the main statement, so the first takes its locks first.
            others = ", ".join(f"also_{n} AS ({text})" for n, text in enumerate(texts[1:]))
            text = f"WITH {others} {texts[0]}" if others else texts[0]
            await self._connection.execute(text, parameters or None)


def _renumbered(text: str, after: int) -> str:
    return re.sub(r"\$(\d+)", lambda found: f"${int(found[1]) + after}", text) if after else text


def _can_be_one(statements: Sequence[Statement]) -> bool:
    tables = {each.table for each in statements if isinstance(each, Insert)}
    independent = sum(isinstance(each, Sql) and each.independent for each in statements)
    return len(statements) in (1, len(tables) + independent)


class PostgresDatabase:
    system = "postgresql"

    def __init__(self, url: str, schema: str) -> None:
        self._schema = schema
        self._pool = AsyncConnectionPool(
            url,
            kwargs={**_CONNECTION_OPTIONS, "application_name": f"wordhall-{schema}"},
            configure=self._configure,
            min_size=2,
            max_size=6,
            timeout=2,
            # Give up on each attempt early: the pool's own back-off would outlast the outage.
            reconnect_timeout=1,
            open=False,
        )

    @classmethod
    async def open(cls, url: str, schema: str, *, create: bool = True) -> Self:
        try:
            first = await AsyncConnection.connect(url, **_CONNECTION_OPTIONS)
            async with first, first.transaction():
                await first.execute(_LOCK, [schema])
                # A service's own role may use its schema, but not create one.
                found = await first.execute(
                    "SELECT 1 FROM pg_namespace WHERE nspname = $1", [schema]
                )
                if not await found.fetchone():
                    if not create:
                        raise NotFound(f"the database has no schema {schema}")
                    await first.execute(sql.SQL("CREATE SCHEMA {}").format(sql.Identifier(schema)))
        except psycopg.OperationalError as error:
            raise _unavailable(error) from error
        database = cls(url, schema)
        await database._pool.open()
        return database

    async def query(self, text: str, *parameters: Any) -> list[Row]:
        async with self._borrow() as connection:
            return await _Connection(connection).query(text, *parameters)

    async def apply(self, *statements: Statement) -> None:
        if _can_be_one(statements):  # A lone statement is atomic, and takes one round trip.
            async with self._borrow() as connection:
                await _Connection(connection).apply_as_one(statements)
        else:
            async with self.transaction() as transaction:
                await transaction.apply(*statements)

    @asynccontextmanager
    async def transaction(self, *, exclusive: bool = False) -> AsyncIterator[Queryable]:
        async with self._borrow() as connection, connection.transaction():
            if exclusive:
                await connection.execute(_LOCK, [self._schema])
            yield _Connection(connection)

    @asynccontextmanager
    async def long_transaction(self, *, read_only: bool) -> AsyncIterator[Queryable]:
        async with self.transaction() as transaction:
            if read_only:
                await transaction.query("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            await transaction.query("SET LOCAL idle_in_transaction_session_timeout = 0")
            await transaction.query("SET LOCAL enable_seqscan = on")
            yield transaction

    async def aclose(self) -> None:
        await self._pool.close(timeout=1)

    async def _configure(self, connection: AsyncConnection) -> None:
        await connection.execute(
            "SELECT set_config('search_path', $1, false),"
            # Services read by key. A plan made while a table was small would go on scanning all
            # of it, and the cost that rules a scan out would otherwise set off the JIT compiler.
            " set_config('enable_seqscan', 'off', false), set_config('jit', 'off', false),"
            # A frozen replica must not keep its locks from the others.
            " set_config('idle_in_transaction_session_timeout', '5s', false)",
            [self._schema],
        )

    @asynccontextmanager
    async def _borrow(self) -> AsyncIterator[AsyncConnection]:
        try:
            async with self._pool.connection() as connection:
                yield connection
        except psycopg.errors.UniqueViolation as error:
            raise Conflict(error.diag.constraint_name) from error
        except psycopg.errors.ProgramLimitExceeded:
            raise  # psycopg counts it as operational, but no retry would help.
        except (psycopg.OperationalError, psycopg.errors.IdleInTransactionSessionTimeout) as error:
            # When one connection is dead, the idle ones usually are too.
            await self._pool.check()
            raise _unavailable(error) from error
