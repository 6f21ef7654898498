"""Players who were deleted after a backup was made stay deleted when it is restored."""

from collections.abc import Iterator
from operator import itemgetter
from pathlib import Path
from typing import Any

import orjson

from wordhall.session.v1.players_pb2 import PlayerErased
from wordhall_chassis.announcements.outbox import Announcement, outbox_row
from wordhall_chassis.clock import wall_clock
from wordhall_chassis.database import Queryable
from wordhall_chassis.erasure import FOR_GOOD
from wordhall_chassis.errors import UserError
from wordhall_chassis.streams import key_of
from wordhall_cli.backup.file import PIPE, Backup, made_at, reading
from wordhall_cli.launch.data_checks import notify
from wordhall_session.players.capability import TOLD_OF_ERASURES

Erasures = dict[str, int]
"""By player, the time up to which their names are erased."""
_NOT_STARTED = 0
"""The time at which a restore's announcement is to be sent, until the first try moves it."""
_PLACES_OF_PLAYERS = (
    ("session", "tags", "value"),
    ("gameplay", "tags", "value"),
    ("leaderboard", "results", "player"),
)


def erased_since(backup: Backup, file: Path) -> Erasures:
    """As the later backups in the same folder tell."""
    found: Erasures = {}
    for other in () if file == PIPE else file.parent.glob("*.zip"):
        if (made := made_at(other)) and made > backup.manifest.made_at:
            try:
                with reading(other) as later:
                    found |= {p: max(at, found.get(p, 0)) for p, at in _erasures(later).items()}
            except UserError:
                notify(f"{other} can't be read, so players deleted before it may come back")
    if not found:
        return {}
    known = _erasures(backup)
    return {p: found[p] for p in _players(backup) if found.get(p, 0) > known.get(p, 0)}


def announcements(erasures: Erasures) -> Iterator[dict[str, Any]]:
    """Rows for session's outbox, which the services act on as they start."""
    for player, up_to in erasures.items():
        erased = PlayerErased(player_id=player, at_ms=up_to)
        for service in TOLD_OF_ERASURES:
            row = outbox_row("session", Announcement(service, erased), wall_clock())
            yield row | {"send_at": _NOT_STARTED}


async def require_done(session: Queryable) -> None:
    """No event tells of these deletions yet, so a copy of the log would undo them."""
    if await session.query("SELECT id FROM outbox WHERE send_at = $1 LIMIT 1", _NOT_STARTED):
        raise UserError(
            "this restored site still holds players who were deleted after its backup."
            " Start it once, which deletes them"
        )


def _erasures(backup: Backup) -> Erasures:
    found: Erasures = {}
    if events := backup.manifest.services.get("session", {}).get("events"):
        stream, kind, data = map(events.columns.index, ("stream", "type", "data"))
        for row in backup.rows("session", "events"):
            if row[kind] in ("PlayerDeleted", "ErasureAsked"):
                up_to = FOR_GOOD if row[kind] == "PlayerDeleted" else orjson.loads(row[data])["at"]
                player = key_of(row[stream])
                found[player] = max(up_to, found.get(player, 0))
    return found


def _players(backup: Backup) -> Iterator[str]:
    """With repeats. The folder may also hold the backups of another site."""
    for service, name, column in _PLACES_OF_PLAYERS:
        if table := backup.manifest.services.get(service, {}).get(name):
            yield from map(itemgetter(table.columns.index(column)), backup.rows(service, name))
