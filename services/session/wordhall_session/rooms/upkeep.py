"""What time does to a room: the host is replaced, the absent are removed, the idle room closes."""

from wordhall_chassis.clock import HOUR, MINUTE, SECOND
from wordhall_session.rooms.events import HostChanged, PlayerLeft, RoomClosed, RoomEvent
from wordhall_session.rooms.state import NOBODY, Phase, Room

HOST_MAY_BE_AWAY = 30 * SECOND
PLAYER_MAY_BE_AWAY = 10 * MINUTE
ROOM_MAY_BE_IDLE = HOUR


def deadline(room: Room) -> int | None:
    if room.phase is Phase.CLOSED:
        return None
    times = [room.last_action_at + ROOM_MAY_BE_IDLE]
    times += [
        each.since + PLAYER_MAY_BE_AWAY for each in room.members.values() if not each.connected
    ]
    if hand_over := _hand_over(room):
        times.append(hand_over[0])
    return min(times)


def overdue(room: Room, now: int) -> list[RoomEvent]:
    if now >= room.last_action_at + ROOM_MAY_BE_IDLE:
        return [RoomClosed(now)]
    events: list[RoomEvent] = [
        PlayerLeft(member.id, "timed_out", now)
        for member in room.members.values()
        if not member.connected and now >= member.since + PLAYER_MAY_BE_AWAY
    ]
    if (hand_over := _hand_over(room)) and now >= hand_over[0]:
        events.append(hand_over[1])
    return events


def _hand_over(room: Room) -> tuple[int, HostChanged] | None:
    """When the host is to be replaced, and by whom."""
    host = room.members.get(room.host)
    connected = [each.id for each in room.members.values() if each.connected and not each.bot]
    if not connected or (host and host.connected):
        return None
    # A creator who has not joined yet has been away since the room opened.
    away_since = host.since if host else room.opened_at
    return 0 if room.host == NOBODY else away_since + HOST_MAY_BE_AWAY, HostChanged(min(connected))
