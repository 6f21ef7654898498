"""Finds the refused word that a test is to play again."""

import orjson

from wordhall_chassis.errors import NotFound
from wordhall_chassis.events.refusals import REFUSED
from wordhall_cli.event_log.reading import Log, Selection
from wordhall_gameplay.grid.events import WordRefused
from wordhall_words.spelling import normalize

_MOST_READ = 100_000


async def last_refused(
    log: Log, stream: str, version: int | None, word: str, player: str
) -> tuple[int, str, str, int]:
    """Its version, word, player and time. Each of those that is given narrows the search."""
    refusals = Selection([stream], [REFUSED, WordRefused.__name__], player)
    for each in reversed(await log.latest(refusals, _MOST_READ, ["events", "refusals"])):
        data = orjson.loads(each.data)
        for typed in data["words"] if each.type == REFUSED else [data["word"]]:
            if version in (None, each.version) and normalize(word) in ("", normalize(typed)):
                return each.version, typed, each.actor, each.at
    raise NotFound(
        f"no such word was refused in {stream} in the last week: see `events show --refused`"
    )
