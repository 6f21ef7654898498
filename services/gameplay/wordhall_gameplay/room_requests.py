"""Starts the games that rooms ask for, and keeps their players up to date."""

import logging

from wordhall.session.v1 import announcements_pb2 as wire
from wordhall.session.v1.announcements_pb2 import GameNotStarted, GameRequested
from wordhall_chassis.announcements.outbox import Announcement
from wordhall_chassis.clock import SECOND, Clock
from wordhall_chassis.decider import Refusal
from wordhall_chassis.errors import Unavailable, UserError, as_text
from wordhall_chassis.events.draft import Request
from wordhall_chassis.events.runner import Runner
from wordhall_chassis.events.store import Append
from wordhall_chassis.streams import kind_of
from wordhall_chassis.telemetry import metrics
from wordhall_gameplay.erasures.handlers import Erasures
from wordhall_gameplay.room_game import RoomGame
from wordhall_gameplay.room_rules import SeatRenamed
from wordhall_gameplay.roster import Roster, Seat
from wordhall_gameplay.site.capability import check_maintenance

log = logging.getLogger(__name__)


class RoomRequests:
    def __init__(self, runner: Runner, erasures: Erasures, clock: Clock) -> None:
        self._clock = clock
        self._runner = runner
        self._erasures = erasures

    async def handle(self, request: GameRequested) -> None:
        try:
            await self._seat(request)
        except Unavailable:
            raise
        except Exception as error:
            if (await self._runner.store.versions([request.game]))[request.game]:
                raise  # The game is running, and will tell its room when it ends.
            log.exception("a game could not start", extra={"stream": request.game})
            await self._send_back(request, _refusal_for(error))

    async def rename(self, news: wire.SeatRenamed) -> None:
        player, joined_at = news.player_id, int(news.joined_at_ms)
        if joined_at > (await self._erasures.up_to([player])).get(player, -1):
            renamed = SeatRenamed(player, news.name, joined_at=joined_at, revision=news.revision)
            games = await self._runner.store.tagged("room", news.room)
            await self._runner.submit_each(Request(game, renamed) for game in games)

    async def _send_back(self, request: GameRequested, why: Refusal) -> None:
        failed = GameNotStarted(
            game=request.game,
            room=request.room,
            code=why.code,
            failure=why.message,
            params=as_text(why.params),
        )
        news = Append(request.game, effects=[Announcement("session", failed)])
        await self._runner.store.commit([news])

    async def _seat(self, request: GameRequested) -> None:
        kind = kind_of(request.game)
        game = self._runner.capabilities.get(kind)
        if not isinstance(game, RoomGame):
            raise UserError(f"This server can't play {kind} in a room")
        seats = (Seat(s.player_id, s.name, s.bot, int(s.joined_at_ms)) for s in request.seats)
        roster = Roster(
            request.room,
            request.revision,
            request.host_id,
            tuple(seats),
            request.led,
            int(request.paused_at_ms),
            int(request.paused_for_ms),
            request.ended_early,
            tuple(request.removed),
        )
        state = await self._runner.read(request.game)
        if state is None and (refusal := await check_maintenance(self._runner)):
            await self._send_back(request, refusal)
            return
        command = await game.seat(state, getattr(request.settings, kind), roster)
        if (await self._runner.submit(Request(request.game, command))).state and state is None:
            metrics.GAME_START_SECONDS.observe((self._clock() - request.at_ms) / SECOND)
        await self._erasures.after_seating(request.game, roster)


def _refusal_for(error: Exception) -> Refusal:
    if isinstance(error, UserError):
        return Refusal("bad_settings", str(error), error.params)
    return Refusal("internal", "Something went wrong on the server")
