"""How a player is found, and what the services are told about them."""

from collections.abc import Iterator

from wordhall.session.v1.players_pb2 import NameSaved, PlayerErased
from wordhall_chassis.announcements.outbox import Announcement
from wordhall_chassis.erasure import FOR_GOOD
from wordhall_chassis.events.capability import InnerCapability
from wordhall_chassis.events.effects import Effect, Nudge, Tag
from wordhall_chassis.events.lookups import Lookup
from wordhall_chassis.events.runner import Runner
from wordhall_chassis.streams import SITE_STREAM, key_of, player_stream
from wordhall_session.players import events
from wordhall_session.players.commands import PlayerCommand
from wordhall_session.players.events import PlayerEvent
from wordhall_session.players.rules import PLAYER, check_standing
from wordhall_session.players.state import Player
from wordhall_words.seen_names import SeenName, seen_names

RECOVERY_TAG = "recovery"
"""Finds a player by the hash of any code that they have had. The rules say if it still works."""
CARD_TAG = "card"
TOLD_OF_ERASURES = ("session", "gameplay", "leaderboard")
_BANS = events.PlayerBanned | events.PlayerUnbanned
_SHOWN_ON_THEIR_PAGES = (
    events.NameChosen
    | events.TransferOffered
    | events.TransferRedeemed
    | events.RecoveryCodeMade
    | events.OthersSignedOut
    | _BANS
)


class Revocation(Lookup, frozen=True):
    table = "revocations"
    at: int
    generation: int
    banned: bool
    deleted_at: int


class Players(InnerCapability[Player, PlayerCommand, PlayerEvent]):
    decider = PLAYER
    lookups = (Revocation, SeenName)

    @staticmethod
    def effects(stream: str, state: Player, event: PlayerEvent) -> Iterator[Effect]:
        player = key_of(stream)
        match event:
            case events.NameChosen() | events.DeviceSeen():
                yield Tag("player", player)
            case events.RecoveryCodeMade(code_hash):
                yield Tag(RECOVERY_TAG, code_hash)
            case events.CardIssued(code_hash, club=club):
                yield Tag(CARD_TAG, code_hash, sole=True)
                if state.generation:
                    yield Nudge(SITE_STREAM)
                if state.generation and club:
                    yield Nudge(club, "club")
            case events.PlayerDeleted(at=at) | events.ErasureAsked(at=at):
                erased = PlayerErased(player_id=player, at_ms=FOR_GOOD if state.deleted_at else at)
                for service in TOLD_OF_ERASURES:
                    yield Announcement(service, erased)
        if state.chosen and isinstance(event, events.NameChosen | _BANS):
            name = "" if state.banned else state.chosen.name
            saved = NameSaved(player_id=player, name=name, at_ms=state.changed_at)
            yield Announcement("leaderboard", saved)
        if isinstance(event, _SHOWN_ON_THEIR_PAGES):
            yield Nudge(stream, "account")
        if isinstance(event, events.OthersSignedOut | events.PlayerDeleted | _BANS):
            yield Nudge(SITE_STREAM)

    @staticmethod
    def rows(stream: str, state: Player) -> Iterator[Lookup]:
        if state.chosen:
            yield from seen_names(stream, key_of(stream), state.chosen.name)
        if state.generation or state.banned or state.deleted_at:
            at = state.changed_at
            yield Revocation(stream, at, state.generation, state.banned, state.deleted_at)


async def read_player(runner: Runner, player: str) -> Player:
    return await runner.read(player_stream(player)) or Player()


async def require_standing(runner: Runner, player: str, name: str = "") -> None:
    if refusal := check_standing(await read_player(runner, player), name):
        raise refusal.as_error()
