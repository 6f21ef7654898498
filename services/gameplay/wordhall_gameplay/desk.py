"""HostDeskService: how a room game's players are getting on."""

from wordhall.api.v1.api_pb2 import Requester
from wordhall.gameplay.v1 import desk_pb2 as wire
from wordhall_chassis.clock import SECOND, Clock
from wordhall_chassis.database import Database
from wordhall_chassis.errors import Forbidden, NotFound
from wordhall_chassis.events.runner import Runner
from wordhall_chassis.streams import is_stream, kind_of
from wordhall_gameplay.room_game import RoomGame
from wordhall_gameplay.room_rules import ClockAdjusted, RoomState

STUCK_AFTER = 45 * SECOND
STUCK_AT_ATTEMPTS = 4

# Each player's last move. For the server itself: the game's start, or the end of its last pause.
_LATEST = """
    SELECT CASE WHEN command_id = '' THEN '' ELSE actor END, MAX(at) FROM events
    WHERE stream = $1 AND (command_id <> '' OR version = 1 OR type = $2) GROUP BY 1
"""


class HostDeskServicer:
    def __init__(self, database: Database, runner: Runner, clock: Clock) -> None:
        self._database = database
        self._runner = runner
        self._clock = clock

    async def GetDesk(self, request: wire.DeskQuery, who: Requester) -> wire.Desk:
        game = await self._open(request, who.player)
        rows = await self._database.query(_LATEST, request.game, ClockAdjusted.__name__)
        moved_at = {actor: int(at) for actor, at in rows}
        clock_set_at = moved_at.get("", 0)
        now, desk = (
            game.roster.paused_at or self._clock(),
            wire.Desk(stuck_after_seconds=STUCK_AFTER // SECOND),
        )
        for seat in game.roster.seats:
            progress, since = game.progress_of(seat.player), None
            if progress.since is not None and not game.over:
                could_move = max(progress.since + game.clock_offset, seat.joined_at, clock_set_at)
                since = max(could_move, moved_at.get(seat.player, 0))
            idle = 0 if since is None else now - since
            desk.players.add(
                player_id=seat.player,
                score=game.score_of(seat.player) + progress.provisional,
                words=progress.words,
                attempts=progress.attempts,
                idle_seconds=max(0, idle // SECOND),
                stuck=idle >= STUCK_AFTER or progress.attempts >= STUCK_AT_ATTEMPTS,
                idle_since_ms=0 if game.roster.paused_at or since is None else since,
                word=progress.word if request.words else "",
            )
        return desk

    async def _open(self, request: wire.DeskQuery, viewer: str) -> RoomState:
        kind = kind_of(request.game) if is_stream(request.game) else ""
        in_rooms = isinstance(self._runner.capabilities.get(kind), RoomGame)
        game: RoomState | None = await self._runner.read(request.game) if in_rooms else None
        if game is None or not game.roster.room:
            raise NotFound("There is no such game", reason="no_such_game")
        if viewer != game.roster.host:
            raise Forbidden("Only the host can do that", reason="not_host")
        if request.words and (not game.roster.led or viewer in game.seats):
            raise Forbidden(
                "Only a host who does not play can see the words", reason="host_is_playing"
            )
        return game
