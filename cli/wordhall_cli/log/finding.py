"""From what a person has to hand (a code, a link, part of an id) to streams."""

import difflib
import re

from wordhall_chassis.errors import NotFound, UserError
from wordhall_chassis.streams import is_stream, kind_of
from wordhall_cli.log.options import Filters
from wordhall_cli.log.reading import Log, Selection
from wordhall_cli.log.replaying import known_kinds
from wordhall_cli.log.text import read_time

ROOM = "room"

_LONGEST_REFERENCE = 2000


async def select(log: Log, filters: Filters) -> Selection:
    player = filters.player and await _find_player(log, filters.player)
    groups = [await log.tagged("player", [player]) | {f"player-{player}"}] if player else []
    if filters.reference:
        groups.append(await with_games(log, await find(log, filters.reference)))
    if filters.room:
        rooms = [each for each in await find(log, filters.room) if kind_of(each) == ROOM]
        if not rooms:
            raise UserError(f"{filters.room[:100]!r} is not a room; try --game")
        groups.append(await with_games(log, rooms))
    if filters.game:
        found = await with_games(log, await find(log, filters.game))
        groups.append({each for each in found if kind_of(each) != ROOM})
    return Selection(
        streams=set.intersection(*groups) if groups else None,
        types=[_event_type(name) for name in filters.types or ()],
        player=player,
        since=read_time(filters.since),
        until=read_time(filters.until),
    )


async def find(log: Log, reference: str) -> list[str]:
    """Oldest first. A code is used again once its room has closed, so it may name several."""
    text = reference.strip()[:_LONGEST_REFERENCE]
    parts = [part for part in re.split(r"[/?#=&]", text) if part]
    names = [name for part in parts for name in (part, *(f"{k}-{part}" for k in known_kinds()))]
    found = await oldest_first(log, [name for name in names if is_stream(name)])
    if not found and parts and re.fullmatch(r"[A-Za-z]{4}", parts[-1]):
        found = await _rooms_with_code(log, parts[-1].upper())
    if not found:
        raise NotFound(f"no game or room has the id, link or code {reference[:100]!r}")
    return found


async def with_games(log: Log, streams: list[str]) -> set[str]:
    return {*streams, *await log.tagged(ROOM, streams)}


async def oldest_first(log: Log, streams: list[str]) -> list[str]:
    rows = await log.query(
        "SELECT MIN(at), stream FROM events WHERE stream = ANY($1) GROUP BY stream", streams
    )
    return [stream for _, stream in sorted(rows)]


async def _rooms_with_code(log: Log, code: str) -> list[str]:
    """Only an open room is tagged with its code, and it is often a closed one that is wanted."""
    rows = await log.query(
        "SELECT at, stream FROM events WHERE version = 1 AND type = 'RoomOpened' AND data LIKE $1",
        f'%"code":"{code}"%',
    )
    return [stream for _, stream in sorted(rows)]


async def _find_player(log: Log, start: str) -> str:
    rows = await log.query(
        "SELECT DISTINCT value FROM tags"
        " WHERE name = 'player' AND lower(substr(value, 1, length($1))) = lower($1) LIMIT 2",
        start.strip() if start.isprintable() else "?",
    )
    players: set[str] = {player for (player,) in rows}
    if not players:
        raise NotFound(f"no player's id begins with {start[:100]!r}")
    if len(players) > 1:
        raise UserError(f"several players' ids begin with {start[:100]!r}: give more of it")
    return players.pop()


def _event_type(name: str) -> str:
    types = {
        event.__name__.lower(): event.__name__
        for known in known_kinds().values()
        for event in known.kind.capability.decider.events
    }
    if name.lower() in types:
        return types[name.lower()]
    close = difflib.get_close_matches(name[:100].lower(), types)
    hint = f"; did you mean {' or '.join(types[each] for each in close)}?" if close else ""
    raise UserError(f"there is no event type {name[:100]!r}{hint}")
