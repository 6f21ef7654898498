"""What the services are told about a player."""

from collections.abc import Iterator

from wordhall.session.v1.players_pb2 import PlayerErased, PlayerNamed
from wordhall_chassis.announcements.outbox import Announcement
from wordhall_chassis.events.capability import InnerCapability
from wordhall_chassis.events.effects import Effect, Tag
from wordhall_session.players.events import ErasureAsked, NameChosen, PlayerEvent
from wordhall_session.players.rules import PLAYER, Player, PlayerCommand

_KEEP_NAMES = ("session", "gameplay", "leaderboard")


def naming_effects(player: str, name: str, at: int) -> Iterator[Effect]:
    """Rankings show the latest name, and an erasure finds the stream by its tag."""
    yield Tag("player", player)
    yield Announcement("leaderboard", PlayerNamed(player_id=player, name=name, at_ms=at))


class Players(InnerCapability[Player, PlayerCommand, PlayerEvent]):
    decider = PLAYER

    @staticmethod
    def effects(stream: str, state: Player, event: PlayerEvent) -> Iterator[Effect]:
        match event:
            case NameChosen(player, name, at):
                yield from naming_effects(player, name, at)
            case ErasureAsked(player, at):
                erased = PlayerErased(player_id=player, at_ms=at)
                yield from (Announcement(service, erased) for service in _KEEP_NAMES)
