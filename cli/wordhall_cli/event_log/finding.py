"""From what a person has to hand (a code, a link, part of an id) to streams."""

import difflib
import re

from wordhall_chassis.errors import NotFound, UserError
from wordhall_chassis.streams import is_stream, kind_of
from wordhall_cli.event_log.options import Filters
from wordhall_cli.event_log.players import find_player, players_named
from wordhall_cli.event_log.reading import Log, Selection
from wordhall_cli.event_log.replaying import known_kinds
from wordhall_cli.event_log.text import read_time

ROOM = "room"

_LONGEST_REFERENCE = 2000


async def select(log: Log, filters: Filters) -> Selection:
    since, until = read_time(filters.since), read_time(filters.until)
    if since is not None and until is not None and until <= since:
        raise UserError("--until must be later than --since")
    groups = []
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
    player = ""
    if filters.name:
        players = await players_named(log, filters.name)
        groups.append(await _streams_of(log, players, filters.refused))
        player = players[0] if len(players) == 1 else ""
    if filters.player:
        player = await find_player(
            log, filters.player, set.intersection(*groups) if groups else None
        )
        groups.append(await _streams_of(log, [player], filters.refused))
    return Selection(
        streams=set.intersection(*groups) if groups else None,
        types=[_event_type(name) for name in filters.types or ()],
        player=player,
        since=since,
        until=until,
        trace=_trace(filters.trace),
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


async def _streams_of(log: Log, players: list[str], refused: bool) -> set[str]:
    streams = await log.tagged("player", players) | {f"player-{player}" for player in players}
    if refused:  # Also those that never let them in.
        rows = await log.query(
            "SELECT DISTINCT stream FROM refusals WHERE actor = ANY($1)", players
        )
        streams |= {stream for (stream,) in rows}
    return streams


async def _rooms_with_code(log: Log, code: str) -> list[str]:
    """Only an open room is tagged with its code, and it is often a closed one that is wanted."""
    rows = await log.query(
        "SELECT at, stream FROM events WHERE version = 1 AND type = 'RoomOpened' AND data LIKE $1",
        f'%"code":"{code}"%',
    )
    return [stream for _, stream in sorted(rows)]


def _trace(text: str) -> str:
    if text and not re.fullmatch(r"[0-9a-f]{12,32}", text := text.strip().lower()):
        raise UserError(f"{text[:40]!r} is not a trace's id: give at least its first 12 digits")
    return text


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
