"""OversightService: what the operator sees of gameplay."""

from collections import Counter

from google.protobuf.empty_pb2 import Empty

from wordhall.api.v1.api_pb2 import Requester
from wordhall.gameplay.v1 import running_pb2 as wire
from wordhall_chassis.database import Database
from wordhall_chassis.streams import kind_of
from wordhall_gameplay.kinds import GAMES
from wordhall_words.seen_names import find_names

# A game whose clock runs, or that will expire, has a deadline.
_RUNNING = """
    SELECT stream, EXISTS (SELECT 1 FROM tags WHERE name = 'room' AND stream = deadlines.stream)
    FROM deadlines
"""


class OversightServicer:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def ListRunningGames(self, request: Empty, who: Requester) -> wire.RunningGamesList:
        rows = await self._database.query(_RUNNING)
        counts = Counter((kind_of(stream), bool(in_room)) for stream, in_room in rows)
        return wire.RunningGamesList(
            games=[
                wire.RunningGames(mode=mode, in_rooms=counts[mode, True], solo=counts[mode, False])
                for mode in sorted({mode for mode, _ in counts} & GAMES.keys())
            ]
        )

    async def FindFriendNames(self, query: wire.NameQuery, who: Requester) -> wire.SeenNames:
        found = await find_names(
            self._database, part=query.part, whole=query.whole, players=query.players
        )
        return wire.SeenNames(names=[wire.SeenName(player=e.player, name=e.name) for e in found])
