"""From a name, or the start of an id, to players."""

import difflib
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import Any

from wordhall_chassis.errors import NotFound, UserError
from wordhall_chassis.streams import key_of, kind_of
from wordhall_cli.event_log.archive.lines import event_data
from wordhall_cli.event_log.reading import Log, Selection
from wordhall_words.names import search_key

PLAYER_ID = re.compile(r"\b([0-9a-f]{8})(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b")

_LONGEST_NAME = 100
_MOST_LISTED = 5


async def find_player(log: Log, text: str, streams: Collection[str] | None = None) -> str:
    """The one player whose id begins so, or else who had that name in one of the streams."""
    rows = await log.query(
        "SELECT DISTINCT value FROM tags"
        " WHERE name = 'player' AND lower(substr(value, 1, length($1))) = lower($1) LIMIT 2",
        text.strip() if text.isprintable() else "?",
    )
    by_id = sorted({player for (player,) in rows})
    # A short name such as Ada or Ed is also the start of some id.
    if not by_id or text.strip().isalpha():
        by_id = sorted((await _players_by_name(log, streams)).get(_key(text), by_id))
    if not by_id:
        raise NotFound(f"no player's id begins with {text[:_LONGEST_NAME]!r}, or has that name")
    if len(by_id) > 1:
        raise UserError(
            f"several players' ids or names fit {text[:_LONGEST_NAME]!r}, such as"
            f" {', '.join(player[:8] for player in by_id[:_MOST_LISTED])}: give more of an id"
        )
    return str(by_id[0])


async def players_named(log: Log, name: str) -> list[str]:
    """Everyone who has used the name, whatever its case, accents and spaces."""
    known = await _players_by_name(log, None)
    if players := known.get(key := _key(name)):
        return sorted(players)
    close = [each for each in known if key in each] or difflib.get_close_matches(key, known)
    hint = f"; did you mean {' or '.join(close[:_MOST_LISTED])}?" if close else ""
    raise NotFound(f"no player has used the name {name[:_LONGEST_NAME]!r}{hint}")


async def _players_by_name(log: Log, streams: Collection[str] | None) -> dict[str, set[str]]:
    players: defaultdict[str, set[str]] = defaultdict(set)
    async for page in log.pages(Selection(streams, holding='"name":')):
        for record in page:
            owner = key_of(record.stream) if kind_of(record.stream) == "player" else None
            for player, name in _namings(event_data(record), owner):
                players[_key(name)].add(player)
    return players


def _namings(data: Any, owner: str | None = None) -> Iterator[tuple[str, str]]:
    if isinstance(data, dict):
        player, name = data.get("player", owner), data.get("name")
        if isinstance(player, str) and isinstance(name, str) and name:
            yield player, name
        data = list(data.values())
    if isinstance(data, list):
        for each in data:
            yield from _namings(each)


def _key(name: str) -> str:
    return search_key(name[:_LONGEST_NAME])
