"""Wires up the session service."""

from wordhall.gameplay.v1.announcements_pb2 import GameEnded
from wordhall.session.v1.session_pb2_grpc import add_SessionServiceServicer_to_server
from wordhall_chassis.clock import wall_clock
from wordhall_chassis.events.draft import Request
from wordhall_chassis.service import ANNOUNCEMENT_TABLES, EVENT_TABLES, Runtime, Service
from wordhall_session.presence.leases import Leases
from wordhall_session.rooms.capability import Rooms
from wordhall_session.rooms.commands import EndGame
from wordhall_session.servicer import SessionServicer
from wordhall_words.remote import Dictionary


async def wire(runtime: Runtime) -> None:
    runner = runtime.run_streams([Rooms(Dictionary(runtime.channel("dictionary")))])
    leases = Leases(runtime.database, runner, wall_clock)
    runtime.background.spawn(leases.run())
    runtime.server.add(add_SessionServiceServicer_to_server, SessionServicer(runner, leases))

    async def end_game(ended: GameEnded) -> None:
        await runner.submit(Request(ended.room, EndGame(ended.game)))

    runtime.open_inbox().on(GameEnded, end_game)


SERVICE = Service("session", (EVENT_TABLES, ANNOUNCEMENT_TABLES, "wordhall_session.presence"), wire)
