"""The rules of a player."""

import math
from typing import get_args

from wordhall_chassis.clock import DAY, MINUTE
from wordhall_chassis.decider import Context, Decider, Decision, Refusal, Wake
from wordhall_chassis.erasure import erasable
from wordhall_chassis.errors import NotFound, Unauthenticated
from wordhall_chassis.pupils import NOT_FOR_PUPILS, is_pupil
from wordhall_session.players import events
from wordhall_session.players.commands import (
    CheckIn,
    ChooseName,
    Delete,
    Device,
    ImposeName,
    IssueCard,
    KeepWordList,
    MakeRecoveryCode,
    OfferTransfer,
    PlayerCommand,
    Recover,
    RedeemTransfer,
    SetBanned,
    SignOut,
    SignOutOthers,
)
from wordhall_session.players.events import PlayerEvent
from wordhall_session.players.state import Player, evolve
from wordhall_words.names import clean_name, name_key, search_key

TRANSFER_LASTS = 10 * MINUTE

SWEPT_AGAIN_AFTER = MINUTE
"""For whatever was on its way to another stream as the player was deleted."""

NO_SUCH_TRANSFER = Refusal(
    "no_such_transfer", "This link has been used, or a newer one was made", kind=NotFound
)
TRANSFER_EXPIRED = Refusal("transfer_expired", "This link has expired", kind=NotFound)
WRONG_RECOVERY_CODE = Refusal(
    "wrong_recovery_code",
    "That code is mistyped, or it has been replaced or cancelled",
    kind=NotFound,
)
WRONG_CARD = Refusal("wrong_card", "That card doesn't work. Ask your teacher", kind=NotFound)
BANNED = Refusal("banned", "This player is banned from this site", kind=Unauthenticated)
DELETED = Refusal("deleted", "This player has been deleted", kind=Unauthenticated)
SIGNED_OUT = Refusal("signed_out", "This device has been signed out", kind=Unauthenticated)
NAME_BARRED = Refusal(
    "bad_name", "The site's operator took that name from you", {"reason": "name_barred"}
)


def check_standing(player: Player, name: str = "") -> Refusal | None:
    """Whether anything more may be stored for the player, under a name that they have typed."""
    if player.deleted_at or player.banned:
        return DELETED if player.deleted_at else BANNED
    if not player.barred or (player.chosen and name_key(name) == name_key(player.chosen.name)):
        return None  # The operator may have changed only an accent.
    return NAME_BARRED if search_key(name) in map(search_key, player.barred) else None


def decide(
    stored: Player | None, command: PlayerCommand, context: Context
) -> Decision[PlayerEvent]:
    state, now = stored or Player(), context.now
    # Names, erasures and revocations are ordered by time, which must rise even if clocks differ.
    later = max(now, state.changed_at + 1)
    if refusal := _shut_out(state, command):
        return refusal
    match command:
        case ChooseName(player, typed):
            name = clean_name(typed)
            if isinstance(name, Refusal):
                return name
            unchanged = state.chosen and state.chosen.name == name
            return check_standing(state, name) or (
                [] if unchanged else [events.NameChosen(player, name, later)]
            )
        case ImposeName(player, name, before):
            return [events.NameImposed(player, name, later, before)]
        case CheckIn(device):
            # A player with no stream has one device, and a mere visit should store nothing.
            return _seen(state, device, now) if stored else []
        case OfferTransfer(secret_hash, device):
            offered = events.TransferOffered(secret_hash, now + TRANSFER_LASTS)
            return [*_seen(state, device, now), offered] if device else [offered]
        case RedeemTransfer(_, newcomer):
            redeemed = events.TransferRedeemed(now)
            return check_entry(state, command, now) or [redeemed, *_seen(state, newcomer, now)]
        case IssueCard(code_hash, club):
            return [events.CardIssued(code_hash, later, club)]
        case MakeRecoveryCode(code_hash, device):
            return [*_seen(state, device, now), events.RecoveryCodeMade(code_hash, device.id, now)]
        case Recover(_, newcomer):
            used = events.RecoveryCodeUsed(newcomer.id)
            return check_entry(state, command, now) or [used, *_seen(state, newcomer, now)]
        case SignOut(device):
            listed = any(each.device == device.id for each in state.devices)
            return [events.DeviceSignedOut(device.id)] if listed else []
        case SignOutOthers(device):
            return [*_seen(state, device, now), events.OthersSignedOut(device.id, later)]
        case KeepWordList(word_list):
            return [] if word_list in state.word_lists else [events.WordListKept(word_list)]
        case SetBanned(banned):
            if banned == state.banned:
                return []
            return [events.PlayerBanned(later) if banned else events.PlayerUnbanned(later)]
        case Delete():
            return [] if state.deleted_at else [events.PlayerDeleted(later)]
        case Wake():
            return [events.ErasureAsked(later)] if now >= (deadline(state) or math.inf) else []


def check_entry(state: Player, entry: RedeemTransfer | Recover, now: int) -> Refusal | None:
    if isinstance(entry, Recover):
        if state.recovery is None or state.recovery.code_hash != entry.code_hash:
            return WRONG_CARD if is_pupil(entry.newcomer.player) else WRONG_RECOVERY_CODE
    elif state.transfer is None or state.transfer.secret_hash != entry.secret_hash:
        return NO_SUCH_TRANSFER
    elif now >= state.transfer.expires_at:
        return TRANSFER_EXPIRED
    return BANNED if state.banned else None


def deadline(state: Player) -> int | None:
    unswept = 0 < state.deleted_at >= state.erased_at
    return state.deleted_at + SWEPT_AGAIN_AFTER if unswept else None


def _shut_out(state: Player, command: PlayerCommand) -> Refusal | None:
    """Gateways hear of a revocation a moment late. Meanwhile its tokens must win no way back in."""
    if isinstance(command, ChooseName) and is_pupil(command.player):
        return NOT_FOR_PUPILS
    if (device := getattr(command, "device", None)) is None:
        stores = isinstance(command, ImposeName | KeepWordList | IssueCard | OfferTransfer)
        return DELETED if stores and state.deleted_at else None
    if is_pupil(device.player) and not isinstance(command, CheckIn | SignOut):
        return NOT_FOR_PUPILS
    return check_standing(state) or (SIGNED_OUT if device.generation < state.generation else None)


def _seen(state: Player, device: Device, now: int) -> list[PlayerEvent]:
    """At most once a day for each device."""
    if any(d.device == device.id and now < d.at + DAY for d in state.devices):
        return []
    return [events.DeviceSeen(device.player, device.id, device.name, now)]


PLAYER: Decider[Player, PlayerCommand, PlayerEvent] = erasable(
    Decider(
        "player",
        get_args(PlayerEvent),
        decide,
        evolve,
        deadline,
        unbounded=(Delete, SignOut, SignOutOthers),
    )
)
