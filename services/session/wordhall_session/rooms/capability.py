"""Where the rules of a room meet the socket, the tags and the gameplay service."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from wordhall.gameplay.v1.settings_pb2 import GameSettings
from wordhall.session.v1 import room_pb2
from wordhall.session.v1.announcements_pb2 import (
    BotsDismissed,
    BotsSeated,
    GameRequested,
    Seat,
    SeatRenamed,
)
from wordhall.session.v1.clubs_pb2 import ClubGameStarted
from wordhall_chassis.announcements.outbox import Announcement
from wordhall_chassis.decider import Refusal
from wordhall_chassis.errors import UserError
from wordhall_chassis.events.capability import UNKNOWN_ACTION, Caller, Capability, Views
from wordhall_chassis.events.effects import Effect, Nudge, Tag, Untag
from wordhall_chassis.events.lookups import Lookup
from wordhall_chassis.game_settings import check_choices, offered_by
from wordhall_chassis.pupils import is_pupil
from wordhall_session.clubs.lookups import ClubRow, MemberRow
from wordhall_session.parts import Parts
from wordhall_session.players.capability import read_player
from wordhall_session.players.rules import check_standing
from wordhall_session.rooms import commands, events, views
from wordhall_session.rooms.commands import RoomCommand
from wordhall_session.rooms.events import RoomEvent
from wordhall_session.rooms.modes import MODES
from wordhall_session.rooms.refusals import OTHER_MODE
from wordhall_session.rooms.rules import room_decider
from wordhall_session.rooms.settings import Settings
from wordhall_session.rooms.state import Phase, Room
from wordhall_words.languages import LANGUAGES, language_for
from wordhall_words.remote import Dictionary
from wordhall_words.seen_names import SeenName, seen_names

ROOM = room_decider(MODES)

CODE_TAG = "code"
LEASE_TAG = "lease"
GATHERING_TAG = "gathering"
"""On the one public room for each game and language that is waiting for players."""

NOT_YOUR_CLASS = Refusal("not_your_class", "A pupil can join only rooms that their class opened")
CLASS_ONLY = Refusal(
    "class_only", "This room is only for its class. A pupil signs in with their card"
)
NO_SUCH_LEVEL = Refusal("bad_command", "A bot's level is easy, medium or hard")

_LEVELS = {number: level for level, number in views.BOT_LEVELS.items()}
_OF_ONE_VALUE: dict[str, Callable[[str, Any], RoomCommand]] = {
    "change_game": commands.ChangeGame,
    "set_led": commands.SetLed,
    "set_playing": commands.SetPlaying,
    "hand_over": commands.HandOver,
    "readmit": commands.Readmit,
    "set_locked": commands.SetLocked,
    "set_paused": commands.SetPaused,
    "deal_teams": commands.DealTeams,
    "show_podium": commands.ShowPodium,
}
_CONCERNS_THE_GAME = (
    events.GameStarted,
    events.PlayerJoined,
    events.PlayerLeft,
    events.PlayerRenamed,
    events.HostChanged,
    events.GamePaused,
    events.GameResumed,
    events.GameEndedEarly,
)
_SHOWN_IN_THE_CLUB = (
    *_CONCERNS_THE_GAME,
    events.RoomOpened,
    events.GameChanged,
    events.GameOver,
    events.RoomClosed,
)


class OpenRoom(Lookup, frozen=True):
    table = "open_rooms"
    club: str
    opened_at: int


class LedRoom(Lookup, frozen=True):
    """Its host may have played none of its games, so no history leads back to them."""

    table = "led_rooms"
    host: str
    mode: str
    opened_at: int
    games: int


class Rooms(Capability[Room, RoomCommand, RoomEvent]):
    decider = ROOM
    lookups = (OpenRoom, LedRoom, SeenName)

    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._dictionary = Dictionary(parts.runtime.channel("dictionary"))

    async def interpret(
        self, state: Room | None, caller: Caller, message: room_pb2.RoomCommand
    ) -> RoomCommand | Refusal:
        player = caller.player
        match message.WhichOneof("action"):
            case "join":
                return await self._join(state, caller, message.join.name)
            case "leave":
                return commands.Leave(player)
            case "set_ready":
                return commands.SetReady(player, message.set_ready.ready)
            case "change_settings":
                settings = await self._settings(message.change_settings)
                if isinstance(settings, Refusal):
                    return settings
                return commands.ChangeSettings(player, settings)
            case "add_bot":
                level = _LEVELS.get(message.add_bot.level)
                return commands.AddBot(player, level) if level else NO_SUCH_LEVEL
            case "remove_player":
                return commands.Remove(player, message.remove_player.player_id)
            case "start_game":
                return commands.Start(player)
            case "new_game":
                return commands.NewGame(player)
            case "rename_player":
                renaming = message.rename_player
                return commands.Rename(player, renaming.player_id, renaming.name)
            case "pick_names":
                code = message.pick_names
                return commands.PickNames(player, code and language_for(code).code)
            case "end_early":
                return commands.EndEarly(player)
            case "set_team":
                return commands.SetTeam(player, message.set_team.player_id, message.set_team.team)
            case str(action) if action in _OF_ONE_VALUE:
                return _OF_ONE_VALUE[action](player, getattr(message, action))
        return UNKNOWN_ACTION

    def snapshot(self, state: Room, viewer: str) -> room_pb2.RoomView:
        return views.whole(state)

    def views(self, state: Room, events: Sequence[RoomEvent]) -> Views:
        if views.needs_snapshot(events):
            return super().views(state, events)
        return Views(views.changes(state, events))

    @staticmethod
    def effects(stream: str, state: Room, event: RoomEvent) -> Iterator[Effect]:
        match event:
            case events.RoomOpened(code):
                yield Tag(CODE_TAG, code, sole=True)
            case events.PlayerJoined(player, bot_level=None):
                yield Tag("player", player)
            case events.PlayerRenamed(player, name, joined_at) if state.game or state.results:
                renamed = SeatRenamed(room=stream, player_id=player, name=name)
                renamed.joined_at_ms, renamed.revision = joined_at, state.revision
                yield Announcement("gameplay", renamed)
            case events.PlayerConnected(lease=lease):
                yield Tag(LEASE_TAG, lease)
            case events.LeaseEnded(lease):
                yield Untag(LEASE_TAG, lease)
            case events.GameStarted():
                yield from _wake_bots(state)
            case events.GameFailed(game=game) if game and any(each.bot for each in state.players):
                yield Announcement("solver", BotsDismissed(game=game))
            case events.RoomClosed():
                yield Untag(CODE_TAG, state.code)
                yield from (Untag(LEASE_TAG, lease) for lease in state.leases)
        if state.club:
            yield from _club_effects(stream, state, event)
        if state.hosting.public:
            queue = queue_of(state.settings.mode, state.hosting.names_language)
            if isinstance(event, events.RoomOpened):
                yield Tag(GATHERING_TAG, queue, sole=True)
            elif isinstance(event, events.GameStarted | events.RoomClosed):
                yield Untag(GATHERING_TAG, queue)
        if state.phase is Phase.PLAYING and isinstance(event, _CONCERNS_THE_GAME):
            yield Announcement("gameplay", _game_requested(stream, state))

    @staticmethod
    def rows(stream: str, state: Room) -> Iterator[Lookup]:
        if state.phase is not Phase.CLOSED:
            yield OpenRoom(stream, state.club, state.opened_at)
        if state.hosting.led and state.results:
            games = len(state.results)
            yield LedRoom(stream, state.host, state.settings.mode, state.opened_at, games)
        for each in state.everyone:  # Even then, since its replays still show them.
            yield from seen_names(stream, each.id, each.name, each.own)

    async def _join(self, room: Room | None, caller: Caller, name: str) -> commands.Join | Refusal:
        player = await read_player(self._parts.runner(), caller.player)
        database, club = self._parts.runtime.database, room and room.club
        member = await MemberRow.one(database, club, caller.player) if club else None
        if not member and is_pupil(caller.player):
            return NOT_YOUR_CLASS
        if club and not member and await ClubRow.find(database, "stream = $1 AND pupils > 0", club):
            return CLASS_ONLY
        club_name, refusal = member.name if member else "", check_standing(player, name)
        return check_standing(player) or commands.Join(
            caller.player, name, caller.lease, club_name, refusal
        )

    async def _settings(self, message: GameSettings) -> Settings | Refusal:
        mode = message.WhichOneof("mode")
        if mode is None:
            return OTHER_MODE
        chosen = getattr(message, mode)
        options = {}
        for name, setting in offered_by(chosen.DESCRIPTOR).items():
            options[name] = getattr(chosen, name)
            if setting.language and options[name] not in ("", *LANGUAGES):
                return Refusal("bad_settings", f"{name} must be one of {', '.join(LANGUAGES)}")
            if setting.answer_length:
                try:
                    reference = options[name] or setting.default_text
                    needed = not any(getattr(chosen, each) for each in setting.length_settings)
                    options[name] = await self._word_list(reference, setting.answer_length, needed)
                except UserError as error:
                    return Refusal("bad_settings", str(error), error.params)
        return check_choices(chosen) or Settings(mode, options)

    async def _word_list(self, reference: str, length: int, answers_needed: bool) -> str:
        words = await self._dictionary.get(reference, length)
        if answers_needed and not words.answers:
            raise UserError(
                f"That list has no words of {length} letters", reason="no_answers", length=length
            )
        # An operator may give a custom list's name to another list, so keep the one we checked.
        return words.id if words.custom else reference


def queue_of(mode: str, language: str) -> str:
    return f"{mode} {language}"


def _club_effects(stream: str, room: Room, event: RoomEvent) -> Iterator[Effect]:
    if isinstance(event, _SHOWN_IN_THE_CLUB):
        yield Nudge(room.club, "club")
    # Alone or against bots, a member could win points all day.
    if isinstance(event, events.GameStarted) and sum(not each.bot for each in room.players) > 1:
        started = ClubGameStarted(club=room.club, game=event.game, at_ms=event.at)
        yield Announcement("leaderboard", started)


def _wake_bots(room: Room) -> Iterator[Announcement]:
    levels = {
        member.id: views.BOT_LEVELS[member.bot_level]
        for member in room.members.values()
        if member.bot_level
    }
    if levels:
        yield Announcement("solver", BotsSeated(game=room.game, levels=levels))


def _game_requested(stream: str, room: Room) -> GameRequested:
    return GameRequested(
        game=room.game,
        room=stream,
        revision=room.revision,
        settings=views.settings_message(room.settings),
        seats=[
            Seat(
                player_id=member.id, name=member.name, bot=member.bot, joined_at_ms=member.joined_at
            )
            for member in room.members.values()
            if not views.is_watching(room, member)
        ],
        host_id=room.host,
        led=room.hosting.led,
        paused_at_ms=room.paused_at or 0,
        paused_for_ms=room.paused_for,
        ended_early=room.ended_early,
        at_ms=room.last_action_at,
        removed=sorted(room.removed),
    )
