"""The queue of reports. These are rows, and not events, since they are deleted once read."""

import hashlib

import orjson
from google.protobuf.json_format import MessageToDict, Parse

from wordhall.session.v1 import reports_pb2 as wire
from wordhall_chassis.database import Insert, Queryable
from wordhall_chassis.database.kept import KeptTable
from wordhall_chassis.errors import UserError

REPORTS = KeptTable(
    "reports",
    {"id": str, "reporter": str, "named": str, "complaint": str, "at": int},
    key=("id", "reporter"),
    times=("at",),
)
MOST_WAITING = 5000
"""Anyone can become a new player, so the queue needs a limit of its own."""
_FIRST = """
    SELECT id, MIN(complaint), COUNT(*), MAX(at), COUNT(*) OVER () FROM reports
    GROUP BY id ORDER BY 3 DESC, 4 DESC LIMIT 100
"""


def id_of(complaint: wire.Complaint) -> str:
    return hashlib.sha256(_as_json(complaint)).hexdigest()[:12]


async def add(database: Queryable, reporter: str, complaint: wire.Complaint, now: int) -> None:
    [(waiting,)] = await database.query("SELECT COUNT(*) FROM reports")
    if waiting >= MOST_WAITING:
        raise UserError("Too many reports are waiting to be read", reason="reports_full")
    values = id_of(complaint), reporter, complaint.name.player_id, _as_json(complaint).decode(), now
    row = dict(zip(REPORTS.columns, values, strict=True))
    await database.apply(Insert("reports", [row], "DO NOTHING"))


async def read(database: Queryable) -> wire.ReportQueue:
    queue = wire.ReportQueue()
    for key, complaint, reporters, at, total in await database.query(_FIRST):
        queue.total = total
        report = queue.reports.add(id=key, reporters=reporters, at_ms=at)
        Parse(complaint, report.complaint, ignore_unknown_fields=True)
    return queue


async def names_reported(database: Queryable, player: str) -> list[str]:
    rows = await database.query("SELECT complaint FROM reports WHERE named = $1", player)
    return [Parse(complaint, wire.Complaint()).name.name for (complaint,) in rows]


async def close(database: Queryable, column: str, value: str) -> None:
    await database.query(f"DELETE FROM reports WHERE {column} = $1", value)


async def erase(database: Queryable, player: str, up_to: int) -> None:
    """What they wrote, and what was reported of their names."""
    await database.query(
        "DELETE FROM reports WHERE $1 IN (reporter, named) AND at <= $2", player, up_to
    )


def _as_json(complaint: wire.Complaint) -> bytes:
    return orjson.dumps(MessageToDict(complaint), option=orjson.OPT_SORT_KEYS)
