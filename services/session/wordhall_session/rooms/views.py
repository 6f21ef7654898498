"""A room on the wire. It has no secrets, so everyone sees the same."""

from collections.abc import Iterable, Sequence

from wordhall.gameplay.v1.settings_pb2 import GameSettings
from wordhall.session.v1 import room_pb2
from wordhall_session.rooms import events
from wordhall_session.rooms.bots import Level
from wordhall_session.rooms.modes import Settings
from wordhall_session.rooms.state import Member, Phase, Room

BOT_LEVELS: dict[Level, room_pb2.BotLevel.ValueType] = {
    "easy": room_pb2.BOT_LEVEL_EASY,
    "medium": room_pb2.BOT_LEVEL_MEDIUM,
    "hard": room_pb2.BOT_LEVEL_HARD,
}


def settings_message(settings: Settings) -> GameSettings:
    return GameSettings(**{settings.mode: settings.options})  # type: ignore[arg-type]


def whole(room: Room) -> room_pb2.RoomView:
    return _view(room, room.members.values())


def changes(room: Room, happened: Sequence[events.RoomEvent]) -> room_pb2.RoomView:
    touched = {getattr(event, "player", None) for event in happened}
    everyone = any(isinstance(event, events.LobbyReopened) for event in happened)
    view = _view(room, (each for each in room.members.values() if everyone or each.id in touched))
    for event in happened:
        if isinstance(event, events.PlayerLeft):
            view.departures.add(player_id=event.player, reason=event.reason)
    return view


def _view(room: Room, members: Iterable[Member]) -> room_pb2.RoomView:
    return room_pb2.RoomView(
        code="" if room.phase is Phase.CLOSED else room.code,
        phase=room_pb2.Phase.Value(f"PHASE_{room.phase.name}"),
        host_id=room.host,
        settings=settings_message(room.settings),
        capacity=room.mode.capacity,
        game=room.game,
        members=[
            room_pb2.Member(
                player_id=member.id,
                name=member.name,
                ready=member.ready,
                connected=member.connected,
                since_ms=member.since,
                bot=member.bot,
                bot_level=BOT_LEVELS[member.bot_level]
                if member.bot_level
                else room_pb2.BOT_LEVEL_UNSPECIFIED,
            )
            for member in members
        ],
    )
