"""Players' own lists, and the limits on them."""

import asyncio
import unicodedata

from wordhall_chassis.clock import DAY, Clock
from wordhall_chassis.database import Database, Insert, Queryable, Sql
from wordhall_chassis.errors import UserError
from wordhall_dictionary.entries import Summary, imported_entry
from wordhall_dictionary.library import Library
from wordhall_words.importing import Report, import_words

MB = 2**20
PLAYER_LISTS_A_DAY = 20
PLAYER_BYTES_A_DAY = 30 * MB
# Anyone can become a new player, so the disk needs a limit of its own.
SERVER_BYTES_A_DAY = 500 * MB
LONGEST_NAME = 40


class Uploads:
    def __init__(self, library: Library, database: Database, clock: Clock) -> None:
        self._library = library
        self._database = database
        self._clock = clock
        # A large import takes seconds and much memory.
        self._one_import_at_a_time = asyncio.Lock()

    async def accept(
        self, player_id: str, content: bytes, name: str, *, answers_only: bool
    ) -> tuple[Summary, Report]:
        name = _display_name(name)
        await self._check_limits(self._database, player_id, len(content))
        async with self._one_import_at_a_time:
            report = await asyncio.to_thread(import_words, content)
            entry = await asyncio.to_thread(imported_entry, report, name, answers_only=answers_only)
        if not await self._library.has(entry.summary.id):
            await self._count(player_id, len(content))
            await self._library.add(entry)
        return entry.summary, report

    async def _count(self, player_id: str, size: int) -> None:
        now = self._clock()
        # Checked again under the lock, because other uploads may have come in meanwhile.
        async with self._database.transaction(exclusive=True) as transaction:
            await self._check_limits(transaction, player_id, size)
            await transaction.apply(
                Sql("DELETE FROM uploads WHERE at <= $1", [now - DAY]),
                Insert("uploads", [{"player_id": player_id, "at": now, "bytes": size}]),
            )

    async def _check_limits(self, database: Queryable, player_id: str, size: int) -> None:
        [(lists, own_bytes, all_bytes)] = await database.query(
            "SELECT count(*) FILTER (WHERE player_id = $1),"
            " coalesce(sum(bytes) FILTER (WHERE player_id = $1), 0), coalesce(sum(bytes), 0)"
            " FROM uploads WHERE at > $2",
            player_id,
            self._clock() - DAY,
        )
        if lists >= PLAYER_LISTS_A_DAY or own_bytes + size > PLAYER_BYTES_A_DAY:
            raise UserError(
                f"You can upload {PLAYER_LISTS_A_DAY} lists, of {PLAYER_BYTES_A_DAY // MB} MB"
                " in all, in a day: try again tomorrow"
            )
        if all_bytes + size > SERVER_BYTES_A_DAY:
            raise UserError("This server has taken all the lists it can today: try again tomorrow")


def _display_name(name: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(name[: 4 * LONGEST_NAME].split()))
    if len(name) > LONGEST_NAME or not name.isprintable():
        raise UserError(f"A list's name is at most {LONGEST_NAME} printable characters")
    return name or "Custom list"
