"""One player: joins a room, keeps its games going, and moves on a schedule."""

import asyncio
from functools import partial
from random import Random
from typing import Any

from wordhall.session.v1.room_pb2 import PHASE_GAME_OVER, PHASE_LOBBY, RoomCommand, RoomView
from wordhall.socket.v1.socket_pb2 import Ack, ClientFrame, Command, Update
from wordhall_cli.load.api import Api
from wordhall_cli.load.link import Link
from wordhall_cli.load.meter import Meter
from wordhall_cli.load.plan import Plan
from wordhall_cli.load.play import Move, Play

_AFTER_REFUSAL_SECONDS = 1
_WAIT_FOR_LATECOMERS_SECONDS = 5


class Table:
    """The bots of one room."""

    def __init__(self, kind: type[Play], seats: int) -> None:
        self.kind = kind
        self.seats = seats
        self.room = ""
        self.bots: dict[str, Bot] = {}
        self.finished_games: set[str] = set()


class Bot:
    def __init__(
        self,
        plan: Plan,
        api: Api,
        meter: Meter,
        table: Table,
        identity: dict[str, Any],
        number: int,
    ) -> None:
        self.id: str = identity["playerId"]
        self.token: str = identity["token"]
        self.table = table
        self.plays: dict[str, Play] = {}
        """By game, oldest first."""
        self.link = Link(api, meter, self.token, self._on_update)
        self._plan = plan
        self._meter = meter
        self._name = f"Load {number + 1}"
        self._chance = Random(f"{plan.seed}/{number}")
        self._room = RoomView()
        self._holding_up: dict[str, bool] = {}
        """For each member, whether the game waits for them to be ready."""
        self._ready = self._asking = False
        self._ask_after = self._start_by = 0.0
        self._play: Play | None = None
        self._turn: asyncio.TimerHandle | None = None
        self._looks: dict[str, asyncio.Future[Update]] = {}

    @property
    def is_member(self) -> bool:
        return self.id in self._holding_up

    def start(self) -> None:
        now = self._meter.now()
        self._start_by = now + _WAIT_FOR_LATECOMERS_SECONDS
        self.link.streams.follow(self.table.room)
        self._schedule(now + self._chance.uniform(0, self._plan.pace))

    def stop(self) -> None:
        """It sends nothing new, but still reconnects and resends."""
        if self._turn:
            self._turn.cancel()
            self._turn = None

    async def look(self, game: str) -> Update:
        """A fresh snapshot."""
        self._looks[game] = asyncio.get_running_loop().create_future()
        self.link.streams.follow(game)
        try:
            return await self._looks[game]
        finally:
            del self._looks[game]
            if self.plays.get(game) is not self._play:
                self.link.streams.unfollow(game)

    def _schedule(self, due: float) -> None:
        wait = due - self._meter.now()
        self._turn = asyncio.get_running_loop().call_later(wait, self._take_turn, due)

    def _take_turn(self, due: float) -> None:
        """The next turn is due a pace after this one was, however late this one is."""
        now = self._meter.now()
        self._schedule(due + self._plan.pace)
        self._meter.lag.add(due, now)
        if (play := self._play) and (choice := play.next_move()):
            move = Move(choice[0], min(due, now))
            play.moves.append(move)
            on_ack = partial(play.answer, move)
            move.id = self.link.command(choice[1], move.due, self._meter.moves, on_ack)
        else:
            self._meter.idle_turns += 1
            self._tend_room(now)
        # Straight after a move, so that cuts test the resend as well as the reconnect.
        if self._plan.churn and self._chance.random() < self._plan.churn * self._plan.pace / 60:
            self.link.cut()
        self.link.check(now)

    def _on_update(self, update: Update, now: float) -> None:
        stream = update.stream
        if stream == self.table.room:
            self._see_room(update, now)
            return
        if (
            self._looks
            and update.snapshot
            and (look := self._looks.get(stream))
            and not look.done()
        ):
            look.set_result(update)
        elif play := self.plays.get(stream):
            for player, count in play.see(update):
                if count > play.seen.get(player, 0) and player != self.id and not update.snapshot:
                    self._time_rival(stream, player, count, now)
                play.seen[player] = count
            if play.over:
                self.table.finished_games.add(stream)

    def _time_rival(self, game: str, player: str, count: int, now: float) -> None:
        rival = self.table.bots.get(player)
        if rival and (play := rival.plays.get(game)) and count <= len(play.moves):
            self._meter.rivals.add(play.moves[count - 1].due, now)

    def _see_room(self, update: Update, now: float) -> None:
        room = self._room = update.room
        if update.snapshot:
            self._holding_up.clear()
        for departure in room.departures:
            self._holding_up.pop(departure.player_id, None)
        for member in room.members:
            self._holding_up[member.player_id] = member.connected and not member.ready
            if member.player_id == self.id:
                self._ready = member.ready
        if room.game and room.game not in self.plays and self._turn:
            if self._play:
                self.link.streams.unfollow(self._play.game)
            self._play = self.plays[room.game] = self.table.kind(room.game, self.id, self._chance)
            self.link.streams.follow(room.game)
        self._tend_room(now)

    def _tend_room(self, now: float) -> None:
        """It goes by how the room looks, not by what happened, so it recovers from any gap."""
        free = self._turn and not self._asking and now >= self._ask_after
        if free and self.link.streams.is_current(self.table.room) and (action := self._wish(now)):
            self._asking = True
            frame = ClientFrame(command=Command(stream=self.table.room, room=RoomCommand(**action)))
            self.link.command(frame, now, self._meter.room_commands, self._on_room_ack)

    def _wish(self, now: float) -> dict[str, Any] | None:
        room, hosting = self._room, self._room.host_id == self.id
        if not self.is_member:
            return {"join": {"name": self._name}}
        if room.phase == PHASE_GAME_OVER and hosting:
            return {"new_game": {}}
        if room.phase != PHASE_LOBBY:
            return None
        if hosting and room.settings != (
            wanted := self.table.kind.settings(self._plan.game_seconds)
        ):
            return {"change_settings": wanted}
        if not self._ready:
            return {"set_ready": {"ready": True}}
        all_here = len(self._holding_up) >= self.table.seats or now >= self._start_by
        if hosting and all_here and not any(self._holding_up.values()):
            return {"start_game": {}}
        return None

    def _on_room_ack(self, ack: Ack, now: float) -> None:
        self._asking = False
        if ack.HasField("refusal"):
            self._ask_after = now + _AFTER_REFUSAL_SECONDS
        self._tend_room(now)
