"""What every game that is played in a room has in common."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import Any

from wordhall.gameplay.v1.announcements_pb2 import GameEnded, GameFinished
from wordhall.session.v1.announcements_pb2 import GameRequested
from wordhall_chassis.announcements.outbox import Announcement
from wordhall_chassis.decider import Command, Event, State
from wordhall_chassis.events.capability import Capability
from wordhall_chassis.events.effects import Effect, Tag
from wordhall_gameplay.roster import Roster, Seat


class RoomGame(Capability[State, Command, Event]):
    @abstractmethod
    async def seat(self, state: State | None, settings: Any, roster: Roster) -> Command:
        """The command that starts the game if it is new, and brings its players up to date."""


def roster_of(request: GameRequested) -> Roster:
    seats = tuple(
        Seat(seat.player_id, seat.name, seat.bot, int(seat.joined_at_ms)) for seat in request.seats
    )
    return Roster(request.room, request.revision, request.host_id, seats)


def roster_effects(roster: Roster) -> Iterator[Effect]:
    """A game can be found by its room, if it has one, and by each of its players."""
    if roster.room:
        yield Tag("room", roster.room)
    yield from (Tag("player", seat.player) for seat in roster.seats)


def ending_effects(room: str, results: GameFinished) -> Iterator[Effect]:
    if room:
        yield Announcement("session", GameEnded(game=results.game, room=room))
    yield Announcement("leaderboard", results)
