"""A room as text."""

from collections.abc import Iterator

from wordhall_chassis.events.kinds import Inspection
from wordhall_session.rooms.events import RoomEvent
from wordhall_session.rooms.state import Room


def draw(room: Room) -> Iterator[str]:
    yield f"Room {room.code} for {room.settings.mode}: {room.phase}"
    yield "  " + ", ".join(f"{name} {value}" for name, value in room.settings.options.items())
    if room.game:
        yield f"  Latest game: {room.game}"
    for member in room.members.values():
        notes = (
            *(["host"] if member.id == room.host else []),
            *([f"{member.bot_level} bot"] if member.bot else []),
            "ready" if member.ready else "waiting",
            "connected" if member.connected else "disconnected",
        )
        yield f"  {member.name} ({member.id}): {', '.join(notes)}"


INSPECTION: Inspection[Room, RoomEvent] = Inspection(
    draw, impersonal=frozenset({"mode", "word_list", "reason", "bot_level"})
)
